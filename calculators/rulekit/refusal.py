"""How a rule says no."""

from collections.abc import Iterable, Mapping


class Refusal(ValueError):
    """A plain message for the reader, shown beside `field` if that names a parameter."""

    def __init__(self, message: str, field: str = "") -> None:
        super().__init__(message)
        self.field = field
        self.messages: Mapping[str, str] = {field: message}

    @classmethod
    def of(cls, messages: Mapping[str, str]) -> "Refusal":
        """One refusal for several fields."""
        refusal = cls(" ".join(f"{field}: {message}" for field, message in messages.items()))
        refusal.messages = messages
        return refusal


def nearest(word: str, options: Iterable[str]) -> str:
    """A question to end a message with, if a mistyped word is near one of the options."""
    from difflib import get_close_matches

    found = get_close_matches(word[:100], list(options), n=1)
    return f" Did you mean {found[0]}?" if found else ""
