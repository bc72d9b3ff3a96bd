"""What mkdocs.yml says about the project."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from rulebook.project.problems import COMMAND_LINE, Place, Problem, RulebookError, suggest_or_list


@dataclass(frozen=True)
class BookSettings:
    id: str
    title: str
    url: str
    """Empty for a project's only book, and `<id>/` under the `books:` option."""
    subtitle: str = ""
    description: str = ""
    author: str = ""
    notice: str = ""
    """Terms of use, for the title page and the foot of each web page."""
    accent: str = "#8a2b1e"
    cover: str = ""
    """A path under the content folder."""
    chapters: tuple[str, ...] = ()
    print: Mapping[str, Any] = field(default_factory=dict)
    """The plugin's `print:` options, with the book's own laid over them."""


@dataclass(frozen=True)
class Settings:
    config_file: Path
    name: str
    content: Path
    books: Mapping[str, BookSettings]
    language: str = "en"
    directory_urls: bool = True
    nav: list[Any] = field(default_factory=list)
    excluded: str = ""
    markdown_extensions: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)

    @property
    def root(self) -> Path:
        return self.config_file.parent

    def book_id(self, asked: str | None) -> str:
        """The book that a command was asked for; by default, the first."""
        if asked and asked not in self.books:
            hint = suggest_or_list(asked, self.books, "the books are")
            raise RulebookError(Problem(COMMAND_LINE, f"there is no book `{asked}`", hint))
        return asked or next(iter(self.books))

    def place(self, word: str = "") -> Place:
        """The first line of mkdocs.yml that holds a word."""
        lines = self.config_file.read_text("utf-8-sig").split("\n")
        found = (number for number, line in enumerate(lines, 1) if word in line)
        return Place(self.config_file.name, next(found, 1))
