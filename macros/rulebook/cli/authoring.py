"""Commands for an author's desk: starting, checking, exporting and comparing a project."""

import json
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from rulebook.cli.console import CONFIG, ConfigFile, composed, progress, report, say
from rulebook.project.problems import Problems

if TYPE_CHECKING:
    from rulebook.project.model import Project

export = typer.Typer(help="Write the project in another form.", no_args_is_help=True)


def new(folder: Annotated[Path, typer.Argument(metavar="DIR", help="Where to make it.")]) -> None:
    """Start a project: a small game that builds, and a workflow that publishes it."""
    from rulebook.starter import create

    create(folder)
    say(f"Made {folder}. Go there and run `rulebook serve`.")


def check(config_file: ConfigFile = CONFIG) -> None:
    """Find every problem in the project. Writes nothing."""
    from rulebook import bundle
    from rulebook.printing import book

    problems = Problems()
    with progress("Checking"):
        edition = composed(config_file, problems)
        bundle.check(edition, problems)
        book.check(edition, problems)
    problems.stop_on_errors()
    report(problems.found)
    say("No errors.")


@export.command("json")
def export_json(config_file: ConfigFile = CONFIG) -> None:
    """Print every entry as JSON."""
    from rulebook.export.records import records

    sys.stdout.write(json.dumps(records(loaded(config_file)), indent=2) + "\n")


@export.command("markdown")
def export_markdown(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A new folder, or an old export.")],
    config_file: ConfigFile = CONFIG,
) -> None:
    """Write a plain Markdown project that builds without this plugin."""
    from rulebook.export.plain_project import write

    problems = Problems()
    with progress("Exporting"):
        edition = composed(config_file, problems)
        problems.stop_on_errors()
        write(edition, folder)
    report(problems.found)
    say(f"Wrote {folder}.")


@export.command("schema")
def export_schema(
    folder: Annotated[Path, typer.Argument(metavar="[DIR]")] = Path(".schemas"),
    config_file: ConfigFile = CONFIG,
) -> None:
    """Write a JSON Schema for each collection, by which editors complete and check the YAML."""
    from rulebook.export.records import write_schemas

    write_schemas(loaded(config_file), folder)
    say(f"Wrote {folder}.")


def errata(
    since: Annotated[str, typer.Option(metavar="GIT_REF", help="A tag, branch or commit.")],
    config_file: ConfigFile = CONFIG,
) -> None:
    """Print a chapter of the entries added, removed and changed since an earlier edition."""
    from rulebook.export.errata import chapter
    from rulebook.export.history import data_at

    project = loaded(config_file)
    sys.stdout.write(chapter(data_at(project.settings, since), project, since))


def loaded(config_file: Path) -> "Project":
    from rulebook.project.loader import load_project
    from rulebook.site.config import read_settings

    problems = Problems()
    project = load_project(read_settings(config_file), problems)
    problems.stop_on_errors()
    report(problems.found)
    return project
