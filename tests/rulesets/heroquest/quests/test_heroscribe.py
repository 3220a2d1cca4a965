"""Converting HeroScribe's XML, whose `left` and `top` count from 1."""

from pathlib import Path

import pytest

from lonehand.authoring import FileToCheck
from lonehand.engine import Square
from lonehand.rulesets.heroquest.content import CONTENT
from lonehand.rulesets.heroquest.formats.quests import Layout, Quest, check, read_quest
from lonehand.rulesets.heroquest.formats.quests.basics import Edge, QuestBlock, Spot
from lonehand.rulesets.heroquest.formats.quests.model import (
    GoalKind,
    QuestDoor,
    QuestFurniture,
    QuestGoal,
    QuestMonster,
    QuestNote,
    QuestTrap,
    QuestTrapKind,
    QuestTreasure,
)
from lonehand.rulesets.heroquest.formats.quests.summary import Shortfall, SummaryLine
from lonehand.rulesets.heroquest.formats.quests.triggers import Cue

TREASURE = Cue.SEARCHED_FOR_TREASURE
CRYPT = Path(__file__).with_name("crypt.xml").read_text("utf-8")


def icon(name, left, top, rotation="downward"):
    return f'<object id="{name}" left="{left}" top="{top}" rotation="{rotation}"/>'


STAIRS = icon("Stairway", 2, 2) + icon("Door", 2, 1)
"""Stairs in the top-left room, with a door to the corridors."""
CENTRE = STAIRS + icon("Door", 13, 7)
"""The same, with a door into the centre room."""


def on_sight(x, y, words):
    return QuestNote(x, y, spoiler=words, by_hand=True)


def converted(*objects, notes=(), speech=""):
    """The quest, and all that its notices say."""
    prose = "".join(f"<note>{note}</note>" for note in notes)
    prose += f"<speech>{speech}</speech>"
    text = f'<quest name="Test"><board>{"".join(objects)}</board>{prose}</quest>'
    report = check(FileToCheck(text), CONTENT)
    assert report.mistakes == ()
    assert read_quest(CONTENT, report.document) == read_quest(CONTENT, text)
    return read_quest(CONTENT, text), "\n".join(notice.message for notice in report.notices)


def test_a_whole_quest_is_carried_over():
    assert read_quest(CONTENT, CRYPT) == Quest(
        name="The Miller's Crypt",
        introduction="The miller is dead, but the wheel still turns.\n\nFind out why at the café.",
        goal=QuestGoal(GoalKind.DEFEAT, text="Defeat every monster."),
        wandering_monster="zombie",
        stairs=Spot(1, 1),
        doors=(QuestDoor(4, 2, Edge.EAST), QuestDoor(6, 0, Edge.SOUTH)),
        secret_doors=(QuestDoor(6, 3, Edge.SOUTH),),
        blocked=(QuestBlock(0, 4, height=2), QuestBlock(8, 0, width=2)),
        furniture=(QuestFurniture(5, 6, "tomb", upright=True), QuestFurniture(8, 8, "chest")),
        traps=(QuestTrap(8, 8, QuestTrapKind.CHEST), QuestTrap(3, 0, QuestTrapKind.PIT)),
        monsters=(QuestMonster(7, 2, "abomination"), QuestMonster(7, 6, "mummy")),
        treasures=(QuestTreasure(8, 7, gold=75, items=("heroic-brew",)),),
        notes=(
            on_sight(6, 2, "Flour hangs in the air."),
            on_sight(8, 7, "The miller sits up."),
            QuestNote(8, 7, "The chest contains 75 gold coins and a Heroic Brew.", TREASURE),
        ),
        import_summary=(
            SummaryLine(Shortfall.GOAL_GUESSED),
            SummaryLine(Shortfall.NOTES_BY_HAND, 2),
        ),
    )


