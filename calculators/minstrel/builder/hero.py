"""What a character has chosen and suffered. All else is worked out from it, in `derived`."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from rulekit import Data
from rulekit.builder import Event

Parts = list[tuple[str, int]]
"""The labelled numbers that add up to a figure."""


class Skill(NamedTuple):
    rank: int
    spheres: int


@dataclass(frozen=True)
class Roll:
    """A d20, kept with the character as they stood before it, so that it can be lowered."""

    title: str
    die: int
    modifier: int
    before: "Hero"
    settle: "Callable[[Roll, Data], tuple[Hero, str]]"
    """The character after it, and what came of it."""
    target: int | None = None
    damage: int | None = None

    @property
    def total(self) -> int:
        return self.die + self.modifier


@dataclass(frozen=True)
class Hero:
    owed: tuple[str, ...] = ("scores", "race", "class")
    """The steps still to take before play goes on."""
    rolled: tuple[int, ...] = ()
    scores: Mapping[str, int] = field(default_factory=dict)
    race: str = ""
    classes: tuple[str, ...] = ()
    """The class taken at each level."""
    hit_points: tuple[tuple[str, int], ...] = ()
    skills: Mapping[str, Skill] = field(default_factory=dict)
    powers: tuple[str, ...] = ()
    spells: tuple[str, ...] = ()
    experience: int = 0

    silver: int = 0
    items: Mapping[str, int] = field(default_factory=dict)
    weapon: str | None = None
    suit: str | None = None
    shield: str | None = None

    wounds: int = 0
    stable: bool = False
    spent: int = 0
    """How far Mana, or Deva, is below its maximum."""
    hours_sliding: int = 0
    hours_burnt_out: int | None = None
    ward: Mapping[str, int] = field(default_factory=dict)
    conditions: tuple[str, ...] = ()
    notes: str = ""
    last_roll: Roll | None = None

    @property
    def level(self) -> int:
        return len(self.classes)

    @property
    def max_hp(self) -> int:
        return total(list(self.hit_points))

    @property
    def hp(self) -> int:
        return self.max_hp - self.wounds

    @property
    def dying(self) -> bool:
        return self.hp < 0 and not self.stable

    @property
    def burnt_out(self) -> bool:
        return self.hours_burnt_out is not None

    @property
    def helpless(self) -> str:
        """Why this character cannot act, if that is so."""
        return "You are unconscious." if self.hp <= 0 else ""

    def dead(self, data: Data) -> bool:
        return bool(self.hp <= data["rules"]["hit_points"]["death"])


Events = dict[str, Callable[[Hero, Event, Data], Hero]]


def total(parts: Parts) -> int:
    return sum(number for _, number in parts)
