"""What every command has in common, and the smallest ones."""

import json

import pytest

from rulebook import starter
from tests.conftest import CONFIG, rulebook


def files_in(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_a_new_project_checks_clean_and_check_writes_nothing(tmp_path):
    assert rulebook("new", tmp_path).returncode == 0
    before = files_in(tmp_path)
    assert tmp_path / ".github/workflows/publish.yml" in before
    result = rulebook("check", cwd=tmp_path)
    assert (result.returncode, result.stdout, result.stderr) == (0, "", "")
    assert files_in(tmp_path) == before


def test_new_overwrites_nothing(tmp_path):
    (tmp_path / "mkdocs.yml").write_text("mine")
    result = rulebook("new", tmp_path)
    assert result.returncode == 1
    assert "mkdocs.yml:1: this file is there already" in result.stderr
    assert files_in(tmp_path) == {tmp_path / "mkdocs.yml": b"mine"}


def test_the_starter_records_its_source_without_a_password(monkeypatch):
    record = {
        "url": "https://me:pw@example.org/r.git",
        "vcs_info": {"vcs": "git", "commit_id": "abc"},
    }

    class Installed:
        def read_text(self, _):
            return json.dumps(record)

    monkeypatch.setattr(starter, "distribution", lambda _: Installed())
    assert starter.installed_from() == "git+https://example.org/r.git@abc"


@pytest.mark.parametrize("command", [["check"], ["build"], ["pdf"], ["export", "markdown", "out"]])
def test_a_problem_shows_its_place_its_line_and_a_suggestion(project, command):
    root = project({"data/spells.yml": "- Scorn", "content/index.md": '\n{{ entry("Scron") }}'})
    result = rulebook(*command, cwd=root)
    assert result.returncode == 1
    assert result.stderr.splitlines() == [
        "content/index.md:2: nothing is named `Scron`; did you mean Scorn?",
        '     2 | {{ entry("Scron") }}',
    ]


@pytest.mark.parametrize(
    ("command", "problem"),
    [
        (["cards", "spell"], "there is no collection `spell`; did you mean spells?"),
        (["pdf", "x"], "there is no book `x`; the books are book"),
    ],
)
def test_a_mistyped_argument_blames_no_file(project, command, problem):
    result = rulebook(*command, cwd=project({"data/spells.yml": "- Scorn"}))
    assert (result.returncode, result.stderr) == (1, f"rulebook: {problem}\n")


def test_outside_a_project(tmp_path):
    result = rulebook("check", cwd=tmp_path)
    assert result.returncode == 1
    assert result.stderr.startswith("mkdocs.yml:1: there is no such file here")


def test_a_wrong_call():
    assert rulebook("check", "--nope").returncode == 2


def test_a_problem_shows_its_own_line_from_any_folder_and_in_any_code_page(project):
    root = project({"other/mkdocs.yml": CONFIG, "other/content/index.md": "[[Łuk]]"})
    result = rulebook(
        "check", "-f", "other/mkdocs.yml", cwd=root, env={"PYTHONIOENCODING": "cp1252"}
    )
    assert result.stderr.splitlines() == [
        "content/index.md:1: nothing is named `Łuk`",
        "     1 | [[Łuk]]",
    ]
