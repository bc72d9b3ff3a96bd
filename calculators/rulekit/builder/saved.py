"""The saved character: versioned JSON that holds a name and a log of events."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from rulekit.builder.events import MAX_ROLLS
from rulekit.builder.fields import quoted
from rulekit.builder.play import Record
from rulekit.refusal import Refusal

FORMAT = 1
MAX_EVENTS = 10_000
MAX_LENGTH = 2_000_000
MAX_NAME = 100


@dataclass(frozen=True)
class Saved:
    builder: str
    name: str = ""
    events: tuple[Record, ...] = ()
    others: Mapping[str, Any] = field(default_factory=dict)
    """Keys that someone else added to the file, which are written back as they came."""


def parse(text: str, builder: str) -> Saved:
    """Raises Refusal, with an explanation for the player, and nothing else."""
    _check_length(text)
    try:
        found = json.loads(text.removeprefix("\ufeff"), parse_float=_finite, parse_constant=_finite)
    except json.JSONDecodeError as error:
        raise _damaged(f"it is cut short or garbled at line {error.lineno}") from None
    except (ValueError, RecursionError):
        raise _damaged("it holds a value that no character could") from None
    if not isinstance(found, dict) or type(found.get("format")) is not int or found["format"] < 1:
        raise Refusal("This is not a saved character.")
    if (version := found.pop("format")) > FORMAT:
        raise Refusal(
            f"This character was saved in a newer format ({quoted(version)}; this page reads "
            f"{FORMAT}). Reload the page, or open it in a newer edition of the book."
        )
    made_by, name, events = (found.pop(key, None) for key in ("builder", "name", "events"))
    if not (isinstance(made_by, str) and isinstance(name, str) and isinstance(events, list)):
        raise _damaged("its game, its name or its history is missing")
    if made_by != builder:
        raise Refusal(
            f"This character belongs to another game ({quoted(made_by)}). Open it in that book."
        )
    if not all(map(_is_flat, found.values())):
        raise _damaged("it holds a value that no character could")
    for number, event in enumerate(events, 1):
        if not _is_event(event):
            raise _damaged(f"step {number} of its history cannot be read")
    return _within_limits(Saved(builder, name, tuple(events), found))


def write(saved: Saved) -> str:
    """One event a line, so that a player can read the file, and mend it."""
    _within_limits(saved)
    head = json.dumps(
        {"format": FORMAT, "builder": saved.builder, "name": saved.name, **saved.others}
    )
    events = ",".join("\n" + json.dumps(event) for event in saved.events)
    text = f'{head[:-1]}, "events": [{events}\n]}}\n'
    _check_length(text)
    return text


def _within_limits(saved: Saved) -> Saved:
    if len(saved.events) > MAX_EVENTS:
        raise Refusal(f"A character's history can hold at most {MAX_EVENTS:,} steps.")
    if len(saved.name) > MAX_NAME:
        raise Refusal(f"A character's name can be at most {MAX_NAME} characters long.")
    return saved


def _check_length(text: str) -> None:
    if len(text) > MAX_LENGTH:
        raise Refusal(f"A saved character can be at most {MAX_LENGTH // 10**6} MB.")


def _damaged(why: str) -> Refusal:
    return Refusal(f"This character is damaged: {why}.")


def _finite(text: str) -> float:
    """Infinity and NaN could not be written back as JSON."""
    if not abs(number := float(text)) < float("inf"):
        raise ValueError(text)
    return number


def _is_event(event: Any) -> bool:
    if not isinstance(event, dict) or not isinstance(event.get("choice"), str):
        return False
    rolls = event.get("rolls", [])
    return (
        isinstance(rolls, list)
        and len(rolls) <= MAX_ROLLS
        and all(type(face) is int for face in rolls)
        and all(map(_is_flat, event.values()))
    )


def _is_flat(value: Any) -> bool:
    if not isinstance(value, dict | list):
        return True
    items = value.values() if isinstance(value, dict) else value
    return not any(isinstance(item, dict | list) for item in items)
