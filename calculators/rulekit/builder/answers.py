"""From what a form holds, as pairs of name and text, to an event."""

import re
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from rulekit.builder.choices import Choice
from rulekit.builder.events import NoDice
from rulekit.builder.fields import Field, Flag, Number, Unfinished
from rulekit.builder.picks import Many, One
from rulekit.builder.play import Play, Record
from rulekit.builder.scores import Numbered, Spend
from rulekit.refusal import Refusal

Pairs = Sequence[Sequence[str]]


def input_name(field: Field, option: str) -> str:
    return f"{field.name}:{option}"


def gather(choice: Choice, pairs: Pairs) -> Record:
    return {"choice": choice.id, **{each.name: _given(each, pairs) for each in choice.fields}}


def preview(play: Play[Any], choice: Choice, pairs: Pairs) -> dict[str, Any]:
    """What a half-filled form should say. No die is rolled, so nothing is given away."""
    record = gather(choice, pairs)
    problem = ""
    try:
        play.after(record, None)
    except (NoDice, Unfinished):
        pass
    except Refusal as refusal:
        problem = str(refusal)
    return {"hints": hints(choice, record), "problem": problem}


def hints(choice: Choice, record: Record) -> dict[str, str]:
    """Running counts under "", and the note or price of an input under its name."""
    found, counts = {}, []
    for field in choice.fields:
        given = record.get(field.name)
        with suppress(Refusal):
            counts.append(field.progress(given))
            if isinstance(field, One):
                found[field.name] = field.find(given).note if given else ""
            if isinstance(field, Spend):
                for key, value in field.values(given).items():
                    price = field.scores[key].price(value)
                    words = f"Costs {price}" if price > 0 else f"Gives {-price}"
                    found[input_name(field, key)] = words if price else ""
    return {"": " · ".join(filter(None, counts)), **found}


def _given(field: Field, pairs: Pairs) -> Any:
    if isinstance(field, Numbered):
        start = input_name(field, "")
        return {name[len(start) :]: _whole(text) for name, text in pairs if name.startswith(start)}
    texts = [text for name, text in pairs if name == field.name]
    if isinstance(field, Many):
        return texts
    if isinstance(field, Flag):
        return bool(texts)
    if not texts:
        return None
    return _whole(texts[0]) if isinstance(field, Number) else texts[0]


def _whole(text: str) -> int | str | None:
    """Text that is no whole number is left for its field to refuse."""
    return int(text) if re.fullmatch(r"[+-]?[0-9]{1,15}", text) else text or None
