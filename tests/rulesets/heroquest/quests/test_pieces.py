"""What a written quest has besides triggers, and the corrections that stand in for them."""

import pytest

from lonehand.engine import Square, Status, narrate
from lonehand.rulesets.heroquest import RULESET
from lonehand.rulesets.heroquest.actions import CorrectStats, PlaceMonster
from lonehand.rulesets.heroquest.events.belongings import TreasureCardDrawn
from tests.rulesets.heroquest.scenes import (
    EAST_DOOR,
    B,
    S,
    W,
    dice_rolled,
    follow_hints,
    put,
    refused,
    roll,
    scene,
    sheet,
    where,
    zargon,
)
from tests.support.play import of_type

HERE, EAST = {"x": 13, "y": 9}, {"x": 15, "y": 9, "side": "EAST"}
GOBLIN = {"kind": "goblin", "x": 14, "y": 10}
ADA = "Prisoner-1"
TRAP_DOORS = [HERE | {"to": {"x": 2, "y": 2}}, {"x": 2, "y": 2, "to": HERE}]
NUMBERED = [
    {"x": 2, "y": 2, "totals": [2, 3, 4, 5, 6]},
    {"x": 6, "y": 2, "totals": [7, 8, 9, 10, 11]},
    {"x": 12, "y": 9, "totals": [12]},
]
PORTAL = {"doors": [EAST | {"kind": "TELEPORT"}], "numberedSquares": NUMBERED}
IN_ROOM_A = {"kind": "REACH", "at": {"x": 4, "y": 3}}


def test_a_locked_door_holds_until_a_trigger_unlocks_it():
    key = {"when": "SEARCHED", "at": HERE, "unlock": [EAST]}
    match = scene({"doors": [EAST | {"kind": "LOCKED"}], "triggers": [key]}, elf=(15, 9))
    assert match.view.locked_doors == ()
    match.act(f"openDoor.{EAST_DOOR}")
    assert (match.view.locked_doors, match.view.doors[0].open) == ((EAST_DOOR,), False)
    assert "Elx" in RULESET.picture(match.view)
    refused(match, f"openDoor.{EAST_DOOR}", "will not open")
    match.act("searchForTraps")
    match.act(f"openDoor.{EAST_DOOR}")
    assert (match.view.locked_doors, match.view.doors[0].open) == ((), True)


def test_a_trap_door_takes_only_a_hero_who_ends_a_move_on_it():
    bump = {"when": "TELEPORTED", "at": HERE, "harm": 1}
    match = scene({"teleports": TRAP_DOORS, "triggers": [bump]}, elf=(14, 9))
    roll(match)
    match.act("move.12.9")
    assert (where(match, "elf"), match.view.tiles[0].leads_to) == ((12, 9), None)
    match.act("move.13.9")
    assert (where(match, "elf"), sheet(match, "elf").body) == ((2, 1), 5)
    assert (match.view.hero_turn.moves_left, match.view.tiles[0].leads_to) == (0, Square(2, 1))


def test_a_teleport_door_sends_on_whoever_is_landed_on():
    lodger = {"kind": "mummy", "x": 2, "y": 2}
    match = scene(PORTAL | {"goal": IN_ROOM_A, "monsters": [lodger]}, elf=(15, 9))
    refused(match, f"openDoor.{EAST_DOOR}", "goes through")
    match.act(f"goThrough.{EAST_DOOR}", [1, 2, 2, 2, 6, 6])
    assert (where(match, "elf"), where(match, "mummy-1")) == ((2, 2), (12, 9))
    assert match.view.monsters[0].body == 1


def test_a_hero_goes_through_one_teleport_door_a_turn():
    back = [{"x": 15, "y": 9, "totals": [2]}, {"x": 2, "y": 2, "totals": list(range(3, 13))}]
    match = scene(PORTAL | {"goal": IN_ROOM_A, "numberedSquares": back}, elf=(15, 9))
    match.act(f"goThrough.{EAST_DOOR}", [1, 1])
    refused(match, f"goThrough.{EAST_DOOR}", "move is over")


def test_a_monster_that_is_sent_somewhere_unseen_does_not_show_the_place():
    lodger = {"kind": "mummy", "x": 2, "y": 2}
    match = scene(PORTAL | {"goal": IN_ROOM_A, "monsters": [lodger]}, elf=(15, 9))
    match.act(f"goThrough.{EAST_DOOR}", [1, 2, 4, 4])
    assert (list(match.view.monsters), "B" in match.view.rooms) == ([], False)


