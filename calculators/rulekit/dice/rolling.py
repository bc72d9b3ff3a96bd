"""One roll of an expression, with every die on show."""

from dataclasses import dataclass, replace
from random import Random

from rulekit.dice.syntax import MAX_EXPLOSIONS, Dice, Expression, Negation, Operation


@dataclass(frozen=True)
class Face:
    value: int
    rerolled: bool = False
    exploded: bool = False


@dataclass(frozen=True)
class Die:
    faces: tuple[Face, ...]
    """Each that came up, in order."""
    value: int
    score: int
    """What it adds to the total if kept: its value, or its successes."""
    kept: bool = True


@dataclass(frozen=True)
class Group:
    notation: Dice
    dice: tuple[Die, ...]


@dataclass(frozen=True)
class Roll:
    expression: Expression
    total: int
    parts: tuple[str | Group, ...]
    """The expression from left to right, with the dice as they fell."""

    @property
    def dice(self) -> tuple[Die, ...]:
        return tuple(die for part in self.parts if isinstance(part, Group) for die in part.dice)

    @property
    def kept(self) -> tuple[int, ...]:
        return tuple(die.value for die in self.dice if die.kept)


def throw(expression: Expression, random: Random) -> Roll:
    match expression:
        case Dice():
            dice = _kept(expression, [_die(expression, random) for _ in range(expression.count)])
            total = sum(die.score for die in dice if die.kept)
            return Roll(expression, total, (Group(expression, dice),))
        case Negation():
            inner = throw(expression.operand, random)
            return Roll(expression, -inner.total, ("-", *_parts(inner, len(inner.parts) > 1)))
        case Operation():
            left, right = throw(expression.left, random), throw(expression.right, random)
            on_left, on_right = expression.brackets()
            parts = (*_parts(left, on_left), expression.symbol, *_parts(right, on_right))
            return Roll(expression, expression.apply(left.total, right.total), parts)
    return Roll(expression, expression, (str(expression),))


def _parts(roll: Roll, bracketed: bool) -> tuple[str | Group, ...]:
    return ("(", *roll.parts, ")") if bracketed else roll.parts


def _die(dice: Dice, random: Random) -> Die:
    faces = []
    for explosions in range(MAX_EXPLOSIONS + 1):
        value = random.choice(dice.faces)
        if dice.reroll and dice.reroll(value):
            faces.append(Face(value, rerolled=True))
            # Rerolling until a face stands is one even choice among the faces that do.
            value = random.choice(dice.standing_faces)
        explodes = bool(dice.explode and dice.explode(value)) and explosions < MAX_EXPLOSIONS
        faces.append(Face(value, exploded=explodes))
        if not explodes:
            break
    values = [face.value for face in faces if not face.rerolled]
    score = sum(map(dice.score, values)) if dice.scores_each_roll else dice.score(sum(values))
    return Die(tuple(faces), sum(values), score)


def _kept(notation: Dice, dice: list[Die]) -> tuple[Die, ...]:
    best_first = sorted(range(len(dice)), key=lambda at: dice[at].value, reverse=notation.highest)
    kept = set(best_first[: notation.keep])
    return tuple(die if at in kept else replace(die, kept=False) for at, die in enumerate(dice))
