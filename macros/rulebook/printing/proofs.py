"""Finds what cannot be printed, without setting the book."""

import re
import unicodedata
from html import unescape

from rulebook.compose.pages import Page
from rulebook.printing import pictures
from rulebook.printing.job import Job
from rulebook.printing.nodes import descendants, text_of
from rulebook.printing.walk import UNPRINTABLE, Walk
from rulebook.project.problems import Place

DOUBTFUL = re.compile(rf"<(?:img|svg|{'|'.join(UNPRINTABLE)})\b", re.IGNORECASE)
UNUSUAL = re.compile(r"[^\n -~]")


def check_characters(pages: list[Page], job: Job) -> None:
    """Also chooses the fonts, so it comes before any page is walked."""
    book = job.volume.book.settings
    settings = [book.title, book.subtitle, book.description, book.author, book.notice]
    configured = set("".join([*settings, *job.options.words.values()]))
    used = [set(UNUSUAL.findall(unescape(page.html))) for page in pages]
    missing = job.fonts.cover(configured.union("’“”", *used))
    for character in missing & configured:
        report(character, job.settings.place(character), job)
    for page, characters in zip(pages, used, strict=True):
        if characters & missing:
            for character in missing & set(printed_text(page, job)):
                report(character, job.locate(character, page), job)


def printed_text(page: Page, job: Job) -> str:
    walk = Walk(page, job)
    nodes = [*walk.nodes(), *(node for sheet in walk.sheets for node in sheet)]
    drawn = (n.get("lettering", "") for n in descendants(nodes) if not isinstance(n, str))
    return text_of(nodes) + "".join(drawn)


def report(character: str, place: Place, job: Job) -> None:
    code = f"U+{ord(character):04X} {unicodedata.name(character, '')}".strip()
    shown = f"{character} ({code})" if character.isprintable() else code
    hint = "put a .ttf or .otf font that has it in fonts/, or take it out"
    job.problems.add(place, f"no font has {shown}, so it cannot be printed", hint)


def check_pictures_and_markup(pages: list[Page], job: Job) -> None:
    for page in pages:
        if DOUBTFUL.search(page.html):
            Walk(page, job).nodes()


def cover_picture(job: Job) -> str | None:
    """The cover fills the page, so the side that is cropped least decides its sharpness."""
    if not (name := job.volume.book.settings.cover):
        return None
    file, place, paper = job.assets.files[name], job.settings.place("cover"), job.paper
    try:
        picture = pictures.read_image(file.read_bytes(), file.suffix.lower() == ".svg", job)
    except ValueError as error:
        job.problems.add(place, f"`{name}` cannot be printed: {error}")
        return None
    width = max(paper.width, paper.height * picture.width / picture.height)
    pictures.warn_if_blurred(picture, width, name, place, job)
    return picture.file
