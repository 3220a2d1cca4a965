"""What house rules change in play."""

import json

import pytest

from lonehand.engine import Invalid, Status, parse
from lonehand.rulesets.hinterlands import RULESET
from lonehand.rulesets.hinterlands.content.rules import Rules
from lonehand.rulesets.hinterlands.events.fights import (
    HeroKilled,
    RaidBegan,
    RoundFought,
    TerritoryCaptured,
    TownLooted,
)
from lonehand.rulesets.hinterlands.events.items import DragonLeft, EggTended
from lonehand.rulesets.hinterlands.events.turns import CardsDrawn, TownIdled
from tests.rulesets.hinterlands.positions import FALL, LOSE, SUPPLIES, WIN, given
from tests.support.play import Match, of_type, only

RAID = ("dragon", 3)


def founded(ruleset):
    return Match(ruleset).act("chooseLeader.warrior")


def attacked(ruleset, dice=(), **position):
    return given(ruleset=ruleset, **position).act("conquer.b1", dice)


def defended(ruleset, dice=()):
    return given(raid=RAID, ruleset=ruleset).act("defend", dice)


def passed(ruleset, phase="CONQUEST", dice=(), **position):
    return given(phase, ruleset=ruleset, **position).act("endPhase", dice)


def dice_a_side(events):
    return len(only(events, RoundFought).rolls[0].faces)


def party_size(ruleset):
    return len(only(attacked(ruleset, heroes=["warrior", "elf", "bard"]), RoundFought).heroes)


def hand_kept(ruleset):
    match = given(hand=["elf", "bard", "dwarf", "wizard", "potion"], ruleset=ruleset)
    match.act("endPhase")
    return 4 - match.view.discarding.count if match.view.discarding else 4


def can_ship(ruleset):
    match = given("BUILD", hand=["iron-shipment", "elf", "bard"], ruleset=ruleset)
    return "ship.iron-shipment" in match.choices


def egg_cards(ruleset):
    nest = {"buildings": SUPPLIES, "attached": {"cattle-herder": ["dragons-egg"]}}
    return len(of_type(passed(ruleset, **nest), EggTended)[0].foes)


def dragon_leaves_on_a_3(ruleset):
    return bool(of_type(attacked(ruleset, [*WIN, 3], heroes=["dragon"]), DragonLeft))


def raided_on_a_5(ruleset):
    return bool(of_type(passed(ruleset, "BUILD", {"raids": [5]}), RaidBegan))


NUMBERS = {
    # The name: its house value, what to measure, and that by the rulebook and by the house.
    "starting_fame": (20, lambda r: Match(r).view.fame, 10, 20),
    "starting_hand": (3, lambda r: len(of_type(founded(r), CardsDrawn)[0].cards), 6, 3),
    "visitors": (4, lambda r: len(of_type(founded(r), CardsDrawn)[1].cards), 2, 4),
    "shipping_cost": (2, can_ship, False, True),
    "raid_on": (5, raided_on_a_5, False, True),
    "raid_dice": (3, lambda r: dice_a_side(defended(r)), 1, 3),
    "looted_fame": (5, lambda r: only(defended(r, [*FALL, 6]), TownLooted).fame, 8, 5),
    "most_attackers": (2, party_size, 3, 2),
    "conquest_dice": (1, lambda r: dice_a_side(attacked(r)), 2, 1),
    "capture_fame": (7, lambda r: only(attacked(r, WIN), TerritoryCaptured).fame, 13, 17),
    "leader_fame": (6, lambda r: only(attacked(r, LOSE), HeroKilled).fame, 8, 4),
    "egg_cards": (2, egg_cards, 5, 2),
    "dragon_leaves_on": (3, dragon_leaves_on_a_3, False, True),
    "hand_limit": (1, hand_kept, 4, 1),
    "idle_fame": (4, lambda r: of_type(passed(r), TownIdled)[0].fame, 9, 6),
}


