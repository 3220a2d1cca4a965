import json
import random
import re
from pathlib import Path

import msgspec
import pytest

from lonehand.authoring import FileToCheck, write_document
from lonehand.engine import Invalid, TooLarge
from lonehand.rulesets.solo_heroes.content import CONTENT
from lonehand.rulesets.solo_heroes.content.dungeon import (
    Aim,
    Band,
    Dungeon,
    Goal,
    Obstacle,
    Passage,
    Trap,
    Way,
)
from lonehand.rulesets.solo_heroes.formats.adventures.building import to_dungeon
from lonehand.rulesets.solo_heroes.formats.adventures.reading import (
    SHIPPED,
    read_adventure,
    shipped_adventure,
)
from lonehand.rulesets.solo_heroes.tools import check

MANUAL = (Path(__file__).parents[4] / "docs" / "adventures.md").read_text("utf-8")
BARROW, BARROW_MAP = re.findall(r"```(?:yaml|text)[^\n]*\n(.*?)```", MANUAL, re.DOTALL)[:2]
RATS = "{monster: giant-rat, number: 1d3}"
BLADE = "trap: {name: a spring blade, damage: 1d8, save: PETRIFY}"
LOCK = "{to: 3, direction: EAST, openedBy: bronze key}"


def barrow(old, new):
    assert old in BARROW
    return BARROW.replace(old, new)


def dungeon_of(text):
    return to_dungeon(CONTENT, read_adventure(CONTENT, text))


def report(text):
    return check(FileToCheck(text), CONTENT)


def adventure_of(rooms):
    goal = {"aim": "REACH", "room": rooms[0]["key"], "text": "Go."}
    return json.dumps({"name": "Maze", "goal": goal, "rooms": [{"name": "R"} | r for r in rooms]})


def test_the_manuals_example_becomes_the_dungeon_that_it_describes():
    dungeon = dungeon_of(BARROW)
    assert dungeon.entrance == "1"
    assert dungeon.goal == Goal(
        Aim.FIND, "Bring back the silver sickle.", "3", "silver sickle", 100
    )
    assert [(room.x, room.y) for room in dungeon.rooms] == [(0, 0), (0, -1), (1, -1)]
    assert dungeon.passages == (
        Passage("1", "2", Way.DOOR, obstacle=Obstacle("a fallen lintel", actors=3)),
        Passage("2", "3", Way.LOCKED, opened_by="bronze key"),
    )
    assert dungeon.room("2").bands == (Band("giant-rat", "1d3"),)
    assert dungeon.room("2").trap == Trap("a spring blade", "1d8", save="PETRIFY")
    assert dungeon.room("3").bands == (Band("chaff-man"),)
    assert dungeon.monsters["chaff-man"].number == "2"


def test_the_report_draws_the_map_echoes_stat_blocks_and_gives_a_file_that_reads_the_same():
    checked = report(BARROW)
    assert (checked.valid, checked.format, checked.name) == (
        True,
        "adventure",
        "The Miller's Barrow",
    )
    assert BARROW_MAP in checked.map
    assert "Tomb (goal). Monsters: 2 x Chaff Man." in checked.map
    (echo,) = checked.notices
    assert (echo.line, echo.place) == (20, "rooms[2].monsters[0].statBlock")
    assert "2 x Chaff Man; attacks 1 x attack (1d4); hit dice 1" in echo.message
    assert read_adventure(CONTENT, checked.document) == read_adventure(CONTENT, BARROW)


SAVED = {
    "json": msgspec.json.encode(read_adventure(CONTENT, BARROW)),
    "notepad": BARROW.replace("\n", "\r\n").encode("utf-8-sig"),
    "utf-16": BARROW.encode("utf-16"),
    "case": barrow("openedBy: bronze key", "Opened By: Bronze Key").replace("NORTH", "north"),
    "names": barrow("giant-rat", "Giant Rat").replace("potion-of-healing", "Potion of Healing"),
    "curly": barrow('"Chaff', "\u201cChaff").replace('12"', "12\u201d"),
    "nbsp": barrow("  ", "\u00a0\u00a0").replace("By: bronze ", "By:\u00a0bronze\u00a0"),
}


@pytest.mark.parametrize("how", SAVED)
def test_a_file_reads_the_same_however_it_was_saved(how):
    assert read_adventure(CONTENT, SAVED[how]) == read_adventure(CONTENT, BARROW)


