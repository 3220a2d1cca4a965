"""Two games in one process, each with its own cards and numbers."""

from fractions import Fraction

import msgspec
from msgspec.structs import replace

from lonehand.engine import OldStep, parse
from lonehand.rulesets.hinterlands import RULESET
from lonehand.rulesets.hinterlands.content import CONTENT, Content
from lonehand.rulesets.hinterlands.content.rules import Harm
from lonehand.rulesets.hinterlands.events.fights import RoundFought, TerritoryCaptured
from lonehand.rulesets.hinterlands.events.town import BuildingBuilt
from tests.rulesets.hinterlands.positions import WIN, given
from tests.support.play import Match, only


def with_rules(content=CONTENT, **numbers):
    return RULESET.with_content(replace(content, rules=replace(content.rules, **numbers)))


def ask(ruleset, tool, **question):
    return ruleset.tools[tool].run(parse(question, ruleset.tools[tool].input))


WYRMLINGS = replace(CONTENT.foe_cards["kobolds"], name="Wyrmlings", strength=3)
HOUSE = with_rules(
    replace(CONTENT, foe_cards=CONTENT.foe_cards | {"kobolds": WYRMLINGS}),
    starting_fame=20,
    capture_fame=7,
)


def test_the_content_survives_being_written_and_read():
    read = msgspec.json.decode(msgspec.json.encode(CONTENT), type=Content)
    assert read.catalogue() == RULESET.catalogue
    assert read.plain == CONTENT.plain


def test_each_game_starts_with_its_own_fame_and_catalogue():
    assert [Match(ruleset).view.fame for ruleset in (RULESET, HOUSE)] == [10, 20]
    summaries = {card.name: card.summary for card in HOUSE.catalogue.foe_cards}
    assert summaries["Wyrmlings"] == "Strength 3, weak to Rogue."


def test_each_game_shows_and_plays_by_its_own_content():
    for ruleset, name, strength, fame in ((RULESET, "Kobolds", 1, 13), (HOUSE, "Wyrmlings", 3, 17)):
        match = given(foes={"b1": "kobolds"}, ruleset=ruleset)
        assert match.view.territories[0].foe_strength == strength
        assert name in ruleset.picture(match.view)
        label = f"Attack the {name} in the Iron Mine at b1, 1 against {strength}"
        assert match.choices["conquer.b1"].label == label
        events = match.act("conquer.b1", WIN)
        fought = ruleset.tell(only(events, RoundFought))
        assert fought.wording == f"You beat the {name}, 21 to {strength + 2}."
        assert fought.rolls[1].purpose == f"the {name}"
        assert only(events, TerritoryCaptured).fame == fame


def test_each_game_hints_and_gives_odds_by_its_own_content():
    for ruleset, strength, fame in ((RULESET, 1, 3), (HOUSE, 3, 7)):
        match = given(heroes=[], lands={"b1": "clearing"}, ruleset=ruleset)
        assert match.position.hint().reason == f"A Clearing gives {fame} Fame at no risk."
        odds = ask(ruleset, "conquest", foe="kobolds", attackers=[{"hero": "warrior"}])
        assert odds.foe_strength == strength


def test_a_raid_s_odds_follow_the_table_of_harms():
    # The Outpost's 3 against 1 + 2 wins 45 rounds in 100, ties 10, and loses 45.
    looters = with_rules(replace(CONTENT, harms=(Harm.LOOT,) * 6))
    odds = ask(looters, "raid", foe="kobolds", strengthRoll=2)
    assert Fraction(odds.repelled.fraction) == Fraction(1, 2)
    assert Fraction(odds.mean_rounds.fraction) == Fraction(10, 9)
    assert odds.mean_buildings_destroyed.value == 0


def test_a_shipment_is_offered_and_paid_for_at_the_game_s_own_cost():
    hand = ["iron-shipment", "elf", "bard"]
    match = given("BUILD", hand=hand, ruleset=with_rules(shipping_cost=2))
    assert match.choices["ship.iron-shipment"].label == "Order the Iron Shipment for 2 cards"
    match.act("ship.iron-shipment")
    assert match.view.shipments == ("iron-shipment",)


def test_a_card_that_the_game_no_longer_has_still_reads_in_a_log():
    assert RULESET.tell(BuildingBuilt("moat")).wording == "The moat is built."


def test_a_round_that_version_1_stored_in_english_is_told_with_the_game_s_own_names():
    rolls = [
        {"purpose": "your side", "die": "d10", "faces": [4]},
        {"purpose": "the Kobolds", "die": "d10", "faces": [2]},
    ]
    stored = {"foe": "kobolds", "heroes": [], "townTotal": 7, "foeTotal": 5, "rolls": rolls}
    RULESET.upcast(old := OldStep(1, None, None, [{"type": "RoundFought", **stored}]))
    (fought,) = RULESET.facts_decoder.decode(msgspec.json.encode(old.facts))
    told = HOUSE.tell(fought)
    assert [roll.purpose_key for roll in told.rolls] == ["town-side", "foe-side"]
    assert [roll.purpose for roll in told.rolls] == ["your side", "the Wyrmlings"]
    assert told.wording == "You beat the Wyrmlings, 7 to 5."
