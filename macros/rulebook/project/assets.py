"""The files of the content folder that belong to the project."""

import posixpath
import re
from functools import cached_property
from pathlib import Path

from rulebook.project.files import name_within, visible_files
from rulebook.project.problems import Place, Problems, suggest
from rulebook.project.settings import BookSettings, Settings

IMAGE = re.compile(r"[^:]+\.(png|jpe?g|gif|svg|webp)", re.IGNORECASE)


def is_markdown(path: str) -> bool:
    return path.lower().endswith((".md", ".markdown"))


class Assets:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings

    @cached_property
    def files(self) -> dict[str, Path]:
        """By path within the content folder. Nothing of a book that mkdocs.yml does not list."""
        from pathspec import GitIgnoreSpec

        content, books = self.settings.content, self.settings.books
        excluded = GitIgnoreSpec.from_lines(self.settings.excluded.splitlines())
        files = {name_within(path, content): path for path in visible_files(content)}
        unlisted: set[str] = set()
        if all(book.url for book in books.values()):
            unlisted = {name.split("/")[0] for name in files if "/" in name and is_markdown(name)}
            unlisted |= {folder.name for folder in self.settings.root.glob("data/*/")}
        return {
            name: path
            for name, path in files.items()
            if not excluded.match_file(name)
            and ((folder := name.split("/")[0]) in books or folder not in unlisted)
        }

    def image(self, text: str, book: BookSettings, place: Place, problems: Problems) -> str:
        """The picture that a value names; empty if it is no path under the content folder."""
        path = posixpath.normpath(text.replace("\\", "/"))
        if not IMAGE.fullmatch(path) or path.startswith(("/", "../")):
            return ""
        folder = self.settings.content.name
        for candidate in (book.url + path, path, path.removeprefix(f"{folder}/")):
            if candidate in self.files:
                return candidate
        problems.add(place, f"there is no image `{text}` in {folder}/", suggest(path, self.files))
        return ""
