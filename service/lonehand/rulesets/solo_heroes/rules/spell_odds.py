"""The exact chance that a spell takes effect on at least one of some foes."""

from collections.abc import Sequence
from fractions import Fraction
from math import prod

from lonehand.engine import D4
from lonehand.rulesets.solo_heroes.content.monsters import Harm
from lonehand.rulesets.solo_heroes.content.notation import DiceExpression
from lonehand.rulesets.solo_heroes.rules.damage import distribution, pool
from lonehand.rulesets.solo_heroes.rules.tables import d20_chance
from lonehand.rulesets.solo_heroes.rules.wounds import divisor, needed_to_save
from lonehand.rulesets.solo_heroes.state import Foe, State


def saves(state: State, foe: Foe, bonus: int = 0) -> Fraction:
    return d20_chance(needed_to_save(state, foe, bonus))


def one_of_d4_fails(state: State, foes: Sequence[Foe]) -> Fraction:
    all_save = (prod(saves(state, foe) for foe in foes[:count]) for count in D4.sides)
    return 1 - Fraction(sum(all_save), len(D4.sides))


def missiles_wound(state: State, foe: Foe, dice: DiceExpression, count: int) -> Fraction:
    share = divisor(state.kind(foe), (Harm.MAGIC,))
    wounds = (
        chance
        for points, chance in distribution(state.content.scale, dice).items()
        if 0 < share <= points
    )
    return 1 - (1 - sum(wounds, Fraction(0))) ** count


def blast_wounds(state: State, foes: Sequence[Foe], level: int, element: Harm) -> Fraction:
    """All suffer one roll of the dice, which each halves by saving."""
    shares = [(divisor(state.kind(foe), (element, Harm.MAGIC)), foe) for foe in foes]
    victims = [(share, saves(state, foe)) for share, foe in shares if share]
    if not victims:
        return Fraction(0)
    dice = distribution(state.content.scale, pool(level, 6))
    sure = 2 * min(share for share, _saved in victims)
    unhurt = Fraction(0)
    for points in range(sure):
        unhurt += dice.get(points, 0) * prod(saved for share, saved in victims if points >= share)
    return 1 - unhurt
