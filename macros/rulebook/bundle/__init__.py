"""What the browser needs to run a project's rules: Pyodide, a library, the rules and their data."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from rulebook.bundle import runtime
from rulebook.bundle.download import Unavailable
from rulebook.bundle.packs import Shelf, as_json, pack
from rulebook.bundle.usage import find_usage
from rulebook.compose.pages import Edition
from rulebook.project.memory import FORGETFUL, Memory
from rulebook.project.problems import Problem, Problems, RulebookError

FOLDER = "assets/runtime/"


@dataclass(frozen=True)
class Bundle:
    files: Mapping[str, bytes]
    """By site path. Every name holds a hash of the content, so none can be stale in a cache."""
    manifest: str


def check(edition: Edition, problems: Problems) -> None:
    """Reports imports that cannot work in a browser. Downloads and writes nothing."""
    find_usage(edition, problems)


def prepare(edition: Edition, problems: Problems, memory: Memory = FORGETFUL) -> Bundle:
    """Raises RulebookError, with all problems so far, if Pyodide cannot be had."""
    usage = find_usage(edition, problems)
    place = edition.project.settings.place("rulebook")
    try:
        prepared = memory.recall(runtime.prepared, runtime.prepared)
    except Unavailable as error:
        raise RulebookError(*sorted(problems.found), Problem(place, *error.args)) from None
    if prepared.warning:
        problems.warn(place, *prepared.warning)

    shelf = Shelf(prepared.files)
    packs = {name: shelf.add_packed("rules", pack(files)) for name, files in usage.sources.items()}
    books = edition.project.books
    manifest: dict[str, Any] = {
        **prepared.manifest,
        "rules": {name: [packs[need] for need in needs] for name, needs in usage.needs.items()},
        "data": {
            book: {
                name: shelf.add_packed("data", as_json(data))
                for name, data in books[book].data.items()
            }
            for book in usage.books
        },
    }
    name = shelf.add("manifest", ".json", as_json(manifest))
    return Bundle({FOLDER + path: content for path, content in shelf.files.items()}, FOLDER + name)
