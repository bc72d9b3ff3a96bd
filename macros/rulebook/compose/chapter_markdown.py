"""The Markdown of chapters and layouts: Python-Markdown, with Material's extensions."""

import re
from importlib.util import find_spec
from itertools import accumulate, count
from typing import Any

from markdown import Markdown

from rulebook.compose.dialect import (
    Attributes,
    Dialect,
    open_html,
    overfull_rows,
    protect_definitions,
    protect_products,
)
from rulebook.compose.finishing import finish
from rulebook.compose.links import Links
from rulebook.compose.sources import Source
from rulebook.compose.stash import MARKER
from rulebook.project.memory import FORGETFUL, Memory
from rulebook.project.problems import Problems
from rulebook.project.settings import Settings

EXTENSIONS: dict[str, dict[str, Any]] = {
    "abbr": {},
    "admonition": {},
    "attr_list": {},
    "def_list": {},
    "footnotes": {},
    "md_in_html": {},
    "sane_lists": {},
    "tables": {},
    "pymdownx.details": {},
    "pymdownx.magiclink": {},
    "pymdownx.quotes": {"callouts": True},
    "pymdownx.saneheaders": {},
    "pymdownx.superfences": {},
    "pymdownx.tabbed": {"alternate_style": True},
    "pymdownx.tasklist": {"custom_checkbox": True},
    "pymdownx.tilde": {"subscript": False},
}
# Headings get their anchors in `outline`, for data and chapters alike.
REPLACED = ("toc", "meta", "wikilinks")
MOST_OPEN = 100


class ChapterMarkdown:
    def __init__(
        self, settings: Settings, links: Links, problems: Problems, memory: Memory
    ) -> None:
        self.links = links
        self.markdown = Markdown()
        own = {
            name.removeprefix("markdown.extensions."): options
            for name, options in settings.markdown_extensions.items()
        }
        for name in [name for name in EXTENSIONS | own if name not in REPLACED]:
            try:
                options = {**EXTENSIONS.get(name, {}), **own.get(name, {})}
                self.markdown.registerExtensions([name], {name: options})
            except Exception as error:  # An extension is any code at all.
                problems.add(settings.place(name), f"the extension `{name}` failed: {error}")
        self.memory = memory if all(map(is_pure, own)) else FORGETFUL
        self.dialect = repr(own)
        # After fenced code and raw HTML have been put aside.
        self.markdown.preprocessors.register(Dialect(), "rulebook", 15)
        self.markdown.treeprocessors.register(Attributes(self.markdown), "attr_list", 8)

    def convert(self, text: str, source: Source) -> str:
        text = self.links.hold(text, source)
        # Markers are numbered afresh, so that a text stays the same when others change.
        markers, numbers = [found[0] for found in MARKER.finditer(text)], count()
        text = MARKER.sub(lambda _: f"\ufdd0{next(numbers)}\ufdd1", text)
        html = self.memory.recall((self.dialect, text), lambda: self.html(text, source))
        html = MARKER.sub(lambda found: markers[int(found[1])], html)
        return self.links.stash.free_blocks(finish(html, source, self.links, trusted=True))

    def html(self, text: str, source: Source) -> str:
        text, reporter = open_html(protect_definitions(protect_products(text))), self.links.reporter
        for row in overfull_rows(text):
            reporter.overfull(source, row)
        if paragraph := overbracketed(text):
            message = f"the brackets here nest deeper than the limit of {MOST_OPEN}"
            reporter.once(source, paragraph.strip().split("\n")[0][:20], message)
            return ""
        try:
            return self.markdown.reset().convert(text)
        except Exception as error:
            too_deep = isinstance(error, RecursionError)
            message = "the nesting here is too deep" if too_deep else f"Markdown failed: {error}"
            reporter.problems.add(source.place, message)
            return ""


def overbracketed(text: str) -> str:
    """A paragraph that Python-Markdown would scan once for each of its open brackets."""
    for paragraph in text.split("\n\n"):
        steps = (1 if bracket == "[" else -1 for bracket in re.findall(r"[\[\]]", paragraph))
        if max(accumulate(steps), default=0) > MOST_OPEN:
            return paragraph
    return ""


def is_pure(extension: str) -> bool:
    """Whether an extension is known to read nothing but the text."""
    if extension.startswith("pymdownx."):
        return extension not in ("pymdownx.snippets", "pymdownx.b64")
    return extension.isidentifier() and bool(find_spec(f"markdown.extensions.{extension}"))
