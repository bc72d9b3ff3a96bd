"""Answers the builder's page. The page keeps the saved text, and sends it with each request.

| `do`               | Also takes       | Does                                             |
| `show`             |                  | Draws the character; without `saved`, a new one  |
| `choose`           | `choice`, `form` | Adds an event                                    |
| `preview`          | `choice`, `form` | Gives only `hints` and `problem`                 |
| `undo`             |                  | Drops the last event                             |
| `rename`           | `name`           |                                                  |
| `aside`, `restore` | `at`             | Sets an event aside, or brings it back           |

`mending` is the position of a flagged event: the character is then shown as it stood there, and a
choice goes in there. The answer has `saved`, `name`, `said`, `last` and the HTML `parts`; or only
`replayed`, a fraction, if the log is so long that the same request must be sent again.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from random import Random
from typing import Any

from rulekit.addresses import members
from rulekit.builder import answers, draw_choices, draw_history, draw_sheet
from rulekit.builder.play import Builder, Line, Play, Record
from rulekit.builder.saved import Saved, parse, write
from rulekit.data import Data
from rulekit.markup import h, join

STRIDE = 200
"""Events replayed for one request, which must end well within the page's patience."""
HISTORY = 30


class Trail:
    """The character after each event of the last log seen, so that only new events are replayed."""

    def __init__(self, builder: Builder[Any], data: Data) -> None:
        self.plays = [builder.begin(data)]
        self.events: list[Record] = []
        self.known: tuple[str, Saved] | None = None

    def read(self, text: str, address: str) -> Saved:
        """The page nearly always sends back the text that it was last given."""
        if not self.known or self.known[0] != text:
            self.known = text, parse(text, address)
        return self.known[1]

    def write(self, saved: Saved) -> str:
        self.known = write(saved), saved
        return self.known[0]

    def follow(self, events: Sequence[Record]) -> bool:
        """Whether it reached their end."""
        pairs = enumerate(zip(self.events, events, strict=False))
        shared = next((at for at, (a, b) in pairs if a != b), min(len(self.events), len(events)))
        del self.plays[shared + 1 :], self.events[shared:]
        for record in events[shared : shared + STRIDE]:
            self.plays.append(self.plays[-1].recall(record))
            self.events.append(record)
        return len(self.events) == len(events)


@lru_cache(maxsize=8)
def _trail(address: str, data: Data) -> Trail:
    for member in members(address):
        if isinstance(member, Builder):
            return Trail(member, data)
    raise LookupError(f"there is no builder {address}")


def answer(request: dict[str, Any], data: Data, random: Random) -> dict[str, Any]:
    address, text, mending = request["address"], request.get("saved"), request.get("mending")
    trail = _trail(address, data)
    saved = Saved(address) if text is None else trail.read(text, address)
    if not trail.follow(saved.events):
        return {"replayed": len(trail.events) / len(saved.events)}
    play = trail.plays[-1 if mending is None else mending]
    events, said = list(saved.events), ""
    match request["do"]:
        case "preview":
            return answers.preview(play, play.find(request["choice"]), request["form"])
        case "choose":
            record = answers.gather(play.find(request["choice"]), request["form"])
            lines = play.after(record, random).lines
            assert lines
            said = " ".join(lines.last.said) or _summary(lines.last)
            _insert(events, lines.last.record, mending)
            mending = None
        case "undo" if play.lines:
            said = f"Undone. {_summary(play.lines.last)}"
            events.pop()
        case "rename":
            saved = replace(saved, name=request["name"].strip())
        case "aside" | "restore":
            events[request["at"]] = _set_aside(events[request["at"]], request["do"] == "aside")
    if text is None or request["do"] != "show":
        text = trail.write(replace(saved, events=tuple(events)))
    if not trail.follow(events):
        # The change is made, and its dice are rolled: what remains is only to show it.
        return {"replayed": len(trail.events) / len(events), "saved": text, "said": said}
    view = _view(trail, saved.name, mending, request.get("history", HISTORY))
    return {"saved": text, "name": saved.name, "said": said, **view}


def _insert(events: list[Record], record: Record, mending: int | None) -> None:
    if mending is None:
        events.append(record)
        return
    # A different choice may be a step that the new edition added: the flagged one then runs next.
    if events[mending]["choice"] == record["choice"]:
        events[mending] = _set_aside(events[mending], True)
    events.insert(mending, record)


def _set_aside(record: Record, aside: bool) -> Record:
    rest = {key: value for key, value in record.items() if key != "aside"}
    return {**rest, "aside": True} if aside else rest


def _summary(line: Line) -> str:
    text = f"{line.title}: {line.detail}" if line.detail else line.title
    return text if len(text) <= 90 else text[:89] + "…"


def _view(trail: Trail, name: str, mending: int | None, count: int) -> dict[str, Any]:
    lines = trail.plays[-1].history
    play: Play[Any] = trail.plays[-1 if mending is None else mending]
    sheet, choices = play.sheet, play.offered.values()
    actions = draw_choices.actions(choices)
    pinned = (
        h("span", h("small", stat.label), " ", h("b", draw_sheet.figure(stat)))
        for stat in sheet.stats
        if stat.pinned and actions
    )
    parts = {
        "warnings": draw_history.warnings(lines, mending),
        "steps": draw_choices.steps(choices),
        "actions": actions,
        "sheet": draw_sheet.filled(sheet, name),
        "history": draw_history.history(lines, count),
        "pinned": join(pinned),
    }
    return {"parts": parts, "last": lines[-1].title if lines and mending is None else ""}
