"""Buildings, shipments and recruits."""

import pytest

from lonehand.rulesets.hinterlands.actions import Ship
from lonehand.rulesets.hinterlands.content import CONTENT
from tests.rulesets.hinterlands.positions import SUPPLIES, given

SIX = ("wizard", "priest", "archer", "thief", "potion", "potion")
REQUIREMENTS = {
    "trapper": ("Woods", "woods"),
    "hunting-lodge": ("Hunting Grounds", "hunting-grounds"),
    "brewer": ("Clean Water", "natural-spring"),
    "alchemist": ("Mandrake", "mandrake-grove"),
    "herbalist": ("Herbs", "herb-garden"),
    **dict.fromkeys(["smithy", "weapon-smith", "armorer"], ("Iron", "iron-mine")),
    **dict.fromkeys(
        ["wizards-tower", "stone-wall", "estate", "church", "keep"], ("Stone", "stone-quarry")
    ),
    "druid": ("Druid's Grove", "druids-grove"),
    "elf": ("Elf Village", "elf-village"),
    "dwarf": ("Dwarf Village", "dwarf-village"),
}


def test_building_ends_the_build_and_recruit_phases():
    match = given("BUILD", hand=["inn", "tavern", "warrior"], heroes=["monk"], buildings=SUPPLIES)
    match.act("build.inn")
    assert (match.state.buildings[-1], match.prompt.kind) == ("inn", "CONQUEST")
    assert match.refusal("recruit.warrior") == "You cannot recruit now: it is the Conquest phase."
    assert match.refusal("build.tavern") == "You cannot build now: it is the Conquest phase."


@pytest.mark.parametrize("key", ["recruit.warrior", "endPhase"])
def test_a_hero_or_nothing_can_be_played_in_place_of_a_building(key):
    match = given("BUILD", hand=["inn", "warrior"], heroes=["monk"], buildings=SUPPLIES)
    assert list(match.choices) == ["build.inn", "recruit.warrior", "endPhase", "resign"]
    match.act(key)
    assert (match.prompt.kind, "warrior" in match.state.heroes) == ("CONQUEST", key != "endPhase")


def test_with_nothing_to_build_the_turn_waits_in_the_recruit_phase():
    match = given(heroes=["monk"], buildings=SUPPLIES)
    match.act("endPhase", {"town-deck": ["keep", "warrior", "wizard"]})
    assert (match.view.phase, list(match.choices)[:2]) == (
        "RECRUIT",
        ["recruit.warrior", "endPhase"],
    )


def test_a_card_must_be_of_the_right_kind_and_in_the_hand():
    match = given("BUILD", hand=["inn", "wizard"])
    assert match.refusal("build.wizard") == "Wizard is not a building."
    assert match.refusal("recruit.nobody") == "'nobody' is not a hero."
    assert match.refusal("build.tavern") == "The Tavern is not in your hand."


@pytest.mark.parametrize(("card", "needs"), REQUIREMENTS.items())
def test_a_requirement_is_met_by_controlling_its_land(card, needs):
    words, land = needs
    key = f"{'recruit' if card in CONTENT.hero_cards else 'build'}.{card}"
    town = {
        "hand": [card],
        "buildings": [other for other in CONTENT.building_cards if other != card],
    }
    refusal = given("BUILD", **town, lands={"b1": land}).refusal(key)
    assert refusal == f"The {CONTENT.town_cards[card].name} needs {words}."
    match = given("BUILD", **town, controls=[land])
    match.act(key)
    assert card in match.state.buildings + match.state.heroes


def test_no_other_card_has_a_requirement():
    needy = {key for key, card in CONTENT.town_cards.items() if card.requires}
    assert needy == {*REQUIREMENTS, "ballista-tower", "fortune-teller"}


