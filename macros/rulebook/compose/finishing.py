"""What all HTML from Markdown gets: tappable dice, framed tables and checked addresses."""

import re
from html import escape, unescape

from rulebook.compose.links import Links
from rulebook.compose.sources import Source
from rulebook.compose.stash import MARKER
from rulebook.compose.tables import mark_roll_tables
from rulekit import dice

TAG = re.compile(r"(<!--.*?-->|<(script|style)\b.*?</\2>|<(/?)([a-zA-Z][^\s/<>]*)[^<>]*>)", re.S)
ADDRESS = re.compile(r"""(\s(?:href|src)=)(?:"([^"]*)"|'([^']*)'|([^\s>]+))""", re.IGNORECASE)
NO_DICE = {"a", "button", "code", "pre", "label", "summary", "option", "textarea", "svg", "math"}
NO_DICE |= {f"h{level}" for level in range(1, 7)}
ELEMENTS = NO_DICE | set(
    """abbr address area article aside audio b bdi bdo big blockquote br canvas caption center cite
    col colgroup data datalist dd del details dfn dialog div dl dt em embed fieldset figcaption
    figure font footer form header hr i iframe img input ins kbd legend li link main map mark menu
    meta meter nav noscript object ol optgroup output p picture progress q rp rt ruby s samp section
    select small source span strike strong sub sup table tbody td template tfoot th thead time tr
    track tt u ul var video wbr""".split()  # noqa: SIM905
)
# Those that HTML lets stand alone: any other that is never closed was meant as text.
UNCLOSED = set("br hr img input wbr col p li dt dd tr td th thead tbody tfoot option".split())  # noqa: SIM905
FLAGS = "open|hidden|controls|loop|muted|autoplay|checked|disabled|selected|required|readonly"
STRAY_WORD = re.compile(
    rf"\s(?!(?:{FLAGS}|multiple|reversed|download|inert|nowrap|playsinline|markdown)\b)\w+[\s>]",
    re.IGNORECASE,
)
"""A word within a tag that is none of the attributes that need no value."""
CLOSING = re.compile(r"</([a-zA-Z0-9]+)")


def with_dice(text: str) -> str:
    """Plain text as HTML in which each dice expression can be tapped."""
    pieces, done = [], 0
    for start, end, notation in dice.find(text):
        button = f'<button type="button" class="rb-dice" data-dice="{escape(notation)}">'
        pieces += [escape(text[done:start]), button, escape(text[start:end]), "</button>"]
        done = end
    return "".join([*pieces, escape(text[done:])])


def finish(html: str, source: Source, links: Links, trusted: bool) -> str:
    stash = links.stash
    open_: list[str] = []

    def address(found: re.Match[str]) -> str:
        typed = found[2] or found[3] or found[4] or ""
        return f'{found[1]}"{links.address(typed.replace(chr(34), "&quot;"), source, trusted)}"'

    def in_code(marker: re.Match[str]) -> str:
        return escape(stash.held[int(marker[1])].typed) or marker[0]

    def between(text: str) -> str:
        if "code" in open_:
            return MARKER.sub(in_code, text)
        if open_ or not next(dice.find(words := unescape(text)), None):
            return text
        return with_dice(words)

    def is_text(tag: str, name: str) -> bool:
        """`<your name>` is a blank to fill in, and `a<b and c>d` compares: a browser hides both."""
        if "-" in name or {"svg", "math"} & {*open_}:
            return False
        if name not in ELEMENTS:
            return True
        return "=" not in tag and (name not in paired or bool(STRAY_WORD.search(tag)))

    paired = UNCLOSED | {name.lower() for name in CLOSING.findall(html)}
    pieces, done = [], 0
    for found in TAG.finditer(html):
        tag, name = found[0], (found[4] or "").lower()
        if found.start() > done:
            pieces.append(between(html[done : found.start()]))
        done = found.end()
        if name and is_text(tag, name):
            tag = escape(tag)
        elif found[3]:
            open_ = open_[: open_.index(name)] if name in open_ else open_
        elif name:
            open_ += [name] if name in NO_DICE else []
            tag = ADDRESS.sub(address, tag) if "=" in tag else tag
        pieces.append(tag)
    html = "".join([*pieces, between(html[done:])])
    return framed(html, source, links) if "<table" in html else html


def framed(html: str, source: Source, links: Links) -> str:
    """Puts each table in a frame of its own, in which it can scroll."""
    html = mark_roll_tables(
        html, links.stash.text, lambda word, message: links.reporter.cell(source, word, message)
    )
    html = html.replace("<table", '<div class="rb-table"><table')
    return html.replace("</table>", "</table></div>")
