"""A function's signature, read as a form."""

import inspect
from collections import abc
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum
from fractions import Fraction
from random import Random
from types import UnionType
from typing import Any, Literal, Union, get_args, get_origin

from rulekit.answers import key_of, name_of, show
from rulekit.controls import Choice, Control, Many, Number, Option, Text, Toggle
from rulekit.data import Data
from rulekit.hints import Label, Pick, Range, label_for, unwrap
from rulekit.refusal import SignatureError

REQUIRED = inspect.Parameter.empty
CONTAINERS = {list: list, tuple: tuple, set: set, frozenset: frozenset, abc.Sequence: tuple}


@dataclass(frozen=True)
class Parameter:
    name: str
    label: Label
    control: Control
    default: Any
    optional: bool
    """Whether it may be left empty, for None."""

    @property
    def required(self) -> bool:
        return self.default is REQUIRED

    def read(self, given: Any, data: Data) -> Any:
        if self.optional and given in (None, "", []):
            return None
        return self.control.read(given, data)

    def start(self, data: Data) -> Any:
        if not self.required:
            return self.default
        return None if self.optional else self.control.start(data)

    def show(self, value: Any, data: Data) -> str:
        return show(None) if value is None else self.control.show(value, data)


def annotation_of(function: Callable[..., Any], annotation: Any) -> Any:
    """Evaluates one annotation that was kept as text, so that the others cannot spoil it."""
    while isinstance(annotation, str):
        annotation = eval(annotation, inspect.unwrap(function).__globals__)
    return annotation


def supplied(function: Callable[..., Any]) -> dict[str, type]:
    """The parameters that rulekit fills in: those typed Data or Random."""
    found: dict[str, type] = {}
    for name, parameter in inspect.signature(function).parameters.items():
        try:
            kind, _, _ = _taken_apart(annotation_of(function, parameter.annotation))
        except NameError:
            continue
        if kind is Data or kind is Random:
            found[name] = kind
    return found


def returned(function: Callable[..., Any]) -> Any:
    try:
        return annotation_of(function, inspect.signature(function).return_annotation)
    except NameError:
        return None


def parameters(function: Callable[..., Any]) -> tuple[Parameter, ...]:
    """The parameters that a reader gives."""
    hidden = supplied(function)
    declared = inspect.signature(function).parameters.values()
    return tuple(_parameter(function, each) for each in declared if each.name not in hidden)


def _parameter(function: Callable[..., Any], declared: inspect.Parameter) -> Parameter:
    name, default = declared.name, declared.default
    try:
        if declared.kind not in (declared.POSITIONAL_OR_KEYWORD, declared.KEYWORD_ONLY):
            raise SignatureError("must be an ordinary named parameter")
        annotation = annotation_of(function, declared.annotation)
        if annotation is REQUIRED:
            if default is REQUIRED or default is None:
                likely = name.title() if name in ("data", "random") else "int"
                raise SignatureError(f"needs a type, such as `{name}: {likely}`")
            annotation = type(default)
        kind, hints, optional = _taken_apart(annotation)
        optional = optional or default is None
        # A toggle has no third state for None.
        control = _control(Literal[True, False] if kind is bool and optional else kind, hints)
    except NameError as error:
        raise SignatureError(f"parameter `{name}` has an unknown type: {error}") from None
    except SignatureError as error:
        raise SignatureError(f"parameter `{name}` {error}") from None
    return Parameter(name, label_for(name, hints), control, default, optional)


def _taken_apart(annotation: Any) -> tuple[Any, tuple[Any, ...], bool]:
    """The type, its hints, and whether None is allowed."""
    kind, hints = unwrap(annotation)
    members = [each for each in get_args(kind) if each is not type(None)]
    if get_origin(kind) in (Union, UnionType) and len(members) == 1:
        kind, inner_hints = unwrap(members[0])
        return kind, (*inner_hints, *hints), True
    return kind, hints, False


def _understood(hint: Any) -> Any:
    """Python's own `range` is a Range. Anything else that looks like limits must not be ignored."""
    if isinstance(hint, range) and hint.step == 1:
        return Range(hint.start, hint.stop - 1)
    if isinstance(hint, range | tuple | list | dict | int | float):
        raise SignatureError(f"has the hint {hint!r}; write limits as rulekit's `Range(min, max)`")
    return hint


def _control(kind: Any, hints: tuple[Any, ...]) -> Control:
    hints = tuple(map(_understood, hints))
    limits = next((hint for hint in reversed(hints) if isinstance(hint, Range)), Range())
    pick = next((hint for hint in reversed(hints) if isinstance(hint, Pick)), None)
    origin, arguments = get_origin(kind), get_args(kind)
    if limits.min is not None and limits.max is not None and limits.min > limits.max:
        raise SignatureError("has a Range that ends before it starts")
    if origin in CONTAINERS and arguments[1:] == ((...,) if origin is tuple else ()):
        item_kind, item_hints = unwrap(arguments[0])
        item = _control(item_kind, (*item_hints, pick))
        if not isinstance(item, Many):
            return Many(item, CONTAINERS[origin], limits)
    elif pick:
        if kind is not str:
            raise SignatureError("has a Pick, so its type must be `str`: the entry's id")
        return Choice(pick)
    elif kind is bool:
        return Toggle()
    elif kind in (int, float, Fraction):
        return Number(kind, limits)
    elif kind is str:
        return Text(limits)
    elif origin is Literal:
        return Choice(tuple(Option(key_of(v), label_for(show(v)).text, v) for v in arguments))
    elif isinstance(kind, type) and issubclass(kind, Enum):
        return Choice(tuple(Option(key_of(member), name_of(member), member) for member in kind))
    raise SignatureError(
        f"has a type that no form can ask for ({inspect.formatannotation(kind)}); "
        "use int, float, Fraction, bool, str, a Literal, an Enum, or a list of one of these"
    )