@pytest.mark.parametrize("name", Rules.__struct_fields__)
def test_each_named_number_changes_play(name):
    value, measure, usual, changed = NUMBERS[name]
    house = RULESET.under(f"rules: {{{name}: {value}}}")
    assert (measure(RULESET), measure(house)) == (usual, changed)


def test_copies_of_a_building_each_count_and_share_their_items():
    house = RULESET.under("buildingCards: {outpost: {copies: 3}}")
    match = given("BUILD", hand=["outpost"] * 2, attached={"outpost": ["treasure"]}, ruleset=house)
    match.act("build.outpost")
    assert [each.items for each in match.view.buildings] == [("treasure",), ()]
    assert (match.view.totals.defence, match.view.totals.fame_bonus) == (6, 1)


def test_a_town_has_one_copy_of_a_hero_at_a_time():
    house = RULESET.under("heroCards: {warrior: {copies: 2}}")
    match = given("RECRUIT", hand=["warrior"], buildings=SUPPLIES, ruleset=house)
    assert (
        match.refusal("recruit.warrior") == "The Warrior needs the place that its other copy has."
    )


def test_a_shipment_can_be_paid_for_with_its_own_copy():
    house = RULESET.under("{shipmentCards: {iron-shipment: {copies: 2}}, rules: {shippingCost: 1}}")
    match = given("BUILD", hand=["iron-shipment"] * 2, ruleset=house)
    match.act("ship.iron-shipment")
    assert (match.view.shipments, match.discards("TOWN")[0]) == (
        ("iron-shipment",),
        "iron-shipment",
    )


@pytest.mark.parametrize(("held", "offered"), [(1, False), (2, True)])
def test_each_copy_of_a_one_use_item_serves_one_hero(held, offered):
    house = RULESET.under("itemCards: {holy-water: {copies: 2, wielders: [FIGHT, MUSIC]}}")
    match = given(hand=["holy-water"] * held, heroes=["warrior", "bard"], raid=RAID, ruleset=house)
    match.act("readyItem.warrior.holy-water")
    assert ("readyItem.bard.holy-water" in match.choices) is offered


def test_a_hero_with_no_copies_cannot_lead_and_is_not_hinted():
    match = Match(RULESET.under("heroCards: {minstrel: {copies: 0}}"))
    assert "chooseLeader.minstrel" not in match.choices
    assert match.position.hint().choice in match.choices


def test_with_no_swamp_every_territory_must_be_taken():
    house = RULESET.under("landCards: {swamp: {copies: 0}, woods: {copies: 9}}")
    assert "Captured 0 of 24." in house.picture(Match(house).view)


def test_a_town_with_nothing_to_decide_still_waits_for_its_player():
    nothing = "rules: {visitors: 0, startingHand: 0, raidOn: 7, idleFame: 0}"
    match = given(ruleset=RULESET.under(nothing))
    match.act("conquer.b1", LOSE)
    assert (match.state.status, match.view.turn) == (Status.ACTIVE, 26)
    assert list(match.choices) == ["endPhase", "resign"]
    assert match.position.hint().choice == "endPhase"


def test_following_hints_ends_a_game_that_could_be_neither_won_nor_lost():
    rules = {"visitors": 0, "startingHand": 0, "raidOn": 7, "idleFame": 0}
    plots = {key: {"danger": 100} for key in RULESET.content.plots}
    match = Match(RULESET.under(json.dumps({"rules": rules, "plots": plots})))
    while match.active and match.view.turn < 600:
        match.act(match.position.hint().choice)
    assert (match.state.outcome.reason, match.view.turn) == ("RESIGNED", 501)


def test_a_tool_follows_the_house_rules_that_it_is_given():
    tool = RULESET.tools["conquest"]
    question = {"foe": "kobolds", "attackers": [{"hero": "warrior"}], "potionCount": 6}
    house = {"houseRules": "itemCards: {potion: {copies: 6, bonus: 2}}"}
    assert tool.run(parse(question | house, tool.input)).town_strength == 1 + 6 * 2
    with pytest.raises(Invalid, match="has 5 copies of the Potion"):
        tool.run(parse(question, tool.input))
