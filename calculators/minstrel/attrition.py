"""The exact arithmetic of two sides wearing each other down. It knows no rule of the game.

A turn is a list of whole-number weights: `turn[n]` is how many ways it has to take n Hit Points.
Its last place stands for all the Hit Points that the target has, or more.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import gcd, lcm
from operator import mul

from rulekit import Distribution


def turn_of(attack: Distribution, attacks: int, hp: int) -> list[int]:
    """Some like attacks on a target with so many Hit Points."""
    ways = lcm(*(chance.denominator for chance in attack.chances.values()))
    single = [0] * (hp + 1)
    for lost, chance in attack.chances.items():
        single[min(hp, lost)] += int(chance * ways)
    turn = [1] + [0] * hp
    for _ in range(attacks):
        before, turn = turn, [0] * (hp + 1)
        for so_far, count in enumerate(before):
            for lost, more in enumerate(single):
                turn[min(hp, so_far + lost)] += count * more
    common = gcd(*turn)
    return [count // common for count in turn]


def harmless(turn: Sequence[int]) -> bool:
    return not any(turn[1:])


@dataclass(frozen=True)
class Outcome:
    wins: tuple[int, ...]
    """Out of `ways`, how often the hero wins having lost 0, 1, 2... Hit Points."""
    ways: int
    rounds: Fraction

    def chance(self, fights: int = 1) -> Fraction:
        """Of winning so many such fights in a row, with no healing between them."""
        wins = self.wins
        if not wins[0]:
            return Fraction(0)
        # Wounds add up, so this is a power of a polynomial: J. C. P. Miller's recurrence.
        power = [wins[0] ** fights]
        for lost in range(1, len(wins)):
            terms = (((fights + 1) * n - lost) * wins[n] * power[-n] for n in range(1, lost + 1))
            power.append(sum(terms) // (lost * wins[0]))
        return Fraction(sum(power), self.ways**fights)


def fight(hero: Sequence[int], foe: Sequence[int], hero_first: Fraction) -> Outcome:
    """They take turns until one falls. One must be able to hurt, and both must be able to miss."""
    begun, scale = _rounds_begun(hero, foe)
    finishing = [sum(hero[len(hero) - 1 - dealt :]) for dealt in range(len(hero) - 1)]
    striking_first = [sum(map(mul, row, finishing)) for row in begun]
    first, either = hero_first.as_integer_ratio()
    wins = [
        first * sum(foe) * count + (either - first) * sum(map(mul, foe, striking_first[lost::-1]))
        for lost, count in enumerate(striking_first)
    ]
    ways = scale * sum(hero) * sum(foe) * either
    common = gcd(ways, *wins)
    rounds = Fraction(sum(map(sum, begun)), scale)
    return Outcome(tuple(count // common for count in wins), ways // common, rounds)


def _rounds_begun(hero: Sequence[int], foe: Sequence[int]) -> tuple[list[list[int]], int]:
    """How many rounds are expected to begin at each [hero's wounds][foe's wounds], times a scale.

    Who goes first makes no difference to this. A round in which nobody is hurt leads back to the
    same place, hence the division; the scale has enough such factors to keep every one exact.
    """
    hero_hp, foe_hp = len(foe) - 1, len(hero) - 1
    ways = sum(hero) * sum(foe)
    eventful = ways - hero[0] * foe[0]
    scale = eventful ** (hero_hp + foe_hp - 1)
    blows_taken = [(lost, count) for lost, count in enumerate(foe) if lost and count]
    blows_dealt = [(lost, count) for lost, count in enumerate(hero) if lost and count]
    begun: list[list[int]] = []
    for taken in range(hero_hp):
        row: list[int] = []
        halfway: list[int] = []  # After the foe's turn, and before the hero's.
        for dealt in range(foe_hp):
            hurt = sum(count * begun[taken - n][dealt] for n, count in blows_taken if n <= taken)
            struck = sum(count * halfway[dealt - n] for n, count in blows_dealt if n <= dealt)
            start = ways * scale if taken == dealt == 0 else 0
            row.append((start + hero[0] * hurt + struck) // eventful)
            halfway.append(hurt + foe[0] * row[-1])
        begun.append(row)
    return begun, scale
