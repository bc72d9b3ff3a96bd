"""What is wrong with a project, and where."""

from collections.abc import Collection, Hashable, Iterable
from dataclasses import dataclass, field
from difflib import get_close_matches
from pathlib import Path


@dataclass(frozen=True, order=True, slots=True)
class Place:
    """A line of a file. The path is relative to the project, with forward slashes.

    What was typed on the command line has the command or option as its path, and line 0.
    """

    path: str
    line: int = 1

    def __str__(self) -> str:
        return f"{self.path}:{self.line}" if self.line else self.path

    def at(self, line: int) -> "Place":
        return Place(self.path, line)


COMMAND_LINE = Place("rulebook", 0)


@dataclass(frozen=True, order=True)
class Problem:
    place: Place
    message: str
    hint: str = ""
    warning: bool = False

    def __str__(self) -> str:
        message = f"{self.place}: {'warning: ' if self.warning else ''}{self.message}"
        return f"{message}; {self.hint}" if self.hint else message


class RulebookError(Exception):
    """Stops a command. It carries every problem found so far."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


@dataclass
class Problems:
    """Collects problems, so that one run reports them all."""

    found: set[Problem] = field(default_factory=set)

    def add(self, place: Place, message: str, hint: str = "") -> None:
        self.found.add(Problem(place, message, hint))

    def warn(self, place: Place, message: str, hint: str = "") -> None:
        self.found.add(Problem(place, message, hint, warning=True))

    def extend(self, problems: Iterable[Problem]) -> None:
        self.found.update(problems)

    def stop_on_errors(self) -> None:
        if any(not problem.warning for problem in self.found):
            raise RulebookError(*sorted(self.found))


def suggest(word: str, options: Iterable[str]) -> str:
    """A hint that names the option nearest to a mistyped word, if any is near."""
    by_folded = {option.casefold(): option for option in options}
    nearest = get_close_matches(word.casefold(), by_folded, n=1)
    return f"did you mean {by_folded[nearest[0]]}?" if nearest else ""


def suggest_or_list(word: str, options: Collection[str], lead: str) -> str:
    """A hint that names the nearest option, or else all of them after the words `lead`."""
    return suggest(word, options) or f"{lead} {', '.join(options) or 'none'}"


class Suggestions:
    """Suggests from long lists, for the first mistakes only: each search reads the whole list."""

    def __init__(self) -> None:
        self.given: dict[tuple[str, Hashable], str] = {}

    def near(self, word: str, options: Iterable[str], scope: Hashable) -> str:
        """`scope` stands for the options, so that one list's hint is not given for another."""
        if (word, scope) not in self.given and len(self.given) < 100:
            self.given[word, scope] = suggest(word, options)
        return self.given.get((word, scope), "")


def offending_line(place: Place, root: Path) -> str:
    """The text of the line that a problem is about; empty if there is none to show."""
    try:
        lines = (root / place.path).read_text("utf-8-sig", errors="replace").split("\n")
        return lines[place.line - 1].rstrip()[:200] if place.line else ""
    except (OSError, IndexError):
        return ""
