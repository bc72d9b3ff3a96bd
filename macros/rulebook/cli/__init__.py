"""The `rulebook` command."""

import sys
from typing import NoReturn

from rulebook.cli import questions
from rulebook.project.problems import Place, Problem, RulebookError


def main() -> None:
    try:
        if not questions.answer_at_once(*sys.argv[1:]):
            from rulebook.cli.app import app

            app(prog_name="rulebook")
    except RulebookError as error:
        stop(*error.problems)
    except BrokenPipeError:
        raise SystemExit(1) from None
    except OSError as error:
        stop(Problem(Place(str(error.filename or "rulebook")), error.strerror or str(error)))


def stop(*problems: Problem) -> NoReturn:
    from rulebook.cli.console import report

    report(problems)
    raise SystemExit(1)
