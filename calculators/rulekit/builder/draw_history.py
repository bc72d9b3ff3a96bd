"""A character's history as HTML, and what must be said of events that no longer count."""

from collections.abc import Sequence

from rulekit.builder.play import Line
from rulekit.markup import Html, h, join


def history(lines: Sequence[Line], count: int) -> Html:
    """Only the newest `count` lines, so that a long campaign draws as quickly as a short one."""
    if not lines:
        return join()
    newest = range(len(lines) - 1, max(len(lines) - count, 0) - 1, -1)
    return h(
        "details",
        h("summary", f"History ({len(lines):,})", data_key="open/history"),
        h("ol", (_line(lines[at], at) for at in newest), reversed=True, start=len(lines)),
        len(lines) > count and _button("Show earlier steps", "more"),
        data_key="history",
    )


def warnings(lines: Sequence[Line], mending: int | None) -> Html:
    if mending is not None:
        return h(
            "div",
            h("p", f"You are back at step {mending + 1}, which was ", _told(lines[mending])),
            h("p", "Choose again below. Your later steps will follow on from it."),
            _button("Cancel", "show"),
            class_="rb-warning",
        )
    flagged = [at for at, line in enumerate(lines) if line.problem and not line.record.get("aside")]
    renamed = dict.fromkeys(name for line in lines for name in line.renamed)
    return join(
        _flagged(lines[flagged[0]], flagged[0], len(flagged) - 1) if flagged else None,
        h("p", f"Renamed since you chose: now {', '.join(renamed)}.", class_="rb-help")
        if renamed
        else None,
    )


def _flagged(line: Line, at: int, later: int) -> Html:
    """Only the first is offered for mending, since the others often fail because of it."""
    others = f"{later:,} later step{'s are' if later > 1 else ' is'} flagged too, perhaps only "
    return h(
        "div",
        h("p", h("strong", f"This edition does not allow step {at + 1}."), " ", line.problem),
        h("p", _told(line)),
        h(
            "p",
            "It is kept in the history, but does not count. ",
            others + "because of this one." if later else None,
        ),
        _button("Choose again", "mend", at),
        " ",
        _button("Set it aside", "aside", at),
        class_="rb-warning",
    )


def _line(line: Line, at: int) -> Html:
    rolls = line.record.get("rolls") if not line.problem else None
    return h(
        "li",
        _told(line),
        h("small", " ".join(line.said)) if line.said else None,
        h("small", "Dice: " + ", ".join(map(str, rolls))) if rolls else None,
        h("small", "Does not count. ", line.problem) if line.problem else None,
        _button("Bring back", "restore", at) if line.record.get("aside") else None,
        class_="rb-flagged" if line.problem else None,
    )


def _told(line: Line) -> Html:
    return join(h("b", line.title), line.detail and f": {line.detail}")


def _button(text: str, does: str, at: int | None = None) -> Html:
    more = {"data_do": does, "data_at": at, "data_key": f"{does}/{at}"}
    return h("button", text, type="button", class_="rb-button", **more)
