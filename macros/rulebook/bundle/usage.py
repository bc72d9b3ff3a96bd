"""Which of the author's modules and data reach the browser, and whether they can work there."""

import re
import sys
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from rulebook.bundle import stdlib
from rulebook.bundle.imports import Import, find_imports
from rulebook.bundle.packs import Files
from rulebook.bundle.runtime import LIBRARIES
from rulebook.compose.pages import Edition, Part
from rulebook.project.problems import Place, Problems
from rulebook.project.rules import FOLDER

ADDRESS = re.compile(r""" data-(?:calculator|builder)=["']?(\w+)\.""")
READS_DATA = re.compile(rb"Data|Pick|[Bb]uilder")
"""Rules that mention none of these are never given any data, so none need be published."""
ALLOWED = "rules can import the standard library, icepool, rulekit and other files in calculators/"


@dataclass(frozen=True)
class Usage:
    sources: dict[str, Files]
    """The files of each top-level module that the pages use, or that those import."""
    needs: dict[str, list[str]]
    """For each of these modules: itself, and the others that it imports, however indirectly."""
    books: list[str]
    """Those whose data a rule may read."""


def find_usage(edition: Edition, problems: Problems) -> Usage:
    project = edition.project
    modules = _Modules(project.rules.files, problems)
    by_book = {book: _named_in(volume.parts) for book, volume in edition.volumes.items()}
    loose = _named_in(edition.loose)
    used = loose.union(*by_book.values())
    shipped = sorted({need for name in used for need in modules.needs(name)})
    # A calculator that is on no page yet is checked too, so that its author hears early.
    for address in project.rules.calculators:
        modules.needs(address.partition(".")[0])
    texts = [text for name in shipped for text in modules.sources[name].values()]
    reads_data = any(READS_DATA.search(text) for text in texts)
    books = [book for book in project.books if by_book.get(book) or book in used or loose]
    return Usage(
        {name: modules.sources[name] for name in shipped},
        {name: modules.needs(name) for name in shipped},
        books if reads_data else [],
    )


def _named_in(parts: tuple[Part, ...]) -> set[str]:
    texts = [page.html for part in parts for page in part.pages()]
    texts += [part.listing for part in parts]
    return {name for text in texts for name in ADDRESS.findall(text)}


class _Modules:
    """The author's top-level modules, each read and checked when it is first asked for."""

    def __init__(self, files: Mapping[str, Path], problems: Problems) -> None:
        self.problems = problems
        self.sources: dict[str, Files] = {}
        self.imports: dict[str, set[str]] = {}
        self.files: dict[str, dict[str, Path]] = {}
        for path, file in files.items():
            self.files.setdefault(path.removesuffix(".py").partition("/")[0], {})[path] = file

    def needs(self, name: str) -> list[str]:
        found = [name] if name in self.files else []
        for module in found:
            if module not in self.sources:
                self._read(module)
            found += sorted(self.imports[module].difference(found))
        return found

    def _read(self, name: str) -> None:
        # A folder without an `__init__.py` is a package too.
        folders = {folder for path in self.files[name] for folder in Path(path).parents[:-1]}
        self.sources[name] = {f"{folder.as_posix()}/__init__.py": b"" for folder in folders}
        self.sources[name] |= {path: file.read_bytes() for path, file in self.files[name].items()}
        self.imports[name] = set()
        for path, source in self.sources[name].items():
            for found in find_imports(source):
                top = found.module.partition(".")[0]
                if top in self.files:
                    self.imports[name].add(top)
                elif top not in LIBRARIES and not found.optional:
                    self._check(found, Place(f"{FOLDER}/{path}", found.line))

    def _check(self, found: Import, place: Place) -> None:
        for module in (found.module, *(f"{found.module}.{name}" for name in found.names)):
            if not stdlib.works(module):
                standard = module.partition(".")[0] in sys.stdlib_module_names
                hint = "the browser's Python 3.14 lacks it" if standard else ALLOWED
                self.problems.add(place, f"{module} cannot be imported in the browser", hint)
                return
