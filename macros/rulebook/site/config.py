"""Reads mkdocs.yml as MkDocs would, but without loading its theme and plugins, which is slow."""

import re
from dataclasses import replace
from pathlib import Path
from typing import Any

import yaml
from mkdocs.exceptions import ConfigurationError
from mkdocs.utils.yaml import yaml_load

from rulebook.project.assets import Assets
from rulebook.project.files import read_text
from rulebook.project.names import is_id, label
from rulebook.project.problems import (
    Place,
    Problem,
    Problems,
    RulebookError,
    suggest_or_list,
)
from rulebook.project.settings import BookSettings, Settings
from rulebook.project.yaml_reader import explain

TEXTS = ("title", "subtitle", "description", "author", "notice", "accent", "cover")
BOOK_OPTIONS = (*TEXTS, "chapters", "print")


def read_settings(config_file: Path) -> Settings:
    """Raises RulebookError, since nothing else can be read without the settings."""
    config_file = config_file.absolute()
    config = read_config(config_file)
    theme = config.get("theme")
    settings = Settings(
        config_file=config_file,
        name=str(config.get("site_name") or ""),
        content=config_file.parent / str(config.get("docs_dir") or "docs"),
        books={},
        language=str(theme.get("language", "en")) if isinstance(theme, dict) else "en",
        directory_urls=config.get("use_directory_urls") is not False,
        nav=config.get("nav") or [],
        excluded="\n".join(str(config.get(key) or "") for key in ("exclude_docs", "draft_docs")),
        markdown_extensions=by_name(config.get("markdown_extensions")),
    )
    problems = Problems()
    plugins = by_name(config.get("plugins"))
    if not settings.name:
        problems.add(settings.place(), "there is no `site_name`", "add `site_name: My Game`")
    if "rulebook" not in plugins:
        problems.add(settings.place("plugins"), "the plugin is not on", "add `plugins: [rulebook]`")
    for key in {*BOOK_OPTIONS, "books"} & {*config, *plugins}:
        hint = "indent it further than the word `rulebook`, on a line below `- rulebook:`"
        problems.add(settings.place(f"{key}:"), f"`{key}` is not under `rulebook:`", hint)
    if not settings.content.is_dir():
        message = f"there is no folder `{settings.content.name}` for the chapters"
        problems.add(settings.place("docs_dir"), message, "make it, or set `docs_dir: content`")

    if isinstance(theme, dict) and (palette := theme.get("palette")):
        schemes = palette if isinstance(palette, list) else [palette]
        if not all(isinstance(scheme, dict) for scheme in schemes):
            hint = "for the book's colour, set `accent` under `rulebook:`"
            problems.add(settings.place("palette"), "`palette` takes `setting: value` lines", hint)
    for pattern in filter(is_malformed, settings.excluded.splitlines()):
        message = f"`{pattern}` is not a pattern for files"
        problem = Problem(settings.place(pattern), message, "write paths with /, as in .gitignore")
        raise RulebookError(*problems.found, problem)

    options = mapping(plugins.get("rulebook"), "rulebook", settings, problems)
    shelf = mapping(options.pop("books", None), "books", settings, problems)
    site = {
        "title": settings.name,
        "description": config.get("site_description"),
        "author": config.get("site_author"),
    }
    books = {} if shelf else {"book": read_book("book", "", site | options, settings, problems)}
    for id, own in shelf.items():
        if not is_id(id):
            problems.add(settings.place(id), f"`{id}` cannot be a book's id and folder")
        elif not any(
            (folder / id).is_dir() for folder in (settings.content, settings.root / "data")
        ):
            message = f"the book `{id}` has no folder in {settings.content.name}/ or data/"
            problems.add(settings.place(f"{id}:"), message)
        own = {"title": own} if isinstance(own, str) else mapping(own, id, settings, problems)
        printing = [mapping(o.get("print"), "print", settings, problems) for o in (options, own)]
        given = options | {"title": label(id)} | own | {"print": printing[0] | printing[1]}
        books[id] = read_book(id, f"{id}/", given, settings, problems)
    settings = replace(settings, books=books)
    books = {id: with_cover(book, settings, problems) for id, book in books.items()}
    problems.stop_on_errors()
    return replace(settings, books=books)


