"""A book's YAML, as its rules see it."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Any, Protocol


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


def freeze(value: Any) -> Any:
    if isinstance(value, str | int):
        return value
    if isinstance(value, Mapping):
        return MappingProxyType({key: freeze(item) for key, item in value.items()})
    if isinstance(value, list | tuple):
        return tuple(map(freeze, value))
    return value
