"""Reads the Markdown files, and puts them and the collections in reading order."""

import posixpath
import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from rulebook.project.assets import Assets, is_markdown
from rulebook.project.drafts import read_origins
from rulebook.project.files import place_of, read_text
from rulebook.project.model import Chapter, Collection
from rulebook.project.names import key_of
from rulebook.project.ordering import natural
from rulebook.project.problems import Place, Problems, suggest
from rulebook.project.settings import BookSettings, Settings
from rulebook.project.values import line_of, plain
from rulebook.project.yaml_reader import parse_yaml

Sections = tuple[str, ...]

FRONT_MATTER = re.compile(
    r"---[ \t]*\n((?:(?=\w[^\n]*:|#[^#]).*?\n)??)(?:---|\.\.\.)[ \t]*$\n?", re.S | re.M
)


def read_chapters(assets: Assets, problems: Problems) -> list[Chapter]:
    """Every chapter of the project, in file-name order with each folder's index first."""
    settings = assets.settings
    by_url: dict[str, Chapter] = {}
    for name in sorted(filter(is_markdown, assets.files), key=file_order):
        place = place_of(assets.files[name], settings.root)
        text = read_text(assets.files[name], place, problems)
        chapter = read_chapter(name, text or "", settings, place, problems)
        if (first := by_url.setdefault(chapter.url.casefold(), chapter)) is not chapter:
            problems.add(place, f"this page has the same address as {first.place.path}")
    titles = {"": settings.name} | {book.url: book.title for book in settings.books.values()}
    missing = [
        Chapter(f"{url}index.md", url, "", settings.place(), {"title": title})
        for url, title in titles.items()
        if url.casefold() not in by_url
    ]
    return [*missing, *by_url.values()]


def is_index(name: str) -> bool:
    return posixpath.splitext(posixpath.basename(name))[0].lower() in ("index", "readme")


def file_order(name: str) -> list[Any]:
    *folders, file = name.casefold().split("/")
    return [*map(natural, folders), [] if is_index(name) else natural(file.rpartition(".")[0])]


def read_chapter(
    name: str, text: str, settings: Settings, place: Place, problems: Problems
) -> Chapter:
    meta = {}
    if front := FRONT_MATTER.match(text):
        value = parse_yaml(front[1], place.at(2), problems)
        if isinstance(value, Mapping):
            given = {key_of(key): item for key, item in value.items()}
            meta = {key: plain(item) for key, item in given.items() if item}
            meta |= {key: str(given[key]) for key in ("title", "description") if key in meta}
            if not isinstance(meta.get("hide", ""), list | str):
                where = place.at(line_of(given["hide"]))
                problems.add(where, "`hide` takes parts of the page, such as [navigation, toc]")
                del meta["hide"]
            if origins := read_origins(given.get("origin"), place, problems):
                meta["origin"] = origins.get("default", "")
        if isinstance(value, Mapping) or not front[1]:
            text, place = text[front.end() :], place.at(front[0].count("\n") + 1)
    if is_index(name):
        url = name[: name.rfind("/") + 1]
    else:
        url = name.rpartition(".")[0] + ("/" if settings.directory_urls else ".html")
    return Chapter(name, url, text, place, meta)


def address(path: str) -> str:
    """What `combat`, `combat.md`, `combat/` and `combat/index.md` have in common."""
    path = posixpath.normpath(path.replace("\\", "/")).strip("/")
    if is_index(path):
        return posixpath.dirname(path).casefold()
    return (path.rpartition(".")[0] if is_markdown(path) else path).casefold()


def nav_lines(nav: Any, sections: Sections = ()) -> Iterator[tuple[Sections, str, str]]:
    """The enclosing sections, title and target of each line of MkDocs' `nav`."""
    for item in nav if isinstance(nav, list) else [nav]:
        for title, target in item.items() if isinstance(item, dict) else [("", item)]:
            if isinstance(target, list | dict):
                yield from nav_lines(target, (*sections, str(title)))
            elif target:
                yield sections, str(title), str(target)


def is_external(target: str) -> bool:
    return bool(re.match(r"\w+:|/", target))


def reading_order(
    settings: Settings,
    chapters: list[Chapter],
    collections: list[Collection],
    problems: Problems,
) -> list[tuple[Chapter | None, Collection | None]]:
    """`nav` first, then each book's `chapters`, then the other chapters and the collections."""
    by_path = {address(chapter.path): chapter for chapter in chapters}
    glossary_last = sorted(collections, key=lambda collection: collection.id == "glossary")
    by_url = {address(collection.url): collection for collection in glossary_last}
    listed: dict[str, None] = {}

    def place_next(path: str, typed: str) -> None:
        if address(path) in by_path or address(path) in by_url:
            listed.setdefault(address(path))
        else:
            hint = suggest(path, [*(chapter.path for chapter in chapters), *by_url])
            problems.add(
                settings.place(typed), f"there is no chapter or collection `{typed}`", hint
            )

    for sections, title, path in nav_lines(settings.nav):
        if is_external(path):
            continue
        if not of_unlisted_book(path, settings):
            place_next(path, path)
        if chapter := by_path.get(address(path)):
            by_path[address(path)] = replace(chapter, nav_title=title, nav_sections=sections)
    for book in settings.books.values():
        for name in book.chapters:
            place_next(book.url + name, name)
    fronts = [address(url + "index") for url in ("", *(b.url for b in settings.books.values()))]
    order = [*(front for front in fronts if front not in listed), *listed, *by_path, *by_url]
    return [(by_path.get(key), by_url.get(key)) for key in dict.fromkeys(order)]


def of_unlisted_book(path: str, settings: Settings) -> bool:
    folder, inside, _ = path.partition("/")
    return bool(inside) and not book_of(path, settings) and (settings.content / folder).is_dir()


def book_of(path: str, settings: Settings) -> BookSettings | None:
    return next((book for book in settings.books.values() if path.startswith(book.url)), None)
