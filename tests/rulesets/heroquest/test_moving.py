"""Movement, doors, sight and traps."""

import random
from itertools import product

import pytest

from lonehand.engine import Refusal, Square, public
from lonehand.rulesets.heroquest.actions import Move
from lonehand.rulesets.heroquest.content.board import ROOM_AT, SQUARES, WALLS
from lonehand.rulesets.heroquest.events.exploring import HeroMoved
from lonehand.rulesets.heroquest.events.fighting import Wounded
from lonehand.rulesets.heroquest.rules.sight import gap_through, sight_line
from tests.rulesets.heroquest.scenes import (
    EAST_DOOR,
    B,
    S,
    W,
    mark,
    put,
    refused,
    roll,
    scene,
    sheet,
    where,
)
from tests.support.play import of_type, only


def path(*squares):
    return tuple(Square(*square) for square in squares)


def hidden(kind, x=13, y=10, **more):
    return scene(
        {"traps": [{"kind": kind, "x": x, "y": y}]},
        **{"barbarian": (12, 10), "elf": (10, 7)} | more,
    )


def test_a_hero_moves_up_to_the_roll_and_never_diagonally():
    match = scene(barbarian=(12, 9))
    refused(match, "move.13.9", "Roll for movement first")
    roll(match, 1, 1)
    moves = {key: choice.path for key, choice in match.choices.items() if choice.kind == "move"}
    assert len(moves) == 12
    assert len(moves["move.13.10"]) == 2
    refused(match, "move.15.9", "No move of up to 2 squares")


def test_heroes_pass_heroes_but_not_monsters_and_share_only_the_stairs():
    match = scene(barbarian=(10, 11), dwarf=(11, 11), elf=(10, 8))
    put(match, "orc", 10, 10)
    roll(match)
    assert match.choices["move.12.11"].path == path((11, 11), (12, 11))
    assert len(match.choices["move.10.9"].path) == 4
    assert "move.11.11" not in match.choices
    assert "move.10.8" in match.choices


def test_furniture_blocks_movement_but_not_sight():
    quest = {"furniture": [{"kind": "chest", "x": 13, "y": 10}]}
    match = scene(quest, items={"elf": ["crossbow"]}, elf=(12, 10))
    orc = put(match, "orc", 15, 10)
    roll(match)
    assert len(match.choices["move.14.10"].path) == 4
    assert f"attack.{orc}.crossbow" in match.choices


def test_a_typed_move_takes_its_own_path():
    match = scene(barbarian=(12, 9))
    roll(match, 2, 2)
    refused(match, Move(13, 10, path((13, 10))), "cannot step")
    refused(match, Move(13, 9, path((12, 10))), "must end on")
    match.act(Move(13, 9, path((12, 10), (13, 10), (13, 9))))
    assert match.view.hero_turn.moves_left == 1


def test_a_move_cannot_be_split_around_the_action():
    match = scene(barbarian=(12, 9))
    roll(match)
    match.act("move.13.9")
    match.act("searchForTraps")
    refused(match, "move.14.9", "moved and then acted")
    refused(match, "searchForSecretDoors", "one action")


def test_a_hero_may_act_and_then_move_in_stages_through_a_door():
    match = scene(barbarian=(14, 9))
    match.act("searchForTraps")
    roll(match)
    refused(match, f"openDoor.{EAST_DOOR}", "next to a door")
    match.act("move.15.9")
    assert "move.16.9" not in match.choices
    match.act(f"openDoor.{EAST_DOOR}")
    match.act("move.20.9")
    assert match.view.hero_turn.moves_left == 6


def test_a_corridor_shows_only_what_is_in_sight_and_a_monster_stops_the_move():
    quest = {"monsters": [{"kind": "orc", "x": 16, "y": 6}], "blocked": [{"x": 19, "y": 9}]}
    match = scene(quest, barbarian=(15, 9))
    match.act(f"openDoor.{EAST_DOOR}")
    assert match.view.seen[9][16:21] == "...#?"
    assert not match.view.monsters
    roll(match)
    match.act("move.18.9")
    assert [monster.card for monster in match.view.monsters] == ["orc"]
    assert (where(match, "barbarian"), match.view.hero_turn.moves_left) == ((16, 9), 11)


def test_sight_is_symmetric_and_never_crosses_a_wall():
    rng, shut = random.Random(1), gap_through(())
    ajar = gap_through(
        set(rng.sample(sorted(WALLS), 120)), set(rng.sample(SQUARES, 20)) - set(SQUARES[::7])
    )
    for a, b in product(SQUARES[::7], repeat=2):
        assert (sight_line(a, b, ajar) is None) == (sight_line(b, a, ajar) is None)
        if (line := sight_line(a, b, shut)) is not None:
            assert {ROOM_AT.get(square) for square in (a, *line, b)} == {ROOM_AT.get(a)}


def test_a_line_grazes_one_corner_but_does_not_slip_between_two():
    a, b, beside, below = Square(11, 8), Square(12, 9), Square(12, 8), Square(11, 9)
    assert sight_line(a, b, gap_through((), {beside})) == []
    assert sight_line(a, b, gap_through((), {beside, below})) is None


