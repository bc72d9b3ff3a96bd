"""Melestra's attributes. The rules are Gideon Orbach's (2017), for non-commercial use only."""

from melestra.fixed import fixed_total
from melestra.rolling import flexibility, roll_scores, rolled
from melestra.scores import modifiers

__all__ = ["fixed_total", "flexibility", "modifiers", "roll_scores", "rolled"]
