"""A book as a PDF."""

from dataclasses import replace

from rulebook.compose.pages import Edition
from rulebook.printing import press, proofs
from rulebook.printing.job import Job
from rulebook.printing.manuscript import Manuscript
from rulebook.printing.options import BINDING, PAPERS, read_options
from rulebook.project.problems import Problems


def job_for(
    edition: Edition,
    book_id: str,
    problems: Problems,
    profile: str | None = None,
    paper: str | None = None,
) -> Job:
    volume = edition.volumes[book_id]
    options = read_options(volume.book.settings, edition.project.settings, problems)
    options = replace(options, profile=profile or options.profile, paper=paper or options.paper)
    page = PAPERS[options.paper]
    if options.profile == "print":
        page = replace(page, inside=page.inside + BINDING)
    return Job(edition, volume, options, page, problems)


def check(edition: Edition, problems: Problems) -> None:
    for book_id in edition.volumes:
        job = job_for(edition, book_id, problems)
        proofs.check_characters(job.pages(), job)
        proofs.check_pictures_and_markup(job.pages(), job)
        proofs.cover_picture(job)


def pdf(
    edition: Edition,
    book_id: str,
    problems: Problems,
    profile: str | None = None,
    paper: str | None = None,
) -> bytes:
    """Raises RulebookError rather than print a book that has errors."""
    job = job_for(edition, book_id, problems, profile, paper)
    proofs.check_characters(job.pages(), job)
    design = press.design(job, cover=proofs.cover_picture(job))
    tree = Manuscript(job).tree()
    problems.stop_on_errors()
    # A page number that gains a digit can move the very page that it names, and back again.
    # In the steady manner nothing's size depends on where anything falls.
    for steady in (False, True):
        with press.loaded("book.typ", design | {"steady": steady}, tree, job) as compiler:
            document, settled = press.typeset(compiler, job, job.options.profile == "screen")
        if settled:
            break
    else:
        problems.add(job.settings.place("template"), "the book's page numbers do not settle")
    problems.stop_on_errors()
    return document
