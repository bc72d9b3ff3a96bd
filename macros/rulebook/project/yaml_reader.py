"""Reads YAML into values that keep their text and their line.

It works from the parser's events: that is the only stage at which `010` is still `010`, a repeated
key can be seen, and an alias bomb has not yet gone off.
"""

import re
from collections.abc import Mapping
from functools import cached_property
from pathlib import Path
from typing import Any

import yaml

from rulebook.project.files import NOT_TEXT, read_text
from rulebook.project.memory import FORGETFUL, Memory
from rulebook.project.problems import Place, Problem, Problems, RulebookError
from rulebook.project.values import Scalar, Value, listed

DEEPEST = 40
MOST_REPEATED = 10_000_000
"""Characters that aliases may repeat in one file, counting ten more for each value."""

TOO_DEEP = f"the nesting here is deeper than the limit of {DEEPEST} levels"
QUOTE = "put the text in quotes, or write `|` and indent the text on the lines below"
THOUSANDS = re.compile(r"0[0-9]{2}\b|[0-9]{3} \w")
LEADING_DIGITS = re.compile(r"(?<![0-9])[1-9][0-9]{0,2},$")
TIGHT_HASH = re.compile(r"[ \t]+#[^\s#].*")
COLON = re.compile(r"[ \t]*:")
TIGHT_COLON = re.compile(r"\w+:\S")
NO_BREAK = re.compile(r"^[ -]*\xa0|:\xa0")
BRACKETS = "YAML reads the brackets here as a field's name"
NOTHING = Scalar.of("", 1)


def read_yaml(
    path: Path, place: Place, problems: Problems, memory: Memory = FORGETFUL
) -> Value | None:
    """A file's value, or None if it could not be read."""
    text = read_text(path, place, problems)
    return None if text is None else memory.recall(text, lambda: parse_yaml(text, place, problems))


def parse_yaml(text: str, place: Place, problems: Problems) -> Value | None:
    """The value of YAML text that starts at `place`."""
    try:
        return Reader(text, place, problems).documents()
    except yaml.MarkedYAMLError as error:
        found = syntax_problems(error, text, place)
        # What was made of the start of the broken line is the same mistake again.
        problems.found -= {p for p in problems.found if p.place == found[0].place}
        problems.extend(found)
    except RulebookError as error:
        problems.extend(error.problems)
    return None


def syntax_problems(error: yaml.MarkedYAMLError, text: str, place: Place) -> list[Problem]:
    """The first syntax error, and the first of each later entry, which is parsed on its own."""
    found = [explain(error, text, place)]
    line = place.line
    for entry in re.split(r"(?m)^(?=- |[^\s#-].*:[ \t]*$)", text):
        if line > found[0].place.line:
            try:
                Reader(entry, place.at(line), Problems()).documents()
            except yaml.MarkedYAMLError as later:
                found.append(explain(later, entry, place.at(line)))
            except RulebookError:
                break
        line += entry.count("\n")
    return found


def explain(error: yaml.MarkedYAMLError, text: str, place: Place) -> Problem:
    """A parser's complaint in an author's words."""
    jargon = f"{error.context} {error.problem}"
    unclosed = re.search("quoted scalar.*found unexpected|flow|simple key", jargon)
    mark = (unclosed and error.context_mark) or error.problem_mark
    lines = text.split("\n")
    row = min(mark.line if mark else 0, len(text.rstrip().split("\n")) - 1)
    line, before = lines[row], lines[row][: mark.column if mark else 0]
    message, hint = "this line does not fit the lines above it", "check its indentation"
    if "nesting" in jargon:
        message, hint = TOO_DEEP, ""
    elif "\t" in line[: len(line) - len(line.lstrip())]:
        message, hint = "YAML cannot be indented with tabs", "use spaces"
    elif any(NO_BREAK.search(near) for near in lines[max(0, row - 1) : row + 1]):
        message, hint = "there is a no-break space here or just above", "use ordinary spaces"
    elif line.startswith("```"):
        message, hint = "this is a Markdown fence, not YAML", "delete the line"
    elif "mapping values" in jargon and ": " in before:
        message, hint = "YAML reads the colon in this text as the start of a field", QUOTE
    elif "mapping values" in jargon:
        hint = f"check its indentation; if the colon is part of a text, {QUOTE}"
    elif "escape" in jargon or "hexdecimal" in jargon:
        message, hint = "a backslash is special within double quotes", "use single quotes"
    elif "quoted scalar" in jargon:
        message, hint = "the quote that opens here is never closed", ""
    elif "simple key" in jargon:
        message, hint = "this line is not `field: value`", "add a colon and a space, or indent it"
    elif "flow" in jargon:
        message, hint = "this bracket does not make a list", f"close it; if it is text, {QUOTE}"
    elif (opening := re.search(r"(?:: |- )\s*([-\[{\"'*&!%@`|>?,])", line)) and before.strip():
        message, hint = f"YAML gives `{opening[1]}` a meaning at the start of a value", QUOTE
    return Problem(place.at(place.line + row), message, hint)


