"""Written quests in play, campaigns and corrections."""

import msgspec
import pytest

from lonehand.engine import Code, Invalid, Refusal, Role, Square, Status, public
from lonehand.rulesets.heroquest import RULESET
from lonehand.rulesets.heroquest.actions import (
    CorrectBody,
    CorrectGold,
    CorrectMind,
    CorrectSquare,
    GrantItem,
    RemoveFigure,
    RemoveItem,
)
from lonehand.rulesets.heroquest.content import CONTENT
from lonehand.rulesets.heroquest.events.turns import NoteRead
from lonehand.rulesets.heroquest.formats.quests import SHIPPED, shipped_quest
from tests.rulesets.heroquest.scenes import (
    EAST_DOOR,
    follow_hints,
    game,
    put,
    refused,
    roll,
    scene,
    sheet,
    where,
)
from tests.support.play import of_type, only


@pytest.mark.parametrize("quest", SHIPPED)
def test_a_shipped_quest_can_be_won_by_following_hints(quest):
    assert any(follow_hints(game(f"win-{n}", quest=quest)) is Status.WON for n in range(5))


@pytest.mark.parametrize("quest", SHIPPED)
def test_nothing_of_a_quest_shows_before_it_is_found(quest):
    written, match = shipped_quest(CONTENT, quest), game(quest=quest)
    told = msgspec.json.encode((match.view, match.choices, public(match.steps[0].facts))).decode()
    shows = match.state.chart.shows
    assert all(any(map(shows, door.sides)) for door in match.view.doors)
    assert {m.square for m in match.view.monsters} == {
        m.square for m in written.monsters if shows(m.square) and m.starts != "ABSENT"
    }
    assert not match.view.known_traps
    assert [
        note for note in written.notes if note.text[:30] in told and not shows(note.square)
    ] == []


def test_notes_are_read_once_on_sight_or_on_a_search():
    notes = [
        {"x": 20, "y": 9, "text": "A draught."},
        {"x": 12, "y": 9, "text": "A key.", "when": "SEARCHED"},
    ]
    match = scene({"notes": notes}, barbarian=(15, 9), elf=(12, 9))
    assert only(match.act(f"openDoor.{EAST_DOOR}"), NoteRead).note == "A draught."
    assert only(match.act("searchForTraps"), NoteRead).note == "A key."
    match.act("endTurn")
    assert not of_type(match.act("searchForSecretDoors"), NoteRead)


def test_a_quest_is_won_once_the_goal_is_met_and_all_have_left():
    match = scene(
        {"goal": {"kind": "REACH", "at": {"x": 12, "y": 8}}}, barbarian=(13, 8), elf=(10, 7)
    )
    roll(match)
    match.act("move.11.8")
    assert not match.choices["leave"].concedes
    match.act("leave")
    assert match.active
    match.act("leave")
    assert match.state.status is Status.WON


def test_leaving_with_the_goal_unmet_concedes():
    match = game(heroes=["elf"])
    assert match.choices["leave"].concedes
    match.act("leave")
    assert (match.state.status, match.state.outcome.reason) == (Status.ENDED, "QUEST_ABANDONED")


def test_survivors_start_the_next_quest_whole_with_their_gear_and_visit_the_armoury():
    first = game(party=[{"hero": "elf", "name": "Thessaly"}, {"hero": "dwarf"}, {"hero": "wizard"}])
    for action in (
        CorrectGold("elf", 100),
        CorrectGold("dwarf", 60),
        GrantItem("elf", "Heroic Brew"),
        CorrectBody("elf", 1),
        RemoveFigure("wizard"),
        "cast.rock-skin.elf",
    ):
        first.act(action)
    assert first.view.next_party is None
    first.act("resign")

    second = game(party=msgspec.to_builtins(first.view.next_party))
    assert second.prompt.kind == "ARMOURY"
    refused(second, "buy.elf.chain-mail", "cannot afford")
    refused(second, "endTurn", "armoury")
    second.act("buy.elf.helmet")
    second.act("leaveArmoury")
    elf, dwarf = second.view.heroes
    assert (elf.name, elf.body, len(elf.spells), elf.defend) == ("Thessaly", 6, 3, 3)
    assert (elf.items, elf.gold, dwarf.gold) == (("shortsword", "heroic-brew", "helmet"), 0, 35)
    refused(second, "buy.elf.dagger", "hero's turn")


@pytest.mark.parametrize(
    ("setup", "words"),
    [
        ({"heroes": ["elf", "Elf"]}, "one of each"),
        ({"heroes": ["wizzard"]}, "Did you mean 'wizard'"),
        ({"heroes": ["elf"], "party": [{"hero": "elf"}]}, "not both"),
        ({"party": [{"hero": "dwarf", "elements": ["AIR"]}]}, "takes 0 elements"),
        ({"party": [{"hero": "wizard", "elements": ["AIR", "AIR", "FIRE"]}]}, "only once"),
        ({"quest": "the-toll-keper"}, "Did you mean 'the-toll-keeper'"),
        ({"questFile": "name: ["}, "line"),
        ({"dungeon": "WRITTEN"}, "takes quest"),
        ({"dungeon": "HANSINGER", "rooms": 3}, "Only a ROOM_TABLE"),
    ],
)
def test_a_bad_setup_is_refused_with_its_cause(setup, words):
    with pytest.raises(Invalid, match=words):
        game(**setup)


def test_corrections_change_the_table_and_say_that_they_are_corrections():
    match = scene(barbarian=(12, 9), elf=(12, 10))
    orc = put(match, "orc", 15, 11)
    for action in (
        CorrectSquare(orc, 14, 11),
        CorrectMind(orc, 5),
        CorrectBody("elf", 2),
        CorrectMind("elf", 1),
        CorrectGold("elf", 40),
        CorrectGold("elf", -15),
        GrantItem("elf", "helmet"),
        RemoveItem("elf", "shortsword"),
        RemoveFigure("elf"),
        CorrectSquare("elf", 13, 9),
    ):
        assert match.act(action)[0].text().startswith("Correction: ")
        RULESET.check(match.state)
    elf = sheet(match, "elf")
    assert (elf.square, elf.body, elf.mind, elf.gold, elf.items) == (
        Square(13, 9),
        1,
        1,
        25,
        ("helmet",),
    )
    assert (where(match, orc), match.view.monsters[0].stats.mind) == ((14, 11), 5)


def test_a_correction_keeps_the_position_possible_and_is_the_owners_alone():
    match = scene(barbarian=(12, 9), elf=(12, 10))
    refused(match, CorrectSquare("elf", 12, 9), "not a free square")
    refused(match, CorrectSquare("elf", 3, 3), "not a free square")
    refused(match, CorrectBody("elf", 7), "at most 6")
    refused(match, CorrectGold("elf", -1), "has 0 gold")
    for options in ({"role": Role.PLAY}, {"strict": True}):
        with pytest.raises(Refusal) as refusal:
            match.act(CorrectBody("elf", 1), **options)
        assert refusal.value.code is Code.FORBIDDEN
