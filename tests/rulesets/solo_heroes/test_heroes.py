"""Making a hero, the sheet's numbers, levels, and life in town."""

import pytest

from lonehand.engine import Illegal, Invalid, Status
from lonehand.rulesets.solo_heroes import RULESET
from lonehand.rulesets.solo_heroes.actions.referee import AwardTreasure
from lonehand.rulesets.solo_heroes.content import CONTENT
from lonehand.rulesets.solo_heroes.content.classes import HeroClass, Save
from lonehand.rulesets.solo_heroes.content.monsters import Monster
from lonehand.rulesets.solo_heroes.rules.sheet import xp_bonus
from lonehand.rulesets.solo_heroes.rules.tables import (
    face_to_hit,
    modifier,
    monster_save,
    monster_to_hit,
    monster_xp,
)
from tests.rulesets.solo_heroes.scenes import chance, conditions, game, with_henchman
from tests.support.play import Match


def start(dice=(), **setup):
    return Match(RULESET, RULESET.read_setup(setup), dice=dice)


def in_town(*hero, **more):
    match = game(*hero, **more)
    match.act("reachSafety")
    return match


def test_with_no_setup_a_first_level_fighter_is_ready_to_delve():
    hero = start().view.hero
    assert (hero.hero_class, hero.level, hero.weapon, hero.armour) == (
        "FIGHTER",
        1,
        "long-sword",
        "chain-mail",
    )


@pytest.mark.parametrize("hero_class", HeroClass)
def test_every_class_can_start_at_each_of_its_levels_and_no_higher(hero_class):
    top = {"DWARF": 12, "ELF": 10, "HALFLING": 8}.get(hero_class, 14)
    for level in range(1, top + 1):
        RULESET.check(start(playStyle="REFEREED", heroClass=hero_class, level=level).state)
    with pytest.raises(Invalid, match="level"):
        start(heroClass=hero_class, level=top + 1)


def test_a_rolled_hero_has_3d6_in_order_and_buys_what_the_gold_allows():
    abilities = [6, 6, 6, 1, 1, 1, 1, 1, 2, 3, 3, 3, 4, 4, 4, 5, 5, 5]
    hero = start({"creation": [*abilities, 5, 1, 1, 1]}, heroClass="DWARF", rolled=True).view.hero
    assert (hero.abilities.strength, hero.abilities.dexterity, hero.abilities.constitution) == (
        18,
        3,
        9,
    )
    assert (hero.hit_points, hero.gold, hero.weapon, hero.armour) == (5, 5, "long-sword", None)


@pytest.mark.parametrize(
    ("setup", "field", "words"),
    [
        ({"sheet": {"items": [{"item": "long-swrod"}]}}, "sheet.items[0].item", "'long-sword'"),
        ({"sheet": {"xp": 2035}}, "sheet.xp", "level 2"),
        ({"sheet": {"spells": ["sleep"]}}, "sheet.spells", "cannot prepare"),
        ({"heroClass": "ELF", "sheet": {"spells": ["slep"]}}, "sheet.spells[0]", "'sleep'"),
        (
            {"heroClass": "ELF", "sheet": {"abilities": {"intelligence": 8}}},
            "sheet.abilities.intelligence",
            "9 or more",
        ),
    ],
)
def test_a_sheet_that_breaks_the_rules_is_refused(setup, field, words):
    with pytest.raises(Invalid, match=words) as refusal:
        start(**setup)
    assert refusal.value.field == f"setup.{field}"


def test_ability_modifiers():
    assert [modifier(CONTENT, s) for s in range(3, 19)] == [
        -3,
        -2,
        -2,
        -1,
        -1,
        -1,
        0,
        0,
        0,
        0,
        1,
        1,
        1,
        2,
        2,
        3,
    ]


def test_the_sheet_works_in_abilities_and_gear():
    items = ("long-sword-plus-1", "plate-mail", "shield", "ring-of-protection")
    hero = game(level=7, items=items, strength=16, dexterity=13, wisdom=18).view.hero
    assert (hero.armour_class, hero.to_hit, hero.hit_bonus, hero.damage) == (0, 14, 3, "1d8+3")
    assert (hero.saves.poison, hero.saves.spells, hero.move) == (7, 8, 60)


def test_a_two_handed_weapon_leaves_no_hand_for_a_shield():
    assert game(items=("battle-axe", "chain-mail", "shield")).view.hero.armour_class == 5


@pytest.mark.parametrize(
    ("hero_class", "item"),
    [
        ("CLERIC", "long-sword"),
        ("MAGIC_USER", "leather-armour"),
        ("MAGIC_USER", "mace"),
        ("THIEF", "shield"),
        ("THIEF", "chain-mail"),
        ("DWARF", "two-handed-sword"),
        ("HALFLING", "long-bow"),
    ],
)
def test_each_class_has_its_limits_on_arms(hero_class, item):
    assert not CONTENT.item_list[item].suits(HeroClass(hero_class))
    assert CONTENT.item_list[item].suits(HeroClass.FIGHTER)


