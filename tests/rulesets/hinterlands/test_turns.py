"""Setup, the turn sequence, logistics, the decks and the end of the game."""

import pytest

from lonehand.engine import Invalid, Outcome, Status
from lonehand.rulesets.hinterlands import RULESET
from lonehand.rulesets.hinterlands.actions import Discard
from lonehand.rulesets.hinterlands.content import CONTENT
from lonehand.rulesets.hinterlands.content.cards import whole_deck
from lonehand.rulesets.hinterlands.events.town import CardsDiscarded
from lonehand.rulesets.hinterlands.events.turns import (
    CardsDrawn,
    DeckReshuffled,
    FoeScouted,
    FortuneTold,
    PhaseReached,
    TownIdled,
    TurnBegan,
)
from lonehand.rulesets.hinterlands.setup import Setup
from lonehand.rulesets.hinterlands.state import DeckName
from tests.rulesets.hinterlands.positions import CALM, WIN, CheckedMatch, given, leave_in_pile
from tests.support.play import of_type, only

IDLERS = ["wizard", "priest", "archer", "thief", "monk", "elf", "druid", "bard", "hunter"]
"""Cards that a bare town cannot play."""
SEER = {"buildings": ["fortune-teller"], "attached": {"fortune-teller": ["crystal-ball"]}}


def test_the_first_action_picks_any_hero_as_leader():
    match = CheckedMatch(RULESET, seed=CALM)
    assert (match.prompt.kind, match.view.turn, match.view.hand_cards) == ("LEADER", 0, ())
    assert set(match.choices) == {
        "resign",
        *(f"chooseLeader.{hero}" for hero in CONTENT.hero_cards),
    }
    events = match.act("chooseLeader.druid")
    view = match.view
    assert [len(drawn.cards) for drawn in of_type(events, CardsDrawn)] == [6, 2]
    assert (view.turn, view.fame, view.town_leader, view.totals.upkeep) == (1, 10, "druid", 0)
    assert [building.key for building in view.buildings] == ["outpost"]
    assert view.piles[0].size == 65 - 2 - 8


def test_a_leader_in_the_setup_gives_the_same_game():
    chosen = CheckedMatch(RULESET)
    chosen.act("chooseLeader.elf")
    assert CheckedMatch(RULESET, Setup(leader="elf")).position == chosen.position


def test_only_a_hero_can_lead():
    with pytest.raises(Invalid, match="Did you mean 'wizard'"):
        CheckedMatch(RULESET, Setup(leader="wizzard"))
    assert "Dragon cannot lead" in CheckedMatch(RULESET).refusal("chooseLeader.dragon")
    assert "it is the Conquest phase" in given().refusal("chooseLeader.warrior")


def test_the_lands_lie_face_up_on_the_danger_grid():
    territories = CheckedMatch(RULESET).view.territories
    assert sorted(territory.land for territory in territories) == sorted(
        whole_deck(CONTENT.land_cards)
    )
    danger = {(plot.x, plot.y): str(plot.danger) for plot in RULESET.catalogue.plots}
    chart = ["".join(danger.get((x, y), "T") for x in range(5)) for y in reversed(range(5))]
    assert chart == ["99999", "66669", "33369", "00369", "T0369"]


def test_scouts_fill_the_squares_that_share_a_side_with_a_capture():
    match = given()
    events = match.act("conquer.b1", {"fights": WIN, "item-deck": ["potion"]})
    assert [scouted.territory for scouted in of_type(events, FoeScouted)] == ["b2", "c1"]
    assert set(match.state.foes) == {"a2", "b2", "c1"}


def test_scouts_put_no_foe_in_a_swamp_or_a_clearing():
    match = given(lands={"b2": "swamp", "c1": "clearing"})
    assert not of_type(
        match.act("conquer.b1", {"fights": WIN, "item-deck": ["potion"]}), FoeScouted
    )


def test_each_visitors_bonus_draws_another_card():
    match = given(buildings=["hostel", "inn"], heroes=["minstrel"])
    assert len(only(match.act("endPhase"), CardsDrawn).cards) == 2 + 3


def test_phases_with_nothing_to_decide_pass_by_themselves():
    match = given()
    events = match.act("endPhase", {"town-deck": ["wizard", "keep"]})
    assert only(events, TurnBegan).turn == 6
    assert only(events, PhaseReached).turn_phase == "CONQUEST"


def test_a_deck_that_runs_out_is_reshuffled_in_the_middle_of_a_draw():
    match = given()
    leave_in_pile(match, "TOWN", ["keep"])
    events = match.act("endPhase", {"town-deck": ["keep", "wizard"]})
    assert only(events, DeckReshuffled).deck_name == "TOWN"
    assert only(events, CardsDrawn).cards == ("keep", "wizard")
    assert (match.view.piles[0].size, match.view.piles[0].discards) == (65 - 2 - 2, ())


