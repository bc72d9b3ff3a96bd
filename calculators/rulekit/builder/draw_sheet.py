"""A sheet as HTML: filled in, for the site and for print, or blank."""

from typing import Any

from rulekit.answers import show
from rulekit.builder.sheets import Box, Grid, Prose, Sheet, Stat, steps_of
from rulekit.markup import Html, h, join

WIDTHS = {"rb-long": 20, "rb-double": 7}
"""A value with more characters than these takes a whole line of its box, or two places."""


def filled(sheet: Sheet, name: str) -> Html:
    head = h(
        "p",
        name and h("strong", name, class_="rb-sheet-name"),
        " ",
        sheet.subtitle and h("span", sheet.subtitle),
        class_="rb-sheet-head",
    )
    boxes = (_box(box, body) for box in sheet.boxes if (body := _body(box)))
    return h("section", head if name or sheet.subtitle else None, boxes, class_="rb-sheet")


def blank(sheet: Sheet) -> Html:
    """The sheet of a new character, without its values."""
    who = Box("Character", [Stat("Name", ""), Stat("Player", "")])
    boxes = (_box(box, _blank_body(box)) for box in (who, *sheet.boxes))
    return h("section", boxes, class_="rb-print rb-sheet rb-blank")


def figure(stat: Stat) -> Html:
    return join(shown(stat.value), stat.of is not None and h("small", f" / {shown(stat.of)}"))


def shown(value: Any) -> str:
    return show(value).replace("-", "−") if isinstance(value, int) else show(value)


def _box(box: Box | Grid | Prose, body: Html) -> Html:
    wide = not isinstance(box, Box) and box.wide
    title = h("p", box.title, class_="rb-box-title")
    return h("section", title, body, class_="rb-box rb-wide" if wide else "rb-box")


def _body(box: Box | Grid | Prose) -> Html | None:
    """None for a box with nothing in it yet."""
    if isinstance(box, Prose):
        return h("p", _lines(box.text), class_="rb-box-text") if box.text else None
    if isinstance(box, Box):
        return h("dl", (_stat(stat, box.title) for stat in box.stats)) if box.stats else None
    rows = [[_cell(cell, f"{box.title}/{show(row[0])}") for cell in row] for row in box.rows]
    return _table(box.columns, rows) if rows else None


def _blank_body(box: Box | Grid | Prose) -> Html:
    if isinstance(box, Box):
        return h("dl", (h("div", h("dt", stat.label), h("dd")) for stat in box.stats))
    if isinstance(box, Prose):
        return _table((), [[""]] * box.blank)
    names = [row[0].label if isinstance(row[0], Stat) else show(row[0]) for row in box.rows]
    names += [""] * (box.blank - len(names))
    return _table(box.columns, [[name] + [""] * (len(box.columns) - 1) for name in names])


def _table(columns: Any, rows: list[list[Any]]) -> Html:
    head = h("thead", h("tr", (h("th", each, scope="col") for each in columns)))
    body = h("tbody", (h("tr", (h("td", cell) for cell in row)) for row in rows))
    return h("table", head if columns else None, body, class_="rb-grid")


def _stat(stat: Stat, key: str) -> Html:
    length = max(len(show(stat.value)), len(stat.note) // 3)
    width = next((name for name, most in WIDTHS.items() if length > most), None)
    return h("div", h("dt", stat.label), h("dd", _cell(stat, key)), class_=width)


def _cell(cell: Any, key: str) -> Html:
    if not isinstance(cell, Stat):
        text = shown(cell)
        return h("span", text, class_="rb-short") if " " in text and len(text) < 9 else _lines(text)
    value = h("span", figure(cell), class_="rb-value", data_stat=cell.label)
    note = cell.note and join(" ", h("small", cell.note, class_="rb-note"))
    if not (steps := steps_of(cell.working)):
        return join(value, note)
    lines = (h("li", h("span", step.label), " ", h("b", shown(step.value))) for step in steps)
    working = h(
        "details",
        h("summary", figure(cell), title=f"Where {cell.label} comes from"),
        h("ul", lines),
        class_="rb-screen rb-why",
        data_key=f"why/{key}/{cell.label}",
        data_stat=cell.label,
    )
    return join(h("span", figure(cell), class_="rb-print rb-value"), working, note)


def _lines(text: str) -> Html:
    first, *rest = text.split("\n")
    return join(first, ((h("br"), line) for line in rest))
