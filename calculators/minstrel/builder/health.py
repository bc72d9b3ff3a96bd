"""Wounds, dying, healing and rest."""

from collections.abc import Iterator
from dataclasses import replace

from minstrel.builder import casting, derived, rolls
from minstrel.builder.hero import Events, Hero, Roll, total
from minstrel.builder.wording import number
from minstrel.checks import meets
from minstrel.combat import nightly_healing, through_defense
from minstrel.magic import daily_mana
from rulekit import Data
from rulekit.builder import Choice, Event, Flag, Many, Number

HEALTH = "Health"
NIGHT = 8
WARDS = ("deflect", "diffuse", "dodge", "star")


def state(hero: Hero, data: Data) -> str:
    if hero.dead(data):
        return "Dead"
    return "Dying" if hero.dying else "Unconscious" if hero.helpless else ""


def _news(hero: Hero, data: Data) -> str:
    now = state(hero, data).lower()
    return f"You are at {number(hero.hp)} of {hero.max_hp} HP{now and f', and {now}'}."


def actions(hero: Hero, data: Data) -> Iterator[Choice]:
    amount = Number("amount", 1, 999)
    direct = Flag("direct", label="It ignores Defense")
    blow = replace(amount, label="Damage, before your Defense")
    yield Choice("hurt", "Take damage", [blow, direct], group=HEALTH)
    unhurt = "" if hero.wounds else "You are unhurt."
    yield Choice("heal", "Heal", [amount], group=HEALTH, why_not=unhurt)
    if hero.dying:
        yield Choice("stabilise", "Roll to stabilise", [rolls.OWN_DIE], button="Roll", group=HEALTH)
        yield Choice("tended", "Stabilised by a friend", group=HEALTH)
    elif hero.helpless:
        yield Choice("wake", "Come round", group=HEALTH)
    yield from _offer_time(hero, data)
    yield Choice(
        "ward",
        "Defense Effect",
        [Number(key, -30, 30, default=hero.ward.get(key, 0)) for key in WARDS],
        help="What a spell adds. A new one replaces the old. Rest ends it, or set all to 0.",
        group=HEALTH,
    )
    yield Choice(
        "conditions",
        "Conditions",
        [Many("conditions", data["conditions"])],
        help="Tick all that you have now. The sheet applies their steady penalties; those that "
        "depend on the foe or the weapon are yours to add.",
        group=HEALTH,
    )


def _offer_time(hero: Hero, data: Data) -> Iterator[Choice]:
    why_not = "You are dying." if hero.dying else ""
    fields: list[Number | Flag] = [
        Number("nights", 1, 365, default=1),
        Flag("complete", label="Complete rest, all day"),
    ]
    if hero.burnt_out or derived.pool_left(hero, data) < 0:
        usual = casting.HOURS_A_DAY if hero.hours_burnt_out else NIGHT
        label = "Hours until the next dawn"
        fields.append(Number("hours", 0, casting.HOURS_A_DAY, default=usual, label=label))
        hours = Number("hours", 1, casting.HOURS_A_DAY, default=1)
        yield Choice("wait", "Let hours pass", [hours], group=HEALTH, why_not=why_not)
    yield Choice("rest", "Rest", [*fields], help="Sleep until dawn.", group=HEALTH, why_not=why_not)


def hurt(hero: Hero, event: Event, data: Data) -> Hero:
    amount = taken = event["amount"]
    if not event["direct"]:
        deflect, diffuse = (total(derived.defense(hero, key, data)) for key in WARDS[:2])
        taken = through_defense(amount, deflect, diffuse)
        result = f"you lose {taken}" if meets(amount, deflect) else "it is deflected"
        event.say(f"{amount} damage against Defense {deflect}/{diffuse}: {result}.")
    hero = replace(hero, wounds=hero.wounds + taken, stable=hero.stable and not taken)
    event.say(_news(hero, data))
    return hero


def _healed(hero: Hero, amount: int) -> Hero:
    """Any healing stops a character dying."""
    return replace(hero, wounds=max(0, hero.wounds - amount), stable=True)


def heal(hero: Hero, event: Event, data: Data) -> Hero:
    hero = _healed(hero, event["amount"])
    event.say(_news(hero, data))
    return hero


def stabilise(hero: Hero, event: Event, data: Data) -> Hero:
    added = total([derived.bonus(hero, "vitality", data), *derived.hindrances(hero, data=data)])
    added += derived.exception(hero, "stabilise", data) or 0
    dc = data["rules"]["hit_points"]["stabilise_dc"]
    return rolls.settled(Roll("Dying", rolls.d20(event), added, hero, _clung_on, dc), event, data)


def _clung_on(roll: Roll, data: Data) -> tuple[Hero, str]:
    if meets(roll.total, roll.target or 0):
        return replace(roll.before, stable=True), "You are stable."
    hero = replace(roll.before, wounds=roll.before.wounds + 1)
    return hero, _news(hero, data)


def tended(hero: Hero, event: Event, data: Data) -> Hero:
    return replace(hero, stable=True)


def revive(hero: Hero, event: Event, data: Data) -> Hero:
    return replace(hero, wounds=hero.max_hp - 1)


def wake(hero: Hero, event: Event, data: Data) -> Hero:
    hours = event.roll(data["rules"]["hit_points"]["hours_to_wake"])
    event.say(f"You wake after {hours} h, with 1 HP.")
    return casting.after_hours(revive(hero, event, data), hours, data)


def wait(hero: Hero, event: Event, data: Data) -> Hero:
    after = casting.after_hours(hero, event["hours"], data)
    event.say(casting.news(hero, after, data))
    return after


def rest(hero: Hero, event: Event, data: Data) -> Hero:
    """The unconscious wake with 1 HP. Nights heal, and dawns bring some Mana or all Deva."""
    healing = nightly_healing(derived.score(hero, "vitality", data), event["complete"], data)
    parts = [("Sleep", healing), *derived.effects(hero, "healing", data)]
    awake = replace(hero, ward={}, wounds=min(hero.wounds, hero.max_hp - 1))
    after = _healed(awake, total(derived.for_now(hero, "healing", parts, data)) * event["nights"])
    mana = daily_mana(derived.score(hero, "intelligence", data), event["complete"], data)
    mana += total(derived.effects(hero, "mana_recovery", data))
    hours = event.values.get("hours", NIGHT)
    for _ in range(event["nights"]):
        after = casting.after_hours(after, hours, data)
        regained = after.spent if derived.is_divine(hero, data) else mana
        after = casting.with_mana(after, derived.pool_left(after, data) + regained, data)
        hours = casting.HOURS_A_DAY
        if not after.spent and not after.burnt_out:
            break
    event.say(f"{_news(after, data)} {casting.news(hero, after, data)}")
    return after


def ward(hero: Hero, event: Event, data: Data) -> Hero:
    return replace(hero, ward={key: event[key] for key in WARDS})


def conditions(hero: Hero, event: Event, data: Data) -> Hero:
    return replace(hero, conditions=event["conditions"])


EVENTS: Events = {
    "hurt": hurt,
    "heal": heal,
    "stabilise": stabilise,
    "tended": tended,
    "revive": revive,
    "wake": wake,
    "wait": wait,
    "rest": rest,
    "ward": ward,
    "conditions": conditions,
}
