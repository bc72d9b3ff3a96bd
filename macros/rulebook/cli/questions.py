"""What `calc`, `odds` and `roll` do. Typer takes longer to load than they take to answer."""

import gc
import json
import sys
from collections.abc import Sequence
from pathlib import Path

from rulebook.project.problems import Problems

CONFIG = Path("mkdocs.yml")


def answer_at_once(command: str = "", *arguments: str) -> bool:
    """Answers a plain call without Typer. Help, other options and wrong calls are left to it."""
    words, as_json = [word for word in arguments if word != "--json"], "--json" in arguments
    if not words or any(word.startswith("-") for word in words):
        return False
    if command not in ("odds", "roll") and not (command == "calc" and all(map(is_pair, words[1:]))):
        return False
    # So short a process has little garbage. Looking for it, and again at exit, took a fifth longer.
    gc.set_threshold(100_000)
    if command == "calc":
        calc(words[0], words[1:], as_json)
    else:
        (odds if command == "odds" else roll)(" ".join(words), as_json)
    gc.freeze()
    return True


def is_pair(word: str) -> bool:
    return word.find("=") > 0


def calc(
    address: str,
    pairs: Sequence[str],
    as_json: bool,
    seed: int | None = None,
    book: str = "",
    config_file: Path = CONFIG,
) -> None:
    from rulebook.cli import terminal
    from rulebook.project.loader import open_data
    from rulebook.project.rules import load_rules
    from rulebook.site.config import read_settings
    from rulekit import Data, Random, Refusal, answers

    settings, problems, top = read_settings(config_file), Problems(), address.partition(".")[0]
    book = settings.book_id(book or (top if top in settings.books else None))
    rules = load_rules(settings.root, problems, only=top)
    problems.stop_on_errors()
    if not address or address in rules.modules:
        return terminal.print_calculators(rules.calculators.values())
    try:
        calculator = rules.calculator(address)
    except ValueError as error:
        sys.exit(str(error))
    data = Data(open_data(settings, book, problems))
    try:
        with rules.running(address, calculator.function):
            fields = calculator.answer(_inputs(pairs), data, Random(seed))
            encoded = json.dumps({field.name: answers.as_json(field.value) for field in fields})
    except Refusal as refusal:
        place = rules.place(calculator.function)
        reasons = (f"{place}: {reason}" for reason in refusal.reasons)
        sys.exit("\n".join((*reasons, terminal.usage(calculator))))
    finally:
        # Faulty data comes first: it may be why the rule failed, or why its answer is wrong.
        problems.stop_on_errors()
    return print(encoded) if as_json else terminal.print_fields(fields)


def odds(text: str, as_json: bool) -> None:
    from rulebook.cli import terminal
    from rulekit import answers, dice
    from rulekit.dice.syntax import cut_off

    try:
        expression, found = dice.parse(text), dice.odds(text)
    except dice.DiceError as error:
        sys.exit(str(error))
    if as_json:
        print(json.dumps(answers.as_json({"mean": found.mean, "distribution": found})))
    else:
        terminal.print_distribution(str(expression), found, cut_off(expression))


def roll(text: str, as_json: bool, seed: int | None = None) -> None:
    from rulebook.cli import terminal
    from rulekit import Random, answers, dice

    try:
        rolled = dice.roll(text, Random(seed))
    except dice.DiceError as error:
        sys.exit(str(error))
    if as_json:
        shown = {"expression": str(rolled.expression), "total": rolled.total, "dice": rolled.dice}
        print(json.dumps(answers.as_json(shown)))
    else:
        terminal.print_roll(rolled)


def _inputs(pairs: Sequence[str]) -> dict[str, str | list[str]]:
    """A key that is repeated makes a list."""
    given: dict[str, list[str]] = {}
    for key, _, value in (pair.partition("=") for pair in pairs):
        given.setdefault(key.replace("-", "_"), []).append(value)
    return {key: values if len(values) > 1 else values[0] for key, values in given.items()}
