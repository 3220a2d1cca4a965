"""The odds tools, against the figures in Peter Collingridge's analysis and against rolled dice."""

import random
from fractions import Fraction
from statistics import fmean, stdev

import msgspec
import pytest

from lonehand.engine import Invalid, parse
from lonehand.rulesets.heroquest.content import CONTENT
from lonehand.rulesets.heroquest.tools import odds as tools

HEROES = ("barbarian", "dwarf", "elf", "wizard")

ONE_DEATH_IN = {
    "goblin": ("800000", "7400", "2100", "21"),
    "skeleton": ("150000", "2100", "730", "13"),
    "zombie": ("39000", "760", "302", "8.2"),
    "orc": ("4200", "190", "93", "5.4"),
    "fimir": ("1500", "88", "49", "4.0"),
    "mummy": ("640", "47", "28", "3.1"),
    "gargoyle": ("135", "18", "12", "2.3"),
}
BODY_LOST = {
    "goblin": ("0.13", "0.28", "0.28", "0.73"),
    "skeleton": ("0.19", "0.38", "0.38", "0.95"),
    "zombie": ("0.25", "0.51", "0.51", "1.18"),
    "orc": ("0.32", "0.66", "0.65", "1.4"),
    "fimir": ("0.43", "0.87", "0.86", "1.67"),
    "mummy": ("0.56", "1.1", "1.08", "1.93"),
    "gargoyle": ("0.82", "1.54", "1.48", "2.27"),
}
# The three cells that the article rounds wrongly.
DEATH_ERRATA = {("elf", "fimir"): "48.16", ("elf", "zombie"): "302.9"}
BODY_ERRATA = {("dwarf", "skeleton"): "0.3854"}


def duel(**question):
    return tools.duel(parse(question, tools.DuelQuestion), CONTENT)


def attack(**question):
    return tools.attack(parse(question, tools.AttackQuestion), CONTENT)


def exact(number):
    return Fraction(number.fraction)


def printed(figure):
    """Anything that rounds to a printed figure, whose trailing zeros are not significant."""
    whole, _, decimals = figure.partition(".")
    unit = 10 ** -len(decimals) if decimals else 10 ** (len(whole) - len(whole.rstrip("0")))
    return pytest.approx(float(figure), abs=unit / 2)


@pytest.mark.parametrize("monster", ONE_DEATH_IN)
@pytest.mark.parametrize("hero", HEROES)
def test_both_tables_of_heroes_against_monsters(hero, monster):
    odds, column = duel(hero=hero, monster=monster, stats="CLASSIC"), HEROES.index(hero)
    deaths = DEATH_ERRATA.get((hero, monster), ONE_DEATH_IN[monster][column])
    body_lost = BODY_ERRATA.get((hero, monster), BODY_LOST[monster][column])
    assert 1 / odds.hero_dies.value == printed(deaths)
    assert odds.expected_body_lost.value == printed(body_lost)
    assert sum(map(exact, odds.final_body)) == exact(odds.hero_wins) + exact(odds.hero_dies) == 1


def test_the_barbarian_fights_a_goblin():
    odds = duel(hero="barbarian", monster="goblin", stats="CLASSIC", rounds=4)
    assert odds.unhurt_win.fraction == "39/43"
    assert exact(odds.final_body[7]) == Fraction(3, 43) * Fraction(39, 43)
    assert [100 * chance.value for chance in reversed(odds.final_body)] == [
        printed(percent)
        for percent in (
            "90.7", "6.33", "2.55", "0.325", "0.082", "0.013", "0.0028", "0.00051", "0.000125"
        )
    ]  # fmt: skip
    assert odds.expected_body_lost.value == printed("0.128")
    assert [exact(row.exactly) for row in odds.unhurt_win_by_round] == [
        Fraction(13, 16) * Fraction(5, 48) ** misses for misses in range(4)
    ]
    assert [(row.round, 100 * row.cumulative.value) for row in odds.unhurt_win_by_round] == list(
        enumerate(map(printed, ("81.25", "89.71", "90.60", "90.69")), 1)
    )


@pytest.mark.parametrize(
    ("question", "dies", "body_lost"),
    [
        ({"monster": "gargoyle"}, "0.142957", "3.7259"),
        ({"monster": "yeti"}, "0.084864", "3.6900"),
        ({"monster": "polar-warbear"}, "0.903374", "7.7646"),
    ],
)
def test_the_barbarian_fights_a_monster_with_several_body_points(question, dies, body_lost):
    odds = duel(**question)
    assert odds.hero_dies.value == printed(dies)
    assert odds.expected_body_lost.value == printed(body_lost)


def test_what_the_warbear_would_cost_a_barbarian_who_could_not_die():
    assert duel(monster="Warbear").expected_damage_if_undying.value == printed("16.31")


def test_a_hug_leaves_a_lone_hero_unhurt_or_dead():
    odds = duel(monster="yeti", hug=True)
    assert odds.hero_dies.value == printed("0.940536")
    assert odds.hero_wins == odds.unhurt_win == duel(monster="yeti").unhurt_win
    assert odds.expected_damage_if_undying is None


