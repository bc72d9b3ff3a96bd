"""Writes a project that Material and Zensical build without this plugin."""

import json
import posixpath
from functools import partial
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote

import yaml

from rulebook.compose.chapter_markdown import EXTENSIONS
from rulebook.compose.pages import Edition, Part
from rulebook.export.markdown_text import to_markdown
from rulebook.project.problems import Place, Problem, RulebookError

MANIFEST = ".rulebook-export.json"
"""Lists the files of an export, which are the only ones that the next may replace or remove."""


def write(edition: Edition, folder: Path) -> None:
    files = contents(edition)
    manifest = folder / MANIFEST
    earlier = listed_in(manifest)
    settings = edition.project.settings
    if any(
        folder.resolve().is_relative_to(p.resolve())
        for p in (settings.content, settings.root / "data")
    ):
        raise RulebookError(
            Problem(Place(folder.as_posix()), "this is within the project's sources")
        )
    if taken := [name for name in files if name not in earlier and (folder / name).exists()]:
        message = "the export would overwrite this file"
        raise RulebookError(
            Problem(Place((folder / taken[0]).as_posix()), message, "use a new folder")
        )
    folder.mkdir(parents=True, exist_ok=True)
    for name in earlier - files.keys():
        if (folder / name).resolve().is_relative_to(folder.resolve()):
            (folder / name).unlink(missing_ok=True)
    manifest.write_text(json.dumps(sorted(files), indent=0), "utf-8")
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def listed_in(manifest: Path) -> set[str]:
    try:
        return set(map(str, json.loads(manifest.read_bytes()))) if manifest.is_file() else set()
    except (ValueError, TypeError):
        message = "this list of the last export's files is damaged"
        problem = Problem(Place(manifest.as_posix()), message, "use a new folder")
        raise RulebookError(problem) from None


def contents(edition: Edition) -> dict[str, bytes]:
    pages = {part.page.url: part.page.html + part.listing for part in edition.parts()}
    paths = {part.page.url: path_of(part) for part in edition.parts()}
    for entry, page in (pair for part in edition.parts() for pair in part.entries):
        pages[page.url] = page.html
        is_index = entry.id.lower() in ("index", "readme")
        paths[page.url] = f"{page.url}index.md" if is_index else f"{page.url.rstrip('/')}.md"

    def address(here: str, target: str, raw: bool) -> str:
        url, mark, anchor = target.removeprefix("rb:").partition("#")
        url, asks, query = url.partition("?")
        url = unquote(url)
        # MkDocs turns a path to a file into a URL in Markdown, but not in raw HTML.
        path, start = (url, here) if raw else (paths.get(url, url), paths[here])
        relative = posixpath.relpath(path or ".", posixpath.dirname(start) or ".")
        return quote(relative + "/" * (raw and url.endswith("/"))) + asks + query + mark + anchor

    files = {f"docs/{name}": path.read_bytes() for name, path in edition.project.assets.items()}
    for url, html in pages.items():
        files[f"docs/{paths[url]}"] = to_markdown(html, partial(address, url)).encode()
    config = yaml.safe_dump(configuration(edition), sort_keys=False, allow_unicode=True)
    return files | {"mkdocs.yml": config.encode()}


def path_of(part: Part) -> str:
    if part.collection or not part.chapter:
        return f"{part.page.url}index.md"
    return part.chapter.path.rpartition(".")[0] + ".md"


def configuration(edition: Edition) -> dict[str, Any]:
    def nav(parts: tuple[Part, ...]) -> list[dict[str, Any]]:
        return [{part.page.title: path_of(part)} for part in parts]

    items = nav(edition.loose)
    for volume in edition.volumes.values():
        book = volume.book.settings
        items += [{book.title: nav(volume.parts)}] if book.url else nav(volume.parts)
    notices = (volume.book.settings.notice for volume in edition.volumes.values())
    return {
        "site_name": edition.project.settings.name,
        "copyright": " ".join(filter(None, notices)),
        "theme": {"name": "material", "font": False},
        # Entries stay out of the nav, which every page repeats.
        "nav": items,
        "validation": {"nav": {"omitted_files": "ignore"}},
        "markdown_extensions": [{name: own} if own else name for name, own in EXTENSIONS.items()],
    }
