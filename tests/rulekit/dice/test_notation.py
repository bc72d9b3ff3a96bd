import time
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rulekit import dice


@pytest.mark.parametrize(
    ("typed", "canonical"),
    [
        ("d8", "1d8"),
        ("D8", "1d8"),
        ("2d6 − 1", "2d6-1"),
        ("2d6 – 1", "2d6-1"),
        ("d%", "1d100"),
        ("4df", "4dF"),
        ("3d6 × 1,000", "3d6*1000"),
        ("3d6x10", "3d6*10"),
        ("4d6k3", "4d6kh3"),
        ("4d6dl", "4d6kh3"),
        ("4d6d1", "4d6kh3"),
        ("4d6dh1", "4d6kl3"),
        ("2D20KL", "2d20kl1"),
        ("4d6kh3r1", "4d6r1kh3"),
        ("2d6ro<3", "2d6ro<3"),
        ("3d6!6", "3d6!"),
        ("5d10>=8!", "5d10!10>=8"),
        ("5d10!cs≥8", "5d10!10>=8"),
        ("5d10>7f1", "5d10>7f1"),
        ("((d6))+(2*3)", "1d6+2*3"),
        ("(d6+2)*3", "(1d6+2)*3"),
        ("d6-(d4-1)", "1d6-(1d4-1)"),
        ("(2d6)>=7", "(2d6)>=7"),
        ("d20 + 5 >= 15", "1d20+5>=15"),
    ],
)
def test_spellings(typed, canonical):
    assert str(dice.parse(typed)) == canonical


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("", "Enter some dice"),
        ("2d", "Expected a number of sides, % or F after “2d”"),
        ("2d6 + fire", "after “2d6 +”, but found “fire”"),
        ("2d6 3", "but found “3”"),
        ("(d6", "closing bracket"),
        ("d0", "between 1 and 10,000 sides"),
        ("d٦", "number of sides"),
        ("2d6kh3", "cannot keep 3 of 2 dice"),
        ("d6r<7", "for ever"),
        ("d1!", "explode on every face"),
        ("3d6>=10", "write (3d6)>=10"),
        ("d6/(d2-1)", "divide by zero"),
        ("9999999d9999999", "1,000 dice"),
        ("600d6+600d6", "1,000 dice"),
        ("(" * 30 + "1" + ")" * 30, "20 deep"),
        ("(" * 1000 + "1" + ")" * 1000, "200 characters"),
        ("1000d10000", "steps of work"),
        ("d9999*d9999", "steps of work"),
        ("500d100kh250", "steps of work"),
        ("3d1000kl2<=500", "400 values a die"),
        ("1000d6!", "steps of work"),
    ],
)
def test_refusals_say_why(typed, message):
    with pytest.raises(dice.DiceError) as refusal:
        dice.odds(typed)
    assert message in str(refusal.value)


@pytest.mark.parametrize(
    ("prose", "found"),
    [
        ("Take 2d6 − 1 damage, or D8.", {"2d6 − 1": "2d6-1", "D8": "1d8"}),
        ("Hit: 7 (1d8 + 3) plus 2d6+1d4.", {"1d8 + 3": "1d8+3", "2d6+1d4": "2d6+1d4"}),
        ("Roll d20 + Mana, or d%.", {"d20": "1d20", "d%": "1d100"}),
        ("You find 2d4 × 1,000 coins", {"2d4 × 1,000": "2d4*1000"}),
        ("Roll 4d6kh3, 5d10>=8 or 4dF.", {"4d6kh3": "4d6kh3", "5d10>=8": "5d10>=8", "4dF": "4dF"}),
        ("Roll 1d6! Then run.", {"1d6": "1d6"}),
        ("Roll 1d6! and add it", {"1d6!": "1d6!"}),
        ("1d6 + 2 × level", {"1d6": "1d6"}),
        ("1d6 + 1/2 level", {"1d6": "1d6"}),
        ("1d6 + 10% more", {"1d6": "1d6"}),
        ("1d6 + 10-foot push", {"1d6": "1d6"}),
        ("from 1d4–1d8", {"1d4": "1d4", "1d8": "1d8"}),
        ("R2D2, room D7, 3D, #d6d6d6, 1.5d6, add6, d20s, d0, 9999999d9999999", {}),
    ],
)
def test_dice_in_prose(prose, found):
    assert {prose[start:end]: text for start, end, text in dice.find(prose)} == found


PIECES = [*"d d d D % F ! !! + - * / ( ) k kh kl dl r ro f cs > < = >= , . é".split(), " "]  # noqa: SIM905
NUMBERS = ["0", "1", "2", "3", "6", "10", "66", "99999999999", "2d6", "d4", "3d8"]


@settings(max_examples=1500)
@given(st.lists(st.sampled_from(PIECES + NUMBERS), max_size=8).map("".join) | st.text(max_size=20))
def test_any_text_gives_a_result_or_our_own_error(text):
    for start, end, canonical in dice.find(text):
        assert dice.parse(text[start:end]) == dice.parse(canonical)
    try:
        expression, roll = dice.parse(text), dice.roll(text, Random(0))
    except dice.DiceError:
        return
    assert dice.parse(str(expression)) == expression == roll.expression


def test_finding_does_not_hang_on_a_long_near_miss():
    for text in ("1" * 200_000 + "d6x", "d6+" * 100_000, "d6k1" * 50_000, "d6+1" + ",000" * 50_000):
        start = time.process_time()
        list(dice.find(text))
        assert time.process_time() - start < 10
