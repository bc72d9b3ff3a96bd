"""Gives each value the meaning that its schema says it has."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from rulebook.project.model import Field
from rulebook.project.names import fold, key_of
from rulebook.project.values import Scalar, Value, listed, truth

Resolve = Callable[[Scalar, Field], Scalar]


def conform(value: Value, field: Field, resolve: Resolve) -> Value:
    """What does not fit is left as it is, for validation to report."""
    if field.many:
        one = replace(field, many=False)
        return tuple(conform(item, one, resolve) for item in listed(value) if item)
    if isinstance(value, Mapping) and field.fields:
        conformed = {}
        for typed, item in value.items():
            inner = field.fields.get(key_of(typed))
            key = Scalar.of(inner.key, typed.line) if inner else typed
            if item:
                conformed[typed if key in conformed else key] = (
                    conform(item, inner, resolve) if inner else item
                )
        return conformed
    if not isinstance(value, Scalar):
        return value
    if field.ref:
        return resolve(value, field)
    if field.choices:
        if value in field.choices and not isinstance(value.value, bool):
            return value
        choice = next((c for c in field.choices if fold(c) == fold(value)), value)
        return Scalar.of(choice, value.line)
    if field.type == "boolean":
        return Scalar.of(value, value.line, truth(value))
    if field.type in ("text", "prose", "dice"):
        return Scalar.of(value, value.line, str(value))
    return value
