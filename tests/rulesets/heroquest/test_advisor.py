"""Following the hints ends a game, and concedes only one that cannot be won."""

import os

import pytest
from msgspec.structs import replace

from lonehand.engine import Square, Status
from lonehand.rulesets.heroquest import RULESET
from lonehand.rulesets.heroquest.events.searching import BlockFell
from tests.rulesets.heroquest.scenes import (
    EAST_DOOR,
    follow_hints,
    game,
    mark,
    refused,
    roll,
    scene,
    show_corridors,
)
from tests.support.play import Match

GAMES = int(os.environ.get("HEROQUEST_GAMES", "1"))
NEARBY = {"goal": {"kind": "REACH", "at": {"x": 12, "y": 8}}}


@pytest.mark.parametrize("preset", ["hansinger", "ruthless", "lone-hero"])
def test_hints_end_the_game_without_conceding(preset):
    for number in range(GAMES):
        match = Match(RULESET, RULESET.presets[preset], f"hinted-{number}")
        assert follow_hints(match) in (Status.WON, Status.LOST)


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


@pytest.mark.parametrize(("round_", "advice"), [(23, "endTurn"), (24, "move.19.9")])
def test_a_hero_held_up_by_a_friend_before_a_trap_walks_onto_it_in_the_end(round_, advice):
    match = scene(barbarian=(17, 9), wizard=(18, 9))
    show_corridors(match)
    mark(match, "PIT", 19, 9)
    match.state.objective = replace(match.state.objective, square=Square(21, 9))
    match.act("searchForSecretDoors")
    roll(match)
    match.state.round = round_
    assert match.position.hint().choice == advice


@pytest.mark.parametrize(("round_", "advice"), [(11, "endTurn"), (12, f"openDoor.{EAST_DOOR}")])
def test_a_hero_held_up_beside_a_door_to_the_unknown_opens_it_after_a_while(round_, advice):
    match = scene(barbarian=(15, 9), wizard=(15, 10))
    walls = (Square(15, 8), Square(14, 9), Square(14, 10))
    BlockFell("wizard", Square(15, 10), walls).apply(match.state)
    mark(match, "PIT", 15, 11)
    match.state.objective = replace(match.state.objective, square=Square(15, 11))
    roll(match)
    match.state.round = round_
    choices = [c for c in match.choices.values() if not c.kind.startswith("search")]
    assert RULESET.hint(match.view, choices).choice == advice


@pytest.mark.parametrize("seed", ["measure-107", "measure-403"])
def test_hints_end_a_dungeon_with_traps_in_narrow_places(seed):
    assert follow_hints(game(seed, dungeon="HANSINGER"), most=1000) is not Status.ENDED
