"""A whole book as a tree: its chapters in order, its contents, its index and its blank sheets."""

from itertools import count

from rulebook.compose.pages import Page, Part
from rulebook.printing import flow
from rulebook.printing.job import Job, is_printed
from rulebook.printing.nodes import Element, Node, descendants, element, kind_of, text_of, titles_in
from rulebook.printing.references import References
from rulebook.printing.walk import Walk
from rulebook.project.model import Collection, Entry
from rulebook.project.values import Scalar, listed

GUIDE_WORD = 34
LISTED = 40
"""The contents name the entries of a collection that has no more than this, if they are long."""
EVENED = 100_000
"""In a chapter with more characters than this, evening the last page costs seconds."""


class Manuscript:
    def __init__(self, job: Job) -> None:
        self.job = job
        self.sheets: list[Element] = []

    def tree(self) -> Element:
        parts, home = self.job.parts(), self.job.volume.book.settings.url
        credits = next((part for part in parts if is_credits(part)), None)
        front = [self.chapter(credits, None, columns=1)] if credits else []
        chapters: list[Element] = []
        numbers = count(1)
        for part in parts:
            if part is not credits:
                is_home = part.page.url == home and not part.entries
                chapter = self.chapter(part, None if is_home else next(numbers))
                # The title page has already said all that an empty first page would.
                if chapter["body"] or not is_home or chapter["name"] != self.title:
                    chapters.append(chapter)
        for part in self.job.volume.parts:
            if not is_printed(part) and "rb-blank" in part.page.html:
                self.blocks(part.page)
                self.sheets[-1]["title"]["at"] = (part.page.url, "")
        whole = (*front, *chapters, *self.sheets)
        references = References([n for c in whole for n in (c["title"], *c["body"])], self.job)
        for chapter in chapters:
            chapter["guides"] = [
                (references.label(title), shortened(text_of(title["body"]), GUIDE_WORD))
                for title in titles_in(chapter["body"])
                if title["level"] == 2 or title["role"] == "entry"
            ]
        return {
            "credits": front[0] if front else None,
            "runs": runs_of(chapters),
            "contents": [self.contents(chapter, references) for chapter in chapters],
            "index": references.index(chapters),
            "sheets": self.sheets,
        }

    @property
    def title(self) -> str:
        return self.job.volume.book.settings.title

    def blocks(self, page: Page, level: int = 0, columns: int | None = None) -> list[Node]:
        walk = Walk(page, self.job, level)
        if columns == 1:
            walk.room, walk.may_span = self.job.paper.full, False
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

    def chapter(self, part: Part, number: int | None, columns: int | None = None) -> Element:
        job = self.job
        columns = 1 if part.page.meta.get("columns") in (1, "1") else columns
        blocks = self.blocks(part.page, 0, columns)
        first = next((title for title in titles_in(blocks) if title["level"] == 1), None)
        title = first or element("title", [part.page.title], items=[[]], level=1, role="section")
        title.setdefault("at", (part.page.url, ""))
        name, blocks = text_of(title["body"]), [block for block in blocks if block is not first]
        origin = blocks.pop(0) if blocks and kind_of(blocks[0]) == "origins" else ""
        group = ""
        for entry, page in part.entries:
            if part.collection and (heading := group_of(entry, part.collection, job)) != group:
                group = heading
                blocks.append(element("title", [group], items=[[]], level=2, role="group"))
            blocks += self.blocks(page, 2 if group else 1, columns)
        columns = columns or flow.columns_for(blocks, job)
        if columns > 1:
            blocks = flow.Floats(number or 0, name, job).arranged(blocks)
        blocks = flow.with_page_breaks(blocks, str(part.page.meta.get("breaks")))
        flow.keep_together(blocks, job)
        length = len(text_of(blocks))
        even = columns > 1 and length < EVENED
        return {
            "title": title,
            "name": name,
            "origin": text_of([origin]),
            "number": number,
            "section": " · ".join(part.chapter.nav_sections) if part.chapter else "",
            "columns": columns,
            "even": even,
            "short": length < 6000 and columns == job.paper.columns and flow.is_brief(blocks, job),
            "guide": shortened(name, GUIDE_WORD),
            "body": flow.with_break_marks(blocks, job) if even else blocks,
            "lists": len(part.entries) <= LISTED and length > 500 * len(part.entries),
        }

    def contents(self, chapter: Element, references: References) -> Element:
        shown = [
            title
            for title in titles_in(chapter["body"])
            if title["level"] == 2 and (title["role"] != "entry" or chapter["lists"])
        ]
        return {key: chapter[key] for key in ("name", "number", "section")} | {
            "label": references.label(chapter["title"]),
            "under": [{"name": text_of(t["body"]), "label": references.label(t)} for t in shown],
        }


def runs_of(chapters: list[Element]) -> list[list[Element]]:
    """Each run starts a page. Short chapters that follow one another share a run."""
    runs: list[list[Element]] = []
    for chapter in chapters:
        if runs and chapter["short"] and runs[-1][-1]["short"] and runs[-1][-1]["number"]:
            runs[-1].append(chapter)
        else:
            runs.append([chapter])
    return runs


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
