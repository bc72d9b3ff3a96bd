"""`[[Links]]` and ordinary addresses. Both are resolved last, when every heading is known."""

import posixpath
import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from html import escape, unescape
from urllib.parse import unquote

from rulebook.compose.outline import TAG_ID
from rulebook.compose.pages import Page, internal
from rulebook.compose.sources import Reporter, Source
from rulebook.compose.stash import Held, Stash
from rulebook.project.model import Entry, Project
from rulebook.project.names import Directory, fold
from rulebook.project.problems import Place, Suggestions

CODE = r"^[ \t>]*(?P<fence>`{3,}|~{3,})[^`\n]*\n(?s:.*?)(?:^[ \t>]*(?P=fence)|\Z)|(?<!`)(?P<ticks>`+)(?!`)(?:[^\n]|\n(?!\n))+?(?<!`)(?P=ticks)(?!`)"  # noqa: E501
NAME = r"(?:[^\[\]|\n]|\n(?!\n)|\[[^\[\]\n]*\])+?"
LINK = re.compile(rf"{CODE}|(?<!\\)\[\[(?P<name>{NAME})(?:\\?\|(?P<label>{NAME}))?\]\]", re.M)
SCHEME = re.compile(r"([a-z][a-z0-9+.-]*):", re.IGNORECASE)
AS_FILE = re.compile(r"(?<![^/])index\.(?:html|md)$|\.md$")
SAFE_SCHEMES = ("http", "https", "mailto", "tel")
REPORTED = internal("")
"""Stands for a bad address, so that print does not report it again."""


@dataclass(frozen=True, eq=False)
class Target:
    kind: str
    address: str
    full_name: str
    """A way to write the link that means nothing else."""
    entry: Entry | None = None


def anchor(kind: str, address: str, html: str) -> str:
    return f'<a class="rb-link" data-kind="{escape(kind)}" href="{address}">{html}</a>'


