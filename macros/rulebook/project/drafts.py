"""Entries as their files give them: named and identified, but not yet inherited or checked."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import PurePosixPath

from rulebook.project.names import LONGEST_ID, is_id, key_of, slug, stamped
from rulebook.project.problems import Place, Problems, suggest
from rulebook.project.values import Scalar, Value, line_of, listed
from rulebook.project.yaml_reader import report_twice

ORIGINS = ("source", "ruling", "supplement")
RESERVED = ("name", "id", "text", "aliases", "formerly", "extends", "image", "origin")


@dataclass(eq=False, slots=True)
class Draft:
    collection: str
    name: str
    place: Place
    fields: dict[str, Value]
    keys: dict[str, Scalar]
    """Each field's key as it was typed."""
    id: str = ""
    aliases: tuple[str, ...] = ()
    formerly: tuple[Scalar, ...] = ()
    extends: Scalar | None = None
    origins: dict[str, str] = field(default_factory=dict)
    parent: "Draft | None" = None
    inherited: dict[str, str] = field(default_factory=dict)

    def where(self, key: str, line: int) -> Place:
        return Place(self.inherited.get(key, self.place.path), line)


def read_drafts(value: Value, collection: str, place: Place, problems: Problems) -> Iterator[Draft]:
    """The entries of one file."""
    items: list[tuple[Scalar | None, Value]]
    if isinstance(value, Mapping) and len(value) == 1:
        [(key, inner)] = value.items()
        if slug(key) == slug(collection) and isinstance(inner, tuple):  # `spells:` atop spells.yml
            value = inner
    if isinstance(value, Mapping) and not is_lone_entry(value, collection, place):
        items = list(value.items())
    elif isinstance(value, Scalar) and value:
        hint = "start each entry with `- name:`, or name the file with a leading `_`"
        problems.add(place.at(value.line), "a collection is a list of entries", hint)
        return
    else:
        items = [(None, item) for item in listed(value) if item]
    for title, item in items:
        if not isinstance(item, Mapping):
            item = {Scalar.of("text" if title else "name", line_of(item)): item}
        if draft := read_draft(title, item, collection, place, problems):
            yield draft


def is_lone_entry(mapping: Mapping[Scalar, Value], collection: str, place: Place) -> bool:
    """In a file that is the whole collection, `Name:` is a term like the others."""
    whole = slug(PurePosixPath(place.path).stem) == slug(collection)
    names = (key for key in mapping if (key if whole else key_of(key)) == "name")
    return any(isinstance(mapping[key], Scalar) for key in names)


def read_draft(
    title: Scalar | None,
    item: Mapping[Scalar, Value],
    collection: str,
    place: Place,
    problems: Problems,
) -> Draft | None:
    fields: dict[str, Value] = {}
    keys: dict[str, Scalar] = {}
    for typed, value in item.items():
        if (key := key_of(typed)) in keys:
            report_twice(keys[key], typed, place, problems)
        keys[key], fields[key] = typed, value

    def texts(key: str, most: int | None = None) -> list[Scalar]:
        values = listed(fields.pop(key, None))
        if len(values[:most]) < len(values) or not all(isinstance(v, Scalar) for v in values):
            wanted = "one line of text" if most else "a name, or a list of names"
            problems.add(place.at(keys[key].line), f"`{key}` must be {wanted}", "try quotes")
        return [value for value in values if isinstance(value, Scalar) and value]

    name = next(iter(texts("name", 1)), title)
    if not name:
        hint = "add `name:`; a file of plain data needs a `_` at the start of its name"
        problems.add(place.at(line_of(item)), "this entry has no name", hint)
        return None
    draft = Draft(collection, " ".join(name.split()), place.at(name.line), fields, keys)
    draft.aliases = tuple(map(str, texts("aliases")))
    draft.extends = next(iter(texts("extends", 1)), None)
    draft.formerly = tuple(old for old in texts("formerly") if not escapes(old, place, problems))
    draft.origins = read_origins(fields.pop("origin", None), place, problems)
    if title and title is not name:
        draft.id = slug(title)
    for given in texts("id", 1):
        if is_id(given):
            draft.id = str(given)
        else:
            hint = f"use up to {LONGEST_ID} letters, digits and hyphens, such as `{slug(given)}`"
            problems.add(place.at(given.line), f"`{given}` cannot be an id", hint)
    return draft


def escapes(old: Scalar, place: Place, problems: Problems) -> bool:
    if found := "/" in old or "\\" in old or ".." in old:
        problems.add(place.at(old.line), f"`{old}` cannot be an id", "give the old id alone")
    return found


def read_origins(value: Value | None, place: Place, problems: Problems) -> dict[str, str]:
    if not value:
        return {}
    by_field = value if isinstance(value, Mapping) else {Scalar("default"): value}
    origins = {}
    for key, origin in by_field.items():
        if isinstance(origin, Scalar) and key_of(origin) in ORIGINS:
            origins[key_of(key)] = key_of(origin)
        else:
            problems.add(
                place.at(line_of(origin)),
                "`origin` is reserved, and must be source, ruling or supplement",
                suggest(str(origin), ORIGINS) or "give a field of your own another name",
            )
    return origins


def identify(drafts: list[Draft], problems: Problems) -> dict[str, Draft]:
    """Gives each entry an id that does not depend on the order of the entries."""
    rivals = defaultdict(list)
    for draft in drafts:
        rivals[(draft.id or slug(draft.name)).casefold()].append(draft)
    for words, group in rivals.items():
        plainest = [d for d in group if d.id] or [
            d for d in group if d.name.casefold().replace(" ", "-") == words
        ]
        for draft in group:
            keeps = len(group) == 1 or draft in plainest
            draft.id = draft.id or (words if keeps else stamped(words, draft.name))

    taken: dict[str, Draft] = {}
    for draft in drafts:
        if (first := taken.setdefault(draft.id.casefold(), draft)) is not draft:
            problems.add(
                draft.place,
                f"{draft.name} has the same id, `{draft.id}`, as {first.name} at {first.place}",
                "rename one, or give one an `id` of its own",
            )
    unique = {draft.id: draft for draft in taken.values()}
    for draft in unique.values():
        draft.formerly = tuple(
            old if is_id(old) else Scalar.of(slug(old), old.line) for old in draft.formerly
        )
        for old in draft.formerly:
            if (owner := taken.setdefault(old.casefold(), draft)) is not draft:
                message = f"the old id `{old}` belongs to {owner.name} at {owner.place}"
                problems.add(draft.place.at(old.line), message)
        draft.formerly = tuple(o for o in draft.formerly if o.casefold() != draft.id.casefold())
    return unique