def test_the_ballista_tower_needs_bow_support_and_not_an_archer():
    assert given(hand=["ballista-tower"], heroes=["archer"]).lacks("ballista-tower") == (
        "Bow Support",
    )
    assert given(hand=["ballista-tower"], buildings=["bowyer"]).lacks("ballista-tower") == ()


def test_the_fortune_teller_takes_the_crystal_ball_from_the_hand():
    assert "Crystal Ball" in given("BUILD", hand=["fortune-teller"]).refusal("build.fortune-teller")
    match = given("BUILD", hand=["fortune-teller", "crystal-ball"])
    match.act("build.fortune-teller")
    assert (match.state.hand, match.view.buildings[-1].items) == ([], ("crystal-ball",))


def test_a_refused_recruit_is_told_everything_that_is_lacking():
    match = given("BUILD", hand=["inn", "dwarf"], heroes=["monk", "thief"], buildings=["barracks"])
    assert match.refusal("recruit.dwarf") == (
        "The Dwarf needs 2 more food, 1 more board, 2 more gold, Armor support, Fight support"
        " and Dwarf Village."
    )


def test_the_leader_and_the_dragon_use_no_supplies():
    town = {"hand": ["warrior"], "buildings": SUPPLIES}
    assert given(**town, heroes=["monk", "dragon", "thief"]).lacks("warrior") == ()
    full = given(**town, heroes=["monk", "thief", "bard"])
    assert full.lacks("warrior") == ("1 more board", "1 more gold")


def test_one_source_supports_any_number_of_heroes_and_levels():
    match = given(hand=["warrior", "cleric"], heroes=["monk", "knight"], buildings=SUPPLIES)
    assert (match.lacks("warrior"), match.lacks("cleric")) == (
        (),
        ("Holy support", "Armor support"),
    )


def test_a_shortfall_dismisses_nobody():
    match = given(heroes=["monk", "thief", "bard"], buildings=[])
    match.act("endPhase")
    assert match.state.heroes == ["monk", "thief", "bard"]


@pytest.mark.parametrize("heroes", [[], ["dragon"]])
def test_with_no_hero_alive_any_recruit_leads_without_support(heroes):
    match = given("RECRUIT", hand=["elf"], heroes=heroes, buildings=[])
    match.act("recruit.elf")
    assert match.view.town_leader == "elf"


def test_a_shipment_costs_six_other_cards_and_is_a_source():
    short = given("BUILD", hand=["stone-shipment", "inn", *SIX[:4]])
    assert "needs 6 other cards" in short.refusal("ship.stone-shipment")
    match = given("BUILD", hand=["stone-shipment", *SIX])
    match.act("ship.stone-shipment")
    assert (match.state.hand, match.view.shipments) == ([], ("stone-shipment",))
    assert (match.view.totals.resources, match.prompt.kind) == (("STONE",), "CONQUEST")
    assert match.discards("ITEM") == ["potion", "potion"]


def test_a_shipments_cost_is_picked_step_by_step_and_can_be_cancelled():
    match = given("BUILD", hand=["iron-shipment", "inn", *SIX])
    before = match.position.dump()
    match.act("ship.iron-shipment")
    match.act("markCard.inn")
    assert "not a spare card" in match.refusal("markCard.iron-shipment")
    assert "pay for the shipment" in match.refusal("build.inn")
    match.act("cancelShipment")
    assert match.position.dump() == before
    for key in ("ship.iron-shipment", *(f"markCard.{card}" for card in SIX), "discard"):
        match.act(key)
    assert (match.state.hand, match.state.shipments) == (["inn"], ["iron-shipment"])


def test_a_typed_shipment_names_its_whole_cost():
    match = given("BUILD", hand=["iron-shipment", "inn", *SIX])
    assert match.refusal(Ship("iron-shipment", SIX[:5])) == "Discard 6 cards, not 5."
    assert "to spare" in match.refusal(Ship("iron-shipment", ("iron-shipment", *SIX[:5])))
    match.act(Ship("iron-shipment", SIX))
    assert match.state.hand == ["inn"]
