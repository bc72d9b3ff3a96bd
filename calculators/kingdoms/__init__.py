"""House rules for a d100 game in the Young Kingdoms."""

from kingdoms.actions import attacks, initiative, splits
from kingdoms.building import character
from kingdoms.characteristics import characteristic_roll, hit_points, pow_trade
from kingdoms.defending import defences, missile
from kingdoms.improving import experience, study
from kingdoms.percentile import check, literacy, outcome, roll

__all__ = [
    "attacks",
    "character",
    "characteristic_roll",
    "check",
    "defences",
    "experience",
    "hit_points",
    "initiative",
    "literacy",
    "missile",
    "outcome",
    "pow_trade",
    "roll",
    "splits",
    "study",
]
