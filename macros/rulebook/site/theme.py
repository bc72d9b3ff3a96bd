"""Dresses Material as a game book. Whatever the author set stays as it is."""

import re
from collections.abc import Mapping
from functools import partial
from hashlib import sha256
from pathlib import Path
from typing import Any

import jinja2
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.theme import Theme
from mkdocs.utils import get_theme_dir

TEMPLATES = Path(__file__).parent / "templates"
ASSETS = Path(__file__).parent / "assets"
# The search that ours replaces, source maps, and parts of our templates.
UNUSED = re.compile(r"assets/(javascripts/(lunr|workers)/.*|.*\.(js|css)\.map)|rulebook/.*")
SCHEMES = (
    ("(prefers-color-scheme)", "default", "brightness-auto", "Switch to light pages"),
    ("(prefers-color-scheme: light)", "default", "white-balance-sunny", "Switch to dark pages"),
    ("(prefers-color-scheme: dark)", "slate", "weather-night", "Follow the system's colours"),
)
PALETTE = [
    {"media": media, "scheme": scheme, "toggle": {"icon": f"material/{icon}", "name": name}}
    for media, scheme, icon, name in SCHEMES
]


def dress(config: MkDocsConfig, given: Mapping[str, Any]) -> bool:
    """Lays our defaults under `given`, the author's `theme:`. Tells if navigation is instant."""
    theme = config.theme
    if str(TEMPLATES) not in theme.dirs:
        theme.dirs.insert(1 if theme.custom_dir else 0, str(TEMPLATES))
    theme.get_env = partial(environment, theme)  # type: ignore[method-assign]
    theme.static_templates.discard("sitemap.xml")
    theme["font"] = given.get("font", False)
    theme["icon"] = {"logo": "material/book-open-page-variant"} | (theme["icon"] or {})
    palette = given.get("palette") or PALETTE
    ours = {"primary": "rulebook", "accent": "rulebook"}
    theme["palette"] = ours | palette if isinstance(palette, dict) else [ours | p for p in palette]

    # Material's instant navigation needs site_url and the whole sitemap; navigation.js does not.
    features = given.get("features") or []
    theme["features"] = [name for name in features if not name.startswith("navigation.instant")]
    # An author's script may count on a fresh document for each page.
    return "navigation.instant" in features or not config.extra_javascript


class ThemeFiles(jinja2.FileSystemLoader):
    def list_templates(self) -> list[str]:
        """Skips hidden folders: MkDocs would sift Material's 14,000 icons only to drop them."""
        found = set()
        for root in map(Path, self.searchpath):
            for top in root.glob("[!.]*"):
                found |= {
                    p.relative_to(root).as_posix() for p in (top, *top.rglob("*")) if p.is_file()
                }
        return sorted(found)


def environment(theme: Theme) -> jinja2.Environment:
    env = Theme.get_env(theme)
    env.loader = ThemeFiles(theme.dirs)
    return env


class CompiledTemplates(jinja2.BytecodeCache):
    """Spares a preview from compiling the theme again after each edit."""

    def __init__(self) -> None:
        self.kept: dict[str, bytes] = {}

    def load_bytecode(self, bucket: jinja2.bccache.Bucket) -> None:
        if code := self.kept.get(bucket.key):
            bucket.bytecode_from_string(code)

    def dump_bytecode(self, bucket: jinja2.bccache.Bucket) -> None:
        self.kept[bucket.key] = bucket.bytecode_to_string()


def extend(env: jinja2.Environment, cache: CompiledTemplates) -> None:
    """Lets our templates build on those they hide, as `material/<name>`."""
    assert env.loader
    material = jinja2.FileSystemLoader(get_theme_dir("material"))
    env.loader = jinja2.ChoiceLoader([env.loader, jinja2.PrefixLoader({"material": material})])
    env.trim_blocks = env.lstrip_blocks = True
    env.bytecode_cache = cache


def assets() -> tuple[str, dict[str, bytes]]:
    """Our scripts and one stylesheet, by site path, in a folder named after their content."""
    scripts = sorted(path.relative_to(ASSETS).as_posix() for path in ASSETS.glob("js/**/*.js"))
    sheets = sorted(ASSETS.glob("css/*.css"), key=lambda path: (path.stem == "print", path.name))
    files = {name: (ASSETS / name).read_bytes() for name in scripts}
    files["rulebook.css"] = b"\n".join(path.read_bytes() for path in sheets)
    folder = f"assets/rulebook/{sha256(b''.join(files.values())).hexdigest()[:10]}/"
    return folder, {folder + name: content for name, content in files.items()}
