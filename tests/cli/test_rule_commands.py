import json
import re

import pytest

from tests.conftest import CONFIG, rulebook

FILES = {
    "calculators/game.py": '''
        from fractions import Fraction
        from rulekit import Data, calculator
        print("importing")

        @calculator
        def hit(data: Data, bonus: int, extras: list[int] = []):
            """Chance to hit."""
            print("thinking")
            return {"chance": Fraction(bonus + sum(extras), data["rules"]["die"]), "bonus": bonus}
        ''',
    "calculators/other.py": "1 / 0",
    "data/_rules.yml": "die: 20",
}


def test_calc_prints_json_whatever_the_rule_prints(project):
    root = project(FILES)
    result = rulebook("calc", "game.hit", "bonus=10", "extras=2", "extras=3", "--json", cwd=root)
    assert json.loads(result.stdout) == {"chance": "3/4", "bonus": 10}
    assert result.stderr.split() == ["importing", "thinking"]
    assert not list(root.rglob("__pycache__"))


def test_calc_in_words(project):
    root = project(FILES)
    assert rulebook("calc", "game.hit", "bonus=15", cwd=root).stdout == "Chance: 75%\nBonus: 15\n"
    assert "game.hit\tChance to hit\tbonus, extras" in rulebook("calc", "game", cwd=root).stdout


def test_calc_reads_the_book_asked_for(project):
    config = CONFIG.replace("[rulebook]", "[{rulebook: {books: {one: One, two: Two}}}]")
    data = {"data/one/_rules.yml": "die: 2", "data/two/_rules.yml": "die: 4"}
    root = project(FILES | data | {"mkdocs.yml": config})
    assert "50%" in rulebook("calc", "game.hit", "bonus=1", cwd=root).stdout
    assert "25%" in rulebook("calc", "game.hit", "bonus=1", "--book", "two", cwd=root).stdout


@pytest.mark.parametrize(
    ("arguments", "files", "status", "message"),
    [
        ("calc game.hit bonus=x", {}, 1, "calculators/game.py:7: bonus: Enter a whole number."),
        ("calc game.hit", {}, 1, "bonus: This needs a value."),
        ("calc game.hti", {}, 1, "did you mean game.hit?"),
        ("calc game.hit 3", {}, 2, "expected key=value"),
        ("calc game.hit bonus=1", {"data/_rules.yml": "die: 0"}, 1, "game.py:10: ZeroDivision"),
        ("calc game.hit bonus=1", {"data/_rules.yml": "die: [2"}, 1, "data/_rules.yml:1: "),
        ("odds 9999999d9999999", {}, 1, "limited to 1,000 dice"),
        ("odds 2d6 --jsno", {}, 2, "--jsno"),
        ("roll 2d", {}, 1, "Expected a number of sides"),
    ],
)
def test_mistakes(project, arguments, files, status, message):
    result = rulebook(*arguments.split(), cwd=project(FILES | files))
    assert (result.returncode, result.stdout) == (status, "")
    assert message in result.stderr
    assert "Traceback" not in result.stderr


def test_odds_work_in_any_folder(tmp_path):
    result = rulebook("odds", "-d2", "+", "4", "--json", cwd=tmp_path)
    assert json.loads(result.stdout) == {"mean": "5/2", "distribution": {"2": "1/2", "3": "1/2"}}
    lines = rulebook("odds", "2d6", cwd=tmp_path).stdout.splitlines()
    assert (lines[0], lines[7]) == ("2d6: mean 7", "7\t16.7%\t58.3%\t58.3%")


def test_roll_shows_each_die(tmp_path):
    first, second = (rulebook("roll", "20d100+1", cwd=tmp_path).stdout for _ in range(2))
    faces, total = re.fullmatch(r"20d100\+1: \[(.*)\] \+ 1 = (\d+)\n", first).groups()
    assert sum(map(int, faces.split(", "))) + 1 == int(total)
    assert first != second
