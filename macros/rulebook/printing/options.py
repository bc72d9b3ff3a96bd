"""The `print:` options of mkdocs.yml, and the page that they describe. Lengths are in points."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from rulebook.project.problems import Problems, suggest, suggest_or_list
from rulebook.project.settings import BookSettings, Settings

MM = 72 / 25.4
EMBLEMS = ("compass", "d20", "d6")
PROFILES = ("screen", "print", "plain")
COLOUR = re.compile(r"#([0-9a-fA-F]{3}){1,2}")
FONTS = {"body": "Libertinus Serif", "headings": "", "code": "DejaVu Sans Mono"}
WORDS = {
    "contents": "Contents",
    "chapter": "Chapter",
    "index": "Index",
    "page": "p.",
    "see": "see",
    "table": "Table",
    "figure": "Figure",
    "continued": "continued",
    "sheet": "Character sheet",
    "other": "Other",
    "example": "Example",
    "ruling": "Ruling",
    "supplement": "Supplement",
}


@dataclass(frozen=True)
class Paper:
    width: float
    height: float
    top: float
    bottom: float
    inside: float
    outside: float
    columns: int = 1
    size: float = 10
    """Of the body text."""
    gap: float = 7 * MM
    stretch: float = 1
    """How much larger the text may be set, where there is room."""

    @property
    def full(self) -> float:
        return self.width - self.inside - self.outside

    @property
    def column(self) -> float:
        return (self.full - self.gap * (self.columns - 1)) / self.columns

    @property
    def depth(self) -> float:
        return self.height - self.top - self.bottom


PAPERS = {
    "a4": Paper(210 * MM, 297 * MM, 24 * MM, 23 * MM, 20 * MM, 17 * MM, columns=2, size=9.6),
    "letter": Paper(612, 792, 23 * MM, 22 * MM, 21 * MM, 18 * MM, columns=2, size=9.6),
    "a5": Paper(148 * MM, 210 * MM, 19 * MM, 19 * MM, 18 * MM, 15 * MM),
    "6x9": Paper(432, 648, 20 * MM, 20 * MM, 20 * MM, 16 * MM),
}
BLEED = 9
"""An eighth of an inch, which also covers the 3 mm that European printers ask for."""
BINDING = 3 * MM


@dataclass(frozen=True)
class PrintOptions:
    paper: str
    profile: str
    emblem: str
    colours: Mapping[str, str]
    fonts: Mapping[str, str]
    words: Mapping[str, str]
    template: Path | None


def read_options(book: BookSettings, settings: Settings, problems: Problems) -> PrintOptions:
    """A mistyped option is reported, and its default stands in."""

    def refuse(key: str, message: str, hint: str = "") -> None:
        problems.add(settings.place(f"{key}:"), message, hint)

    def known(given: Mapping[Any, Any], keys: Collection[str], under: str) -> dict[str, Any]:
        for key in map(str, given.keys() - keys):
            hint = suggest_or_list(key, keys, "the options are")
            refuse(key, f"there is no option `{key}` under `{under}`", hint)
        return {key: value for key, value in given.items() if key in keys}

    def choice(key: str, choices: list[str]) -> str:
        value = str(options.get(key, choices[0])).lower()
        if value in choices:
            return value
        refuse(key, f"`{key}` must be one of {', '.join(choices)}", suggest(value, choices))
        return choices[0]

    def texts(key: str, keys: Collection[str]) -> dict[str, str]:
        value = options.get(key) or {}
        if not isinstance(value, Mapping):
            refuse(key, f"`{key}` takes `setting: value` lines", f"it has {', '.join(keys)}")
            return {}
        return {name: str(text or "") for name, text in known(value, keys, key).items()}

    names = ("paper", "profile", "emblem", "colours", "fonts", "words", "template")
    options = known(book.print, names, "print")
    colours = {"accent": book.accent}
    for key, colour in texts("colours", ("accent", "ink", "tint", "cover")).items():
        if COLOUR.fullmatch(colour):
            colours[key] = colour
        else:
            refuse(key, f'`{key}` must be a colour in quotes, such as "#8a2b1e"')
    fonts = FONTS | {key: name for key, name in texts("fonts", FONTS).items() if name}
    template = settings.root / str(options["template"]) if options.get("template") else None
    if template and not (
        template.suffix == ".typ"
        and template.is_file()
        and template.resolve().is_relative_to(settings.root.resolve())
    ):
        refuse("template", f"there is no Typst file `{options['template']}` in the project")
        template = None
    return PrintOptions(
        paper=choice("paper", list(PAPERS)),
        profile=choice("profile", list(PROFILES)),
        emblem=choice("emblem", list(EMBLEMS)),
        colours=colours,
        fonts=fonts | {"headings": fonts["headings"] or fonts["body"]},
        words=WORDS | texts("words", WORDS),
        template=template,
    )
