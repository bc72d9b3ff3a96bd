"""Takes settings out of a YAML mapping, and reports the mistyped ones at their lines."""

from collections.abc import Mapping

from rulebook.project.names import key_of
from rulebook.project.problems import Place, Problems, suggest
from rulebook.project.values import Scalar, Value, line_of, listed, truth


class Options:
    def __init__(self, value: Value | None, place: Place, problems: Problems) -> None:
        self.place, self.problems = place, problems
        self.given: dict[str, tuple[Scalar, Value]] = {}
        self.known: list[str] = []
        if isinstance(value, Mapping):
            self.given = {key_of(key): (key, item) for key, item in value.items()}
        elif value:
            problems.add(place.at(line_of(value)), "expected `setting: value` lines here")

    def take(self, key: str) -> Value | None:
        self.known.append(key)
        return self.given[key][1] if key in self.given else None

    def has(self, key: str) -> bool:
        return self.take(key) is not None

    def refuse(self, key: str, message: str, hint: str = "") -> None:
        self.problems.add(self.place.at(self.given[key][0].line), message, hint)

    def within(self, key: str) -> "Options":
        return Options(self.take(key), self.place, self.problems)

    def texts(self, key: str) -> tuple[Scalar, ...]:
        values = listed(self.take(key))
        texts = tuple(value for value in values if isinstance(value, Scalar))
        if len(texts) < len(values):
            self.refuse(key, f"`{key}` takes plain text")
        return texts

    def text(self, key: str) -> str:
        texts = self.texts(key)
        if len(texts) > 1:
            self.refuse(key, f"`{key}` takes one value, not a list")
        return str(texts[0]) if texts else ""

    def flag(self, key: str) -> bool:
        answer = truth(self.text(key) or "false")
        if answer is None:
            self.refuse(key, f"`{key}` must be true or false")
        return bool(answer)

    def number(self, key: str) -> float | None:
        value = self.take(key)
        if isinstance(value, Scalar) and not isinstance(value.value, str | bool):
            return value.value
        if value:
            self.refuse(key, f"`{key}` must be a number")
        return None

    def refuse_others(self, or_under: str = "") -> None:
        """Call last: whatever has not been asked for by then is unknown."""
        for key in self.given.keys() - self.known:
            hint = f"the settings here are {', '.join(dict.fromkeys(self.known))}"
            hint += f"; or does it belong under {or_under}?" if or_under else ""
            self.refuse(key, f"there is no setting `{key}`", suggest(key, self.known) or hint)
