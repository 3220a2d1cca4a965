"""The exact odds, against the rules' arithmetic and against fights that the engine plays."""

import os
from collections import Counter
from fractions import Fraction
from statistics import fmean, stdev

import pytest

from lonehand.engine import Dice, Invalid, TooLarge, parse
from lonehand.rulesets.hinterlands import RULESET
from lonehand.rulesets.hinterlands.actions import Conquer, Defend, Fighter
from lonehand.rulesets.hinterlands.content import CONTENT
from lonehand.rulesets.hinterlands.events import fights
from lonehand.rulesets.hinterlands.odds.rounds import round_odds
from tests.rulesets.hinterlands.positions import given

FIGHTS = int(os.environ.get("ODDS_FIGHTS", "2000"))


def ask(tool, **question):
    tool = RULESET.tools[tool]
    return tool.run(parse(question, tool.input))


def party(*heroes):
    return [dict(zip(("hero", "item"), hero.split("+"), strict=False)) for hero in heroes]


def exact(number):
    return Fraction(number.fraction)


def assert_mean_is(samples, expected):
    assert abs(fmean(samples) - expected.value) <= 4 * stdev(samples) / len(samples) ** 0.5


@pytest.mark.parametrize(
    ("lead", "win"),
    [(-18, 0), (-5, 0.176), (0, 0.4665), (1, 0.5335), (5, 0.776), (10, 0.9505), (19, 1)],
)
def test_a_conquests_chance_by_the_heroes_lead(lead, win):
    assert round_odds(lead, 2).win.value == win


def test_an_even_conquest():
    odds = ask("conquest", foe="gnolls", attackers=party("warrior")).odds
    assert (odds.win.fraction, odds.tie.value, odds.loss.value) == ("933/2000", 0.067, 0.4665)


def test_the_conquest_tool_counts_everything_that_a_game_does():
    answer = ask(
        "conquest",
        foe="trolls",
        danger=9,
        land="lair",
        attackers=party("wizard+magic-scroll", "knight+great-helm", "dragon"),
        buildings=["outpost", "herbalist"],
        potionCount=2,
    )
    assert (answer.town_strength, answer.foe_strength) == (7 + 3 + 9 + 1 + 2, 7 + 9 + 5)
    assert answer.odds.win.value == 0.5335


def test_a_raid_on_an_empty_town():
    # Two behind, a round is won in 28 ways and lost in 64, and a third of losses end in looting.
    answer = ask("raid", foe="spiders", strengthRoll=1, buildings=[])
    ends = 28 + Fraction(64, 3)
    assert (exact(answer.repelled), exact(answer.mean_rounds)) == (28 / ends, 100 / ends)
    assert exact(answer.looted) == Fraction(64, 3) / ends


def test_a_raid_that_may_kill_the_only_hero():
    # One behind, a round is won in 36 ways and lost in 55: to looting, a death, or no effect.
    answer = ask("raid", foe="spiders", strengthRoll=1, buildings=[], defenders=party("monk"))
    third, alone = Fraction(55, 3), 28 / (28 + Fraction(64, 3))
    assert exact(answer.repelled) == (36 + third * alone) / (36 + 2 * third)
    assert exact(answer.mean_heroes_killed) == third / (36 + 2 * third)


def test_a_hopeless_raid_is_an_answer():
    answer = ask("raid", foe="dragon", strengthRoll=6)
    assert (answer.repelled.fraction, exact(answer.mean_rounds)) == ("0/1", 3)
    assert exact(answer.mean_buildings_destroyed) == Fraction(1, 2)


def test_before_the_strength_roll_the_odds_are_the_mean_of_the_six():
    question = {"foe": "giant", "defenders": party("thief", "dragon"), "potionCount": 1}
    each = [exact(ask("raid", **question, strengthRoll=roll).repelled) for roll in range(1, 7)]
    assert exact(ask("raid", **question).repelled) == sum(each) / 6


