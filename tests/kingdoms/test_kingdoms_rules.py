from collections import Counter
from fractions import Fraction
from itertools import product
from random import Random

import pytest

import kingdoms
from kingdoms.actions import Fighter, turn_order
from rulekit import Refusal
from tests.books import data

DATA = data("kingdoms")
D100 = range(1, 101)


def hit(skill, rolled):
    return rolled == 1 or (rolled != 100 and rolled <= skill)


def share(cases):
    cases = list(cases)
    return Fraction(sum(cases), len(cases))


@pytest.mark.parametrize(
    ("skill", "success", "critical"),
    [(100, "99/100", "1/20"), (0, "1/100", "0"), (1, "1/100", "1/100"), (21, "21/100", "1/50")],
)
def test_the_odds_of_a_roll(skill, success, critical):
    odds = kingdoms.roll(skill, DATA)
    assert (str(odds.success), str(odds.critical)) == (success, critical)


def test_odds_and_outcomes_match_a_count_of_every_roll():
    for skill in range(0, 501, 7):
        odds = kingdoms.roll(skill, DATA)
        seen = Counter(kingdoms.outcome(skill, rolled, DATA).value for rolled in D100)
        assert odds.success == share(hit(skill, rolled) for rolled in D100)
        assert odds.critical == share((rolled - 1) * 20 < skill for rolled in D100)
        assert seen["critical"] == odds.critical * 100
        assert seen["success"] == (odds.success - odds.critical) * 100
        assert seen["fumble"] == 1


def test_a_check_reports_the_outcome_of_its_own_roll():
    for seed in range(50):
        check = kingdoms.check(40, DATA, Random(seed))
        assert (check.outcome.value in ("critical", "success")) == hit(40, check.rolled)


@pytest.mark.parametrize(
    ("order", "skills"),
    [
        ("PP", [70, 50]),
        ("PD", [70, 30]),
        ("DP", [50, 30]),
        ("p, d p", [70, 30, 10]),
        ("PPPPP", [70, 50, 30, 10, -10]),
    ],
)
def test_each_defence_works_from_the_worst_skill_used(order, skills):
    assert kingdoms.defences(70, 50, order, DATA).skills == skills


def test_the_chance_that_every_defence_succeeds():
    assert kingdoms.defences(70, 50, "PP", DATA).all_succeed == Fraction(7, 20)
    counted = share(hit(120, a) and hit(-5, b) for a, b in product(D100, D100))
    assert kingdoms.defences(120, 15, "PD", DATA).all_succeed == counted


@pytest.mark.parametrize("order", ["PX", " ", "parry"])
def test_an_order_is_made_of_parries_and_dodges(order):
    with pytest.raises(Refusal, match="P for each parry"):
        kingdoms.defences(70, 50, order, DATA)


def test_a_shields_size_replaces_skill_against_missiles():
    sizes = ("small", "full", "large", "body")
    assert [kingdoms.missile(size, data=DATA).skill for size in sizes] == [15, 30, 60, 90]
    late = kingdoms.missile("body", [95, 70], data=DATA)
    assert (late.skill, late.block, late.dodge) == (30, Fraction(3, 10), Fraction(1, 100))


def test_learning_from_experience():
    assert kingdoms.experience(60, 15, DATA).chance == Fraction(2, 5)
    assert kingdoms.experience(88, 15, DATA).chance == Fraction(3, 20)
    for skill, wits in product(range(0, 130), (3, 15, 21)):
        counted = share(r > skill if skill < 100 - wits else r <= wits for r in D100)
        assert kingdoms.experience(skill, wits, DATA).chance == counted


def test_training_and_research_stop_at_80():
    training, research = kingdoms.study(78, 10, data=DATA).ways
    assert (training.chance, research.chance) == (Fraction(3, 10), Fraction(2, 5))
    assert training.mean_gain == Fraction(3, 10) * Fraction(1 + 2 * 5, 6)
    # A second success is needed only after a gain of 1.
    assert training.weeks_to_limit == 3 * Fraction(7, 6) / training.chance
    assert research.weeks_to_limit == 13 * Fraction(11, 10) / research.chance
    for skill in (80, 95):
        ways = kingdoms.study(skill, 10, data=DATA).ways
        assert [(way.mean_gain, way.weeks_to_limit) for way in ways] == [(0, 0), (0, 0)]


