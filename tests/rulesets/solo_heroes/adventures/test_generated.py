import copy
import json
import random

import pytest

from lonehand.authoring import FileToCheck
from lonehand.engine import Refusal
from lonehand.local import load, new_game
from lonehand.rulesets.solo_heroes.content import CONTENT
from lonehand.rulesets.solo_heroes.content.dungeon import Band, Trap, Treasure, Way
from lonehand.rulesets.solo_heroes.formats.adventures.building import to_dungeon
from lonehand.rulesets.solo_heroes.formats.adventures.reading import read_adventure
from lonehand.rulesets.solo_heroes.tools import check


def rect(x, y, w=1, h=1, **more):
    return {"x": x, "y": y, "w": w, "h": h, **more}


DOORS = {(0, 0): 3, (4, 0): 1, (7, 0): 0, (9, 2): 6, (11, 0): 5, (15, 0): 8, (2, 2): 4}
WATABOU = {
    "title": "The Eel Vault",
    "story": "Eels were\x00kept here.",
    "rects": [
        rect(1, -1, 3, 3),
        rect(8, -1, 3, 3),
        rect(8, 3, 3, 2),
        rect(12, -1, 3, 3, ending=True),
        rect(1, 3, 3, 3),
        rect(5, 0, 2, 1),
        *(rect(x, y) for x, y in DOORS),
    ],
    "doors": [{"x": x, "y": y, "type": kind} for (x, y), kind in DOORS.items()],
    "notes": [
        {"text": "A gate with a keyhole.", "pos": {"x": 9.5, "y": -0.5}},
        {"text": "A key on a nail.", "pos": {"x": 2.5, "y": 4.5}},
    ],
}

# With a margin of one square all round. Digits are rooms, + a door and # a corridor.
GRID = [
    "             ",
    " 11+###+22   ",
    " 11  #  22   ",
    "     +   +   ",
    "    333  ### ",
    "             ",
]
DONJON = {
    "settings": {"name": "The Salt Cellar", "level": 2, "n_rows": 4},
    "cells": [
        [
            {" ": 0, "#": 4, "+": 131076}.get(c) or c.isdigit() * (2 + 64 * (ord(c) - 48))
            for c in row
        ]
        for row in GRID
    ],
    "rooms": [
        None,
        {"id": 1, "doors": {"east": [{"row": 0, "col": 2, "desc": "Stuck Oak Door"}]}},
        {
            "id": 2,
            "doors": {
                "west": [{"row": 0, "col": 6, "type": "locked", "trap": "Axe Trap (2d6 damage)"}],
                "south": [{"row": 2, "col": 8, "type": "arch"}],
            },
            "contents": {
                "detail": {
                    "monster": ["2 x Orc and 3 x Plague Rat", "--", "Treasure: 1,500 sp, 2 pp"],
                    "room_features": "Salt crusts the walls",
                }
            },
        },
        {
            "id": 3,
            "doors": {
                "north": [{"row": 2, "col": 4, "type": "secret", "desc": "Secret Stuck Door"}]
            },
            "contents": {
                "detail": {
                    "hidden_treasure": ["Chest", "--", "9 gp;\nOpal (50 gp);\nhoard total 59 gp"],
                    "trap": ["Poison Pin Trap (onset 1d4 rounds, save or die)"],
                }
            },
        },
    ],
    "stairs": [{"key": "up", "row": 0, "col": 0}, {"key": "down", "row": 3, "col": 10}],
    "wandering_monsters": {"1": "1 x Brine Lurker (cr 2, mm 9), looking for salt"},
}


def dungeon_of(export):
    return to_dungeon(CONTENT, read_adventure(CONTENT, json.dumps(export)))


def ways(dungeon):
    return {"-".join(sorted((p.start, p.end))): p for p in dungeon.passages}


def start(export, seed="1"):
    return new_game(
        "solo-heroes", seed=seed, setup={"adventureFile": json.dumps(export), "level": 5}
    )


def test_a_watabou_file_keeps_its_rooms_doors_and_notes():
    dungeon = dungeon_of(WATABOU)
    assert (dungeon.name, dungeon.introduction) == ("The Eel Vault", "Eels were kept here.")
    assert (dungeon.entrance, dungeon.goal.room) == ("1", "4")
    joins = ways(dungeon)
    assert joins.keys() == {"1-2", "2-3", "2-4", "1-5"}
    assert (joins["1-2"].way, joins["2-3"].secret) == (Way.DOOR, True)
    assert joins["1-5"].obstacle.name == "a portcullis"
    assert (joins["2-4"].way, joins["2-4"].opened_by) == (Way.LOCKED, "a key")
    assert dungeon.room("5").treasure.finds == ("a key",)
    assert dungeon.room("2").description == "A gate with a keyhole."
    assert dungeon.room("4").description == "Stairs lead down."
    assert [(room.x, room.y) for room in dungeon.rooms] == [(0, 0), (1, 0), (1, 1), (2, 0), (0, 1)]


