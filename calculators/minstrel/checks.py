"""A d20 against a Difficulty Check."""

from dataclasses import dataclass
from typing import Annotated

from minstrel.terms import D20, Difficulty, Modifier, Rank
from rulekit import Chance, Label, Range, calculator


def meets(total: int, target: int) -> bool:
    """Meeting a DC, a Dodge or a Deflect is enough."""
    return total >= target


def chance_to_meet(modifier: int, dc: int) -> Chance:
    """A natural 1 or 20 is not special on a check."""
    return Chance(sum(meets(roll + modifier, dc) for roll in D20), len(D20))


@dataclass(frozen=True)
class Check:
    chance: Annotated[Chance, Label("Chance of success")]


@calculator
def check(
    rank: Annotated[Rank, Label("Skill rank")],
    bonus: Annotated[Modifier, Label("Attribute bonus")],
    dc: Difficulty,
) -> Check:
    """Chance to pass a skill check."""
    return Check(chance_to_meet(rank + bonus, dc))


@calculator
def star_save(
    star: Annotated[int, Range(0, 50)],
    bonus: Annotated[Modifier, Label("Attribute bonus")],
    dc: Difficulty,
) -> Check:
    """Chance to pass a Star save."""
    return Check(chance_to_meet(star + bonus, dc))
