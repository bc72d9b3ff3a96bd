"""What every step from a book's pages to its PDF shares."""

from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from rulebook.compose.pages import Edition, Page, Part, Volume
from rulebook.printing.fonts import Fonts
from rulebook.printing.options import Paper, PrintOptions
from rulebook.project.assets import Assets
from rulebook.project.model import Entry
from rulebook.project.problems import Place, Problems
from rulebook.project.settings import Settings


@dataclass
class Job:
    edition: Edition
    volume: Volume
    options: PrintOptions
    paper: Paper
    problems: Problems
    files: dict[str, bytes] = field(default_factory=dict)
    """The pictures, by the names that nodes give them."""

    @property
    def settings(self) -> Settings:
        return self.edition.project.settings

    @cached_property
    def fonts(self) -> Fonts:
        return Fonts(self.options, self.settings, self.problems)

    @cached_property
    def assets(self) -> Assets:
        return Assets(self.settings)

    @cached_property
    def entries(self) -> dict[str, Entry]:
        """By URL, those of other books too."""
        return {entry.url: entry for part in self.edition.parts() for entry, _ in part.entries}

    def parts(self) -> list[Part]:
        return [part for part in self.volume.parts if is_printed(part)]

    def pages(self) -> list[Page]:
        return [page for part in self.parts() for page in part.pages()]

    def locate(self, text: str, page: Page) -> Place:
        """The line where something on a page was typed: in its own file, or else in one that
        a macro, a layout or a rule may have drawn it from."""
        root = self.settings.root
        patterns = ("data/**/*.y*ml", "macros/**/*.j2", "macros/*.py", "calculators/**/*.py")
        others = (file for pattern in patterns for file in sorted(root.glob(pattern)))
        if line := line_with(text, root / page.place.path, page.place.line):
            return page.place.at(line)
        for file in others:
            if line := line_with(text, file):
                return Place(file.relative_to(root).as_posix(), line)
        return page.place


def is_printed(part: Part) -> bool:
    return str(part.page.meta.get("print")).lower() != "false"


def line_with(text: str, file: Path, start: int = 1) -> int:
    lines = file.read_text("utf-8-sig", errors="replace").split("\n") if file.is_file() else []
    return next((n for n, line in enumerate(lines[start - 1 :], start) if text in line), 0)
