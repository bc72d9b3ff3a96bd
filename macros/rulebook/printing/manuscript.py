"""A whole book as a tree: its chapters in order, its contents, its index and its blank sheets."""

from rulebook.compose.pages import Page, Part
from rulebook.printing import flow
from rulebook.printing.job import Job
from rulebook.printing.nodes import Element, Node, descendants, element, kind_of, text_of
from rulebook.printing.references import References
from rulebook.printing.walk import Walk
from rulebook.project.model import Collection, Entry
from rulebook.project.values import Scalar, listed

GUIDE_WORD = 34
LISTED = 24
"""The contents name the entries of a collection that has no more than this."""


class Manuscript:
    def __init__(self, job: Job) -> None:
        self.job = job
        self.sheets: list[Element] = []

    def tree(self) -> Element:
        parts = self.job.parts()
        credits = next((part for part in parts if is_credits(part)), None)
        chapters = [
            self.chapter(part, number)
            for number, part in enumerate((part for part in parts if part is not credits), 1)
        ]
        front = [self.chapter(credits, 0)] if credits else []
        everything = [
            n for c in (*front, *chapters, *self.sheets) for n in (c["title"], *c["body"])
        ]
        references = References(everything, self.job)
        for chapter in chapters:
            chapter["guides"] = [
                (references.label(title), shortened(text_of(title["body"]), GUIDE_WORD))
                for title in chapter["body"]
                if kind_of(title) == "title" and (title["level"] == 2 or title["role"] == "entry")
            ]
        return {
            "credits": front[0] if front else None,
            "chapters": chapters,
            "contents": [self.contents(chapter, references) for chapter in chapters],
            "index": references.index(chapters),
            "sheets": self.sheets,
        }

    def blocks(self, page: Page, level: int = 0) -> list[Node]:
        walk = Walk(page, self.job, level)
        blocks = walk.nodes()
        if walk.sheets:
            for node in descendants(blocks):
                if not isinstance(node, str) and "sheet" in node:
                    node |= self.pointer_to(node.pop("sheet"))
        return blocks

    def pointer_to(self, body: list[Node]) -> Element:
        """A sheet is printed once, however many pages offer its builder."""
        name = self.job.options.words["sheet"]
        sheet = next((s for s in self.sheets if text_of(s["body"]) == text_of(body)), None)
        if not sheet:
            label = f"sheet-{len(self.sheets)}"
            title = element("title", [name], items=[[]], level=1, role="section", label=label)
            self.sheets.append(sheet := {"title": title, "body": body, "name": name})
        return {"body": [name], "label": sheet["title"]["label"]}

    def chapter(self, part: Part, number: int) -> Element:
        job, blocks = self.job, self.blocks(part.page)
        first = next((b for b in blocks if not isinstance(b, str) and b["kind"] == "title"), None)
        title = first or element("title", [part.page.title], items=[[]], level=1, role="section")
        title.setdefault("at", (part.page.url, ""))
        blocks = [block for block in blocks if block is not first]
        group = ""
        for entry, page in part.entries:
            if part.collection and (name := group_of(entry, part.collection, job)) != group:
                group = name
                blocks.append(element("title", [name], items=[[]], level=2, role="group"))
            blocks += self.blocks(page, level=2 if group else 1)
        columns = flow.columns_for(blocks, job)
        if part.page.meta.get("columns") == 1 or not number:
            columns = 1
        if columns > 1:
            blocks = flow.Floats(number, job).arranged(blocks)
        flow.keep_together(blocks, job)
        return {
            "title": title,
            "name": text_of(title["body"]),
            "number": number,
            "section": " · ".join(part.chapter.nav_sections) if part.chapter else "",
            "front": not number or part.page.url == job.volume.book.settings.url,
            "columns": columns,
            "body": flow.with_break_marks(blocks, job) if columns > 1 else blocks,
            "entries": len(part.entries),
        }

    def contents(self, chapter: Element, references: References) -> Element:
        titles = [node for node in chapter["body"] if kind_of(node) == "title"]
        shown = [
            title
            for title in titles
            if title["level"] == 2 and (title["role"] != "entry" or chapter["entries"] <= LISTED)
        ]
        return {key: chapter[key] for key in ("name", "number", "section")} | {
            "label": references.label(chapter["title"]),
            "under": [{"name": text_of(t["body"]), "label": references.label(t)} for t in shown],
        }


def shortened(text: str, most: int) -> str:
    return text if len(text) <= most else text[:most].rsplit(" ", 1)[0] + "…"


def is_credits(part: Part) -> bool:
    stem = part.chapter.path.rpartition("/")[2].rpartition(".")[0] if part.chapter else ""
    named = stem.lower().lstrip("0123456789-_ ") == "credits"
    return not part.entries and (named or part.page.meta.get("print") == "credits")


def group_of(entry: Entry, collection: Collection, job: Job) -> str:
    """The subheading that an entry stands under: `Arcane`, or `Level 2` for a bare number."""
    if not collection.group:
        return ""
    field = collection.fields[collection.group]
    values = [v for v in listed(entry.fields.get(collection.group)) if isinstance(v, Scalar)]
    if not values:
        return job.options.words["other"]
    others = job.volume.book.collections.get(field.ref)
    names = [
        others.entries[str(v.value)].name if others and v.value in others.entries else v.shown
        for v in values
    ]
    text = ", ".join(names)
    return text if isinstance(values[0].value, str) else f"{field.label} {text}"