def test_the_report_says_what_was_assumed_and_on_which_line():
    report = check(FileToCheck(CRYPT), CONTENT)
    assert (report.valid, report.ready, report.format) == (True, False, "heroscribe")
    assert (23, "speech[0]") in [(n.line, n.place) for n in report.notices]
    assert "The goal is a guess." in map(str, report.import_summary)


@pytest.mark.parametrize(
    ("rotation", "left", "top", "side"),
    [
        ("downward", 12, 8, Edge.NORTH),
        ("upward", 12, 12, Edge.SOUTH),
        ("rightward", 11, 9, Edge.WEST),
        ("leftward", 16, 9, Edge.EAST),
    ],
)
def test_a_secret_doors_rotation_gives_its_wall(rotation, left, top, side):
    quest, _ = converted(STAIRS, icon("SecretDoor", left, top, rotation))
    assert quest.secret_doors == (QuestDoor(left - 1, top - 1, side),)


FOOTPRINTS = {
    "Table": (3, 2),
    "AlchemistsBench": (3, 2),
    "SorcerersTable": (3, 2),
    "Tomb": (2, 3),
    "Rack": (2, 3),
    "Bookcase": (3, 1),
    "Cupboard": (3, 1),
    "Fireplace": (3, 1),
    "WeaponsRack": (3, 1),
    "Throne": (1, 1),
    "TreasureChest": (1, 1),
}


def test_every_piece_of_furniture_keeps_its_footprint_however_it_is_turned():
    kinds = set()
    for name, (width, height) in FOOTPRINTS.items():
        for rotation, size in {"upward": (width, height), "leftward": (height, width)}.items():
            (piece,) = Layout(CONTENT, converted(CENTRE, icon(name, 11, 9, rotation))[0]).furniture
            assert piece.squares[-1] == Square(9 + size[0], 7 + size[1]), (name, rotation)
            kinds.add(piece.card)
    assert kinds == set(CONTENT.furniture)


@pytest.mark.parametrize(
    ("piece", "notice"),
    [
        (icon("IceSlide", 5, 1), "IceSlide at left 5, top 1 is left out. The rules have no such"),
        (icon("Coffin", 12, 9), "Coffin at left 12, top 9 is left out."),
        (icon("Portcullis", 11, 7), "Portcullis at left 11, top 7 is played as a plain Door."),
        (icon("Door", 12, 9), "Door at left 12, top 9 is left out. There is no wall"),
        (icon("Door", 0, 5, "leftward"), "the stairs are the way out"),
        (icon("Orc", 20, 3), "Orc at left 20, top 3 is left out. No path joins (19, 2)"),
        (icon("Orc", 27, 3), "It is off the board."),
        (icon("Orc", 12.4, 9), "Orc at left 12.4, top 9 is moved to the nearest square."),
        (icon("Orc", "NaN", 9), "Its left is 'NaN', which is not a number"),
        (icon("Orc", 12, 9, "downwards"), "Did you mean 'downward'?"),
        (icon("Orc", 5, 1) + '<dark left="5" top="1"/>', "solid rock"),
        (icon("Throne", 13, 8), "Throne at left 13, top 8 is left out. It blocks the door"),
        (icon("LetterX", 12, 9), "No note that was read says what it marks."),
        ('<monsterstat id="Orc"/>', "<monsterstat> is left out."),
        (icon("Stairway", 12, 9), "Stairway at left 12, top 9 is a second way out."),
        (icon("TrapDoor", 12, 9), "It is not one of a pair."),
        (icon("Orc", 12, 9) * 101, "A quest has at most 100 in `monsters`."),
    ],
    ids=lambda value: value[:30],
)
def test_what_cannot_be_carried_over_is_named(piece, notice):
    assert notice in converted(CENTRE, piece)[1]


