"""A character, part made or finished."""

from collections.abc import Mapping
from dataclasses import dataclass, field

METHODS = {"fixed": "Fixed total", "rolled": "Rolling"}


@dataclass(frozen=True)
class Character:
    step: str = "priority"
    rating: str = ""
    method: str = ""
    results: tuple[int, ...] = ()
    assigned: Mapping[str, int] = field(default_factory=dict)
    """The rolled scores, before Flexibility."""
    scores: Mapping[str, int] = field(default_factory=dict)
    caster: bool | None = None
    notes: str = ""
