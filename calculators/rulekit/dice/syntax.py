"""A dice expression as a tree. `str` of any node is its canonical notation."""

import operator
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import product
from typing import Any

from rulekit.refusal import Refusal

MAX_LENGTH = 200
MAX_NESTING = 20
MAX_DICE = 1000
MAX_SIDES = 10_000
MAX_NUMBER = 1_000_000_000
MAX_EXPLOSIONS = 9
"""A die explodes at most this often, in a roll and in the odds alike. Its last roll stands."""

Operator = Callable[[Any, Any], Any]
COMPARISONS: dict[str, Operator] = {
    ">=": operator.ge,
    "<=": operator.le,
    ">": operator.gt,
    "<": operator.lt,
    "=": operator.eq,
}
ARITHMETIC: dict[str, Operator] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.floordiv,
}
LEVELS = (tuple(COMPARISONS), ("+", "-"), ("*", "/"))
"""Operators, from the loosest to the tightest."""
SPECIAL_FACES = {
    "F": (-1, 0, 1),
    "66": tuple(int("".join(digits)) for digits in product("123456", repeat=2)),
    "666": tuple(int("".join(digits)) for digits in product("123456", repeat=3)),
}


class DiceError(Refusal):
    """Notation that cannot be read, or that is past a limit."""


@dataclass(frozen=True)
class Test:
    """Picks out some faces."""

    comparison: str
    number: int

    def __call__(self, face: int) -> bool:
        return bool(COMPARISONS[self.comparison](face, self.number))

    def __str__(self) -> str:
        return f"{self.comparison}{self.number}"

    @property
    def short(self) -> str:
        return str(self).removeprefix("=") if self.number >= 0 else str(self)


@dataclass(frozen=True)
class Dice:
    """Like dice. They are rerolled, exploded, kept and counted in that order, however written."""

    count: int
    sides: str
    reroll: Test | None = None
    once: bool = False
    explode: Test | None = None
    compound: bool = False
    keep: int | None = None
    highest: bool = True
    success: Test | None = None
    failure: Test | None = None

    @property
    def faces(self) -> Sequence[int]:
        return SPECIAL_FACES.get(self.sides) or range(1, int(self.sides) + 1)

    @property
    def standing_faces(self) -> Sequence[int]:
        """Those that a die can be left showing."""
        if self.reroll and not self.once:
            return [face for face in self.faces if not self.reroll(face)]
        return self.faces

    @property
    def scores_each_roll(self) -> bool:
        """Whether an explosion is a new die with its own chance of success."""
        return bool(self.success) and not self.compound and self.keep is None

    def score(self, value: int) -> int:
        """What one die adds to the total."""
        if not self.success:
            return value
        return self.success(value) - bool(self.failure and self.failure(value))

    def __str__(self) -> str:
        text = f"{self.count}d{self.sides}"
        if self.reroll:
            text += f"{'ro' if self.once else 'r'}{self.reroll.short}"
        if self.explode:
            bare = self.explode == Test("=", self.faces[-1]) and not self.success
            text += f"{'!!' if self.compound else '!'}{'' if bare else self.explode.short}"
        if self.keep is not None:
            text += f"{'kh' if self.highest else 'kl'}{self.keep}"
        return f"{text}{self.success or ''}{f'f{self.failure.short}' if self.failure else ''}"


@dataclass(frozen=True)
class Negation:
    operand: "Expression"

    def __str__(self) -> str:
        return f"-{self.operand}" if isinstance(self.operand, int | Dice) else f"-({self.operand})"


@dataclass(frozen=True)
class Operation:
    symbol: str
    left: "Expression"
    right: "Expression"

    def apply(self, left: int, right: int) -> int:
        """A comparison gives 1 or 0."""
        if self.symbol == "/" and right == 0:
            raise DiceError(f"{self} can divide by zero.")
        return int((ARITHMETIC.get(self.symbol) or COMPARISONS[self.symbol])(left, right))

    def brackets(self) -> tuple[bool, bool]:
        """Whether the left side needs brackets, and whether the right does."""
        level = _level(self)
        if self.symbol in COMPARISONS:
            # Straight after dice, a comparison would count successes.
            return _level(self.left) == level or _ends_in_dice(self.left), _level(self.right) == 0
        return _level(self.left) < level, _level(self.right) <= level

    def __str__(self) -> str:
        sides = zip((self.left, self.right), self.brackets(), strict=True)
        return self.symbol.join(f"({side})" if needed else str(side) for side, needed in sides)


Expression = int | Dice | Negation | Operation


def groups(expression: Expression) -> list[Dice]:
    match expression:
        case Operation():
            return groups(expression.left) + groups(expression.right)
        case Negation():
            return groups(expression.operand)
    return [expression] if isinstance(expression, Dice) else []


def cut_off(expression: Expression) -> str:
    explodes = any(each.explode for each in groups(expression))
    return f"Each die explodes at most {MAX_EXPLOSIONS} times" if explodes else ""


def _level(expression: Expression) -> int:
    symbol = expression.symbol if isinstance(expression, Operation) else ""
    return next((at for at, symbols in enumerate(LEVELS) if symbol in symbols), len(LEVELS))


def _ends_in_dice(expression: Expression) -> bool:
    match expression:
        case Operation():
            return _ends_in_dice(expression.right)
        case Negation():
            return _ends_in_dice(expression.operand)
    return isinstance(expression, Dice)