def test_with_no_pile_and_no_discards_a_draw_yields_nothing():
    catalogue = RULESET.catalogue
    match = given(
        buildings=[card.key for card in catalogue.building_cards],
        shipments=[card.key for card in catalogue.shipment_cards],
        heroes=CONTENT.hero_cards,
    )
    assert not of_type(match.act("endPhase"), CardsDrawn)
    assert (match.view.turn, match.view.hand_cards) == (6, ())


def test_one_card_is_discarded_at_random_and_an_item_goes_to_its_own_deck():
    match = given(hand=["wizard", "potion"])
    assert only(match.act("endPhase", {"discards": ["potion"]}), CardsDiscarded).at_random
    assert (match.discards("ITEM"), match.discards("TOWN")) == (["potion"], [])


def test_the_hand_is_cut_to_six_by_marking_and_confirming():
    match = given(hand=[*IDLERS[:7], "potion", "potion"])
    match.act("endPhase", {"discards": ["wizard"]})
    assert (match.prompt.kind, match.view.discarding.count) == ("DISCARD", 2)
    assert "discard down" in match.refusal("endPhase")
    assert "not a spare card" in match.refusal("markCard.wizard")
    assert "not marked" in match.refusal("unmarkCard.thief")
    match.act("markCard.thief")
    assert match.refusal("discard") == "Discard 2 cards, not 1."
    for key in ("markCard.potion", "unmarkCard.thief", "markCard.potion"):
        match.act(key)
    assert "enough cards" in match.refusal("markCard.monk")
    assert only(match.act("discard"), CardsDiscarded).items == ("potion", "potion")


def test_the_manor_keeps_a_seventh_card_and_a_typed_discard_names_the_rest():
    match = given(hand=IDLERS, buildings=["manor"])
    match.act("endPhase", {"discards": ["wizard"]})
    assert "no Keep to spare" in match.refusal(Discard(("keep",)))
    assert only(match.act(Discard(("monk",))), CardsDiscarded).cards == ("monk",)


@pytest.mark.parametrize(
    ("turn", "last_capture", "fame"), [(1, None, 9), (5, 5, 10), (5, 4, 10), (5, 3, 9)]
)
def test_a_turn_costs_fame_without_a_capture_on_it_or_the_one_before(turn, last_capture, fame):
    match = given(turn=turn, last_capture=last_capture)
    assert match.view.idle == (fame == 9)
    match.act("endPhase")
    assert match.view.fame == fame


def test_the_game_is_lost_as_soon_as_fame_is_gone():
    match = given(fame=1)
    events = match.act("endPhase")
    assert (only(events, TownIdled).fame, of_type(events, TurnBegan)) == (0, [])
    assert match.state.status is Status.LOST
    assert match.state.outcome == Outcome("FAME_LOST_TO_IDLENESS", score=0 + 1 + 1)


def test_fame_on_cards_counts_only_in_the_score():
    match = given(
        hand=["church", "treasure"],
        buildings=["outpost", "library"],
        shipments=["iron-shipment"],
        heroes=["bard", "dragon"],
        attached={"outpost": ["treasure", "treasure"]},
        controls=["spire"],
    )
    assert match.view.fame == 10
    match.act("resign")
    assert match.state.outcome.score == 10 + 2 + 2 + (1 + 2 + 2 + 5)


def test_the_last_capture_gets_its_equip_phase_and_then_wins():
    lands = [land for land in whole_deck(CONTENT.land_cards) if land not in ("swamp", "ruins")]
    match = given(controls=lands, lands={"d5": "ruins", "e5": "swamp"}, foes={"d5": "orcs"})
    match.act("conquer.d5", {"fights": WIN, "item-deck": ["treasure"]})
    assert match.active
    match.act("attach.treasure.outpost")
    assert match.state.status is Status.WON
    assert match.state.outcome == Outcome("ALL_TERRITORIES_CAPTURED", 13 + 1 + 1 + (5 + 1))


def test_foreseen_cards_are_drawn_in_that_order():
    match = given(**SEER)
    seen = ["wizard", "keep", "elf"]
    told = only(match.act("tellFortune.TOWN", {"fortunes": [3], "town-deck": seen}), FortuneTold)
    assert told.cards == match.view.piles[0].foreseen == tuple(seen)
    assert "already" in match.refusal("tellFortune.FOE")
    assert only(match.act("endPhase"), CardsDrawn).cards == ("wizard", "keep")
    events = match.act("tellFortune.TOWN", {"fortunes": [2], "town-deck": ["inn"]})
    assert only(events, FortuneTold).cards == match.view.piles[0].foreseen == ("elf", "inn")


def test_the_fortune_teller_sees_only_what_is_left_and_works_at_any_decision():
    match = given(**SEER, raid=("giant", 9))
    leave_in_pile(match, "ITEM", ["potion"])
    leave_in_pile(match, "FOE", [])
    assert "no cards left" in match.refusal("tellFortune.FOE")
    assert only(match.act("tellFortune.ITEM", [6, "potion"]), FortuneTold).cards == ("potion",)
    assert (match.prompt.kind, len(match.state.decks[DeckName.ITEM].discards)) == ("RAID", 38)
    assert given().refusal("tellFortune.TOWN") == "The town has no Fortune Teller."
