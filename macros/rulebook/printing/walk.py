"""Turns the HTML of a composed page into nodes."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from selectolax.lexbor import LexborHTMLParser
from selectolax.lexbor import LexborNode as Tag

from rulebook.compose.pages import Page, destination
from rulebook.printing import structures
from rulebook.printing.job import Job
from rulebook.printing.nodes import (
    Element,
    Node,
    breakable,
    element,
    has_blocks,
    paragraphs,
    text_of,
    trimmed,
    wrapped,
)
from rulebook.printing.quotes import Quotes

SPACES = re.compile(r"[ \t\r\n\f]{2,}|[\t\r\n\f]")
EXTERNAL = re.compile(r"(https?|mailto|tel|ftp):\S{1,2000}$", re.IGNORECASE)
DEEPEST = 20
"""Typst limits nesting. Below this depth the text prints without its formatting."""
STYLES = {
    **dict.fromkeys(("strong", "b"), "bold"),
    **dict.fromkeys(("em", "i", "cite", "var", "dfn"), "italic"),
    **dict.fromkeys(("del", "s", "strike"), "struck"),
    **dict.fromkeys(("ins", "u"), "underlined"),
    "mark": "marked",
    "small": "fine-print",
    "sub": "lowered",
    "sup": "raised",
}
CONTAINERS = {"p", "div", "section", "aside", "header", "footer", "main", "nav", "center"}
CONTAINERS |= {"address", "form", "fieldset", "li", "dd", "dt", "summary", "figcaption"}
UNSEEN = {"script", "style", "template", "source", "track", "-comment"}
UNPRINTABLE = ["video", "audio", "iframe", "canvas", "object", "embed", "math", "input"]
UNPRINTABLE += ["select", "textarea", "progress", "meter"]


class Walk:
    """One page. Its headings go below `level`; `room` is the width that its text has."""

    def __init__(self, page: Page, job: Job, level: int = 0) -> None:
        self.page, self.job, self.level = page, job, level
        self.room, self.may_span = job.paper.column, True
        self.quotes = Quotes()
        self.verbatim = self.unlinked = self.in_entry = False
        self.outlined = True
        """False in a cell, a caption or a note, where a heading is no part of the outline."""
        self.depth = 0
        self.open_headings: list[int] = []
        self.cited: set[tuple[str, str]] = set()
        self.sheets: list[list[Node]] = []
        self.document = LexborHTMLParser(page.html)
        self.notes: dict[str, Tag] = {}
        if "footnote" in page.html:
            notes = self.document.css(".footnote li[id], .footnotes li[id]")
            self.notes = {note.id or "": note for note in notes}
        self.noted: set[str] = set()

    def nodes(self) -> list[Node]:
        return self.blocks(self.document.body)

    @contextmanager
    def having(self, **state: object) -> Iterator[None]:
        before = {name: getattr(self, name) for name in state}
        vars(self).update(state)
        yield
        vars(self).update(before)

    def blocks(self, tag: Tag | None) -> list[Node]:
        return paragraphs(self.inside(tag))

    def inside(self, parent: Tag | None) -> list[Node]:
        if parent is None:
            return []
        if self.depth > DEEPEST:
            return self.text(parent.text(separator=" "))
        nodes: list[Node] = []
        self.depth += 1
        for tag in parent.iter(include_text=True):
            if tag.tag != "-text":
                nodes += self.convert(tag)
            elif text := tag.text_content:
                nodes += self.text(text)
        self.depth -= 1
        return nodes

    def text(self, text: str) -> list[Node]:
        text = SPACES.sub(" ", text)
        return breakable(text) if self.verbatim else self.quotes.curled(text)

    def convert(self, tag: Tag) -> list[Node]:
        name, attributes = tag.tag or "", tag.attributes
        classes = (attributes.get("class") or "").split()
        if name in UNSEEN or "rb-screen" in classes or "footnote-backref" in classes:
            return []
        if "hidden" in attributes and "rb-print" not in classes:
            return []
        handler = next((BY_CLASS[c] for c in classes if c in BY_CLASS), None) or BY_TAG.get(name)
        if handler:
            nodes = handler(self, tag)
        elif name in STYLES:
            nodes = self.inside(tag)
            if not (nodes and tag.css_first("a.footnote-ref, a[data-footnote-ref]")):
                nodes = wrapped(STYLES[name], nodes)
        else:
            nodes = self.blocks(tag) if name in CONTAINERS else self.inside(tag)
        if (id := attributes.get("id")) and handler is not Walk.heading:
            return [element("anchor", at=(self.page.url, id)), *nodes]
        return nodes

    def heading(self, tag: Tag) -> list[Node]:
        """Levels are renumbered so that none is skipped, as PDF/UA demands."""
        rank = int((tag.tag or "")[1])
        is_name = self.in_entry and (rank == 1 or "rb-entry-name" in structures.classes_of(tag))
        with self.having(verbatim=is_name, unlinked=True, outlined=False):
            inner = self.inside(tag)
        marks = [n for n in inner if not isinstance(n, str) and n["kind"] in ("origin", "note")]
        body = trimmed([node for node in inner if node not in marks])
        if not (self.outlined and text_of(body).strip()) or has_blocks(body):
            return paragraphs(wrapped("bold", inner))
        # A second `h1` is a section: a page is one chapter or one entry.
        rank = max(rank, 2) if self.open_headings else 1
        self.open_headings = [*(above for above in self.open_headings if above < rank), rank]
        level = self.level + len(self.open_headings)
        role = "entry" if is_name else "field" if self.in_entry else "section"
        if role != "field" and level <= 2:
            self.cited.clear()
        at = (self.page.url, tag.id or "")
        return [element("title", body, items=[list(marks)], level=level, role=role, at=at)]

    def link(self, tag: Tag) -> list[Node]:
        address = tag.attributes.get("href") or ""
        target = destination(address, self.page.url) or (address, "")
        if target[0] == self.page.url and target[1] in self.notes:
            return self.footnote(target[1])
        entry = self.job.entries.get(target[0])
        named = entry is not None and tag.text() in (entry.name, *entry.aliases)
        with self.having(verbatim=self.verbatim or named, unlinked=True):
            body = self.inside(tag)
        if self.unlinked or not address or not text_of(body).strip():
            return body
        if EXTERNAL.match(address):
            on_paper = self.job.options.profile != "screen" and text_of(body) not in address
            spelled = [element("note", breakable(address))] if on_paper else []
            return [*wrapped("web-link", body, url=address), *spelled]
        # A reader needs a page number once a section, and never for the page in hand.
        page = target not in self.cited and target != (self.page.url, "")
        self.cited.add(target)
        return wrapped("reference", body, to=target, page=page)

    def footnote(self, id: str) -> list[Node]:
        key = f"note {self.page.url}#{id}"
        if id in self.noted:
            return [element("note", key=key)]
        self.noted.add(id)
        with self.having(may_span=False, verbatim=False, outlined=False):
            blocks = self.blocks(self.notes[id])
        first = blocks[0] if blocks else ""
        if not isinstance(first, str) and first["kind"] == "paragraph":
            blocks = [*first["body"], *blocks[1:]]
        return [element("note", blocks, key=key)]

    def leftover_notes(self, tag: Tag) -> list[Node]:
        """Those that nothing refers to. The others are at the foot of their pages."""
        if not (notes := tag.css("li[id]")):
            return self.blocks(tag)
        left = [self.blocks(note) for note in notes if note.id not in self.noted]
        return [element("bullets", items=left, start=None)] if left else []

    def code(self, tag: Tag) -> list[Node]:
        return [element("keys" if tag.tag == "kbd" else "code", breakable(tag.text()))]

    def listing(self, tag: Tag) -> list[Node]:
        text = tag.text().expandtabs(4).strip("\n")
        node: Element = element("listing", breakable(text))
        return [node | {"whole": structures.is_short([node], self)}]

    def dice(self, tag: Tag) -> list[Node]:
        text = SPACES.sub(" ", tag.text())
        return [element("dice", [text])] if " " in text and len(text) < 16 else self.text(text)

    def origin(self, tag: Tag) -> list[Node]:
        return [element("origin", [tag.text()], origin=tag.attributes.get("data-origin") or "")]

    def quoted(self, tag: Tag) -> list[Node]:
        mark = element("quote-mark", double=True)
        return [mark, *self.inside(tag), mark]

    def unprintable(self, tag: Tag) -> list[Node]:
        attributes = tag.attributes
        if tag.tag == "input" and attributes.get("type") == "checkbox":
            return [element("checkbox", checked="checked" in attributes)]
        self.job.problems.warn(
            self.job.locate(f"<{tag.tag}", self.page),
            f"print cannot show <{tag.tag}>, so only its text and address are printed",
            'give it class="rb-screen", and put what the book should say in class="rb-print"',
        )
        source = (tag.css_first("source[src]") or tag).attributes
        words = [attributes.get("title") or attributes.get("value"), tag.text(separator=" ")]
        words.append((source.get("src") or source.get("data") or "").removeprefix("rb:")[:300])
        shown = " ".join(" ".join(filter(None, words)).split())
        return [element("stand-in", breakable(shown or str(tag.tag)))]


Handler = Callable[[Walk, Tag], list[Node]]
BY_CLASS: dict[str, Handler] = {
    "rb-dice": Walk.dice,
    "rb-origin": Walk.origin,
    "footnote": Walk.leftover_notes,
    "footnotes": Walk.leftover_notes,
    "rb-part-name": lambda walk, tag: [element("run-in", walk.inside(tag))],
    "rb-origins": structures.origins,
    "rb-backlinks": structures.backlinks,
    "rb-calculator": structures.calculator,
    "rb-aliases": lambda walk, tag: [element("aliases", breakable(tag.text().strip()))],
    "rb-entry": structures.entry,
    "rb-stats": structures.stats,
    "rb-block": structures.scores,
    "rb-sheet": structures.sheet,
    "rb-box": structures.sheet_box,
    "admonition": structures.panel,
    "tabbed-set": structures.tabs,
}
BY_TAG: dict[str, Handler] = {
    **dict.fromkeys(("h1", "h2", "h3", "h4", "h5", "h6"), Walk.heading),
    **dict.fromkeys(("code", "kbd", "samp", "tt"), Walk.code),
    **dict.fromkeys(UNPRINTABLE, Walk.unprintable),
    "a": Walk.link,
    "q": Walk.quoted,
    "pre": Walk.listing,
    "br": lambda walk, tag: [element("newline")],
    "hr": lambda walk, tag: [element("rule")],
    "blockquote": structures.quotation,
    "details": structures.panel,
    "ul": structures.bullets,
    "ol": structures.bullets,
    "dl": structures.definitions,
    "table": structures.table,
    "figure": structures.figure,
    "img": structures.image,
    "svg": structures.drawing,
}
