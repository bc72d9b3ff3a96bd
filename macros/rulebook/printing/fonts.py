"""Which fonts a book is set in, what they cover, and how wide their letters are."""

import json
import re
import unicodedata
from collections.abc import Iterable
from functools import cached_property
from pathlib import Path

import typst

from rulebook.printing.options import PrintOptions
from rulebook.project.problems import Problems, suggest
from rulebook.project.settings import Settings

TEMPLATES = Path(__file__).parent / "templates"
UNDRAWN = re.compile(r'the text `"(.+?)"` could not be displayed')
ESCAPE = re.compile(r"\\u\{([0-9a-f]+)\}")


class Fonts:
    """Typst's own fonts and the project's `fonts/`. The machine's join only if those fall short,
    so that most books come out the same everywhere."""

    def __init__(self, options: PrintOptions, settings: Settings, problems: Problems) -> None:
        self.body = options.fonts["body"]
        self.folders = [folder for folder in [settings.root / "fonts"] if folder.is_dir()]
        self.loaded = typst.Fonts(False, True, self.folders)
        self.characters = set(map(chr, range(32, 127)))
        if self.absent(options.fonts.values()):
            self.add_system_fonts()
        for name in self.absent(options.fonts.values()):
            hint = suggest(name, self.loaded.families()) or "put its .ttf or .otf files in fonts/"
            problems.add(settings.place(name), f"there is no font `{name}`", hint)

    def add_system_fonts(self) -> None:
        self.loaded = typst.Fonts(True, True, self.folders)

    def absent(self, families: Iterable[str]) -> list[str]:
        known = {family.casefold() for family in self.loaded.families()}
        return [family for family in families if family.casefold() not in known]

    def cover(self, characters: set[str]) -> set[str]:
        """Finds fonts for characters that will be printed. Gives those that no font has."""
        new = characters - self.characters - set("\t\n\r\f")
        controls = {c for c in new if unicodedata.category(c) in ("Cc", "Cs")}
        self.characters |= new - controls
        if missing := self.undrawn(new - controls):
            self.add_system_fonts()
            missing = self.undrawn(missing)
        return missing | controls

    def undrawn(self, characters: set[str]) -> set[str]:
        """Typst is silent about a missing glyph unless it writes PDF/UA, so it is asked to."""
        if not characters:
            return set()
        try:
            self.specimen("glyphs", characters).compile(pdf_standards="ua-1")
        except typst.TypstError as error:
            named = "".join(UNDRAWN.findall(error.diagnostic))
            return characters & set(ESCAPE.sub(lambda code: chr(int(code[1], 16)), named))
        return set()

    @cached_property
    def widths(self) -> dict[str, list[float]]:
        """Of each covered character, in ems: regular, then bold."""
        found = self.specimen("widths", self.characters).query("<widths>", field="value", one=True)
        return json.loads(found)  # type: ignore[no-any-return]

    def width(self, text: str, bold: bool = False) -> float:
        widths = self.widths
        return sum(widths[c][bold] if c in widths else 1.0 for c in text)

    def specimen(self, ask: str, characters: set[str]) -> "typst.Compiler":
        return typst.Compiler(
            (TEMPLATES / "specimen.typ").read_bytes(),
            font_paths=self.loaded,
            sys_inputs={"ask": ask, "font": self.body, "characters": "".join(sorted(characters))},
        )
