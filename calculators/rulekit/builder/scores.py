"""Fields that give a number to each of several things."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from functools import cached_property
from random import Random
from typing import Any

from rulekit.builder.fields import MAX_NUMBER, span
from rulekit.builder.picks import Listed, Option


@dataclass
class Numbered(Listed):
    def numbers(self, given: Any) -> dict[str, Any]:
        """What was given, by present id."""
        if not isinstance(given, Mapping | None):
            raise self.refuse(f"{self.title} must give a number for each name.")
        return {self.find(key).id: value for key, value in (given or {}).items()}

    def describe(self, value: Any) -> str:
        return ", ".join(
            f"{self.options[key].label} {n}".replace(" -", " −")
            for key, n in self.write(value).items()
        )


@dataclass
class Assign(Numbered):
    """Gives each option one of `values`, each used at most once; the rules get `{id: value}`."""

    values: Sequence[int]

    def read(self, given: Any) -> dict[str, int]:
        numbers = self.numbers(given)
        left = Counter(self.values)
        for key, option in self.options.items():
            number = numbers.get(key)
            if type(number) is not int or left[number] < 1:
                values = ", ".join(map(str, self.values))
                raise self.refuse(f"{option.label} needs one of {values}. Each is used only once.")
            left[number] -= 1
        return {key: numbers[key] for key in self.options}

    def invent(self, random: Random) -> Any:
        values = random.sample(list(self.values), len(self.options))
        return dict(zip(self.options, values, strict=True))


@dataclass(frozen=True, kw_only=True)
class Score(Option):
    """A number that points can move from `start` to anywhere from `low` to `high`."""

    start: int = 0
    low: int | None = None
    """`start`, unless given."""
    high: int = MAX_NUMBER
    cost: Callable[[int], int] | None = None
    """The whole price of ending at a value. Without it, a step costs one point."""

    @property
    def least(self) -> int:
        return self.start if self.low is None else self.low

    def price(self, value: int) -> int:
        if value == self.start:
            return 0
        return self.cost(value) if self.cost else value - self.start


@dataclass
class Spend(Numbered):
    """Shares a `budget` among Scores; the rules get every one's final value, as `{id: value}`."""

    budget: int | None = None
    """`None` leaves the limit to the rules, or sets none."""
    _: KW_ONLY
    exact: bool = False
    unit: str = "points"
    rule: str = ""
    """Said in place of the usual message, when too much or too little is spent."""

    @cached_property
    def scores(self) -> dict[str, Score]:
        scores = {key: each for key, each in self.options.items() if isinstance(each, Score)}
        if len(scores) < len(self.options):
            raise TypeError(f'Spend("{self.name}") takes Scores: use Score(...) or Score.of(...)')
        return scores

    def values(self, given: Any) -> dict[str, int]:
        values = {key: score.start for key, score in self.scores.items()}
        for key, value in self.numbers(given).items():
            score = self.scores[key]
            if type(value) is int and value == score.start:
                continue
            self.permit(key)
            if type(value) is not int or not score.least <= value <= score.high:
                limits = span(score.least, score.high)
                raise self.refuse(f"{score.label} must be a whole number {limits}.")
            values[key] = value
        return values

    def spent(self, values: Mapping[str, int]) -> int:
        return sum(self.scores[key].price(value) for key, value in values.items())

    def read(self, given: Any) -> dict[str, int]:
        values = self.values(given)
        spent = self.spent(values)
        if self.budget is not None and spent > self.budget:
            over = f"That costs {spent} {self.unit}, and you have {self.budget}."
            raise self.refuse(self.rule or over)
        if self.budget is not None and self.exact and spent < self.budget:
            left = f"Spend all your {self.unit}: {self.budget - spent} left."
            raise self.refuse(self.rule or left, unfinished=True)
        return values

    def write(self, value: Any) -> Any:
        return {key: number for key, number in value.items() if number != self.scores[key].start}

    def progress(self, given: Any) -> str:
        spent = self.spent(self.values(given))
        if self.budget is None:
            return ""
        left = self.budget - spent
        return f"{self.unit[:1].upper()}{self.unit[1:]}: " + (
            f"{left} left" if left >= 0 else f"{-left} too many"
        )

    def invent(self, random: Random) -> Any:
        """Lowers a few scores, and then raises others a step at a time while points last."""
        values = self.values(None)
        movable = [score for score in self.scores.values() if not score.why_not]
        for score in random.sample(movable, min(len(movable), random.randint(0, 2))):
            values[score.id] = max(score.least, score.start - random.randint(1, 2))
        left = (random.randint(0, 6) if self.budget is None else self.budget) - self.spent(values)
        while movable and left > 0:
            score = random.choice(movable)
            now = values[score.id]
            if now < score.high and (step := score.price(now + 1) - score.price(now)) <= left:
                values[score.id], left = now + 1, left - step
            else:
                movable.remove(score)
        return values