def test_some_skills_cannot_be_taught():
    assert [way.way for way in kingdoms.study(10, 15, "potions", data=DATA).ways] == ["Research"]
    with pytest.raises(Refusal, match="experience alone"):
        kingdoms.study(10, 15, "million-spheres", data=DATA)


def test_the_reference_trade():
    assert kingdoms.pow_trade(15, DATA).chance == Fraction(75, 77)
    assert kingdoms.pow_trade(16, DATA).chance == kingdoms.pow_trade(21, DATA).chance == 1


@pytest.mark.parametrize("start", [3, 8, 14])
def test_trading_matches_following_every_roll(start):
    trading, reached, tries = {start: 1.0}, 0, 0
    for _ in range(400):
        tries += sum(trading.values())
        after = Counter()
        for (now, chance), rolled in product(trading.items(), range(1, 99)):
            after[now + (rolled <= start * 5)] += chance / 100
        reached += after.pop(16, 0)
        trading = after
    odds = kingdoms.pow_trade(start, DATA)
    assert (float(odds.chance), float(odds.mean_chaos)) == pytest.approx((reached, tries))


def test_the_odds_of_rolling_enough_for_magic():
    scores = [a + b + 6 for a, b in product(range(1, 7), repeat=2)]
    odds = kingdoms.characteristic_roll(DATA)
    assert odds.scores.mean == 13
    assert odds.magic_as_rolled == 1 - share(score < 16 for score in scores) ** 7
    assert odds.magic_after_moving == 1 - share(score < 13 for score in scores) ** 7


@pytest.mark.parametrize("blocks", [[75, 75], [100, 50], [60, 50]])
def test_a_splits_odds_match_a_count(blocks):
    hits = [hit(blocks[0], a) + hit(blocks[1], b) for a, b in product(D100, D100)]
    odds = kingdoms.attacks(150, blocks, 20, DATA)
    assert odds.counts == (20, 15)
    assert odds.mean_hits == share(hits)
    assert (odds.any_hit, odds.all_hit) == (share(n > 0 for n in hits), share(n > 1 for n in hits))


@pytest.mark.parametrize(
    ("skill", "blocks", "initiative", "message"),
    [
        (110, [61, 49], 20, "at least 50: 49 is too small"),
        (99, [49], 20, "at least 50"),
        (110, [60, 60], 20, "skill of 110, and these add up to 120"),
        (150, [50, 50, 50], 10, "leaves time for only 2"),
    ],
)
def test_an_illegal_split_is_refused_with_its_rule(skill, blocks, initiative, message):
    with pytest.raises(Refusal, match=message):
        kingdoms.attacks(skill, blocks, initiative, DATA)


@pytest.mark.parametrize(
    ("skill", "initiative", "expected"),
    [
        (30, 12, [[30]]),
        (99, 12, [[99]]),
        (111, 12, [[111], [56, 55], [61, 50]]),
        (150, 11, [[150], [75, 75], [100, 50], [50, 50, 50]]),
        (150, 10, [[150], [75, 75], [100, 50]]),
    ],
)
def test_the_splits_on_offer(skill, initiative, expected):
    rows = kingdoms.splits(skill, initiative, DATA).splits.rows
    assert [list(map(int, row[0].split("/"))) for row in rows] == expected


def test_ties_go_to_dex_and_no_action_falls_below_1():
    fighters = [
        Fighter("Slow", dex=5, rolled=6, actions=4),
        Fighter("Quick", dex=10, rolled=1, actions=1),
        Fighter("Twin", dex=10, rolled=1, actions=1),
    ]
    assert turn_order(fighters, DATA).rows == (
        (11, "Quick and Twin"),
        (11, "Slow"),
        (6, "Slow (action 2)"),
        (1, "Slow (action 3)"),
    )


def test_a_party_acts_in_the_order_that_it_rolled():
    result = kingdoms.initiative([8, 18], ["A", "B"], data=DATA, random=Random(3))
    a, b = (total for *_, total in result.rolls.rows)
    assert result.order.rows == ((b, "B"), (a, "A"))
    assert 9 <= a <= 14 and 19 <= b <= 24
    with pytest.raises(Refusal, match="each of the 2 fighters"):
        kingdoms.initiative([8, 18], ["A"], data=DATA, random=Random(3))


def test_hit_points_round_up_and_literacy_down():
    assert (kingdoms.hit_points(12, 9), kingdoms.literacy(45, DATA)) == (11, 22)
