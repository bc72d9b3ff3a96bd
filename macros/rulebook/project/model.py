"""A loaded project. Every `url` is relative to the site's root, and is not percent-encoded."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from rulebook.project.problems import Place
from rulebook.project.settings import BookSettings, Settings
from rulebook.project.values import Value, plain

if TYPE_CHECKING:
    from rulebook.project.rules import Rules

FieldType = Literal["any", "text", "prose", "integer", "number", "boolean", "dice"]


@dataclass(frozen=True)
class Field:
    """One field of a collection, from its schema or inferred from its entries."""

    key: str
    label: str
    type: FieldType = "any"
    required: bool = False
    many: bool = False
    hidden: bool = False
    choices: tuple[str, ...] = ()
    min: float | None = None
    max: float | None = None
    ref: str = ""
    back: str = ""
    prerequisite: bool = False
    description: str = ""
    fields: Mapping[str, "Field"] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Entry:
    book: str
    collection: str
    id: str
    name: str
    url: str
    place: Place
    fields: Mapping[str, Value]
    """By lower-case key, with inherited fields filled in. A reference's `value` is an id."""
    aliases: tuple[str, ...] = ()
    formerly: tuple[str, ...] = ()
    image: str = ""
    origins: Mapping[str, str] = field(default_factory=dict)
    """By field; the entry's own is under `default`."""
    inherited: Mapping[str, str] = field(default_factory=dict)
    """The file that each inherited field was typed in."""
    extends: tuple[str, str] | None = None
    """The parent's collection and id."""

    def where(self, key: str, line: int) -> Place:
        return Place(self.inherited.get(key, self.place.path), line)

    def record(self) -> dict[str, Any]:
        """The entry as JSON."""
        reserved = {"aliases": list(self.aliases), "formerly": list(self.formerly)}
        return (
            {"id": self.id, "name": self.name}
            | {key: plain(value) for key, value in self.fields.items()}
            | {key: names for key, names in reserved.items() if names}
        )


@dataclass(frozen=True)
class Collection:
    book: str
    id: str
    title: str
    singular: str
    url: str
    place: Place
    fields: Mapping[str, Field]
    entries: Mapping[str, Entry]
    """By id, in reading order."""
    columns: tuple[str, ...] = ()
    filters: tuple[str, ...] = ()
    group: str = ""
    """The field by whose values the printed book divides the entries."""
    declared: bool = False
    """Whether a schema lists the fields."""
    whole: bool = True
    """False if one of its files could not be read."""
    version: bytes | None = None
    """In a live preview, a digest of its sources."""


@dataclass(frozen=True)
class Chapter:
    path: str
    """Within the content folder."""
    url: str
    text: str
    place: Place
    """Where `text` starts, below any front matter."""
    meta: Mapping[str, Any]
    nav_title: str = ""
    nav_sections: tuple[str, ...] = ()


@dataclass(frozen=True)
class Book:
    settings: BookSettings
    contents: tuple[tuple[Chapter | None, Collection | None], ...]
    """In reading order. A chapter that is paired with a collection introduces it."""
    collections: Mapping[str, Collection]
    data: Mapping[str, Any]
    """What rules read, as JSON: each collection as `{id: record}`, and each `_name.yml`."""
    typed: Callable[[str], Any]
    """One file of `data`, with each scalar still holding its text."""

    @property
    def id(self) -> str:
        return self.settings.id


@dataclass(frozen=True)
class Project:
    settings: Settings
    books: Mapping[str, Book]
    chapters: tuple[Chapter, ...]
    """Pages outside every book, such as the front page of a site with several."""
    rules: "Rules"
    assets: Mapping[str, Path]
    """The content folder's other files that belong in the output, by their path within it."""
