"""Composes every page of a project.

Chapters are drafted first, with markers for their links. Once all their headings are known, any
link can be resolved, and each page is finished in one step.
"""

from collections.abc import Hashable, Mapping
from dataclasses import replace
from functools import cached_property, partial
from hashlib import sha256

from markupsafe import Markup

from rulebook.compose import builders, listings, rules
from rulebook.compose.chapter_markdown import ChapterMarkdown
from rulebook.compose.chapters import draft_chapter, draft_list
from rulebook.compose.entries import Entries
from rulebook.compose.jinja import Jinja, Written
from rulebook.compose.links import Links
from rulebook.compose.own_macros import own_macros
from rulebook.compose.pages import Edition, Page, Part, Volume
from rulebook.compose.rulings import appendix
from rulebook.compose.sources import Reporter
from rulebook.compose.stash import Held, Stash
from rulebook.compose.views import DataView
from rulebook.project.memory import FORGETFUL, Memory
from rulebook.project.model import Book, Collection, Entry, Project
from rulebook.project.problems import Problems


def compose(project: Project, problems: Problems, memory: Memory = FORGETFUL) -> Edition:
    return Composer(project, problems, memory).edition()


class Composer:
    def __init__(self, project: Project, problems: Problems, memory: Memory) -> None:
        self.project, self.problems, self.memory, self.stash = project, problems, memory, Stash()
        self.links = Links(project, self.stash, Reporter(project.settings.root, problems))
        self.markdown = ChapterMarkdown(project.settings, self.links, problems, memory)
        self.own_macros = own_macros(project.settings.root, problems)
        self.entries = {
            id: Entries(book, self.links, self.markdown, self.macros(book))
            for id, book in project.books.items()
        }
        self.parts: dict[str, list[Part]] = {}

    def macros(self, book: Book) -> Mapping[str, object]:
        def gathered() -> str:
            pages = (page for part in self.parts[book.id] for page in part.pages())
            return appendix(book, pages, self.links)

        return {
            "data": DataView(book),
            "book": book.settings,
            "rulings": lambda: Written(self.stash.hold(Held(gathered, "", block=True, late=True))),
            **rules.macros(self.project, book),
            **builders.macros(self.project, book),
            **self.own_macros,
        }

    def edition(self) -> Edition:
        books = self.project.books
        self.parts = {id: self.drafts(book) for id, book in books.items()}
        jinja = Jinja(self.links, self.macros(next(iter(books.values()))))
        loose = [
            Part(draft_chapter(chapter, None, None, jinja, self.markdown), chapter)
            for chapter in self.project.chapters
        ]
        for id, book in books.items():
            for collection in book.collections.values():
                for entry in collection.entries.values():
                    draft = partial(self.entries[id].page, entry)
                    self.links.claim(entry.url, entry.name, entry.place, draft)
        self.parts = {id: list(map(self.with_entries, parts)) for id, parts in self.parts.items()}
        volumes = {id: Volume(books[id], tuple(map(self.finished, self.parts[id]))) for id in books}
        return Edition(self.project, volumes, tuple(map(self.finished, loose)))

    def drafts(self, book: Book) -> list[Part]:
        jinja, parts = self.entries[book.id].jinja, []
        for chapter, collection in book.contents:
            if chapter:
                page = draft_chapter(chapter, book, collection, jinja, self.markdown)
                parts.append(Part(page, chapter, collection))
            elif collection:
                parts.append(Part(draft_list(collection, self.links), None, collection))
        return parts

    def with_entries(self, part: Part) -> Part:
        if not (collection := part.collection):
            return part
        keys = self.memory.recall(
            collection.version and (collection.version, "keys"), partial(self.keys, collection)
        )
        settled = all(keys) and collection.id not in self.entries[collection.book].layouts
        whole = (self.surroundings, collection.version) if collection.version and settled else None
        listing, pages = self.memory.recall(whole, partial(self.members, collection, keys))
        return replace(part, listing=listing, entries=pages)

    def members(
        self, collection: Collection, keys: list[str | None]
    ) -> tuple[str, tuple[tuple[Entry, Page], ...]]:
        """A collection's list and its entries' pages."""
        pages, rows = [], []
        for entry, own in zip(collection.entries.values(), keys, strict=True):
            key = (self.surroundings, own) if own else None
            pages.append((entry, self.entry_page(entry, key)))
            rows.append(
                self.memory.recall(key and (key, "row"), partial(self.row, entry, collection))
            )
        return str(listings.listing(collection, rows)), tuple(pages)

    def row(self, entry: Entry, collection: Collection) -> list[Markup]:
        cells = listings.cells(entry, ["name", *collection.columns], self.links)
        return [Markup(self.stash.restore(str(cell))) for cell in cells]

    def entry_page(self, entry: Entry, key: Hashable | None) -> Page:
        entries = self.entries[entry.book]
        # A layout is a program, which may read anything.
        key = None if entry.collection in entries.layouts else key
        page = self.memory.recall(key, lambda: self.resolved(entries.page(entry)))
        return page if page.place == entry.place else replace(page, place=entry.place)

    def finished(self, part: Part) -> Part:
        page = part.page
        if part.collection:
            tree = self.entries[part.collection.book].whole_tree(part.collection)
            page = replace(page, html=page.html + str(tree))
        return replace(part, page=self.resolved(page))

    def resolved(self, page: Page) -> Page:
        html = self.stash.restore(page.html)
        return page if html is page.html else replace(page, html=html)

    def keys(self, collection: Collection) -> list[str | None]:
        """What each entry's page shows of its own; None if it may link to an anchor on another."""
        if not self.memory.keeps:
            return [None] * len(collection.entries)
        entries = collection.entries.values()
        facts = (repr((e.url, e.fields, e.image, e.origins, e.extends)) for e in entries)
        return [None if "#" in own and ("](" in own or "]:" in own) else own for own in facts]

    @cached_property
    def surroundings(self) -> bytes:
        """A digest of all that any entry's page can show of the rest of the project."""
        facts = [
            list(self.project.assets),
            self.links.outlines,
            [
                (book.settings, self.entries[id].references)
                for id, book in self.project.books.items()
            ],
            [
                self.memory.recall(c.version and (c.version, "names"), partial(describe, c))
                for book in self.project.books.values()
                for c in book.collections.values()
            ],
        ]
        return sha256(repr(facts).encode()).digest()


def describe(collection: Collection) -> bytes:
    names = [(e.id, e.name, e.aliases, e.formerly) for e in collection.entries.values()]
    return sha256(repr((replace(collection, entries={}, version=None), names)).encode()).digest()
