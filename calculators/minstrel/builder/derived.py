"""The numbers on a sheet, each as the parts that it comes from."""

from collections import Counter
from collections.abc import Collection, Iterator

from minstrel import statistics
from minstrel.advancement import traded
from minstrel.attributes import bonus_of
from minstrel.builder.hero import Hero, Parts, total
from minstrel.magic import burnout_penalty, highest_spell_level, spell_dc
from minstrel.terms import Entry
from rulekit import Data

SHOPS = ("weapons", "armour", "gear")


def item(item_id: str, data: Data) -> Entry:
    found: Entry = next(data[shop][item_id] for shop in SHOPS if item_id in data[shop])
    return found


def spheres(hero: Hero, attribute: str, data: Data) -> int:
    return sum(data["classes"][taken]["spheres"].get(attribute, 0) for taken in hero.classes)


def score_parts(hero: Hero, attribute: str, data: Data) -> Parts:
    parts = [("Starting score", hero.scores.get(attribute, 0))]
    if hero.race:
        race = data["races"][hero.race]
        parts.append((race["name"], race.get("attributes", {}).get(attribute, 0)))
    gathered = spheres(hero, attribute, data)
    parts.append((f"{gathered} spheres", traded(gathered, data).points))
    return parts


def score(hero: Hero, attribute: str, data: Data) -> int:
    rule = data["rules"]["attributes"]
    unbounded = total(score_parts(hero, attribute, data))
    return int(min(rule["highest"], max(rule["lowest"], unbounded)))


def bonus(hero: Hero, attribute: str, data: Data) -> tuple[str, int]:
    """An attribute's bonus, as one part of a sum."""
    return f"{attribute.title()} bonus", bonus_of(score(hero, attribute.lower(), data), data)


def short_of(hero: Hero, entry: Entry, data: Data) -> list[str]:
    """The lowest scores that a class or power asks for, and this character lacks."""
    return [
        f"{attribute.title()} {least}"
        for attribute, least in entry.get("minimums", {}).items()
        if score(hero, attribute, data) < least
    ]


def armour_kind(hero: Hero, data: Data) -> str:
    return str(data["armour"][hero.suit]["kind"]) if hero.suit else "None"


def worn(hero: Hero, data: Data) -> list[Entry]:
    """A shield does nothing while both hands hold a weapon."""
    hands_full = hero.weapon and data["weapons"][hero.weapon]["hands"] > 1
    pieces = hero.suit, None if hands_full else hero.shield
    return [data["armour"][piece] for piece in pieces if piece]


def sources(hero: Hero, data: Data) -> Iterator[Entry]:
    """The race, powers and armour whose effects count now."""
    if hero.race:
        yield data["races"][hero.race]
    kind = armour_kind(hero, data)
    for power in hero.powers:
        if kind in data["powers"][power].get("wearing", [kind]):
            yield data["powers"][power]
    yield from worn(hero, data)


def effects(hero: Hero, key: str, data: Data, among: str = "effects") -> Parts:
    parts = [(each["name"], each.get(among, {}).get(key, 0)) for each in sources(hero, data)]
    return [part for part in parts if part[1]]


def exception(hero: Hero, key: str, data: Data) -> int | None:
    """The number that one of a character's powers puts in a rule, if any does."""
    changes = (data["rules"]["powers"].get(power, {}) for power in hero.powers)
    return next((each[key] for each in changes if key in each), None)


def untrained(hero: Hero, skill: Entry, data: Data) -> int | None:
    """The penalty for a skill that was never introduced, or None if it cannot be tried."""
    kind = skill["kind"].lower()
    eased = exception(hero, f"untrained_{kind}", data)
    return data["rules"]["skills"]["not_introduced"].get(kind) if eased is None else eased


