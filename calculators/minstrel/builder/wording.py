"""Entries and numbers as the plain text that a form or a sheet shows."""

import re

from minstrel.terms import Entry
from rulekit import Data, plain
from rulekit.figures import signed


def number(value: int) -> str:
    return str(value).replace("-", "−")


def dice_plus(dice: str, added: int) -> str:
    """1d6+1 with 3 added is 1d6+4."""
    if own := re.search(r"[+-]\d+$", dice):
        dice, added = dice[: own.start()], added + int(own[0])
    return f"{dice}{signed(added)}" if added else dice


def by_attribute(numbers: Entry) -> str:
    return ", ".join(f"{signed(each)} {name[:3].upper()}" for name, each in numbers.items())


def effects_of(entry: Entry, data: Data) -> str:
    """What an entry does to statistics and skills."""
    named = [(data["effects"][key], each) for key, each in entry.get("effects", {}).items()]
    named += [(data["skills"][key]["name"], n) for key, n in entry.get("skill_bonuses", {}).items()]
    text = ", ".join(f"{signed(each)} {name}" for name, each in named)
    if "wearing" in entry:
        kinds = ("no" if kind == "None" else kind for kind in entry["wearing"])
        text += f" in {' or '.join(kinds)} armour"
    return text


def sentences(*parts: str) -> str:
    return " ".join(part if part[-1] in ".!?”" else f"{part}." for part in parts if part)


def about_spell(spell: Entry) -> str:
    facts = f"{spell['time']}; range: {spell['range']}; lasts: {spell['duration']}"
    return sentences(facts, plain(spell.get("text", "")))


def needs(lacking: list[str]) -> str:
    return f"Needs {' and '.join(lacking)}." if lacking else ""