def test_a_held_prisoner_waits_to_be_woken_and_their_finds_go_to_a_hero():
    freeing = {"when": "SEARCHED", "at": HERE, "wake": ["Ada"]}
    coin = {"when": "STEPPED_ON", "at": HERE, "give": {"gold": 5}}
    ada = {"name": "Ada", "x": 14, "y": 9, "held": True}
    match = scene({"prisoners": [ada], "triggers": [freeing, coin]}, elf=(15, 9))
    assert ADA not in match.state.heroes
    match.act("searchForTraps")
    match.act("endTurn")
    match.act("rollMovement", [1])
    match.act("move.13.9")
    assert (sheet(match, "elf").gold, sheet(match, ADA).gold) == (5, 0)


def test_a_prisoner_moves_after_their_finder_and_must_leave_alive():
    cell = {"prisoners": [{"name": "Ada", "x": 16, "y": 9}], "goal": {"kind": "RESCUE"}}
    match = scene(cell, elf=(15, 9), dwarf=(11, 8))
    match.act(f"openDoor.{EAST_DOOR}")
    assert [hero.key for hero in match.view.heroes] == ["elf", ADA, "dwarf"]
    refused(match, f"give.{ADA}.shortsword", "carries nothing")
    match.act("endTurn")
    assert (match.prompt.text, match.prompt.seat) == ("It is Ada's turn to move.", "elf")
    refused(match, "searchForTraps", "can only move")
    assert dice_rolled(match.act("rollMovement", [6], seats=("elf",))) == [1]
    match.act("move.11.8")
    assert not match.view.objective.met
    match.act("leave")
    assert match.view.objective.met
    assert follow_hints(match) is Status.WON
    assert [member.hero for member in match.view.next_party] == ["elf", "dwarf"]


def test_monsters_can_kill_a_prisoner_and_hints_then_give_up():
    cell = {"prisoners": [HERE | {"name": "Ada"}], "goal": {"kind": "RESCUE"}}
    match = scene(cell | {"monsters": [GOBLIN]}, barbarian=(11, 8))
    zargon(match, [S, S, B, B])
    assert sheet(match, ADA).standing == "DEAD"
    assert follow_hints(match) is Status.ENDED


def test_a_prisoner_does_not_outlive_the_heroes():
    match = scene({"prisoners": [HERE | {"name": "Ada"}]}, elf=(11, 8))
    match.act("removeFigure.elf")
    assert match.state.status is Status.LOST


def test_burdens_slow_a_hero_and_are_carried_out_one_at_a_time():
    chests = [HERE | {"name": "A chest", "gold": 30}] * 2
    match = scene({"burdens": chests, "goal": {"kind": "CARRY"}}, elf=(12, 8))
    match.act("pickUp.burden-1")
    refused(match, "pickUp.burden-2", "one burden")
    assert dice_rolled(match.act("rollMovement", [3])) == [1]
    match.act("move.11.8")
    assert (sheet(match, "elf").gold, match.view.objective.met) == (30, False)
    match.act("pickUp.burden-2")
    assert (sheet(match, "elf").gold, match.view.objective.met) == (60, True)


def test_a_hero_with_full_hands_cannot_fight_until_they_let_go():
    gold = HERE | {"name": "Gold", "handsFull": True, "returns": True}
    match = scene({"burdens": [gold]}, elf=(14, 9))
    match.act("pickUp.burden-1")
    orc = put(match, "orc", 14, 10)
    assert sheet(match, "elf").defend == 0
    refused(match, f"attack.{orc}", "both hands full")
    match.act("putDown")
    assert (match.view.burdens[0].square, sheet(match, "elf").defend) == (Square(13, 9), 2)
    refused(match, "pickUp.burden-1", "monster in sight")


def test_lost_gear_comes_back_to_each_hero_in_its_room():
    match = scene({"gearAt": HERE}, wizard=(14, 9), dwarf=(15, 9))
    assert [(h.items, h.spells, h.without_gear) for h in match.view.heroes] == [((), (), True)] * 2
    match.act("endTurn")
    match.act(f"openDoor.{EAST_DOOR}")
    roll(match)
    match.act("move.16.9")
    match.act("endTurn")
    assert not of_type(match.act("searchForTreasure.K"), TreasureCardDrawn)
    assert (len(sheet(match, "wizard").spells), sheet(match, "dwarf").items) == (9, ())
    match.act("endTurn")
    roll(match)
    match.act("move.15.9")
    assert sheet(match, "dwarf").items == ("shortsword",)


def test_a_ward_turns_away_other_weapons_and_spells():
    shade = GOBLIN | {"harmedBy": ["Spirit Blade"]}
    imp = {"kind": "orc", "x": 12, "y": 9, "immuneTo": ["FIRE"]}
    items = {"elf": ["broadsword", "spirit-blade"]}
    match = scene({"monsters": [shade, imp]}, items=items, wizard=(13, 9), elf=(14, 9))
    casts = {key for key in match.choices if key.startswith("cast.")}
    assert {"cast.sleep.orc-2", "cast.genie.orc-2"} <= casts
    assert not [key for key in casts if "goblin" in key or "flame" in key or "wrath" in key]
    match.act("endTurn")
    refused(match, "attack.goblin-1.broadsword", "cannot harm")
    match.act("attack.goblin-1", [S, S, S, W])
    assert [monster.key for monster in match.view.monsters] == ["orc-2"]


