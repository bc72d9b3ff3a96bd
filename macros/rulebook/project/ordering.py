"""The order of values: a schema's choices, then numbers by size, then words."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from rulebook.project.model import Entry, Field
from rulebook.project.names import fold, key_of
from rulebook.project.values import Scalar, Value

LEADING_NUMBER = re.compile(r"([+-]?)(\d{1,3}(?:,\d{3})+|\d{1,15})(\.\d+)?(?:[/⁄]([1-9]\d{0,14}))?")
DIGITS = re.compile(r"(\d{1,15})")


def magnitude(scalar: Scalar) -> float | None:
    """The size of a number or of a fraction such as `1/4`."""
    if not isinstance(scalar.value, str | bool):
        return scalar.value
    found = LEADING_NUMBER.fullmatch(fold(scalar)) if len(scalar) < 20 else None
    return size_of(found) if found else None


def size_of(number: re.Match[str]) -> float:
    sign, whole, decimals, divisor = number.groups("")
    return float(sign + whole.replace(",", "") + decimals) / int(divisor or 1)


def sort_key(value: Value, field: Field | None = None) -> tuple[Any, ...]:
    if not isinstance(value, Scalar):
        items = value.values() if isinstance(value, Mapping) else value
        return (3, [sort_key(item, field) for item in items])
    if field and value in field.choices:
        return (0, field.choices.index(value))
    if not isinstance(value.value, str | bool):
        return (1, value.value, [""])
    text = fold(value.shown)
    if number := LEADING_NUMBER.match(text):
        return (1, size_of(number), natural(text[number.end() :]))
    return (2, natural(text))


def natural(text: str) -> list[str | int]:
    return [int(part) if odd % 2 else part for odd, part in enumerate(DIGITS.split(text))]


def value_of(entry: Entry, key: str) -> Value | None:
    if key in ("name", "id"):
        text = getattr(entry, key)
        return Scalar.of(text, entry.place.line, text)
    return entry.fields.get(key)


def ordered(
    entries: Iterable[Entry], order: Sequence[str], fields: Mapping[str, Field]
) -> list[Entry]:
    """Sorted by each key in turn, downwards after a `-`. Entries without the field come last."""
    result = list(entries)
    for term in reversed(order):
        key = key_of(term.removeprefix("-"))
        valued = [(value_of(entry, key), entry) for entry in result]
        keyed = [(sort_key(value, fields.get(key)), entry) for value, entry in valued if value]
        keyed.sort(key=lambda pair: pair[0], reverse=term.startswith("-"))
        result = [entry for _, entry in keyed] + [entry for value, entry in valued if not value]
    return result
