"""The options and help of `rulebook calc`, `odds` and `roll`."""

from typing import Annotated

import typer

from rulebook.cli import questions
from rulebook.cli.console import CONFIG, ConfigFile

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
        typer.Argument(metavar="KEY=VALUE", help="A list takes commas: scores=12,14,9."),
    ] = None,
    as_json: AsJson = False,
    book: Annotated[str, typer.Option(help="The book whose data the rule reads.")] = "",
    seed: Seed = None,
    config_file: ConfigFile = CONFIG,
) -> None:
    """Run one calculator: rulebook calc mygame.attack bonus=3 armour=15"""
    if wrong := [word for word in inputs or () if not questions.is_pair(word)]:
        raise typer.BadParameter(f"expected key=value, such as level=3, but found {wrong[0]!r}")
    questions.calc(address, inputs or (), as_json, seed, book, config_file)


def odds(expression: Notation, as_json: AsJson = False) -> None:
    """Show the exact odds of a dice expression. Works in any folder."""
    questions.odds(_notation(expression), as_json)


def roll(expression: Notation, as_json: AsJson = False, seed: Seed = None) -> None:
    """Roll a dice expression, and show each die. Works in any folder."""
    questions.roll(_notation(expression), as_json, seed)


def _notation(words: list[str]) -> str:
    """Unknown options are let through, so that an expression can start with a minus."""
    if options := [word for word in words if word.startswith("--")]:
        raise typer.BadParameter(f"there is no option {options[0]}")
    return " ".join(words)
