"""The MkDocs plugin: it takes a composed edition through MkDocs' build."""

import logging
import sys
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

import jinja2
from click import get_current_context
from mkdocs.config.base import LegacyConfig
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import Abort
from mkdocs.plugins import BasePlugin, CombinedEvent, event_priority
from mkdocs.structure.files import Files
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page

from rulebook import bundle
from rulebook.compose.edition import compose
from rulebook.compose.pages import Edition
from rulebook.project.loader import load_project
from rulebook.project.memory import Memory, collect_less_often
from rulebook.project.problems import Problems, RulebookError
from rulebook.site import offline, theme
from rulebook.site.config import read_config, read_settings
from rulebook.site.entries import shells_suffice
from rulebook.site.failures import Complaints, explain
from rulebook.site.outputs import Outputs
from rulebook.site.site import Options, Site
from rulebook.site.staging import Stage

if TYPE_CHECKING:
    from mkdocs.livereload import LiveReloadServer

    from rulebook.site.preview import Preview

log = logging.getLogger("mkdocs.plugins.rulebook")
# So that other plugins and hooks see our pages, and their own files reach the finished site.
FIRST, LAST = event_priority(100), event_priority(-100)


class RulebookPlugin(BasePlugin[LegacyConfig]):  # type: ignore[no-untyped-call]
    site: Site
    complaints: Complaints

    def __init__(self) -> None:
        collect_less_often()
        self.templates = theme.CompiledTemplates()
        self.on_startup(command="build", dirty=False)

    def load_config(self, options: Any, config_file_path: str | None = None) -> Any:
        """`read_settings` checks the options, and can name the line of a mistake."""
        return [], []

    def on_startup(self, *, command: str, dirty: bool) -> None:
        self.serving = command == "serve"
        self.memory = Memory(keeps=self.serving)
        self.preview: Preview | None = None
        self.stage: Stage | None = None
        # The `rulebook` command sets these three.
        self.pdf = True
        self.step: Callable[[str], None] = log.debug
        self.reports = True

    @FIRST
    def on_config(self, config: MkDocsConfig) -> None:
        self.config_file = Path(config.config_file_path or "mkdocs.yml")
        self.problems = problems = Problems()
        settings = read_settings(self.config_file)
        if config.theme.name != "material":
            problems.add(settings.place("theme"), "rulebook needs `theme: {name: material}`")
            problems.stop_on_errors()
        self.step("Composing the pages")
        edition = compose(load_project(settings, problems, self.memory), problems, self.memory)
        self.step("Preparing Python for the browser")
        manifest, runtime = self.bundled(edition)
        self.memory.end_build(problems)

        if self.serving and not self.preview and live():
            from rulebook.site.preview import Preview

            # With no good pages to fall back on, a preview starts with what could be composed.
            self.preview = Preview(self.config_file)
        else:
            problems.stop_on_errors()
        if not self.preview:
            self.stage = Stage(Path(config.site_dir), settings.place("site_dir"))
            config.site_dir = str(self.stage.site)
            self.complaints = Complaints(settings)
            logging.getLogger("mkdocs").addHandler(self.complaints)

        given = read_config(self.config_file).get("theme")
        instant = theme.dress(config, given if isinstance(given, dict) else {})
        config.nav = []
        self.site = Site(edition, config, Options(self.pdf, self.serving, instant, manifest))
        self.outputs = Outputs(self.site, runtime, shells_suffice(config, self), bool(self.preview))
        if not self.preview:
            self.outputs.start_indexing()

    def bundled(self, edition: Edition) -> tuple[str, Mapping[str, bytes]]:
        try:
            prepared = bundle.prepare(edition, self.problems, self.memory)
        except RulebookError as error:
            self.problems.extend(error.problems)
            return "", {}
        return prepared.manifest, prepared.files

    @FIRST
    def on_files(self, files: Files, /, **_: Any) -> Files:
        return self.site.choose_files(files, not self.outputs.makes_chapters)

    @FIRST
    def on_nav(self, nav: Navigation, /, **_: Any) -> Navigation:
        return self.site.whole_navigation()

    @LAST
    def on_env(self, env: jinja2.Environment, /, *, files: Files, **_: Any) -> None:
        theme.extend(env, self.templates)
        self.site.env, self.site.files = env, files

    @FIRST
    def on_template_context(self, context: Any, /, **_: Any) -> None:
        context.update(self.site.context(None))

    @FIRST
    def on_page_context(self, context: Any, /, *, page: Page, **_: Any) -> None:
        context.update(self.site.context(page))

    @FIRST
    def write_outputs(self, *, config: MkDocsConfig) -> None:
        if self.preview:
            self.preview.outputs, self.preview.problems = self.outputs, sorted(self.problems.found)
            self.preview.announce(self.preview.problems)
        else:
            self.outputs.write(Path(config.site_dir), self.problems, self.step)
            self.problems.stop_on_errors()

    @LAST
    def publish(self, *, config: MkDocsConfig) -> None:
        if not self.stage:
            return
        if not self.serving:
            offline.write(self.stage.site, self.site.edition, self.site.stamp)
        if self.reports:
            for warning in sorted(self.problems.found):
                log.warning("%s", warning)
        else:
            self.problems.extend(self.complaints.found)
        # MkDocs would only object once the last good site was gone.
        if config.strict and (self.problems.found or self.complaints.found):
            self.problems.add(
                self.site.settings.place("strict"), "a strict build allows no warning"
            )
            self.problems.stop_on_errors()
        self.stage.publish()
        config.site_dir = str(self.stage.destination)
        self.on_shutdown()

    on_post_build = CombinedEvent(write_outputs, publish)

    def on_build_error(self, *, error: Exception) -> None:
        self.on_shutdown()
        if self.reports and not self.preview and (found := explain(error, self.config_file)):
            print(*found, sep="\n", file=sys.stderr)
            raise Abort("Aborted: the site was left as it was.")

    def on_serve(self, server: "LiveReloadServer", /, *, config: MkDocsConfig, **_: Any) -> None:
        assert self.preview
        hooks = [str(hook.__file__) for hook in config.hooks.values()]  # type: ignore[attr-defined]
        self.preview.attach(server, filter(None, [config.theme.custom_dir, *hooks]))

    def on_shutdown(self) -> None:
        if self.stage:
            logging.getLogger("mkdocs").removeHandler(self.complaints)
            self.stage.discard()
            self.stage = None


def live() -> bool:
    """Under `mkdocs serve --no-livereload` a plugin never meets the server, so all is written."""
    command = get_current_context(silent=True)
    return not command or bool(command.params.get("livereload", True))
