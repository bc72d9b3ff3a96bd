"""A roll and its odds, as HTML."""

from rulekit import dice
from rulekit.chart import chart
from rulekit.dice.rolling import Die, Face, Group, Roll
from rulekit.dice.syntax import Expression, cut_off
from rulekit.figures import percent
from rulekit.markup import Html, h, join

SYMBOLS = {"-": "−", "*": "×", "/": "÷", ">=": "≥", "<=": "≤"}


def roll_view(roll: Roll) -> Html:
    parts = (
        _group(part) if isinstance(part, Group) else h("span", SYMBOLS.get(part, part))
        for part in roll.parts
    )
    return join(
        h("strong", roll.total, class_="rb-total", data_total=roll.total),
        h("span", (join(part, " ") for part in parts), class_="rb-faces"),
    )


def odds_view(roll: Roll) -> Html:
    """How likely this roll was, and the chart of all that it might have been."""
    try:
        odds = dice.odds(str(roll.expression))
    except dice.DiceError as error:
        return h("p", str(error))
    luck = (
        f"Exactly {roll.total}: {percent(odds.chance(roll.total))} · "
        f"at least: {percent(odds.at_least(roll.total))} · "
        f"at most: {percent(odds.at_most(roll.total))}"
    )
    return join(h("p", luck, class_="rb-luck"), odds_chart(roll.expression))


def odds_chart(expression: Expression, view: str = "exactly", name: str = "") -> Html:
    caption = " · ".join(filter(None, (name or str(expression), cut_off(expression))))
    return chart(dice.odds(str(expression)), caption, view)


def _group(group: Group) -> Html:
    return join(join(_face(face, die, group), " ") for die in group.dice for face in die.faces)


def _face(face: Face, die: Die, group: Group) -> Html:
    text = f"{face.value}{'!' if face.exploded else ''}"
    if face.rerolled or not die.kept:
        return h("s", text, class_="rb-face", title="Rerolled" if face.rerolled else "Dropped")
    notation = group.notation
    score = notation.score(face.value) if notation.scores_each_roll else die.score
    if notation.success and score:
        verdict = "success" if score > 0 else "failure"
        return h("b", text, class_=f"rb-face rb-{verdict}", title=verdict.title())
    return h("span", text, class_="rb-face")