def test_a_donjon_file_keeps_its_corridors_doors_and_contents():
    dungeon = dungeon_of(DONJON)
    (fork,) = {room.key for room in dungeon.rooms} - {"1", "2", "3", dungeon.goal.room}
    joins = ways(dungeon)
    assert [joins[f"{key}-{fork}"].way for key in "123"] == [Way.STUCK, Way.LOCKED, Way.STUCK]
    assert joins[f"3-{fork}"].secret
    assert joins[f"2-{dungeon.goal.room}"].way is Way.ARCH
    lair, cache = dungeon.room("2"), dungeon.room("3")
    assert (lair.level, lair.description) == (2, "Salt crusts the walls.")
    assert lair.bands == (Band("orc", "2"), Band("stand-in-1", "3"))
    assert (lair.treasure, cache.treasure) == (Treasure(170), Treasure(59, hidden=True))
    assert lair.trap == Trap("Axe Trap", "2d6")
    assert cache.trap == Trap("Poison Pin Trap", None, "POISON", "POISON")
    names = [monster.name for monster in dungeon.monsters.values()]
    assert names == ["Plague Rat (as giant rat)", "Brine Lurker (as bugbear)"]
    assert dungeon.wanderers[0].bands == (Band("stand-in-2", "1"),)


def test_what_donjon_says_of_a_party_is_read_out():
    export = copy.deepcopy(DONJON)
    export["rooms"][2]["contents"]["detail"]["monster"][2:2] = ["Ode: Male Elf, N.", "--"]
    assert dungeon_of(export).room("2").description == "Salt crusts the walls. Ode: Male Elf, N."


def test_a_goal_beside_the_way_in_gives_way_to_the_furthest_room():
    stairs = [{"key": "up", "row": 0, "col": 0}, {"key": "down", "row": 0, "col": 4}]
    assert dungeon_of(DONJON | {"stairs": stairs}).goal.room == "2"


def test_a_goal_behind_a_secret_door_gives_way_to_one_that_takes_no_search():
    doors = [door | {"type": 6} if door["x"] == 11 else door for door in WATABOU["doors"]]
    assert dungeon_of(WATABOU | {"doors": doors}).goal.room in ("2", "5")


def test_of_two_doors_between_the_same_rooms_the_easier_is_kept():
    doors = [{"x": 4, "y": -1, "type": 6}, {"x": 4, "y": 1, "type": 1}]
    dungeon = dungeon_of({"rects": [rect(1, -1, 3, 3), rect(5, -1, 3, 3)], "doors": doors})
    assert [(passage.way, passage.secret) for passage in dungeon.passages] == [(Way.DOOR, False)]


def test_a_trap_on_a_door_that_two_rooms_list_goes_to_only_one():
    export = copy.deepcopy(DONJON)
    shared = {"trap": "Axe Trap (2d6 damage)"}
    export["rooms"][1]["doors"]["east"][0] |= shared | {"out_id": 2}
    export["rooms"][2]["doors"]["west"][0] |= shared | {"out_id": 1}
    assert [dungeon_of(export).room(key).trap for key in "12"] == [Trap("Axe Trap", "2d6"), None]


@pytest.mark.parametrize(("level", "is_troll"), [(1, False), (9, True)])
def test_a_namesake_stands_in_only_if_it_is_not_from_far_deeper(level, is_troll):
    settings = DONJON["settings"] | {"level": level}
    export = DONJON | {"settings": settings, "wandering_monsters": {"1": "1 x Salt Troll"}}
    names = [monster.name for monster in dungeon_of(export).monsters.values()]
    assert ("Salt Troll (as troll)" in names) is is_troll


def keyed(export, seed):
    facts = json.loads(start(export, seed).export())["entries"][0]["events"]
    return next(fact["dungeon"] for fact in facts if fact["type"] == "DungeonKeyed")


def test_stocking_leaves_what_a_room_already_holds():
    held = {"stock": True, "monsters": [{"monster": "orc"}], "trap": {"name": "Axe", "damage": "1"}}
    rooms = [{"key": str(n), "name": "Cell", "exits": [{"to": "hall"}], **held} for n in range(12)]
    goal = {"aim": "REACH", "room": "0", "text": "Go."}
    adventure = {"name": "Jail", "goal": goal, "rooms": [{"key": "hall", "name": "Hall"}, *rooms]}
    for room in keyed(adventure, "a")["rooms"][1:]:
        assert (room["bands"], room["trap"]["name"]) == ([{"monster": "orc"}], "Axe")