class Links:
    def __init__(self, project: Project, stash: Stash, reporter: Reporter) -> None:
        self.project, self.stash, self.reporter = project, stash, reporter
        self.names: dict[str, Directory[Target]] = {id: Directory() for id in ("", *project.books)}
        self.within: dict[tuple[str, str], Directory[Target]] = {}
        """What may follow `collection/` or `chapter#`, in each book."""
        self.pages: dict[str, Callable[[], Page]] = {}
        self.claimed: dict[str, tuple[str, Place]] = {}
        self.outlines: list[object] = []
        self.paths: dict[str, str] = {}
        self.ids = cache(lambda url: set(TAG_ID.findall(self.pages[url]().html)))
        self.suggestions = Suggestions()
        for book in project.books.values():
            for collection in book.collections.values():
                own = self.within[book.id, f"{collection.id}/"] = Directory()
                for entry in collection.entries.values():
                    name = f"{collection.id}/{entry.id}"
                    target = Target(collection.singular, internal(entry.url), name, entry)
                    self.names[book.id].add_entry(target, entry)
                    own.add_entry(target, entry)

    def add_page(self, book: str, page: Page, names: list[str], path: str = "") -> None:
        """Makes a chapter or a list, and its headings, something that can be linked to."""
        url = self.paths[path] = page.url
        self.claim(url, page.title, page.place, lambda: page)
        self.outlines.append((book, url, path, names, page.headings))
        top = Target("Section", internal(url), f"{names[0]}#")
        self.names[book].add(top, names, rank=3)
        own: Directory[Target] = Directory()
        own.add(top, [""])
        for heading in page.headings:
            target = Target("Section", internal(url, heading.id), f"{names[0]}#{heading.id}")
            own.add(target, [heading.text])
            own.add(target, [heading.id], rank=1)
            self.names[book].add(target, [heading.text], rank=4)
        for name in (*names, path, posixpath.basename(path)):
            self.within.setdefault((book, f"{fold(name)}#"), own)

    def claim(self, url: str, title: str, place: Place, draft: Callable[[], Page]) -> None:
        """Notes that a page exists, and reports two that would be one file."""
        self.pages[url] = draft
        if (first := self.claimed.setdefault(url.casefold(), (title, place))) != (title, place):
            message = f"{title} has the same address as {first[0]} at {first[1]}"
            self.reporter.problems.add(place, message, "rename one of them")

    def hold(self, text: str, source: Source) -> str:
        """Puts a marker in the place of each link that is not within code."""

        def held(found: re.Match[str]) -> str:
            if not found["name"]:
                return found[0]
            name, label = (
                " ".join(self.stash.replace(part or "", lambda held: held.text).split())
                for part in (found["name"], found["label"])
            )
            typed = found[0]

            def html() -> str:
                shown = self.shown(name, source.book)
                target = self.resolve(name, source, typed.split("\n")[0])
                words = escape(label or shown)
                return anchor(target.kind, target.address, words) if target else words

            return self.stash.hold(Held(html, label or self.shown(name, source.book), typed))

        return LINK.sub(held, text) if "[[" in text else text

    def scope(self, name: str, book: str) -> tuple[Directory[Target], str]:
        """Where to look for a name, and the name without its `book:`, `spells/` or `combat#`."""
        other, colon, rest = name.partition(":")
        if colon and other.lower() in self.project.books and not self.names[book].find(name):
            book, name = other.lower(), rest.strip()
        for separator in "/#":
            prefix, found, rest = name.partition(separator)
            within = found and self.within.get((book, fold(prefix) + separator))
            if within and not self.names[book].find(name):
                return within, rest.strip()
        return self.names[book], name

    def shown(self, name: str, book: str) -> str:
        """A link's own words: as typed, or the entry's name if its id was typed."""
        directory, bare = self.scope(name, book)
        entry = next((target.entry for target in directory.find(bare)), None)
        if entry and fold(bare) not in map(fold, (entry.name, *entry.aliases)):
            return entry.name
        return bare.removeprefix("#") or name.removesuffix("#")

    def find(self, name: str, book: str) -> Target:
        """Raises ValueError unless exactly one thing has the name."""
        directory, bare = self.scope(name, book)
        found = directory.find(bare)
        if not found and not book:
            found = [target for names in self.names.values() for target in names.find(name)]
        if len(found) > 1:
            options = " or ".join(f"[[{self.spelled(target, book)}]]" for target in found[:8])
            raise ValueError(f"`{name}` could mean more than one thing; write {options}")
        if not found:
            hint = self.suggestions.near(bare, directory.names(), directory)
            raise Unknown(f"nothing is named `{name}`" + (f"; {hint}" if hint else ""))
        return found[0]

    def spelled(self, target: Target, book: str) -> str:
        if entry := target.entry:
            prefix = "" if entry.book == book else f"{entry.book}:"
            by_name = f"{prefix}{entry.collection}/{entry.name}"
            directory, bare = self.scope(by_name, book)
            return by_name if len(directory.find(bare)) == 1 else prefix + target.full_name
        return target.full_name

    def resolve(self, name: str, source: Source, typed: str) -> Target | None:
        if name.startswith("#"):
            own = next((path for path, url in self.paths.items() if url == source.url), "")
            name = own + name
        try:
            return self.find(name, source.book)
        except ValueError as error:
            if not (isinstance(error, Unknown) and self.is_partial(source.book)):
                self.reporter.everywhere(source, typed, str(error))
        return None

    def is_partial(self, book: str) -> bool:
        """Whether a file could not be read, so that a missing name may well be in it."""
        books = [self.project.books[book]] if book else self.project.books.values()
        return not all(c.whole for each in books for c in each.collections.values())

    def address(self, attribute: str, source: Source, trusted: bool) -> str:
        """The value for an `href` or `src`. A chapter is trusted with any scheme; data is not."""
        typed = self.stash.text(attribute) if "\ufdd0" in attribute else unescape(attribute)
        if scheme := SCHEME.match(re.sub(r"[\x00-\x20]", "", unquote(typed))):
            if not trusted and scheme[1].lower() not in SAFE_SCHEMES:
                message = f"a link in data cannot use `{scheme[0]}`"
                self.reporter.once(source, scheme[0], message, "use https:, or [[a link]]")
                return REPORTED
            return attribute
        if typed.startswith("//") or typed in ("", "#"):
            return attribute
        return self.stash.hold(Held(lambda: self.locate(typed, source), ""))

    def locate(self, typed: str, source: Source) -> str:
        rest, _, fragment = typed.partition("#")
        rest, mark, query = rest.partition("?")
        path, fragment = unquote(rest).replace("\\", "/"), unquote(fragment)
        url = self.url_of(path, source) if path else source.url
        if url is None:
            if not path.startswith("/") and not self.is_partial(source.book):
                files = [*self.paths, *self.project.assets]
                near = (posixpath.relpath(file, source.folder or ".") for file in files if file)
                hint = self.suggestions.near(path, near, ("files", source.folder))
                self.reporter.everywhere(source, path, f"there is no page or file `{path}`", hint)
                return REPORTED
            return escape(typed)
        if fragment and url in self.pages and fragment not in self.ids(url):
            hint = self.suggestions.near(fragment, self.ids(url), url)
            message = f"that page has no anchor `#{fragment}`"
            self.reporter.everywhere(source, f"#{fragment}", message, hint)
        page, hash_, after = internal(url, fragment).partition("#")
        return page + mark + escape(query) + hash_ + after

    def url_of(self, path: str, source: Source) -> str | None:
        """A path starts at its file, as in Markdown, or else at its page, as in HTML."""
        for start in (source.folder, source.url.rpartition("/")[0], ""):
            full = posixpath.normpath(posixpath.join(start, path)).lstrip("/")
            if full in self.paths:
                return self.paths[full]
            if full in self.project.assets or full in (
                f"pdf/{id}.pdf" for id in self.project.books
            ):
                return full
            # An entry has no Markdown file, but MkDocs' authors link to pages as files.
            folder = AS_FILE.sub("", full).rstrip("/")
            for url in (full, "" if folder in ("", ".") else f"{folder}/"):
                if url in self.pages:
                    return url
        return None


class Unknown(ValueError):
    """No entry or heading has the name."""
