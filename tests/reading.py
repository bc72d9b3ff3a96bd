"""Composes a project in this process, and reads the result as a reader would."""

from selectolax.lexbor import LexborHTMLParser

from rulebook.cli.console import composed
from rulebook.export.records import records
from rulebook.project.problems import Problems, RulebookError


class Reading:
    def __init__(self, root):
        problems = Problems()
        try:
            self.edition = composed(root / "mkdocs.yml", problems)
        except RulebookError as error:
            problems.extend(error.problems)
        self.problems = [str(problem) for problem in sorted(problems.found)]

    @property
    def pages(self):
        assert self.problems == []
        parts = list(self.edition.parts())
        pages = {part.page.url: part.page.html + part.listing for part in parts}
        return pages | {page.url: page.html for part in parts for _, page in part.entries}

    @property
    def records(self):
        assert self.problems == []
        return {record["name"]: record for record in records(self.edition.project)}

    def select(self, url, selector):
        return LexborHTMLParser(self.pages[url]).css(selector)

    def texts(self, url, selector="body"):
        return [" ".join(node.text().split()) for node in self.select(url, selector)]

    def links(self, url):
        return [(a.text(), a.attributes["href"][3:]) for a in self.select(url, "a[href^='rb:']")]
