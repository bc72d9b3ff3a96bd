"""Arranges a chapter's blocks in columns: what floats, and what stays with what."""

from itertools import pairwise

from rulebook.printing.job import Job
from rulebook.printing.nodes import Element, Node, descendants, element, height, kind_of, text_of

LEADS = ("title", "aliases", "origins")
"""These never end a column."""
HOLDERS = ("panel", "bullets", "quotation", "definitions", "stats", "captioned")
INTRODUCED = ("grid-table", "bullets", "picture", "pointer", "stats", "captioned")


def is_wide(node: Node) -> bool:
    return not isinstance(node, str) and bool(node.get("wide"))


def columns_for(blocks: list[Node], job: Job) -> int:
    """One, if the chapter is mostly wide tables, or has one that cannot be cut between rows."""
    paper = job.paper
    wide = [node for node in descendants(blocks) if not isinstance(node, str) and is_wide(node)]
    tables = [node for node in wide if node["kind"] == "grid-table"]
    if not tables:
        return paper.columns
    uncuttable = any(
        table["splits"]
        or (table["height"] > paper.depth / 2 and any(c[3] > 1 for c in table["cells"]))
        for table in tables
    )
    spanning = sum(table["height"] for table in tables)
    text = (height(blocks, paper.column, paper.size) - height(list(wide), 1, 1)) / paper.columns
    return 1 if uncuttable or spanning > text else paper.columns


def is_brief(blocks: list[Node], job: Job) -> bool:
    """Whether a chapter would leave much of its one page empty."""
    paper = job.paper
    floats = any(kind_of(block) in ("wide-table", "wide-figure", "page-break") for block in blocks)
    return (
        not floats and height(blocks, paper.column, paper.size) < 0.75 * paper.depth * paper.columns
    )


class Floats:
    """Lifts out of the text what spans the columns, or is so tall that it would leave a gap
    before it, and leaves a pointer in its place."""

    def __init__(self, chapter: int, title: str, job: Job) -> None:
        self.chapter, self.job = chapter, job
        self.counts = {"table": 0, "figure": 0}
        self.lifted: list[Node] = []
        self.owner, self.heading = "", title

    def arranged(self, blocks: list[Node]) -> list[Node]:
        result: list[Node] = []
        # Typst lets a column's float and a page's float collide, so a chapter has only one sort.
        self.scope = "parent" if any(map(is_wide, descendants(blocks))) else "column"
        for block in blocks:
            if not isinstance(block, str) and block["kind"] == "title":
                self.heading = text_of(block["body"])
                if block["role"] != "field":
                    self.owner = self.heading if block["role"] == "entry" else ""
            result += [self.lift(block), *self.lifted]
            self.lifted = []
        return result

    def lift(self, node: Node) -> Node:
        if isinstance(node, str):
            return node
        paper = self.job.paper
        spans = is_wide(node)
        pictured = node["kind"] in ("picture", "captioned") and node.get("whole", True)
        tall = pictured and 0.4 < height([node], paper.column, paper.size) / paper.depth < 0.9
        if not (spans or tall):
            heading = self.heading
            if node["kind"] == "panel":
                self.heading = text_of(node["items"][0]) or heading
            if node["kind"] in HOLDERS:
                for nodes in (node.get("body", []), *node.get("items", ())):
                    nodes[:] = map(self.lift, nodes)
            self.heading = heading
            return node
        what = "table" if node["kind"] == "grid-table" else "figure"
        self.counts[what] += 1
        number = f"{self.chapter}.{self.counts[what]}".removeprefix("0.")
        name = f"{self.job.options.words[what]} {number}"
        caption: list[Node] = [": ".join(filter(None, dict.fromkeys([self.owner, self.heading])))]
        if node["kind"] == "picture" and "lettering" not in node:
            caption = [node["alt"]]
        if node["kind"] == "captioned":
            caption, body = node["items"][0], node["body"]
        else:
            caption, body = node.get("body") or caption, [node | {"body": []}]
        label = f"{what}-{self.chapter}-{self.counts[what]}"
        details = body[0] if what == "table" else {}
        spread: Element = {**details, "kind": f"wide-{what}", "name": name, "label": label}
        spread |= {"body": caption} if what == "table" else {"body": caption, "items": [body]}
        self.lifted.append(spread | {"scope": self.scope})
        return element("pointer", [name], label=label)


def with_page_breaks(blocks: list[Node], breaks: str) -> list[Node]:
    """`breaks: entries` or `breaks: sections`, in front matter, gives each a page of its own."""
    role = {"entries": "entry", "sections": "section"}.get(breaks)
    result: list[Node] = []
    for block in blocks:
        title = block if isinstance(block, dict) and block["kind"] == "title" else {"role": ""}
        starts = title["role"] == role and (role == "entry" or title["level"] == 2)
        # An introduction of a paragraph or two shares its page with what follows.
        if starts and len(result) > 3 and kind_of(result[-1]) != "title":
            result.append(element("page-break"))
        result.append(block)
    return result


def keep_together(blocks: list[Node], job: Job) -> None:
    """Marks what must stay with the block after it: a name with its statistics, and those with
    the text; a short line such as "Roll on this table:" with its table."""
    solid = [b for b in blocks if not isinstance(b, str) and b["kind"] != "anchor"]
    held, opening = 0.0, 0
    for block, following in pairwise([*solid, element("entry-end")]):
        kind, after = block["kind"], following["kind"]
        ends = after in ("entry-end", "page-break") or (
            after == "title" and following["role"] == "entry"
        )
        if kind in LEADS:
            sticky = not ends or block.get("role") in ("section", "group")
        elif after in ("see-also", "origins") and kind != "grid-table":
            sticky = height([block], job.paper.column, job.paper.size) < job.paper.depth / 8
        elif kind == "paragraph" and opening and not ends and following.get("level", 9) > opening:
            sticky = len(text_of(block["body"])) < 110
        elif kind == "stats":
            sticky = block["whole"] and not ends and after != "title"
        elif kind == "paragraph" and after in INTRODUCED:
            text = text_of(block["body"])
            sticky = len(text) < 70 or (len(text) < 160 and text.endswith(":"))
            if after == "grid-table" and sticky and text.startswith("Table: "):
                block["kind"] = "table-title"
        else:
            sticky = False
        # The level of the heading that the next block opens, if it does.
        opening = block.get("level", opening) if kind in LEADS else 0
        held = held + height([block], job.paper.column, job.paper.size) if sticky else 0
        if sticky and held < job.paper.depth / 2:
            block["sticky"] = True
        elif kind in LEADS:
            block["sticky"], held = False, 0


def with_break_marks(blocks: list[Node], job: Job) -> list[Node]:
    """Marks where the first column of the last page could end, for `pages.typ` to even them."""
    paper, result = job.paper, []
    tail = 0.0
    for before, block in reversed(list(pairwise(["", *blocks]))):
        result.append(block)
        if kind_of(block) == "page-break":
            tail = 0.0
        elif tail < 3 * paper.depth and not isinstance(before, str):
            tail += height([block], paper.column, paper.size)
            if not before.get("sticky") and kind_of(before) != "anchor":
                result.append(element("break-mark"))
    return result[::-1]
