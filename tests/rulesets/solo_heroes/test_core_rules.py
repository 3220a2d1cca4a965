"""The five core rules of Solo Heroes."""

from fractions import Fraction
from itertools import product

import pytest

from lonehand.engine import Illegal, Status
from lonehand.rulesets.solo_heroes import RULESET
from lonehand.rulesets.solo_heroes.actions.referee import AwardTreasure, DealDamage
from lonehand.rulesets.solo_heroes.content.monsters import Monster
from lonehand.rulesets.solo_heroes.content.notation import parse_dice
from lonehand.rulesets.solo_heroes.events.belongings import HenchmanLeft
from lonehand.rulesets.solo_heroes.events.fight import FoesHurt
from lonehand.rulesets.solo_heroes.events.hero import DeathDefied, DoomLanded, HeroHurt
from lonehand.rulesets.solo_heroes.rules.damage import distribution, mean, read_faces
from tests.rulesets.solo_heroes.scenes import (
    ARMS,
    chance,
    fearless,
    game,
    hit_dice,
    meet,
    miss,
    with_henchman,
)
from tests.support.play import of_type, only

SCALE = RULESET.content.scale


def test_the_scale():
    assert [SCALE.convert(roll) for roll in range(-1, 13)] == [
        0,
        0,
        0,
        1,
        1,
        1,
        1,
        2,
        2,
        2,
        2,
        4,
        4,
        4,
    ]


@pytest.mark.parametrize(
    ("text", "expected", "most"),
    [
        ("d2", "1/2", 1),
        ("d3", "2/3", 1),
        ("d4", "3/4", 1),
        ("d6", "1", 2),
        ("d8", "5/4", 2),
        ("d10", "8/5", 4),
        ("d12", "2", 4),
        ("d6+1", "4/3", 2),
        ("d8+1", "3/2", 2),
        ("d10+1", "2", 4),
        ("2d4", "3/2", 2),
        ("3d8", "15/4", 6),
    ],
)
def test_the_exact_means_by_enumeration(text, expected, most):
    dice = parse_dice(text)
    rolls = product(*(range(1, sides + 1) for sides in dice.dice))
    points = [read_faces(SCALE, dice, faces).points for faces in rolls]
    assert Fraction(sum(points), len(points)) == mean(SCALE, dice) == Fraction(expected)
    assert max(points) == most


@pytest.mark.parametrize("text", ["2d8+2", "3d6-2", "d10+d4+3", "2d12-5"])
def test_the_distribution_puts_the_modifier_on_the_best_die(text):
    dice = parse_dice(text)
    best = [
        max(
            sum(SCALE.convert(face + dice.modifier * (n == chosen)) for n, face in enumerate(faces))
            for chosen in range(len(faces))
        )
        for faces in product(*(range(1, sides + 1) for sides in dice.dice))
    ]
    assert distribution(SCALE, dice) == {n: Fraction(best.count(n), len(best)) for n in set(best)}


def test_each_die_is_converted_and_never_the_total():
    roll = read_faces(SCALE, parse_dice("2d6+1"), [4, 5])
    assert (roll.raw, roll.converted, roll.points) == ((4, 6), (1, 2), 3)


@pytest.mark.parametrize(("flat", "lost"), [("3", 0), ("4", 1), ("11", 2), ("12", 3)])
def test_flat_damage_is_one_for_each_full_four(flat, lost):
    match = game()
    match.act(DealDamage(flat))
    assert match.state.hero.hit_points == 20 - lost


def test_a_monsters_damage_is_converted_too():
    match = meet(game(hp=11), "goblin")
    hurt = only(miss(match, foes=[20, 6]), HeroHurt)
    assert (hurt.damage_roll.raw, hurt.damage, match.state.hero.hit_points) == ((6,), 2, 9)


def test_a_first_level_fighter_has_no_fray_against_the_ogre_which_falls_after_four_points():
    match = meet(game(hp=5, strength=13), fearless("ogre"))
    for left in (3, 2, 1):
        events = match.act("strike.custom1-1", {"attack": [20], "damage": [1], "foes": [1]})
        assert RULESET.say(only(events, FoesHurt).source) == "your long sword"
        assert hit_dice(match) == [left]
    match.act("strike.custom1-1", {"attack": [20], "damage": [1]})
    assert match.state.encounter is None


def test_the_fighter_kills_four_orcs_in_a_round_two_by_sword_and_two_by_fray():
    match = meet(game(hp=5, strength=13), ("orc", 4))
    events = match.act("strike.orc-1", {"attack": [12], "damage": [5], "fray": [6]})
    kills = {RULESET.say(hurt.source): len(hurt.wounds) for hurt in of_type(events, FoesHurt)}
    assert kills == {"your long sword": 2, "the Fray": 2}
    assert match.state.encounter is None


def test_a_first_level_magic_users_fray_hurts_the_ogre():
    match = meet(game("MAGIC_USER", items=()), fearless("ogre"))
    miss(match, fray=[2], foes=[1])
    assert hit_dice(match) == [3]


def test_the_fray_reaches_foes_of_up_to_the_heros_level():
    match = meet(game(level=4), "ogre", "owl-bear")
    assert [foe.in_fray for foe in match.view.encounter.foes] == [True, False]


