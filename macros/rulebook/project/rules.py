"""The author's rules: imported afresh for each build, and run so that a fault names its line."""

import inspect
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, redirect_stdout
from dataclasses import dataclass, field
from importlib import import_module
from pathlib import Path
from traceback import walk_tb
from types import ModuleType
from typing import Any

from rulebook.project import importer
from rulebook.project.overtime import Overtime, time_limit
from rulebook.project.problems import Place, Problem, Problems, RulebookError, suggest
from rulekit import Data, Refusal
from rulekit.declaration import Calculator, calculator_of
from rulekit.refusal import SignatureError

FOLDER = "calculators"
MAX_SECONDS = 20


class RuleFailed(RulebookError):
    """A fault in the call just made, as against one that was known before."""


@dataclass(frozen=True)
class Rules:
    root: Path
    files: Mapping[str, Path]
    """Every Python file of the author's, by its path within `calculators/`."""
    modules: dict[str, ModuleType] = field(default_factory=dict)
    """The top modules and packages that could be imported, by name."""
    calculators: dict[str, Calculator] = field(default_factory=dict)
    broken: dict[str, Problem] = field(default_factory=dict)
    """Why a module or an address cannot be used."""

    def calculator(self, address: str) -> Calculator:
        self.require(address)
        if address not in self.calculators:
            if self._is_builder(address):
                raise ValueError(
                    f"{address} is a builder, not a calculator; "
                    f'put it in a chapter with {{{{ builder("{address}") }}}}'
                )
            known = ", ".join(sorted(self.calculators)[:12])
            hint = suggest(address, self.calculators) or (
                f"there are {known}" if known else f"mark a function in {FOLDER}/ with @calculator"
            )
            raise ValueError(f"there is no calculator {address}; {hint}")
        return self.calculators[address]

    def _is_builder(self, address: str) -> bool:
        from rulekit.addresses import members
        from rulekit.builder import Builder

        known = address.partition(".")[0] in self.modules
        return known and any(isinstance(member, Builder) for member in members(address))

    def require(self, address: str) -> None:
        """Raises the first fault again, so that each later use does not report one of its own."""
        if problem := self.broken.get(address) or self.broken.get(address.partition(".")[0]):
            raise RulebookError(problem)

    def place(self, function: Any) -> Place:
        """The `def` line of one of the author's functions."""
        code = getattr(inspect.unwrap(function), "__code__", None)
        if not code or not (place := self._place(code.co_filename, code.co_firstlineno)):
            return Place(FOLDER)
        lines = Path(code.co_filename).read_bytes().splitlines()[place.line - 1 :]
        below = (at for at, line in enumerate(lines) if line.lstrip().startswith(b"def "))
        return place.at(place.line + next(below, 0))

    @contextmanager
    def running(self, address: str, function: Any = None) -> Iterator[None]:
        """Guards a call of the author's code.

        A Refusal passes through. Any other fault becomes a RulebookError at the author's line.
        What the code prints goes to stderr, since stdout may be carrying JSON.
        """
        self.require(address)
        try:
            with redirect_stdout(sys.stderr), time_limit(MAX_SECONDS):
                yield
        except (Refusal, RulebookError):
            raise
        except (Exception, SystemExit, Overtime) as error:
            place = self._blame(error) or self.place(function)
            problem = Problem(place, *_explain(address, error))
            if isinstance(error, Overtime):
                self.broken[address] = problem
            raise RuleFailed(problem) from None

    def _blame(self, error: BaseException) -> Place | None:
        """The innermost line that is the author's own."""
        lines = [(frame.f_code.co_filename, line) for frame, line in walk_tb(error.__traceback__)]
        if isinstance(error, SyntaxError):
            lines.append((error.filename or "", error.lineno or 1))
        return next(filter(None, (self._place(*line) for line in reversed(lines))), None)

    def _place(self, filename: str, line: int) -> Place | None:
        if Path(filename) not in self.files.values():
            return None
        return Place(Path(filename).relative_to(self.root).as_posix(), line)


