"""Quests in YAML and JSON: what they mean, and what their authors are told of mistakes."""

import json
from pathlib import Path

import jsonschema_rs
import msgspec
import pytest
import yaml

from lonehand.authoring import FileToCheck
from lonehand.engine import Invalid, Square
from lonehand.rulesets.heroquest.content import CONTENT
from lonehand.rulesets.heroquest.formats.quests import (
    SHIPPED,
    Layout,
    Quest,
    check,
    read_quest,
    shipped_quest,
)
from lonehand.rulesets.heroquest.formats.quests.basics import Edge
from lonehand.rulesets.heroquest.formats.quests.model import GoalKind, QuestDoor, QuestMonster

QUESTS = [shipped_quest(CONTENT, key) for key in SHIPPED]
CRYPT = Path(__file__).with_name("crypt.yaml").read_text("utf-8")


def crypt(**changes):
    """The crypt as JSON. A list is added to the end of its own; anything else replaces."""
    quest = yaml.safe_load(CRYPT)
    for key, change in changes.items():
        quest[key] = quest.get(key, []) + change if isinstance(change, list) else change
    return json.dumps(quest)


def checked(text):
    return check(FileToCheck(text), CONTENT)


def at(x, y, **more):
    return {"x": x, "y": y, **more}


def test_a_quest_reads_as_it_is_written():
    quest = read_quest(CONTENT, CRYPT)
    assert quest.secret_doors == (QuestDoor(6, 3, Edge.SOUTH),)
    assert quest.monsters[1] == QuestMonster(
        7, 6, "mummy", "Old Chaff", body=4, spells=("fear", "ball-of-flame")
    )
    assert Layout(CONTENT, quest).furniture[0].squares[-1] == Square(6, 8)
    assert checked(CRYPT).notices == ()


def test_json_the_checked_document_and_a_stored_copy_are_all_the_same_quest():
    quest = read_quest(CONTENT, CRYPT)
    assert read_quest(CONTENT, crypt()) == read_quest(CONTENT, checked(CRYPT).document) == quest
    assert msgspec.json.decode(msgspec.json.encode(quest), type=Quest) == quest


def test_a_quest_fits_the_json_schema():
    assert jsonschema_rs.is_valid(msgspec.json.schema(Quest), yaml.safe_load(CRYPT))


def test_the_example_in_the_manual_is_a_sound_quest():
    manual = (Path(__file__).parents[4] / "docs" / "quests.md").read_text("utf-8")
    report = checked(manual.split("```yaml")[1].partition("\n")[2].split("```")[0])
    assert (report.name, report.mistakes, report.notices) == ("The Miller's Crypt", (), ())


def test_any_name_of_a_card_becomes_its_key():
    text = CRYPT
    for key, name in {
        "abomination": "Fimir",
        "tomb": "Coffin",
        "ball-of-flame": "Ball of Flame",
        "heroic-brew": "HEROIC BREW",
        "target: Old Chaff": "target: old chaff",
    }.items():
        text = text.replace(key, name)
    assert read_quest(CONTENT, text) == read_quest(CONTENT, CRYPT)


ESCAPER = {"kind": "orc", "x": 7, "y": 3, "spells": ["escape"]}


