"""One edition as a site: its pages, their navigation and what the templates are told."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from typing import Any

import jinja2
from mkdocs.commands.build import get_context
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page as MkDocsPage

from rulebook.compose.pages import Edition, Page, Volume
from rulebook.project.names import fold
from rulebook.site import theme
from rulebook.site.navigation import navigation
from rulebook.site.pages import SitePage


@dataclass(frozen=True)
class Options:
    pdf: bool
    serving: bool
    instant: bool
    manifest: str


class Site:
    env: jinja2.Environment
    files: Files

    def __init__(self, edition: Edition, config: MkDocsConfig, options: Options) -> None:
        self.edition, self.config, self.options = edition, config, options
        self.settings = edition.project.settings
        self.assets_folder, self.assets = theme.assets()
        volumes = edition.volumes
        self.pages = {
            id: [SitePage(part.page, volume, config, part) for part in volume.parts]
            for id, volume in volumes.items()
        }
        self.pages[""] = [SitePage(part.page, None, config, part) for part in edition.loose]
        self.pins = {id: self.pins_page(volume) for id, volume in volumes.items()}
        self.navs = {id: navigation(pages, self.settings.nav) for id, pages in self.pages.items()}
        self.stamp = self.fingerprint()

    def parts(self) -> list[SitePage]:
        return [page for pages in self.pages.values() for page in pages]

    def composed(self) -> Iterator[Page]:
        for part in self.edition.parts():
            yield from part.pages()

    def whole_pages(self) -> list[SitePage]:
        """Every page but those of entries."""
        return [*self.parts(), *self.pins.values()]

    def pins_page(self, volume: Volume) -> SitePage:
        taken = {part.page.url.casefold() for part in volume.parts}
        url = f"{volume.book.settings.url}pins/"
        while url in taken:
            url = f"{url[:-1]}_/"
        return SitePage(Page(url, "Your pins", "", self.settings.place()), volume, self.config)

    def fingerprint(self) -> str:
        """Changes with anything that a reader could see."""
        digest = sha256(f"{self.assets_folder} {self.options} {self.settings.books}".encode())
        for page in self.composed():
            digest.update(f"{page.url} {page.html}".encode())
        for part in self.edition.parts():
            digest.update(part.listing.encode())
        files = [self.settings.config_file]
        # A preview saves nothing for offline use, and should not read every picture at each edit.
        if not self.options.serving:
            files += self.edition.project.assets.values()
            for folder in (theme.TEMPLATES, Path(self.config.theme.custom_dir or theme.TEMPLATES)):
                files += sorted(path for path in folder.rglob("*") if path.is_file())
        for file in files:
            digest.update(file.read_bytes())
        return digest.hexdigest()[:12]

    def choose_files(self, found: Files, with_pages: bool) -> Files:
        """Our pages in place of the Markdown, and nothing of a book that is not listed."""
        published = {path: name for name, path in self.edition.project.assets.items()}
        content = self.settings.content

        def stays(file: File) -> bool:
            if file.generated_by:
                return True
            if file.src_dir != self.config.docs_dir:
                return not theme.UNUSED.fullmatch(file.src_uri)
            if file.is_documentation_page():
                return False
            # Such as .well-known/, which `exclude_docs` can bring back.
            return file.src_uri.startswith(".") or content / file.src_uri in published

        ours = [page.file for page in self.whole_pages() if with_pages]
        kept = list(filter(stays, found))
        for file in kept:
            # Pages spell its accents as the project does, however the disk stores them.
            if file.src_dir == self.config.docs_dir and not file.generated_by:
                file.dest_uri = published.get(content / file.src_uri, file.dest_uri)
        self.files = Files([*kept, *ours])
        return self.files

    def whole_navigation(self) -> Navigation:
        navs = self.navs.values()
        return Navigation([i for n in navs for i in n.items], [p for n in navs for p in n.pages])

    def context(self, page: MkDocsPage | None) -> Mapping[str, Any]:
        """What each template gets beside MkDocs' own variables."""
        volume = page.volume if isinstance(page, SitePage) else None
        book = volume.book.settings if volume else None
        url = page.composed.url if isinstance(page, SitePage) else None
        pins = self.pins[book.id] if book else None
        shelf = [other for other in self.settings.books.values() if other.url]
        return {
            "nav": self.navs[book.id if book else ""],
            "rulebook": {
                "book": book,
                "shelf": shelf,
                "pins": pins,
                "view": "pins" if page is pins else self.view(url, volume),
                "options": self.options,
                "assets": self.assets_folder,
                "edition": self.stamp,
                "fold": fold,
            },
        }

    @staticmethod
    def view(url: str | None, volume: Volume | None) -> str:
        if volume:
            return "front" if url == volume.book.settings.url else "page"
        return "shelf" if url == "" else "page"

    def themed(self, page: SitePage) -> str:
        """A whole page, with its own line in the contents marked, or else its list's."""
        marked = page.listed_in or page
        marked.active = True
        try:
            return self.rendered(page)
        finally:
            marked.active = False

    def rendered(self, page: SitePage) -> str:
        """Takes a page that MkDocs does not know through the steps of one that it does."""
        config, plugins = self.config, self.config.plugins
        given: dict[str, Any] = {"page": page, "config": config}
        plugins.on_pre_page(page, config=config, files=self.files)
        page.markdown = plugins.on_page_markdown(page.source, **given, files=self.files)
        page.render(config, self.files)
        page.content = plugins.on_page_content(page.content or "", **given, files=self.files)
        nav = self.context(page)["nav"]
        context = plugins.on_page_context(get_context(nav, [], config, page), **given, nav=nav)
        template = self.env.get_template(page.meta.get("template", "main.html"))
        return plugins.on_post_page(template.render(context), **given)
