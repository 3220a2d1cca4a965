"""A front end with only the prompt, the choices and the picture can tell what the cards do."""

import re

import pytest

from lonehand.rulesets.hinterlands import RULESET
from lonehand.rulesets.hinterlands.content import CONTENT
from lonehand.rulesets.hinterlands.rules import RULEBOOK
from lonehand.rulesets.hinterlands.rules.decisions import _REFUSALS, Decision
from tests.rulesets.hinterlands.positions import SUPPLIES, given
from tests.support.play import Match

SIX = ["elf", "bard", "inn", "keep", "monk", "thief"]


def test_a_choice_of_card_says_what_the_card_does():
    match = given(
        "BUILD", hand=["fletcher", "barbarian"], buildings=SUPPLIES, controls=["fairy-circle-ring"]
    )
    assert match.choices["build.fletcher"].label == "Build the Fletcher: +1 gold, supports Bow"
    assert match.choices["recruit.barbarian"].label == "Recruit the Barbarian: Nature 1, Fight 2"


def test_a_leader_is_not_said_to_need_anything():
    label = Match(RULESET).choices["chooseLeader.dwarf"].label
    assert label == "Make the Dwarf leader: Armor 2, Fight 1"
    assert CONTENT.description("dwarf") == "Armor 2, Fight 1. Needs Dwarf Village."


def test_every_card_has_an_effect_to_show():
    assert [key for key in CONTENT.cards if not CONTENT.effect(key)] == []


def test_the_picture_says_what_heroes_cards_in_the_hand_and_lands_in_reach_do():
    match = given(
        heroes=["knight", "dragon"], hand=["stone-wall", "elm-bow"], lands={"a2": "spire"}
    )
    picture = RULESET.picture(match.view)
    assert "a2 Spire: +5 score" in picture
    assert "Knight (leader): Fight 2, Armor 1" in picture
    assert "Dragon: Strength 9" in picture
    assert "Stone Wall: +4 defence (needs Stone)" in picture
    assert "Elm Bow: +2 for a hero with Bow" in picture


@pytest.mark.parametrize(
    ("hand", "typed"),
    [(SIX, ()), (["iron-shipment", *SIX[:5]], ()), (["iron-shipment", *SIX], ("ship",))],
)
def test_ship_is_named_as_a_typed_action_only_when_it_can_be_sent(hand, typed):
    assert given("BUILD", hand=hand).prompt.typed_actions == typed


def test_a_misspelt_card_gets_the_nearest_key_and_the_town_is_no_target():
    assert given("BUILD", hand=["inn"]).refusal("build.Inn").endswith("Did you mean 'inn'?")
    assert given().refusal("conquer.a1") == "a1 is your own town."


@pytest.mark.parametrize("now", Decision)
def test_every_action_that_is_out_of_season_has_a_whole_sentence(now):
    for action in set(RULESET.deciders) - set(RULEBOOK.actions_at(now)):
        _key, sentences = _REFUSALS[action]
        in_a_phase = now in (Decision.BUILD, Decision.RECRUIT, Decision.CONQUEST, Decision.EQUIP)
        assert re.fullmatch(r"You cannot [a-z ]+: .{20,}\.", sentences[None if in_a_phase else now])
