"""Giving, the short game, when a goal is met, and what a request for dice gives away."""

import msgspec
import pytest

from lonehand.engine import OldStep, RollsNeeded, Status
from lonehand.rulesets.heroquest import RULESET
from lonehand.rulesets.heroquest.actions import Give
from lonehand.rulesets.heroquest.events.exploring import RoomRolled
from tests.rulesets.heroquest.scenes import W, mark, put, refused, roll, scene, sheet, zargon
from tests.rulesets.heroquest.test_dungeons import at_a_door, cards, open_it
from tests.support.play import only

PACK = {"barbarian": ["broadsword", "heroic-brew"]}


@pytest.mark.parametrize(
    ("barbarian", "elf"), [((12, 9), (13, 9)), ((10, 7), (10, 7))], ids=["adjacent", "one stair"]
)
def test_gear_passes_to_a_hero_at_hand(barbarian, elf):
    match = scene(items=PACK, barbarian=barbarian, elf=elf)
    put(match, "orc", 14, 10)
    match.act(Give("elf", "broadsword"))
    assert sheet(match, "elf").attack == 3


@pytest.mark.parametrize(
    ("elf", "orc", "why"),
    [
        ((13, 9), (10, 11), "not adjacent"),
        ((14, 10), (10, 11), "not adjacent"),
        ((16, 9), (10, 11), "not adjacent"),
        ((14, 9), (15, 8), "beside a monster"),
        ((14, 9), (13, 9), "beside a monster"),
    ],
    ids=["two squares", "diagonal", "closed door", "giver engaged", "taker engaged"],
)
def test_only_gold_and_potions_pass_at_a_distance_or_in_a_fight(elf, orc, why):
    match = scene(items=PACK, barbarian=(15, 9), elf=elf)
    match.state.heroes["barbarian"].gold = 30
    put(match, "orc", *orc)
    refused(match, Give("elf", "broadsword"), why)
    match.act(Give("elf", "heroic-brew", 30))
    assert (sheet(match, "elf").items[-1], sheet(match, "elf").gold) == ("heroic-brew", 30)


@pytest.mark.parametrize("dice", [[1, 1], [1, 2], [2, 2], [3, 4], [5, 5], [6, 6]])
@pytest.mark.parametrize(
    ("setup", "guard"), [({}, "gargoyle"), ({"villain": {"name": "Balur"}}, "dread-sorcerer")]
)
def test_the_last_room_of_a_short_game_is_a_throne_room_whatever_is_rolled(dice, setup, guard):
    match = at_a_door(3, rooms=4, **setup)
    rolled = only(open_it(match, room=dice, contents=[W] * 4), RoomRolled)
    assert (rolled.room_kind, rolled.rolls) == ("THRONE_ROOM", ())
    assert (cards(match), match.view.objective.room) == ([guard], "P")
    assert not match.state.secrets.trapped_rooms


@pytest.mark.parametrize(
    ("explored", "setup", "dice", "contents", "others"),
    [
        (5, {}, [1, 1], [W] * 4, ["dread-warrior"]),
        (5, {"rooms": 6}, [1, 1], [W] * 4, ["dread-warrior"]),
        (10, {}, [3, 4], [W, W, W, W, 1], ["goblin"]),
    ],
    ids=["a lair", "a lair that is the last room", "a guarded room"],
)
def test_a_villain_guards_the_objective_in_any_room(explored, setup, dice, contents, others):
    match = at_a_door(explored, villain={"name": "Balur", "monster": "mummy"}, **setup)
    open_it(match, room=dice, contents=contents)
    assert (cards(match), match.view.objective.room) == (["mummy", *others], "P")


def test_a_villain_is_in_no_room_but_the_objective():
    match = at_a_door(4, villain={"name": "Balur"})
    open_it(match, room=[1, 1], contents=[W] * 4)
    assert cards(match) == ["dread-warrior"]


def test_a_spell_that_kills_the_villain_and_the_last_hero_wins_it_for_those_who_left():
    quest = {
        "goal": {"kind": "DEFEAT", "target": "Boss"},
        "monsters": [
            {"kind": "goblin", "name": "Boss", "x": 15, "y": 11, "move": 0},
            {"kind": "dread-sorcerer", "x": 15, "y": 7, "spells": ["firestorm"]},
        ],
    }
    match = scene(quest, elf=(10, 7), barbarian=(13, 7))
    match.state.heroes["barbarian"].body = 1
    match.act("leave")
    zargon(match)
    assert (match.state.status, match.state.outcome.reason) == (Status.WON, "QUEST_COMPLETED")


def test_an_escape_is_met_only_once_a_hero_has_got_out():
    quest = {"goal": {"kind": "ESCAPE"}, "start": [{"x": 13, "y": 9}]}
    match = scene(quest, barbarian=(10, 7), elf=(11, 7))
    assert not match.view.objective.met
    assert "goal is met" not in RULESET.picture(match.view)
    assert not match.choices["leave"].concedes
    match.act("leave")
    assert match.view.objective.met
    match.act("leave")
    assert match.state.status is Status.WON


def test_an_escape_that_version_1_began_is_not_yet_met_either():
    objective = {"kind": "ESCAPE", "description": "Find the way out.", "met": True}
    began = {"type": "QuestBegan", "name": "Up", "questOptions": {"dungeon": "WRITTEN"}}
    RULESET.upcast(
        old := OldStep(1, {}, None, [began | {"questObjective": objective, "cards": []}])
    )
    (fact,) = RULESET.facts_decoder.decode(msgspec.json.encode(old.facts))
    assert not fact.quest_objective.met


def asked_for(match, move):
    with pytest.raises(RollsNeeded) as pause:
        match.act(move, entered=[])
    told = (RULESET.tell(event).wording for event in pause.value.events)
    return " ".join([pause.value.message, pause.value.wanted.purpose_key, *told])


@pytest.mark.parametrize(("kind", "name"), [("SPEAR", "spear"), ("FALLING_BLOCK", "block")])
def test_a_request_for_own_dice_names_a_trap_only_if_it_is_known(kind, name):
    match = scene({"traps": [{"kind": kind, "x": 13, "y": 9}]}, barbarian=(12, 9))
    mark(match, kind, 12, 10)
    roll(match)
    assert name in asked_for(match, "move.12.10")
    assert not any(word in asked_for(match, "move.13.9") for word in (name, "trap"))


def test_a_request_for_own_dice_does_not_say_that_a_room_is_trapped():
    match = at_a_door()
    open_it(match, room=[1, 2])
    roll(match)
    assert "trap" not in asked_for(match, "move.8.15")
