"""Each special ability of the bestiary. The hero has AC 4 and saves as a fighter."""

import pytest

from lonehand.engine import Status
from lonehand.rulesets.solo_heroes import RULESET
from lonehand.rulesets.solo_heroes.content import CONTENT
from lonehand.rulesets.solo_heroes.content.damage import check_monster
from lonehand.rulesets.solo_heroes.content.dungeon import Band
from lonehand.rulesets.solo_heroes.events.fight import AttackRolled, PowerUsed
from lonehand.rulesets.solo_heroes.events.hero import SaveRolled
from lonehand.rulesets.solo_heroes.state import Mark
from tests.rulesets.solo_heroes.scenes import (
    ARMS,
    chance,
    conditions,
    delve,
    fearless,
    game,
    hit_dice,
    meet,
    miss,
    room,
    with_henchman,
)
from tests.support.play import of_type, only


def dooms(match):
    return [doom.effect for doom in match.state.dooms]


def test_every_monster_passes_the_checks_on_a_custom_one():
    assert len([check_monster(monster, key) for key, monster in CONTENT.monsters.items()]) == 49


@pytest.mark.parametrize(
    ("monster", "foes", "needed", "doom"),
    [
        ("killer-bee", [20, 1], 12, "POISON"),
        ("crab-spider", [20, 1], 10, "POISON"),
        ("cockatrice", [20, 1], 14, "PETRIFY"),
        ("ghoul", [20, 1, 1, 1], 14, "PARALYSIS"),
        ("gelatinous-cube", [20, 1, 1], 14, "PARALYSIS"),
        ("gorgon", [], 14, "PETRIFY"),
        ("harpy", [], 16, "CHARM"),
        ("vampire", [1], 18, "CHARM"),
        ("medusa", [1], 14, "PETRIFY"),
        ("mummy", [1], 14, "FEAR"),
    ],
)
def test_a_failed_save_lands_a_doom_and_a_good_one_does_not(monster, foes, needed, doom):
    for face, expected in [(needed - 1, [doom]), (needed, [])]:
        match = meet(game(), monster)
        miss(match, foes=foes, save=[face])
        assert dooms(match) == expected


@pytest.mark.parametrize(
    ("monster", "foes", "save", "condition"),
    [
        ("giant-rat", [20, 1, 1], [1], "DISEASED"),
        ("giant-centipede", [20], [1], "SICK"),
        ("troglodyte", [1, 1, 1], [1], "NAUSEATED"),
        ("black-widow", [1], [1], "WEBBED"),
        ("werewolf", [20, 1, 1], [1], "LYCANTHROPY"),
        ("mummy", [20, 1], [20], "ROTTING"),
        ("shadow", [20, 1], [], "WEAKENED"),
    ],
)
def test_an_affliction_takes_hold(monster, foes, save, condition):
    match = meet(game(), monster)
    miss(match, foes=foes, save=save)
    assert conditions(match) == {condition}


def test_what_afflictions_do():
    sick = meet(game(), "giant-centipede")
    miss(sick, foes=[20], save=[1])
    assert sick.view.hero.move == 45
    nauseated = meet(game(), "troglodyte")
    miss(nauseated, save=[1])
    assert nauseated.view.hero.hit_bonus == -2
    webbed = meet(game(), "black-widow")
    miss(webbed, foes=[1], save=[1])
    assert "flee" not in webbed.choices
    weak = meet(game(strength=13), "shadow")
    miss(weak, foes=[20, 1])
    assert weak.view.hero.damage == "1d8"
    rotting = meet(game(items=("potion-of-healing",)), "mummy")
    miss(rotting, foes=[20, 6], save=[20])
    assert "useItem.potion-of-healing" not in rotting.choices


def test_only_one_rat_bite_in_twenty_carries_disease():
    assert not of_type(miss(meet(game(), "giant-rat"), foes=[20, 1, 2]), SaveRolled)


def test_an_elf_is_not_paralysed_by_a_ghoul():
    assert not of_type(miss(meet(game("ELF"), "ghoul"), foes=[20, 20, 1, 1, 20, 1]), SaveRolled)


def test_a_paralysed_hero_is_defeated_unless_a_henchman_stands():
    alone = meet(game(), "ghoul")
    miss(alone, foes=[20, 1, 1, 1], save=[1])
    alone.act("acceptDoom")
    assert (alone.state.status, alone.state.outcome.reason) == (Status.LOST, "HELPLESS")
    helped = meet(with_henchman(game()), "ghoul")
    miss(helped, henchmen=[1], victims=["hero"], foes=[20, 1, 1, 1], save=[1])
    helped.act("acceptDoom", {"henchmen": [20, 6]})
    assert (helped.active, helped.state.encounter, conditions(helped)) == (True, None, set())