MISTAKES = [
    ("description:", "descripton:", 6, "rooms[0].descripton", "Did you mean 'description'"),
    ("giant-rat", "giant-rta", 13, "rooms[1].monsters[0].monster", "Did you mean 'giant-rat'"),
    ("of-healing", "of-heeling", 21, "rooms[2].treasure.items[0]", "'potion-of-healing'"),
    ("to: 3", "to: 4", 16, "rooms[1].exits[0].to", "Use one of: 1, 2, 3"),
    ("to: 3", "to: 2", 16, "rooms[1].exits[0].to", "its own room"),
    ("By: bronze", "By: bronz", 16, "rooms[1].exits[0].openedBy", "Did you mean 'bronze key'"),
    ("EAST", "EAST, way: ARCH", 16, "rooms[1].exits[0].openedBy", "Only a LOCKED or SEALED"),
    (f"- {LOCK}", "", 2, "goal.room", "No exits lead from the entrance, '1', to '3'"),
    ("[silver sickle]", "[sickle, scythe]", 2, "goal.prize", "'sickle' and 'scythe'"),
    ("FIND, room: 3", "DEFEAT, room: 1", 2, "goal.room", "no monsters to defeat"),
    ("FIND", "REACH, prize: bronze key", 2, "goal.prize", "Only a goal to FIND"),
    ("1d3", "1d", 13, "rooms[1].monsters[0].number", "Cannot read the dice '1d'"),
    ("1d3", "1d3-1", 13, "rooms[1].monsters[0].number", "the least is 1"),
    ("1d3", "d%", 13, "rooms[1].monsters[0].number", "the most is 30"),
    ("Men (2)", "Men (200)", 20, "rooms[2].monsters[0]", "the most is 30"),
    (RATS, "{number: 2}", 13, "rooms[1].monsters[0]", "Give one of"),
    (
        RATS,
        "stats: {name: x, hitDice: 1, armourClass: 9, attacks: [{damage: lots}]}",
        13,
        "rooms[1].monsters[0].stats.attacks[0].damage",
        "Cannot read the dice",
    ),
    ("HD 1; ", "", 20, "rooms[2].monsters[0].statBlock", "needs hit dice"),
    ("damage: 1d8, ", "", 14, "rooms[1].trap", "needs 'damage'"),
    ("damage: 1d8", "effect: REND", 14, "rooms[1].trap.effect", "A trap's effect is DEATH"),
    (BLADE, "doom: {name: x, effect: WEB}", 14, "rooms[1].doom.effect", "A doom is DEATH"),
    (BLADE, f"{BLADE}\n    doom: {{name: x}}", 15, "rooms[1].doom", "not both"),
    (BLADE, "treasure: {name: dust}", 14, "rooms[1].treasure", "needs 'gold'"),
    ("sickle]}\n", "sickle]}\n  - {key: 2, name: x}", 22, "rooms[3].key", "taken by rooms[1]"),
    (
        "sickle]}\n",
        "sickle]}\n    exits: [{to: 2, openedBy: silver sickle}]",
        22,
        "rooms[2].exits[0].openedBy",
        "the two disagree",
    ),
]


@pytest.mark.parametrize(("old", "new", "line", "place", "cause"), MISTAKES)
def test_a_mistake_is_reported_with_its_place(old, new, line, place, cause):
    checked = report(barrow(old, new))
    (mistake,) = checked.mistakes
    assert (checked.valid, checked.document) == (False, None)
    assert (mistake.line, mistake.place) == (line, place)
    assert cause in mistake.message
    with pytest.raises(Invalid, match=f"line {line}, ") as refused:
        read_adventure(CONTENT, barrow(old, new), "setup.adventureFile")
    assert refused.value.field == "setup.adventureFile"


@pytest.mark.parametrize(
    ("text", "notice"),
    [
        (BARROW + "  - {key: 4, name: Lost}", "No exits lead from the entrance to '4'"),
        (barrow("openedBy: bronze key", "way: SEALED"), "past a SEALED way"),
        (barrow("FIND, room: 3", "DEFEAT, room: 2").replace("giant-rat", "shadow"), "Only magic"),
        (
            barrow("FIND, room: 3", "FIND, room: 2")
            .replace("giant-rat", "shadow")
            .replace(BLADE, "treasure: {finds: [idol]}"),
            "Only magic",
        ),
        (
            barrow(RATS, "{monster: orc, number: 30}\n      - {monster: orc, number: 2d6}"),
            "can come to 42",
        ),
        (BARROW + "    exits: [{to: 2, direction: EAST}]", "first mention, which is EAST"),
        (BARROW + "wandering: [{level: 2, monsters: [{monster: orc}]}]", "No room is on level 2"),
        (barrow("AC 7", "AC 10"), "If it ascends"),
    ],
)
def test_what_looks_unintended_is_noticed_but_plays(text, notice):
    checked = report(text)
    assert checked.valid
    assert any(notice in each.message for each in checked.notices)


