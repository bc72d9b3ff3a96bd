import re

import pytest

from tests.conftest import rulebook
from tests.printing.reading import Pdf

SPELLS = "".join(
    f"- {{name: Spell{n}x, level: {n % 3}, text: 'See [[Saga]].'}}\n" for n in range(12)
)
SAGA = f"- name: Saga\n  level: 9\n  text: {' '.join(f'w{n}x' for n in range(400))}\n"


@pytest.fixture
def cards(project):
    folder = project({"data/spells.yml": SPELLS + SAGA})

    def run(*arguments):
        result = rulebook("cards", *arguments, "-o", "cards.pdf", cwd=folder)
        return result.stderr if result.returncode else Pdf((folder / "cards.pdf").read_bytes())

    return run


def test_nine_poker_cards_a_sheet_and_long_text_continues(cards):
    pdf = cards("spells", "--paper", "letter")
    assert len(pdf.pages) == 2
    faces = [face.get_object() for face in pdf.reader.pages[0]["/Resources"]["/XObject"].values()]
    assert [list(face["/BBox"]) for face in faces] == [[0, 0, 2.5 * 72, 3.5 * 72]] * 9
    assert len(set(re.findall(r"Spell\d+x", pdf.text))) == 12
    assert len(set(re.findall(r"w\d+x", pdf.text))) == 400
    assert pdf.pages_with("continued 2/")
    strokes = [name for _, name in pdf.reader.pages[0].get_contents().operations if name == b"S"]
    assert len(strokes) == 16


def test_a_filter_chooses_the_cards(cards):
    pdf = cards("spells", "--where", "level=1", "--where", "level=2")
    assert {int(n) for n in re.findall(r"Spell(\d+)x", pdf.text)} == {1, 2, 4, 5, 7, 8, 10, 11}
    assert "w0x" not in pdf.text


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["spels"], "did you mean spells?"),
        (["spells", "--where", "levle=1"], "did you mean level?"),
        (["spells", "--where", "level=7"], "no entry of `spells` matches"),
        (["spells", "--where", "level"], "FIELD=VALUE"),
    ],
)
def test_a_wrong_call_says_why(cards, arguments, message):
    assert message in cards(*arguments)
