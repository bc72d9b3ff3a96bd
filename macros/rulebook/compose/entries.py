"""Lays out a book's entries, and gives its chapters the macros that show them."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import Any

from markupsafe import Markup

from rulebook.compose import listings, trees
from rulebook.compose.chapter_markdown import ChapterMarkdown
from rulebook.compose.fields import Fields, Item, link_to
from rulebook.compose.jinja import Jinja
from rulebook.compose.links import Links
from rulebook.compose.outline import outline
from rulebook.compose.pages import Page
from rulebook.compose.selection import collection_named, keys_of, misspelt, select, unknown
from rulebook.compose.sources import Source
from rulebook.compose.stash import below
from rulebook.compose.templating import render
from rulebook.compose.views import EntryView, entry_of
from rulebook.project.files import name_within, place_of, read_text, visible_files
from rulebook.project.model import Book, Collection, Entry
from rulebook.project.names import key_of
from rulebook.project.references import references

NEAREST = 12
"""Prerequisites drawn on an entry's own page."""
HEADING_ID = re.compile(r'(<h[1-6][^>]*?) id="[^"]*"')


class Entries:
    def __init__(
        self, book: Book, links: Links, markdown: ChapterMarkdown, macros: Mapping[str, object]
    ) -> None:
        self.book, self.links, self.markdown = book, links, markdown
        own = {"entry": self.entry, "entries": self.entries, "table": self.table, "tree": self.tree}
        self.jinja = Jinja(links, own | dict(macros))
        self.bodies: dict[str, str | None] = {}
        self.shown: defaultdict[str, list[str]] = defaultdict(list)
        """The fields of each entry that the default layout has shown."""
        self.drawn: set[str] = set()
        """Collections whose tree the author has placed."""
        self.needs: defaultdict[str, list[Entry]] = defaultdict(list)
        self.opens: defaultdict[str, list[Entry]] = defaultdict(list)
        self.back: defaultdict[str, dict[str, dict[str, Entry]]] = defaultdict(dict)
        self.references: list[tuple[str, str, str]] = []
        for reference in references(book.collections):
            source, target, field = reference.source, reference.target, reference.field
            self.references.append((source.url, target.url, field.label))
            if field.prerequisite:
                self.needs[source.url].append(target)
                self.opens[target.url].append(source)
            if not field.hidden:
                usual = (
                    "Required by"
                    if field.prerequisite
                    else book.collections[source.collection].title
                )
                self.back[target.url].setdefault(field.back or usual, {})[source.url] = source

    @cached_property
    def layouts(self) -> dict[str, tuple[str, Source]]:
        root, problems = self.links.project.settings.root, self.links.reporter.problems
        folder, found = root / "macros" / "layouts" / self.book.settings.url, {}
        for path in visible_files(folder):
            name = name_within(path, path.parent).lower().removesuffix(".md.j2")
            place = place_of(path, root)
            if name in self.book.collections:
                source = Source(place, self.book.id, "", self.book.settings.url, whole_file=True)
                found[name] = (read_text(path, place, problems) or "", source)
            elif path.parent == folder and not name.startswith("_"):
                files = [f"{id}.md.j2" for id in self.book.collections]
                problems.add(place, str(unknown("collection for the layout", path.name, files)))
        return found

    def page(self, entry: Entry) -> Page:
        html, headings = outline(self.article(entry, own_page=True), self.links.stash)
        return Page(entry.url, entry.name, html, entry.place, headings)

    def article(self, entry: Entry, own_page: bool) -> str:
        parent = entry.extends and self.book.collections[entry.extends[0]].entries[entry.extends[1]]
        back = self.back.get(entry.url, {}) if own_page else {}
        html = render(
            "entry.html",
            entry=entry,
            own_page=own_page,
            body=Markup(self.body(entry)),
            parent=parent and link_to(parent, self.links),
            origins=self.unplaced_origins(entry),
            backlinks=[
                Item(label, Markup(", ").join(link_to(e, self.links) for e in sources.values()))
                for label, sources in back.items()
            ],
            tree=self.family(entry) if own_page and entry.url in self.needs else "",
        )
        return str(html)

    def unplaced_origins(self, entry: Entry) -> list[Item]:
        """The marks that the default layout does not put beside a value."""
        fields = self.book.collections[entry.collection].fields
        return [
            Item(fields[key].label if key in fields else key.capitalize(), "", origin)
            for key, origin in entry.origins.items()
            if key != "default" and key not in self.shown[entry.url]
        ]

    def body(self, entry: Entry) -> str:
        if entry.url not in self.bodies:
            self.bodies[entry.url] = None
            self.bodies[entry.url] = self.lay_out(entry)
        body = self.bodies[entry.url]
        if body is None:
            raise ValueError(f"the layout shows {entry.name} within itself")
        return body

    def lay_out(self, entry: Entry) -> str:
        collection = self.book.collections[entry.collection]

        def fields(*names: str, without: Iterable[str] = ()) -> Markup:
            usual = collection.fields if collection.declared else entry.fields
            keys = keys_of(collection, names) or [
                k for k in usual if not collection.fields[k].hidden
            ]
            left_out = [key_of(key) for key in ([without] if isinstance(without, str) else without)]
            wanted = [key for key in keys if key in entry.fields and key not in left_out]
            self.shown[entry.url] += wanted
            return Fields(entry, self.links).layout(wanted)

        if entry.collection not in self.layouts:
            return str(fields())
        template, source = self.layouts[entry.collection]
        view = LaidOut(entry, self.links, self.entry)
        html = self.markdown.convert(
            self.jinja.run(template, source, entry=view, fields=fields), source
        )
        return self.links.stash.open_blocks(below(html, 1))

    def family(self, entry: Entry) -> Markup:
        """An entry among its nearest prerequisites, and what it leads to."""
        found = [entry]
        for member in found:
            found += [e for e in self.needs.get(member.url, ()) if e not in found]
            if len(found) > NEAREST:
                break
        found = [*found[NEAREST::-1], *self.opens.get(entry.url, [])[:NEAREST]]
        return trees.draw(found, self.needs, self.book.settings.accent, current=entry)

    def whole_tree(self, collection: Collection) -> Markup:
        """For a collection with prerequisites whose tree the author has not placed anywhere."""
        joined = [
            e for e in collection.entries.values() if e.url in self.needs or e.url in self.opens
        ]
        if not joined or collection.id in self.drawn:
            return Markup()
        return trees.draw(joined, self.needs, self.book.settings.accent)

    def entry(self, name: object) -> Markup:
        """The `entry` macro."""
        entry = entry_of(name) or self.links.find(str(name), self.book.id).entry
        if not entry or entry.book != self.book.id:
            raise ValueError(f"`{name}` is not an entry of this book")
        return Markup(HEADING_ID.sub(r"\1", self.article(entry, own_page=False)))

    def chosen(
        self,
        collection: Collection,
        where: Mapping[str, Any] | None,
        fields: Mapping[str, Any],
        order: Any = (),
    ) -> list[Entry]:
        where = {**(where or {}), **fields}
        if not (entries := select(collection, where, order)):
            for message, hint in misspelt(collection, where):
                self.jinja.report(message, hint, warning=True)
        return entries

    def entries(
        self, name: str, /, where: Mapping[str, Any] | None = None, order: Any = (), **fields: Any
    ) -> list[EntryView]:
        """The `entries` macro."""
        chosen = self.chosen(collection_named(self.book, name), where, fields, order)
        return [EntryView(entry, self.links) for entry in chosen]

    def table(
        self,
        name: str,
        /,
        columns: Any = None,
        where: Mapping[str, Any] | None = None,
        order: Any = (),
        **fields: Any,
    ) -> Markup:
        """The `table` macro."""
        collection = collection_named(self.book, name)
        keys = collection.columns if columns is None else keys_of(collection, columns)
        chosen = self.chosen(collection, where, fields, order)
        return listings.table(collection, chosen, keys, self.links)

    def tree(
        self, name: str, /, where: Mapping[str, Any] | None = None, note: str = "", **fields: Any
    ) -> Markup:
        """The `tree` macro. `note` names a field to show beside each name."""
        collection = collection_named(self.book, name)
        self.drawn.add(collection.id)
        chosen = self.chosen(collection, where, fields)
        notes = {
            entry.url: f"{collection.fields[key].label} {EntryView(entry, self.links)[key]}"
            for key in keys_of(collection, [note] if note else [])
            for entry in chosen
            if key in entry.fields
        }
        return trees.draw(chosen, self.needs, self.book.settings.accent, notes)


class LaidOut(EntryView):
    """A layout's `entry`, which can still be called as the macro of that name."""

    def __init__(self, entry: Entry, links: Links, macro: Any) -> None:
        super().__init__(entry, links)
        self._macro = macro

    def __call__(self, name: object) -> Any:
        return self._macro(name)
