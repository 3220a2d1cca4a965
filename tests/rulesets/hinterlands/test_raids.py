"""The Raiders phase, and the death of a leader."""

import pytest

from lonehand.engine import RollsNeeded, Status
from lonehand.rulesets.hinterlands.actions import Defend, Fighter
from lonehand.rulesets.hinterlands.events.fights import (
    HeroKilled,
    NothingHarmed,
    RaidBegan,
    RaidEnded,
    RaidRepelled,
    RoundFought,
    TownLooted,
)
from lonehand.rulesets.hinterlands.events.turns import TurnBegan
from tests.rulesets.hinterlands.positions import FALL, HOLD, given
from tests.support.play import of_type, only

GIANT = ("giant", 12)


def lose_a_round(match, harm, victim=None):
    dice = {"fights": FALL, "raid-results": [harm], "casualties": [victim] if victim else []}
    return match.act("defend", dice)


@pytest.mark.parametrize("face", range(1, 6))
def test_raiders_come_only_on_a_six(face):
    assert not of_type(given("BUILD", hand=["inn"]).act("endPhase", {"raids": [face]}), RaidBegan)


def test_the_raiders_strength_is_their_cards_and_a_d6():
    match = given("BUILD", hand=["inn"])
    began = only(match.act("endPhase", [6, "trolls", 4]), RaidBegan)
    assert (began.foe, began.strength, match.prompt.kind) == ("trolls", 7 + 4, "RAID")
    assert "being raided" in match.refusal("endPhase")


def test_every_hero_defends_with_items_levels_walls_and_brews():
    heroes = ["thief", "assassin", "monk", "priest", "wizard", "archer", "elf"]
    buildings = ["outpost", "barracks", "herbalist", "alchemist"]
    match = given(heroes=heroes, buildings=buildings, attached={"elf": ["elm-bow"]}, raid=GIANT)
    fought = only(match.act("defend", {"fights": [4, 7]}), RoundFought)
    assert (fought.town_total, fought.foe_total) == (7 + 2 + (3 + 2) + (3 + 2) + 2 + 4, 12 + 7)


def test_a_won_round_brings_a_d6_of_fame_and_skips_the_conquest():
    match = given(raid=("spiders", 2), foes={"b1": "orcs"})
    events = match.act("defend", {"fights": HOLD, "raid-results": [5]})
    assert only(events, RaidRepelled).fame == 15
    assert (only(events, TurnBegan).turn, match.discards("FOE")) == (6, ["spiders"])


def test_a_tie_is_fought_again_at_the_same_strength():
    match = given(raid=GIANT)
    events = match.act("defend", [9, 1])
    assert [type(event) for event in events] == [RoundFought]
    assert (match.prompt.kind, match.view.battle.foe_strength) == ("RAID", 12)


@pytest.mark.parametrize("harm", [1, 2])
def test_the_outpost_can_be_destroyed_and_the_raid_goes_on(harm):
    match = given(raid=GIANT)
    lose_a_round(match, harm, "outpost")
    assert (match.state.buildings, match.discards("TOWN")) == ([], ["outpost"])
    assert match.view.battle.town_strength == 1


@pytest.mark.parametrize("harm", [3, 4])
def test_a_hero_can_be_killed_and_the_raid_goes_on(harm):
    match = given(heroes=["warrior", "monk"], raid=GIANT)
    lose_a_round(match, harm, "monk")
    assert (match.state.heroes, match.view.fame, match.prompt.kind) == (["warrior"], 10, "RAID")


@pytest.mark.parametrize("harm", [5, 6])
def test_looters_take_two_fame_and_leave(harm):
    match = given(raid=GIANT)
    events = lose_a_round(match, harm)
    assert (only(events, TownLooted).fame, only(events, TurnBegan).turn) == (8, 6)


def test_looting_can_lose_the_game():
    match = given(raid=GIANT, fame=2)
    lose_a_round(match, 5)
    assert (match.state.status, match.state.outcome.reason) == (Status.LOST, "FAME_LOST_TO_LOOTING")


