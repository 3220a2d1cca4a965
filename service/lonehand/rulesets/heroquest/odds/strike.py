"""One attack: the exact chance of each number of skulls, blocks and wounds.

A distribution is a tuple of chances, indexed by the number that they are the chance of.
"""

from collections.abc import Sequence
from enum import StrEnum
from fractions import Fraction
from math import comb

from lonehand.engine import D6, Probability, cached
from lonehand.rulesets.heroquest.content.dice import (
    BLACK_SHIELD,
    COMBAT,
    SKULL,
    WHITE_SHIELD,
    CombatFace,
)

Distribution = tuple[Fraction, ...]


class Defender(StrEnum):
    """Who is attacked: a HERO blocks with white shields, a MONSTER with black ones."""

    HERO = "HERO"
    MONSTER = "MONSTER"


_SHIELD = {Defender.HERO: WHITE_SHIELD, Defender.MONSTER: BLACK_SHIELD}


def face_chance(face: CombatFace) -> Fraction:
    return Fraction(COMBAT.sides.count(face), len(COMBAT.sides))


def skulls(attack: int) -> Distribution:
    """The skulls on `attack` combat dice."""
    return _binomial(attack, face_chance(SKULL))


def blocks(defend: int, defender: Defender) -> Distribution:
    """The shields that count on `defend` combat dice."""
    return _binomial(defend, face_chance(_SHIELD[defender]))


@cached(1024)
def net_damage(attack: int, defend: int, defender: Defender) -> Distribution:
    """Skulls less blocks, from 0 to `attack`."""
    chances = [Fraction(0)] * (attack + 1)
    defence = blocks(defend, defender)
    for hits, chance_of_hits in enumerate(skulls(attack)):
        for blocked, chance_of_blocks in enumerate(defence):
            chances[max(0, hits - blocked)] += chance_of_hits * chance_of_blocks
    return tuple(chances)


@cached(4096)
def chance_to_wound(attack: int, defend: int, defender: Defender, at_least: int = 1) -> Fraction:
    """The chance of `at_least` so much damage. With the defender's Body, it is that of a kill."""
    return sum(net_damage(attack, defend, defender)[at_least:], Fraction(0))


@cached(4096)
def wound_probability(
    attack: int, defend: int, defender: Defender, at_least: int = 1
) -> Probability:
    """`chance_to_wound`, ready for a choice."""
    return Probability.of(chance_to_wound(attack, defend, defender, at_least))


@cached(1024)
def mean_damage(attack: int, defend: int, defender: Defender) -> Fraction:
    """The damage to expect of one attack, however little Body the defender has left."""
    return mean(net_damage(attack, defend, defender))


@cached(64)
def spell_damage(damage: int, saves: int, saves_from: int) -> Distribution:
    """A spell's damage, less 1 for each of `saves` red dice that shows `saves_from` or more."""
    saving = Fraction(sum(face >= saves_from for face in D6.sides), len(D6.sides))
    chances = [Fraction(0)] * (damage + 1)
    for saved, chance in enumerate(_binomial(saves, saving)):
        chances[max(0, damage - saved)] += chance
    return tuple(chances)


@cached(1024)
def chance_of_total(dice: int, at_least: int) -> Fraction:
    """The chance that some red dice add up to `at_least`, or more."""
    if not dice:
        return Fraction(at_least <= 0)
    chances = (chance_of_total(dice - 1, at_least - face) for face in D6.sides)
    return sum(chances, Fraction(0)) / len(D6.sides)


@cached(1024)
def share_lost(attack: int, defend: int, defender: Defender, body: int) -> Fraction:
    """How much of its Body a defender should expect to lose to one attack."""
    return mean_loss(net_damage(attack, defend, defender), body) / body


def mean_loss(damage: Distribution, body: int) -> Fraction:
    """The Body that a figure should expect to lose, which is never more than it has."""
    return sum((min(amount, body) * chance for amount, chance in enumerate(damage)), Fraction(0))


def mean(distribution: Sequence[Fraction]) -> Fraction:
    return sum((number * chance for number, chance in enumerate(distribution)), Fraction(0))


def _binomial(dice: int, chance: Fraction) -> Distribution:
    return tuple(
        comb(dice, count) * chance**count * (1 - chance) ** (dice - count)
        for count in range(dice + 1)
    )