def load_rules(root: Path, problems: Problems, only: str = "") -> Rules:
    """Imports each module in `calculators/`, or only the top module that is named."""
    root = root.absolute()
    rules = Rules(root, _files(root / FOLDER))
    sources = {_module_name(path): path for path in rules.files}
    tops = {name.partition(".")[0]: path for name, path in sorted(sources.items(), reverse=True)}
    for top, path in tops.items():
        if owner := importer.owner_of(top):
            message = f"the name {top} already belongs to {owner}"
            hint = f"rename yours, say to my_{top}"
            rules.broken[top] = Problem(Place(f"{FOLDER}/{path}"), message, hint)
    importer.install(root / FOLDER, frozenset(tops.keys() - rules.broken.keys()))
    wanted = [name for name in sorted(sources) if only not in tops or name.split(".")[0] == only]
    failed: dict[str, Problem] = {}
    for name in wanted:
        top = name.partition(".")[0]
        try:
            _load(rules, name, Place(f"{FOLDER}/{sources[name]}"), problems)
        except RulebookError as error:
            problems.extend(error.problems)
            failed.setdefault(top, error.problems[0])
    # Only now, so that each file of a package has had its turn to report.
    for top, problem in failed.items():
        rules.broken[top] = problem
        rules.modules.pop(top, None)
    return rules


def _load(rules: Rules, name: str, place: Place, problems: Problems) -> None:
    top = name.partition(".")[0]
    try:
        with rules.running(top):
            module = import_module(name)
    except Refusal as refusal:
        raise RulebookError(Problem(rules._blame(refusal) or place, str(refusal))) from None
    except RulebookError as error:
        found = error.problems[0]
        if found.place.path == FOLDER:
            raise RulebookError(Problem(place, found.message, found.hint)) from None
        raise
    rules.modules[top] = sys.modules[top]
    for member in list(vars(module).values()):
        if (calculator := calculator_of(member)) and calculator.function.__module__ == name:
            _register(rules, calculator, module, problems)


def _register(rules: Rules, calculator: Calculator, module: ModuleType, problems: Problems) -> None:
    address = calculator.address
    try:
        with rules.running(address, calculator.function):
            if calculator_of(vars(module).get(calculator.function.__name__)) is None:
                raise SignatureError("the function must stand at the top level, under its own name")
            calculator.parameters  # noqa: B018
    except RulebookError as error:
        problems.extend(error.problems)
        rules.broken[address] = error.problems[0]
        return
    if (first := rules.calculators.setdefault(address, calculator)) is not calculator:
        message = f"{address} is already a calculator, at {rules.place(first.function)}"
        problems.add(rules.place(calculator.function), message, "rename one of them")


def _files(folder: Path) -> dict[str, Path]:
    """What cannot be imported, such as an editor's `.#spells.py`, is not a rule."""
    found = {path.relative_to(folder).as_posix(): path for path in sorted(folder.rglob("*.py"))}
    return {
        name: path
        for name, path in found.items()
        if not any(part.startswith(".") or "." in part for part in name[:-3].split("/"))
        and name.split("/")[0] not in ("rulekit", "__init__.py")
        and path.name != "__main__.py"
    }


def _module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def _explain(address: str, error: BaseException) -> tuple[str, str]:
    """A message and a hint."""
    match error:
        case Overtime():
            return f"{address} was stopped after {MAX_SECONDS} seconds", "does it loop for ever?"
        case SignatureError():
            return f"in {address}, {error}", ""
        case SyntaxError():
            return f"{type(error).__name__}: {error.msg}", ""
        case ModuleNotFoundError():
            return str(error), "rules can import the standard library, icepool, rulekit, each other"
        case ImportError(name="rulekit" | "rulekit.builder"):
            return _misplaced(str(error).split("'")[1], str(error.name))
    hint = ""
    if isinstance(error, AttributeError) and isinstance(error.obj, Mapping | Data):
        hint = f'data is read with brackets: ["{error.name}"]'
    elif isinstance(error, KeyError) and error.args and isinstance(error.args[0], str):
        hint = f'check its spelling and capitals; if it may be absent, use .get("{error.args[0]}")'
    return f"{type(error).__name__} in {address}: {error}".removesuffix(": "), hint


def _misplaced(name: str, module: str) -> tuple[str, str]:
    homes = {
        n: home for home in ("rulekit", "rulekit.builder") for n in import_module(home).__all__
    }
    hint = f"import it from {homes[name]}" if name in homes else suggest(name, homes)
    return f"{module} has no `{name}`", hint