def test_bare_rooms_are_stocked_from_the_seed():
    dungeons = [keyed(WATABOU, seed) for seed in "abcd"]
    assert dungeons[0] == keyed(WATABOU, "a") != dungeons[1]
    assert any("bands" in room for dungeon in dungeons for room in dungeon["rooms"])
    for dungeon in dungeons:
        assert "bands" not in dungeon["rooms"][0]
        assert dungeon["rooms"][4]["treasure"] == {"finds": ["a key"]}
        assert dungeon["wanderers"]


def test_a_game_tells_what_was_guessed_without_naming_it():
    game = start(DONJON)
    summary = game.view.import_summary
    assert "2 kinds of monster are not in the bestiary, and have stand-ins." in summary
    assert next(game.log()).events[-1].text == " ".join(summary)
    assert "Rat" not in " ".join(summary)
    assert "in the bestiary" not in game.export()


@pytest.mark.parametrize("export", [WATABOU, DONJON], ids=["watabou", "donjon"])
def test_hints_win_it_and_its_clean_copy_is_the_same_adventure(export):
    game = start(export)
    while game.active:
        game.act(game.hint().choice)
    assert load(game.export()).status == "WON"
    clean = check(FileToCheck(json.dumps(export)), CONTENT).document
    assert read_adventure(CONTENT, clean) == read_adventure(CONTENT, json.dumps(export))


def test_a_block_that_is_given_many_times_is_read_once():
    rooms = [{"key": "a", "name": "a", "monsters": [{"statBlock": "Eel: HD 1; D 1d4"}] * 3}]
    adventure = {"name": "Eels", "goal": {"aim": "DEFEAT", "room": "a", "text": "Go."}}
    notices = check(FileToCheck(json.dumps(adventure | {"rooms": rooms})), CONTENT).notices
    assert sum("The block is read as" in notice.message for notice in notices) == 1


def test_the_picture_joins_distant_rooms_and_tells_two_doors_on_one_side_apart():
    cells = {"a": (0, 0), "b": (2, 0), "c": (2, 1)}
    rooms = [{"key": key, "name": key, "at": {"x": x, "y": y}} for key, (x, y) in cells.items()]
    rooms[0]["exits"] = [{"to": "b"}, {"to": "c"}]
    game = start(
        {"name": "Fork", "goal": {"aim": "REACH", "room": "c", "text": "Go."}, "rooms": rooms}
    )
    game.act("setOut")
    assert "Exits: the door east and the door east (2)" in game.picture()
    game.act("go.exit-1")
    assert "[   ]?------[ @ ]" in game.picture()


@pytest.mark.parametrize(
    ("export", "cause"),
    [
        (WATABOU | {"rects": []}, "from Watabou. It has no rooms."),
        (WATABOU | {"rects": [rect(0, 0, 1000, 1000)]}, "at most 40,000 squares"),
        (WATABOU | {"rects": [rect(3 * n, 0, 2, 2) for n in range(501)]}, "the most is 500"),
        (WATABOU | {"rects": [rect(8 * n, 0, 8, 2) for n in range(110)]}, "more than 100 rooms"),
        (DONJON | {"rooms": [{"id": 7}]}, "from donjon. Room 7 is nowhere on its grid."),
    ],
)
def test_a_file_that_cannot_be_played_is_refused_with_its_cause(export, cause):
    with pytest.raises(Refusal, match=cause):
        dungeon_of(export)


def test_a_file_cut_short_gets_one_mistake_that_says_where():
    lines = json.dumps(WATABOU, indent=1).splitlines()
    (mistake,) = check(FileToCheck("\n".join(lines[:9])), CONTENT).mistakes
    assert "from Watabou. Its JSON breaks off or goes wrong by line 9" in mistake.message


ODDITIES = [
    None,
    True,
    -1,
    0,
    3,
    2.5,
    10**30,
    "\ud800",
    "",
    " ",
    "--",
    "x " * 300,
    "0 x ",
    "9 x ?",
    [],
    {},
]


def damaged(export, rng):
    export = copy.deepcopy(export)
    for _ in range(rng.randint(1, 3)):
        holder, key = None, None
        held = export
        while held and isinstance(held, (dict, list)) and (holder is None or rng.random() < 0.85):
            holder, key = (
                held,
                rng.choice(list(held) if isinstance(held, dict) else range(len(held))),
            )
            held = holder[key]
        if rng.random() < 0.3:
            del holder[key]
        else:
            holder[key] = copy.copy(rng.choice(ODDITIES))
    return json.dumps(export)


def test_a_damaged_file_is_played_or_has_its_mistakes_listed():
    rng = random.Random(1)
    texts = [damaged(rng.choice([WATABOU, DONJON]), rng) for _ in range(200)]
    reports = [check(FileToCheck(text), CONTENT) for text in texts]
    assert all(report.valid != bool(report.mistakes) for report in reports)
    assert 20 < sum(report.valid for report in reports) < 160