def test_with_no_stairs_the_rim_doors_are_the_way_in_and_out():
    doors = icon("DoubleArrowDoor", 0, 10, "leftward"), icon("Door", 26, 19)
    quest, _ = converted(*doors, icon("Orc", 5, 1))
    assert (quest.stairs, quest.exits, quest.doors) == (None, (Spot(0, 9), Spot(25, 18)), ())
    assert quest.goal.kind is GoalKind.DEFEAT


def test_a_door_in_and_a_door_out_make_an_escape():
    quest, _ = converted(icon("DoorIn", 3, 0), icon("DoorOut", 26, 19), icon("Orc", 15, 1))
    assert (quest.start, quest.exits) == ((Spot(2, 0),), (Spot(25, 18),))
    assert quest.goal.kind is GoalKind.ESCAPE


def test_a_lone_door_in_is_the_way_out_too():
    quest, _ = converted(icon("DoorIn", 3, 0), icon("Orc", 15, 1))
    assert (quest.start, quest.exits, quest.goal.kind) == ((), (Spot(2, 0),), GoalKind.DEFEAT)


def test_of_two_stairways_the_one_that_leads_somewhere_is_kept():
    quest, notices = converted(icon("Stairway", 23, 16), STAIRS)
    assert (quest.stairs, quest.exits) == (Spot(1, 1), ())
    assert "Stairway at left 23, top 16 is left out." in notices


def test_heroes_start_where_they_are_drawn():
    quest, _ = converted(STAIRS, icon("Wizard", 9, 1), icon("Barbarian", 20, 1))
    assert Layout(CONTENT, quest).starts[:2] == (Square(19, 0), Square(8, 0))


def test_a_map_with_no_way_out_and_no_monster_is_still_playable():
    quest, notices = converted('<dark left="1" top="2" width="26" height="18"/>')
    assert (quest.exits, quest.goal.at) == ((Spot(0, 0),), Spot(25, 0))
    assert "(0, 0) is the way out" in notices


@pytest.mark.parametrize("opening", ["A  ", "A: ", "A - ", "A ", "A\u00a0 ", "\n(a) ", "A. "])
def test_a_note_is_tied_to_its_letter_however_it_opens(opening):
    quest, _ = converted(STAIRS, icon("LetterA", 5, 1), notes=[f"{opening}Bats fly out."])
    assert quest.notes == (on_sight(4, 0, "Bats fly out."),)


def test_markup_in_a_note_only_breaks_its_lines():
    note = "B: A draught blows.<br/>It is <b>cold</b>."
    quest, notices = converted(STAIRS, icon("LetterB", 5, 1), notes=[note, "C: Drip."])
    assert quest.notes == (on_sight(4, 0, "A draught blows. It is cold."),)
    assert "The map has no mark C." in notices


def test_a_note_keeps_the_characters_that_join_an_emoji():
    mage = "\U0001f9d9\u200d\u2640"
    quest, _ = converted(STAIRS, icon("LetterA", 5, 1), notes=[f"A: {mage}\x9b waves."])
    assert quest.notes[0].spoiler == f"{mage} waves."


def test_a_mark_in_the_margin_moves_to_the_nearest_square():
    quest, _ = converted(STAIRS, icon("Number2", 0, 8), notes=["2: Drip."])
    assert quest.notes == (on_sight(0, 7, "Drip."),)


@pytest.mark.parametrize(
    ("note", "kinds", "guessed"),
    [
        ("Wandering monster: Fimir.", ["abomination"], False),
        ("Wandering Monster in this Quest:\n Chaos Warrior", ["dread-warrior"], False),
        ("Wondering Monster: Mummy", ["mummy"], False),
        ("Streunendes Monster: Eisbär", ["polar-warbear"], False),
        ("A: Dust.\nWandering monster: Zombie", ["zombie"], False),
        ("Wandering Monsters: 2 Mummies and a Goblin", ["mummy", "mummy", "goblin"], False),
        ("Wandering monster: none", [], False),
        ("Wandering monster: A grey cat appears, hisses and vanishes.", [], False),
        ("Wandering monster: Zombie, on a roll of 6", ["orc"], True),
        ("Wandering monster: 9 Goblins", ["orc"], True),
        ("Wandering monster: Dragon", ["orc"], True),
        ("", ["orc"], True),
    ],
)
def test_the_wandering_monster_is_read_from_the_notes(note, kinds, guessed):
    quest, _ = converted(STAIRS, icon("Orc", 5, 1), notes=[note])
    several = quest.wandering_monsters
    assert ([quest.wandering_monster] if several is None else list(several)) == kinds
    assert (SummaryLine(Shortfall.WANDERER_GUESSED) in quest.import_summary) == guessed
    assert ("cat" in quest.wandering_text) == ("cat" in note)


