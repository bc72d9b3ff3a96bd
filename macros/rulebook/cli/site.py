"""The commands that make the site."""

from pathlib import Path
from typing import Annotated

import typer

from rulebook.cli.console import CONFIG, ConfigFile, progress, report, say


def build(
    pdf: Annotated[bool, typer.Option(help="Typeset each book as pdf/<book>.pdf.")] = True,
    site_dir: Annotated[
        Path | None, typer.Option("--site-dir", "-d", help="Where to put the site.")
    ] = None,
    config_file: ConfigFile = CONFIG,
) -> None:
    """Build the site, with a PDF of each book. A failed build leaves the last site as it was."""
    from rulebook.site import commands

    with progress("Reading the project") as step:
        folder, problems = commands.build(config_file, site_dir, pdf, step)
    report(problems.found)
    say(f"Built {folder}")
