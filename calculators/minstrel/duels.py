"""Two combatants trade attacks until one is at 0 Hit Points or less."""

from collections.abc import Mapping
from dataclasses import dataclass
from math import lcm
from typing import Annotated

from minstrel import attrition
from minstrel.combat import Attack, Critical, DamageDice, Dodge, damage_odds, wounds
from minstrel.terms import D20, Defense, Entry, Modifier
from rulekit import Chance, Data, Label, Mean, Pick, Range, Refusal, calculator

MOST_DAMAGE_ROLLS = 10_000
"""5d6 can fall 7,776 ways. The exact answer's digits grow with this, and so does its time."""

Someone = Annotated[str, Pick("characters")]
HitPoints = Annotated[int, Range(1, 60), Label("Hit Points")]
Attacks = Annotated[int, Range(1, 3), Label("Attacks a turn")]


@dataclass(frozen=True)
class Combatant:
    hp: int
    attack: int
    damage: Mapping[int, Chance]
    critical: int
    attacks: int
    dodge: int
    deflect: int
    diffuse: int
    initiative: int

    @classmethod
    def of(cls, entry: Entry) -> "Combatant":
        return cls(
            hp=entry["hp"],
            attack=entry["ranged_attack" if entry.get("ranged") else "attack"],
            damage=damage_odds(str(entry["damage"]), ""),
            critical=entry["critical"],
            attacks=entry.get("attacks", 1),
            dodge=entry["dodge"],
            deflect=entry["deflect"],
            diffuse=entry["diffuse"],
            initiative=entry["initiative"],
        )

    def turn_against(self, foe: "Combatant", data: Data) -> list[int]:
        defense = foe.dodge, foe.deflect, foe.diffuse
        lost = wounds(self.attack, self.damage, self.critical, *defense, data)
        return attrition.turn_of(lost, self.attacks, foe.hp)


def goes_first(initiative: int, against: int) -> Chance:
    """Each rolls d20 plus Initiative. Ties roll again."""
    leads = [mine + initiative - theirs - against for mine in D20 for theirs in D20]
    return Chance(sum(lead > 0 for lead in leads), sum(lead != 0 for lead in leads))


def fight(hero: Combatant, foe: Combatant, data: Data) -> attrition.Outcome:
    turns = hero.turn_against(foe, data), foe.turn_against(hero, data)
    if all(map(attrition.harmless, turns)):
        raise Refusal("Neither can hurt the other, even with a critical, so the fight never ends.")
    return attrition.fight(*turns, goes_first(hero.initiative, foe.initiative))


@dataclass(frozen=True)
class Duel:
    chance: Annotated[Chance, Label("Chance to win")]
    rounds: Annotated[Mean, Label("Expected rounds")]


def duel_between(hero: Combatant, foe: Combatant, data: Data) -> Duel:
    outcome = fight(hero, foe, data)
    return Duel(outcome.chance(), Mean(outcome.rounds))


@calculator
def duel(hero: Someone, foe: Someone, data: Data) -> Duel:
    """Chance that one Narrator Character beats another, by weapons alone."""
    characters = data["characters"]
    return duel_between(Combatant.of(characters[hero]), Combatant.of(characters[foe]), data)


@dataclass(frozen=True)
class Gauntlet:
    chance: Annotated[Chance, Label("Chance to beat them all")]


@calculator
def gauntlet(
    hero: Someone,
    foe: Someone,
    foes: Annotated[int, Range(1, 30), Label("Foes in a row")],
    data: Data,
) -> Gauntlet:
    """Chance to beat one foe after another, with no healing."""
    characters = data["characters"]
    outcome = fight(Combatant.of(characters[hero]), Combatant.of(characters[foe]), data)
    return Gauntlet(outcome.chance(foes))


@calculator
def duel_by_numbers(
    hp: HitPoints = 20,
    attack: Attack = 2,
    damage: DamageDice = "1d8+2",
    critical: Critical = 2,
    attacks: Attacks = 1,
    dodge: Dodge = 11,
    deflect: Defense = 0,
    diffuse: Defense = 1,
    initiative: Modifier = 1,
    foe_hp: Annotated[HitPoints, Label("Foe’s Hit Points")] = 11,
    foe_attack: Annotated[Attack, Label("Foe’s AtK or rAtK")] = 0,
    foe_damage: Annotated[DamageDice, Label("Foe’s damage")] = "1d8",
    foe_critical: Annotated[Critical, Label("Foe’s critical ×")] = 3,
    foe_attacks: Annotated[Attacks, Label("Foe’s attacks a turn")] = 1,
    foe_dodge: Annotated[Dodge, Label("Foe’s Dodge")] = 10,
    foe_deflect: Annotated[Defense, Label("Foe’s Deflect")] = 0,
    foe_diffuse: Annotated[Defense, Label("Foe’s Diffuse")] = 0,
    foe_initiative: Annotated[Modifier, Label("Foe’s Initiative")] = 0,
    *,
    data: Data,
) -> Duel:
    """Chance to win a duel, from the numbers on two sheets."""
    mine, theirs = _typed_damage(damage, "damage"), _typed_damage(foe_damage, "foe_damage")
    hero = Combatant(hp, attack, mine, critical, attacks, dodge, deflect, diffuse, initiative)
    guard = foe_dodge, foe_deflect, foe_diffuse
    foe = Combatant(foe_hp, foe_attack, theirs, foe_critical, foe_attacks, *guard, foe_initiative)
    return duel_between(hero, foe, data)


def _typed_damage(notation: str, field: str) -> Mapping[int, Chance]:
    odds = damage_odds(notation, field)
    if lcm(*(chance.denominator for chance in odds.values())) > MOST_DAMAGE_ROLLS:
        raise Refusal("That is too many dice for an exact duel: 5d6 is about the most.", field)
    return odds
