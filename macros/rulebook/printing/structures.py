"""The larger things on a page: entries, boxes, lists, tables and figures."""

from __future__ import annotations

from base64 import b64decode
from typing import TYPE_CHECKING

from selectolax.lexbor import LexborNode as Tag

from rulebook.compose.pages import destination
from rulebook.printing import flow, pictures, tables
from rulebook.printing.nodes import (
    Node,
    breakable,
    compact,
    element,
    has_blocks,
    height,
    paragraphs,
    text_of,
    trimmed,
)

if TYPE_CHECKING:
    from rulebook.printing.walk import Walk

TAGGED = ("example", "ruling", "supplement")
INDENT = 16
"""What a box or a list takes from the width of its content, in points."""


def classes_of(tag: Tag) -> list[str]:
    return (tag.attributes.get("class") or "").split()


def number(tag: Tag, attribute: str, most: int) -> int:
    text = tag.attributes.get(attribute) or ""
    return min(int(text[:9]), most) if text.isdecimal() else 1


def is_short(nodes: list[Node], walk: Walk, share: float = 0.22) -> bool:
    """Whether moving it whole to the next column leaves only a small gap."""
    paper = walk.job.paper
    return height(nodes, walk.room, paper.size) < share * paper.depth


def indented(walk: Walk, tag: Tag) -> list[Node]:
    with walk.having(room=max(walk.room - INDENT, 60), depth=walk.depth + 2):
        return compact(walk.inside(tag))


def taken(walk: Walk, parent: Tag, name: str, css_class: str = "") -> list[Node]:
    """The content of a title or a caption, which is then no longer part of its parent."""
    for tag in parent.iter():
        if tag.tag == name or css_class in classes_of(tag):
            with walk.having(may_span=False, outlined=False):
                nodes = compact(walk.inside(tag))
            tag.remove()
            return nodes
    return []


def entry(walk: Walk, tag: Tag) -> list[Node]:
    """Its origin moves up beside its name. Within a chapter, a rule closes it."""
    mark = tag.css_first(".rb-entry > .rb-origins > .rb-origin")
    name = tag.css_first("h1, .rb-entry-name")
    if name and mark:
        name.insert_child(mark)
        mark.remove()
    in_chapter = bool(walk.open_headings)
    with walk.having(in_entry=True, open_headings=walk.open_headings):
        blocks = walk.blocks(tag)
    return [*blocks, element("entry-end")] if in_chapter else blocks


def origins(walk: Walk, tag: Tag) -> list[Node]:
    body = trimmed(walk.inside(tag))
    return [element("origins", body)] if body else []


def backlinks(walk: Walk, tag: Tag) -> list[Node]:
    label = tag.css_first("h2, h3, h4, h5, h6")
    links = [node for line in tag.css("p") for node in walk.inside(line)]
    return [element("see-also", links, items=[trimmed(walk.inside(label))])]


def calculator(walk: Walk, tag: Tag) -> list[Node]:
    if not (printed := tag.css_first(".rb-print")):
        return walk.blocks(tag)
    title = taken(walk, printed, "", "rb-calculator-title")
    body = walk.blocks(printed)
    whole = is_short(body, walk, 0.36)
    flow.keep_together(body, walk.job)
    return [element("panel", body, items=[title], style="calculator", tag="", whole=whole)]


def pairs(walk: Walk, tag: Tag) -> list[list[Node]]:
    """A `dl` as term, description, term... Several descriptions of one term are joined."""
    items: list[list[Node]] = []
    for child in tag.iter():
        if child.tag == "div":
            items += pairs(walk, child)
        elif child.tag == "dt":
            items += [trimmed(walk.inside(child)), []]
        else:
            items = items or [[], []]
            more = indented(walk, child)
            items[-1] = [*paragraphs(items[-1]), *paragraphs(more)] if items[-1] else more
    return items


def definitions(walk: Walk, tag: Tag) -> list[Node]:
    items = pairs(walk, tag)
    if any(map(has_blocks, items[::2])):
        return [block for item in items for block in paragraphs(item)]
    terms, values = ([tables.lines_of(item) for item in items[n::2]] for n in (0, 1))
    brief = all(len(value) < 32 and "\n" not in value for value in values)
    ems = walk.room / 2 / walk.job.paper.size - 1
    lines = (f"{term} {value or '000'}" for term, value in zip(terms, values, strict=True))
    abreast = len(terms) > 3 and all(walk.job.fonts.width(line) < ems for line in lines)
    return [element("definitions", items=items, brief=brief, across=1 + abreast)] if items else []


def stats(walk: Walk, tag: Tag) -> list[Node]:
    return stat_lines(walk, pairs(walk, tag))


