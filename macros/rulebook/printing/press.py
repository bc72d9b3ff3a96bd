"""Runs Typst on our templates, and the author's."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import typst

from rulebook.printing.fonts import TEMPLATES
from rulebook.printing.job import Job
from rulebook.printing.options import BLEED
from rulebook.project.problems import Place, Problem, RulebookError

BESIDE_TEMPLATE = (".typ", ".png", ".jpg", ".jpeg", ".gif", ".webp", ".svg")
AUTHORS_LINE = re.compile(r"author[/\\]([^:\n]+\.typ):(\d+)")


def design(job: Job, **more: Any) -> dict[str, Any]:
    """What `templates/theme.typ` reads."""
    book, options, paper = job.volume.book.settings, job.options, job.paper
    language, _, region = job.settings.language.replace("_", "-").partition("-")
    about = ("title", "subtitle", "description", "author", "notice")
    return {
        "book": {key: getattr(book, key) for key in about},
        "paper": asdict(paper) | {"full": paper.full, "column": paper.column, "depth": paper.depth},
        "profile": options.profile,
        "bleed": BLEED if options.profile == "print" else 0,
        "emblem": options.emblem,
        "colours": options.colours,
        "fonts": options.fonts,
        "words": options.words,
        "language": language if re.fullmatch("[A-Za-z]{2,3}", language) else "en",
        "region": region if re.fullmatch("[A-Za-z]{2}", region) else None,
        "template": f"/author/{options.template.name}" if options.template else None,
        "cover": None,
        "steady": False,
        **more,
    }


@contextmanager
def loaded(main: str, design: dict[str, Any], tree: Any, job: Job) -> Iterator["typst.Compiler"]:
    """Typst, in a folder that holds nothing but the templates, the text and its pictures."""
    files = job.files | {file.name: file.read_bytes() for file in TEMPLATES.glob("*.typ")}
    for name, value in (("design.json", design), ("tree.json", tree)):
        files[name] = json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode()
    if template := job.options.template:
        beside = (f for f in template.parent.iterdir() if f.suffix.lower() in BESIDE_TEMPLATE)
        files |= {f"author/{file.name}": file.read_bytes() for file in beside if file.is_file()}
    with TemporaryDirectory() as folder:
        (Path(folder) / "author").mkdir()
        for name, content in files.items():
            (Path(folder) / name).write_bytes(content)
        try:
            yield typst.Compiler(Path(folder) / main, Path(folder), job.fonts.loaded)
        except typst.TypstError as error:
            raise RulebookError(*job.problems.found, explained(error, job)) from None


def typeset(compiler: "typst.Compiler", job: Job, tagged: bool = False) -> tuple[bytes, bool]:
    """A PDF, and whether its page numbers settled."""
    pdf, warnings = compiler.compile_with_warnings(
        pdf_standards=["ua-1"] if tagged else [], pdf_tags=tagged
    )
    assert isinstance(pdf, bytes)
    lost = (warning for warning in warnings if "was ignored" in warning.message)
    job.problems.extend(explained(warning, job) for warning in lost)
    return pdf, not any("converge" in warning.message for warning in warnings)


def explained(error: typst.TypstError | typst.TypstWarning, job: Job) -> Problem:
    place, template = job.settings.place("rulebook"), job.options.template
    if template and (line := AUTHORS_LINE.search(error.diagnostic)):
        file = (template.parent / line[1]).relative_to(job.settings.root)
        place = Place(file.as_posix(), int(line[2]))
    title = job.volume.book.settings.title
    return Problem(place, f"Typst cannot set {title}: {error.message}", "; ".join(error.hints))