def test_only_a_monster_with_a_hug_can_use_it():
    assert duel(monster="orc", hug=True) == duel(monster="orc")


def test_a_goblin_that_strikes_first_must_miss_for_an_unhurt_win():
    odds = duel(monsterFirst=True)
    assert exact(odds.unhurt_win) == Fraction(5, 9) * Fraction(39, 43)
    assert exact(odds.unhurt_win_by_round[0].exactly) == Fraction(5, 9) * Fraction(13, 16)


def test_custom_stats_replace_the_cards():
    custom = duel(
        heroAttack=2, heroBody=6, monsterAttack=4, monsterDefend=3, monsterBody=6, monsterAttacks=2
    )
    assert custom.final_body == duel(hero="elf", monster="polar-warbear").final_body


def test_a_fight_that_can_never_end_is_an_answer():
    odds = duel(heroAttack=0, monsterAttack=0)
    assert odds.never_ends
    assert odds.hero_wins.value == odds.hero_dies.value == odds.unhurt_win.value == 0
    assert odds.expected_rounds is None
    assert odds.expected_body_lost.value == 0


def test_a_fighter_with_no_attack_always_loses():
    assert duel(heroAttack=0).hero_dies.fraction == "1/1"
    harmless = duel(monsterAttack=0)
    assert (harmless.unhurt_win.fraction, harmless.expected_rounds.fraction) == ("1/1", "16/13")


def fight_with_dice(odds, monster_first, rng):
    """One fight's final Body and rounds."""
    hero, monster = odds.hero, odds.monster

    def damage(attacker, defender, shield):
        skulls = rng.choices("ssswwb", k=attacker.attack * attacker.attacks).count("s")
        return max(0, skulls - rng.choices("ssswwb", k=defender.defend).count(shield))

    body, monster_body, blows = hero.body, monster.body, 0
    while body > 0 and monster_body > 0:
        held = monster.hug and body < hero.body
        if blows % 2 != monster_first:
            body -= monster.hug if held else damage(monster, hero, "w")
        elif not held:
            monster_body -= damage(hero, monster, "b")
        blows += 1
    return max(0, body), (blows + 1) // 2


@pytest.mark.parametrize("monster_first", [False, True])
@pytest.mark.parametrize("monster", ["gargoyle", "polar-warbear", "yeti"])
def test_fights_with_rolled_dice_agree(monster, monster_first):
    odds = duel(monster=monster, monsterFirst=monster_first, hug=True)
    rng = random.Random(f"{monster}-{monster_first}")
    bodies, rounds = zip(
        *(fight_with_dice(odds, monster_first, rng) for _ in range(2000)), strict=True
    )
    for sample, expected in [
        ([body == 0 for body in bodies], odds.hero_dies),
        ([odds.hero.body - body for body in bodies], odds.expected_body_lost),
        (rounds, odds.expected_rounds),
    ]:
        error = stdev(map(float, sample)) / len(sample) ** 0.5
        assert fmean(sample) == pytest.approx(expected.value, abs=4 * error)


LARGEST = {
    "heroAttack": 12,
    "heroDefend": 12,
    "heroBody": 12,
    "monsterAttack": 12,
    "monsterDefend": 12,
    "monsterBody": 20,
    "monsterAttacks": 2,
    "rounds": 20,
}


def test_the_largest_question_has_an_answer_that_can_be_sent():
    odds = msgspec.json.decode(msgspec.json.encode(duel(**LARGEST)), type=tools.DuelOdds)
    assert sum(map(exact, odds.final_body)) == 1


@pytest.mark.parametrize("field", LARGEST)
def test_one_more_than_a_limit_is_refused(field):
    with pytest.raises(Invalid) as refusal:
        duel(**{field: LARGEST[field] + 1})
    assert refusal.value.field == field


def test_an_unknown_fighter_gets_the_nearest_name():
    with pytest.raises(Invalid, match="Did you mean 'gargoyle'") as refusal:
        duel(monster="gargoil")
    assert refusal.value.field == "monster"


def test_one_attack_by_either_side():
    by_hero, by_goblin = attack(), attack(defender="HERO", heroBody=2)
    assert [chance.fraction for chance in by_hero.skulls] == ["1/8", "3/8", "3/8", "1/8"]
    assert [chance.fraction for chance in by_hero.blocks] == ["5/6", "1/6"]
    assert (by_hero.expected_damage.fraction, by_hero.kills.fraction) == ("65/48", "13/16")
    assert [chance.fraction for chance in by_goblin.damage] == ["5/9", "1/3", "1/9"]
    assert (by_goblin.wounds.fraction, by_goblin.kills.fraction) == ("4/9", "1/9")


def test_the_warbears_two_attacks_meet_one_defence():
    odds = attack(monster="polar-warbear", defender="HERO")
    assert exact(odds.damage[8]) == Fraction(1, 2) ** 8 * Fraction(2, 3) ** 2
