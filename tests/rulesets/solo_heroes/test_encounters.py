"""Surprise, reaction, initiative, morale, missiles, flight, parley and the classes' ploys."""

import pytest

from lonehand.engine import Illegal
from lonehand.rulesets.solo_heroes.actions.referee import FoeGroup, StartEncounter
from lonehand.rulesets.solo_heroes.content import CONTENT
from lonehand.rulesets.solo_heroes.content.monsters import Monster, MonsterAttack
from lonehand.rulesets.solo_heroes.events.fight import AttackRolled, FoeRemoved, FoesHurt
from lonehand.rulesets.solo_heroes.events.meeting import EncounterEnded, MoraleTested
from tests.rulesets.solo_heroes.scenes import (
    ARMS,
    DUMMY,
    chance,
    game,
    hit_dice,
    meet,
    miss,
    with_henchman,
)
from tests.support.play import of_type, only

ONE_ORC = StartEncounter(groups=(FoeGroup("orc", number="1"),))


@pytest.mark.parametrize(
    ("dice", "mood"),
    [
        ([1, 1], "FRIENDLY"),
        ([2, 3], "INDIFFERENT"),
        ([4, 4], "NEUTRAL"),
        ([4, 5, 4], "UNFRIENDLY"),
        ([4, 5, 3], "HOSTILE"),
        ([6, 6], "HOSTILE"),
    ],
)
def test_reaction(dice, mood):
    match = game()
    match.act(ONE_ORC, {"meeting": [6, 6, 3, 3, *dice]})
    assert (match.view.encounter.mood, match.view.encounter.in_melee) == (mood, False)


def test_a_surprised_hero_loses_a_round_despite_automatic_initiative():
    match = game()
    match.act(ONE_ORC, {"meeting": [2, 3, 6, 6], "foes": [20, 6]})
    assert (match.state.hero.hit_points, match.state.encounter.round) == (18, 2)


def test_a_kobold_ambushes_on_three_in_six():
    match = game()
    events = match.act(
        StartEncounter(groups=(FoeGroup("kobold", number="1"),)), {"meeting": [3, 3, 6, 6]}
    )
    assert events[0].surprise == "HERO"


def test_surprised_foes_lose_a_round():
    match = meet(game(), "orc", surprise="FOES")
    assert [attack.attacker for attack in of_type(miss(match), AttackRolled)] == ["hero"]


def test_rolled_initiative_lets_foes_strike_first_and_spoil_a_spell():
    match = game("ELF", spells=["sleep"], automatic_initiative=False)
    meet(match, "orc", dice={"feat": [3, 2], "foes": [3, 5, 20, 2]})
    assert match.state.hero.hit_points == 19
    with pytest.raises(Illegal, match="hurt in this round"):
        match.act("castSpell.sleep")


def test_a_group_tests_morale_at_its_first_loss_and_at_half_and_no_more():
    match = meet(game(), ("orc", 6))
    tests = [len(of_type(miss(match, fray=[2], foes=[1, 1]), MoraleTested)) for _ in range(4)]
    assert tests == [1, 0, 1, 0]


def test_foes_that_break_flee_and_are_worth_their_xp():
    match = meet(game(), ("orc", 4))
    assert len(of_type(miss(match, fray=[2], foes=[4, 5]), FoeRemoved)) == 3
    assert match.state.hero.unbanked_xp == 40


def test_a_foe_with_morale_two_never_fights():
    match = meet(game(), Monster("coward", 3, 9, (MonsterAttack("fist", "1d4"),), morale=2))
    assert only(miss(match), FoeRemoved).standing == "FLED"


def test_a_bow_gets_a_shot_while_the_foes_close_and_none_in_melee():
    match = meet(
        game(items=("short-bow", "arrow", "arrow"), dexterity=16), "zombie", in_melee=False
    )
    assert chance(match, "shoot.short-bow.zombie-1") == "3/5"
    match.act("shoot.short-bow.zombie-1", {"attack": [9], "damage": [5]})
    assert (hit_dice(match), match.state.hero.items["arrow"], match.state.hero.hit_points) == (
        [1],
        1,
        20,
    )
    with pytest.raises(Illegal, match="in melee"):
        match.act("shoot.short-bow.zombie-1")


def test_holy_water_harms_only_the_undead():
    match = meet(game(items=("holy-water",)), "wight", "ogre")
    assert "shoot.holy-water.ogre-1" not in match.choices
    match.act("shoot.holy-water.wight-1", {"attack": [20], "damage": [2, 2], "foes": [1, 1]})
    assert hit_dice(match) == [1, 4]


def test_a_halfling_is_harder_for_large_foes_to_hit():
    needed = [
        of_type(miss(meet(game(c), "ogre")), AttackRolled)[1].needed for c in ("DWARF", "HALFLING")
    ]
    assert needed == [11, 13]


@pytest.mark.parametrize(
    ("monster", "key", "odds"),
    [
        ("goblin", "flee", "1/1"),
        ("gnoll", "flee", "1/2"),
        ("orc", "flee", "1/3"),
        ("orc", "flee.true", "2/3"),
    ],
)
def test_the_chance_to_flee_follows_speed_and_bait(monster, key, odds):
    assert chance(meet(game(gold=10), monster), key) == odds