@pytest.mark.parametrize(("monster", "level", "xp"), [("wight", 3, 6095), ("spectre", 2, 3050)])
def test_drain_allows_no_save_and_takes_levels(monster, level, xp):
    match = meet(game(level=4), monster)
    miss(match, foes=[20, 1] if monster == "spectre" else [20])
    match.act("acceptDoom")
    hero = match.state.hero
    assert (hero.level, hero.xp, hero.max_hit_points) == (level, xp, 5 * level)


def test_drain_takes_the_spells_that_no_longer_fit_and_kills_at_first_level():
    match = game("MAGIC_USER", 2, spells=["sleep", "shield"])
    for move in ("declareDoom.DRAIN", "acceptDoom"):
        match.act(move)
    assert match.state.hero.spells == ["sleep"]
    for move in ("declareDoom.DRAIN", "acceptDoom"):
        match.act(move)
    assert match.state.outcome.reason == "DRAINED"


@pytest.mark.parametrize(
    ("monster", "weapon", "lost"),
    [
        ("wererat", "long-sword", 0),
        ("wererat", "silver-dagger", 1),
        ("gargoyle", "silver-dagger", 0),
        ("gargoyle", "dagger-plus-1", 2),
        ("wraith", "silver-dagger", 0),
        ("wraith", "dagger-plus-1", 2),
        ("mummy", "dagger-plus-1", 1),
    ],
)
def test_some_foes_need_silver_or_magic_and_some_halve_it(monster, weapon, lost):
    match = meet(game(items=(weapon,), strength=13), fearless(monster))
    match.act("strike.custom1-1", {"attack": [20], "damage": [4]})
    assert hit_dice(match) == [CONTENT.monsters[monster].hit_dice - lost]


@pytest.mark.parametrize(
    ("hero_class", "weapon", "in_fray"),
    [
        ("FIGHTER", "long-sword", False),
        ("FIGHTER", "silver-dagger", True),
        ("MAGIC_USER", "dagger", True),
    ],
)
def test_the_fray_counts_as_the_weapon_in_hand_or_as_magic(hero_class, weapon, in_fray):
    match = meet(game(hero_class, 3, items=(weapon,)), "wight")
    assert match.view.encounter.foes[0].in_fray is in_fray


def test_gray_ooze_ignores_fire_ruins_armour_and_clings():
    match = meet(game(items=(*ARMS, "oil-flask")), "gray-ooze")
    match.act("shoot.oil-flask.gray-ooze-1", {"attack": [20], "damage": [8, 8], "foes": [20, 2, 2]})
    assert (hit_dice(match), match.state.hero.armour) == ([3], None)
    assert len(of_type(miss(match, foes=[6, 6]), AttackRolled)) == 1
    assert match.state.hero.hit_points == 14


def test_a_stirge_dives_at_plus_two():
    assert of_type(miss(meet(game(), "stirge")), AttackRolled)[1].needed == 13


def test_a_troll_regains_a_hit_die_every_second_round_until_burnt():
    match = meet(game(items=(*ARMS, "oil-flask")), fearless("troll"))
    misses = {"foes": [1, 1, 1]}
    match.act("strike.custom1-1", {"attack": [20], "damage": [8], **misses})
    assert hit_dice(match) == [4]
    miss(match, **misses)
    assert hit_dice(match) == [5]
    match.act("shoot.oil-flask.custom1-1", {"attack": [20], "damage": [2, 1], **misses})
    miss(match, **misses)
    assert hit_dice(match) == [4]


@pytest.mark.parametrize(("save", "lost"), [(14, 9), (15, 4)])
def test_a_dragon_breathes_a_d8_for_each_hit_die_left_and_a_save_halves_it(save, lost):
    match = meet(game(), fearless("white-dragon"))
    match.act(
        "strike.custom1-1", {"attack": [20], "damage": [2], "foes": [8, 8, 8, 8, 2], "save": [save]}
    )
    assert match.state.hero.hit_points == 20 - lost


def test_a_chimera_has_three_breaths():
    match = meet(game(hp=200), "chimera")
    breaths = [len(of_type(miss(match, foes=[1]), PowerUsed)) for _ in range(4)]
    assert breaths == [1, 1, 1, 0]


def test_looking_away_avoids_a_gaze_at_a_price():
    match = meet(game(), "medusa")
    match.act("lookAway")
    ours, theirs = of_type(miss(match, foes=[1]), AttackRolled)
    assert (ours.needed, theirs.needed, dooms(match)) == (11 + 4, 12 - 2, [])


def test_a_cobra_spits_from_range_and_blinds():
    match = meet(game(items=("sling",)), "spitting-cobra", in_melee=False)
    match.act(
        "shoot.sling.spitting-cobra-1", {"attack": [1], "fray": [1], "foes": [20], "save": [11]}
    )
    assert chance(match, "strike.spitting-cobra-1") == "1/4"


