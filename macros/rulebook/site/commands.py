"""Runs MkDocs on behalf of the `rulebook` command."""

from collections.abc import Callable
from pathlib import Path

from mkdocs.commands.build import build as mkdocs_build
from mkdocs.config import load_config

from rulebook.project.problems import Problems
from rulebook.site.config import read_settings
from rulebook.site.plugin import RulebookPlugin


def build(
    config_file: Path, site_dir: Path | None, pdf: bool, step: Callable[[str], None]
) -> tuple[Path, Problems]:
    """Gives the site's folder and the warnings."""
    read_settings(config_file)
    config = load_config(str(config_file), site_dir=site_dir and str(site_dir.absolute()))
    plugin = config.plugins["rulebook"]
    assert isinstance(plugin, RulebookPlugin)
    config.plugins.on_startup(command="build", dirty=False)
    plugin.pdf, plugin.step = pdf, step
    try:
        mkdocs_build(config)
    finally:
        config.plugins.on_shutdown()
    return Path(config.site_dir), plugin.problems
