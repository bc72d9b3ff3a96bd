"""Reads `<collection>.schema.yml`."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, get_args

from rulebook.project.drafts import RESERVED, read_origins
from rulebook.project.model import Field, FieldType
from rulebook.project.names import key_of, label
from rulebook.project.options import Options
from rulebook.project.problems import Place, Problems, suggest
from rulebook.project.values import Scalar, Value

TYPES = get_args(FieldType)
SYNONYMS = {"int": "integer", "str": "text", "string": "text", "bool": "boolean", "float": "number"}


@dataclass(frozen=True)
class Schema:
    place: Place
    title: str = ""
    singular: str = ""
    origin: str = ""
    fields: Mapping[str, Field] = field(default_factory=dict)
    columns: tuple[Scalar, ...] | None = None
    filters: tuple[Scalar, ...] | None = None
    order: tuple[Scalar, ...] = ()
    group: tuple[Scalar, ...] = ()


def read_schema(value: Value, collections: list[str], place: Place, problems: Problems) -> Schema:
    options = Options(value, place, problems)
    schema = Schema(
        place,
        title=options.text("title"),
        singular=options.text("singular"),
        origin=read_origins(options.take("origin"), place, problems).get("default", ""),
        fields=read_fields(options.within("fields"), collections, top=True),
        columns=options.texts("columns") if options.has("columns") else None,
        filters=options.texts("filters") if options.has("filters") else None,
        order=options.texts("order"),
        group=options.texts("group"),
    )
    options.refuse_others("`fields:`")
    return schema


def read_fields(fields: Options, collections: list[str], top: bool = False) -> dict[str, Field]:
    found = {}
    for key, (typed, value) in fields.given.items():
        if isinstance(value, Scalar):
            value = {Scalar.of("type", value.line): value}
        elif isinstance(value, tuple):
            value = {Scalar.of("choices", typed.line): value}
        read = read_field(typed, Options(value, fields.place, fields.problems), collections)
        if not top or key not in RESERVED or key in ("text", "image"):
            found[key] = read
    return found


def read_field(key: Scalar, options: Options, collections: list[str]) -> Field:
    kind: Any = key_of(options.text("type")) or "any"
    kind = SYNONYMS.get(kind, kind)
    if kind not in TYPES:
        hint = suggest(kind, TYPES) or f"the types are {', '.join(TYPES)}; for a list, `many: true`"
        options.refuse("type", f"there is no type `{kind}`", hint)
        kind = "any"
    ref = key_of(options.text("ref"))
    if ref and ref not in collections:
        options.refuse("ref", f"there is no collection `{ref}`", suggest(ref, collections))
        ref = ""
    low, high = options.number("min"), options.number("max")
    found = Field(
        key=key_of(key),
        label=options.text("label") or label(key),
        type="number" if kind == "any" and (low, high) != (None, None) else kind,
        required=options.flag("required"),
        many=options.flag("many"),
        hidden=options.flag("hidden"),
        choices=tuple(map(str, options.texts("choices"))),
        min=low,
        max=high,
        ref=ref,
        back=options.text("back"),
        prerequisite=options.flag("prerequisite"),
        description=options.text("description"),
        fields=read_fields(options.within("fields"), collections),
    )
    if found.prerequisite and "ref" not in options.given:
        options.refuse("prerequisite", "a prerequisite needs `ref:`, the collection that it is in")
    options.refuse_others()
    return found
