"""A game's three functions, and a character's way through them."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from random import Random
from typing import Any, Generic, TypeVar

from rulekit.answers import show
from rulekit.builder.choices import Choice
from rulekit.builder.events import Event, Tape
from rulekit.builder.fields import quoted
from rulekit.builder.sheets import Sheet
from rulekit.data import Data
from rulekit.hints import label_for
from rulekit.refusal import Refusal

C = TypeVar("C")
Record = Mapping[str, Any]
"""A saved event: `choice`, each field's value by name, and any `rolls`."""
TRIES = 200
# What a rule raises when it meets a character that its author did not foresee.
FAULTS = (ArithmeticError, AttributeError, LookupError, TypeError, ValueError)


class DeadEnd(Exception):
    """No choice could be made at random."""


@dataclass(frozen=True, eq=False)
class Builder(Generic[C]):
    start: C
    choices: Callable[[C, Data], Iterable[Choice]]
    apply: Callable[[C, Event, Data], C]
    sheet: Callable[[C, Data], Sheet]

    def begin(self, data: Data, seed: int = 0) -> "Play[C]":
        return Play(self, data, Random(seed), self.start)

    def replay(self, events: Iterable[Record], data: Data, seed: int = 0) -> "Play[C]":
        """Raises Refusal at the first illegal event. Rolls that are left out come from `seed`."""
        play = self.begin(data, seed)
        for number, record in enumerate(events, 1):
            try:
                play = play.after(record, play.random)
            except Refusal as refusal:
                where = f"event {number} ({record.get('choice')})"
                raise Refusal(f"{where}: {refusal}", refusal.field) from None
        return play


@dataclass(frozen=True)
class Line:
    """An event as the history tells it."""

    record: Record
    title: str
    detail: str = ""
    said: tuple[str, ...] = ()
    renamed: tuple[str, ...] = ()
    problem: str = ""
    """Why the event does not count."""


@dataclass(frozen=True, eq=False, repr=False)
class Play(Generic[C]):
    """A character and its history. Each method gives a new Play, and leaves this one as it was."""

    builder: Builder[C]
    data: Data
    random: Random
    character: C
    lines: "Lines | None" = None

    @cached_property
    def offered(self) -> dict[str, Choice]:
        """Every choice by id, barred ones too."""
        offered = {}
        for choice in self.builder.choices(self.character, self.data):
            if choice.id in offered:
                raise ValueError(f'two choices have the id "{choice.id}"')
            # Runs any generator of options while the loop variables that it reads still hold.
            for each in choice.fields:
                getattr(each, "options", None)
            offered[choice.id] = choice
        return offered

    @property
    def choices(self) -> dict[str, Choice]:
        """The choices that can be made now, by id."""
        return {key: choice for key, choice in self.offered.items() if not choice.barred}

    @property
    def sheet(self) -> Sheet:
        return self.builder.sheet(self.character, self.data)

    @property
    def history(self) -> list[Line]:
        found, lines = [], self.lines
        while lines:
            found.append(lines.last)
            lines = lines.earlier
        return found[::-1]

    @property
    def events(self) -> list[Record]:
        return [line.record for line in self.history]

    @property
    def said(self) -> str:
        """What the last event told the player."""
        return " ".join(self.lines.last.said) if self.lines else ""

    def choose(self, choice: str, /, **values: Any) -> "Play[C]":
        """Raises Refusal if that is illegal. `rolls=[4, 6]` fixes how the dice fall."""
        return self.after({"choice": choice, **values}, self.random)

    def choose_at_random(self, among: Collection[str] | None = None, **fixed: Any) -> "Play[C]":
        """Makes some legal choice: one of the ids `among`, or else any. `fixed` pins fields."""
        choices = [each for key, each in self.choices.items() if among is None or key in among]
        why = f"none is open; offered: { {key: c.barred for key, c in self.offered.items()} }"
        for _ in range(TRIES if choices else 0):
            choice = self.random.choice(choices)
            values = {
                each.name: fixed[each.name] if each.name in fixed else each.invent(self.random)
                for each in choice.fields
            }
            try:
                return self.choose(choice.id, **values)
            except Refusal as refusal:
                why = f"the last refusal, of {choice.id}, was: {refusal}"
        raise DeadEnd(f"no legal choice after {len(self.history)} events: {why}")

    def find(self, wanted: object) -> Choice:
        """Stops at the first match, so that a replay builds no more choices than it must."""
        for choice in self.builder.choices(self.character, self.data):
            if wanted == choice.id or wanted in choice.formerly:
                return choice
        raise Refusal(f"{quoted(wanted)} is not a choice at this point.")

    def after(self, record: Record, random: Random | None) -> "Play[C]":
        """Carries out an event. Without `random`, every roll must be in the record."""
        choice = self.find(record.get("choice"))
        values = choice.read(record)
        tape = Tape(record.get("rolls", ()), random)
        event = Event(choice.id, values, tape)
        # Only a new event is watched for this slip, so that a replay stays quick.
        before = repr(self.character) if random else ""
        character = self.builder.apply(self.character, event, self.data)
        if random and repr(self.character) != before:
            raise TypeError(
                f'apply() changed its character for the choice "{choice.id}"; '
                "return a new one, as dataclasses.replace() does"
            )
        if character is None:
            raise TypeError(f'apply() returned no character for the choice "{choice.id}"')
        if len(tape.faces) < len(tape.saved):
            raise Refusal("The rules roll fewer dice here than were saved.")
        written = {each.name: each.write(values[each.name]) for each in choice.fields}
        line = Line(
            {"choice": choice.id, **written, **({"rolls": tape.faces} if tape.faces else {})},
            choice.title,
            "; ".join(filter(None, (each.describe(values[each.name]) for each in choice.fields))),
            tuple(event.said),
            tuple(name for each in choice.fields for name in each.renamed(record.get(each.name))),
        )
        return Play(self.builder, self.data, self.random, character, Lines(line, self.lines))

    def recall(self, record: Record) -> "Play[C]":
        """Carries out a saved event. One that the rules no longer allow is flagged and skipped."""
        problem = "You set this aside."
        if not record.get("aside"):
            try:
                return self.after(record, None)
            except Refusal as refusal:
                problem = str(refusal)
            except FAULTS as fault:
                problem = f"The rules failed here ({type(fault).__name__}: {fault})."
        return replace(self, lines=Lines(_as_saved(record, problem), self.lines))


def _as_saved(record: Record, problem: str) -> Line:
    """Tells an event from its own record, since the rules may no longer know its names."""
    title = label_for(record["choice"].replace("-", " ")).text
    values = {key: value for key, value in record.items() if key not in ("choice", "aside")}
    detail = "; ".join(f"{key} {show(value)}" for key, value in values.items())
    return Line(record, title[:100], detail[:1000], problem=problem)


@dataclass(frozen=True, eq=False, repr=False)
class Lines:
    """A history that shares all but its last line with the one before, so a step costs little."""

    last: Line
    earlier: "Lines | None"
