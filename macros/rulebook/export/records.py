"""Entries as JSON, and their schemas as JSON Schema."""

import json
from pathlib import Path
from typing import Any
from urllib.parse import quote

from rulebook.project.model import Entry, Project


def records(project: Project) -> list[dict[str, Any]]:
    return [
        {
            "book": entry.book,
            "collection": entry.collection,
            "id": entry.id,
            "name": entry.name,
            "url": quote(entry.url),
            "fields": fields(entry),
        }
        for book in project.books.values()
        for collection in book.collections.values()
        for entry in collection.entries.values()
    ]


def fields(entry: Entry) -> dict[str, Any]:
    reserved = {
        "image": entry.image,
        "extends": "/".join(entry.extends or ()),
        "origin": dict(entry.origins),
    }
    own = {key: value for key, value in entry.record().items() if key not in ("id", "name")}
    return own | {key: value for key, value in reserved.items() if value}


def write_schemas(project: Project, folder: Path) -> None:
    from rulebook.project.validation import json_schema

    for book in project.books.values():
        for collection in book.collections.values():
            path = folder / book.settings.url / f"{collection.id}.schema.json"
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(json.dumps(json_schema(collection), indent=2) + "\n", "utf-8")
