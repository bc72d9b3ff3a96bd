"""Headings: their levels, anchors and origin marks."""

import re

from markdown.extensions.toc import slugify

from rulebook.compose.pages import Heading
from rulebook.compose.stash import Stash
from rulebook.compose.templating import render
from rulebook.project.names import slug

HEADING = re.compile(r"<h([1-6])(\s[^>]*)?>(.*?)</h\1>", re.S)
ID = re.compile(r"""\sid=["']([^"']*)["']""")
TAG_ID = re.compile(r"""<[^<>]*\s(?:id|name)=["']([^"']*)["']""")
ORIGIN = re.compile(r'class="(?:[^"]* )?(source|ruling|supplement)[ "]')
ORIGIN_MARK = re.compile(r' ?<span class="rb-origin".*?</span>')


def outline(html: str, stash: Stash) -> tuple[str, tuple[Heading, ...]]:
    """Gives each heading the anchor that MkDocs would."""
    headings = []
    used = dict.fromkeys(TAG_ID.findall(html), 0)

    def anchored(found: re.Match[str]) -> str:
        level, attributes, inner = found.groups("")
        text = " ".join(stash.text(ORIGIN_MARK.sub("", inner)).split())
        if given := ID.search(attributes):
            id = given[1]
        else:
            id = base = slugify(text, "-").strip("-") or slug(text)
            while id in used:
                used[base] += 1
                id = f"{base}_{used[base]}"
            used[id] = 0
            attributes += f' id="{id}"'
        if origin := ORIGIN.search(attributes):
            inner += str(render("origin.html", origin=origin[1]))
        headings.append(Heading(int(level), id, text))
        return f"<h{level}{attributes}>{inner}</h{level}>"

    return HEADING.sub(anchored, html), tuple(headings)