def test_a_pit_takes_one_body_ends_the_turn_and_stays():
    match = hidden("PIT")
    roll(match)
    match.act("move.15.10")
    barbarian = sheet(match, "barbarian")
    assert (where(match, "barbarian"), barbarian.body, match.prompt.subject) == ((13, 10), 7, "elf")
    assert (barbarian.attack, barbarian.defend) == (2, 1)
    assert [trap.sprung for trap in match.view.known_traps] == [True]


@pytest.mark.parametrize(
    ("face", "body", "square", "turn"), [(S, 7, (13, 10), "elf"), (W, 8, (15, 10), "barbarian")]
)
def test_a_spear_hits_on_a_skull_and_is_gone(face, body, square, turn):
    match = hidden("SPEAR")
    roll(match)
    match.act("move.15.10", [face])
    assert (sheet(match, "barbarian").body, where(match, "barbarian")) == (body, square)
    assert (match.prompt.subject, match.view.known_traps, match.state.secrets.traps) == (
        turn,
        (),
        [],
    )


def test_a_falling_block_hurts_by_skulls_and_blocks_its_square_for_good():
    match = hidden("FALLING_BLOCK")
    roll(match)
    match.act("move.15.10", [S, W, S])
    assert (match.prompt.kind, list(match.choices)) == (
        "DODGE",
        ["dodge.12.10", "dodge.14.10", "resign"],
    )
    refused(match, "dodge.13.9", "only to")
    match.act("dodge.14.10")
    assert (sheet(match, "barbarian").body, match.view.seen[10][13]) == (6, "#")
    assert match.prompt.subject == "elf"


def test_a_found_trap_stays_armed_and_paths_go_round_it():
    match = hidden("SPEAR")
    match.act("searchForTraps")
    roll(match)
    assert len(match.choices["move.14.10"].path) == 4
    assert match.choices["move.13.10"].chance.fraction == "1/2"


@pytest.mark.parametrize(("face", "square", "body"), [(W, (14, 10), 8), (S, (13, 10), 7)])
def test_a_jump_costs_two_squares_and_fails_on_a_skull(face, square, body):
    match = scene(barbarian=(12, 10), elf=(10, 7))
    pit = mark(match, "PIT", 13, 10, sprung=True)
    roll(match, 1, 2)
    events = match.act(f"jump.14.10.{pit}", [face])
    assert (where(match, "barbarian"), sheet(match, "barbarian").body) == (square, body)
    assert face == S or only(events, HeroMoved).moves_left == 1


@pytest.mark.parametrize(
    ("hero", "face", "hurt", "chance"),
    [("dwarf", S, 0, "5/6"), ("dwarf", B, 1, "5/6"), ("elf", B, 0, "1/2"), ("elf", S, 1, "1/2")],
)
def test_disarming(hero, face, hurt, chance):
    match = scene(items={"elf": ["tool-kit"]}, **{hero: (12, 10)})
    key = f"disarm.{mark(match, 'SPEAR', 13, 10)}"
    roll(match)
    assert match.choices[key].chance.fraction == chance
    events = match.act(key, [face])
    assert (len(of_type(events, Wounded)), match.view.known_traps) == (hurt, ())
    assert where(match, hero) == (13, 10)


def test_disarming_needs_a_tool_kit_and_an_unsprung_trap():
    match = scene(barbarian=(12, 10), dwarf=(14, 10))
    pit = mark(match, "PIT", 13, 10, sprung=True)
    refused(match, f"disarm.{pit}", "tool kit")
    match.act("endTurn")
    refused(match, f"disarm.{pit}", "open pit")


@pytest.mark.parametrize("disarmed", [False, True])
def test_a_chest_trap_springs_on_a_search_until_it_is_disarmed(disarmed):
    spot = {"x": 15, "y": 11}
    quest = {
        "furniture": [spot | {"kind": "chest"}],
        "traps": [spot | {"kind": "CHEST", "damage": 2}],
        "treasures": [spot | {"gold": 84}],
    }
    match = scene(quest, dwarf=(12, 10))
    match.act("searchForTraps")
    match.act("endTurn")
    match.act(*(("disarm.trap-15-11", [W]) if disarmed else ("searchForTreasure.K",)))
    assert (sheet(match, "dwarf").body, sheet(match, "dwarf").gold) == (7 if disarmed else 5, 0)
    match.act("endTurn")
    match.act("searchForTreasure.K")
    assert sheet(match, "dwarf").gold == 84


def test_nothing_shown_differs_because_of_a_hidden_trap_or_an_unseen_monster():
    secrets = {
        "traps": [{"kind": "PIT", "x": 13, "y": 10}],
        "monsters": [{"kind": "orc", "x": 16, "y": 9}],
        "secretDoors": [{"x": 12, "y": 11, "side": "SOUTH"}],
        "treasures": [{"x": 12, "y": 11, "gold": 5}],
    }
    shown = []
    for quest in ({}, secrets):
        match = scene(quest, dwarf=(12, 10))
        roll(match)
        refusals = []
        for key in ("disarm.trap-13-10", "attack.orc-1", "openDoor.door-12-11-south", "move.16.9"):
            with pytest.raises(Refusal) as refusal:
                match.act(key)
            refusals.append(refusal.value.message)
        events = [public(step.facts) for step in match.steps]
        shown.append((match.view, match.choices, match.position.hint(), refusals, events))
    assert shown[0] == shown[1]
