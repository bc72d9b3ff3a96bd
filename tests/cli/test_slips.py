"""What a first project runs into, through the real command."""

import re

import pytest

from tests.conftest import rulebook

ASCII = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
LIMITED = """
    from typing import Annotated
    from rulekit import calculator

    @calculator
    def level(n: Annotated[int, {}]) -> int:
        return n
    """


def test_version():
    assert re.fullmatch(r"rulebook \d+\.\d+\S*\n", rulebook("--version").stdout)


def test_any_script_builds_in_an_ascii_locale(project):
    root = project({"data/spells.yml": "- name: Огонь", "content/über.md": "[[Огонь]]"})
    assert rulebook("build", cwd=root, env=ASCII).stderr == ""
    assert (root / "site/spells/огонь/index.html").exists()
    assert (root / "site/über/index.html").exists()


@pytest.mark.parametrize("address", ["gone.png", "data:text/html,x"])
def test_a_bad_image_is_reported_once(project, address):
    root = project({"data/spells.yml": f"Scorn: See ![it]({address})"})
    assert rulebook("check", cwd=root).stderr.count("data/spells.yml:1:") == 1


def test_calc_says_that_a_builder_is_one():
    result = rulebook("calc", "minstrel.character")
    assert (result.returncode, "is a builder" in result.stderr) == (1, True)


def test_define_env_is_explained(read):
    [problem] = read({"macros/main.py": "def define_env(env):\n    pass"}).problems
    assert problem.startswith("macros/main.py:1: `define_env` is never called")


def test_pythons_range_limits_a_number(project):
    root = project({"calculators/game.py": LIMITED.format("range(1, 19)")})
    assert "from 1 to 18" in rulebook("calc", "game.level", "n=19", cwd=root).stderr


@pytest.mark.parametrize("hint", ["(1, 18)", "1, 18", "range(0, 20, 5)"])
def test_limits_that_would_not_be_kept_are_refused(read, hint):
    [problem] = read({"calculators/game.py": LIMITED.format(hint)}).problems
    assert "Range(min, max)" in problem


def test_a_pdf_never_replaces_a_source(project):
    root = project({"data/spells.yml": "Scorn: Bad."})
    assert rulebook("cards", "Spells", "-o", "data/spells.yml", cwd=root).returncode == 1
    assert (root / "data/spells.yml").read_text() == "Scorn: Bad."
    assert rulebook("cards", "Spells", cwd=root).returncode == 0
