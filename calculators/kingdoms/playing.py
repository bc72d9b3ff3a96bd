"""What a finished character can do: roll, fight, learn and keep their sheet up to date."""

from collections.abc import Iterator
from dataclasses import replace

from kingdoms.actions import check_blocks, counts
from kingdoms.improving import learning_rolls, study_target, why_not
from kingdoms.percentile import outcome, succeeds_on
from kingdoms.state import FORCES, Adventurer
from kingdoms.upbringing import belongings, story
from rulekit import Data, Refusal
from rulekit.builder import Choice, Event, Number, One, Option, Text


def choices(hero: Adventurer, data: Data) -> Iterator[Choice]:
    rolled = Number("rolled", 1, 100, label="Your own roll", help="Or leave empty.", optional=True)
    yield Choice(
        "use",
        "Use a skill",
        [One("skill", skills(hero, data)), rolled],
        group="Play",
        button="Roll",
    )
    yield Choice("initiative", "Roll initiative", group="Play")
    yield split_choice(hero, data)
    yield Choice("hurt", "Take damage", [Number("amount", 1, 99)], group="Play")
    unhurt = "" if hero.harm else "You are unhurt."
    yield Choice("heal", "Heal", [Number("amount", 1, 99)], group="Play", why_not=unhurt)
    unticked = "" if hero.ticks else "No skill has a tick."
    yield Choice("learn", "Make learning checks", group="Improve", why_not=unticked)
    for way, title in (("training", "Train"), ("research", "Research")):
        yield Choice(way, title, [One("skill", skills(hero, data))], group="Improve", button="Roll")
    points = [One("force", FORCES), Number("points", -99, 99, default=1)]
    yield Choice("award", "Allegiance points", points, group="Record")
    purse = Number("bronzes", default=hero.bronzes)
    yield Choice("belongings", "Belongings", [purse, *belongings(hero, data)], group="Record")
    yield Choice("story", "Story", story(hero), group="Record")


def skills(hero: Adventurer, data: Data) -> Iterator[Option]:
    for key, each in data["skills"].items():
        yield Option.of(each, note=f"{hero.skill(key, data)}%")


def split_choice(hero: Adventurer, data: Data) -> Choice:
    least = data["rules"]["combat"]["least_block"]
    weapons = [
        Option.of(each, note=f"{hero.skill(key, data)}%")
        for key, each in data["skills"].items()
        if each.get("weapon") and hero.skill(key, data) >= 2 * least
    ]
    blocks = Text("blocks", help=f"At least {least} each, such as {least + 10}/{least}.")
    return Choice(
        "split",
        "Split your attacks",
        [One("weapon", weapons, default=weapons[0].id if weapons else None), blocks],
        group="Play",
        why_not="" if weapons else f"Two blocks of {least} need a weapon skill of {2 * least}.",
    )


def apply(hero: Adventurer, event: Event, data: Data) -> Adventurer:
    match event.choice:
        case "use":
            return use(hero, event, data)
        case "initiative":
            first = hero.score("dexterity") + event.roll(
                f"d{data['rules']['combat']['initiative_die']}"
            )
            event.say(f"Your actions can fall on {', '.join(map(str, counts(first, data)))}.")
            return hero
        case "split":
            return split(hero, event, data)
        case "hurt":
            return replace(hero, harm=hero.harm + event["amount"])
        case "heal":
            return replace(hero, harm=max(0, hero.harm - event["amount"]))
        case "learn":
            return learn(hero, event, data)
        case "training" | "research":
            return study(hero, event, data)
        case "award":
            return hero.awarded("In play", event["force"], event["points"])
    return replace(hero, **event.values)


def use(hero: Adventurer, event: Event, data: Data) -> Adventurer:
    key = event["skill"]
    skill, rolled = hero.skill(key, data), event["rolled"] or event.roll("d100")
    event.say(f"{rolled} against {skill}: a {outcome(skill, rolled, data).value}.")
    return replace(hero, ticks=hero.ticks | {key}) if rolled <= succeeds_on(skill) else hero


def split(hero: Adventurer, event: Event, data: Data) -> Adventurer:
    words = event["blocks"].replace("/", " ").replace(",", " ").split()
    if not words or not all(word.isdecimal() and len(word) < 5 for word in words):
        raise Refusal("Write each block as a number, with a slash between them.", "blocks")
    blocks = tuple(map(int, words))
    check_blocks(hero.skill(event["weapon"], data), blocks, data, field="blocks")
    return replace(hero, blocks={**hero.blocks, event["weapon"]: blocks})


def learn(hero: Adventurer, event: Event, data: Data) -> Adventurer:
    gains = {}
    for key in sorted(hero.ticks):
        rolled = event.roll("d100")
        if rolled in learning_rolls(hero.skill(key, data), hero.score("intelligence")):
            gains[key] = event.roll(f"d{data['rules']['experience']['die']}")
        result = f"+{gains[key]}" if key in gains else "no gain"
        event.say(f"{data['skills'][key]['name']}: rolled {rolled}, {result}.")
    return replace(hero.taught("Experience", gains), ticks=frozenset())


def study(hero: Adventurer, event: Event, data: Data) -> Adventurer:
    way, key = event.choice, event["skill"]
    rules = data["rules"][way]
    if rule := why_not(way, key, data):
        raise Refusal(rule, "skill")
    if (room := rules["limit"] - hero.skill(key, data)) <= 0:
        raise Refusal(f"{way.capitalize()} cannot take a skill above {rules['limit']}.", "skill")
    target, rolled = study_target(way, hero.score("intelligence"), data), event.roll("d100")
    gain = min(room, event.roll(f"d{rules['die']}")) if rolled <= succeeds_on(target) else 0
    event.say(f"{rolled} against {target}: {f'+{gain}' if gain else 'no gain'}.")
    return hero.taught(way.capitalize(), {key: gain})
