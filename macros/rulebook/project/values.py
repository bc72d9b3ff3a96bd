"""YAML values as the author typed them."""

import re
from collections.abc import Mapping
from typing import Any, TypeAlias

# Fifteen digits is what a JSON reader keeps exactly.
DECIMAL = re.compile(r"[+\-−]?(?:[0-9]{1,15}(\.[0-9]{1,15})?|(\.[0-9]{1,15}))")
BOOLEANS = {"true": True, "false": False}


class Scalar(str):
    """The text of a YAML scalar, which also knows its line and the value that it stands for."""

    line: int = 1
    value: str | int | float | bool = ""

    @classmethod
    def of(cls, text: str, line: int, value: str | float | bool | None = None) -> "Scalar":
        scalar = cls(text)
        scalar.line = line
        scalar.value = read_value(text) if value is None else value
        return scalar

    def __repr__(self) -> str:
        """Tells the word `true` from the boolean, since remembered pages are keyed by it."""
        text = str.__repr__(self)
        return text if self.value == self else f"{text}={self.value!r}"

    @property
    def shown(self) -> str:
        """What a page prints."""
        if isinstance(self.value, bool):
            return "Yes" if self.value else "No"
        return str(self)


Value: TypeAlias = Scalar | tuple["Value", ...] | Mapping[Scalar, "Value"]


def read_value(text: str) -> str | int | float | bool:
    if number := DECIMAL.fullmatch(text):
        digits = text.replace("−", "-")
        return float(digits) if number.lastindex else int(digits)
    return BOOLEANS.get(text.lower(), text) if len(text) < 6 else text


def plain(value: Value) -> Any:
    """A value as JSON, for rules and the export. An empty scalar is null."""
    if isinstance(value, Scalar):
        return value.value if value else None
    if isinstance(value, tuple):
        return [plain(item) for item in value]
    return {str(key): plain(item) for key, item in value.items()}


def listed(value: Value | None) -> tuple[Value, ...]:
    """A list as it is, and a lone value as a list of one."""
    if isinstance(value, tuple):
        return value
    return (value,) if value else ()


def line_of(value: Value, default: int = 1) -> int:
    if isinstance(value, Scalar):
        return value.line
    return next((line_of(first, default) for first in value), default)


def truth(text: str) -> bool | None:
    """What a word means where only yes or no makes sense."""
    return {**BOOLEANS, "yes": True, "no": False, "on": True, "off": False}.get(text.lower())
