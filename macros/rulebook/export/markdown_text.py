"""Composed HTML as Markdown that plain Material shows the same way."""

import re
from collections.abc import Callable
from textwrap import indent
from typing import Any

from bs4 import BeautifulSoup, Tag
from markdownify import MarkdownConverter

# Python-Markdown has no backslash escape for these, and a brace could be taken for Jinja.
ENTITIES = {"&": "&amp;", "<": "&lt;", "{": "&#123;", "~": "&#126;"}
SPECIAL = re.compile(r"[\\`*\[\]|<{~]|&(?=[#\w]+;)|(?<!\w)_|_(?!\w)|#(?=\s*$)|!$")
BLOCK_START = re.compile(r"(?m)^(\s*)(?:([0-9]+)(?=[.)](?:\s|$))|(?=[#>]|[-+](?:\s|-|$)))")
BOX_START = re.compile(r"(?m)^(\s*)(!(?=!!)|\?(?=\?\?)|=(?===)|:(?= ))")


def as_text(text: str) -> str:
    """Escapes whatever Markdown or Jinja would act on."""
    text = SPECIAL.sub(lambda found: ENTITIES.get(found[0], "\\" + found[0]), text)
    text = BOX_START.sub(lambda found: f"{found[1]}&#{ord(found[2])};", text)
    return BLOCK_START.sub(r"\1\2\\", text)


def to_markdown(html: str, address: Callable[[str, bool], str]) -> str:
    """`address(url, raw)` gives the new target of a link, in Markdown or in raw HTML."""
    soup = BeautifulSoup(html, "html.parser")
    for unwanted in soup.select(
        ".rb-screen, .footnote-backref, .footnote > hr, .tabbed-set > input"
    ):
        unwanted.extract()
    for tag in soup.select('[href^="rb:"], [src^="rb:"]'):
        key = "href" if tag.has_attr("href") else "src"
        tag[key] = address(str(tag[key]), bool(tag.find_parent("svg")))
    for tabs in soup.select(".tabbed-set"):
        labels = tabs.select(":scope > .tabbed-labels > label")
        blocks = tabs.select(":scope > .tabbed-content > .tabbed-block")
        for label, block in zip(labels, blocks, strict=False):
            block["title"] = label.extract().get_text()
    for tick in soup.select(".task-list-control"):
        tick.replace_with("☑" if tick.select("[checked]") else "☐")
    # A Markdown cell is one line, so a table within it runs on.
    for inner in soup.select("td table, td table :is(thead, tbody, tr, th, td)"):
        inner.append({"tr": "; ", "th": " ", "td": " "}.get(inner.name, ""))
        inner.name = "span"
    converter = Converter(heading_style="atx", bullets="-", autolinks=False)
    return converter.convert_soup(soup).strip() + "\n"


def box(opening: str, title: str, text: str) -> str:
    return f'\n\n{opening} "{" ".join(title.split())}"\n\n{indent(text.strip(), "    ")}\n\n'


class Converter(MarkdownConverter):
    """markdownify calls `convert_<tag>` with each element and its converted contents."""

    def escape(self, text: str, parent_tags: Any) -> str:
        return as_text(text)

    def titled(self, opening: str, el: Tag, text: str, selector: str) -> str:
        kinds = [kind for kind in el.get_attribute_list("class") if kind and kind != "admonition"]
        title = el.select_one(f":scope > {selector}")
        words = as_text(title.get_text()) if title else ""
        return box(f"{opening} {' '.join(kinds) or 'note'}", words, text)

    def convert_div(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        classes = el.get_attribute_list("class")
        if "_inline" in parent_tags:
            return f" {text.strip()} "
        if "admonition" in classes:
            anchor = f'\n\n<a id="{el["id"]}"></a>' if el.has_attr("id") else ""
            return anchor + self.titled("!!!", el, text, ".admonition-title")
        if "tabbed-block" in classes:
            return box("===", as_text(str(el.get("title", ""))), text)
        return f"\n\n{text.strip()}\n\n"

    def convert_details(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        return self.titled("???", el, text, "summary")

    def convert_summary(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        return ""

    def convert_p(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        if "admonition-title" in el.get_attribute_list("class"):
            return ""
        return f" {text.strip()} " if "_inline" in parent_tags else f"\n\n{text.strip()}\n\n"

    def convert_dt(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        return f"\n\n**{text.strip()}:** " if text.strip() else "\n\n"

    def convert_dd(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        return f"{text.strip()}\n\n"

    def convert_hN(self, n: int, el: Tag, text: str, parent_tags: set[str]) -> str:
        anchor = f" {{ #{el['id']} }}" if el.has_attr("id") else ""
        return f"\n\n{'#' * n} {' '.join(text.split())}{anchor}\n\n"

    def convert_span(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        return f"*({text})*" if "rb-origin" in el.get_attribute_list("class") else text

    def convert_svg(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        drawing = " ".join(str(el).split()).replace("viewbox=", "viewBox=")
        return f"\n\n<div>{drawing}</div>\n\n"

    def convert_sup(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        if note := re.match(r"fnref[0-9]*:(.*)", str(el.get("id", ""))):
            return f"[^{note[1]}]"
        return f"<sup>{text}</sup>"

    def convert_sub(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        return f"<sub>{text}</sub>"

    def convert_li(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        marker = "-"
        if str(el.get("id", "")).startswith("fn:"):
            marker = f"[^{str(el['id'])[3:]}]:"
        elif el.parent and el.parent.name == "ol":
            start = str(el.parent.get("start"))
            first = int(start[:9]) if start.isdecimal() else 1
            marker = f"{first + len(el.find_previous_siblings('li'))}."
        body = indent(text.strip(), "    ").lstrip()
        return f"{marker} {body}\n" + "\n" * ("\n\n" in body)
