"""Exact odds, counted by icepool, within a budget."""

from collections import Counter

import icepool

from rulekit.dice.syntax import MAX_EXPLOSIONS, Dice, DiceError, Expression, Negation, Operation

Die = icepool.Die[int]


def count(expression: Expression) -> Die:
    match expression:
        case Dice():
            return _group(expression)
        case Negation():
            return -count(expression.operand)
        case Operation():
            left, right = count(expression.left), count(expression.right)
            return icepool.map(expression.apply, left, right)
    return icepool.Die([expression])


def _group(dice: Dice) -> Die:
    die = icepool.Die(dice.standing_faces)
    if dice.reroll and dice.once:
        die = die.reroll(dice.reroll, depth=1)
    if dice.explode:
        die = die.explode(dice.explode, depth=MAX_EXPLOSIONS)
    if dice.keep is None:
        return dice.count @ die.map(dice.score)
    pool = die.pool(dice.count)
    return (pool.highest(dice.keep) if dice.highest else pool.lowest(dice.keep)).sum()
