"""The `rulebook` command. Each command imports what it needs when it runs, to start quickly."""

import typer

from rulebook.cli import printing, rules, site
from rulebook.cli.console import report
from rulebook.project.problems import RulebookError

app = typer.Typer(
    help="Publish a tabletop role-playing game from Markdown, YAML and Python.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
app.command()(site.build)
app.command()(printing.pdf)
app.command()(printing.cards)
app.command()(rules.calc)
# An expression may start with a minus, which is not an option.
app.command(context_settings={"ignore_unknown_options": True})(rules.odds)
app.command(context_settings={"ignore_unknown_options": True})(rules.roll)


def main() -> None:
    try:
        app(prog_name="rulebook")
    except RulebookError as error:
        report(error.problems)
        raise SystemExit(1) from None
