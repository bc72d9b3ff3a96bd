"""The rules of Lantern Road. The book's examples and its calculators both run this file."""

from dataclasses import dataclass
from typing import Annotated

from rulekit import Chance, Data, Range, calculator, dice


@dataclass(frozen=True)
class Outcome:
    needs: int
    chance: Chance


@calculator
def test(
    knack: Annotated[int, Range(0, 3)], difficulty: Annotated[int, Range(2, 15)], data: Data
) -> Outcome:
    """Chance to pass a test."""
    needs = difficulty - knack
    return Outcome(needs, dice.odds(data["rules"]["dice"]).at_least(needs))