def test_paired_trap_doors_lead_to_each_other_and_keep_the_far_rooms_monsters():
    quest, _ = converted(
        STAIRS, icon("TrapDoor", 5, 4), icon("TrapDoor", 23, 3), icon("Orc", 24, 3)
    )
    assert [(t.square, t.to.square) for t in quest.teleports] == [
        (Square(4, 3), Square(22, 2)),
        (Square(22, 2), Square(4, 3)),
    ]
    assert quest.monsters == (QuestMonster(23, 2, "orc"),)


def test_an_icy_tile_covers_its_squares_as_it_is_turned():
    (river,) = converted(STAIRS, icon("IcyRiver1x8", 5, 1, "leftward"))[0].triggers
    assert (river.at, river.harm, river.repeats) == (QuestBlock(4, 0, width=8), 1, True)


def test_a_party_gathers_past_a_trap_that_hems_it_in():
    doors = icon("DoorIn", 3, 0), icon("DoorOut", 26, 19)
    quest, _ = converted(*doors, '<dark left="2" top="1"/>', icon("PitTrap", 4, 1))
    assert [spot.x for spot in quest.start] == [2, 4, 5, 6]


def test_long_notes_are_cut_or_left_out_with_a_notice():
    marks = [icon("LetterB", left, 1) for left in range(5, 15)]
    notes = ["A: " + "long " * 2000, "B: " + "long " * 1500]
    quest, notices = converted(STAIRS, icon("LetterA", 4, 1), *marks, notes=notes)
    assert [len(note.spoiler) for note in quest.notes] == [7999]
    assert "cut to its first 8,000 characters" in notices
    assert "and 50,000 characters in all" in notices


@pytest.mark.parametrize(
    ("text", "line", "message"),
    [
        ("<quest>\n<board/><board/></quest>", 1, "one board, and this has 2"),
        ("<quest/>", 1, "this has 0"),
        ('<quest boardName="Caves"><board/></quest>', 1, "not 'Caves'"),
        ("\n<html/>", 2, "not a <html>"),
        ("<quest>\n<board>\n</quest>", 3, "mismatched tag"),
        (
            '<quest><board><dark left="1" top="1" width="26" height="19"/></board></quest>',
            1,
            "open",
        ),
        (CRYPT.replace("Flour", "&flour;"), 27, "undefined entity"),
        ('<!DOCTYPE q [<!ENTITY a "b">]><quest name="&a;"><board/></quest>', 1, "are not read"),
        ('<!DOCTYPE q [<!ATTLIST quest name CDATA "b">]><quest><board/></quest>', 1, "not read"),
    ],
    ids=range(9),
)
def test_a_file_that_cannot_be_converted_says_why(text, line, message):
    (mistake,) = check(FileToCheck(text), CONTENT).mistakes
    assert mistake.line == line
    assert message in mistake.message


def test_a_dtd_is_never_read(tmp_path):
    dtd = tmp_path / "quest.dtd"
    dtd.write_text('<!ATTLIST quest name CDATA "From the DTD">')
    text = f'<!DOCTYPE quest SYSTEM "{dtd.as_uri()}"><quest><board/></quest>'
    assert read_quest(CONTENT, text).name == "Untitled quest"
