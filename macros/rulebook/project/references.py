"""The references between entries, and the check that no prerequisite leads back to itself."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise

from rulebook.project.model import Collection, Entry, Field
from rulebook.project.problems import Place, Problems
from rulebook.project.values import Scalar, Value


@dataclass(frozen=True, slots=True)
class Reference:
    source: Entry
    target: Entry
    field: Field
    place: Place


def references(collections: Mapping[str, Collection]) -> Iterator[Reference]:
    for collection in collections.values():
        referring = [field for field in collection.fields.values() if field.ref or field.fields]
        for entry in collection.entries.values():
            for outer in referring:
                for field, scalar in mentions(entry.fields.get(outer.key, ()), outer):
                    if target := collections[field.ref].entries.get(str(scalar.value)):
                        yield Reference(entry, target, field, entry.where(outer.key, scalar.line))


def mentions(value: Value, field: Field) -> Iterator[tuple[Field, Scalar]]:
    if isinstance(value, tuple):
        for item in value:
            yield from mentions(item, field)
    elif not isinstance(value, Scalar):
        for key, item in value.items():
            if key in field.fields:
                yield from mentions(item, field.fields[key])
    elif field.ref:
        yield field, value


def check_prerequisites(collections: Mapping[str, Collection], problems: Problems) -> None:
    needs: dict[str, dict[str, Reference]] = {}
    for reference in references(collections):
        if reference.field.prerequisite:
            needs.setdefault(reference.source.url, {})[reference.target.url] = reference
    while True:
        try:
            return TopologicalSorter(needs).prepare()
        except CycleError as error:
            urls = error.args[1][::-1]
            steps = [needs[url].pop(needed) for url, needed in pairwise(urls)]
            chain = " -> ".join([steps[0].source.name, *(step.target.name for step in steps)])
            problems.add(steps[0].place, f"prerequisites make a cycle: {chain}")
