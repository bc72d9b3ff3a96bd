"""The files that MkDocs does not write. Each is made when asked for, so a preview can wait."""

import gzip
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from urllib.parse import quote, urljoin

from mkdocs.utils import get_relative_url

from rulebook.site.entries import EntryPages
from rulebook.site.pages import file_of
from rulebook.site.site import Site

Maker = Callable[[], str | bytes]


def outputs(site: Site, shells: bool) -> Iterator[tuple[str, Maker]]:
    """Each site path with a way to make its file."""
    for path, content in site.assets.items():
        yield path, partial(bytes, content)
    yield "sitemap.xml", partial(sitemap, site)
    yield "sitemap.xml.gz", lambda: gzip.compress(sitemap(site).encode(), 6, mtime=0)
    for listing in site.parts():
        pages = EntryPages(listing, site.config, site.themed)
        for index, (entry, page) in enumerate(pages.entries):
            yield file_of(page.url), partial(pages.filled if shells else pages.ordinary, index)
            for old in entry.formerly:
                url = pages.url_of(old)
                yield file_of(url), partial(redirect, site, url, entry.url, entry.name)


def redirect(site: Site, old: str, new: str, name: str) -> str:
    target = quote(get_relative_url(new, old))
    template = site.env.get_template("rulebook/redirect.html")
    return template.render(target=target, name=name, language=site.settings.language)


def sitemap(site: Site) -> str:
    """Without dates, which would make each day's build differ. It needs site_url."""
    root = site.config.site_url
    urls = [urljoin(root, quote(page.url)) for page in site.composed()] if root else []
    return site.env.get_template("rulebook/sitemap.xml").render(urls=urls)


def write(folder: Path, path: str, content: str | bytes) -> None:
    file = folder / path
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(content.encode() if isinstance(content, str) else content)
