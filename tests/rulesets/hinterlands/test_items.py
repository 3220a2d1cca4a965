"""The Equip phase, the Dragon's Egg and the Dragon."""

import pytest

from lonehand.rulesets.hinterlands.actions import Conquer, Fighter
from lonehand.rulesets.hinterlands.events.fights import HeroKilled, RoundFought
from lonehand.rulesets.hinterlands.events.items import DragonLeft, DragonStayed, EggTended
from lonehand.rulesets.hinterlands.events.turns import TurnBegan
from tests.rulesets.hinterlands.positions import FALL, LOSE, WIN, given, leave_in_pile
from tests.support.play import of_type, only

NEST = {"buildings": ["hog-herder"], "attached": {"hog-herder": ["dragons-egg"]}}
FOUR = ["orcs", "giant", "elves", "wraith"]


def test_a_found_item_must_be_attached_if_it_can_be():
    match = given(heroes=["warrior", "monk", "wizard"], hand=["treasure"])
    match.act("conquer.b1", [*WIN, "rune-sword"])
    assert list(match.choices) == ["attach.rune-sword.warrior", "attach.rune-sword.monk", "resign"]
    for key in ("endPhase", "attach.treasure.outpost"):
        assert match.refusal(key) == "Attach the Rune Sword first."
    assert "Wizard cannot hold" in match.refusal("attach.rune-sword.wizard")
    assert "not a hero or building" in match.refusal("attach.rune-sword.knight")
    assert "not an item in your hand" in match.refusal("attach.elm-bow.monk")
    match.act("attach.rune-sword.monk")
    assert match.view.town_heroes[1].items == ("rune-sword",)


def test_an_unusable_item_goes_to_the_hand():
    match = given(hand=["wizard"])
    match.act("conquer.b1", [*WIN, "elm-bow", "wizard"])
    assert ("elm-bow" in match.state.hand, match.view.turn) == (True, 6)


def test_a_found_one_use_item_may_be_kept_in_the_hand():
    match = given(heroes=["wizard"])
    match.act("conquer.b1", [*WIN, "magic-scroll"])
    assert list(match.choices) == ["attach.magic-scroll.wizard", "endPhase", "resign"]


def test_items_are_attached_and_moved_in_any_equip_phase():
    held = {"warrior": ["rune-sword"], "outpost": ["treasure"]}
    match = given(heroes=["warrior", "monk"], attached=held, hand=["vorpal-blade"])
    assert "it is the Conquest phase" in match.refusal("attach.vorpal-blade.monk")
    match.act("endPhase")
    assert "Nothing else" in match.refusal("pickUp.treasure.outpost")
    assert "holds no" in match.refusal("pickUp.rune-sword.monk")
    match.act("attach.vorpal-blade.monk")
    match.act("pickUp.rune-sword.warrior")
    assert match.refusal("endPhase") == "Attach the Rune Sword first."
    match.act("attach.rune-sword.monk")
    assert [hero.items for hero in match.view.town_heroes] == [(), ("vorpal-blade", "rune-sword")]
    assert only(match.act("endPhase"), TurnBegan)


def test_an_attached_egg_turns_up_five_foes_and_discards_them():
    match = given(**NEST)
    match.act("endPhase", {"foe-deck": [*FOUR, "trolls"]})
    assert (match.discards("FOE"), match.state.heroes) == ([*FOUR, "trolls"], ["warrior"])


def test_an_egg_in_the_hand_does_nothing():
    assert not of_type(given(hand=["dragons-egg"]).act("endPhase"), EggTended)


def test_the_dragon_among_them_joins_and_the_egg_is_discarded():
    match = given("EQUIP", **NEST, heroes=[])
    match.act("endPhase", {"foe-deck": ["dragon", *FOUR]})
    assert (match.state.heroes, match.view.town_leader) == (["dragon"], None)
    assert (match.discards("FOE"), match.discards("ITEM")) == (FOUR, ["dragons-egg"])


def test_the_eggs_five_cards_differ_across_a_reshuffle():
    match = given(**NEST)
    leave_in_pile(match, "FOE", FOUR[:2])
    foes = only(match.act("endPhase"), EggTended).foes
    assert (set(foes[:2]), len(set(foes))) == (set(FOUR[:2]), 5)


def test_the_dragon_adds_nine_and_takes_one_of_the_six_places():
    match = given(heroes=["monk", "priest", "wizard", "archer", "elf", "hunter", "dragon"])
    fought = only(match.act("conquer.b1", WIN), RoundFought)
    assert (len(fought.heroes), fought.town_total) == (6, 9 + 5 + 20)


@pytest.mark.parametrize("face", range(1, 7))
@pytest.mark.parametrize(
    ("key", "position"), [("conquer.b1", {}), ("defend", {"raid": ("giant", 9)})]
)
def test_after_each_round_the_dragon_leaves_on_four_to_six(key, position, face):
    match = given(heroes=["warrior", "dragon"], **position)
    match.act(key, {"fights": WIN[: 2 if position else 4], "dragon": [face]})
    assert ("dragon" in match.state.heroes) == (face < 4)
    assert ("dragon" in match.discards("FOE")) == (face >= 4)


def test_a_dragon_left_at_home_does_not_roll():
    match = given(heroes=["warrior", "dragon"])
    events = match.act(Conquer("b1", (Fighter("warrior"),)))
    assert not of_type(events, DragonLeft | DragonStayed)


def test_a_dead_dragon_returns_to_the_foe_discards_and_pays_the_undertaker():
    match = given(heroes=["warrior", "dragon"], buildings=["undertaker"])
    events = match.act("conquer.b1", [*LOSE, "dragon"])
    assert (only(events, HeroKilled).fame, match.discards("FOE")) == (12, ["dragon"])
    assert not of_type(events, DragonLeft | DragonStayed)


def test_the_dragon_never_leads():
    match = given(heroes=["warrior", "dragon"], raid=("giant", 14))
    match.act("defend", [*FALL, 3, "warrior", 1])
    assert (match.view.town_leader, match.prompt.kind) == (None, "RAID")