def stat_lines(walk: Walk, items: list[list[Node]]) -> list[Node]:
    """Short statistics stand two abreast."""
    ems = (walk.room - INDENT) / 2 / (0.92 * walk.job.paper.size * walk.job.paper.stretch)
    halves = [
        walk.job.fonts.width(tables.lines_of(term), True) + walk.job.fonts.width(text) + 0.6 < ems
        and "\n" not in text
        for term, text in zip(items[::2], map(tables.lines_of, items[1::2]), strict=True)
    ]
    node = element("stats", items=items, halves=halves)
    return [node | {"whole": is_short([node], walk, 0.35)}] if items else []


def scores(walk: Walk, tag: Tag) -> list[Node]:
    """A nested mapping. Brief values, such as abilities, stand in a row under their labels."""
    items = pairs(walk, tag)
    texts = [tables.lines_of(item) for item in items]
    if len(items) < 6 or any(len(text) > 8 or "\n" in text for text in texts[1::2]):
        return stat_lines(walk, items)
    widest = (
        max(walk.job.fonts.width(text, True) for text in texts) * 0.72 * walk.job.paper.stretch
        + 0.05
    )
    most, count = int(walk.room / (widest * walk.job.paper.size)), len(items) // 2
    if most < 3:
        return stat_lines(walk, items)
    rows = -(-count // most)
    return [element("scores", items=items, across=-(-count // rows))]


def panel(walk: Walk, tag: Tag) -> list[Node]:
    style = next((name for name in classes_of(tag) if name != "admonition"), "note")
    title = taken(walk, tag, "summary", "admonition-title")
    return boxed(walk, tag, title, style)


def boxed(walk: Walk, tag: Tag, title: list[Node], style: str) -> list[Node]:
    body = paragraphs(indented(walk, tag))
    # Colour and icons tell these boxes apart on the site; on paper a word must.
    named = style in TAGGED and style not in text_of(title).lower()
    word = walk.job.options.words[style] if named else ""
    whole = is_short(body, walk)
    flow.keep_together(body, walk.job)
    return [element("panel", body, items=[title], style=style, tag=word, whole=whole)]


def tabs(walk: Walk, tag: Tag) -> list[Node]:
    """Every tab, each under its label. Material has two ways of writing them."""
    own = [*tag.iter()]
    inner = [child for group in own if group.tag == "div" for child in group.iter()]
    if "tabbed-alternate" in classes_of(tag):
        own = inner
    labels = [child for child in own if child.tag == "label"]
    bodies = [child for child in own if child.tag == "div"]
    if len(labels) != len(bodies):
        return walk.blocks(tag)
    return [
        node
        for label, body in zip(labels, bodies, strict=True)
        for node in boxed(walk, body, trimmed(walk.inside(label)), "tab")
    ]


def quotation(walk: Walk, tag: Tag) -> list[Node]:
    return [element("quotation", paragraphs(indented(walk, tag)))]


def bullets(walk: Walk, tag: Tag) -> list[Node]:
    items = [
        indented(walk, item) if item.tag == "li" else compact(walk.convert(item))
        for item in tag.iter()
    ]
    start = number(tag, "start", 10**9) if tag.tag == "ol" else None
    return [element("bullets", items=items, start=start)] if items else []


def sheet(walk: Walk, tag: Tag) -> list[Node]:
    if "rb-blank" not in classes_of(tag):
        return walk.blocks(tag)
    with walk.having(room=walk.job.paper.column, open_headings=[1]):
        walk.sheets.append(walk.blocks(tag))
    return [element("pointer", [], sheet=walk.sheets[-1])]


def sheet_box(walk: Walk, tag: Tag) -> list[Node]:
    title = taken(walk, tag, "", "rb-box-title")
    with walk.having(may_span=False):
        body = paragraphs(indented(walk, tag))
    return [element("sheet-box", body, items=[title], whole=is_short(body, walk, 0.5))]


def table(walk: Walk, tag: Tag) -> list[Node]:
    caption = taken(walk, tag, "caption")
    rows = [row for group in tag.iter() for row in group.iter() if row.tag == "tr"]
    cells: list[tables.Cell] = []
    taken_up: set[tuple[int, int]] = set()
    heads = 0
    for y, row in enumerate(rows):
        tags = [*row.iter()]
        if heads == y and tags and all(cell.tag == "th" for cell in tags) and y < 3:
            heads += 1
        x = 0
        for cell in tags:
            while (x, y) in taken_up:
                x += 1
            across = max(1, number(cell, "colspan", 100))
            across = next((n for n in range(1, across) if (x + n, y) in taken_up), across)
            down = max(1, number(cell, "rowspan", len(rows) - y))
            taken_up |= {(x + dx, y + dy) for dx in range(across) for dy in range(down)}
            # A header repeats as decoration, in which PDF/UA allows no link.
            unlinked = walk.unlinked or y < heads
            with walk.having(
                may_span=False, outlined=False, unlinked=unlinked, depth=walk.depth + 3
            ):
                body = compact(walk.inside(cell))
            stated = f"{cell.attributes.get('style')} {cell.attributes.get('align')}"
            align = next((side for side in ("center", "right", "left") if side in stated), "")
            cells.append(tables.Cell(body, x, y, across, down, align))
    if not cells:
        return paragraphs(caption)
    if any(cell.y < heads < cell.y + cell.down for cell in cells):
        heads = 0
    if heads and not any(cell.body for cell in cells if cell.y < heads) and len(rows) > heads:
        below = (cell for cell in cells if cell.y >= heads)
        cells = [tables.Cell(c.body, c.x, c.y - heads, c.across, c.down, c.align) for c in below]
        heads = 0
    first, *rest = tables.fitted(cells, heads, walk.room, walk.may_span, walk.job)
    return [first | {"body": caption}, *(part | {"body": []} for part in rest)]


def figure(walk: Walk, tag: Tag) -> list[Node]:
    caption = taken(walk, tag, "figcaption")
    with walk.having(outlined=False):
        body = walk.blocks(tag)
    if not caption:
        return body
    only = body[0] if len(body) == 1 else ""
    if not isinstance(only, str) and only["kind"] == "grid-table" and not only["body"]:
        return [only | {"body": caption}]
    shown = [node for node in body if not isinstance(node, str) and node["kind"] == "picture"]
    wide = any([node.pop("wide") for node in shown])  # noqa: C419 (every one is popped)
    whole = is_short([*body, *caption], walk, 0.95)
    return [element("captioned", body, items=[caption], wide=wide, whole=whole)]


def image(walk: Walk, tag: Tag) -> list[Node]:
    job, attributes = walk.job, tag.attributes
    source, alt = attributes.get("src") or "", attributes.get("alt") or ""
    local = destination(source, walk.page.url)
    path = local[0] if local else source
    name = "data:" if source.startswith("data:") else path.rpartition("/")[2]
    if "emoji" in " ".join(classes_of(tag)) and alt:
        return [alt]
    if source.endswith(("#only-dark", "#gh-dark-mode-only")):
        return []
    try:
        if source.startswith("data:"):
            content = b64decode(source.partition(";base64,")[2])
            picture = pictures.read_image(content, "svg" in source[:20], job)
        elif not local:
            hint = f"put a copy in {job.settings.content.name}/"
            message = f"`{source}` is on another site, so only its address is printed"
            job.problems.warn(job.locate(name, walk.page), message, hint)
            return [element("stand-in", breakable(f"{alt} {source}".strip()))]
        elif file := job.assets.files.get(path):
            picture = pictures.read_image(file.read_bytes(), file.suffix.lower() == ".svg", job)
        elif source.startswith("rb:"):
            return [alt]  # The composer has reported it.
        else:
            raise ValueError("there is no such file")
    except ValueError as error:
        job.problems.add(job.locate(name, walk.page), f"`{name}` cannot be printed: {error}")
        return [alt]
    wide = walk.may_span and "wide" in classes_of(tag)
    node = pictures.placed(
        picture, alt or name, attributes.get("width") or "", wide, walk.room, job
    )
    if picture.dpi(node["width"]) < pictures.SHARP:
        pictures.warn_if_blurred(picture, node["width"], name, job.locate(name, walk.page), job)
    return [node | {"kind": "icon"} if node["height"] <= 2 * job.paper.size else node]


def drawing(walk: Walk, tag: Tag) -> list[Node]:
    if tag.parent and "rb-chart" in classes_of(tag.parent) and walk.job.options.profile != "plain":
        for bar in tag.css("rect"):
            bar.attrs["fill"] = walk.job.options.colours["accent"]
    try:
        picture = pictures.read_drawing(tag.html or "", walk.job)
    except ValueError as error:
        place = walk.job.locate("<svg", walk.page)
        walk.job.problems.add(place, f"this drawing cannot be printed: {error}")
        return []
    words = " ".join(tag.text(separator=" ").split())
    alt = tag.attributes.get("aria-label") or words[:500] or walk.job.options.words["figure"]
    # A book's text is smaller than the site's, and a drawing's lettering must be in step.
    natural = picture.width * walk.job.paper.size / 11.5
    wide = walk.may_span and picture.width * pictures.PIXEL * pictures.LEGIBLE > walk.room
    node = pictures.placed(picture, alt, f"{natural:.1f}", wide, walk.room, walk.job)
    node["lettering"] = words
    return [node | {"kind": "icon"} if node["height"] <= 2 * walk.job.paper.size else node]
