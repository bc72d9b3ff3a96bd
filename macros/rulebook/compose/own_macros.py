"""The author's own macros: each public function in `macros/*.py`."""

import inspect
import sys
from collections.abc import Callable
from pathlib import Path
from traceback import extract_tb
from types import ModuleType
from typing import Any

from rulebook.compose.jinja import as_macro
from rulebook.project.files import place_of, read_text
from rulebook.project.problems import Problems


def own_macros(root: Path, problems: Problems) -> dict[str, Callable[..., Any]]:
    macros: dict[str, Callable[..., Any]] = {}
    for path in sorted((root / "macros").glob("[!.]*.py")):
        place = place_of(path, root)
        module = ModuleType(f"rulebook_macros_{path.stem}")
        module.__file__ = str(path)
        sys.modules[module.__name__] = module  # dataclasses look for their module there
        try:
            exec(compile(read_text(path, place, problems) or "", path, "exec"), vars(module))
        except SyntaxError as error:
            problems.add(place.at(error.lineno or 1), f"SyntaxError: {error.msg}")
        except (Exception, SystemExit) as error:  # A macro file is any code at all.
            lines = [
                f.lineno or 1 for f in extract_tb(error.__traceback__) if f.filename == str(path)
            ]
            problems.add(place.at(lines[-1] if lines else 1), f"{type(error).__name__}: {error}")
        for name, function in inspect.getmembers(module, inspect.isfunction):
            if not name.startswith("_") and function.__module__ == module.__name__:
                line = function.__code__.co_firstlineno
                if name == "define_env":  # mkdocs-macros' way, which would otherwise do nothing
                    hint = "move each macro to the top of the file, without `@env.macro`"
                    problems.add(place.at(line), "`define_env` is never called here", hint)
                if name in macros:
                    problems.add(place.at(line), f"another file already has a macro `{name}`")
                macros[name] = as_macro(function)
    return macros
