"""What the commands share: the project option, progress and the report of problems."""

import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from rulebook.cli import questions
from rulebook.project.memory import collect_less_often
from rulebook.project.problems import Problem, Problems, offending_line

if TYPE_CHECKING:
    from rulebook.compose.pages import Edition

CONFIG = questions.CONFIG
ROOT = ContextVar("root", default=CONFIG.parent)
"""The project's folder, where the paths of problems start."""


def note_root(config_file: Path) -> Path:
    ROOT.set(config_file.parent)
    return config_file


ConfigFile = Annotated[
    Path, typer.Option("--config-file", "-f", help="The project's mkdocs.yml.", callback=note_root)
]


def report(problems: Iterable[Problem]) -> None:
    """Prints `path:line: message` to stderr, and under it the line in question."""
    for problem in sorted(problems):
        typer.secho(str(problem), err=True, fg="yellow" if problem.warning else "red")
        if line := offending_line(problem.place, ROOT.get()):
            typer.secho(f"{problem.place.line:>6} | {line}", err=True, dim=True)


@contextmanager
def progress(message: str) -> Iterator[Callable[[str], None]]:
    """Shows a spinner on a terminal and nothing in a pipe. Yields a way to change its message."""
    if not sys.stderr.isatty():
        yield lambda _: None
        return
    from rich.console import Console
    from rich.markup import escape

    with Console(stderr=True).status(escape(message)) as status:
        yield lambda step: status.update(escape(step))


def say(message: str) -> None:
    """A closing word for a person at a terminal."""
    if sys.stderr.isatty():
        typer.secho(message, err=True, fg="green")


def composed(config_file: Path, problems: Problems) -> "Edition":
    """Loads and composes a project, gathering its problems without stopping at them."""
    from rulebook.compose.edition import compose
    from rulebook.project.loader import load_project
    from rulebook.site.config import read_settings

    collect_less_often()
    return compose(load_project(read_settings(config_file), problems), problems)
