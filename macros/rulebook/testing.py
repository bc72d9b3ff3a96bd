"""For an author's own tests."""

from pathlib import Path

from rulebook.project.loader import open_data
from rulebook.project.problems import Problems
from rulebook.site.config import read_settings
from rulekit import Data


def load_data(book: str = "", config_file: str | Path = "mkdocs.yml") -> Data:
    """A book's data as its rules receive it; by default, the first book's."""
    settings, problems = read_settings(Path(config_file)), Problems()
    files = dict(open_data(settings, settings.book_id(book), problems))
    problems.stop_on_errors()
    return Data(files)