def test_a_bounty_is_paid_to_the_slayer():
    quest = {"monsters": [GOBLIN], "bounties": [{"kind": "Goblin", "gold": 10}]}
    match = scene(quest, elf=(14, 9), dwarf=(11, 8))
    match.act("attack.goblin-1", [S, S, W])
    assert [hero.gold for hero in match.view.heroes] == [10, 0]


def test_a_quest_can_have_no_wandering_monster_and_a_room_with_nothing_else():
    match = scene({"wanderingMonsters": [], "wanderingText": "A chuckle."}, elf=(14, 9))
    events = match.act("searchForTreasure.K", ["wandering-monster"])
    assert (events[-1].note, match.view.monsters) == ("A chuckle.", ())

    match = scene({"treasures": [HERE | {"nothingElse": True}]}, elf=(14, 9), dwarf=(11, 8))
    match.act("searchForTreasure.K")
    match.act("endTurn")
    assert match.act("searchForTreasure.K")[-1].text() == "The Dwarf gains nothing."


def test_an_archer_shoots_from_afar_and_is_weak_hand_to_hand():
    match = scene(barbarian=(12, 9))
    put(match, "elven-archer", 15, 9)
    assert dice_rolled(zargon(match, [B] * 4)) == [4]
    match.act("correctSquare.barbarian.14.9")
    assert dice_rolled(zargon(match, [B])) == [1]


@pytest.mark.parametrize("name", ["Ulla Half-Hand", "Mr. O'Dread, Jr.", "Кощей"])
def test_events_call_a_villain_just_what_the_quest_does(name):
    match = scene({"monsters": [GOBLIN | {"name": name, "body": 2}]}, elf=(14, 9))
    events = match.act(f"attack.{match.view.monsters[0].key}", [S, B, W])
    assert [narrate(RULESET.tell(event)) for event in events[1:]] == [
        f"{name} blocks none of it. [{name}'s defence, combat: white_shield]",
        f"{name} loses 1 Body, and has 1 left.",
    ]
    assert RULESET.tell(events[-1]).figure == match.view.monsters[0].key


def test_corrections_place_a_villain_open_a_door_and_meet_the_goal():
    match = scene(elf=(12, 7))
    for action in (
        PlaceMonster("Fimir", 14, 9, "Grib"),
        CorrectStats("Grib", 1, 2, 3, 9, 5),
        "correctDoor.12.7.NORTH",
        "correctDoor.15.9.EAST.true",
        "meetGoal",
    ):
        assert match.act(action)[0].text().startswith("Correction: ")
        RULESET.check(match.state)
    (grib,) = match.view.monsters
    assert (grib.card, grib.body, grib.stats.defend) == ("abomination", 9, 3)
    assert ([door.open for door in match.view.doors], match.view.seen[9][16]) == (
        [True, False],
        ".",
    )
    assert match.view.objective.met
    refused(match, "placeMonster.orc.12.7", "not a free square")
    refused(match, "correctDoor.12.9.EAST", "no wall")
    refused(match, "correctDoor.4.2.EAST", "not open floor")
    refused(match, CorrectStats("elf", 1, 1, 1, 1, 1), "not a monster")


LOCKED = {"doors": [EAST | {"kind": "LOCKED"}], "goal": {"kind": "REACH", "at": {"x": 16, "y": 9}}}
SHADE = {
    "monsters": [GOBLIN | {"harmedBy": ["spirit-blade"], "attack": 0}],
    "goal": {"kind": "DEFEAT"},
}
BLADE = {"when": "ROUND", "round": 1, "give": {"items": ["spirit-blade"]}}


@pytest.mark.parametrize(
    ("quest", "status"),
    [
        ({"teleports": TRAP_DOORS, "goal": IN_ROOM_A}, Status.WON),
        (LOCKED | {"triggers": [{"when": "ROUND", "round": 9, "unlock": [EAST]}]}, Status.WON),
        (
            LOCKED
            | {"triggers": [{"when": "STEPPED_ON", "at": HERE, "tile": "Plate", "open": [EAST]}]},
            Status.WON,
        ),
        (SHADE | {"triggers": [BLADE], "doors": []}, Status.WON),
        (SHADE | {"doors": []}, Status.ENDED),
    ],
    ids=["trap doors", "a time lock", "a plate", "a blade for the wrong hero", "no blade"],
)
def test_hints_find_the_way_or_give_up(quest, status):
    match = scene(quest | {"wanderingMonsters": []}, wizard=(11, 8), barbarian=(15, 7))
    assert follow_hints(match) is status
