"""Composed pages: what the site, the PDF and the export are all made from."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from posixpath import relpath
from typing import Any
from urllib.parse import quote, unquote, urljoin

from rulebook.project.model import Book, Chapter, Collection, Entry, Project
from rulebook.project.problems import Place

INTERNAL = re.compile(r'(<[a-zA-Z][^<>]*? (?:href|src)=")rb:')
ELSEWHERE = re.compile(r"\s*(?://|(?!rb:)[a-z][a-z0-9+.-]*:)", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Heading:
    level: int
    id: str
    text: str


@dataclass(frozen=True, slots=True)
class Page:
    url: str
    title: str
    """Plain text."""
    html: str
    """Starts with its `h1`. Internal addresses read `rb:<url>`: see `relocate`."""
    place: Place
    headings: tuple[Heading, ...] = ()
    meta: Mapping[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class Part:
    """A step of the reading order: a chapter, a collection, or a chapter that introduces one."""

    page: Page
    chapter: Chapter | None = None
    collection: Collection | None = None
    listing: str = ""
    """The collection's list, which follows `page.html` on the site."""
    entries: tuple[tuple[Entry, Page], ...] = ()

    def pages(self) -> list[Page]:
        return [self.page, *(page for _, page in self.entries)]


@dataclass(frozen=True)
class Volume:
    book: Book
    parts: tuple[Part, ...]


@dataclass(frozen=True)
class Edition:
    project: Project
    volumes: Mapping[str, Volume]
    loose: tuple[Part, ...] = ()
    """Pages outside every book."""

    def parts(self) -> Iterator[Part]:
        yield from self.loose
        for volume in self.volumes.values():
            yield from volume.parts


def internal(url: str, anchor: str = "") -> str:
    """The address, in composed HTML, of a page or file of the site."""
    return f"rb:{quote(url)}#{quote(anchor)}" if anchor else f"rb:{quote(url)}"


def destination(address: str, url: str) -> tuple[str, str] | None:
    """The url and anchor that an address on the page at `url` means; None if on another site."""
    if ELSEWHERE.match(address):
        return None
    rest, _, anchor = address.partition("#")
    path = urljoin(f"/{quote(url)}", re.sub("^rb:/*", "/", rest.partition("?")[0]))
    return unquote(path).removeprefix("/"), unquote(anchor)


def relocate(html: str, url: str) -> str:
    """Makes internal addresses relative to the page at `url`, so that any sub-path works."""
    if '="rb:' not in html:
        return html
    root = relpath(".", url.rpartition("/")[0] or ".")
    return INTERNAL.sub(rf"\1{root}/", html)
