"""What a choice asks for. A field checks a value, describes it, and can make one up for tests."""

from dataclasses import KW_ONLY, dataclass
from random import Random
from typing import Any

from rulekit.answers import show
from rulekit.refusal import Refusal

MAX_NUMBER = 1_000_000
MAX_TEXT = 10_000


class Unfinished(Refusal):
    """Nothing is wrong yet, but more is needed. A form says so only when it is sent."""


@dataclass
class Field:
    name: str
    _: KW_ONLY
    label: str = ""
    help: str = ""

    @property
    def title(self) -> str:
        return self.label or self.name.replace("_", " ").capitalize()

    def read(self, given: Any) -> Any:
        """The value for the rules, from JSON; `None` means that none was given."""
        raise NotImplementedError

    def write(self, value: Any) -> Any:
        """The JSON that `read` takes back."""
        return value

    def describe(self, value: Any) -> str:
        """The value in words, for the history."""
        raise NotImplementedError

    def invent(self, random: Random) -> Any:
        """A value that `read` is likely to accept."""
        raise NotImplementedError

    def progress(self, given: Any) -> str:
        """A running count for a form that is still being filled in."""
        return ""

    def lacking(self) -> str:
        """Why no value at all would do, if that is so."""
        return ""

    def renamed(self, given: Any) -> list[str]:
        """The present names of what `given` calls by a former id."""
        return []

    def refuse(self, message: str, *, unfinished: bool = False) -> Refusal:
        return (Unfinished if unfinished else Refusal)(message, field=self.name)


@dataclass
class Number(Field):
    """A whole number. If `optional`, it may be left empty, and is then `None`."""

    low: int = 0
    high: int = MAX_NUMBER
    _: KW_ONLY
    default: int | None = None
    optional: bool = False

    def read(self, given: Any) -> int | None:
        if given is None and (self.optional or self.default is not None):
            given = self.default
            if given is None:
                return None
        if type(given) is not int or not self.low <= given <= self.high:
            wanted = f"{self.title} must be a whole number {span(self.low, self.high)}."
            raise self.refuse(wanted, unfinished=given is None)
        return given

    def describe(self, value: Any) -> str:
        return "" if value is None else f"{self.title} {value}"

    def invent(self, random: Random) -> Any:
        if self.optional and random.random() < 0.5:
            return None
        high = self.high if self.high < MAX_NUMBER else max(self.low, self.default or 0) + 20
        return random.randint(self.low, max(self.low, high))


@dataclass
class Text(Field):
    """Free text, which is never read as markup. More than one of `lines` makes it a box."""

    _: KW_ONLY
    default: str = ""
    lines: int = 1
    optional: bool = False

    def read(self, given: Any) -> str:
        text = self.default if given is None else given
        if not isinstance(text, str) or not (text.strip() or self.optional):
            raise self.refuse(f"{self.title} needs some text.", unfinished=True)
        if len(text) > MAX_TEXT:
            raise self.refuse(f"{self.title} can be at most {MAX_TEXT:,} characters long.")
        return text.strip()

    def describe(self, value: Any) -> str:
        return str(value if len(value) <= 60 else value[:59] + "…")

    def invent(self, random: Random) -> Any:
        return random.choice(["Ash", "Éowa <the> Bold & Co", "Two words"])


@dataclass
class Flag(Field):
    """Yes or no."""

    _: KW_ONLY
    default: bool = False

    def read(self, given: Any) -> bool:
        if not isinstance(given, bool | None):
            raise self.refuse(f"{self.title} must be yes or no.")
        return self.default if given is None else given

    def describe(self, value: Any) -> str:
        return self.title if value else ""

    def invent(self, random: Random) -> Any:
        return random.random() < 0.5


def span(low: int, high: int) -> str:
    return f"from {low:,} to {high:,}".replace("-", "−")


def quoted(given: object) -> str:
    """Part of a saved value, to show in a message."""
    return f"“{show(given)[:40]}”"
