"""Dice notation to a tree."""

import re
from dataclasses import replace
from functools import lru_cache

from rulekit.dice.syntax import (
    COMPARISONS,
    LEVELS,
    MAX_DICE,
    MAX_LENGTH,
    MAX_NESTING,
    MAX_NUMBER,
    MAX_SIDES,
    Dice,
    DiceError,
    Expression,
    Negation,
    Operation,
    Test,
    groups,
)

TOKEN = re.compile(
    r"[0-9]{1,3}(?:,[0-9]{3})+(?![0-9])|[0-9]+|[<>]=|==|!!|k[hl]|d[hl]|r[or]|cs|\S", re.IGNORECASE
)
SPELLINGS = {"−": "-", "–": "-", "×": "*", "x": "*", "÷": "/", "≥": ">=", "≤": "<=", "==": "="}


@lru_cache(maxsize=4096)
def parse(text: str) -> Expression:
    """Raises DiceError. `str` of the result is the canonical notation."""
    if len(text) > MAX_LENGTH:
        raise DiceError(f"A dice expression is limited to {MAX_LENGTH} characters.")
    if not text.strip():
        raise DiceError("Enter some dice, such as 2d6+1.")
    reader = _Reader(text)
    expression = reader.operation()
    if reader.next:
        raise reader.expected("+, -, * or /")
    if sum(dice.count for dice in groups(expression)) > MAX_DICE:
        raise DiceError(f"An expression is limited to {MAX_DICE:,} dice.")
    return expression


class _Reader:
    def __init__(self, text: str) -> None:
        self.text = text
        self.tokens = list(TOKEN.finditer(text))
        self.at = 0
        self.depth = 0

    @property
    def next(self) -> str:
        token = self.tokens[self.at][0].lower() if self.at < len(self.tokens) else ""
        return SPELLINGS.get(token, token)

    def take(self, *wanted: str) -> str:
        if (token := self.next) not in wanted:
            return ""
        self.at += 1
        return token

    def expected(self, what: str) -> DiceError:
        start = self.tokens[self.at].start() if self.next else len(self.text)
        before, rest = self.text[:start].strip(), self.text[start:].strip()
        where = f" after “{before}”" if before else ""
        return DiceError(f"Expected {what}{where}{f', but found “{rest}”' if rest else ''}.")

    def number(self) -> int | None:
        if not "0" <= self.next[:1] <= "9":
            return None
        return int(self.take(self.next).replace(",", ""))

    def operation(self, level: int = 0) -> Expression:
        if level == len(LEVELS):
            return self.operand()
        left = self.operation(level + 1)
        while symbol := self.take(*LEVELS[level]):
            left = Operation(symbol, left, self.operation(level + 1))
        return left

    def operand(self) -> Expression:
        if opening := self.take("(", "-", "+"):
            return self.nested(opening)
        count = self.number()
        if self.take("d"):
            return self.dice(1 if count is None else count)
        if count is None:
            raise self.expected("a number or dice such as 2d6")
        if count > MAX_NUMBER:
            raise DiceError(f"A number is limited to {MAX_NUMBER:,}.")
        return count

    def nested(self, opening: str) -> Expression:
        self.depth += 1
        if self.depth > MAX_NESTING:
            raise DiceError(f"Brackets and signs are limited to {MAX_NESTING} deep.")
        inner = self.operation() if opening == "(" else self.operand()
        if opening == "(" and not self.take(")"):
            raise self.expected("a closing bracket")
        self.depth -= 1
        return Negation(inner) if opening == "-" else inner

    def dice(self, count: int) -> Dice:
        sides = {"%": 100, "f": "F"}.get(self.take("%", "f")) or self.number()
        if sides is None:
            raise self.expected("a number of sides, % or F")
        if count > MAX_DICE:
            raise DiceError(f"An expression is limited to {MAX_DICE:,} dice.")
        if isinstance(sides, int) and not 1 <= sides <= MAX_SIDES:
            raise DiceError(f"A die is limited to between 1 and {MAX_SIDES:,} sides.")
        dice = Dice(count, str(sides))
        while changed := self.modified(dice):
            dice = changed
        _check(dice)
        return dice

    def modified(self, dice: Dice) -> Dice | None:
        """The dice with the next modifier, if there is one that they do not have yet."""
        if not dice.reroll and (word := self.take("r", "rr", "ro")):
            return replace(dice, reroll=self.test(), once=word == "ro")
        if not dice.explode and (word := self.take("!", "!!")):
            return replace(dice, explode=self.test(dice.faces[-1]), compound=word == "!!")
        if dice.keep is None and (word := self.take("k", "kh", "kl", "d", "dh", "dl")):
            number = 1 if (given := self.number()) is None else given
            if number > dice.count:
                verb = "keep" if word[0] == "k" else "drop"
                raise DiceError(f"You cannot {verb} {number} of {dice.count} dice.")
            keep = number if word[0] == "k" else dice.count - number
            return replace(dice, keep=keep, highest=word not in ("kl", "dh"))
        if not dice.success and (self.take("cs") or self.next in COMPARISONS):
            return replace(dice, success=self.test())
        if dice.success and not dice.failure and self.take("f"):
            return replace(dice, failure=self.test())
        return None

    def test(self, default: int | None = None) -> Test:
        comparison = self.take(*COMPARISONS)
        sign = -1 if comparison and self.take("-") else 1
        if (number := self.number()) is not None:
            return Test(comparison or "=", sign * number)
        if comparison or default is None:
            raise self.expected("a number")
        return Test("=", default)


def _check(dice: Dice) -> None:
    """Refuses dice that would never stop, or that were surely meant otherwise."""
    faces = dice.standing_faces
    if not faces:
        raise DiceError(f"{dice} would reroll every face for ever.")
    if dice.explode and all(map(dice.explode, faces)):
        raise DiceError(f"{dice} would explode on every face.")
    grows = dice.explode and not dice.scores_each_roll
    if dice.success and dice.count > 1 and not grows and dice.success.number > faces[-1]:
        plain = replace(dice, success=None, failure=None)
        raise DiceError(
            f"{dice} tests each die, and none can show {dice.success.number}. "
            f"To test the total, write ({plain}){dice.success}."
        )
