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


def serve(
    port: Annotated[
        int | None, typer.Option("--port", "-p", min=1, max=65535, help="8000 unless given.")
    ] = None,
    address: Annotated[
        str | None, typer.Option("--dev-addr", "-a", metavar="HOST:PORT", help="As in MkDocs.")
    ] = None,
    open_browser: Annotated[bool, typer.Option("--open", "-o", help="Open a browser.")] = False,
    config_file: ConfigFile = CONFIG,
) -> None:
    """Preview the site on this machine. It follows each edit, and shows mistakes in the page."""
    from rulebook.site import commands

    commands.serve(config_file, address or (f"127.0.0.1:{port}" if port else None), open_browser)
