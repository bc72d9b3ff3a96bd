"""`rules.` in a chapter: the author's functions, whose results print as readers should see them."""

import operator
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from enum import Enum
from fractions import Fraction
from inspect import isroutine, signature
from random import Random
from types import ModuleType
from typing import Any

from rulebook.compose.views import EntryView, Shown
from rulebook.project.problems import suggest
from rulebook.project.rules import Rules
from rulekit import Data, Distribution, Mean, Refusal, Signed, addresses, signatures
from rulekit.answers import as_declared, fields_of, is_record, ordered, show
from rulekit.data import Numbered, by_number_too
from rulekit.declaration import calculator_of
from rulekit.views import is_block, view

SEED = 20
"""Every call at build time starts from this, so no page's rolls depend on another's."""


def _arithmetic(operation: Callable[[Any, Any], Any], reflected: bool = False) -> Any:
    def method(self: "Figure", other: Any) -> Any:
        pair = (Fraction(self), Fraction(other) if isinstance(other, Figure) else other)
        result = operation(*(reversed(pair) if reflected else pair))
        # A chance times 100 or times 6 dice is a plain number. One minus a chance is a chance.
        scaled = operation in (operator.mul, operator.truediv) and not isinstance(other, Fraction)
        plain = scaled or isinstance(self, Mean) or isinstance(other, Mean)
        return readable(Mean(result) if plain and isinstance(result, Fraction) else result)

    return method


class Figure(Fraction):
    """A Fraction that prints as a percentage."""

    __slots__ = ()
    __add__, __radd__ = _arithmetic(operator.add), _arithmetic(operator.add, True)
    __sub__, __rsub__ = _arithmetic(operator.sub), _arithmetic(operator.sub, True)
    __mul__, __rmul__ = _arithmetic(operator.mul), _arithmetic(operator.mul, True)
    __truediv__ = _arithmetic(operator.truediv)
    __rtruediv__ = _arithmetic(operator.truediv, True)
    __pow__ = _arithmetic(operator.pow)

    def __str__(self) -> str:
        return show(self)


class MeanFigure(Figure, Mean):
    __slots__ = ()


class SignedFigure(Signed):
    __slots__ = ()

    def __str__(self) -> str:
        return show(self)


class FloatFigure(float):
    __slots__ = ()

    def __str__(self) -> str:
        return show(float(self))


class Items(list[Any]):
    def __str__(self) -> str:
        return show(self)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, list | tuple) and list(self) == list(other)

    def __ne__(self, other: object) -> bool:
        return not self == other


class Fields(dict[Any, Any]):
    def __str__(self) -> str:
        return show(self)


class Record:
    """Stands for a dataclass, a Distribution or an enum's member, and makes its parts readable."""

    def __init__(self, value: Any) -> None:
        self._value = value

    def __getattr__(self, name: str) -> Any:
        if name == "__html__" and is_block(self._value):
            return lambda: view(self._value)
        if name.startswith("_") or name.startswith("jinja_"):
            raise AttributeError(name)
        fields = fields_of(self._value) if is_record(self._value) else ()
        if found := [field for field in fields if field.name == name]:
            return readable(found[0].value)
        if not hasattr(self._value, name):
            names = [each for each in dir(self._value) if not each.startswith("_")]
            hint = suggest(name, names) or f"it has {', '.join(f.name for f in fields) or names}"
            raise ValueError(f"{type(self._value).__name__} has no field {name}; {hint}")
        member = getattr(self._value, name)
        if isroutine(member):
            return lambda *args, **kwargs: readable(member(*original(args), **original(kwargs)))
        return readable(member)

    def __iter__(self) -> Iterator[Any]:
        return map(readable, self._value)

    def __getitem__(self, key: Any) -> Any:
        return getattr(self, key) if isinstance(key, str) else readable(self._value[key])

    def __eq__(self, other: object) -> bool:
        return bool(self._value == original(other))

    def __hash__(self) -> int:
        return hash(self._value)

    def __str__(self) -> str:
        return show(self._value)


