"""Dice notation: one parser for rolls, exact odds and dice in prose."""

from functools import lru_cache
from random import Random

from rulekit.dice.parser import parse
from rulekit.dice.prose import find
from rulekit.dice.rolling import Roll, throw
from rulekit.dice.syntax import DiceError, Expression
from rulekit.results import Distribution

__all__ = ["DiceError", "Expression", "Roll", "find", "odds", "outcomes", "parse", "roll"]


def roll(text: str, random: Random) -> Roll:
    return throw(parse(text), random)


@lru_cache(maxsize=128)
def odds(text: str) -> Distribution:
    """The exact chance of each total."""
    from rulekit.dice.counting import count

    return Distribution.of(count(parse(text)))


def outcomes(text: str) -> frozenset[int]:
    """Every total that can come up."""
    return frozenset(odds(text).chances)
