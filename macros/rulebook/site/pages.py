"""Composed pages in the shape that MkDocs and its themes expect."""

import logging
import re
from collections.abc import Iterable
from typing import Any
from urllib.parse import quote

from markupsafe import escape
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.pages import Page as MkDocsPage
from mkdocs.structure.toc import AnchorLink, TableOfContents
from selectolax.lexbor import LexborHTMLParser

from rulebook.compose.pages import Heading, Page, Part, Volume, relocate

log = logging.getLogger("mkdocs.plugins.rulebook")
LIST_ANCHOR = '<div id="__list"></div>'
BOX_TITLE = re.compile(
    r'(<(?:div|details) class="(?:admonition )?(ruling|supplement|example)\b[^>]*>\s*'
    r'(?:<p class="admonition-title">|<summary>))(.*)'
)


class SitePage(MkDocsPage):
    """A page whose HTML is ready, so that MkDocs has no Markdown to render."""

    def __init__(
        self,
        composed: Page,
        volume: Volume | None,
        config: MkDocsConfig,
        part: Part | None = None,
    ) -> None:
        chapter = part.chapter if part else None
        path = file_of(composed.url)
        file = File(
            chapter.path if chapter else path.removesuffix(".html") + ".md",
            config.docs_dir,
            config.site_dir,
            config.use_directory_urls,
            dest_uri=path,
            inclusion=InclusionLevel.NOT_IN_NAV,
        )
        file.url = quote(composed.url) or "./"
        self.source = chapter.text if chapter else ""
        if not self.source:
            file.content_string, file.generated_by = "", "rulebook"
        # Material writes titles and descriptions into the page as they come.
        super().__init__(escape(composed.title), file, config)
        self.meta = {key: harmless(value) for key, value in composed.meta.items()}
        self.composed, self.volume, self.part = composed, volume, part
        listing = LIST_ANCHOR + part.listing if part and part.listing else ""
        self.html = composed.html + listing
        self.headings = on_screen(composed) if part else []
        self.listed_in: SitePage | None = None

    def read_source(self, config: MkDocsConfig) -> None:
        self.markdown = self.source

    def render(self, config: MkDocsConfig, files: Files) -> None:
        if self.source and self.markdown != self.source:
            log.warning(
                "%s: a plugin or hook changed this chapter's Markdown after it was composed, to no "
                "effect; use a macro in macros/, which reaches the PDF too",
                self.composed.place,
            )
        self.content = for_web(self.html, self.composed.url)
        self.toc = contents(self.headings)


def on_screen(page: Page) -> list[Heading]:
    marked = LexborHTMLParser(page.html).css(".rb-print [id]") if "rb-print" in page.html else []
    printed = {node.id for node in marked}
    return [heading for heading in page.headings if heading.id not in printed]


def for_web(html: str, url: str) -> str:
    boxed = "admonition-title" in html or "<summary>" in html
    return relocate(BOX_TITLE.sub(named_box, html) if boxed else html, url)


def named_box(box: re.Match[str]) -> str:
    """A box with a title of its own still says what it is: colour alone tells too little."""
    opening, kind, title = box.groups()
    if title.lower().startswith(kind):
        return box[0]
    return f'{opening}<span class="rb-box-kind">{kind.title()}</span> {title}'


def harmless(value: Any) -> Any:
    return escape(value) if isinstance(value, str) else value


def file_of(url: str) -> str:
    return url if url.endswith(".html") else f"{url}index.html"


def contents(headings: Iterable[Heading]) -> TableOfContents:
    top: list[AnchorLink] = []
    above: list[AnchorLink] = []
    for heading in headings:
        if heading.level > 3:
            continue
        link = AnchorLink(escape(heading.text), quote(heading.id), heading.level)
        above = [parent for parent in above if parent.level < link.level]
        (above[-1].children if above else top).append(link)
        above.append(link)
    return TableOfContents(top)
