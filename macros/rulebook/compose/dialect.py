"""Respells Markdown as people type it for GitHub and Obsidian, so that Python-Markdown agrees."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby

from markdown.extensions.attr_list import AttrListTreeprocessor
from markdown.preprocessors import Preprocessor

from rulebook.compose.links import CODE

ITEM = re.compile(r"([-*+]|[0-9]{1,9}[.)]) +(?=\S)")
RULE = re.compile(r"([-*_])( *\1){2,} *$")
BOX = re.compile(r"!!! |\?\?\?\+? |===[!+]* +\"|: +\S|\[\^[^\]]+\]:")
DELIMITERS = re.compile(r"(?=.*\|) *\|? *:?-+:? *(\| *:?-+:? *)*\|? *$")
HEADING = re.compile(r"#{1,6} ")
PRODUCT = re.compile(rf"{CODE}|(?P<times>(?<=[\w)])\*(?=[0-9(])|(?<=[0-9)])\*(?=\w))", re.M)
CELL_BORDER = re.compile(r"(?<!\\)\|")
NO_BREAK = re.compile(r"^[ \xa0]*(?:(?:#{1,6}|[-*+>]|[0-9]+[.)]|!!!)\xa0|(?=\S))")
DEFINITION = re.compile(
    rf"{CODE}|^(?P<lead> {{0,3}}|[ >]*(?:>|[-*+] |[0-9]+[.)] ) *)(?P<label>\[[^\]\n]+\]):"
    r"(?! *(?:[#</]|\S*://))",
    re.M,
)
LABEL = re.compile(r"\[[^\[\]\n]+\](?!:)")
OPENED = re.compile(
    rf"{CODE}|^(?P<tag><(?:details|div|aside|section)\b(?![^<>]*\bmarkdown)[^<>\n]*)"
    r"(?=>(?:\s*<summary>.*</summary>)? *\n *\n(?! *<))",
    re.M,
)
LAST_HASH = re.compile(r"(?<=[^\s#\\])#+(?= *$)")
HARD_BREAK = re.compile(r"(?<!\\)\\$")
DEEPEST = 20


def protect_products(text: str) -> str:
    """In `2*level*3` the stars multiply."""
    return PRODUCT.sub(lambda m: r"\*" if m["times"] else m[0], text) if "*" in text else text


def protect_definitions(text: str) -> str:
    """To Markdown `[Fire]: burns` defines a link and prints nothing. Unused, it is a sentence."""
    if "]:" not in text:
        return text
    used = {label.casefold() for label in LABEL.findall(text)}

    def protected(found: re.Match[str]) -> str:
        unused = found["label"] and found["label"].casefold() not in used
        return rf"{found['lead']}\{found['label']}:" if unused else found[0]

    return DEFINITION.sub(protected, text)


def open_html(text: str) -> str:
    """What follows a tag and a blank line is Markdown."""
    return OPENED.sub(lambda m: f'{m[0]} markdown="1"' if m["tag"] else m[0], text)


def overfull_rows(text: str) -> Iterator[str]:
    """The rows of tables with more cells than the header, whose ends Markdown would drop."""
    columns = 0
    for line in re.sub(CODE, "`code`", text, flags=re.M).split("\n") if "|" in text else ():
        line = line.lstrip("> ")
        cells = len(CELL_BORDER.split(line.strip().removeprefix("|").rstrip("| ")))
        if "|" not in line:
            columns = 0
        elif not columns:
            columns = cells if DELIMITERS.match(line) else 0
        elif cells > columns:
            yield line


@dataclass(frozen=True)
class Container:
    """A list item or a box: where its marker and its contents stand, as typed."""

    marker: int
    content: int
    kind: str


class Attributes(AttrListTreeprocessor):
    """Takes `{#id}`, `{.class}` and `{width=9}` as attributes, and leaves `{fire, ice}` as text."""

    MEANT = r"(?=\{(?::| *(?:[#.][\w-]|data-|download\b)|[^}\n]*\w=\S))"
    BASE_RE = MEANT + AttrListTreeprocessor.BASE_RE  # type: ignore[misc]
    HEADER_RE = re.compile(rf"[ ]+{BASE_RE}[ ]*$")  # type: ignore[misc]
    BLOCK_RE = re.compile(rf"\n[ ]*{BASE_RE}[ ]*$")  # type: ignore[misc]
    INLINE_RE = re.compile(rf"^{BASE_RE}")  # type: ignore[misc]


class Dialect(Preprocessor):
    def run(self, lines: list[str]) -> list[str]:
        return respell([NO_BREAK.sub(lambda m: m[0].replace("\xa0", " "), line) for line in lines])


def respell(lines: list[str], quoted: int = 0) -> list[str]:
    """Indents by fours, and puts blank lines where Python-Markdown needs a block to begin."""
    out: list[str] = []
    stack: list[Container] = []
    list_depth: int | None = None  # of the item that began the current run of lines, if one did
    in_table = False

    def begin_block() -> None:
        nonlocal list_depth, in_table
        list_depth, in_table = None, False
        out.extend([""] if out and out[-1] and not BOX.match(out[-1].lstrip()) else [])

    for line, following in zip(lines, [*lines[1:], ""], strict=False):
        text = line.lstrip(" ")
        indent = len(line) - len(text)
        if not text:
            out.append("")
            begin_block()
            continue
        fresh = not out or not out[-1]
        item = None if RULE.match(text) else ITEM.match(text)
        box, heading = BOX.match(text), HEADING.match(text)
        if heading:
            text = LAST_HASH.sub(lambda hashes: r"\#" * len(hashes[0]), text)
        table = not in_table and not item and "|" in text and DELIMITERS.match(following)
        listing = any(container.kind != "box" for container in stack)
        if item and not (fresh or listing or in_table or text[:2] in ("1.", "1)")):
            # A wrapped sentence may start its line with a year and a full stop.
            item = None if text[0].isdigit() and not BOX.match(out[-1].lstrip()) else item
        closed = None
        if fresh or item or box or heading or table or text.startswith(">"):
            while stack and indent < stack[-1].marker + 2:
                closed = stack.pop()
        extra = indent - (stack[-1].content if stack else 0)
        margin = " " * 4 * len(stack)
        if (fresh and extra >= 4) or (extra >= 4 and out[-1].startswith(margin + "    ")):
            out.append(margin + " " * extra + line.lstrip(" "))
            continue
        if following.strip() and not heading and not ITEM.match(following.lstrip()):
            text = HARD_BREAK.sub("  ", text)
        if item and len(stack) < DEEPEST:
            kind = "ordered" if text[0].isdigit() else "bullet"
            if list_depth is None or len(stack) < list_depth or (closed and closed.kind != kind):
                begin_block()
                list_depth = len(stack)
            out.append(f"{margin}{item[1].replace(')', '.')} {text[item.end() :]}")
            stack.append(Container(indent, indent + item.end(), kind))
        elif item:
            out.append(f"{margin}\\{text}")
        else:
            if table or heading or (box and text[0] != ":") or (closed and not box):
                begin_block()
            in_table = in_table or bool(table)
            out.append(margin + text)
            if box and len(stack) < DEEPEST:
                stack.append(Container(indent, indent + 4, "box"))
    return respell_quotes(out, quoted + 1)


def respell_quotes(lines: list[str], depth: int) -> list[str]:
    out: list[str] = []
    for margin, group in groupby(lines, lambda line: (m := re.match(" *>", line)) and m[0]):
        if not margin:
            out += group
        elif depth > DEEPEST:
            out += [line.replace(">", "&gt;", 1) for line in group]
        else:
            inner = [line[len(margin) :].removeprefix(" ") for line in group]
            out += [f"{margin} {line}".rstrip(" " * (not line)) for line in respell(inner, depth)]
    return out
