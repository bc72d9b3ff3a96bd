"""The kinds of value that a reader can give. Each reads text or a Python value, and checks it."""

import re
from collections.abc import Callable, Mapping, Set
from dataclasses import dataclass
from enum import Enum
from fractions import Fraction
from typing import Any

from rulekit.answers import key_of
from rulekit.data import Data
from rulekit.figures import decimal, exact
from rulekit.hints import Pick, Range
from rulekit.refusal import Refusal, SignatureError, nearest

MAX_NUMBER = 10**15
MAX_TEXT = 2000
MAX_ITEMS = 200
NUMBER = re.compile(
    r"[+-]?(?:[0-9]+/0*[1-9][0-9]*|(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][+-]?[0-9]{1,2})?)"
)
TRUTHS = dict.fromkeys(("true", "yes", "on", "1"), True)
TRUTHS |= dict.fromkeys(("false", "no", "off", "0"), False)


class Control:
    @property
    def widget(self) -> str:
        """How a form asks for it."""
        return type(self).__name__.lower()

    def read(self, given: Any, data: Data) -> Any:
        """The value for the rule. Raises Refusal."""
        raise NotImplementedError

    def start(self, data: Data) -> Any:
        """What a form holds when the parameter has no default."""
        raise NotImplementedError

    def write(self, value: Any) -> Any:
        """The text, or the list of texts, that `read` takes back."""
        return "" if value is None else key_of(value)

    def show(self, value: Any, data: Data) -> str:
        return str(self.write(value))


@dataclass(frozen=True)
class Number(Control):
    type: Callable[[Any], Any]
    range: Range

    @property
    def widget(self) -> str:
        return "text" if self.type is Fraction else "number"  # A number box cannot hold 3/4.

    @property
    def whole(self) -> bool:
        return self.type is int

    def read(self, given: Any, data: Data) -> Any:
        limits = bounds(self.range)
        limits = limits and f"{' ' if limits.startswith('from') else ' of '}{limits}"
        wanted = f"Enter a {'whole ' if self.whole else ''}number{limits}."
        text = self.write(given) if isinstance(given, int | float | Fraction | str) else ""
        text = text.strip().replace("−", "-")
        if len(text) > 100 or not NUMBER.fullmatch(text):
            raise Refusal(wanted)
        value = Fraction(text)
        if (self.whole and value.denominator != 1) or not within(value, self.range):
            raise Refusal(wanted)
        if abs(value) >= MAX_NUMBER:
            raise Refusal("Enter a number of at most 15 digits.")
        return self.type(value)

    def start(self, data: Data) -> Any:
        low, high = self.range.min, self.range.max
        if low is not None and high is not None:
            middle = (exact(low) + exact(high)) / 2
            return self.type(middle // 1 if within(middle // 1, self.range) else middle)
        return self.type(next(each for each in (1, low, high) if within(each, self.range)))


class Toggle(Control):
    def read(self, given: Any, data: Data) -> bool:
        if (truth := TRUTHS.get(str(given).strip().lower())) is None:
            raise Refusal("Enter yes or no.")
        return truth

    def start(self, data: Data) -> bool:
        return False

    def write(self, value: Any) -> str:
        return "true" if value else "false"

    def show(self, value: Any, data: Data) -> str:
        return "Yes" if value else "No"


@dataclass(frozen=True)
class Text(Control):
    length: Range

    def read(self, given: Any, data: Data) -> str:
        if not isinstance(given, str | int | float):
            raise Refusal("Enter some text.")
        text = str(given)
        for length in (self.length, Range(max=MAX_TEXT)):
            if not within(len(text), length):
                raise Refusal(f"Enter {bounds(length)} characters.")
        return text

    def start(self, data: Data) -> str:
        return ""


@dataclass(frozen=True)
class Option:
    key: str
    label: str
    value: Any


@dataclass(frozen=True)
class Choice(Control):
    among: tuple[Option, ...] | Pick

    def options(self, data: Data) -> tuple[Option, ...]:
        if not isinstance(self.among, Pick):
            return self.among
        name, where = self.among.collection, self.among.where
        entries = data.get(name)
        if not isinstance(entries, Mapping):
            raise SignatureError(f'Pick("{name}") names no collection of this book')
        return tuple(
            Option(key, str(entry.get("name", key)) if isinstance(entry, Mapping) else key, key)
            for key, entry in entries.items()
            if all(_holds(entry.get(field), wanted) for field, wanted in where.items())
        )

    def read(self, given: Any, data: Data) -> Any:
        options = self.options(data)
        text = self.write(given) if isinstance(given, str | int | float | Enum) else repr(given)
        folded = text.strip().casefold()
        found = [option for option in options if option.key == text] or [
            option for option in options if folded in _spellings(option)
        ]
        if len(found) == 1:
            return found[0].value
        keys = [option.key for option in found or options]
        if 0 < len(keys) <= 12:
            raise Refusal(f"Choose one of: {', '.join(keys)}.")
        raise Refusal(f"“{text[:40]}” is not one of the choices.{nearest(folded, keys)}")

    def start(self, data: Data) -> Any:
        if not (options := self.options(data)):
            raise SignatureError("a Pick has no entry to choose from")
        return options[0].value

    def show(self, value: Any, data: Data) -> str:
        return next(option.label for option in self.options(data) if option.value == value)


@dataclass(frozen=True)
class Many(Control):
    item: Control
    type: Callable[[Any], Any]
    length: Range

    @property
    def widget(self) -> str:
        return "selects" if isinstance(self.item, Choice) else "list"

    def read(self, given: Any, data: Data) -> Any:
        if isinstance(given, str):
            numbers = isinstance(self.item, Number)
            parts = re.split(r"[,\s]" if numbers else ",", given.strip().strip("[]"))
            given = [part.strip() for part in parts if part.strip()]
        items = given if isinstance(given, list | tuple | range | Set) else [given]
        for length in (self.length, Range(max=MAX_ITEMS)):
            if not within(len(items), length):
                raise Refusal(f"Enter {bounds(length)} items.")
        values = []
        for number, item in enumerate(items, 1):
            try:
                values.append(self.item.read(item, data))
            except Refusal as refusal:
                raise Refusal(f"Item {number}: {refusal}") from None
        return self.type(values)

    def start(self, data: Data) -> Any:
        least = 1 if self.length.min is None and isinstance(self.item, Number) else self.length.min
        return self.type(self.item.start(data) for _ in range(int(least or 0)))

    def write(self, value: Any) -> list[str]:
        texts = [self.item.write(item) for item in value or ()]
        return sorted(texts) if isinstance(value, Set) else texts

    def show(self, value: Any, data: Data) -> str:
        values = (self.item.read(text, data) for text in self.write(value))
        return ", ".join(self.item.show(each, data) for each in values) or "None"


def within(number: Any, limits: Range) -> bool:
    return (
        number is not None
        and (limits.min is None or exact(number) >= exact(limits.min))
        and (limits.max is None or exact(number) <= exact(limits.max))
    )


def bounds(limits: Range) -> str:
    low, high = (each is not None and decimal(each, 15) for each in (limits.min, limits.max))
    if low and high:
        return f"exactly {low}" if low == high else f"from {low} to {high}"
    return f"at least {low}" if low else f"at most {high}" if high else ""


def _holds(value: object, wanted: object) -> bool:
    return value == wanted or (isinstance(value, tuple) and wanted in value)


def _spellings(option: Option) -> set[str]:
    name = option.value.name if isinstance(option.value, Enum) else option.key
    return {option.key.casefold(), option.label.casefold(), name.casefold()}
