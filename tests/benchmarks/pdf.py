"""`rulebook pdf` beside mkdocs-to-pdf, from sources to PDF, on the same text.

    python -m venv PEER && PEER/bin/pip install mkdocs-to-pdf mkdocs-material "mkdocs<2"
    python -m tests.benchmarks.pdf PEER/bin/mkdocs

The peer gets one Markdown page for each chapter and collection, holding what our book prints.
"""

import argparse
import os
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import yaml
from pypdf import PdfReader

from rulebook.export.markdown_text import to_markdown
from tests.benchmarks.generated import write
from tests.printing.reading import edition_of

OURS = [sys.executable, "-m", "rulebook", "pdf"]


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


def measured(command, folder):
    """Seconds, processor seconds and peak megabytes."""
    start = time.perf_counter()
    process = subprocess.Popen(command, cwd=folder, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    assert status == 0, f"{command} failed"
    megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return time.perf_counter() - start, usage.ru_utime + usage.ru_stime, megabytes


def compare(runs, rounds):
    """Runs each in turn, and prints the medians and the second's ratio to the first."""
    results = [[measured(command, folder) for _, command, folder, _ in runs] for _ in range(rounds)]
    rows = []
    for (name, _, folder, pdf), figures in zip(runs, zip(*results, strict=True), strict=True):
        row = [*map(median, zip(*figures, strict=True)), len(PdfReader(folder / pdf).pages)]
        print("{:16} {:6.1f} s {:6.1f} s of CPU {:6.0f} MB {:6} pages".format(name, *row))
        rows.append(row)
    ratios = (second / first for first, second in zip(*rows, strict=True))
    print("{:16} {:6.1f} x {:6.1f} x        {:6.2f} x  {:6.1f} x\n".format("ratio", *ratios))


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("mkdocs", nargs="?", type=Path, help="without it, only growth is measured")
    parser.add_argument("--entries", type=int, default=1200)
    parser.add_argument("--rounds", type=int, default=3)
    options = parser.parse_args()
    with TemporaryDirectory() as scratch:
        root = Path(scratch)
        if options.mkdocs:
            ours = write(root / "ours", entries=options.entries)
            print(f"{write_for_peer(ours, root / 'peer'):,} words")
            peer = [options.mkdocs.absolute(), "build", "-q"]
            runs = [("rulebook", OURS, ours, "book.pdf")]
            runs.append(("mkdocs-to-pdf", peer, root / "peer", "site/pdf/document.pdf"))
            compare(runs, options.rounds)
        sizes = [(n, write(root / str(n), entries=n, chapters=n // 100)) for n in (500, 5000)]
        compare([(f"{n} entries", OURS, folder, "book.pdf") for n, folder in sizes], options.rounds)


if __name__ == "__main__":
    main()
