"""Following the hints plays a game well, ends it, and concedes only one that cannot be won."""

import os

import msgspec
import pytest
from msgspec.structs import replace

from lonehand.engine import Square, Status
from lonehand.rulesets.heroquest import RULESET
from lonehand.rulesets.heroquest.events.searching import BlockFell
from lonehand.rulesets.heroquest.setup import DungeonKind
from lonehand.rulesets.heroquest.state.pieces import Effect, ObjectiveKind
from tests.rulesets.heroquest.scenes import (
    EAST_DOOR,
    follow_hints,
    game,
    mark,
    put,
    refused,
    roll,
    scene,
    show_corridors,
)
from tests.support.play import Match

GAMES = int(os.environ.get("HEROQUEST_GAMES", "1"))
NEARBY = {"goal": {"kind": "REACH", "at": {"x": 12, "y": 8}}}


@pytest.mark.parametrize("preset", RULESET.presets)
def test_hints_end_the_game_without_conceding(preset):
    for number in range(GAMES):
        match = Match(RULESET, RULESET.presets[preset], f"hinted-{number}")
        assert follow_hints(match) in (Status.WON, Status.LOST)


def advice(match):
    return match.position.hint().choice


def test_the_hint_gives_up_a_game_with_no_end():
    match = scene(barbarian=(13, 9))
    match.state.round = 1001
    assert advice(match) == "resign"


@pytest.mark.parametrize(("dice", "weapon"), [(1, "shortsword"), (3, "dagger")])
def test_the_hint_counts_a_heros_own_dice_for_the_starting_weapon(dice, weapon):
    house = RULESET.under(f"heroes: {{elf: {{weapon: dagger, attack: {dice}}}}}")
    match = scene(ruleset=house, elf=(13, 9))
    match.act(house.read_action({"type": "grantItem", "hero": "elf", "item": "shortsword"}))
    put(match, "orc", 14, 9)
    assert advice(match) == f"attack.orc-1.{weapon}"


def play_turn(match, dice):
    """Roll for movement, and follow the hints to the end of the hero's turn."""
    hero, taken = match.prompt.subject, []
    roll(match, *dice)
    while match.prompt.subject == hero and advice(match) != "endTurn":
        taken.append(advice(match))
        match.act(taken[-1])
    return taken


def test_hints_travel_and_bring_home_gold_that_the_next_quest_spends_on_a_die():
    match = game("campaign")
    assert advice(game("campaign", heroes=["dwarf"])).startswith("travel.")
    assert follow_hints(match) is Status.WON
    second = game("campaign-2", party=msgspec.to_builtins(match.view.next_party))
    dice = sum(hero.attack + hero.defend for hero in second.view.heroes)
    while second.prompt.kind == "ARMOURY":
        second.act(advice(second))
    assert sum(hero.attack + hero.defend for hero in second.view.heroes) > dice


@pytest.mark.parametrize(
    ("met", "body", "gold", "searches"),
    [(False, 8, 0, False), (True, 8, 0, True), (True, 2, 0, False), (True, 8, 150, False)],
    ids=["too few to risk it yet", "on the way home", "too hurt", "with a full purse"],
)
def test_treasure_is_sought_when_the_party_can_spare_the_body(met, body, gold, searches):
    match = scene(barbarian=(13, 9), dwarf=(14, 9))
    match.state.objective = replace(match.state.objective, met=met)
    for hero in match.state.party:
        hero.body = min(hero.body, body)
    match.state.party[0].gold = gold
    for action in ("searchForTraps", "endTurn", "searchForSecretDoors", "endTurn"):
        match.act(action)
    assert (advice(match) == "searchForTreasure.K") is searches


def test_the_party_waits_for_the_dwarf_to_disarm_a_chest():
    match = scene(barbarian=(13, 9), dwarf=(14, 9))
    chest = mark(match, "CHEST", 15, 11)
    for action in ("searchForTraps", "endTurn", "searchForSecretDoors", "endTurn"):
        match.act(action)
    assert advice(match) == "endTurn"
    match.act("endTurn")
    assert advice(match) == f"disarm.{chest}"


@pytest.mark.parametrize(("goblins", "casts"), [(1, False), (2, True)])
def test_a_spell_is_not_spent_on_one_weak_monster(goblins, casts):
    match = scene(wizard=(12, 9), barbarian=(11, 9))
    for number in range(goblins):
        put(match, "goblin", 15, 9 + number)
    assert advice(match).startswith("cast.") is casts


def test_an_easy_fight_is_charged_and_a_hard_one_is_weighed():
    match = scene(barbarian=(12, 9))
    goblin = put(match, "goblin", 15, 11)
    assert advice(match) == f"travel.{goblin}.barbarian"
    put(match, "gargoyle", 15, 7)
    assert advice(match) == "rollMovement"


def test_a_hero_who_has_struck_from_a_doorway_makes_way_for_the_next():
    match = scene(barbarian=(15, 9), dwarf=(14, 9))
    show_corridors(match)
    gargoyle = put(match, "gargoyle", 16, 9)
    put(match, "gargoyle", 17, 9)
    match.act(f"attack.{gargoyle}", ["WHITE_SHIELD"] * 3)
    assert len(play_turn(match, (6, 6))) == 1
    match.act("endTurn")
    assert play_turn(match, (1, 1)) == ["move.15.9", f"attack.{gargoyle}.shortsword"]


