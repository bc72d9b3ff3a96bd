"""`rulebook pdf` beside mkdocs-to-pdf, from sources to PDF, on the same text.

The peer gets one Markdown page for each chapter and collection, holding what our book prints.
"""

from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import yaml
from pypdf import PdfReader

from rulebook.export.markdown_text import to_markdown
from tests.benchmarks.generated import write
from tests.benchmarks.timing import interleaved, megabytes, seconds
from tests.printing.reading import edition_of


def write_for_peer(source, folder):
    """Gives the number of words."""
    parts, words = list(edition_of(source).parts()), 0
    names = ["index.md", *(f"part-{number:03}.md" for number in range(1, len(parts)))]
    homes = {
        entry.url: f"{name}#{entry.id}"
        for name, part in zip(names, parts, strict=True)
        for entry, _ in part.entries
    }
    (folder / "docs").mkdir(parents=True)
    for name, part in zip(names, parts, strict=True):
        lowered = (page.html.replace("h2", "h3").replace("h1", "h2") for _, page in part.entries)
        html = part.page.html + "".join(lowered)
        text = to_markdown(html, lambda target, _: homes.get(target.removeprefix("rb:"), name))  # noqa: B023
        (folder / "docs" / name).write_text(text, "utf-8")
        words += sum(any(map(str.isalnum, word)) for word in text.split())
    config = {"site_name": "Peer", "theme": {"name": "material", "font": False}}
    config |= {"plugins": ["to-pdf"], "markdown_extensions": ["def_list", "attr_list", "tables"]}
    (folder / "mkdocs.yml").write_text(yaml.safe_dump(config), "utf-8")
    return words


def ours(folder, pdf):
    return ["rulebook", "pdf", "-o", pdf], folder, pdf


def compare(contestants, runs):
    """Each is a command, its folder and its PDF, by name. Ratios are to the first."""
    jobs = {name: partial(seconds, *each[:2]) for name, each in contestants.items()}
    times = interleaved(jobs, runs)
    first = next(iter(times.values()))
    for name, (command, folder, pdf) in contestants.items():
        figures = f"{megabytes(command, folder):5.0f} MB peak {len(PdfReader(pdf).pages):5} pages"
        print(f"  {name:42}{times[name]:7.2f} s {times[name] / first:6.2f}x {figures}")


def main(project, runs):
    with TemporaryDirectory() as scratch:
        root = Path(scratch)
        book, peer, pdf = project or write(root / "ours", 1200), root / "peer", root / "book.pdf"
        print(f"{write_for_peer(book, peer):,} words")
        theirs = ("mkdocs build", peer, peer / "site/pdf/document.pdf")
        compare({"rulebook": ours(book, pdf), "mkdocs-to-pdf": theirs}, runs)
        if not project:
            sizes = {n: write(root / str(n), n, chapters=n // 100) for n in (500, 5000)}
            print("Growth")
            compare({f"{n:,} entries": ours(f, f / "b.pdf") for n, f in sizes.items()}, runs)
