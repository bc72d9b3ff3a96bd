"""Loads a whole project."""

from collections.abc import Mapping
from typing import Any

from rulebook.project.assets import Assets, is_markdown
from rulebook.project.compendium import Compendium
from rulebook.project.memory import FORGETFUL, Memory
from rulebook.project.model import Book, Project
from rulebook.project.problems import Problems
from rulebook.project.references import check_prerequisites
from rulebook.project.settings import Settings


def open_data(settings: Settings, book_id: str, problems: Problems) -> Mapping[str, Any]:
    """A book's data for its rules, without reading any file that they do not ask for."""
    return Compendium(Assets(settings), settings.books[book_id], problems)


def load_project(settings: Settings, problems: Problems, memory: Memory = FORGETFUL) -> Project:
    from rulebook.project.chapters import book_of, read_chapters, reading_order
    from rulebook.project.rules import load_rules

    assets = Assets(settings)
    data = {id: Compendium(assets, book, problems, memory) for id, book in settings.books.items()}
    collections = {id: {name: d.collection(name) for name in d.files} for id, d in data.items()}
    order = reading_order(
        settings,
        read_chapters(assets, problems),
        [collection for book in collections.values() for collection in book.values()],
        problems,
    )
    books = {}
    for id, book in settings.books.items():
        check_prerequisites(collections[id], problems)
        for name in data[id].plain:
            data[id].get(name)  # read now, so that its mistakes are found even if no rule uses it
        contents = tuple(
            (chapter, collection)
            for chapter, collection in order
            if (chapter and book_of(chapter.path, settings) is book)
            or (collection and collection.book == id)
        )
        books[id] = Book(book, contents, collections[id], data[id], data[id].typed)
    return Project(
        settings,
        books,
        tuple(chapter for chapter, _ in order if chapter and not book_of(chapter.path, settings)),
        load_rules(settings.root, problems),
        {name: path for name, path in assets.files.items() if not is_markdown(name)},
    )