def emptying_the_deck(match):
    match.state.objective = replace(
        match.state.objective, kind=ObjectiveKind.EMPTY_DECK, square=None
    )
    return match


def test_a_lurking_monster_is_not_struck_until_the_turn_after_it_is_reached():
    match = emptying_the_deck(scene(barbarian=(17, 9)))
    show_corridors(match)
    orc = put(match, "orc", 21, 9, effects=(Effect.LURKING,))
    assert play_turn(match, (6, 6)) == ["move.20.9"]
    match.act("endTurn")
    assert advice(match) == f"attack.{orc}.broadsword"


@pytest.mark.parametrize(
    ("card", "zargon", "passed_by"),
    [("mummy", "PRIORITY", True), ("skeleton", "PRIORITY", False), ("mummy", "RUTHLESS", False)],
)
def test_a_dangerous_room_is_passed_by_if_its_monsters_will_stay_there(card, zargon, passed_by):
    match = emptying_the_deck(scene(barbarian=(16, 9), setup={"zargon": zargon}))
    show_corridors(match)
    match.state.options = replace(match.state.options, dungeon=DungeonKind.HANSINGER)
    match.state.entered.clear()  # So there are corridors to explore instead.
    for y in range(8, 12):
        put(match, card, 12, y)
    roll(match)
    assert match.position.hint().reason.startswith("That room is too dangerous") is passed_by


def test_hints_find_a_secret_door_and_the_treasure_behind_it():
    quest = {
        "doors": [],
        "secretDoors": [{"x": 15, "y": 9, "side": "EAST"}, {"x": 17, "y": 10, "side": "NORTH"}],
        "treasures": [{"x": 18, "y": 11, "name": "The Cup"}],
        "goal": {"kind": "FIND", "target": "The Cup"},
    }
    assert follow_hints(scene(quest, barbarian=(12, 9))) is Status.WON


def test_a_hint_concedes_when_the_hero_is_sealed_in():
    match = scene(barbarian=(15, 11))
    BlockFell("barbarian", Square(15, 11), (Square(14, 11), Square(15, 10))).apply(match.state)
    assert follow_hints(match) is Status.ENDED


def test_a_hero_who_is_walled_in_can_be_given_up_so_that_the_others_win():
    match = scene(NEARBY, barbarian=(15, 11), dwarf=(13, 8))
    BlockFell("barbarian", Square(15, 11), (Square(14, 11), Square(15, 10))).apply(match.state)
    refused(match, "succumb", "with the goal met")
    match.act("endTurn")
    roll(match)
    match.act("move.12.8")
    refused(match, "succumb", "walled in")
    match.act("endTurn")
    assert "succumb" in match.choices
    assert follow_hints(match) is Status.WON
    assert [member.hero for member in match.view.next_party] == ["dwarf"]


@pytest.mark.parametrize(
    ("hero", "means"),
    [("barbarian", {"items": {"barbarian": ["ring-of-return"]}}), ("elf", {})],
    ids=["the Ring of Return", "Pass Through Rock"],
)
def test_a_hero_who_can_get_out_by_magic_does_not_concede(hero, means):
    match = scene(NEARBY, **means, **{hero: (15, 11)})
    BlockFell(hero, Square(15, 11), (Square(14, 11), Square(15, 10))).apply(match.state)
    assert follow_hints(match) is Status.WON


def test_a_hero_with_no_way_out_waits_for_one_who_has():
    match = scene(NEARBY, dwarf=(15, 11), elf=(10, 11))
    for hero, x, beside in (("dwarf", 15, 14), ("elf", 10, 11)):
        BlockFell(hero, Square(x, 11), (Square(beside, 11), Square(x, 10))).apply(match.state)
    assert follow_hints(match) is Status.WON


@pytest.mark.parametrize(("round_", "key"), [(23, "endTurn"), (24, "move.19.9")])
def test_a_hero_held_up_by_a_friend_before_a_trap_walks_onto_it_in_the_end(round_, key):
    match = scene(barbarian=(17, 9), wizard=(18, 9))
    show_corridors(match)
    mark(match, "PIT", 19, 9)
    match.state.objective = replace(match.state.objective, square=Square(21, 9))
    match.act("searchForSecretDoors")
    roll(match)
    match.state.round = round_
    assert match.position.hint().choice == key


@pytest.mark.parametrize(("round_", "key"), [(11, "endTurn"), (12, f"openDoor.{EAST_DOOR}")])
def test_a_hero_held_up_beside_a_door_to_the_unknown_opens_it_after_a_while(round_, key):
    match = scene(barbarian=(15, 9), wizard=(15, 10))
    walls = (Square(15, 8), Square(14, 9), Square(14, 10))
    BlockFell("wizard", Square(15, 10), walls).apply(match.state)
    mark(match, "PIT", 15, 11)
    match.state.objective = replace(match.state.objective, square=Square(15, 11))
    roll(match)
    match.state.round = round_
    choices = [c for c in match.choices.values() if not c.kind.startswith("search")]
    assert RULESET.hint(match.view, choices).choice == key


@pytest.mark.parametrize("seed", ["measure-107", "measure-403"])
def test_hints_end_a_dungeon_with_traps_in_narrow_places(seed):
    assert follow_hints(game(seed, dungeon="HANSINGER"), most=1000) is not Status.ENDED