def test_foes_strike_a_fleeing_hero_at_plus_two_and_past_the_shield():
    match = meet(game(), "goblin")
    events = match.act("flee", {"foes": [1]})
    assert only(events, AttackRolled).needed == 19 - 5 - 2
    assert only(events, EncounterEnded).ending == "ESCAPED"


def test_only_defying_death_escapes_a_minotaur():
    match = meet(game(), "minotaur")
    assert "flee" not in match.choices
    assert only(match.act("defyDeath", {"defiance": [4]}), EncounterEnded).ending == "ESCAPED"
    assert match.state.hero.hit_points == 19


def test_a_parley_outwits_foes_or_starts_the_fight():
    match = meet(game(charisma=13), ("orc", 2), mood="UNFRIENDLY")
    assert chance(match, "parley") == "5/6"
    match.act("parley", {"feat": [4, 5]})
    assert (match.state.encounter, match.state.hero.unbanked_xp) == (None, 20)
    meet(match, "orc", mood="UNFRIENDLY").act("parley", {"feat": [5, 5]})
    assert match.view.encounter.mood == "HOSTILE"
    assert "parley" not in match.choices


def test_a_backstab_is_plus_four_and_rolls_its_dice_twice():
    match = meet(game("THIEF"), DUMMY, surprise="FOES")
    assert chance(match, "strike.custom1-1") == "3/4"
    match.act("strike.custom1-1", {"attack": [6], "damage": [8, 2]})
    assert hit_dice(match) == [17]
    assert chance(match, "strike.custom1-1") == "11/20"


def test_hiding_gives_two_extra_fray_dice_for_one_round():
    match = meet(game("THIEF"), ("skeleton", 3), in_melee=False)
    assert chance(match, "hide") == "13/100"
    match.act("hide", {"feat": [13]})
    fray = only(miss(match, fray=[1, 1, 2]), FoesHurt)
    assert (fray.damage_roll.raw, match.view.encounter.fray_dice) == ((1, 1, 2), 1)


def test_a_thief_picks_a_pocket_or_starts_a_fight():
    match = meet(game("THIEF"), "orc", mood="NEUTRAL")
    match.act("pickPocket", {"feat": [23], "foes": [4]})
    assert match.state.hero.gold == 40
    caught = meet(game("THIEF"), "orc", mood="NEUTRAL")
    caught.act("pickPocket", {"feat": [24]})
    assert caught.view.encounter.mood == "HOSTILE"


@pytest.mark.parametrize(
    ("level", "monster", "odds"),
    [
        (1, "skeleton", "7/12"),
        (1, "zombie", "5/18"),
        (1, "ghoul", "1/12"),
        (3, "skeleton", "35/36"),
        (4, "skeleton", "1/1"),
    ],
)
def test_the_turning_table(level, monster, odds):
    assert (
        chance(meet(game("CLERIC", level, items=("holy-symbol",)), monster), "turnUndead") == odds
    )


@pytest.mark.parametrize(("level", "fate"), [(1, "FLED"), (6, "SLAIN")])
def test_turning_affects_2d6_hit_dice(level, fate):
    match = meet(game("CLERIC", level, items=("holy-symbol",)), ("skeleton", 5))
    events = match.act("turnUndead", {"feat": [3, 4, 1, 2], "fray": [1]})
    assert [gone.standing for gone in of_type(events, FoeRemoved)] == [fate] * 3


def test_a_wraith_is_beyond_a_first_level_cleric():
    with pytest.raises(Illegal, match="too strong"):
        meet(game("CLERIC", items=("holy-symbol",)), "wraith").act("turnUndead")


def test_foes_withdraw_when_neither_side_can_harm_the_other():
    match = meet(game(), Monster("mist", 2, 9, harmed_only_by=("MAGIC",)))
    assert only(miss(match), EncounterEnded).ending == "STALEMATE"


@pytest.mark.parametrize("monster", CONTENT.monsters)
@pytest.mark.parametrize("level", [1, 9])
def test_every_fight_in_the_bestiary_ends_though_the_hero_only_strikes(monster, level):
    match = game(level=level, hp=6 * level, items=ARMS if level == 1 else ("long-sword-plus-1",))
    meet(with_henchman(match), (monster, 2), in_melee=False)
    while match.active and match.state.encounter and len(match.steps) < 500:
        foes = match.state.encounter.fighting
        match.act("defyDeath" if match.state.dooms else f"strike.{foes[0].key}")
    assert match.state.encounter is None


@pytest.mark.parametrize("surprise", ["FOES", "NOBODY"])
def test_a_thief_who_is_caught_picking_a_pocket_cannot_backstab(surprise):
    match = meet(game("THIEF"), "ogre", mood="NEUTRAL", surprise=surprise)
    match.act("hide", {"feat": [1]})
    match.act("pickPocket", {"feat": [100]})
    assert chance(match, "strike.ogre-1") == "7/20"  # 19, less armour class 5.
