"""Building and rebuilding a site, beside the peers. They get our own Markdown export."""

import re
import shutil
import socket
import time
from contextlib import contextmanager, suppress
from functools import partial
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import quote
from urllib.request import urlopen

import yaml

from rulebook.cli.console import composed
from rulebook.project.problems import Problems
from rulebook.site import search
from tests.benchmarks import generated
from tests.benchmarks.timing import interleaved, megabytes, seconds, start

OURS, MATERIAL, ZENSICAL = "rulebook", "Material, entries out of the nav", "Zensical"
MACROS = "Material with macros, entries in the nav"
BUILD = {
    OURS: "rulebook build --no-pdf",
    ZENSICAL: "zensical build",
    MATERIAL: "mkdocs build",
    MACROS: "mkdocs build",
}
EDITS = count()


def prepare(project, scratch, names):
    """A copy of the project for each contestant."""
    folders = {name: scratch / f"{project.name}-{n}" for n, name in enumerate((OURS, *names))}
    shutil.copytree(project, folders[OURS], ignore=shutil.ignore_patterns(".*", "site"))
    seconds(BUILD[OURS], folders[OURS])  # prepares the Pyodide runtime
    for name in names:
        seconds(["rulebook", "export", "markdown", folders[name]], folders[OURS])
    if folder := folders.get(MACROS):
        config = yaml.safe_load((folder / "mkdocs.yml").read_text("utf-8"))
        del config["nav"]
        config["plugins"] = ["search", "macros"]
        (folder / "mkdocs.yml").write_text(yaml.safe_dump(config), "utf-8")
    return folders


def clean_build(name, folder):
    for made in ("site", ".cache"):
        shutil.rmtree(folder / made, ignore_errors=True)
    return seconds(BUILD[name], folder)


def compare(title, folders, runs):
    jobs = {name: partial(clean_build, name, folder) for name, folder in folders.items()}
    times = interleaved(jobs, runs)
    print(f"\n{title}")
    for name, folder in folders.items():
        size = sum(file.stat().st_size for file in (folder / "site").rglob("*")) / 1e6
        shutil.rmtree(folder / ".cache", ignore_errors=True)
        figures = f"{megabytes(BUILD[name], folder):5.0f} MB peak {size:5.0f} MB out"
        print(f"  {name:42}{times[name]:7.2f} s {times[name] / times[OURS]:6.2f}x {figures}")
    edition, began = composed(folders[OURS] / "mkdocs.yml", Problems()), time.perf_counter()
    search.index(edition, search.records(edition))
    print(f"  {'of ours, search indexing alone':42}{time.perf_counter() - began:7.2f} s")
    return times[OURS]


@contextmanager
def serving(tool, folder):
    with socket.create_server(("127.0.0.1", 0)) as free:
        address = f"127.0.0.1:{free.getsockname()[1]}"
    server = start([tool, "serve", "--dev-addr", address], folder)
    try:
        yield f"http://{address}/"
    finally:
        server.terminate()
        server.wait()


def wait_for(url, word):
    for _ in range(6000):
        with suppress(OSError), urlopen(url, timeout=120) as response:
            if word.encode() in response.read():
                return
        time.sleep(0.02)
    raise SystemExit(f"{url} never showed {word}")


def edit(file, pattern, url):
    """Adds a word after the pattern's match, and gives the time until the page has it."""
    word = f"edited{next(EDITS)}x"
    time.sleep(2)
    text = re.sub(pattern, rf"\g<0> {word}", file.read_text("utf-8"), count=1)
    file.write_text(text, "utf-8")
    began = time.perf_counter()
    wait_for(url, word)
    return time.perf_counter() - began


def rebuilds(folders, runs):
    parts = list(composed(folders[OURS] / "mkdocs.yml", Problems()).parts())
    chapter = max((part for part in parts if part.chapter), key=lambda part: len(part.page.html))
    largest = max(parts, key=lambda part: len(part.entries))
    entry = next(e for e, _ in largest.entries if re.match(r"\w+ \w+", e.fields.get("text", "")))
    opening = re.match(r"\w+ \w+", entry.fields["text"])[0]
    targets = {
        "an entry": (entry.place.path, entry.url, f"(?s){re.escape(entry.name)}.*?{opening}"),
        "a chapter": (chapter.page.place.path, chapter.page.url, r"(?m)^[A-Z]\w+(?= \w)"),
    }
    times = {what: {} for what in targets}
    # One server at a time: an idle one still polls its files.
    for name, folder in folders.items():
        with serving(BUILD[name].split()[0], folder) as site:
            wait_for(site + quote(entry.url), opening)
            for what, (path, url, pattern) in targets.items():
                file = folder / (path if name == OURS else f"docs/{url.rstrip('/')}.md")
                job = partial(edit, file, pattern, site + quote(url))
                times[what] |= interleaved({name: job}, runs)
    for what, found in times.items():
        print(f"\nUnder serve, an edit to {what} is visible after")
        for name, taken in found.items():
            print(f"  {name:42}{taken:7.2f} s {taken / found[OURS]:6.2f}x")


def main(project, runs):
    with TemporaryDirectory() as temporary:
        scratch = Path(temporary)

        def made(entries, *peers):
            return prepare(generated.write(scratch / f"g{entries}", entries), scratch, peers)

        if project:
            folders = prepare(project, scratch, (ZENSICAL, MATERIAL))
            compare(project.name, folders, runs)
            return rebuilds(folders, runs)
        folders = made(3000, ZENSICAL, MATERIAL)
        usual = compare("3,000 entries", folders, runs)
        rebuilds(folders, runs)
        compare("1,000 entries", made(1000, MACROS), 1)
        large = compare("30,000 entries", made(30_000), runs)
        print(f"  {large / usual:.1f} times as long as 3,000")
        seconds("rulebook new starter", scratch)
        return compare("The starter", prepare(scratch / "starter", scratch, (MATERIAL,)), 3 * runs)
