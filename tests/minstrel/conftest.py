import pytest

from tests import books


@pytest.fixture(scope="session")
def data():
    return books.data("minstrel")