@pytest.mark.parametrize(
    ("hero_class", "die"),
    [
        ("FIGHTER", "d8"),
        ("MAGIC_USER", "d4"),
        *((c, "d6") for c in ("CLERIC", "THIEF", "ELF", "DWARF", "HALFLING")),
    ],
)
@pytest.mark.parametrize("level", [1, 8])
def test_the_fray_die_follows_the_class_and_not_the_level_or_strength(hero_class, die, level):
    match = meet(game(hero_class, level, strength=18), "skeleton")
    fray = only(miss(match), FoesHurt)
    assert [(roll.die, roll.faces) for roll in fray.rolls] == [(die, (1,))]
    assert fray.damage_roll.points == 0


def test_excess_spills_only_to_armour_that_is_no_better():
    match = meet(game(), "skeleton", Monster("knight", 1, 2, morale=12), "zombie")
    match.act("strike.skeleton-1", {"attack": [20], "damage": [8], "fray": [1]})
    assert hit_dice(match) == [0, 1, 1]


def test_fray_excess_does_not_spill_to_a_foe_that_is_too_strong():
    match = meet(game(), "skeleton", "zombie")
    miss(match, fray=[8])
    assert hit_dice(match) == [0, 2]


def test_the_fray_is_rolled_whatever_the_hero_does_but_not_when_surprised():
    match = meet(game(items=(*ARMS, "potion-of-speed")), ("skeleton", 2), surprise="HERO")
    assert (hit_dice(match), match.state.encounter.round) == ([1, 1], 2)
    match.act("useItem.potion-of-speed", {"fray": [2]})
    assert hit_dice(match) == [0, 1]


@pytest.mark.parametrize(("face", "regained"), [(1, 1), (4, 1), (5, 2), (6, 2)])
def test_a_potion_heals_its_converted_roll(face, regained):
    match = game(items=("potion-of-healing",))
    match.state.hero.hit_points = 10
    match.act("useItem.potion-of-healing", {"feat": [face]})
    assert match.state.hero.hit_points == 10 + regained


@pytest.mark.parametrize(("blows", "after"), [([2], 10), ([6], 10), ([6, 6], 8)])
def test_first_aid_gives_up_to_two_and_never_passes_the_total_before_the_fight(blows, after):
    match = game()
    match.state.hero.hit_points = 10
    meet(match, "skeleton")
    for blow in blows:
        miss(match, foes=[20, blow])
    miss(match, fray=[8])
    match.act("giveFirstAid")
    assert match.state.hero.hit_points == after
    with pytest.raises(Illegal, match="fight just ended"):
        match.act("giveFirstAid")


def test_first_aid_lapses_once_time_has_passed():
    match = meet(game(), "skeleton")
    miss(match, foes=[20, 6])
    miss(match, fray=[8])
    match.act("passTime")
    assert "giveFirstAid" not in match.choices


def test_defy_death_rolls_a_die_a_level_through_all_its_steps():
    match = game(level=2, hp=30)
    for sides, left in [(4, 28), (6, 24), (8, 20), (10, 12), (10, 4)]:
        match.act("declareDoom")
        defied = only(match.act("defyDeath", {"defiance": [sides, sides]}), DeathDefied)
        assert (defied.rolls[0].die, defied.succeeded, defied.hit_points) == (
            f"d{sides}",
            True,
            left,
        )
    assert not match.state.dooms


def test_a_cost_that_would_reach_zero_leaves_one_hit_point_and_the_doom_lands():
    match = game(level=3, hp=3)
    match.act("declareDoom.DRAIN")
    assert chance(match, "defyDeath") == "37/64"
    match.act("defyDeath", {"defiance": [2, 3, 4]})
    hero = match.state.hero
    assert (hero.hit_points, hero.level, match.view.hero.defiance_dice) == (1, 2, "2d6")


def test_a_death_that_is_not_defied_loses_the_game():
    match = game(hp=1)
    match.act("declareDoom.POISON")
    assert match.choices["acceptDoom"].concedes
    match.act("defyDeath", {"defiance": [2]})
    assert (match.state.status, match.state.outcome.reason) == (Status.LOST, "POISONED")


def test_defy_death_is_not_a_check_at_zero_hit_points():
    match = meet(game(hp=2), "orc")
    assert not of_type(miss(match, foes=[20, 6]), DoomLanded)
    assert match.state.status is Status.LOST


def test_defy_death_starts_again_with_a_new_adventure_and_not_with_a_new_trip():
    match = game()
    for move in ("declareDoom", "defyDeath", "reachSafety", "setOut"):
        match.act(move)
    assert match.view.hero.defiance_dice == "1d6"
    match.act("endAdventure")
    match.act("setOut")
    assert match.view.hero.defiance_dice == "1d4"


def test_xp_is_a_quarter_paid_in_safety_and_fractions_carry_over():
    match = game()
    for award, xp in [(10, 2), (10, 5), (3, 5), (1, 6)]:
        before = match.state.hero.xp
        match.act(AwardTreasure(award))
        assert match.state.hero.xp == before
        match.act("reachSafety")
        assert match.state.hero.xp == xp
        match.act("setOut")


def test_a_one_hit_die_henchman_dies_of_one_point():
    match = meet(with_henchman(game()), ("skeleton", 2))
    events = miss(match, henchmen=[1], victims=["hero", "ally1"], foes=[1, 20, 2])
    assert only(events, HenchmanLeft).parting == "FELL"
    assert not match.state.henchmen
