"""What a game's rules import. It runs unchanged in CPython and in the browser."""

from random import Random

from rulekit.data import Data
from rulekit.declaration import calculator
from rulekit.figures import Chance, Mean, Signed
from rulekit.hints import Label, Pick, Range
from rulekit.refusal import Refusal
from rulekit.results import Distribution, Step, Table, Working
from rulekit.wording import plain

__all__ = [
    "Chance",
    "Data",
    "Distribution",
    "Label",
    "Mean",
    "Pick",
    "Random",
    "Range",
    "Refusal",
    "Signed",
    "Step",
    "Table",
    "Working",
    "calculator",
    "plain",
]
