"""The files that MkDocs does not write. Each is made when asked for, so a preview can wait."""

import gzip
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cached_property, partial
from pathlib import Path
from threading import Lock
from urllib.parse import quote, urljoin

from mkdocs.utils import get_relative_url

from rulebook.project.problems import Problems
from rulebook.site import search
from rulebook.site.entries import EntryPages
from rulebook.site.pages import file_of
from rulebook.site.site import Site

Maker = Callable[[], str | bytes]


class Outputs:
    def __init__(self, site: Site, runtime: Mapping[str, bytes], shells: bool, live: bool) -> None:
        self.site, self.runtime, self.shells = site, runtime, shells
        self.makes_chapters = live and shells
        """Otherwise MkDocs does, all at once."""
        self.pdfs = {f"pdf/{id}.pdf": id for id in site.edition.volumes if site.options.pdf}
        self.starting = Lock()
        self.index: Future[dict[str, bytes]] | None = None

    @cached_property
    def quick(self) -> dict[str, Maker]:
        """By site path, everything but Pagefind's index and the PDFs."""
        given = {**self.site.assets, **self.runtime}
        return {
            **{path: partial(bytes, content) for path, content in given.items()},
            **dict(self.entries()),
            **{
                file_of(page.composed.url): partial(self.site.themed, page)
                for page in self.site.whole_pages()
                if self.makes_chapters
            },
            "sitemap.xml": self.sitemap,
            "sitemap.xml.gz": lambda: gzip.compress(self.sitemap().encode(), 6, mtime=0),
            search.NAMES: lambda: search.names(self.site.edition, self.records),
        }

    def slow(self, path: str, problems: Problems) -> bytes | None:
        if path in self.pdfs:
            from rulebook.printing.book import pdf

            return pdf(self.site.edition, self.pdfs[path], problems)
        if path.startswith(search.TEXT):
            return self.start_indexing().result().get(path)
        return None

    def start_indexing(self) -> Future[dict[str, bytes]]:
        """Pagefind is the slowest step and needs no Python, so it works on another core."""
        with self.starting:
            if not self.index:
                pool = ThreadPoolExecutor(1)
                self.index = pool.submit(search.index, self.site.edition, self.records)
                pool.shutdown(wait=False)
        return self.index

    def write(self, folder: Path, problems: Problems, step: Callable[[str], None]) -> None:
        step("Writing the pages")
        for path, make in self.quick.items():
            write(folder / path, make())
        for path in self.pdfs:
            step(f"Typesetting {path}")
            write(folder / path, self.slow(path, problems) or b"")
        step("Indexing for search")
        for path, content in self.start_indexing().result().items():
            write(folder / path, content)

    @cached_property
    def records(self) -> list[search.Record]:
        return search.records(self.site.edition)

    def entries(self) -> Iterator[tuple[str, Maker]]:
        for listing in self.site.parts():
            pages = EntryPages(listing, self.site.config, self.site.themed)
            render = pages.filled if self.shells else pages.ordinary
            for index, (entry, page) in enumerate(pages.entries):
                yield file_of(page.url), partial(render, index)
                for url in map(pages.url_of, entry.formerly):
                    yield file_of(url), partial(self.redirect, url, entry.url, entry.name)

    def redirect(self, old: str, new: str, name: str) -> str:
        target = quote(get_relative_url(new, old))
        template = self.site.env.get_template("rulebook/redirect.html")
        return template.render(target=target, name=name, language=self.site.settings.language)

    def sitemap(self) -> str:
        """Without dates, which would make each day's build differ. It needs site_url."""
        root = self.site.config.site_url
        urls = [urljoin(root, quote(page.url)) for page in self.site.composed()] if root else []
        return self.site.env.get_template("rulebook/sitemap.xml").render(urls=urls)


def write(file: Path, content: str | bytes) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(content.encode() if isinstance(content, str) else content)
