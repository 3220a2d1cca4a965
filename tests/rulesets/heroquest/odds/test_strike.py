"""One attack, against the fractions that Peter Collingridge works out and against the dice."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from lonehand.rulesets.heroquest.odds import (
    Defender,
    chance_to_wound,
    mean_damage,
    net_damage,
    wound_probability,
)
from lonehand.rulesets.heroquest.odds.strike import blocks, skulls


def over(denominator, *numerators):
    return tuple(Fraction(numerator, denominator) for numerator in numerators)


def test_the_dice_of_the_barbarian_and_the_goblin():
    assert skulls(3) == over(8, 1, 3, 3, 1)
    assert blocks(2, Defender.HERO) == over(9, 4, 4, 1)
    assert skulls(2) == over(4, 1, 2, 1)
    assert blocks(1, Defender.MONSTER) == over(6, 5, 1)


def test_the_barbarian_attacks_a_goblin():
    assert net_damage(3, 1, Defender.MONSTER) == over(48, 9, 18, 16, 5)
    assert mean_damage(3, 1, Defender.MONSTER) == Fraction(65, 48)
    assert wound_probability(3, 1, Defender.MONSTER).fraction == "13/16"
    assert chance_to_wound(3, 1, Defender.MONSTER, 3) == Fraction(5, 48)
    assert chance_to_wound(3, 1, Defender.MONSTER, 4) == 0


def test_a_goblin_attacks_the_barbarian():
    assert net_damage(2, 2, Defender.HERO) == over(9, 5, 3, 1)
    assert mean_damage(2, 2, Defender.HERO) == Fraction(5, 9)


@pytest.mark.parametrize(("defender", "shield"), [(Defender.HERO, "w"), (Defender.MONSTER, "b")])
@pytest.mark.parametrize(("attack", "defend"), [(0, 0), (0, 2), (2, 0), (1, 4), (3, 2)])
def test_net_damage_is_what_every_fall_of_the_dice_gives(attack, defend, defender, shield):
    falls = Counter(
        max(0, faces[:attack].count("s") - faces[attack:].count(shield))
        for faces in product("ssswwb", repeat=attack + defend)
    )
    expected = over(falls.total(), *(falls[damage] for damage in range(attack + 1)))
    assert net_damage(attack, defend, defender) == expected
