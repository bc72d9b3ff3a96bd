"""Composes every page of a project."""

import posixpath
from collections.abc import Mapping
from dataclasses import replace

from rulebook.compose import builders, listings, rules
from rulebook.compose.chapter_markdown import ChapterMarkdown
from rulebook.compose.entries import Entries
from rulebook.compose.jinja import Jinja, Written
from rulebook.compose.links import Links
from rulebook.compose.outline import HEADING, outline
from rulebook.compose.own_macros import own_macros
from rulebook.compose.pages import Edition, Page, Part, Volume
from rulebook.compose.rulings import appendix, number_rulings
from rulebook.compose.sources import Reporter, Source
from rulebook.compose.stash import Held, Stash
from rulebook.compose.templating import render
from rulebook.project.chapters import address
from rulebook.project.model import Book, Chapter, Collection, Project
from rulebook.project.names import label
from rulebook.project.problems import Problems


def compose(project: Project, problems: Problems) -> Edition:
    composer = Composer(project, problems)
    drafts = {id: composer.volume(book) for id, book in project.books.items()}
    jinja = Jinja(composer.links, composer.macros(next(iter(project.books.values()))))
    loose = [Part(composer.chapter(chapter, None, jinja), chapter) for chapter in project.chapters]
    composer.check_addresses([*loose, *(part for parts in drafts.values() for part in parts)])
    volumes = {
        id: Volume(project.books[id], tuple(map(composer.resolved, parts)))
        for id, parts in drafts.items()
    }
    return Edition(project, volumes, tuple(map(composer.resolved, loose)))


class Composer:
    """Drafts pages with markers for their links, and resolves those when all pages are known."""

    def __init__(self, project: Project, problems: Problems) -> None:
        self.project, self.problems, self.stash = project, problems, Stash()
        self.links = Links(project, self.stash, Reporter(project.settings.root, problems))
        self.markdown = ChapterMarkdown(project.settings, self.links, problems)
        self.own_macros = own_macros(project.settings.root, problems)

    def macros(self, book: Book) -> Mapping[str, object]:
        return {
            "data": book.data,
            "book": book.settings,
            **rules.macros(self.project, book),
            **builders.macros(self.project, book),
            **self.own_macros,
        }

    def volume(self, book: Book) -> list[Part]:
        parts: list[Part] = []

        def rulings() -> Written:
            pages = (page for part in parts for page in pages_of(part))
            held = Held(lambda: appendix(book, pages, self.links), "", block=True, late=True)
            return Written(self.stash.hold(held))

        entries = Entries(
            book, self.links, self.markdown, {"rulings": rulings, **self.macros(book)}
        )
        for chapter, collection in book.contents:
            if chapter:
                page = self.chapter(chapter, book, entries.jinja, collection)
            elif collection:
                page = self.list_page(collection)
            laid_out = collection.entries.values() if collection else ()
            parts.append(
                Part(
                    page,
                    chapter,
                    collection,
                    str(listings.listing(collection, self.links)) if collection else "",
                    tuple((entry, entries.page(entry)) for entry in laid_out),
                )
            )
        for index, part in enumerate(parts):
            if part.collection and (tree := entries.whole_tree(part.collection)):
                parts[index] = replace(
                    part, page=replace(part.page, html=part.page.html + str(tree))
                )
        return parts

    def chapter(
        self,
        chapter: Chapter,
        book: Book | None,
        jinja: Jinja,
        collection: Collection | None = None,
    ) -> Page:
        url, book_id = collection.url if collection else chapter.url, book.id if book else ""
        source = Source(
            chapter.place, book_id, url, posixpath.dirname(chapter.path), whole_file=True
        )
        html = self.markdown.convert(jinja.run(chapter.text, source), source)
        name = address(chapter.path.removeprefix(book.settings.url if book else ""))
        first = HEADING.search(html)
        if first and first[1] == "1":
            before, title, html = html[: first.start()], first[0], html[first.end() :]
            # A title within a block of raw HTML has to stay there.
            nested = before.count("<div") > before.count("</div")
            title, html = (before + title, html) if nested else (title, before + html)
        else:
            usual = (
                collection.title
                if collection
                else label(posixpath.basename(name).replace("-", " "))
            )
            usual = usual or (book.settings.title if book else self.project.settings.name)
            words = chapter.meta.get("title") or chapter.nav_title or usual
            title = str(render("title.html", title=words))
        if origin := chapter.meta.get("origin"):
            title += str(render("origins.html", origin=origin, origins=()))
        html, headings = outline(number_rulings(title + html), self.stash)
        names = [name or "index", headings[0].text, *([collection.title] if collection else [])]
        self.links.add_page(book_id, url, names, headings, chapter.path)
        html = self.stash.open_blocks(html)
        return Page(url, headings[0].text, html, chapter.place, headings, chapter.meta)

    def list_page(self, collection: Collection) -> Page:
        html, headings = outline(str(render("title.html", title=collection.title)), self.stash)
        self.links.add_page(collection.book, collection.url, [collection.id, collection.title], ())
        return Page(collection.url, collection.title, html, collection.place, headings)

    def check_addresses(self, parts: list[Part]) -> None:
        """Notes every page and anchor, and reports two pages that would be one file."""
        taken: dict[str, Page] = {}
        for page in (page for part in parts for page in pages_of(part)):
            self.links.pages[page.url] = page.html
            if (first := taken.setdefault(page.url.casefold(), page)) is not page:
                message = f"{page.title} has the same address as {first.title} at {first.place}"
                self.problems.add(page.place, message, "rename one of them")

    def resolved(self, part: Part) -> Part:
        def restored(page: Page) -> Page:
            html = self.stash.restore(page.html)
            return page if html is page.html else replace(page, html=html)

        return replace(
            part,
            page=restored(part.page),
            listing=self.stash.restore(part.listing),
            entries=tuple((entry, restored(page)) for entry, page in part.entries),
        )


def pages_of(part: Part) -> list[Page]:
    return [part.page, *(page for _, page in part.entries)]
