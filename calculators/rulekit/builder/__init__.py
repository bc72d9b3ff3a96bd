"""Character builders: a game gives three pure functions, and this package does the rest."""

from rulekit.builder.choices import Choice
from rulekit.builder.events import Event
from rulekit.builder.fields import Flag, Number, Text
from rulekit.builder.picks import Many, One, Option
from rulekit.builder.play import Builder, DeadEnd, Play
from rulekit.builder.scores import Assign, Score, Spend
from rulekit.builder.sheets import Box, Grid, Prose, Sheet, Stat

__all__ = [
    "Assign",
    "Box",
    "Builder",
    "Choice",
    "DeadEnd",
    "Event",
    "Flag",
    "Grid",
    "Many",
    "Number",
    "One",
    "Option",
    "Play",
    "Prose",
    "Score",
    "Sheet",
    "Spend",
    "Stat",
    "Text",
]
