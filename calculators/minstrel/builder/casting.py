"""Spells in play, and the Mana or Deva that they spend."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from minstrel import magic
from minstrel.builder import derived, rolls
from minstrel.builder.hero import Events, Hero, Roll, total
from minstrel.builder.levels import learnable
from minstrel.builder.wording import number
from minstrel.combat import is_critical
from minstrel.terms import D20, Entry
from rulekit import Chance, Data, Refusal
from rulekit.builder import Choice, Event, Flag, Number, One, Option
from rulekit.figures import percent, signed

MAGIC = "Magic"
HOURS_A_DAY = 24
FREE = Flag("free", label="A power spares the Mana")
STUDIED_FORMS = ("Arcane", "Wild")


def with_mana(hero: Hero, mana: int, data: Data) -> Hero:
    """Mana stops at its maximum. Burnout ends when Mana is full and a day has passed."""
    spent = max(0, total(derived.pool(hero, data)) - mana)
    over = not spent and (hero.hours_burnt_out or 0) >= HOURS_A_DAY
    return replace(
        hero,
        spent=spent,
        hours_sliding=hero.hours_sliding if mana < 0 else 0,
        hours_burnt_out=None if over else hero.hours_burnt_out,
    )


def drained(hero: Hero, amount: int, data: Data) -> Hero:
    after = magic.drained(magic.Caster(derived.pool_left(hero, data)), amount, data)
    if after.burnt_out:
        hero = replace(hero, hours_burnt_out=0)
    return with_mana(hero, after.mana, data)


def _hours_per_slide(hero: Hero, data: Data) -> int:
    return derived.exception(hero, "hours_per_slide", data) or 1


def hours_to_burnout(hero: Hero, data: Data) -> int | None:
    usual = magic.hours_to_burnout(derived.pool_left(hero, data), data)
    return usual and usual * _hours_per_slide(hero, data) - hero.hours_sliding


def after_hours(hero: Hero, hours: int, data: Data) -> Hero:
    """Negative Mana slides until it burns out; the hours after that count toward its end."""
    left = hours_to_burnout(hero, data)
    if left is not None and hours >= left:
        hero, hours = replace(with_mana(hero, 0, data), hours_burnt_out=0), hours - left
    if hero.hours_burnt_out is not None:
        hero = replace(hero, hours_burnt_out=hero.hours_burnt_out + hours)
    slides, over = divmod(hero.hours_sliding + hours, _hours_per_slide(hero, data))
    now = magic.after_hours(magic.Caster(derived.pool_left(hero, data)), slides, data)
    return with_mana(replace(hero, hours_sliding=over), now.mana, data)


def news(before: Hero, after: Hero, data: Data) -> str:
    """Where the pool now stands, and what that means."""
    left = derived.pool_left(after, data)
    text = f"{derived.pool_name(after, data)} is {number(left)}."
    if after.burnt_out and not before.burnt_out:
        return f"You burn out. {text}"
    if before.burnt_out and not after.burnt_out:
        return f"{text} Your burnout is over."
    if left < 0:
        return f"{text} It is sliding: burnout in {hours_to_burnout(after, data)} h."
    return text


def chance(added: int, spell: Entry, data: Data) -> Chance:
    dc = magic.casting_dc(spell["level"], data)
    return Chance(sum(magic.spell_works(roll, added, dc) for roll in D20), len(D20))


def _spells(hero: Hero, data: Data) -> Iterator[Option]:
    left, added = derived.pool_left(hero, data), total(derived.casting(hero, data))
    for spell in derived.castable(hero, data):
        group = f"Level {spell['level']}"
        if spell["form"] == "Divine":
            why_not = f"You have only {left} Deva." if spell["cost"] > left else ""
            yield Option.of(spell, note=f"{spell['cost']} Deva", group=group, why_not=why_not)
        else:
            yield Option.of(spell, note=percent(chance(added, spell, data)), group=group)


def actions(hero: Hero, data: Data) -> Iterator[Choice]:
    pool, divine = derived.pool_name(hero, data), derived.is_divine(hero, data)
    if divine or hero.spells:
        spell = One("spell", _spells(hero, data))
        fields = (spell,) if divine else (spell, FREE, rolls.MODIFIER, rolls.OWN_DIE)
        yield Choice("cast", "Cast", fields, button="Cast", group=MAGIC, why_not=hero.helpless)
    if aimed := [each for each in derived.castable(hero, data) if each["resist"] == "Dodge"]:
        yield Choice(
            "aim",
            "Aim a spell",
            [
                One("spell", aimed, default=aimed[0]["id"]),
                rolls.DODGE,
                rolls.MODIFIER,
                rolls.OWN_DIE,
            ],
            help="After you have cast one that Dodge resists.",
            button="Roll",
            group=MAGIC,
            why_not=hero.helpless,
        )
    amount = (Number("amount", 1, 999, default=1),)
    yield Choice("spend", f"Spend {pool}", amount, help="On a power, say.", group=MAGIC)
    yield Choice(
        "regain",
        f"Regain {pool}",
        amount,
        help="From a medicine, a spell or a power.",
        group=MAGIC,
        why_not="" if hero.spent else f"Your {pool} is full.",
    )
    if hero.spells and not divine:
        silver = data["rules"]["spells"]["study_silver"]
        pay = Flag("pay", default=True, label=f"Pay {silver} silver for each level of the spell")
        yield Choice(
            "study",
            "Learn a spell",
            [One("spell", learnable(hero, STUDIED_FORMS, data)), pay],
            help="Add it here once you have spent the weeks and passed the check.",
            group=MAGIC,
        )


def cast(hero: Hero, event: Event, data: Data) -> Hero:
    spell = data["spells"][event["spell"]]
    if spell["form"] == "Divine":
        after = replace(hero, spent=hero.spent + spell["cost"])
        event.say(f"You cast {spell['name']}. {news(hero, after, data)}")
    else:
        added = rolls.modifier(derived.casting(hero, data), event)
        dc = magic.casting_dc(spell["level"], data)
        settle = partial(_cast, free=event["free"])
        roll = Roll(spell["name"], rolls.d20(event), added, hero, settle, dc)
        after = rolls.settled(roll, event, data)
        if not magic.spell_works(roll.die, added, dc):
            return after
    if spell["resist"] == "Dodge":
        event.say("Now aim it.")
    elif spell["resist"] != "None":
        dc = derived.save_against(hero, spell, data)
        event.say(f"A Star save with {spell['resist']} resists it, at DC {dc}.")
    return after


def resistance(hero: Hero, spell: Entry, data: Data) -> str:
    if spell["resist"] == "None":
        return ""
    if spell["resist"] == "Dodge":
        return f"Aim\N{NO-BREAK SPACE}{signed(total(derived.spell_to_hit(hero, spell, data)))}"
    dc = derived.save_against(hero, spell, data)
    return f"{spell['resist'][:3].upper()}\N{NO-BREAK SPACE}{dc}"


def _cast(roll: Roll, data: Data, free: bool) -> tuple[Hero, str]:
    hero = roll.before
    after = (
        hero if free else drained(hero, magic.casting_cost(roll.die, hero.burnt_out, data), data)
    )
    worked = magic.spell_works(roll.die, roll.modifier, roll.target or 0)
    verdict = "It works, and costs nothing." if roll.die == magic.NATURAL_20 else "It works."
    return after, f"{verdict if worked else 'It fails.'} {news(hero, after, data)}"


def aim(hero: Hero, event: Event, data: Data) -> Hero:
    spell = data["spells"][event["spell"]]
    added = rolls.modifier(derived.spell_to_hit(hero, spell, data), event)
    roll = Roll(f"Aiming {spell['name']}", rolls.d20(event), added, hero, _landed, event["dodge"])
    return rolls.settled(roll, event, data)


def _landed(roll: Roll, data: Data) -> tuple[Hero, str]:
    if rolls.misses(roll):
        return roll.before, "A miss."
    return roll.before, "A hit." if roll.target is not None or is_critical(roll.die) else ""


def spend(hero: Hero, event: Event, data: Data) -> Hero:
    left = derived.pool_left(hero, data)
    if derived.is_divine(hero, data) and event["amount"] > left:
        raise Refusal(f"You have only {left} Deva.", field="amount")
    after = drained(hero, event["amount"], data)
    event.say(news(hero, after, data))
    return after


def regain(hero: Hero, event: Event, data: Data) -> Hero:
    after = with_mana(hero, derived.pool_left(hero, data) + event["amount"], data)
    event.say(news(hero, after, data))
    return after


def study(hero: Hero, event: Event, data: Data) -> Hero:
    spell = data["spells"][event["spell"]]
    price = data["rules"]["spells"]["study_silver"] * spell["level"] if event["pay"] else 0
    if price > hero.silver:
        raise Refusal(f"That costs {price} silver, and you have {hero.silver}.", field="pay")
    return replace(hero, spells=(*hero.spells, spell["id"]), silver=hero.silver - price)


EVENTS: Events = {"cast": cast, "aim": aim, "spend": spend, "regain": regain, "study": study}