def _conditions(hero: Hero, keys: Collection[str], data: Data) -> Parts:
    held = dict.fromkeys([*hero.conditions, *["unconscious"] * bool(hero.level and hero.helpless)])
    return [
        (data["conditions"][each]["name"], amount)
        for each in held
        for key, amount in data["rules"]["conditions"].get(each, {}).items()
        if key in keys
    ]


def hindrances(hero: Hero, *kinds: str, data: Data) -> Parts:
    """What burnout and conditions do to a d20 roll of these kinds."""
    burnout = [("Burnout", burnout_penalty(True, data))] if hero.burnt_out else []
    return burnout + _conditions(hero, ("d20", *kinds), data)


def for_now(hero: Hero, key: str, lasting: Parts, data: Data) -> Parts:
    """Passing effects come last, after armour and any minimum."""
    ward = [("Defense Effect", hero.ward[key])] if hero.ward.get(key) else []
    parts = lasting + ward + _conditions(hero, [key], data)
    for name, percent in _conditions(hero, [f"{key}_percent"], data):
        parts = _ending_at(total(parts) * percent // 100, parts, name)
    return _ending_at(max(0, total(parts)), parts, "Never below 0")


def defense(hero: Hero, key: str, data: Data) -> Parts:
    """Deflect or Diffuse."""
    armour = [(each["name"], each[key]) for each in worn(hero, data)]
    return for_now(hero, key, armour + effects(hero, key, data), data)


def dodge(hero: Hero, data: Data) -> Parts:
    agility, dexterity = score(hero, "agility", data), score(hero, "dexterity", data)
    extra, kind = effects(hero, "dodge", data), armour_kind(hero, data)
    parts = [
        ("Base", data["rules"]["dodge"]["base"]),
        bonus(hero, "agility", data),
        ("A quarter of Dexterity bonus", statistics.dodge_from_dexterity(dexterity, data)),
        *extra,
    ]
    final = statistics.dodge(agility, dexterity, kind.lower(), total(extra), data=data)
    reason = f"{kind} armour" if final < total(parts) else "Least allowed"
    return for_now(hero, "dodge", _ending_at(final, parts, reason), data)


def star(hero: Hero, data: Data) -> Parts:
    return for_now(hero, "star", [("Level", hero.level), *effects(hero, "star", data)], data)


def initiative(hero: Hero, data: Data) -> Parts:
    return [bonus(hero, "agility", data), *effects(hero, "initiative", data)]


def speed(hero: Hero, data: Data) -> Parts:
    race = [data["races"][hero.race]] if hero.race else []
    lasting = [(each["name"], each["speed"]) for each in race] + effects(hero, "speed", data)
    return for_now(hero, "speed", lasting, data)


def skill_check(hero: Hero, skill: Entry, data: Data) -> Parts:
    if skill["id"] in hero.skills:
        training = "Rank", hero.skills[skill["id"]].rank
    else:
        training = "Not introduced", untrained(hero, skill, data) or 0
    gifts = effects(hero, skill["id"], data, among="skill_bonuses")
    return [training, *gifts, *attribute_check(hero, skill["attribute"], data)]


def attribute_check(hero: Hero, attribute: str, data: Data) -> Parts:
    return [bonus(hero, attribute, data), *hindrances(hero, "check", data=data)]


def spell_to_hit(hero: Hero, spell: Entry, data: Data) -> Parts:
    parts = [("Spell level", spell["level"]), *effects(hero, "ranged_attack", data)]
    return parts + hindrances(hero, "attack", data=data)


def to_hit(hero: Hero, weapon: Entry, ranged: bool, data: Data) -> Parts:
    parts = effects(hero, "ranged_attack" if ranged else "attack", data)
    if score(hero, "strength", data) < weapon.get("strength", 0):
        parts.append((f"Needs Strength {weapon['strength']}", data["rules"]["attacks"]["too_weak"]))
    return parts + hindrances(hero, "attack", *([] if ranged else ["melee_attack"]), data=data)


def damage_bonus(hero: Hero, weapon: Entry, data: Data) -> Parts:
    adds = {"Either": ["strength", "dexterity"], "Nothing": []}.get(
        weapon["adds"], [weapon["adds"]]
    )
    best = sorted((bonus(hero, each, data) for each in adds), key=lambda part: -part[1])[:1]
    parts = best + effects(hero, f"{weapon['use'].lower()}_damage", data)
    if weapon["id"] == data["rules"]["attacks"]["unarmed"]:
        parts += effects(hero, "unarmed_damage", data)
    return parts


def arms(hero: Hero, data: Data) -> list[Entry]:
    """The weapons that a character carries, and their fists."""
    ids = dict.fromkeys([*hero.items, data["rules"]["attacks"]["unarmed"]])
    return [data["weapons"][each] for each in ids if each in data["weapons"]]


def is_divine(hero: Hero, data: Data) -> bool:
    return any(data["classes"][taken].get("magic") == "Divine" for taken in hero.classes)


def pool_name(hero: Hero, data: Data) -> str:
    return "Deva" if is_divine(hero, data) else "Mana"


def pool(hero: Hero, data: Data) -> Parts:
    """Maximum Mana, or the Deva that has replaced it."""
    extra = effects(hero, pool_name(hero, data).lower(), data)
    if is_divine(hero, data):
        rule, (_, wise) = data["rules"]["deva"], bonus(hero, "wisdom", data)
        times = rule["per_wisdom_bonus"]
        parts = [(f"Wisdom bonus × {times} × level", wise * times * hero.level)]
        parts.append(("Base", rule["base"]))
        final = statistics.deva(hero.level, score(hero, "wisdom", data), total(extra), data=data)
    else:
        parts = [("Level", hero.level), bonus(hero, "intelligence", data)]
        intelligence = score(hero, "intelligence", data)
        final = statistics.mana(hero.level, intelligence, total(extra), data=data)
    return _ending_at(final, parts + extra, "Never below 0")


def pool_left(hero: Hero, data: Data) -> int:
    return total(pool(hero, data)) - hero.spent


def casting(hero: Hero, data: Data) -> Parts:
    parts = [("Mana", pool_left(hero, data)), *effects(hero, "casting", data)]
    return parts + hindrances(hero, "casting", data=data)


def highest_spell(hero: Hero, form: str, data: Data) -> int:
    """The best that any of a character's classes gives in a form. Deva rules out the others."""
    if is_divine(hero, data) and form != "Divine":
        return 0
    reached = (
        highest_spell_level(taken, levels, data)
        for taken, levels in Counter(hero.classes).items()
        if data["classes"][taken].get("magic") == form
    )
    return max(reached, default=0)


def castable(hero: Hero, data: Data) -> list[Entry]:
    """Divine casters know every Divine spell of a level that they can cast."""
    if is_divine(hero, data):
        highest = highest_spell(hero, "Divine", data)
        spells = data["spells"].values()
        known = [each for each in spells if each["form"] == "Divine" and each["level"] <= highest]
    else:
        known = [data["spells"][each] for each in hero.spells]
    return sorted(known, key=lambda spell: (spell["level"], spell["name"]))


def save_against(hero: Hero, spell: Entry, data: Data) -> int:
    """A spell's Spell DC, by the best casting attribute among the classes of its form."""
    classes = (data["classes"][taken] for taken in set(hero.classes))
    casts_with = {each["casts_with"] for each in classes if each.get("magic") == spell["form"]}
    best = max(score(hero, attribute.lower(), data) for attribute in casts_with)
    return spell_dc(spell["level"], best, data) + total(effects(hero, "spell_dc", data))


def _ending_at(final: int, parts: Parts, reason: str) -> Parts:
    """Shows the step by which a rule cuts a sum down or holds it up."""
    return parts if final == total(parts) else [*parts, (reason, final - total(parts))]
