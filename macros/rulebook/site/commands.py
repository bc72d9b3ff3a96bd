"""Runs MkDocs on behalf of the `rulebook` command."""

import logging
import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from mkdocs.commands.build import build as mkdocs_build
from mkdocs.config import load_config

from rulebook.project.problems import Problems, RulebookError
from rulebook.site.config import read_settings
from rulebook.site.failures import Complaints, explain
from rulebook.site.plugin import RulebookPlugin

log = logging.getLogger("mkdocs")


@contextmanager
def explained(config_file: Path) -> Iterator[Complaints]:
    """Whatever stops MkDocs leaves as a RulebookError, and being told to stop as an interrupt."""
    complaints = Complaints(read_settings(config_file))
    log.addHandler(complaints)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        yield complaints
    except Exception as error:
        if not (found := explain(error, config_file)):
            raise
        settings = [problem for problem in complaints.found if "Config value" in problem.message]
        raise RulebookError(*settings, *found) from None
    finally:
        log.removeHandler(complaints)


def build(
    config_file: Path, site_dir: Path | None, pdf: bool, step: Callable[[str], None]
) -> tuple[Path, Problems]:
    """Gives the site's folder and the warnings."""
    with explained(config_file) as complaints:
        config = load_config(str(config_file), site_dir=site_dir and str(site_dir.absolute()))
        plugin = config.plugins["rulebook"]
        assert isinstance(plugin, RulebookPlugin)
        config.plugins.on_startup(command="build", dirty=False)
        plugin.pdf, plugin.step, plugin.reports = pdf, step, False
        try:
            mkdocs_build(config)
        finally:
            config.plugins.on_shutdown()
    plugin.problems.extend(complaints.found)
    return Path(config.site_dir), plugin.problems


def serve(config_file: Path, address: str | None, open_browser: bool) -> None:
    from mkdocs.commands.serve import serve as mkdocs_serve

    log.addHandler(logging.StreamHandler())
    log.setLevel(logging.INFO)
    with explained(config_file):
        mkdocs_serve(str(config_file), dev_addr=address, open_in_browser=open_browser)