@pytest.mark.parametrize(
    ("changes", "place", "message"),
    [
        ({"doors": [at(4, 3, side="NORTH")]}, "doors[1]", "Did you mean EAST or SOUTH?"),
        ({"doors": [at(2, 2, side="NORTH")]}, "doors[1]", "It touches no wall."),
        ({"doors": [at(0, 2, side="WEST")]}, "doors[1]", "use `exits`"),
        ({"doors": [at(9, 1, side="WEST")]}, "doors[1]", "(8, 1) is blocked"),
        ({"secretDoors": [at(5, 2, side="WEST")]}, "secretDoors[1]", "already has a door"),
        ({"monsters": [at(8, 2, kind="orc")]}, "monsters[2]", "solid rock"),
        ({"monsters": [at(7, 2, kind="orc")]}, "monsters[2]", "already holds a monster"),
        ({"monsters": [at(2, 2, kind="orc")]}, "monsters[2]", "already holds the stairs"),
        ({"monsters": [at(26, 2, kind="orc")]}, "monsters[2].x", "the most is 25"),
        ({"monsters": [at(7, 3, kind="gobiln")]}, "monsters[2].kind", "Did you mean 'goblin'?"),
        ({"monsters": [ESCAPER | {"spells": ["feer"]}]}, "monsters[2].spells[0]", "'fear'?"),
        ({"monsters": [ESCAPER]}, "monsters[2].escapesTo", "need each other"),
        ({"monsters": [ESCAPER | {"escapesTo": at(0, 0)}]}, "monsters[2].escapesTo", "No path"),
        ({"monsters": [at(7, 3, kind="orc", name="Old Chaff")]}, "goal.target", "More than one"),
        ({"monstres": [at(7, 3, kind="orc")]}, "monstres", "Did you mean 'monsters'?"),
        ({"furniture": [at(3, 1, kind="bookcase")]}, "furniture[2]", "crosses a wall"),
        ({"furniture": [at(24, 0, kind="bookcase")]}, "furniture[2]", "off the board"),
        ({"furniture": [at(5, 2, kind="throne")]}, "furniture[2]", "blocks the door"),
        ({"furniture": [at(5, 1, kind="thorne")]}, "furniture[2].kind", "'throne'?"),
        ({"blocked": [at(25, 0, width=2)]}, "blocked[1]", "off the board"),
        ({"traps": [at(5, 1, kind="CHEST")]}, "traps[2]", "needs furniture"),
        ({"traps": [at(6, 2, kind="SPEAR")]}, "traps[2]", "already holds a trap"),
        ({"traps": [at(5, 6, kind="SPEAR")]}, "traps[2]", "already holds furniture"),
        ({"treasures": [at(0, 0, gold=5)]}, "treasures[1]", "in a corridor"),
        ({"treasures": [at(7, 7, gold=5)]}, "treasures[1]", "Room E already has"),
        ({"treasures": [at(3, 3, items=["sheild"])]}, "treasures[1].items[0]", "'shield'?"),
        ({"notes": [at(8, 1, text="Hello.")]}, "notes[1]", "solid rock"),
        ({"stairs": None}, "stairs", "needs a way out"),
        ({"stairs": at(4, 1)}, "stairs", "crosses a wall"),
        ({"exits": [at(0, 0)]}, "exits[0]", "No path joins (0, 0)"),
        ({"start": [at(20, 2)]}, "start[0]", "No path joins (20, 2) in room G"),
        ({"start": [at(6, 2)]}, "start[0]", "already holds a trap"),
        ({"heroes": ["elf", "Elf"]}, "heroes", "each hero once"),
        ({"wanderingMonster": "zombi"}, "wanderingMonster", "'zombie'?"),
        ({"secretDoors": None}, "monsters[1]", "The goal cannot be reached."),
        ({"goal": {"kind": "DEFEAT", "target": "Old Chef"}}, "goal.target", "'Old Chaff'?"),
        ({"goal": {"kind": "DEFEAT"}, "monsters": None}, "goal", "no monster to defeat"),
        ({"goal": {"kind": "DEFEAT", "at": at(3, 3)}}, "goal.at", "Only a REACH goal"),
        ({"goal": {"kind": "FIND"}}, "goal", "needs a `target`"),
        (
            {"goal": {"kind": "FIND", "target": "The millstone"}, "secretDoors": None},
            "treasures[0]",
            "The goal cannot be reached.",
        ),
        ({"goal": {"kind": "REACH"}}, "goal", "needs `at`"),
        ({"goal": {"kind": "REACH", "at": at(5, 6)}}, "goal.at", "cannot be reached"),
        ({"goal": {"kind": "REACH", "at": at(3, 3), "target": "x"}}, "goal.target", "Only a"),
        ({"goal": {"kind": "ESCAPE"}}, "goal", "needs a `start`"),
    ],
)
def test_a_mistake_is_reported_once_at_its_place(changes, place, message):
    report = checked(crypt(**changes))
    (mistake,) = report.mistakes
    assert (report.valid, report.document, mistake.place) == (False, None, place)
    assert message in mistake.message


