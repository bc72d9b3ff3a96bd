"""Something that a character can do next."""

from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Any

from rulekit.builder.fields import Field, quoted
from rulekit.refusal import Refusal

RESERVED = ("choice", "rolls", "aside")
"""The keys of a saved event that are not fields."""


@dataclass
class Choice:
    id: str
    title: str
    fields: Sequence[Field] = ()
    _: KW_ONLY
    help: str = ""
    button: str = ""
    group: str = ""
    """Without one, this is a step, shown open. With one, it is an action under that heading."""
    why_not: str = ""
    """The rule that bars this choice. Empty if it is allowed."""
    formerly: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        if not isinstance(self.fields, list | tuple):
            raise TypeError(f'the fields of Choice("{self.id}") go in a list: [One(...), ...]')
        for field in self.fields:
            if field.name in RESERVED:
                raise ValueError(f'a field cannot be named "{field.name}"; choose another name')

    @property
    def barred(self) -> str:
        """The author's reason, or else that of a field with nothing to pick."""
        return self.why_not or next(filter(None, (each.lacking() for each in self.fields)), "")

    def read(self, record: Mapping[str, Any]) -> dict[str, Any]:
        """The checked value of each field. Raises Refusal."""
        if self.why_not:
            raise Refusal(self.why_not)
        for key in record:
            if key not in RESERVED and all(field.name != key for field in self.fields):
                raise Refusal(f"{self.title} does not ask for {quoted(key)}.")
        return {field.name: field.read(record.get(field.name)) for field in self.fields}
