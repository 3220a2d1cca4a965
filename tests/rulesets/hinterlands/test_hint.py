"""The advisor, in positions where the right move is plain."""

import os

from lonehand.engine import Status
from lonehand.rulesets.hinterlands import RULESET
from tests.rulesets.hinterlands.positions import SUPPLIES, CheckedMatch, given

GAMES = int(os.environ.get("HINT_GAMES", "6"))


def hints_until(match, kind):
    """The hinted keys, followed up to the first of a kind."""
    keys = [match.position.hint().choice]
    while match.choices[keys[-1]].kind != kind:
        assert len(keys) < 20, keys
        match.act(keys[-1])
        keys.append(match.position.hint().choice)
    return keys


def test_it_builds_what_the_next_recruit_lacks():
    town = ["outpost", "cattle-herder", "merchant"]
    match = given("BUILD", hand=["hog-herder", "barracks", "brothel"], buildings=town)
    assert match.position.hint().choice == "build.barracks"


def test_it_recruits_the_hero_who_knows_the_foes_weakness():
    foes = {"b1": "skeletons", "a2": "giant"}
    match = given("RECRUIT", hand=["archer", "priest", "wizard"], heroes=[], foes=foes)
    assert match.position.hint().choice == "recruit.priest"


def test_it_attacks_the_easier_foe_and_gives_the_odds():
    hint = given(foes={"b1": "cyclops", "a2": "orcs"}).position.hint()
    assert (hint.choice, "53%" in hint.reason) == ("conquer.a2", True)


def test_it_waits_out_long_odds_unless_waiting_loses_the_game():
    foes = {"b1": "giant", "a2": "cyclops"}
    assert given(foes=foes).position.hint().choice == "endPhase"
    assert given(foes=foes, fame=1).position.hint().choice == "conquer.a2"


def test_it_saves_a_clearing_for_a_turn_that_would_cost_fame():
    position = {"heroes": [], "lands": {"b1": "clearing"}}
    assert given(**position, last_capture=4).position.hint().choice == "endPhase"
    assert given(**position, last_capture=3).position.hint().choice == "conquer.b1"


def test_it_brings_one_use_items_to_a_close_fight():
    foes = {"b1": "trolls", "a2": "giant"}
    match = given(heroes=["wizard"], hand=["potion", "magic-scroll"], foes=foes)
    keys = ["planAttack.b1", "readyItem.wizard.magic-scroll", "addPotion", "conquer.b1"]
    assert hints_until(match, "conquer") == keys


def test_it_takes_back_items_that_a_sure_win_does_not_need():
    match = given(heroes=["wizard", "dragon"], hand=["potion", "magic-scroll"], raid=("spiders", 2))
    match.act("readyItem.wizard.magic-scroll")
    match.act("addPotion")
    assert hints_until(match, "defend") == ["putAwayItem.wizard", "removePotion", "defend"]


def test_it_passes_a_spare_item_to_an_empty_handed_hero():
    held = {"warrior": ["rune-sword", "vorpal-blade"]}
    match = given("EQUIP", heroes=["warrior", "monk"], attached=held)
    keys = ["pickUp.rune-sword.warrior", "attach.rune-sword.monk", "endPhase"]
    assert hints_until(match, "endPhase") == keys


def test_it_discards_what_cannot_be_played_whatever_was_marked():
    hand = ["inn", "manor", "warrior", "tavern", "barracks", "workshop", "fortune-teller"]
    match = given("LOGISTICS", hand=hand, heroes=["monk"], buildings=SUPPLIES)
    match.act("markCard.inn")
    assert hints_until(match, "discard") == ["unmarkCard.inn", "markCard.fortune-teller", "discard"]


def test_following_it_ends_every_game_and_wins_some():
    statuses = set()
    for number in range(GAMES):
        match = CheckedMatch(RULESET, seed=f"advised-{number}")
        while match.active and len(match.steps) < 3000:
            match.act(match.position.hint().choice)
        statuses.add(match.state.status)
    assert Status.WON in statuses
    assert statuses <= {Status.WON, Status.LOST}
