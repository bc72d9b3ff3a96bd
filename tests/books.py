"""The data of this repository's own books, as their rules receive it."""

from functools import cache

from rulebook.project.loader import open_data
from rulebook.project.problems import Problems
from rulebook.site.config import read_settings
from rulekit import Data
from tests.conftest import REPOSITORY


@cache
def data(book):
    problems = Problems()
    files = dict(open_data(read_settings(REPOSITORY / "mkdocs.yml"), book, problems))
    problems.stop_on_errors()
    return Data(files)
