"""Rolls, exact odds and conversions."""

import os
from fractions import Fraction
from math import sqrt

import pytest
from msgspec import to_builtins

from lonehand.engine import Invalid, TooLarge, parse
from lonehand.rulesets.solo_heroes import RULESET
from lonehand.rulesets.solo_heroes.content import CONTENT
from tests.rulesets.solo_heroes.scenes import ARMS, fearless, game, meet

FIGHTS = int(os.environ.get("SOLO_HEROES_FIGHTS", "250"))


def ask(name, **question):
    tool = RULESET.tools[name]
    return tool.run(parse(question, tool.input))


def sheet(hit_points, *items):
    return {"abilities": {}, "hitPoints": hit_points, "items": [{"item": key} for key in items]}


@pytest.mark.parametrize(
    ("dice", "least", "most"),
    [("2d4+1", 3, 9), ("D20", 1, 20), ("d%", 1, 100), ("1-6", 1, 6), ("1d6x10", 10, 60)],
)
def test_a_roll_covers_its_range_and_follows_its_seed(dice, least, most):
    totals = [ask("roll", dice=dice, seed=str(seed)).total for seed in range(500)]
    assert (min(totals), max(totals)) == (least, most)
    assert ask("roll", dice=dice, seed="7").total == totals[7]


def test_a_converted_roll_shows_each_die_both_ways():
    rolled = ask("roll", dice="3d12", converted=True, seed="x")
    worth = [0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 4, 4, 4]
    assert rolled.damage_roll.raw == rolled.rolls[0].faces
    assert rolled.total == sum(worth[face] for face in rolled.damage_roll.raw)


@pytest.mark.parametrize("dice", ["d", "2d", "1d6+", "lots", " "])
def test_a_malformed_roll_is_refused(dice):
    with pytest.raises(Invalid, match="Cannot read"):
        ask("roll", dice=dice)


def test_damage_odds():
    odds = ask("damage", dice="1d10")
    assert [(r.points, r.chance.fraction) for r in odds.results] == [
        (0, "1/10"),
        (1, "2/5"),
        (2, "2/5"),
        (4, "1/10"),
    ]
    assert odds.mean.fraction == "8/5"


def test_hit_save_and_defiance_odds():
    assert ask("hit", armourClass=5, sheet=sheet(5, "long-sword")).chance.fraction == "7/20"
    assert ask("save", heroClass="DWARF", level=4, save="POISON").chance.fraction == "3/4"
    assert ask("defy-death", hitPoints=1).survives.fraction == "1/4"
    assert ask("defy-death", hitPoints=4, attempt=9).survives.fraction == "9/10"


@pytest.mark.parametrize("automatic", [True, False])
def test_a_duel_that_can_be_worked_by_hand(automatic):
    """One point fells either. The hero has a sword and the Fray; the orc hits AC 9 on a 10."""
    kills = 1 - (1 - Fraction(8, 20) * Fraction(7, 8)) * Fraction(1, 8)
    dies = Fraction(11, 20) * Fraction(5, 6)
    first = kills / (1 - (1 - kills) * (1 - dies))
    expected = first if automatic else first * (1 - dies / 2)
    odds = ask("duel", monster="orc", sheet=sheet(1, "long-sword"), automaticInitiative=automatic)
    assert (Fraction(odds.hero_wins.fraction), odds.left_out) == (expected, ())


def test_a_fight_that_can_never_end_is_an_answer():
    mist = {"name": "mist", "hitDice": 2, "armourClass": 9, "harmedOnlyBy": ["MAGIC"]}
    odds = ask("duel", custom=mist)
    assert (odds.never_ends, odds.hero_wins.value, odds.hero_falls.value) == (True, 0, 0)
    assert ask("duel", monster="gargoyle").hero_falls.fraction == "1/1"


def test_a_duel_names_what_it_leaves_out_and_echoes_a_stat_block():
    assert ask("duel", monster="white-dragon").left_out == ("freezing breath",)
    assert "1d6" in ask("duel", statBlock="Imp: AC 7, HD 1, #AT 1, D 1-6").reading[0]


def test_the_default_hero_can_duel_the_whole_bestiary():
    for key in CONTENT.monsters:
        odds = ask("duel", monster=key)
        assert Fraction(odds.hero_wins.fraction) + Fraction(odds.hero_falls.fraction) == 1


@pytest.mark.parametrize(
    ("tool", "question"),
    [
        ("damage", {"dice": "41d6"}),
        ("duel", {"custom": {"name": "titan", "hitDice": 21, "armourClass": 0}}),
        (
            "duel",
            {
                "custom": {
                    "name": "hydra",
                    "hitDice": 9,
                    "armourClass": 5,
                    "attacks": [{"damage": "20d12", "count": 12}],
                }
            },
        ),
        ("duel", {"monster": "troll", "sheet": {"hitPoints": 200}}),
    ],
)
def test_a_question_past_the_limits_is_refused(tool, question):
    with pytest.raises(TooLarge):
        ask(tool, **question)


@pytest.mark.parametrize(
    ("monster", "level", "hp", "automatic"),
    [
        ("ogre", 1, 7, True),
        ("pit-viper", 1, 5, True),
        ("owl-bear", 5, 6, False),
        ("troll", 7, 8, False),
        ("giant-scorpion", 4, 8, True),
    ],
)
def test_fights_in_the_engine_agree_with_the_exact_odds(monster, level, hp, automatic):
    foe = fearless(monster)
    question = {"level": level, "sheet": sheet(hp, *ARMS), "automaticInitiative": automatic}
    exact = ask("duel", custom=to_builtins(foe), **question).hero_wins.value
    won = 0
    for seed in range(FIGHTS):
        match = meet(game(level=level, hp=hp, automatic_initiative=automatic, seed=str(seed)), foe)
        while match.state.encounter:
            match.act("acceptDoom" if match.state.dooms else "strike.custom1-1")
        won += match.active
    assert 0.1 < exact < 0.9
    assert abs(won / FIGHTS - exact) < 3.5 * sqrt(exact * (1 - exact) / FIGHTS)


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        ({"level": 5, "hitPoints": 84, "attacks": 2}, (50, "1d10", "2d8")),
        ({"level": 5, "hitPoints": 12, "like": "MAGIC_USER"}, (20, "1d4", "1d4")),
        ({"level": 5, "hitPoints": 33, "like": "THIEF", "attacks": 5}, (33, "2d12", "5d6")),
    ],
)
def test_conversion_from_another_system(given, expected):
    hero = ask("convert", **given)
    assert (hero.hit_points, hero.larger_fray, hero.additional_fray) == expected
