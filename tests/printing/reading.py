"""Makes PDFs, and reads them back as a reader would."""

import re
import unicodedata
from functools import cached_property
from io import BytesIO

from pypdf import PdfReader

from rulebook.cli.console import composed
from rulebook.printing import book
from rulebook.project.problems import Problems


def squeezed(text):
    """Text without what line breaking and curly quotes may change."""
    text = unicodedata.normalize("NFKC", text).translate(str.maketrans("’‘“”", "''\"\""))
    return re.sub(r"[\s\u00ad-]", "", text)


def edition_of(folder):
    problems = Problems()
    edition = composed(folder / "mkdocs.yml", problems)
    problems.stop_on_errors()
    return edition


def printed(folder, **options):
    problems = Problems()
    document = Pdf(book.pdf(edition_of(folder), "book", problems, **options))
    document.warnings = sorted(map(str, problems.found))
    return document


class Pdf:
    def __init__(self, content):
        self.content, self.reader = content, PdfReader(BytesIO(content))

    @cached_property
    def pages(self):
        """Text by page number."""
        return {number: page.extract_text() for number, page in enumerate(self.reader.pages, 1)}

    @cached_property
    def squeezed(self):
        return {number: squeezed(text) for number, text in self.pages.items()}

    @cached_property
    def text(self):
        return "\n".join(self.pages.values())

    def pages_with(self, text):
        wanted = squeezed(text)
        return [number for number, page in self.squeezed.items() if wanted in page]

    @cached_property
    def bookmarks(self):
        """Title, page and depth."""

        def walk(items, depth):
            for item in items:
                if isinstance(item, list):
                    yield from walk(item, depth + 1)
                else:
                    yield item.title, self.reader.get_destination_page_number(item) + 1, depth

        return list(walk(self.reader.outline, 1))

    def page_of(self, title):
        return next(page for name, page, _ in self.bookmarks if name == title)

    def pieces(self, number):
        """Each run of text on a page: its text, x, y and font."""
        found = []

        def visit(text, cm, tm, font, _size):
            if text.strip():
                x, y = (tm[4] * cm[n] + tm[5] * cm[n + 2] + cm[n + 4] for n in (0, 1))
                found.append((text.strip(), x, y, font["/BaseFont"] if font else ""))

        self.reader.pages[number - 1].extract_text(visitor_text=visit)
        return found
