"""The Conquest phase, and picking a party."""

import pytest

from lonehand.engine import RollsNeeded
from lonehand.rulesets.hinterlands.actions import Conquer, Fighter
from lonehand.rulesets.hinterlands.events.fights import HeroKilled, RoundFought, TerritoryCaptured
from lonehand.rulesets.hinterlands.events.items import ItemFound, ItemSpent
from lonehand.rulesets.hinterlands.events.turns import TownIdled, TurnBegan
from tests.rulesets.hinterlands.positions import LOSE, WIN, given
from tests.support.play import of_type, only

SEVEN = ["monk", "priest", "wizard", "archer", "elf", "hunter", "thief"]


def attack(*heroes, **options):
    party = [Fighter(hero) if isinstance(hero, str) else Fighter(*hero) for hero in heroes]
    return Conquer("b1", tuple(party), **options)


def test_each_side_adds_2d10_to_its_strength_and_walls_stay_at_home():
    match = given(
        heroes=["warrior", "knight", "wizard"],
        buildings=["outpost", "herbalist", "alchemist"],
        attached={"wizard": ["spell-book"]},
        controls=["woods"],
        lands={"c1": "lair"},
        foes={"c1": "gnolls"},
    )
    fought = only(match.act("conquer.c1", {"fights": [1, 2, 3, 4]}), RoundFought)
    assert (fought.town_total, fought.foe_total) == (3 + 2 + (3 + 2) + 2 + 3, 4 + 3 + 5 + 7)


def test_a_win_captures_gives_three_fame_and_draws_an_item():
    match = given(foes={"b1": "orcs"})
    events = match.act("conquer.b1", [*WIN, "rune-sword"])
    assert only(events, TerritoryCaptured).fame == 13
    assert only(events, ItemFound).item == "rune-sword"
    assert (match.view.territories[0].standing, match.discards("FOE")) == ("CAPTURED", ["orcs"])
    assert match.refusal("conquer.a2") == "You cannot attack now: it is the Equip phase."


def test_a_tie_captures_nothing_and_kills_nobody():
    match = given(foes={"b1": "gnolls"})
    events = match.act("conquer.b1", {"fights": [5, 5, 5, 5]})
    assert (match.state.captured, match.state.heroes) == ([], ["warrior"])
    assert only(events, TurnBegan).turn == 6


def test_a_loss_kills_an_attacker_with_their_items_and_the_foe_stays():
    held = {"monk": ["holy-symbol", "holy-water"]}
    match = given(heroes=SEVEN[::-1], attached=held, foes={"b1": "orcs"})
    assert only(match.act(attack("monk"), {"fights": LOSE}), HeroKilled).hero == "monk"
    assert (match.discards("ITEM"), match.state.foes["b1"]) == (held["monk"], "orcs")


def test_a_new_leader_is_chosen_before_the_turn_goes_on():
    match = given(heroes=["warrior", "monk", "elf"])
    match.act(attack("warrior"), LOSE)
    assert (match.view.fame, match.prompt.kind) == (8, "LEADER")
    assert only(match.act("chooseLeader.monk"), TurnBegan).turn == 6


def test_a_clearing_needs_no_hero_counts_as_a_capture_and_yields_no_item():
    match = given(heroes=[], lands={"b1": "clearing"})
    assert list(match.choices) == ["conquer.b1", "endPhase", "resign"]
    assert match.choices["conquer.b1"].chance is None
    assert match.refusal("conquer.a2") == "You have no hero to attack with."
    assert "needs no party" in match.refusal("planAttack.b1")
    events = match.act("conquer.b1")
    assert (match.view.fame, match.view.turn) == (13, 6)
    assert not of_type(events, ItemFound | TownIdled | RoundFought)


@pytest.mark.parametrize(
    ("territory", "why"),
    [
        ("a2", "cannot enter the Swamp"),
        ("b1", "already control"),
        ("c2", "No side of c2 touches"),
        ("a1", "your own town"),
        ("f1", "no territory 'f1'"),
    ],
)
def test_only_a_territory_on_the_border_can_be_attacked(territory, why):
    match = given(controls=["woods"], lands={"a2": "swamp"})
    assert {c.target for c in match.choices.values() if c.kind == "conquer"} == {"b2", "c1"}
    assert why in match.refusal(f"conquer.{territory}")


def test_unless_told_otherwise_the_six_strongest_attack_and_the_leader_is_spared():
    match = given(heroes=SEVEN, foes={"b1": "kobolds"})
    assert set(only(match.act("conquer.b1"), RoundFought).heroes) == set(SEVEN[1:])


