"""Turns what MkDocs logs and raises into problems with a file and a line."""

import logging
import re
import traceback
from pathlib import Path

from mkdocs.exceptions import Abort, MkDocsException

from rulebook.project.problems import Place, Problem, RulebookError
from rulebook.project.settings import Settings

SETTING = re.compile(r"Config value '(\w+)'")


class Complaints(logging.Handler):
    """Gathers MkDocs' warnings and errors."""

    def __init__(self, settings: Settings) -> None:
        super().__init__(logging.WARNING)
        self.settings = settings
        self.found: list[Problem] = []

    def emit(self, record: logging.LogRecord) -> None:
        message = record.getMessage().strip()
        setting = SETTING.match(message)
        place = self.settings.place(f"{setting[1]}:" if setting else "")
        self.found.append(Problem(place, message, warning=record.levelno < logging.ERROR))


def explain(error: BaseException, config_file: Path) -> list[Problem]:
    """Nothing if the fault is the generator's own, which deserves its traceback."""
    if isinstance(error, RulebookError):
        return list(error.problems)
    root, config = config_file.absolute().parent, Place(config_file.name)
    frames = [(frame.filename, frame.lineno) for frame in traceback.extract_tb(error.__traceback__)]
    said = str(error)
    if isinstance(error, SyntaxError):
        frames, said = [*frames, (error.filename or "", error.lineno)], error.msg
    for name, line in reversed(frames):
        file = Path(name)
        installed = "site-packages" in file.parts or file.is_relative_to(Path(__file__).parents[1])
        if file.is_relative_to(root) and not installed:
            place = Place(file.relative_to(root).as_posix(), line or 1)
            return [Problem(place, f"{type(error).__name__}: {said}")]
    if isinstance(error, Abort | MkDocsException):
        return [Problem(config, error.message)]
    return [Problem(config, str(error))] if isinstance(error, OSError) else []
