"""The default layout: shows any value, by its shape."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from markupsafe import Markup

from rulebook.compose import prose
from rulebook.compose.finishing import framed, with_dice
from rulebook.compose.links import Links, anchor
from rulebook.compose.pages import internal
from rulebook.compose.sources import Source
from rulebook.compose.stash import below
from rulebook.compose.templating import render
from rulebook.project.model import Entry, Field
from rulebook.project.names import DIE, key_of, label
from rulebook.project.values import Scalar, Value

LONGEST_STAT = 120
ANY = Field("", "")


class Item(NamedTuple):
    """A labelled piece of a layout."""

    label: str
    html: str
    origin: str = ""
    note: str = ""


def is_short(value: Value, field: Field = ANY) -> bool:
    """Whether a value fits in a stat line."""
    if isinstance(value, Scalar):
        return field.type != "prose" and len(value) <= LONGEST_STAT and "\n" not in value
    # A comma within an item would read as the end of it.
    return isinstance(value, tuple) and all(
        isinstance(item, Scalar) and is_short(item, field) and (field.ref or ", " not in item)
        for item in value
    )


def is_flat(value: Value) -> bool:
    """Whether a value fits in a table's cell."""
    return "\n" not in value if isinstance(value, Scalar) else is_short(value)


def link_to(entry: Entry, links: Links) -> Markup:
    kind = links.project.books[entry.book].collections[entry.collection].singular
    return Markup(anchor(kind, internal(entry.url), Markup.escape(entry.name)))


