"""Melestra's attributes. The rules are Gideon Orbach's (2017), for non-commercial use only."""

from melestra.building import character
from melestra.fixed import fixed_total
from melestra.rolling import best_scores, flexibility, roll_scores, rolled, score_of
from melestra.scores import modifiers

__all__ = [
    "best_scores",
    "character",
    "fixed_total",
    "flexibility",
    "modifiers",
    "roll_scores",
    "rolled",
    "score_of",
]
