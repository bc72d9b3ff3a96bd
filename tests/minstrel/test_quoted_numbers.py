"""An entry's text cannot run a macro, so each number that one takes from the rules is checked."""

import pytest

from tests import books

DATA = books.data("minstrel")
RULES = DATA["rules"]
SCORES, BURNOUT, LEVELS = RULES["attributes"], RULES["burnout"], RULES["levels"]
DEATH = f"−{-RULES['hit_points']['death']}"
*EARLIER, LAST = LEVELS["major_powers"]


@pytest.mark.parametrize(
    ("collection", "entry", "words"),
    [
        ("conditions", "dying", f"against DC {RULES['hit_points']['stabilise_dc']}."),
        ("conditions", "dying", f"At {DEATH} you are dead"),
        ("glossary", "attribute", f"from {SCORES['lowest']} to {SCORES['highest']},"),
        ("glossary", "attribute-bonus", f"above {SCORES['bonus_above']},"),
        ("glossary", "attribute-bonus", f"below {SCORES['penalty_below']}."),
        ("glossary", "burnout", f"at −{-BURNOUT['mana']} Mana"),
        ("glossary", "burnout", f"take −{-BURNOUT['penalty']} on rolls"),
        ("glossary", "class-dice", f"d{RULES['hit_points']['class_die']} "),
        ("glossary", "hit-points", f"dead at {DEATH}."),
        ("glossary", "level", f"from 1 to {LEVELS['highest']},"),
        ("glossary", "major-power", f"levels {', '.join(map(str, EARLIER))} and {LAST}."),
        ("glossary", "rank", f"up to {RULES['skills']['highest_rank']}."),
        ("glossary", "spell-dc", f": {RULES['spells']['save_dc']} + the spell’s level"),
    ],
)
def test_an_entry_quotes_the_rules(collection, entry, words):
    assert words in DATA[collection][entry]["text"]
