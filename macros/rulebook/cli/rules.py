"""`rulebook calc`, `odds` and `roll`."""

import json
from random import Random
from typing import Annotated, Any, NoReturn

import typer

from rulebook.cli.console import CONFIG, ConfigFile
from rulebook.project.problems import Problems, suggest

Notation = Annotated[
    list[str],
    typer.Argument(metavar="EXPR", help="Dice, such as 2d6+1, 4d6kh3, '3d6!' or '5d10>=8'."),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON, with exact fractions.")]
Seed = Annotated[int | None, typer.Option(help="Get the same rolls each time.")]


def calc(
    address: Annotated[
        str, typer.Argument(help="Such as mygame.attack. Leave it out to list the calculators.")
    ] = "",
    inputs: Annotated[
        list[str] | None,
        typer.Argument(metavar="[KEY=VALUE]...", help="A list takes commas: scores=12,14,9."),
    ] = None,
    as_json: AsJson = False,
    book: Annotated[str, typer.Option(help="The book whose data the rule reads.")] = "",
    seed: Seed = None,
    config_file: ConfigFile = CONFIG,
) -> None:
    """Run one calculator: rulebook calc mygame.attack bonus=3 armour=15"""
    from rulebook.cli import terminal
    from rulebook.project.loader import open_data
    from rulebook.project.rules import load_rules
    from rulebook.site.config import read_settings
    from rulekit import Data, Refusal, answers

    given = _pairs(inputs or [])
    settings, problems, top = read_settings(config_file), Problems(), address.partition(".")[0]
    if book and book not in settings.books:
        hint = suggest(book, settings.books) or f"the books are {', '.join(settings.books)}"
        _fail(f"there is no book {book}; {hint}")
    rules = load_rules(settings.root, problems, only=top)
    problems.stop_on_errors()
    if not address or address in rules.modules:
        return terminal.print_calculators(rules.calculators.values())
    try:
        calculator = rules.calculator(address)
    except ValueError as error:
        _fail(str(error))
    book = book or (top if top in settings.books else next(iter(settings.books)))
    data = Data(open_data(settings, book, problems))
    try:
        with rules.running(address, calculator.function):
            fields = calculator.answer(given, data, Random(seed))
            values = {field.name: answers.as_json(field.value) for field in fields}
            encoded = json.dumps(values)
    except Refusal as refusal:
        place = rules.place(calculator.function)
        _fail(*(f"{place}: {reason}" for reason in refusal.reasons), terminal.usage(calculator))
    finally:
        # Faulty data comes first: it may be why the rule failed, or why its answer is wrong.
        problems.stop_on_errors()
    return typer.echo(encoded) if as_json else terminal.print_fields(fields)


def odds(expression: Notation, as_json: AsJson = False) -> None:
    """Show the exact odds of a dice expression. Works in any folder."""
    from rulebook.cli import terminal
    from rulekit import answers, dice
    from rulekit.dice.views import cut_off

    text = _notation(expression)
    try:
        found = dice.odds(text)
    except dice.DiceError as error:
        _fail(str(error))
    if as_json:
        typer.echo(json.dumps(answers.as_json({"mean": found.mean, "distribution": found})))
    else:
        terminal.print_distribution(str(dice.parse(text)), found, cut_off(dice.parse(text)))


def roll(expression: Notation, as_json: AsJson = False, seed: Seed = None) -> None:
    """Roll a dice expression, and show each die. Works in any folder."""
    from rulebook.cli import terminal
    from rulekit import answers, dice

    try:
        rolled = dice.roll(_notation(expression), Random(seed))
    except dice.DiceError as error:
        _fail(str(error))
    if as_json:
        shown = {"expression": str(rolled.expression), "total": rolled.total, "dice": rolled.dice}
        typer.echo(json.dumps(answers.as_json(shown)))
    else:
        terminal.print_roll(rolled)


def _notation(words: list[str]) -> str:
    """Unknown options are let through, so that an expression can start with a minus."""
    if options := [word for word in words if word.startswith("--")]:
        raise typer.BadParameter(f"there is no option {options[0]}")
    return " ".join(words)


def _pairs(inputs: list[str]) -> dict[str, Any]:
    """A key that is repeated makes a list."""
    given: dict[str, list[str]] = {}
    for pair in inputs:
        key, equals, value = pair.partition("=")
        if not (key and equals):
            raise typer.BadParameter(f"expected key=value, such as level=3, but found {pair!r}")
        given.setdefault(key.replace("-", "_"), []).append(value)
    return {key: values if len(values) > 1 else values[0] for key, values in given.items()}


def _fail(*lines: str) -> NoReturn:
    for line in lines:
        typer.secho(line, err=True, fg="red")
    raise typer.Exit(1)
