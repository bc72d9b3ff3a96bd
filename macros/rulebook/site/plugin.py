"""The MkDocs plugin: it takes a composed edition through MkDocs' build."""

import logging
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import jinja2
from mkdocs.config.base import LegacyConfig
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin, CombinedEvent, event_priority
from mkdocs.structure.files import Files
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page
from mkdocs.utils import CountHandler

from rulebook.compose.edition import compose
from rulebook.project.loader import load_project
from rulebook.project.problems import Problem, Problems, RulebookError
from rulebook.site import theme
from rulebook.site.config import read_config, read_settings
from rulebook.site.entries import shells_suffice
from rulebook.site.outputs import outputs, write
from rulebook.site.site import Options, Site
from rulebook.site.staging import Stage

log = logging.getLogger("mkdocs.plugins.rulebook")


class RulebookPlugin(BasePlugin[LegacyConfig]):  # type: ignore[no-untyped-call]
    site: Site

    def __init__(self) -> None:
        self.templates = theme.CompiledTemplates()
        self.on_startup(command="build", dirty=False)

    def load_config(self, options: Any, config_file_path: str | None = None) -> Any:
        """`read_settings` checks the options, and can name the line of a mistake."""
        return [], []

    def on_startup(self, *, command: str, dirty: bool) -> None:
        self.serving = command == "serve"
        self.pdf = True
        self.stage: Stage | None = None
        self.step: Callable[[str], None] = log.debug

    @event_priority(100)
    def on_config(self, config: MkDocsConfig) -> None:
        self.problems = problems = Problems()
        config_file = Path(config.config_file_path or "mkdocs.yml")
        settings = read_settings(config_file)
        self.step("Composing the pages")
        edition = compose(load_project(settings, problems), problems)
        manifest, self.runtime = "", {}
        try:
            from rulebook.bundle import prepare
        except ImportError:
            pass
        else:
            bundle = prepare(edition, problems)
            manifest, self.runtime = bundle.manifest, bundle.files
        problems.stop_on_errors()
        self.stage = Stage(Path(config.site_dir), settings.place("site_dir"))
        self.destination, config.site_dir = config.site_dir, str(self.stage.site)
        given = read_config(config_file).get("theme")
        instant = theme.dress(config, given if isinstance(given, dict) else {})
        config.nav = []
        self.site = Site(edition, config, Options(self.pdf, self.serving, instant, manifest))

    @event_priority(100)
    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> Files:
        return self.site.choose_files(files)

    @event_priority(100)
    def on_nav(self, nav: Navigation, /, **_: Any) -> Navigation:
        return self.site.whole_navigation()

    def on_env(self, env: jinja2.Environment, /, **_: Any) -> None:
        theme.extend(env, self.templates)
        self.site.env = env

    @event_priority(100)
    def on_template_context(self, context: Any, /, **_: Any) -> None:
        context.update(self.site.context(None))

    @event_priority(100)
    def on_page_context(self, context: Any, /, *, page: Page, **_: Any) -> None:
        context.update(self.site.context(page))

    @event_priority(-100)
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        assert self.stage
        folder = self.stage.site
        for path, make in outputs(self.site, shells_suffice(config, self)):
            write(folder, path, make())
        for path, content in self.runtime.items():
            write(folder, path, content)
        if self.pdf:
            from rulebook.printing.book import pdf

            for id in self.site.edition.volumes:
                write(folder, f"pdf/{id}.pdf", pdf(self.site.edition, id, self.problems))
        self.problems.stop_on_errors()
        self.stage.publish()
        config.site_dir = self.destination

    def on_shutdown(self) -> None:
        if self.stage:
            self.stage.discard()
