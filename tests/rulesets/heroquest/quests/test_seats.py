"""Whose rolls and actions a quest's pieces are. The Dwarf plays first, and the Elf finds Ada."""

from contextlib import nullcontext

import pytest

from lonehand.engine import Refusal, Role, RollsNeeded
from lonehand.rulesets.heroquest import RULESET
from tests.rulesets.heroquest.quests.test_pieces import ADA, HERE, PORTAL
from tests.rulesets.heroquest.scenes import EAST_DOOR, roll, scene

ICE = {"when": "STEPPED_ON", "at": HERE, "onRoll": 5, "harm": 1}
CELL = {"prisoners": [{"name": "Ada", "x": 16, "y": 9}]}


def elfs_turn(quest):
    match = scene(quest, dwarf=(12, 9), elf=(15, 9))
    match.act("endTurn")
    return match


def adas_turn(quest):
    match = elfs_turn(CELL | quest)
    match.act(f"openDoor.{EAST_DOOR}")
    match.act("endTurn")
    return match


def asked_of(match, action, entered=()):
    with pytest.raises(RollsNeeded) as needed:
        match.act(action, entered=list(entered))
    return needed.value.wanted.seat


def test_whoever_steps_on_a_trigger_rolls_for_it():
    match = elfs_turn({"triggers": [ICE]})
    roll(match)
    assert asked_of(match, "move.13.9") == "elf"


def test_whoever_is_landed_on_rolls_their_own_way_on():
    match, through = elfs_turn(PORTAL), f"goThrough.{EAST_DOOR}"
    assert (asked_of(match, through), asked_of(match, through, [6, 6])) == ("elf", "dwarf")


@pytest.mark.parametrize(
    "piece",
    [
        {"triggers": [ICE]},
        {"traps": [HERE | {"kind": "SPEAR"}]},
        {"teleports": [HERE], "numberedSquares": PORTAL["numberedSquares"]},
    ],
)
def test_a_prisoners_finder_makes_all_their_rolls(piece):
    match = adas_turn(piece)
    assert asked_of(match, "rollMovement") == "elf"
    match.act("rollMovement", [6])
    assert asked_of(match, "move.13.9") == "elf"


@pytest.mark.parametrize(
    ("action", "seats"),
    [
        ({"type": "endTurn"}, ["elf"]),
        ({"type": "correctBody", "figure": ADA, "body": 1}, ["elf"]),
        ({"type": "placeMonster", "monster": "orc", "x": 13, "y": 10}, []),
        ({"type": "correctDoor", "x": 13, "y": 7, "wall": "NORTH"}, []),
        ({"type": "meetGoal"}, []),
    ],
)
def test_a_prisoner_is_their_finders_and_the_dungeon_is_no_seats(action, seats):
    for seat in ("dwarf", "elf"):
        with (
            nullcontext() if seat in seats else pytest.raises(Refusal, match=r"you play only|owner")
        ):
            adas_turn({}).act(RULESET.read_action(action), role=Role.PLAY, seats=(seat,))
