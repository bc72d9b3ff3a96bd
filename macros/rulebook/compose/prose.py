"""Text in data: GitHub's Markdown, in which HTML is only text."""

import re

import comrak
from markupsafe import Markup

from rulebook.compose.dialect import overfull_rows, protect_definitions, protect_products
from rulebook.compose.finishing import finish, with_dice
from rulebook.compose.links import Links
from rulebook.compose.sources import Source
from rulebook.compose.stash import BLOCK

EXTENSIONS = comrak.ExtensionOptions()
EXTENSIONS.table = EXTENSIONS.autolink = True
RENDERING = comrak.RenderOptions()
# Escaping wins over `unsafe_`, which only keeps addresses whole so that bad ones can be reported.
RENDERING.escape = RENDERING.unsafe_ = True

INLINE_MARKUP = re.compile(r"(?<!\w)([*_`])\S.*\1(?!\w)|\]\(|https?://")
PLAIN = re.compile(r"[^\W\d_][^\n*_`\[<&\\@/~]*")
STRUCK = re.compile(r"~~(?=\S)([^~<>]+)~~")
PARAGRAPH = re.compile(r"<p>((?:(?!<p>).)*)</p>\s*", re.S)


def block(text: str, source: Source, links: Links) -> Markup:
    """Paragraphs, lists and tables."""
    if PLAIN.fullmatch(text):
        return Markup(f"<p>{with_dice(text)}</p>")
    text = protect_definitions(protect_products(links.hold(text, source)))
    for row in overfull_rows(text):
        links.reporter.overfull(source, row)
    html = comrak.render_markdown(text, extension_options=EXTENSIONS, render_options=RENDERING)
    return Markup(finish(STRUCK.sub(r"<del>\1</del>", html), source, links, trusted=False))


def inline(text: str, source: Source, links: Links, markdown: bool = True) -> Markup:
    """A short value, in which `1.`, `-`, `#` and `>` are not the start of anything."""
    if markdown and INLINE_MARKUP.search(text):
        html = unwrapped(block("x " + " ".join(text.split()), source, links))
        return Markup(str(html).removeprefix("x "))
    return Markup(with_dice(links.hold(text, source)))


def unwrapped(html: Markup) -> Markup:
    """A lone paragraph's contents, so that they can run in."""
    lone = PARAGRAPH.fullmatch(html)
    return Markup(lone[1]) if lone else html


def is_block(html: str) -> bool:
    return bool(BLOCK.match(html))
