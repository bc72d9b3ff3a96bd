"""Drafts a chapter's page: its Jinja, its Markdown, its title and its outline."""

import posixpath

from rulebook.compose.chapter_markdown import ChapterMarkdown
from rulebook.compose.jinja import Jinja
from rulebook.compose.links import Links
from rulebook.compose.outline import HEADING, outline
from rulebook.compose.pages import Page
from rulebook.compose.rulings import number_rulings
from rulebook.compose.sources import Source
from rulebook.compose.templating import render
from rulebook.project.chapters import address
from rulebook.project.model import Book, Chapter, Collection
from rulebook.project.names import label


def draft_chapter(
    chapter: Chapter,
    book: Book | None,
    collection: Collection | None,
    jinja: Jinja,
    markdown: ChapterMarkdown,
) -> Page:
    links, book_id = markdown.links, book.id if book else ""
    url = collection.url if collection else chapter.url
    source = Source(chapter.place, book_id, url, posixpath.dirname(chapter.path), whole_file=True)
    title, body = split_title(markdown.convert(jinja.run(chapter.text, source), source))

    name = address(chapter.path.removeprefix(book.settings.url if book else ""))
    words = (
        chapter.meta.get("title")
        or chapter.nav_title
        or (collection.title if collection else label(posixpath.basename(name).replace("-", " ")))
        or (book.settings.title if book else links.project.settings.name)
    )
    title = title or str(render("title.html", title=words))
    if origin := chapter.meta.get("origin"):
        title += str(render("origins.html", origin=origin, origins=()))

    html, headings = outline(number_rulings(title + body), links.stash)
    html = links.stash.open_blocks(html)
    page = Page(url, headings[0].text, html, chapter.place, headings, chapter.meta)
    names = [name or "index", page.title, *([collection.title] if collection else [])]
    links.add_page(book_id, page, names, chapter.path)
    return page


def split_title(html: str) -> tuple[str, str]:
    """The first heading if it is an `h1`, and the rest."""
    first = HEADING.search(html)
    if not first or first[1] != "1":
        return "", html
    before, after = html[: first.start()], html[first.end() :]
    # A title within a block of raw HTML has to stay there.
    if before.count("<div") > before.count("</div"):
        return before + first[0], after
    return first[0], before + after


def draft_list(collection: Collection, links: Links) -> Page:
    """The page of a collection that no chapter introduces."""
    html = str(render("title.html", title=collection.title))
    html, headings = outline(html, links.stash)
    page = Page(collection.url, collection.title, html, collection.place, headings)
    links.add_page(collection.book, page, [collection.id, collection.title])
    return page
