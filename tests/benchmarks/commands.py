"""How long `odds`, `roll` and `calc` take, beside a bare Python that imports icepool."""

import subprocess
import sys
from statistics import median
from time import perf_counter

from tests.conftest import REPOSITORY

ROUNDS = 9
BARE = "import icepool"
TARGETS = {
    "odds 4d6kh3": 3,
    "odds 3d6 --json": 3,
    "roll 2d6+1": 3,
    "calc minstrel.cast mana=6 spell_level=2": 5,
    "calc melestra.rolled rating=B --json": 5,
}


def seconds(arguments):
    start = perf_counter()
    subprocess.run([sys.executable, *arguments], cwd=REPOSITORY, check=True, capture_output=True)
    return perf_counter() - start


def main():
    commands = {BARE: ["-c", BARE]} | {text: ["-m", "rulebook", *text.split()] for text in TARGETS}
    rounds = [{name: seconds(each) for name, each in commands.items()} for _ in range(ROUNDS)]
    times = {name: median(each[name] for each in rounds) for name in commands}
    print(f"{BARE:42}{times[BARE] * 1000:5.0f} ms")
    for name, target in TARGETS.items():
        ratio = times[name] / times[BARE]
        print(f"{name:42}{times[name] * 1000:5.0f} ms  {ratio:.1f}x (target: at most {target}x)")


if __name__ == "__main__":
    main()