def test_a_refusal_quotes_the_mistake_and_its_line():
    with pytest.raises(Invalid, match=r"line 7, doors\[0\]: There is no wall") as refusal:
        read_quest(CONTENT, CRYPT.replace("side: EAST", "side: WEST"), "setup.questFile")
    assert refusal.value.field == "setup.questFile"


@pytest.mark.parametrize(
    ("changes", "place", "message"),
    [
        ({"monsters": [at(20, 2, kind="orc")]}, "monsters[2]", "No path joins"),
        ({"notes": [at(20, 2, text="Hello.")]}, "notes[1]", "No path joins"),
        ({"traps": [at(3, 3, kind="PIT", damage=3)]}, "traps[2].damage", "Only a CHEST"),
        # Room E has 20 squares, of which the tomb and the chest take 7.
        ({"traps": [at(6, 3, kind="FALLING_BLOCK")]}, "traps[2]", "seals off 13 squares"),
    ],
)
def test_what_looks_unintended_gets_a_notice_and_still_plays(changes, place, message):
    report = checked(crypt(**changes))
    (notice,) = report.notices
    assert (report.valid, notice.place) == (True, place)
    assert message in notice.message


def test_heroes_start_on_the_stairs_or_gather_round_the_first_starting_square():
    assert Layout(CONTENT, read_quest(CONTENT, CRYPT)).starts == tuple(
        Square(x, y) for y in (1, 2) for x in (1, 2)
    )
    starts = Layout(CONTENT, read_quest(CONTENT, crypt(start=[at(8, 4)]))).starts
    assert starts == (Square(8, 4), Square(7, 4), Square(8, 5), Square(6, 4))


def test_a_start_needs_room_for_a_whole_party():
    cramped = crypt(start=[at(5, 2)], blocked=[at(5, 1)], monsters=[at(6, 3, kind="orc")])
    assert [str(mistake) for mistake in checked(cramped).mistakes] == [
        "line 1, start: There is room for only 2 heroes to start. Name four squares."
    ]


def test_the_map_shows_every_piece():
    lines = checked(CRYPT).map.splitlines()
    assert [line[:30] for line in lines[2:10]] == [
        "     +--+--+--+--+--+--+--+--+",
        " 1   |>> >>  .  .| . ??  . ##|",
        "     +           +           +",
        " 2   |>> >>  .  .D . ^o ab ##|",
        "     +           +           +",
        " 3   | .  .  .  .| .  .  .  .|",
        "     +--+--+--+--+--+SS+--+--+",
        " 4   |           | .  .  .  .|",
    ]
    assert "mu Old Chaff (Mummy)" in lines[-1]
    assert max(map(len, lines)) <= 80


def test_a_quest_with_a_misplaced_piece_is_still_drawn():
    report = checked(crypt(furniture=[at(24, 18, kind="table")], doors=[at(0, 0, side="WEST")]))
    assert len(report.mistakes) == 2
    assert "== ==\n" in report.map


@pytest.mark.parametrize("quest", QUESTS, ids=list(SHIPPED))
def test_a_shipped_quest_has_no_mistake_or_notice(quest):
    report = checked(msgspec.json.encode(quest).decode())
    assert (report.mistakes, report.notices) == ((), ())
    assert quest.introduction
    assert quest.goal.text


def test_the_shipped_quests_differ_in_goal_and_one_is_for_a_lone_hero():
    assert [(quest.goal.kind, len(quest.heroes)) for quest in QUESTS[:3]] == [
        (GoalKind.DEFEAT, 0),
        (GoalKind.FIND, 0),
        (GoalKind.ESCAPE, 1),
    ]