def test_a_manticore_has_four_volleys_of_six_spikes():
    match = meet(game(hp=200, items=("sling",)), "manticore", in_melee=False)
    for _ in range(4):
        events = match.act("shoot.sling.manticore-1", {"attack": [1], "foes": [1] * 6})
        assert RULESET.say(only(events, PowerUsed).weapon) == "tail spike"
    match.act("shoot.sling.manticore-1", {"attack": [1]})
    assert match.view.encounter.in_melee


def test_a_gorgons_charge_doubles_its_converted_damage():
    match = meet(game(items=("sling",)), "gorgon", in_melee=False)
    match.state.encounter.foes[0].used["breath"] = 3
    match.act("shoot.sling.gorgon-1", {"attack": [1], "foes": [20, 6, 2]})
    assert match.state.hero.hit_points == 20 - 2 * 3


def test_an_owl_bear_hugs_when_both_claws_hit():
    match = meet(game(), "owl-bear")
    miss(match, foes=[20, 20, 1, 1, 8, 8, 1])
    assert match.state.hero.hit_points == 16


def test_a_scorpions_claw_steadies_its_sting():
    _, claws, sting = of_type(
        miss(meet(game(), "giant-scorpion"), foes=[20, 1, 1, 1]), AttackRolled
    )
    assert (claws.needed, sting.needed) == (12, 10)


def test_a_purple_worm_swallows_on_a_hit_by_four_and_then_digests():
    match = meet(game(), "purple-worm")
    miss(match, foes=[8, 1, 1, 1])
    assert dooms(match) == []
    miss(match, foes=[9, 1, 1, 1])
    match.act("acceptDoom")
    miss(match, foes=[6, 6, 6])
    assert (conditions(match), match.state.hero.hit_points) == ({"SWALLOWED"}, 14)


def test_a_blow_splits_a_black_pudding_and_fire_harms_it():
    match = meet(game(hp=200, items=(*ARMS, "oil-flask")), "black-pudding")
    match.act("strike.black-pudding-1", {"attack": [20], "damage": [8]})
    assert hit_dice(match) == [10, 2]
    match.act("shoot.oil-flask.black-pudding-1", {"attack": [20], "damage": [8, 8]})
    assert hit_dice(match) == [6, 2]


def test_a_viper_acts_first_and_a_zombie_last():
    assert (
        meet(game(), "pit-viper", dice={"foes": [20, 2], "save": [20]}).state.hero.hit_points == 19
    )
    match = meet(game(automatic_initiative=False), "zombie", dice={"feat": [1], "foes": [6]})
    assert not of_type(match.steps[-1].facts, AttackRolled)


def test_a_fire_beetle_leaves_a_light_and_an_ogre_its_gold():
    match = meet(game(), "fire-beetle")
    miss(match, fray=[2], peril=[2])
    assert match.state.hero.conditions["LIT"].until_turn == 2 * 144
    meet(match, "ogre").state.encounter.foes[0].hit_dice = 1
    match.act("strike.ogre-1", {"attack": [20], "damage": [2], "foes": [3]})
    assert match.state.hero.gold == 300


def test_blinding_one_medusa_leaves_the_gaze_of_the_next():
    match = meet(game(), ("medusa", 3))
    match.state.encounter.foes[0].marks.append(Mark.BLINDED)
    gaze = only(miss(match, foes=[1, 1, 1], save=[20]), PowerUsed)
    assert gaze.figure == "medusa-2"


def test_a_gaze_does_nothing_in_the_dark():
    match = delve(room("lair", bands=(Band("medusa", "1"),), hostile=True), items=ARMS)
    match.act("go.exit-1", {"meeting": [6, 6, 1, 1]})
    assert not of_type(miss(match, foes=[1]), PowerUsed)


def test_a_viper_that_is_struck_first_still_strikes_back():
    match = meet(game(), "pit-viper", mood="NEUTRAL")
    attacks = of_type(miss(match, foes=[1, 1]), AttackRolled)
    # Once after the hero in the first round, and once at the start of the second.
    assert [attack.attacker for attack in attacks] == ["hero", "pit-viper-1", "pit-viper-1"]


def test_a_parting_bite_that_swallows_stops_the_flight():
    match = meet(game(), "purple-worm")
    match.act("flee", {"foes": [20, 1, 1, 1]})
    match.act("acceptDoom")
    assert match.active
    assert "SWALLOWED" in conditions(match)


@pytest.mark.parametrize(("save", "caught"), [(13, True), (14, False)])
def test_a_web_stops_the_flight(save, caught):
    match = meet(game(), "black-widow")
    match.act("flee", {"save": [save], "foes": [1]})
    assert (match.state.encounter is not None) == caught
