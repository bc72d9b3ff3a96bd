"""A book's YAML, as its rules see it."""

import re
from collections.abc import Mapping
from types import MappingProxyType
from typing import Any, Protocol

WHOLE = re.compile(r"[+-]?[0-9]{1,15}")


class Source(Protocol):
    def __getitem__(self, name: str, /) -> Any: ...


class Data:
    """`data["spells"]` is `{id: record}`, and `data["rules"]` is `_rules.yml`. All is read-only.

    It cannot be listed, because the browser fetches each file only when a rule asks for it.
    """

    def __init__(self, source: Source) -> None:
        self._source = source
        self._frozen: dict[str, Any] = {}

    def __getitem__(self, name: str) -> Any:
        if name not in self._frozen:
            self._frozen[name] = freeze(self._source[name])
        return self._frozen[name]

    def __contains__(self, name: str) -> bool:
        try:
            self[name]
        except KeyError:
            return False
        return True

    def get(self, name: str, default: Any = None) -> Any:
        return self[name] if name in self else default  # noqa: SIM401

    __iter__ = None


class Numbered(dict[str, Any]):
    """JSON's keys are text, but a table by level is looked up by number: `xp[3]` is `xp["3"]`."""

    def __init__(self, items: Mapping[str, Any]) -> None:
        super().__init__(items)
        self._numbers = {int(key): key for key in items if is_whole(key)}

    def __missing__(self, key: Any) -> Any:
        return self[self._numbers[key]]

    def __contains__(self, key: object) -> bool:
        return super().__contains__(key) or key in self._numbers

    def get(self, key: Any, default: Any = None) -> Any:
        return self[key] if key in self else default  # noqa: SIM401


def is_whole(key: object) -> bool:
    return isinstance(key, str) and bool(WHOLE.fullmatch(key))


def by_number_too(items: dict[str, Any]) -> dict[str, Any]:
    return Numbered(items) if any(map(is_whole, items)) else items


def freeze(value: Any) -> Any:
    if isinstance(value, str | int):
        return value
    if isinstance(value, Mapping):
        return MappingProxyType(by_number_too({key: freeze(item) for key, item in value.items()}))
    if isinstance(value, list | tuple):
        return tuple(map(freeze, value))
    return value
