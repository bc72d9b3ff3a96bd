"""The search index: a table of names, and Pagefind's index of each entry and section."""

import json
import re
import subprocess
from collections.abc import Iterator
from dataclasses import dataclass
from html import escape
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import quote

from pagefind_bin import get_executable  # type: ignore[import-untyped]
from selectolax.lexbor import LexborHTMLParser

from rulebook.compose.pages import Edition, Page, Part
from rulebook.project.problems import Problem, RulebookError

NAMES = "search/names.json"
TEXT = "search/text/"
UNSEARCHED = ".rb-print, .rb-origin, .rb-origins, .rb-backlinks, [data-builder], svg"
SECTION = re.compile(r'<h[2-4]\b[^>]*? id="([^"]*)"')
# Pagefind also writes ready-made interfaces, which the site does not use.
UNUSED = re.compile(r"pagefind-(.*ui\.(js|css)|highlight\.js)")


@dataclass(frozen=True, slots=True)
class Record:
    """One thing that a search can find."""

    name: str
    url: str
    html: str
    book: str
    kind: str
    is_entry: bool = False
    aliases: tuple[str, ...] = ()


def records(edition: Edition) -> list[Record]:
    books = {"": edition.loose} | {id: volume.parts for id, volume in edition.volumes.items()}
    return [record for id, parts in books.items() for part in parts for record in within(part, id)]


def within(part: Part, book: str) -> Iterator[Record]:
    yield from sections(part.page, book, "List" if part.collection else "Chapter")
    for entry, page in part.entries:
        kind = part.collection.singular if part.collection else ""
        yield Record(entry.name, quote(page.url), page.html, book, kind, True, entry.aliases)


def sections(page: Page, book: str, kind: str) -> Iterator[Record]:
    """A chapter is cut at its headings, so that a result is a rule and not a whole chapter."""
    tree = LexborHTMLParser(page.html)
    # An entry shown in a chapter has a record of its own.
    for node in reversed(tree.css(".rb-entry, .rb-print")):
        node.decompose()
    html = tree.body.inner_html or "" if tree.body else ""
    headings = {escape(heading.id): heading for heading in page.headings}
    starts = [found for found in SECTION.finditer(html) if found[1] in headings]
    cuts = [*(found.start() for found in starts), len(html)]
    yield Record(page.title, quote(page.url), html[: cuts[0]], book, kind)
    for found, end in zip(starts, cuts[1:], strict=True):
        heading = headings[found[1]]
        url = f"{quote(page.url)}#{quote(heading.id)}"
        yield Record(heading.text, url, html[found.start() : end], book, f"Section of {page.title}")


def names(edition: Edition, found: list[Record]) -> str:
    """Rows of name, address, group and aliases. A row's number names its record in Pagefind."""
    groups: dict[tuple[str, str, bool], int] = {}
    rows = [
        [r.name, r.url, groups.setdefault((r.book, r.kind, r.is_entry), len(groups)), *r.aliases]
        for r in found
    ]
    books = {id: volume.book.settings.title for id, volume in edition.volumes.items()}
    table = {"books": books, "groups": list(groups), "rows": rows}
    return json.dumps(table, ensure_ascii=False, separators=(",", ":"))


def document(record: Record) -> str:
    """What Pagefind reads. Its one filter says the book, and whether this is an entry."""
    shelf = f"{record.book}/{'entries' if record.is_entry else 'sections'}"
    # Pagefind would run a label into its value.
    html = record.html.replace("</dt>", ": </dt>").replace("</dd>", " </dd>")
    html = html.replace(
        ' data-keywords="', ' data-pagefind-index-attrs="data-keywords" data-keywords="'
    )
    return f'<html><body data-pagefind-filter="in:{shelf}">{html}</body></html>'


def index(edition: Edition, found: list[Record]) -> dict[str, bytes]:
    """Pagefind's files, by site path."""
    settings = edition.project.settings
    with TemporaryDirectory(prefix="rulebook-search-") as temporary:
        folder = Path(temporary)
        for number, record in enumerate(found):
            (folder / f"{number}.html").write_bytes(document(record).encode())
        options = {
            "--site": ".",
            "--output-path": "out",
            "--force-language": settings.language,
            "--exclude-selectors": UNSEARCHED,
            # Few files make a book quick to save, and small ones a result quick to show.
            "--max-fragments": str(len(found) // 12 + 1),
        }
        command = [str(get_executable()), "--silent", *(f"{k}={v}" for k, v in options.items())]
        run = subprocess.run(command, cwd=folder, capture_output=True, check=False)
        if run.returncode:
            said = (run.stderr or run.stdout).decode(errors="replace").strip()
            raise RulebookError(Problem(settings.place(), f"Pagefind failed: {said}"))
        return {
            TEXT + path.relative_to(folder / "out").as_posix(): path.read_bytes()
            for path in (folder / "out").rglob("*")
            if path.is_file() and not UNUSED.fullmatch(path.name)
        }
