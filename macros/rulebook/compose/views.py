"""Entries and their values as templates see them: each prints itself, and computes as itself."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any

from markupsafe import Markup

from rulebook.compose.fields import ANY, Fields, link_to
from rulebook.compose.links import Links
from rulebook.project.model import Book, Entry, Field
from rulebook.project.names import fold, key_of
from rulebook.project.values import Scalar, Value, plain
from rulekit.data import Numbered, by_number_too


class Shown:
    value: Any
    typed: str
    html: Callable[[], str]

    def __html__(self) -> str:
        return self.html()

    def __str__(self) -> str:
        return self.typed


KINDS = {
    base: type(base.__name__, (Shown, base), {})
    for base in (str, int, float, tuple, dict, Numbered)
} | {bool: type("bool", (Shown, int), {})}


def shown(content: Any, value: Any, typed: str, html: Callable[[], str]) -> Any:
    result = KINDS[type(content)](content)
    result.value, result.typed, result.html = value, typed, html
    return result


def words(text: str) -> Any:
    return shown(text, text, text, lambda: Markup.escape(text))


class Absent(Shown, str):
    """A field that an entry lacks: an empty text, list or mapping, whichever is asked of it."""

    value = typed = ""

    def __html__(self) -> str:
        return ""

    def items(self) -> tuple[()]:
        return ()

    keys = values = items


class EntryView:
    """Its own attributes start with `_`, so that they hide no field."""

    def __init__(self, entry: Entry, links: Links) -> None:
        self._entry, self._links = entry, links

    def __getitem__(self, key: str) -> Any:
        entry, fields, key = self._entry, Fields(self._entry, self._links), key_of(str(key))
        if key in ("name", "id"):
            return words(getattr(entry, key))
        if key in entry.fields:
            return self._view(entry.fields[key], fields.declared[key], key)
        if key in fields.declared or key == "text":
            return Absent()
        others = {
            "value": entry.id,
            "aliases": tuple(map(words, entry.aliases)),
            "origin": entry.origins.get("default", ""),
        }
        return others[key]

    def _view(self, value: Value, field: Field, key: str) -> Any:
        fields = Fields(self._entry, self._links)

        def html() -> str:
            fields.key = key
            return fields.cell(value, field)

        if isinstance(value, Scalar):
            if target := fields.target(value, field):
                return EntryView(target, self._links)
            return shown(value.value, value.value, value.shown, html)
        if isinstance(value, Mapping):
            members = {
                str(k): self._view(v, field.fields.get(k, ANY), key) for k, v in value.items()
            }
            typed = ", ".join(f"{k} {v}" for k, v in members.items())
            return shown(by_number_too(members), plain(value), typed, html)
        items = tuple(self._view(item, field, key) for item in value)
        return shown(items, plain(value), ", ".join(map(str, items)), html)

    def __dir__(self) -> list[str]:
        return ["name", "id", *Fields(self._entry, self._links).declared]

    def __html__(self) -> str:
        return link_to(self._entry, self._links)

    def __str__(self) -> str:
        return self._entry.name

    def __eq__(self, other: object) -> bool:
        if isinstance(other, EntryView):
            return other._entry is self._entry
        return isinstance(other, str) and fold(other) in (fold(str(self)), fold(self._entry.id))

    def __lt__(self, other: object) -> bool:
        return fold(str(self)) < fold(str(other))

    def __hash__(self) -> int:
        return hash(self._entry.id)


def entry_of(thing: object) -> Entry | None:
    return thing._entry if isinstance(thing, EntryView) else None


class DataView(Mapping[str, Any]):
    """A book's data as its rules see it, except that `+2` and `1.10` print as typed."""

    def __init__(self, book: Book) -> None:
        self._book = book
        self._opened: dict[str, Any] = {}

    def __getitem__(self, name: str) -> Any:
        if name not in self._opened:
            self._opened[name] = as_typed(self._book.typed(name))
        return self._opened[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._book.data)

    def __len__(self) -> int:
        return len(self._book.data)


def as_typed(value: Any) -> Any:
    if isinstance(value, Mapping):
        return by_number_too({str(key): as_typed(item) for key, item in value.items()})
    if isinstance(value, list | tuple):
        return list(map(as_typed, value))
    if not isinstance(value, Scalar):
        return value
    bare = plain(value)
    if type(bare) in (int, float) and str(bare) != value:
        return shown(bare, bare, str(value), lambda: Markup.escape(value))
    return bare