def test_a_twenty_always_hits_and_a_one_always_misses():
    assert [
        face_to_hit(19, -8),
        face_to_hit(19, -8, 3),
        face_to_hit(9, 9, 5),
        face_to_hit(19, 0, -4),
    ] == [20, 17, 2, 20]


def test_monsters_attack_and_save_by_their_hit_dice():
    assert [monster_to_hit(CONTENT, *hd) for hd in [(0,), (1, -1), (4, 1), (9,), (15,), (22,)]] == [
        19,
        19,
        15,
        12,
        9,
        5,
    ]
    assert [
        monster_save(CONTENT, CONTENT.monsters[key], Save.SPELLS)
        for key in ("goblin", "ogre", "harpy")
    ] == [
        18,
        14,
        14,
    ]


@pytest.mark.parametrize(
    ("hit_dice", "plus", "xp"), [(0, 0, 5), (1, -1, 5), (1, 0, 10), (4, 1, 140), (9, 0, 1000)]
)
def test_a_monster_with_no_award_gets_that_of_its_hit_dice(hit_dice, plus, xp):
    assert monster_xp(CONTENT, Monster("thing", hit_dice, 9, hit_dice_bonus=plus)) == xp


@pytest.mark.parametrize(
    ("hero_class", "scores", "bonus"),
    [
        ("FIGHTER", {"strength": 16}, 10),
        ("THIEF", {"dexterity": 7}, -5),
        ("HALFLING", {"dexterity": 13}, 5),
        ("ELF", {"intelligence": 18}, 0),
        ("ELF", {"intelligence": 16, "strength": 13}, 10),
    ],
)
def test_prime_abilities_change_xp(hero_class, scores, bonus):
    assert xp_bonus(CONTENT, game(hero_class, **scores).state.hero) == bonus


def test_a_return_brings_one_level_at_most():
    match = game(constitution=13)
    match.act(AwardTreasure(party_xp=100_000))
    match.act("reachSafety", {"feat": [5]})
    hero = match.state.hero
    assert (hero.level, hero.xp, hero.max_hit_points) == (2, 4064, 26)


def test_after_ninth_level_hit_points_are_flat():
    match = game(level=9, constitution=18)
    match.act(AwardTreasure(party_xp=480_000))
    match.act("reachSafety")
    assert (match.state.hero.level, match.state.hero.max_hit_points) == (10, 22)


def test_buying_and_selling():
    match = in_town(gold=65)
    for move in ("buy.plate-mail", "equip.plate-mail", "buy.arrow", "sell.chain-mail"):
        match.act(move)
    hero = match.state.hero
    assert (hero.gold, hero.armour, hero.items["arrow"]) == (20, "plate-mail", 20)
    with pytest.raises(Illegal, match="costs 50 gold, and you have 20"):
        match.act("buy.potion-of-healing")


def test_hiring_rolls_again_on_six_to_eight_and_stops_at_charismas_limit():
    match = in_town(gold=20, charisma=3)
    match.act("hire", {"feat": [4, 5, 6, 5]})
    assert [henchman.morale for henchman in match.view.henchmen] == [4]
    with pytest.raises(Illegal, match="Charisma"):
        match.act("hire")
    assert chance(in_town(gold=5), "hire") == "1/2"


def test_a_henchman_takes_half_a_share_and_may_leave_after_the_adventure():
    match = with_henchman(game(gold=50), morale=7)
    match.act(AwardTreasure(300))
    match.act("endAdventure", {"henchmen": [4, 4]})
    assert (match.state.hero.gold, match.state.henchmen) == (250, {})


def test_rest_in_town_restores_hit_points_and_spells():
    match = game("CLERIC", spells=["light"])
    match.act("castSpell.light")
    match.state.hero.hit_points = 3
    match.act("reachSafety")
    match.act("rest")
    assert (match.state.hero.hit_points, match.state.hero.spells, conditions(match)) == (
        20,
        ["light"],
        set(),
    )


def test_a_slot_holds_a_spell_of_its_level_or_lower():
    match = in_town("MAGIC_USER", 7, spells=["fireball"] * 3)
    assert match.view.hero.spell_slots == (3, 2, 2, 1)
    assert "prepareSpell.fireball" not in match.choices
    assert "prepareSpell.bless" not in match.choices
    for _ in range(5):
        match.act("prepareSpell.sleep")
    with pytest.raises(Illegal, match="no free slot"):
        match.act("prepareSpell.sleep")


@pytest.mark.parametrize(
    ("ending", "status"), [("endAdventure", Status.WON), ("endAdventure.false", Status.ENDED)]
)
def test_retiring_wins_only_after_an_adventure_is_won(ending, status):
    match = game()
    match.act(ending)
    assert match.choices["retire"].concedes == (status is Status.ENDED)
    match.act("retire")
    assert match.state.status is status
