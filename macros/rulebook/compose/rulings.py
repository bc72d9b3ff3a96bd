"""The `rulings` macro: every ruling of a book, gathered as an appendix."""

import re
from collections.abc import Iterable, Iterator
from itertools import count

from markupsafe import Markup

from rulebook.compose.fields import link_to
from rulebook.compose.links import Links
from rulebook.compose.pages import Page, internal
from rulebook.compose.templating import render
from rulebook.project.model import Book

BOX = re.compile(r'<(div|details) class="(?:admonition )?ruling\b[^"]*"(?: id="(ruling-[0-9]+)")?')


def number_rulings(html: str) -> str:
    numbers = count(1)
    return BOX.sub(lambda box: f'{box[0]} id="ruling-{next(numbers)}"', html)


def boxes(html: str) -> Iterator[tuple[str, str]]:
    """The id of each ruling box, and its contents without their own ids."""
    for box in BOX.finditer(html):
        depth = 0
        for tag in re.compile(rf"<(/?){box[1]}\b").finditer(html, box.start()):
            depth += -1 if tag[1] else 1
            if not depth:
                inside = html[html.index(">", box.end()) + 1 : tag.start()]
                inside = re.sub(
                    r"<summary>(.*?)</summary>", r'<p class="admonition-title">\1</p>', inside
                )
                yield box[2] or "", re.sub(r'(<[^<>]*) id="[^"]*"', r"\1", inside)
                break


def appendix(book: Book, pages: Iterable[Page], links: Links) -> str:
    found = [
        (page.title, internal(page.url, id), Markup(inside))
        for page in pages
        for id, inside in boxes(page.html)
    ]
    entries = [
        link_to(entry, links)
        for collection in book.collections.values()
        for entry in collection.entries.values()
        if "ruling" in entry.origins.values()
    ]
    return str(render("rulings.html", boxes=found, entries=entries))