class Fields:
    """Lays out the fields of one entry."""

    def __init__(self, entry: Entry, links: Links) -> None:
        self.entry, self.links = entry, links
        self.book = links.project.books[entry.book]
        self.declared = self.book.collections[entry.collection].fields
        self.key = ""

    def source(self, line: int) -> Source:
        place = self.entry.where(self.key, line)
        return Source(place, self.book.id, self.entry.url, self.book.settings.url)

    def show(self, key: str) -> Markup:
        """One field's value alone."""
        self.key = key
        value = self.entry.fields.get(key, ())
        return prose.unwrapped(Markup(self.value(value, self.declared.get(key, ANY))))

    def layout(self, keys: Iterable[str]) -> Markup:
        stats, blocks, rest = [], [], []
        for key in keys:
            self.key, value, field = key, self.entry.fields[key], self.declared[key]
            origin = self.entry.origins.get(key, "")
            item = Item(field.label, Markup(self.value(value, field)), origin)
            if is_short(value, field):
                stats.append(item)
            elif isinstance(value, Mapping) and is_roll_table(key, value):
                # Its header names the dice already.
                rest.append(("text" if key_of(field.label) == key else "section", item))
            elif isinstance(value, Mapping) and all(map(is_short, value.values())):
                blocks.append(("section", item))
            elif key == "text":
                rest.append(("text", item._replace(html=Markup(below(item.html, 1)))))
            elif isinstance(value, Scalar):
                rest.append(("text", item._replace(html=self.part(item.label, item.html))))
            else:
                rest.append(("section", item._replace(html=Markup(below(item.html, 2)))))
        return render("fields.html", stats=stats, blocks=blocks + rest)

    def target(self, value: Scalar, field: Field) -> Entry | None:
        return self.book.collections[field.ref].entries.get(str(value.value)) if field.ref else None

    def value(self, value: Value, field: Field) -> str:
        if isinstance(value, Scalar):
            if is_short(value, field):
                return self.short(value, field)
            return prose.block(value, self.source(value.line), self.links)
        if isinstance(value, Mapping):
            return self.mapping(value, field)
        items = [item for item in value if item]
        if is_short(value, field):
            return ", ".join(self.value(item, field) for item in items)
        grid = [item for item in items if isinstance(item, tuple) and all(map(is_flat, item))]
        if len(grid) == len(items):
            return self.table([], [[self.cell(cell, field) for cell in row] for row in grid], 1)
        mappings = [item for item in items if isinstance(item, Mapping)]
        if len(mappings) == len(items) and is_tabular(mappings):
            return self.rows(mappings, field)
        if mappings:
            return "".join(self.listed_part(item, field) for item in items)
        return render("items.html", items=[self.cell(item, field) for item in items])

    def short(self, value: Scalar, field: Field) -> str:
        if target := self.target(value, field):
            return str(link_to(target, self.links))
        if not isinstance(value.value, str) or value.isalpha():
            return value.shown
        markdown = field.type == "any" and not field.choices
        return str(prose.inline(value, self.source(value.line), self.links, markdown))

    def cell(self, value: Value, field: Field) -> Markup:
        if isinstance(value, Scalar) and is_flat(value) and field.type != "prose":
            return Markup(self.short(value, field))
        return prose.unwrapped(Markup(self.value(value, field)))

    def members(self, mapping: Mapping[Scalar, Value], field: Field) -> list[tuple[Value, Field]]:
        fields = [
            (value, field.fields.get(key) or Field(key_of(key), label(key)))
            for key, value in mapping.items()
        ]
        return [(value, inner) for value, inner in fields if not inner.hidden]

    def mapping(self, mapping: Mapping[Scalar, Value], field: Field) -> str:
        members = self.members(mapping, field)
        if is_roll_table(self.key, mapping) and mapping is self.entry.fields.get(self.key):
            rows = [[Markup.escape(f.label), self.cell(value, f)] for value, f in members]
            return self.table([self.key, "Result"], rows, next(iter(mapping)).line)
        stats = [Item(f.label, Markup(self.value(v, f))) for v, f in members if is_short(v, f)]
        parts = [self.part(f.label, self.value(v, f)) for v, f in members if not is_short(v, f)]
        return str(render("block.html", stats=stats)) + "".join(parts)

    def listed_part(self, item: Value, field: Field) -> str:
        """One of a list of named parts: its name, its short values in brackets, then the rest."""
        if not isinstance(item, Mapping):
            return self.part("", self.value(item, field))
        name, notes, text, rest = "", [], "", ""
        for value, inner in self.members(item, field):
            if not value:
                continue
            if inner.key == "name" and isinstance(value, Scalar) and not name:
                name = self.name(value, inner)
            elif inner.key in ("text", "description") and isinstance(value, Scalar):
                text += str(prose.block(value, self.source(value.line), self.links))
            elif is_short(value, inner):
                notes.append(Item(inner.label, Markup(self.value(value, inner))))
            else:
                rest += str(self.part(inner.label, self.value(value, inner)))
        return self.part(name, text + rest, notes)

    def name(self, value: Scalar, field: Field) -> Markup:
        if field.ref:
            return Markup(self.short(value, field))
        return prose.inline(value, self.source(value.line), self.links, markdown=False)

    def part(self, name: str, html: str, notes: Sequence[Item] = ()) -> Markup:
        """A paragraph that starts with its name in bold."""
        html = str(html)
        if html.startswith("<p>"):
            first, _, rest = html[3:].partition("</p>")
        else:
            first, rest = ("", html) if prose.is_block(html) else (html, "")
        stop = "" if notes or name.endswith((".", ":", "!", "?")) else "."
        values = {"first": Markup(first), "rest": Markup(rest)}
        return render("part.html", name=name, stop=stop, notes=notes, **values)

    def rows(self, mappings: list[Mapping[Scalar, Value]], field: Field) -> str:
        rows = [{f.key: (value, f) for value, f in self.members(m, field)} for m in mappings]
        columns = {key: f.label for row in reversed(rows) for key, (_, f) in row.items()}
        keys = list(dict.fromkeys(key for row in rows for key in row))
        cells = [[self.cell(*row[key]) if key in row else Markup() for key in keys] for row in rows]
        return self.table([columns[key] for key in keys], cells, next(iter(mappings[0])).line)

    def table(self, header: list[str], rows: list[list[Markup]], line: int) -> str:
        width = max(map(len, rows), default=0)
        html = render(
            "rows.html",
            header=[Markup(with_dice(text)) for text in header],
            rows=[row + [Markup()] * (width - len(row)) for row in rows],
        )
        return framed(str(html), self.source(line), self.links)


def is_tabular(mappings: list[Mapping[Scalar, Value]]) -> bool:
    """Rows, as against named parts: flat values, in columns that most of them share."""
    keys = {key_of(key) for mapping in mappings for key in mapping}
    values = [value for mapping in mappings for value in mapping.values()]
    first = next(iter(mappings[0]))
    if keys & {"text", "description"} and not DIE.fullmatch(first):
        return False
    distinct = all(len({*map(key_of, mapping)}) == len(mapping) for mapping in mappings)
    dense = 3 * len(values) > len(keys) * len(mappings) and len(values) > len(mappings)
    return distinct and dense and all(map(is_flat, values))


def is_roll_table(key: str, mapping: Mapping[Scalar, Value]) -> bool:
    return bool(DIE.fullmatch(key)) and all(map(is_flat, mapping.values()))