@pytest.mark.parametrize("harm", [1, 3])
def test_with_nothing_to_harm_the_raid_goes_on_and_a_shipment_is_safe(harm):
    match = given(heroes=[], buildings=[], shipments=["iron-shipment"], raid=GIANT)
    assert only(lose_a_round(match, harm), NothingHarmed)
    assert (match.prompt.kind, match.view.shipments) == ("RAID", ("iron-shipment",))


def test_the_items_of_the_fallen_return_to_the_hand_when_the_raid_is_over():
    held = {"monk": ["holy-water"], "outpost": ["treasure"]}
    match = given(heroes=["priest", "monk"], attached=held, raid=GIANT)
    lose_a_round(match, 3, "monk")
    lose_a_round(match, 1, "outpost")
    assert (match.view.dropped_items, match.state.hand) == (("holy-water", "treasure"), [])
    assert only(lose_a_round(match, 6), RaidEnded).items == ("holy-water", "treasure")
    assert (match.state.hand, match.prompt.kind) == (["holy-water", "treasure"], "EQUIP")


def test_a_dead_leader_costs_two_fame_and_is_replaced_before_the_next_round():
    match = given(heroes=["warrior", "monk", "elf"], raid=GIANT)
    lose_a_round(match, 3, "warrior")
    assert (match.view.fame, match.prompt.kind) == (8, "LEADER")
    assert list(match.choices) == ["chooseLeader.monk", "chooseLeader.elf", "resign"]
    assert "needs a leader" in match.refusal("defend")
    match.act("chooseLeader.elf")
    assert (match.view.town_leader, match.prompt.kind) == ("elf", "RAID")


def test_a_sole_survivor_leads_without_being_asked():
    match = given(heroes=["warrior", "monk"], raid=GIANT)
    lose_a_round(match, 3, "warrior")
    assert (match.view.town_leader, match.prompt.kind) == ("monk", "RAID")


def test_a_leaders_death_can_lose_the_game_at_once():
    match = given(raid=GIANT, fame=2)
    lose_a_round(match, 3)
    assert match.state.outcome.reason == "FAME_LOST_WITH_LEADER"


@pytest.mark.parametrize(("victim", "fame"), [("monk", 3), ("warrior", 1)])
def test_the_undertakers_fame_is_immediate_and_netted_with_a_leaders_loss(victim, fame):
    match = given(heroes=["warrior", "monk"], buildings=["undertaker"], raid=GIANT, fame=1)
    assert only(lose_a_round(match, 3, victim), HeroKilled).fame == fame
    assert match.active


def test_one_use_items_last_for_one_round_even_a_tied_one():
    match = given(heroes=["wizard"], hand=["potion", "potion", "magic-scroll"], raid=GIANT)
    defend = Defend((Fighter("wizard", "magic-scroll"),), potion_count=1)
    assert only(match.act(defend, [5, 1]), RoundFought).town_total == 3 + 1 + 3 + 1 + 5
    assert (match.state.hand, match.discards("ITEM")) == (["potion"], ["magic-scroll", "potion"])
    assert match.view.battle.town_strength == 3 + 1


def test_own_dice_are_the_two_d10s_and_the_raids_d6_stays_seeded():
    match = given(raid=("spiders", 2), foes={"b1": "orcs"})
    for entered, purpose in (([], "your side"), ([7], "the Spiders")):
        with pytest.raises(RollsNeeded, match=f"Roll 1 d10 die for {purpose}"):
            match.act("defend", entered=entered)
    events = match.act("defend", entered=[7, 2])
    assert only(events, RoundFought).town_total == 4 + 7
    assert [roll.entered for roll in only(events, RaidRepelled).rolls] == [()]


def test_a_battle_gives_every_part_of_the_towns_strength():
    match = given(raid=GIANT, hand=["potion"], buildings=["outpost", "herbalist"])
    match.act("addPotion")
    fight = match.view.battle
    assert (fight.potion_strength, fight.defence) == (2, 3)
    assert fight.town_strength == 2 + 3 + fight.combatants[0].strength
