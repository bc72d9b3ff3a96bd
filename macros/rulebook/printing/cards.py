"""Entries as poker-size cards. Each card is set as a small page, then the pages go on sheets."""

from collections.abc import Mapping
from dataclasses import asdict, replace

from rulebook.compose.pages import Edition, Page
from rulebook.compose.selection import select
from rulebook.printing import flow, press, proofs
from rulebook.printing.book import job_for
from rulebook.printing.job import Job
from rulebook.printing.nodes import Element, descendants, text_of, titles_in
from rulebook.printing.options import Paper
from rulebook.printing.walk import Walk
from rulebook.project.model import Entry
from rulebook.project.problems import (
    COMMAND_LINE,
    Problem,
    Problems,
    RulebookError,
    suggest_or_list,
)

CARD = Paper(180, 252, top=35, bottom=20, inside=10, outside=10, size=7.6, stretch=1.16)


def pdf(
    edition: Edition,
    book_id: str,
    collection_id: str,
    where: Mapping[str, list[str]],
    problems: Problems,
    profile: str | None = None,
    paper: str | None = None,
) -> bytes:
    job = job_for(edition, book_id, problems, profile, paper)
    sheet, job = job.paper, replace(job, paper=CARD)
    chosen = chosen_entries(collection_id, where, job)
    proofs.check_characters([page for _, page in chosen], job)
    kind = job.volume.book.collections[collection_id].singular
    cards = [card(entry, page, kind, job) for entry, page in chosen]
    problems.stop_on_errors()
    design = press.design(job, bleed=0)
    with press.loaded("cards.typ", design, cards, job) as compiler:
        job.files["cards.pdf"], _ = press.typeset(compiler, job)
        count = int(compiler.query("<count>", field="value", one=True))
    with press.loaded("card-sheets.typ", design, asdict(sheet) | {"count": count}, job) as compiler:
        document, _ = press.typeset(compiler, job)
    problems.stop_on_errors()
    return document


def chosen_entries(id: str, where: Mapping[str, list[str]], job: Job) -> list[tuple[Entry, Page]]:
    collections = job.volume.book.collections
    part = next((p for p in job.volume.parts if p.collection and p.collection.id == id), None)
    if not (part and part.collection):
        hint = suggest_or_list(id, collections, "the book has")
        problem = Problem(COMMAND_LINE, f"there is no collection `{id}`", hint)
        raise RulebookError(*job.problems.found, problem)
    try:
        wanted = {entry.id for entry in select(part.collection, where)}
        if not wanted:
            raise ValueError(f"no entry of `{id}` matches, so there are no cards to print")
    except ValueError as error:
        problem = Problem(part.collection.place, str(error))
        raise RulebookError(*job.problems.found, problem) from None
    return [(entry, page) for entry, page in part.entries if entry.id in wanted]


def card(entry: Entry, page: Page, kind: str, job: Job) -> Element:
    walk = Walk(page, job, level=1)
    # What refers to an entry belongs in the book, not in a player's hand.
    for references in walk.document.css(".rb-backlinks"):
        references.remove()
    blocks = walk.nodes()
    name = next(iter(titles_in(blocks)), None)
    blocks = [block for block in blocks if block is not name]
    for node in descendants(blocks):
        if not isinstance(node, str) and node["kind"] == "reference":
            node |= {"kind": "elsewhere", "book": ""}
    flow.keep_together(blocks, job)
    footer = " · ".join(filter(None, [kind, text_of(name["items"][0]) if name else ""]))
    return {"name": entry.name, "kind": footer, "body": blocks}
