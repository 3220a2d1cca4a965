"""One referee and one player."""

import pytest

from lonehand.engine import Code, Illegal, Invalid, Refusal, Role, Side
from lonehand.rulesets.solo_heroes import RULESET
from lonehand.rulesets.solo_heroes.events.adventure import NoteAdded, StatBlockRead
from lonehand.rulesets.solo_heroes.events.fight import FoesHurt
from tests.rulesets.solo_heroes.scenes import DUMMY, chance, game, hit_dice, meet, miss
from tests.support.play import Match, only


def rule(match, kind, dice=(), **fields):
    return match.act(RULESET.read_action({"type": kind, **fields}), dice)


def test_the_game_waits_for_the_referee_whose_actions_the_player_cannot_take():
    match = game()
    assert match.prompt.waiting_for is Side.REFEREE
    assert "startEncounter" in match.prompt.typed_actions
    assert match.position.prompt(Role.PLAY).typed_actions == ()
    with pytest.raises(Refusal) as refusal:
        match.act("endAdventure", role=Role.PLAY)
    assert refusal.value.code is Code.FORBIDDEN


def test_a_delve_has_no_referee():
    with pytest.raises(Illegal, match="no referee"):
        rule(Match(RULESET), "awardTreasure", gold=1000)


def test_a_presented_threat_goes_with_the_encounter_that_follows():
    match = game()
    rule(match, "presentThreat", note="Drums below", retreats=["the stairs", "the well"])
    assert meet(match, "orc").view.encounter.threat.retreats == ("the stairs", "the well")
    assert (match.view.threat, match.prompt.waiting_for) == (None, Side.HERO)


def test_a_pasted_stat_block_is_echoed_and_fought():
    match = game()
    block = "Mire Imps (4): AC 7; MV 9; HD 1-1; hp 4 each; #AT 1; D 1-6; AL LE; XP 7 each"
    events = rule(match, "startEncounter", groups=[{"statBlock": block}], mood="NEUTRAL")
    assert "1d6" in only(events, StatBlockRead).text()
    assert [(foe.hit_dice, foe.armour_class) for foe in match.view.encounter.foes] == [(1, 7)] * 4
    rule(match, "endEncounter", outwitted=True)
    assert match.state.hero.unbanked_xp == 28


@pytest.mark.parametrize(
    ("group", "words"),
    [
        ({}, "one of"),
        ({"monster": "orge"}, "'ogre'"),
        ({"monster": "orc", "number": "41"}, "holds 40"),
        ({"monster": "orc", "number": "0"}, "at least one"),
        ({"monster": "orc", "number": "lots"}, "Cannot read"),
        ({"statBlock": "a big thing"}, "hit dice"),
        (
            {"custom": {"name": "x", "hitDice": 1, "armourClass": 9, "attacks": [{"damage": "d"}]}},
            "Cannot read",
        ),
    ],
)
def test_a_bad_group_is_refused(group, words):
    with pytest.raises(Invalid, match=words):
        rule(game(), "startEncounter", groups=[group])


def test_granted_fray_dice_replace_each_other_and_keep_to_eligible_foes():
    match = meet(game(), "skeleton", "zombie")
    match.act("grantFrayDice.1")
    match.act("grantFrayDice.2")
    assert only(miss(match, fray=[8, 8, 8]), FoesHurt).damage_roll.points == 6
    assert hit_dice(match) == [0, 2]


@pytest.mark.parametrize(("face", "left", "dooms"), [(12, 15, 1), (13, 18, 0)])
def test_the_hero_rolls_a_called_save(face, left, dooms):
    match = game()
    rule(
        match,
        "callForSave",
        save="BREATH",
        saveBonus=2,
        halvedDamage="3d6",
        avoidedEffect="PETRIFY",
    )
    assert chance(match, "answerCall") == "2/5"
    match.act("answerCall", {"save": [face], "peril": [6, 6, 2]})
    assert (match.state.hero.hit_points, len(match.state.dooms)) == (left, dooms)


def test_only_a_thief_can_be_called_on_for_a_thiefs_skill():
    match = game("THIEF", 4)
    rule(match, "callForSkill", skill="READ_LANGUAGES")
    assert chance(match, "answerCall") == "4/5"
    with pytest.raises(Illegal, match="cannot climb"):
        rule(game(), "callForSkill", skill="CLIMB")


def test_damage_can_be_dealt_to_a_foe_and_healing_to_the_hero():
    match = meet(game(), DUMMY)
    rule(match, "dealDamage", [10], damageDice="1d10", target="custom1-1")
    rule(match, "dealDamage", damageDice="20")
    rule(match, "grantHealing", [6], healingDice="1d6")
    assert (hit_dice(match), match.state.hero.hit_points) == ([16], 17)


def test_an_obstacle_for_a_party_waits_to_be_simplified():
    match = game()
    rule(match, "poseObstacle", name="twin levers", actors=2)
    assert match.prompt.waiting_for is Side.REFEREE
    assert "overcome.obstacle" not in match.choices
    match.act("simplifyObstacle.TIME")
    match.act("overcome.obstacle")
    assert (match.state.turn, match.view.obstacle) == (3, None)


def test_the_referee_keeps_the_sheet():
    match = game()
    rule(match, "awardTreasure", gold=100, stacks=[{"item": "rope", "count": 2}], partyXp=60)
    rule(match, "takeAway", gold=30, stacks=[{"item": "rope"}])
    hero = match.state.hero
    assert (hero.gold, hero.items["rope"], hero.unbanked_xp) == (70, 1, 160)
    with pytest.raises(Illegal, match="has 1 of 'rope'"):
        rule(match, "takeAway", stacks=[{"item": "rope"}, {"item": "rope"}])


def test_a_note_stays_as_it_was_written():
    assert only(rule(game(), "addNote", note="<b>{0}</b>"), NoteAdded).note == "<b>{0}</b>"


def test_the_referee_picks_a_setback_and_there_is_one_second_try():
    match = game("ELF", 2, enduring=True, spells=["sleep"])
    for move in ("declareDoom.PETRIFY", "acceptDoom", "chooseSetback.SECOND_TRY"):
        match.act(move)
    assert (match.state.hero.hit_points, match.state.hero.spells) == (6, [])
    rule(match, "dealDamage", damageDice="100")
    assert match.prompt.waiting_for is Side.REFEREE
    assert "chooseSetback.SECOND_TRY" not in match.choices


@pytest.mark.parametrize("effect", ["CLING", "REND", "PIN"])
def test_a_save_against_what_only_an_attack_can_do_is_refused(effect):
    with pytest.raises(Invalid, match="monster's attack"):
        rule(game(), "callForSave", save="BREATH", avoidedEffect=effect)
