"""Finds the roll tables in HTML and checks that each roll has exactly one row."""

import re
from collections.abc import Callable, Iterable
from itertools import groupby

from rulekit import dice

TABLE = re.compile(r"<table\b((?:(?!<table\b).)*?)</table>", re.S)
FIRST_CELL = re.compile(r"<tr\b([^>]*>\s*<t[hd]\b[^>]*>)(.*?)</t[hd]>", re.S)
NUMBER = r"([-−]?[0-9]{1,9})"
SPAN = re.compile(
    rf"{NUMBER}(?:\s*(?:[-–—−]|to)\s*{NUMBER}|(\+| or (?:more|higher))|( or (?:less|lower)))?"
)

Complain = Callable[[str, str], None]
"""Takes a word of the line to blame, and the message."""


def mark_roll_tables(html: str, text_of: Callable[[str], str], complain: Complain) -> str:
    def mark(table: re.Match[str]) -> str:
        header, *cells = [text_of(c[2]).strip() for c in FIRST_CELL.finditer(table[1])] or [""]
        die = next(dice.find(header), None)
        spans = [found for cell in cells if (found := SPAN.fullmatch(cell))]
        if not die or not cells or len(spans) < len(cells) or not is_only(header, die):
            return table[0]
        try:
            outcomes = dice.outcomes(die[2])
        except dice.DiceError:
            return table[0]
        rows = [bounds(span, outcomes) for span in spans]
        if "roll" not in header.lower() and is_numbered_list(rows, outcomes):
            return table[0]
        for word, message in faults(list(zip(cells, rows, strict=True)), outcomes):
            complain(word or header, f"in this {header} table, {message}")
        marks = iter(["", *(f' data-low="{low}" data-high="{high}"' for low, high in rows)])
        body = FIRST_CELL.sub(lambda cell: f"<tr{next(marks)}{cell[0][3:]}", table[1])
        return f'<table data-roll="{die[2]}"{body}</table>'

    return TABLE.sub(mark, html)


def is_only(header: str, die: tuple[int, int, str]) -> bool:
    """`d6` and `Roll (2d6)` head a roll table; `d20 + Strength` does not."""
    return (header[: die[0]] + header[die[1] :]).strip("() ").lower() in ("", "roll")


def is_numbered_list(rows: list[tuple[int, int]], outcomes: frozenset[int]) -> bool:
    """A long list with one number a row, a few of which are left out, as published lists have.

    It prints as an ordinary table and does not roll, unless its header says `Roll`.
    """
    numbers = {low for low, high in rows if low == high}
    return len(numbers) == len(rows) and 0 < 20 * len(outcomes - numbers) < len(outcomes)


def bounds(span: re.Match[str], outcomes: frozenset[int]) -> tuple[int, int]:
    def number(text: str) -> int:
        # Percentile dice show 100 as 00, and a d10 shows 10 as 0.
        if not text.strip("0") and 0 not in outcomes and 10 ** len(text) == max(outcomes):
            return max(outcomes)
        return int(text.replace("−", "-"))

    low, high = number(span[1]), number(span[2] or span[1])
    return min(*outcomes, low) if span[4] else low, max(*outcomes, high) if span[3] else high


def faults(
    rows: list[tuple[str, tuple[int, int]]], outcomes: frozenset[int]
) -> Iterable[tuple[str, str]]:
    rows = sorted(rows, key=lambda row: row[1])
    left = sorted(outcomes, reverse=True)
    before, reached = "", 0
    for cell, (low, high) in rows:
        if low > high:
            yield cell, f"the row {cell} runs backwards"
        if before and low <= reached:
            yield cell, f"the rows {before} and {cell} overlap"
        missed = []
        while left and left[-1] <= high:
            missed += [roll] if (roll := left.pop()) < low else []
        if missed:
            where = f"between the rows {before} and {cell}" if before else f"before the row {cell}"
            yield cell, f"a gap {where} leaves {runs(missed)} with no result"
        if not before or high > reached:
            before, reached = cell, high
    if left:
        yield before, f"a gap after the row {before} leaves {runs(left[::-1])} with no result"


def runs(numbers: list[int]) -> str:
    groups = [[n for _, n in run] for _, run in groupby(enumerate(numbers), lambda p: p[1] - p[0])]
    return ", ".join(f"{run[0]}–{run[-1]}" if run[1:] else str(run[0]) for run in groups)
