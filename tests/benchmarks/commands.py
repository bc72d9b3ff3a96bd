"""The quick commands beside a bare Python that imports icepool, and the rest on whole projects."""

import shutil
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.benchmarks import generated
from tests.benchmarks.timing import interleaved, seconds
from tests.conftest import REPOSITORY

BARE = "a bare Python that imports icepool"
QUICK = [
    "odds 4d6kh3",
    "roll 2d6+1",
    "calc minstrel.cast mana=6 spell_level=2",
    "calc melestra.rolled rating=B",
    "calc minstrel.duel hero=knight foe=commoner",
]


def quick(runs):
    jobs = {BARE: partial(seconds, ["python", "-c", "import icepool"], REPOSITORY)}
    jobs |= {text: partial(seconds, f"rulebook {text}", REPOSITORY) for text in QUICK}
    times = interleaved(jobs, 5 * runs)
    for name, taken in times.items():
        print(f"  {name:46}{taken * 1000:5.0f} ms {taken / times[BARE]:6.2f}x")


def whole(project, scratch, runs):
    plain = scratch / f"{project.name}-plain"
    collection = min(path.name.split(".")[0] for path in (project / "data").glob("[!_.]*"))
    commands = {
        "check": ["check"],
        "export json": ["export", "json"],
        "export markdown": ["export", "markdown", plain],
        "cards": ["cards", collection, "-o", scratch / "cards.pdf"],
    }
    jobs = {name: partial(seconds, ["rulebook", *rest], project) for name, rest in commands.items()}
    jobs["Material, building that export"] = partial(seconds, "mkdocs build", plain)
    times = interleaved(jobs, runs)
    print(f"\n{project.name}")
    for name, taken in times.items():
        print(f"  {name:42}{taken:7.2f} s {taken / times['check']:6.2f}x")
    shutil.rmtree(plain)


def main(project, runs):
    with TemporaryDirectory() as temporary:
        scratch = Path(temporary)
        if not project:
            quick(runs)
        whole(project or generated.write(scratch / "3000-entries"), scratch, runs)
