"""The data of this repository's own books, as their rules receive it."""

from functools import cache

from rulebook.testing import load_data
from tests.conftest import REPOSITORY


@cache
def data(book):
    return load_data(book, REPOSITORY / "mkdocs.yml")
