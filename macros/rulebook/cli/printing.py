"""The commands that make PDFs."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from rulebook.cli.console import CONFIG, ConfigFile, composed, progress, report, say
from rulebook.project.problems import COMMAND_LINE, Place, Problem, Problems, RulebookError


class Profile(StrEnum):
    SCREEN = "screen"
    PRINT = "print"
    PLAIN = "plain"


class Paper(StrEnum):
    A4 = "a4"
    LETTER = "letter"
    A5 = "a5"
    TRADE = "6x9"


Output = Annotated[Path | None, typer.Option("--output", "-o", help="The file to write.")]
ProfileOption = Annotated[
    Profile | None,
    typer.Option(
        case_sensitive=False,
        help="screen: links and tags. print: bleed and a gutter, for a press. plain: saves ink.",
    ),
]
PaperOption = Annotated[Paper | None, typer.Option(case_sensitive=False, help="The page size.")]


def pdf(
    book: Annotated[str | None, typer.Argument(help="Its id. By default, the first.")] = None,
    output: Output = None,
    profile: ProfileOption = None,
    paper: PaperOption = None,
    config_file: ConfigFile = CONFIG,
) -> None:
    """Typeset one book as a PDF, by default BOOK.pdf."""
    from rulebook.printing import book as printing

    problems = Problems()
    with progress("Reading the project") as step:
        edition = composed(config_file, problems)
        book = edition.project.settings.book_id(book)
        step(f"Typesetting {edition.volumes[book].book.settings.title}")
        document = printing.pdf(edition, book, problems, profile, paper)
    save(document, output or Path(f"{book}.pdf"), problems)


def cards(
    collection: Annotated[str, typer.Argument(help="Such as spells, or minstrel/spells.")],
    output: Output = None,
    where: Annotated[
        list[str] | None,
        typer.Option(
            metavar="FIELD=VALUE",
            help="Only these entries. Repeat a field for either value, or add fields to narrow.",
        ),
    ] = None,
    book: Annotated[
        str | None, typer.Option(help="By default, the first that has the collection.")
    ] = None,
    profile: ProfileOption = None,
    paper: PaperOption = None,
    config_file: ConfigFile = CONFIG,
) -> None:
    """Make poker-size cards to cut out, by default COLLECTION-cards.pdf."""
    from rulebook.printing import cards as printing

    wanted: dict[str, list[str]] = {}
    for condition in where or []:
        field, equals, value = condition.partition("=")
        if not equals:
            raise typer.BadParameter(f"write FIELD=VALUE, not {condition}", param_hint="--where")
        wanted.setdefault(field, []).append(value)
    problems = Problems()
    with progress("Reading the project") as step:
        edition = composed(config_file, problems)
        prefix, _, collection = collection.rpartition("/")
        collection = collection.lower()
        holders = (id for id, v in edition.volumes.items() if collection in v.book.collections)
        book = edition.project.settings.book_id(prefix or book or next(holders, None))
        step("Typesetting the cards")
        document = printing.pdf(edition, book, collection, wanted, problems, profile, paper)
    save(document, output or Path(f"{collection}-cards.pdf"), problems)


def save(document: bytes, output: Path, problems: Problems) -> None:
    if output.suffix.lower() != ".pdf" and output.is_file() and output.stat().st_size:
        message = f"{output} is there already and is not a .pdf file, so it was left alone"
        raise RulebookError(Problem(COMMAND_LINE, message))
    try:
        output.parent.mkdir(parents=True, exist_ok=True)
        output.write_bytes(document)
    except OSError as error:
        problem = Problem(Place(output.as_posix()), f"cannot write this file: {error.strerror}")
        raise RulebookError(problem) from None
    report(problems.found)
    say(f"Wrote {output}")
