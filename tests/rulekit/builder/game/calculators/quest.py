"""A small game that uses every kind of field and box."""

from dataclasses import dataclass, field, replace

from rulekit import Refusal
from rulekit.builder import (
    Assign,
    Box,
    Builder,
    Choice,
    Flag,
    Grid,
    Many,
    Number,
    One,
    Option,
    Prose,
    Score,
    Sheet,
    Spend,
    Stat,
    Text,
)


@dataclass(frozen=True)
class Hero:
    rolled: tuple = ()
    scores: dict = field(default_factory=dict)
    calling: str = ""
    skills: dict = field(default_factory=dict)
    gear: tuple = ()
    harm: int = 0
    notes: str = ""


def choices(hero, data):
    if not hero.rolled:
        yield Choice("roll", "Roll", formerly=("throw",))
    elif not hero.scores:
        yield Choice("assign", "Assign", [Assign("scores", ["might", "wits"], hero.rolled)])
    elif not hero.calling:
        callings = (
            Option.of(c, why_not=f"Needs Might {c['might']}." * (hero.scores["might"] < c["might"]))
            for c in data["callings"].values()
        )
        yield Choice("calling", "Choose a calling", [One("calling", callings)])
    elif not hero.skills:
        skills = [
            Score("climb", "Climb", high=4),
            Score("swim", "Swim", high=2, cost=lambda level: level * level),
            Score("fly", "Fly", why_not="You have no wings."),
        ]
        fields = [Spend("skills", skills, 4, exact=True), Many("gear", ["rope", "lamp", "map"], 2)]
        yield Choice("outfit", "Outfit", fields)
    else:
        yield Choice("hurt", "Take damage", [Number("amount", 1, 99), Flag("half")], group="Play")
        yield Choice("rest", "Rest", group="Play", why_not="" if hero.harm else "You are unhurt.")
        yield Choice("strike", "Strike", group="Play")
        notes = Text("text", default=hero.notes, lines=3, optional=True)
        yield Choice("notes", "Notes", [notes], group="Story")


def apply(hero, event, data):
    match event.choice:
        case "roll":
            return replace(hero, rolled=tuple(event.roll("2d6") for _ in range(3)))
        case "assign" | "calling" | "outfit":
            return replace(hero, **event.values)
        case "hurt":
            if event["half"] and event["amount"] % 2:
                raise Refusal("Only an even amount can be halved.", "amount")
            return replace(hero, harm=hero.harm + event["amount"] // (1 + event["half"]))
        case "rest":
            return replace(hero, harm=0)
        case "strike":
            event.say(f"You strike for {event.dice('2d20kh1')[0]}.")
            return hero
        case "notes":
            return replace(hero, notes=event["text"])


def sheet(hero, data):
    might = hero.scores.get("might", 0)
    health = [("Base", 10), ("Might", might), ("Damage", -hero.harm)]
    stats = [Stat("Might", might), Stat.sum("Health", health, of=10 + might, pinned=True)]
    boxes = [
        Box("Body", stats),
        Grid("Skills", ["Skill", "Level"], hero.skills.items(), blank=3),
        Prose("Notes", hero.notes, blank=2),
    ]
    return Sheet(boxes, subtitle=data["callings"][hero.calling]["name"] if hero.calling else "")


character = Builder(Hero(), choices, apply, sheet)
