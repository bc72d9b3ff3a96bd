"""Tables of entries: a collection's list, and the `table` macro."""

import json
from collections.abc import Sequence
from typing import Any

from markupsafe import Markup

from rulebook.compose.fields import Fields, link_to
from rulebook.compose.links import Links
from rulebook.compose.stash import below
from rulebook.compose.templating import render
from rulebook.project.inference import MOST_CHOICES
from rulebook.project.model import Collection, Entry, Field
from rulebook.project.ordering import magnitude, sort_key, value_of
from rulebook.project.values import Scalar, listed


def cells(entry: Entry, keys: Sequence[str], links: Links) -> list[Markup]:
    fields = Fields(entry, links)
    own = {"name": link_to(entry, links), "id": Markup.escape(entry.id)}
    return [own.get(key) or Markup(below(fields.show(key), 1)) for key in keys]


def labels(collection: Collection, keys: Sequence[str]) -> list[str]:
    own = {"name": collection.singular, "id": "Id", "text": "Description"}
    return [own.get(key) or collection.fields.get(key, Field(key, key)).label for key in keys]


def table(
    collection: Collection, entries: list[Entry], columns: Sequence[str], links: Links
) -> Markup:
    keys = columns if "name" in columns else ["name", *columns]
    rows = [cells(entry, keys, links) for entry in entries]
    return render("table.html", header=labels(collection, keys), rows=rows)


def listing(collection: Collection, shown: Sequence[Sequence[str]]) -> Markup:
    """The whole collection, from the cells of each entry, ready to be filtered and sorted."""
    keys = ["name", *collection.columns]
    entries = list(collection.entries.values())
    orders = [ranks(entries, key, collection.fields.get(key)) for key in keys]
    facets = [facet(entries, collection.fields[key]) for key in collection.filters]
    rows = [
        (
            json.dumps(facet_values(entry, facets), ensure_ascii=False, separators=(",", ":")),
            zip(row, positions, strict=True),
        )
        for entry, row, *positions in zip(entries, shown, *orders, strict=True)
    ]
    header = zip(keys, labels(collection, keys), strict=True)
    return render("listing.html", header=header, rows=rows, facets=json.dumps(facets))


def ranks(entries: list[Entry], key: str, field: Field | None) -> list[int | None]:
    """Each entry's place when sorted by one column, so that the page needs no rule of order."""
    values = [value_of(entry, key) for entry in entries]
    distinct = {repr(value): value for value in values if value}
    order = sorted(distinct, key=lambda text: sort_key(distinct[text], field))
    rank = {text: position for position, text in enumerate(order)}
    return [rank.get(repr(value)) for value in values]


def scalars(entry: Entry, key: str) -> list[Scalar]:
    return [item for item in listed(entry.fields.get(key)) if isinstance(item, Scalar) and item]


def facet(entries: list[Entry], field: Field) -> dict[str, Any]:
    values = [scalars(entry, field.key) for entry in entries]
    distinct = {item.shown: item for items in values for item in items}
    numeric = all(magnitude(item) is not None for item in distinct.values())
    single = all(len(items) < 2 for items in values)
    if numeric and single and (not field.choices or len(distinct) > MOST_CHOICES):
        return {"key": field.key, "label": field.label, "kind": "range", "choices": []}
    choices = sorted(distinct, key=lambda text: sort_key(distinct[text], field))
    return {"key": field.key, "label": field.label, "kind": "choice", "choices": choices}


def facet_values(entry: Entry, facets: list[dict[str, Any]]) -> dict[str, Any]:
    return {
        each["key"]: magnitude(items[0]) if each["kind"] == "range" else [i.shown for i in items]
        for each in facets
        if (items := scalars(entry, each["key"]))
    }
