"""Joins links to their targets, and gathers the index."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import groupby
from typing import Any

from rulebook.printing.job import Job
from rulebook.printing.nodes import Element, Node, descendants, element, text_of
from rulebook.project.names import fold
from rulebook.project.ordering import natural

UNFILED = re.compile(r'^["(¿¡]*(?:(?:the|an?) (?=\w))?')
Address = tuple[str, str]
"""A page's URL, and an anchor on it or nothing."""


class References:
    def __init__(self, nodes: Iterable[Node], job: Job) -> None:
        self.job = job
        self.targets: dict[Address, Element] = {}
        self.cited: set[str] = set()
        self.count = 0
        links = []
        for node in descendants(nodes):
            if isinstance(node, str):
                continue
            if "at" in node:
                url, anchor = node.pop("at")
                self.targets.setdefault((url, anchor), node)
                self.targets.setdefault((url, ""), node)
            elif node["kind"] == "reference" and "to" in node:
                links.append(node)
        for link in links:
            self.resolve(link)

    def label(self, node: Element) -> str:
        if "label" not in node:
            self.count += 1
            node["label"] = f"at-{self.count}"
        return str(node["label"])

    def resolve(self, link: Element) -> None:
        url, anchor = link.pop("to")
        if target := self.targets.get((url, anchor)) or self.targets.get((url, "")):
            link["label"] = self.label(target)
            self.cited.add(link["label"])
            return
        link["kind"] = "elsewhere"
        books = (volume.book.settings for volume in self.job.edition.volumes.values())
        others = (b for b in books if b.url and b.id != self.job.volume.book.id)
        link["book"] = next((b.title for b in others if link["page"] and url.startswith(b.url)), "")

    def line(self, term: str, target: Element | None = None, **more: Any) -> Element:
        label = self.label(target) if target else None
        return {"term": term, "label": label, "cited": label in self.cited, "under": [], **more}

    def index(self, chapters: Iterable[Element]) -> list[Element]:
        """Lines under their initials. A term with several meanings has a subentry for each."""
        meanings: defaultdict[str, list[tuple[str, Element]]] = defaultdict(list)
        for context, line in [*self.entry_lines(), *self.section_lines(chapters)]:
            meanings[fold(line["term"])].append((context, line))
        lines = []
        for key in sorted(meanings, key=filing_key):
            (_, first), *others = found = meanings[key]
            if others:
                under = [
                    line | {"term": context, "under": []}
                    for context, line in sorted(found, key=lambda pair: filing_key(fold(pair[0])))
                ]
                first = self.line(first["term"], under=under)
            lines.append((initial(key), first))
        return [
            element("letter", letter=letter, lines=[line for _, line in group])
            for letter, group in groupby(lines, lambda pair: pair[0])
        ]

    def entry_lines(self) -> Iterable[tuple[str, Element]]:
        for part in self.job.parts():
            for entry, page in part.entries:
                if part.collection and (target := self.targets.get((page.url, ""))):
                    context = part.collection.singular.lower()
                    yield context, self.line(entry.name, target)
                    for alias in entry.aliases:
                        yield context, self.line(alias, target, see=entry.name, cited=False)

    def section_lines(self, chapters: Iterable[Element]) -> Iterable[tuple[str, Element]]:
        """Chapters and sections, each with the headings under it as subentries. A heading that
        recurs, such as "Example", says nothing by itself and is filed only under its section."""
        titles = [
            (chapter, node)
            for chapter in chapters
            for node in [chapter["title"], *chapter["body"]]
            if not isinstance(node, str) and node["kind"] == "title" and node["role"] != "field"
        ]
        uses = Counter(text_of(node["body"]) for _, node in titles if node["role"] != "entry")
        above: dict[int, Element] = {}
        for chapter, node in titles:
            level, term = node["level"], text_of(node["body"])
            if node["role"] == "entry" or level > 3 or not chapter["number"]:
                continue
            above[level] = self.line(term, node)
            if level > 1 and level - 1 in above and (level == 3 or node["role"] == "group"):
                above[level - 1]["under"].append(self.line(term, node, cited=False))
            if node["role"] == "section" and (uses[term] <= 3 or level == 1):
                yield chapter["name"], above[level]


def filed(folded: str) -> str:
    """A term is filed under its first word that matters."""
    return UNFILED.sub("", folded)


def filing_key(folded: str) -> tuple[bool, list[str | int]]:
    return initial(folded) != "#", natural(filed(folded))


def initial(folded: str) -> str:
    first = filed(folded)[:1]
    return first.upper() if first.upper() != first else "#"