class Reader:
    def __init__(self, text: str, place: Place, problems: Problems) -> None:
        self.place, self.problems = place, problems
        self.next: Any = yaml.CSafeLoader(text).get_event
        self.text, self.has_tight_hash = text, bool(re.search(r"[ \t]#[^\s#]", text))
        self.anchors: dict[str, tuple[Value, int, int]] = {}
        self.repeated = 0

    @cached_property
    def lines(self) -> list[str]:
        return re.split("[\n\u2028\u2029]", self.text)

    def where(self, event: Any) -> Place:
        return self.place.at(self.place.line + event.start_mark.line)

    def documents(self) -> Value:
        found = []
        while type(event := self.next()) is not yaml.StreamEndEvent:
            if isinstance(event, yaml.NodeEvent) and (value := self.node(event, 0)):
                found.append(value)
        if len(found) > 1:
            return tuple(item for document in found for item in listed(document))
        return found[0] if found else NOTHING

    def node(self, event: Any, depth: int) -> Value:
        kind = type(event)
        value: Value
        if kind is yaml.ScalarEvent:
            value = self.scalar(event)
        elif kind is yaml.AliasEvent:
            return self.alias(event, depth)
        else:
            self.check_depth(event, depth)
            read = self.mapping if kind is yaml.MappingStartEvent else self.sequence
            value = read(event, depth + 1)
        if event.tag and not event.tag.startswith("tag:yaml.org,2002:"):
            self.problems.add(self.where(event), f"YAML reads `{event.tag}` as a tag", QUOTE)
        elif event.tag and "python" in event.tag:
            self.problems.add(self.where(event), "YAML is data here, and cannot run Python")
        if event.anchor:
            self.anchors[event.anchor] = (value, *measure(value))
        return value

    def check_depth(self, event: Any, depth: int) -> None:
        if depth >= DEEPEST:
            raise RulebookError(Problem(self.where(event), TOO_DEEP))

    def scalar(self, event: Any) -> Scalar:
        text, line = event.value, self.place.line + event.start_mark.line
        if not event.style:
            if self.has_tight_hash:
                text = (text + self.hash_after(event)).strip()
            if text in ("null", "~"):
                text = ""
            return Scalar.of(text, line, text if event.tag == "tag:yaml.org,2002:str" else None)
        if event.style == '"' and NOT_TEXT.search(text):
            message = "a backslash in these double quotes makes a control character"
            self.problems.add(self.where(event), message, "use single quotes")
            text = NOT_TEXT.sub("", text)
        scalar = Scalar.of(text.rstrip().lstrip("\n"), line + (event.style in "|>"))
        if isinstance(scalar.value, bool):
            scalar.value = str(scalar)
        return scalar

    def hash_after(self, event: Any) -> str:
        """The rest of `Potion #9`, which YAML takes for a comment."""
        end = event.end_mark
        rest = end.line < len(self.lines) and TIGHT_HASH.match(self.lines[end.line], end.column)
        if not rest:
            return ""
        if rest[0].lstrip()[1].isdigit():
            return rest[0]
        self.problems.add(
            self.place.at(self.place.line + end.line),
            f"YAML would drop `{rest[0].strip()}` as a comment",
            "if it is text, put the value in quotes; if it is a comment, put a space after the #",
        )
        return ""

    def alias(self, event: Any, depth: int) -> Value:
        if event.anchor not in self.anchors:
            message = f"`*{event.anchor}` is an alias, but no `&{event.anchor}` ends above it"
            self.problems.add(self.where(event), message, f"if it is text, {QUOTE}")
            return NOTHING
        value, size, height = self.anchors[event.anchor]
        self.check_depth(event, depth + height - 1)
        self.repeated += size
        if self.repeated > MOST_REPEATED:
            message = f"aliases expand past the limit of {MOST_REPEATED:,} characters in one file"
            raise RulebookError(Problem(self.where(event), message, "use `extends` instead"))
        return value

    def sequence(self, start: Any, depth: int) -> Value:
        items = []
        while type(event := self.next()) is not yaml.SequenceEndEvent:
            items.append(self.node(event, depth))
            if start.flow_style and self.splits_number(event):
                message = "between brackets a comma ends a value, so this number would be split"
                hint = "put it in quotes; if these are two values, put a space after the comma"
                self.problems.add(self.where(event), message, hint)
        if start.flow_style and len(items) == 1 and is_link(items[0]):
            self.problems.add(self.where(start), "YAML reads `[[...]]` as a list in a list", QUOTE)
            return NOTHING
        return tuple(items)

    def splits_number(self, event: Any) -> bool:
        """`[1,000 gp]` is one price, though `[100,200]` is two."""
        at = event.start_mark
        return THOUSANDS.match(getattr(event, "value", "")) is not None and bool(
            LEADING_DIGITS.search(self.lines[at.line][max(0, at.column - 5) : at.column])
        )

    def mapping(self, start: Any, depth: int) -> Value:
        own: dict[Scalar, Value] = {}
        merged: dict[Scalar, Value] = {}
        while type(event := self.next()) is not yaml.MappingEndEvent:
            key, value = self.node(event, depth), self.node(self.next(), depth)
            if not isinstance(key, Scalar):
                self.problems.add(self.where(event), BRACKETS, QUOTE)
            elif start.flow_style and not value and not self.has_colon(event):
                self.report_stray(key, event, after_comma=bool(own))
            elif key == "<<":
                for source in listed(value):
                    if isinstance(source, Mapping):
                        merged |= {k: v for k, v in source.items() if k not in merged}
                    else:
                        self.problems.add(self.where(event), "`<<` takes an alias of a mapping")
            elif key in own:
                report_twice(next(k for k in own if k == key), key, self.place, self.problems)
            else:
                own[key] = value
        if not merged:
            return own
        overridden = {key.lower() for key in own}
        return {k: v for k, v in merged.items() if k.lower() not in overridden} | own

    def has_colon(self, key: Any) -> bool:
        end = key.end_mark
        return bool(COLON.match(self.lines[end.line], end.column))

    def report_stray(self, key: Scalar, event: Any, after_comma: bool) -> None:
        """In `{text: Red, or blue}`, YAML takes `or blue` for a field with no value."""
        message, hint = BRACKETS, QUOTE
        if TIGHT_COLON.match(key):
            message, hint = f"`{key}` is not `field: value`", "put a space after the colon"
        elif after_comma:
            message = f"between braces a comma ends a value, so `{key}` would be lost"
            hint = "put the whole text in quotes, or a list in [brackets]"
        self.problems.add(self.where(event), message, hint)


def report_twice(first: Scalar, second: Scalar, place: Place, problems: Problems) -> None:
    message = f"`{second}` is given twice, on line {first.line} and line {second.line}"
    problems.add(place.at(second.line), message, f"remove this one or {place.at(first.line)}")


def is_link(value: Value) -> bool:
    return isinstance(value, tuple) and any(
        isinstance(item, Scalar) and isinstance(item.value, str) for item in value[:1]
    )


def measure(value: Value) -> tuple[int, int]:
    """A value's size, as `MOST_REPEATED` counts it, and its levels of nesting."""
    if isinstance(value, Scalar):
        return len(value) + 10, 0
    parts = [*value, *value.values()] if isinstance(value, Mapping) else value
    sizes = [measure(part) for part in parts]
    return 10 + sum(size for size, _ in sizes), 1 + max((height for _, height in sizes), default=0)
