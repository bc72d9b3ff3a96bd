"""Follows docs/tutorial.md: writes the files that it shows and runs its commands, in order."""

import re
import shlex

import pytest
from pypdf import PdfReader
from selectolax.lexbor import LexborHTMLParser

from rulebook.project.problems import Problems
from rulebook.project.rules import load_rules
from rulebook.testing import load_data
from tests.conftest import REPOSITORY, rulebook

BLOCK = re.compile(r"(?ms)^(?:\*\*(Add to )?`([^`\n]+)`\*\*\n\n)?```(\w*)\n(.*?)^```$")
PROBLEM = re.compile(r"\S+:\d+: ")


def run(command, shown, folder):
    """Gives the folder that the next command runs in."""
    program, *arguments = shlex.split(command)
    if program == "cd":
        return folder / arguments[0]
    if program == "rm":
        for pattern in arguments:
            paths = list(folder.glob(pattern))
            assert paths, pattern
            for path in paths:
                path.unlink()
        return folder
    assert program == "rulebook"
    result = rulebook(*arguments, cwd=folder)
    expected = (1, "", shown) if PROBLEM.match(shown) else (0, shown, "")
    assert (result.returncode, result.stdout, result.stderr) == expected, command
    return folder


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    folder = tmp_path_factory.mktemp("tutorial")
    for adding, name, language, text in BLOCK.findall(
        (REPOSITORY / "docs/tutorial.md").read_text("utf-8")
    ):
        if name:
            path = folder / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(f"{path.read_text('utf-8')}\n{text}" if adding else text, "utf-8")
        else:
            assert language == "console", f"neither a file nor a command:\n{text}"
            for command, shown in re.findall(r"(?m)^\$ (.*)\n((?:[^$].*\n)*)", text):
                folder = run(command, shown, folder)
    return folder


def texts(page, selector):
    nodes = LexborHTMLParser(page.read_text("utf-8")).css(selector)
    return [" ".join(node.text().split()) for node in nodes]


def test_the_site(game):
    diving = game / "site/diving/index.html"
    assert "Grit ●●○○, so she opens it cleanly 31%" in texts(diving, ".example")[0]
    assert texts(diving, "output[data-result=clean]") == ["30.6%"]
    assert len(texts(diving, "[data-calculator], [data-roll]")) == 3
    assert texts(game / "site/playbooks/wrecker/index.html", ".rb-backlinks a") == ["Force It"]
    assert texts(game / "site/crew/index.html", ".rb-sheet:not(.rb-blank) dd") == [
        "2",
        "1",
        "8 / 10",
    ]


@pytest.mark.parametrize("name", ["site/pdf/book.pdf", "press.pdf", "moves-cards.pdf"])
def test_the_pdfs(game, name):
    text = "".join(page.extract_text() for page in PdfReader(game / name).pages)
    assert "When you speak back" in " ".join(text.split())


def test_the_builder_plays_on(game):
    builder = load_rules(game, Problems()).modules["crew"].character
    play = builder.begin(load_data(config_file=game / "mkdocs.yml"), seed=1)
    for _ in range(50):
        play = play.choose_at_random()
        assert 0 <= play.sheet["Air"] <= 10
    assert {event["choice"] for event in play.events} == {"start", "roll", "room", "surface"}