def read_config(config_file: Path) -> dict[str, Any]:
    place, problems = Place(config_file.name), Problems()
    if not config_file.is_file():
        hint = "run this in the project's folder, or start a project with `rulebook new`"
        raise RulebookError(Problem(place, "there is no such file here", hint))
    text = read_text(config_file, place, problems) or ""
    problems.stop_on_errors()
    try:
        with config_file.open("rb") as file:
            config = yaml_load(file)
    except ConfigurationError as error:
        cause = error.__context__
        if isinstance(cause, yaml.scanner.ScannerError | yaml.parser.ParserError):
            raise RulebookError(explain(cause, text, place)) from None
        mark = getattr(cause, "problem_mark", None)
        message = getattr(cause, "problem", None) or str(error)
        raise RulebookError(Problem(place.at(mark.line + 1 if mark else 1), message)) from None
    except (OSError, RecursionError) as error:
        raise RulebookError(Problem(place, str(error))) from None
    if not isinstance(config, dict):
        raise RulebookError(Problem(place, "expected `setting: value` lines"))
    return config


def is_malformed(pattern: str) -> bool:
    if not pattern:
        return False
    from pathspec import GitIgnoreSpec

    try:
        GitIgnoreSpec.from_lines([pattern])
    except (ValueError, re.error):
        return True
    return False


def by_name(items: Any) -> dict[str, Any]:
    """MkDocs takes plugins and extensions as a list of names and mappings, or as one mapping."""
    found: dict[str, Any] = {}
    for item in items if isinstance(items, list) else [items or {}]:
        found |= item if isinstance(item, dict) else {str(item): None}
    return {name: options or {} for name, options in found.items()}


def mapping(value: Any, name: str, settings: Settings, problems: Problems) -> dict[str, Any]:
    if isinstance(value, dict):
        return {str(key): item for key, item in value.items()}
    if value:
        problems.add(settings.place(name), f"`{name}` takes `setting: value` lines")
    return {}


def read_book(
    id: str, url: str, given: dict[str, Any], settings: Settings, problems: Problems
) -> BookSettings:
    for key in given.keys() - {*BOOK_OPTIONS, "enabled"}:
        known = (*BOOK_OPTIONS, "books")
        hint = suggest_or_list(key, known, "the options are")
        problems.add(settings.place(f"{key}:"), f"there is no option `{key}`", hint)
    texts = {key: str(given[key]) for key in TEXTS if given.get(key) is not None}
    if "accent" in given:
        if not (colour := re.fullmatch(r"#([0-9a-f]{3}){1,2}", texts.get("accent", "").lower())):
            message = '`accent` must be a colour in quotes, such as "#8a2b1e"'
            problems.add(settings.place("accent"), message)
        elif len(colour[0]) == 4:
            texts["accent"] = "#" + "".join(2 * digit for digit in colour[1])
    chapters = given.get("chapters") or []
    return BookSettings(
        id=id,
        url=url,
        chapters=tuple(map(str, chapters if isinstance(chapters, list) else [chapters])),
        print=mapping(given.get("print"), "print", settings, problems),
        **{"title": id} | texts,
    )


def with_cover(book: BookSettings, settings: Settings, problems: Problems) -> BookSettings:
    if not book.cover:
        return book
    place, before = settings.place("cover"), len(problems.found)
    cover = Assets(settings).image(book.cover, book, place, problems)
    if not cover and len(problems.found) == before:
        problems.add(place, f"`cover` must be an image in {settings.content.name}/")
    return replace(book, cover=cover)
