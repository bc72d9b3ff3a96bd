"""Where a text came from, so that a mistake found in its HTML can be shown at its line."""

import re
from dataclasses import dataclass
from pathlib import Path

from rulebook.project.problems import Place, Problems


@dataclass(frozen=True, slots=True)
class Source:
    place: Place
    book: str
    """Empty for a page outside every book."""
    url: str
    """The page that a bare `#anchor` means."""
    folder: str
    """Where its relative paths start, within the content folder."""
    whole_file: bool = False


class Reporter:
    def __init__(self, root: Path, problems: Problems) -> None:
        self.root, self.problems = root, problems
        self.lines: dict[str, list[str]] = {}

    def places(self, source: Source, needle: str) -> list[Place]:
        """The lines that hold `needle`: all those of a chapter, or the first in a YAML value."""
        path, start = source.place.path, source.place.line
        if path not in self.lines:
            self.lines[path] = (self.root / path).read_text("utf-8-sig").split("\n")
        lines = self.lines[path][start - 1 : None if source.whole_file else start + 200]
        found = [source.place.at(n) for n, line in enumerate(lines, start) if needle in line]
        return found[: None if source.whole_file else 1] or [source.place]

    def everywhere(self, source: Source, needle: str, message: str, hint: str = "") -> None:
        for place in self.places(source, needle):
            self.problems.add(place, message, hint)

    def once(self, source: Source, needle: str, message: str, hint: str = "") -> None:
        self.problems.add(self.places(source, needle)[0], message, hint)

    def cell(self, source: Source, cell: str, message: str) -> None:
        """A problem at the row that starts with `cell`, in a Markdown table or in YAML."""
        rows = (self.places(source, form.format(cell)) for form in ("| {} ", "|{}|", ": {}", "{}:"))
        found = next((places for places in rows if places != [source.place]), [source.place])
        self.problems.add(found[0], message)

    def overfull(self, source: Source, row: str) -> None:
        message = "this row has more cells than the table's header, and the rest would be lost"
        needle = max(re.split("[`\ufdd0\ufdd1]", row), key=len)[:40]
        self.once(source, needle, message, "write a bar within a cell as \\|")
