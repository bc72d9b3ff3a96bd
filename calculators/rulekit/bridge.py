"""The browser's only door into Python: a JSON request in, a JSON answer out.

| `call`       | Takes                       | Gives                          |
| `calculator` | `book`, `address`, `inputs` | `values`, `html`               |
| `dice`       | `text`                      | `total`, `html`, `odds` (HTML) |
| `builder`    | see `rulekit.builder`       |                                |

A refusal gives `refused`, with a message by field ("" for none). A rule that raises gives `error`.
Rolls are new each time unless the request has a `seed`.
"""

import json
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from importlib import import_module
from random import Random
from typing import Any

from rulekit import dice
from rulekit.addresses import find_calculator
from rulekit.answers import as_json
from rulekit.data import Data
from rulekit.dice.views import odds_view, roll_view
from rulekit.refusal import Refusal
from rulekit.views import answer_view

Load = Callable[[str, str], str]
"""Gives the JSON of a book's data file, by book and name. Raises KeyError if there is none."""


def answer(request_json: str, load: Load) -> str:
    try:
        request = json.loads(request_json)
        data = _data(load, request.get("book", ""))
        return json.dumps(CALLS[request["call"]](request, data, Random(request.get("seed"))))
    except Refusal as refusal:
        return json.dumps({"refused": dict(refusal.messages)})
    except (Exception, SystemExit) as error:
        return json.dumps({"error": f"{type(error).__name__}: {error}"})


@dataclass(frozen=True)
class _Files:
    load: Load
    book: str

    def __getitem__(self, name: str) -> Any:
        return json.loads(self.load(self.book, name))


@lru_cache(maxsize=16)
def _data(load: Load, book: str) -> Data:
    return Data(_Files(load, book))


def _calculator(request: dict[str, Any], data: Data, random: Random) -> dict[str, Any]:
    fields = find_calculator(request["address"]).answer(request.get("inputs", {}), data, random)
    values = {field.name: as_json(field.value) for field in fields}
    return {"values": values, "html": answer_view(fields)}


def _dice(request: dict[str, Any], data: Data, random: Random) -> dict[str, Any]:
    roll = dice.roll(request["text"], random)
    return {"total": roll.total, "html": roll_view(roll), "odds": odds_view(roll)}


def _builder(request: dict[str, Any], data: Data, random: Random) -> Any:
    return import_module("rulekit.builder.bridge").answer(request, data, random)


CALLS = {"calculator": _calculator, "dice": _dice, "builder": _builder}
