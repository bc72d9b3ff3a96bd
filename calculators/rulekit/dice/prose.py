"""Finds dice in running text."""

import re
from collections.abc import Iterator

from rulekit.dice.parser import parse
from rulekit.dice.syntax import DiceError

_SPACE = r"[ \u00a0\u2009\u202f]?"
_TEST = r"(?:[<>]=?|[=≥≤])?[0-9]+"
# A lone "!" is more often the end of a sentence than an explosion.
_EXPLODE = rf"!!?{_TEST}|!!?(?=[kd+*,.;]|-[0-9]| [a-z+−×])"
_MODIFIER = rf"k[hl]?[0-9]*|d[hl][0-9]*|(?:r[or]?|cs|f){_TEST}|(?:[<>]=?|[≥≤])[0-9]+|{_EXPLODE}"
# "D7" is more often a room than a die.
_PLAIN = r"[0-9]+[dD](?:[0-9]+|[%F])|d(?:[0-9]+|[%F])|D(?:100|10|12|20|66|[3468%])"
_DICE = rf"(?:{_PLAIN})(?:{_MODIFIER}){{0,5}}(?![\w%]|\.[0-9])"
_NUMBER = r"(?>[0-9]{1,3}(?:,[0-9]{3})+|[0-9]+)(?![\w%]|[./][0-9]|-[^\W\d])"
_TIMES = rf"{_SPACE}[×x*]{_SPACE}"
# In "1d6 + 2 × level" the 2 belongs to the level, and "1d4–1d8" is a range.
_TERM = (
    rf"{_SPACE}(?:[+\-−]{_SPACE}(?:{_DICE}|{_NUMBER})|–{_SPACE}{_NUMBER})"
    rf"(?>(?:{_TIMES}{_NUMBER})?)(?!{_SPACE}[×*/÷]| x | times )"
)
DICE = re.compile(rf"(?<![\w#@])(?<![0-9][.,]){_DICE}(?:{_TIMES}{_NUMBER})?(?:{_TERM}){{0,20}}")
ANY_DICE = re.compile(r"[dD][0-9%F]")


def find(prose: str) -> Iterator[tuple[int, int, str]]:
    """The start, end and canonical notation of each expression that can be rolled."""
    if not ANY_DICE.search(prose):
        return
    for match in DICE.finditer(prose):
        try:
            yield match.start(), match.end(), str(parse(match[0]))
        except DiceError:
            continue