def readable(value: Any) -> Any:
    """The same value, but printing as a reader should see it."""
    value = as_declared(value)
    match value:
        case Fraction():
            return MeanFigure(value) if isinstance(value, Mean) else Figure(value)
        case Signed():
            return SignedFigure(value)
        case float():
            return FloatFigure(value)
        case set() | frozenset():
            return Items(map(readable, ordered(value)))
        case _ if is_record(value) or isinstance(value, Distribution | Enum):
            return Record(value)
        case list() | tuple():
            return Items(map(readable, value))
        case Mapping():
            return Fields({key: readable(item) for key, item in value.items()})
    return value


def original(value: Any) -> Any:
    """Undoes `readable`, for a value that is handed to a rule. An entry stands for its id."""
    match value:
        case EntryView():
            return value["value"]
        case Shown():
            return value.value
        case Record():
            return value._value
        case Figure():
            return Mean(value) if isinstance(value, Mean) else Fraction(value)
        case SignedFigure():
            return Signed(value)
        case _ if type(value) in (Items, list, tuple):
            return (list if type(value) is list else tuple)(map(original, value))
        case _ if type(value) in (Fields, dict, Numbered):
            return by_number_too({key: original(item) for key, item in value.items()})
    return value


def refused(address: str, refusal: Refusal) -> ValueError:
    return ValueError(f"{address} refuses these values. {' '.join(refusal.reasons)}")


@dataclass(frozen=True)
class Namespace:
    """`rules`, `rules.minstrel`, and so on down to a function or a constant."""

    _rules: Rules
    _data_for: Callable[[str], Data]
    _path: str = ""

    def __getattr__(self, name: str) -> Any:
        if name.startswith(("__", "jinja_")):
            raise AttributeError(name)
        address = f"{self._path}.{name}".removeprefix(".")
        self._rules.require(address)
        members = self._members()
        if name not in members:
            hint = suggest(name, (each for each in members if not each.startswith("_")))
            raise ValueError(f"there is no rules.{address}{f'; {hint}' if hint else ''}")
        member = members[name]
        if isinstance(member, ModuleType):
            return Namespace(self._rules, self._data_for, member.__name__)
        if callable(member) and not isinstance(member, type):
            return lambda *args, **kwargs: self._call(address, member, args, kwargs)
        return readable(member)

    __getitem__ = __getattr__

    def __str__(self) -> str:
        raise ValueError(f"rules.{self._path} is a module; name a function in it, and call it")

    def _members(self) -> Mapping[str, Any]:
        """A package's own names come first, then those of the modules inside it."""
        if not self._path:
            return self._rules.modules
        found: dict[str, Any] = {}
        for module in addresses.modules(self._path):
            for name, member in vars(module).items():
                hides_calculator = isinstance(found.get(name), ModuleType) and calculator_of(member)
                if name not in found or hides_calculator:
                    found[name] = member
        return found

    def _call(self, address: str, function: Any, args: Any, kwargs: Any) -> Any:
        data, supplied = self._data_for(address), signatures.supplied(function)
        whole = signature(function)
        asked = [each for each in whole.parameters.values() if each.name not in supplied]
        try:
            call = whole.replace(parameters=asked).bind(*original(args), **original(kwargs))
        except TypeError as error:
            takes = ", ".join(each.name for each in asked) or "nothing"
            raise ValueError(f"rules.{address}: {error}; it takes {takes}") from None
        try:
            with self._rules.running(address, function):
                given = dict(call.arguments)
                if calculator := calculator_of(function):
                    given = calculator.read(given, data)
                given |= {n: data if kind is Data else Random(SEED) for n, kind in supplied.items()}
                full = whole.bind_partial()
                full.arguments.update(given)
                result = function(*full.args, **full.kwargs)
                return readable(as_declared(result, signatures.returned(function)))
        except Refusal as refusal:
            raise refused(address, refusal) from None