def test_the_odds_follow_the_party_as_it_is_picked():
    match = given(heroes=["warrior", "wizard"], hand=["potion"], foes={"b1": "gnolls"})

    def chance():
        assert match.choices["conquer.b1"].chance == match.view.battle.odds.win
        return match.view.battle.odds.win.value

    assert "Plan an attack" in match.refusal("addPotion")
    match.act("planAttack.b1")
    assert chance() == 0.5335
    match.act("removeAttacker.wizard")
    assert chance() == 0.4665
    match.act("addPotion")
    assert chance() == 0.5335
    assert match.refusal("addPotion") == "Your hand has 1 Potion, not 2."
    match.act("removePotion")
    assert match.refusal("removePotion") == "No Potion has been picked."
    assert only(match.act("conquer.b1"), RoundFought).heroes == ("warrior",)


def test_a_party_has_one_to_six_heroes():
    match = given(heroes=SEVEN)
    assert match.refusal(attack(*SEVEN)) == "An attack takes 1 to 6 heroes, not 7."
    assert match.refusal(attack("monk", "monk")) == "Monk is named twice."
    assert match.refusal(attack("bard")) == "Bard is not one of your heroes."
    match.act("planAttack.b1")
    assert match.refusal("addAttacker.monk") == "An attack takes 1 to 6 heroes, not 7."
    for hero in SEVEN[1:]:
        match.act(f"removeAttacker.{hero}")
    assert "conquer.b1" not in match.choices
    assert match.refusal("conquer.b1") == "An attack takes 1 to 6 heroes, not 0."


def test_a_plan_commits_to_nothing():
    match = given(hand=["potion", "potion"])
    for key in ("planAttack.b1", "addPotion", "planAttack.a2"):
        match.act(key)
    assert (match.view.battle.territory, match.view.battle.potions) == ("a2", 0)
    match.act("addPotion")
    assert not of_type(match.act("endPhase"), ItemSpent)
    assert match.view.battle is None


def test_a_hero_uses_one_item_the_best_lasting_one_unless_another_is_picked():
    held = {"monk": ["axe-of-hewing", "holy-symbol", "holy-water"]}
    match = given(heroes=["monk"], attached=held)

    def strength_after(key):
        match.act(key)
        return match.view.battle.town_strength

    assert strength_after("planAttack.b1") == 1 + 2
    assert strength_after("readyItem.monk.axe-of-hewing") == 1 + 1
    assert strength_after("putAwayItem.monk") == 1 + 2
    assert strength_after("readyItem.monk.holy-water") == 1 + 3
    assert only(match.act("conquer.b1", WIN), ItemSpent).spent_from == "monk"
    assert match.state.attached["monk"] == ("axe-of-hewing", "holy-symbol")


def test_a_one_use_item_in_the_hand_serves_one_hero_with_its_attribute():
    match = given(heroes=["monk", "priest", "elf"], hand=["holy-water", "holy-symbol"])
    assert "cannot use" in match.refusal(attack(("elf", "holy-water")))
    assert "cannot use" in match.refusal(attack(("monk", "holy-symbol")))
    assert "cannot use" in match.refusal(attack(("monk", "holy-water"), ("priest", "holy-water")))
    assert only(match.act(attack(("monk", "holy-water")), WIN), ItemSpent).spent_from is None


def test_a_hero_who_stays_at_home_uses_no_item():
    match = given(heroes=["monk", "elf"], hand=["holy-water"])
    for key in ("planAttack.b1", "readyItem.monk.holy-water", "removeAttacker.monk"):
        match.act(key)
    assert "not in the party" in match.refusal("readyItem.monk.holy-water")
    assert not of_type(match.act("conquer.b1"), ItemSpent)


def test_potions_add_to_a_heros_one_item():
    match = given(attached={"warrior": ["rune-sword"]}, hand=["potion", "potion"])
    events = match.act(attack("warrior", potion_count=2), WIN)
    assert only(events, RoundFought).town_total == 1 + 2 + 2 + 20
    assert match.discards("ITEM")[:2] == ["potion", "potion"]


def test_own_dice_are_both_sides_2d10():
    match = given(foes={"b1": "orcs"})
    with pytest.raises(RollsNeeded, match="Roll 2 d10 dice for the Orcs"):
        match.act("conquer.b1", entered=[3, 4])
    fought = only(match.act("conquer.b1", entered=[3, 4, 1, 2]), RoundFought)
    assert (fought.town_total, fought.foe_total) == (4 + 7, 3 + 3)


@pytest.mark.parametrize(("planned", "drunk"), [("b1", 1), ("a2", 0)])
def test_naming_the_attackers_keeps_the_potions_picked_for_that_territory(planned, drunk):
    match = given(hand=["potion"])
    match.act(f"planAttack.{planned}")
    match.act("addPotion")
    assert len(of_type(match.act(attack("warrior"), {"fights": WIN}), ItemSpent)) == drunk