def test_a_seal_whose_key_lies_on_the_way_is_no_cause_for_notice():
    assert len(report(barrow("EAST", "EAST, way: SEALED")).notices) == 1


def test_an_exit_written_from_both_sides_is_one_passage():
    _, passage = dungeon_of(BARROW + "    exits: [{to: 2, direction: WEST, secret: yes}]").passages
    assert passage == Passage("2", "3", Way.LOCKED, secret=True, opened_by="bronze key")


def test_a_doom_is_met_on_entry():
    trap = dungeon_of(barrow(BLADE, "doom: {name: a flood}")).room("2").trap
    assert trap == Trap("a flood", effect="DEATH", on_entry=True)


def test_only_a_keyed_monster_takes_the_place_of_the_bestiarys():
    pasted = dungeon_of(barrow("Chaff Men", "Giant Rats"))
    assert pasted.room("2").bands[0].monster not in pasted.monsters
    keyed = dungeon_of(BARROW + "monsters: [{key: Giant Rat, statBlock: 'Rat King, HD 3'}]")
    assert keyed.monsters[keyed.room("2").bands[0].monster].name == "Rat King"


def test_any_room_key_becomes_a_distinct_plain_one():
    keys = ["Caf\u00e9 d'Or", "\u5893", "\u9580", "7.1", "7,1", "x" * 64]
    dungeon = dungeon_of(adventure_of([{"key": key} for key in keys]))
    expected = ["cafe-dor", "room", "room-2", "7-1", "7-1-2", "x" * 24]
    assert [room.key for room in dungeon.rooms] == expected


def test_in_any_maze_each_room_has_a_cell_of_its_own_and_is_drawn():
    rng = random.Random(1)
    for _ in range(30):
        size = rng.randint(2, 40)
        rooms = [
            {
                "key": str(n),
                "level": rng.randint(1, 2),
                "exits": [
                    {"to": str(to), "direction": rng.choice([None, "NORTH", "EAST", "WEST"])}
                    for to in rng.sample(range(n), min(n, rng.randint(0, 3)))
                ],
            }
            for n in range(size)
        ]
        text = adventure_of(rooms)
        assert len({(room.level, room.x, room.y) for room in dungeon_of(text).rooms}) == size
        assert len(set(re.findall(r"\[ ?(\d+) \]", report(text).map))) == size


@pytest.mark.parametrize("key", SHIPPED)
def test_a_shipped_adventure_leaves_nothing_in_doubt(key):
    checked = report(write_document(shipped_adventure(CONTENT, key)))
    assert [n for n in checked.notices if not n.message.startswith("The block is read as")] == []
    dungeon = to_dungeon(CONTENT, shipped_adventure(CONTENT, key))
    assert msgspec.json.decode(msgspec.json.encode(dungeon), type=Dungeon) == dungeon


def test_a_file_past_a_limit_is_refused():
    with pytest.raises(TooLarge):
        read_adventure(CONTENT, BARROW + "#" * 256 * 1024)
    (mistake,) = report(adventure_of([{"key": str(n)} for n in range(501)])).mistakes
    assert "the most is 500" in mistake.message


def test_a_damaged_file_is_playable_or_has_mistakes_with_lines():
    rng = random.Random(2)
    tokens = re.findall(r"[\w-]+|\W", BARROW)
    words = [n for n, token in enumerate(tokens) if token[0].isalnum()]
    valid = 0
    for _ in range(500):
        damaged = list(tokens)
        for at in rng.sample(words, rng.randint(1, 2)):
            damaged[at] = rng.choice(["", "0", "1", "3", "SEALED", rng.choice(tokens)])
        checked = report("".join(damaged))
        assert checked.valid != bool(checked.mistakes)
        assert all(mistake.line for mistake in checked.mistakes)
        if checked.valid:
            valid += 1
            assert dungeon_of(checked.document) == dungeon_of("".join(damaged))
    assert valid > 30