def test_the_largest_town_is_answered():
    answer = ask(
        "raid",
        foe="dragon",
        defenders=party(*CONTENT.hero_cards),
        buildings=list(CONTENT.building_cards),
    )
    assert answer.repelled.fraction == "1/1"


def test_a_raid_with_too_many_courses_is_refused():
    town = [key for key, card in CONTENT.building_cards.items() if card.gives.defence < 3]
    heroes = party("thief", "assassin", "bard", "monk", "elf", "priest", "wizard")
    with pytest.raises(TooLarge, match="positions"):
        ask("raid", foe="giant", defenders=heroes, buildings=town)


@pytest.mark.parametrize(
    ("change", "field", "cause"),
    [
        ({"foe": "orc"}, "foe", "Did you mean 'orcs'"),
        ({"land": "liar"}, "land", "Did you mean 'lair'"),
        ({"buildings": ["inn", "mill"]}, "buildings[1]", "no building 'mill'"),
        ({"buildings": ["inn", "inn"]}, "buildings", "only one Inn"),
        ({"attackers": party("king")}, "attackers[0].hero", "no hero 'king'"),
        ({"attackers": party("monk+wand")}, "attackers[0].item", "no item 'wand'"),
        ({"attackers": party("monk+elm-bow")}, "attackers[0].item", "cannot use the Elm Bow"),
        ({"attackers": party("monk", "monk")}, "attackers", "only one Monk"),
        ({"attackers": party(*list(CONTENT.hero_cards)[:7])}, "attackers", "1 to 6 heroes, not 7"),
    ],
)
def test_an_impossible_question_is_refused_with_its_field(change, field, cause):
    with pytest.raises(Invalid, match=cause) as refused:
        ask("conquest", **{"foe": "orcs", "attackers": party("monk"), **change})
    assert refused.value.field == field


def test_conquests_played_by_the_engine_agree_with_the_odds():
    match = given(heroes=["monk", "elf"], attached={"elf": ["elm-bow"]}, foes={"b1": "wraith"})
    odds = ask("conquest", foe="wraith", attackers=party("monk", "elf+elm-bow")).odds
    assert match.choices["conquer.b1"].chance == odds.win
    wins, deaths = [], []
    for number in range(FIGHTS):
        facts = match.position.copy().decide(Conquer("b1"), Dice(f"conquest-{number}")).facts
        wins.append(fights.TerritoryCaptured in map(type, facts))
        deaths.append(fights.HeroKilled in map(type, facts))
    assert_mean_is(wins, odds.win)
    assert_mean_is(deaths, odds.loss)


@pytest.mark.parametrize("heroes", [["thief", "wizard", "monk"], ["wizard", "dragon"]])
def test_raids_played_by_the_engine_agree_with_the_odds(heroes):
    buildings, hand = ["barracks", "herbalist", "inn"], ["potion", "magic-scroll"]
    match = given(heroes=heroes, buildings=buildings, hand=hand, raid=("giant", 14), fame=50)
    defenders = party(*(hero + "+magic-scroll" * (hero == "wizard") for hero in heroes))
    odds = ask(
        "raid", foe="giant", strengthRoll=6, defenders=defenders, buildings=buildings, potionCount=1
    )
    raids = [play_raid(match.position.copy(), f"raid-{number}") for number in range(FIGHTS)]
    for event, expected in {
        fights.RaidRepelled: odds.repelled,
        fights.TownLooted: odds.looted,
        fights.RoundFought: odds.mean_rounds,
        fights.HeroKilled: odds.mean_heroes_killed,
        fights.BuildingDestroyed: odds.mean_buildings_destroyed,
    }.items():
        assert_mean_is([raid[event] for raid in raids], expected)


def play_raid(position, seed):
    """How many of each event a raid brings, with the one-use items in its first round."""
    action, seen = Defend((Fighter("wizard", "magic-scroll"),), potion_count=1), Counter()
    while not seen[fights.RaidEnded]:
        seen.update(map(type, position.decide(action, position.dice(seed)).facts))
        action = position.choices()[0].action
    return seen
