"""Markers that stand in a text for HTML that Markdown must not see, or that is not known yet."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from html import unescape

# Unicode noncharacters, which are refused in authors' files.
MARKER = re.compile("\ufdd0([0-9]+)\ufdd1")
PARAGRAPH = re.compile("<p>((?:(?!</?p>).)*?\ufdd0.*?)</p>", re.S)
EMPTY_PARAGRAPH = re.compile(r"<p>\s*</p>")
BLOCK = re.compile(
    r"\s*<(?:article|aside|blockquote|details|div|dl|figure|form|h[1-6r]|ol|p|pre|section|table|ul)\b"
)
LEVEL = re.compile(r"(</?h)([1-6])\b")
TAG = re.compile(r"<[^<>]*>")


@dataclass(frozen=True, slots=True)
class Held:
    html: Callable[[], str]
    text: str
    """What it reads as in a heading."""
    typed: str = ""
    """What to put back if it turns out to stand in code."""
    block: bool = False
    late: bool = False
    """Whether it has to wait until every page is drafted."""


class Stash:
    def __init__(self) -> None:
        self.held: list[Held] = []

    def hold(self, held: Held) -> str:
        self.held.append(held)
        return f"\ufdd0{len(self.held) - 1}\ufdd1"

    def html(self, html: str) -> str:
        block = bool(BLOCK.match(html))
        return self.hold(Held(lambda: html, "" if block else self.text(html), block=block))

    def replace(self, text: str, by: Callable[[Held], str]) -> str:
        if "\ufdd0" not in text:
            return text
        return MARKER.sub(lambda marker: by(self.held[int(marker[1])]), text)

    def text(self, html: str) -> str:
        """What a reader sees of some HTML."""
        return self.replace(unescape(TAG.sub("", html)), lambda held: held.text)

    def restore(self, html: str) -> str:
        return self.replace(html, lambda held: self.restore(held.html()))

    def free_blocks(self, html: str) -> str:
        """Lifts each marker of a block out of the paragraph that Markdown put it in."""

        def lift(marker: re.Match[str]) -> str:
            return f"</p>{marker[0]}<p>" if self.held[int(marker[1])].block else marker[0]

        def split(paragraph: re.Match[str]) -> str:
            return EMPTY_PARAGRAPH.sub("", MARKER.sub(lift, paragraph[0]))

        return PARAGRAPH.sub(split, html) if "\ufdd0" in html else html

    def open_blocks(self, html: str) -> str:
        """Puts each block in its marker's place. An entry goes below the heading before it."""
        level = 1

        def opened(found: re.Match[str]) -> str:
            nonlocal level
            if found[1]:
                level = int(found[1])
            elif (held := self.held[int(found[2])]).block and not held.late:
                block = held.html()
                return below(block, level) if block.startswith("<article") else block
            return found[0]

        return re.sub(f"<h([1-6])\\b|{MARKER.pattern}", opened, html)


def below(html: str, level: int) -> str:
    """Moves all headings so that the highest stands one level below `level`."""
    if "<h" not in html or not (levels := [int(found[2]) for found in LEVEL.finditer(html)]):
        return html
    shift = level + 1 - min(levels)
    return LEVEL.sub(lambda found: f"{found[1]}{min(6, int(found[2]) + shift)}", html)
