"""Each cue and each effect of a trigger, on the stage of `scenes`."""

import json
from random import Random

import pytest

from lonehand.engine import Square, Status, public
from lonehand.rulesets.heroquest import RULESET
from lonehand.rulesets.heroquest.events.belongings import TreasureCardDrawn
from lonehand.rulesets.heroquest.events.exploring import HeroMoved
from lonehand.rulesets.heroquest.events.turns import NoteRead
from tests.rulesets.heroquest.quests.tangles import tangle
from tests.rulesets.heroquest.scenes import (
    EAST_DOOR,
    B,
    S,
    W,
    follow_hints,
    game,
    refused,
    roll,
    scene,
    sheet,
    where,
    zargon,
)
from tests.support.play import of_type

HERE, EAST = {"x": 13, "y": 9}, {"x": 15, "y": 9, "side": "EAST"}
NORTH, NORTH_DOOR = {"x": 13, "y": 7, "side": "NORTH"}, "door-13-6-south"
GOBLIN = {"kind": "goblin", "x": 14, "y": 10}


def stage(*triggers, heroes=None, **quest):
    return scene({"triggers": triggers, **quest}, **(heroes or {"barbarian": (14, 9)}))


def notes(events):
    return [event.note for event in of_type(events, NoteRead)]


def slay(match, monster="goblin-1"):
    return match.act(f"attack.{monster}", [S, S, S, W])


@pytest.mark.parametrize(
    ("cue", "early", "last"),
    [
        ({"when": "SEEN", "at": {"x": 16, "y": 9}}, ["move.15.9"], f"openDoor.{EAST_DOOR}"),
        ({"when": "OPENED", "door": EAST}, ["move.15.9"], f"openDoor.{EAST_DOOR}"),
        (
            {"when": "ENTERED", "at": {"x": 16, "y": 12}},
            ["move.15.9", f"openDoor.{EAST_DOOR}"],
            "move.16.9",
        ),
        ({"when": "STEPPED_ON", "at": HERE}, ["move.14.10"], "move.13.9"),
        ({"when": "SEARCHED", "at": HERE}, ["endTurn"], "searchForSecretDoors"),
        (
            {"when": "SEARCHED_FOR_TRAPS", "at": HERE},
            ["searchForSecretDoors", "endTurn"],
            "searchForTraps",
        ),
        (
            {"when": "SEARCHED_FOR_SECRET_DOORS", "at": HERE},
            ["searchForTraps", "endTurn"],
            "searchForSecretDoors",
        ),
        (
            {"when": "SEARCHED_FOR_TREASURE", "at": HERE, "byHand": True},
            ["searchForTraps", "endTurn"],
            "searchForTreasure.K",
        ),
        ({"when": "ROUND", "round": 3}, ["endTurn"], "endTurn"),
        ({"when": "ENDED"}, ["move.11.8"], "leave"),
    ],
    ids=lambda value: value["when"] if isinstance(value, dict) else "",
)
def test_a_trigger_fires_on_its_cue_and_not_before(cue, early, last):
    match = stage(cue | {"text": "Now."})
    roll(match)
    for key in early:
        match.act(key)
    assert notes(fact for step in match.steps for fact in public(step.facts)) == []
    assert "Now." not in repr((match.view, match.choices))
    assert notes(match.act(last)) == ["Now."]


def test_a_step_stops_the_move_and_fires_once_unless_it_repeats():
    plate = {"when": "STEPPED_ON", "at": HERE, "harm": 1, "tile": "Plate"}
    ice = {"when": "STEPPED_ON", "at": {"x": 12, "y": 9}, "repeats": True, "onRoll": 5, "harm": 2}
    match = stage(plate, ice)
    assert [(tile.kind, tile.name) for tile in match.view.tiles] == [("PLATE", "Plate")]
    roll(match)
    match.act("move.10.9")
    assert (where(match, "barbarian"), match.view.hero_turn.moves_left) == ((13, 9), 11)
    assert (sheet(match, "barbarian").body, match.view.tiles) == (7, ())
    for face, body in ((4, 7), (5, 5), (6, 3)):
        match.act("move.12.9", [face])
        match.act("move.13.9")
        assert sheet(match, "barbarian").body == body


def test_travel_stops_at_a_trigger():
    match = stage({"when": "STEPPED_ON", "at": {"x": 12, "y": 7, "height": 5}, "text": "Click."})
    events = match.act("travel.stairs", [6, 6])
    assert notes(events) == ["Click."]
    assert of_type(events, HeroMoved)[-1].path[-1].x == 12


def test_a_block_falls_once_every_hero_has_passed():
    passed = {"when": "PASSED", "at": HERE, "block": [HERE]}
    match = stage(passed, heroes={"barbarian": (14, 9), "elf": (15, 9)})
    roll(match)
    match.act("move.10.9")
    match.act("endTurn")
    roll(match)
    match.act("move.13.9")
    assert match.view.seen[9][13] == "K"
    match.act("move.12.9")
    assert match.view.seen[9][13] == "#"


def test_rubble_pushes_a_figure_aside_and_waits_where_it_is_unseen():
    match = stage({"when": "ROUND", "round": 2, "block": [{"x": 14, "y": 9}, {"x": 16, "y": 9}]})
    match.act("endTurn")
    assert (where(match, "barbarian"), match.view.seen[9][14:17]) == ((14, 8), "#K?")
    roll(match)
    match.act("move.15.9")
    match.act(f"openDoor.{EAST_DOOR}")
    assert match.view.seen[9][16] == "#"


def test_a_key_moves_the_furniture_and_reveals_a_door_that_no_search_finds():
    key = {"give": {"name": "A key"}, "remove": [{"x": 13, "y": 7}], "reveal": [NORTH]}
    match = stage(
        {"when": "SEARCHED_FOR_TREASURE", "at": HERE, **key},
        secretDoors=[NORTH | {"kind": "LOCKED"}],
        furniture=[{"kind": "throne", "x": 13, "y": 7}],
    )
    match.act("searchForSecretDoors")
    assert len(match.view.doors) == 1
    match.act("endTurn")
    assert not of_type(match.act("searchForTreasure.K"), TreasureCardDrawn)
    roll(match)
    match.act("move.13.7")
    match.act(f"openDoor.{NORTH_DOOR}")
    assert match.view.seen[6][13] == "."


@pytest.mark.parametrize("searched_first", [True, False])
def test_a_secret_door_can_be_found_whether_it_is_unlocked_before_or_after_the_search(
    searched_first,
):
    key = {"when": "ROUND", "round": 2, "unlock": [NORTH]}
    match = stage(key, secretDoors=[NORTH | {"kind": "LOCKED"}])
    first, second = ["searchForSecretDoors", "endTurn"][:: 1 if searched_first else -1]
    match.act(first)
    assert NORTH_DOOR not in [door.key for door in match.view.doors]
    match.act(second)
    assert NORTH_DOOR in [door.key for door in match.view.doors]


@pytest.mark.parametrize(
    ("hero", "items", "face", "lost"),
    [
        ("elf", [], 4, 1),
        ("elf", ["helmet"], 5, 0),
        ("elf", ["helmet"], 6, 1),
        ("wizard", ["helmet"], 4, 1),
    ],
)
def test_an_item_protects_only_a_hero_who_can_use_it(hero, items, face, lost):
    masonry = {"when": "STEPPED_ON", "at": HERE, "onRoll": 4, "harm": 1}
    masonry["protection"] = {"item": "Helmet", "onRoll": 6}
    match = scene({"triggers": [masonry]}, items={hero: items}, **{hero: (14, 9)})
    body = sheet(match, hero).body
    roll(match)
    match.act("move.13.9", [face])
    assert body - sheet(match, hero).body == lost


def test_a_villain_drops_an_item_and_a_later_trigger_waits_for_that():
    drop = {"when": "DEFEATED", "target": "porter", "name": "a", "give": {"items": ["Helmet"]}}
    echo = {"when": "ROUND", "round": 1, "after": ["a"], "open": [EAST]}
    match = stage(echo, drop, monsters=[GOBLIN | {"group": "porter"}])
    assert not match.view.doors[0].open
    slay(match)
    assert sheet(match, "barbarian").items == ("broadsword", "helmet")
    assert (match.view.doors[0].open, match.view.seen[9][16]) == (True, ".")


def test_an_alarm_shows_everything_and_opens_the_plain_doors():
    doors = [EAST, {"x": 18, "y": 9, "side": "NORTH"}, NORTH | {"kind": "FALSE"}]
    far = {"kind": "orc", "x": 20, "y": 5}
    match = stage({"when": "ROUND", "round": 2, "alarm": True}, doors=doors, monsters=[far])
    assert not match.view.monsters
    match.act("endTurn")
    assert (match.view.rooms, where(match, "orc-1")) == (("K", "I"), (20, 5))
    assert [door.key for door in match.view.doors if not door.open] == [NORTH_DOOR]


def test_an_alarm_leaves_a_secret_door_shut():
    match = stage({"when": "ROUND", "round": 2, "alarm": True}, secretDoors=[NORTH])
    match.act("searchForSecretDoors")
    match.act("endTurn")
    assert {door.key: door.open for door in match.view.doors} == {
        EAST_DOOR: True,
        NORTH_DOOR: False,
    }


def test_furniture_that_is_removed_unseen_is_never_placed():
    throne, way_in = {"x": 2, "y": 2}, {"x": 3, "y": 2}
    trigger = {"when": "ROUND", "round": 2, "remove": [throne], "moveTo": way_in}
    match = stage(trigger, furniture=[throne | {"kind": "throne"}])
    match.act("endTurn")
    assert (where(match, "barbarian"), list(match.view.furniture)) == ((3, 2), [])


def test_a_hero_whom_the_last_trigger_kills_does_not_leave():
    trigger = {"when": "ROUND", "round": 2, "harm": 8, "meetGoal": True, "finish": True}
    match = stage(trigger)
    match.act("endTurn")
    assert match.state.status is Status.LOST


def test_a_statue_cannot_be_harmed_until_a_trap_has_woken_it_and_it_has_attacked():
    match = stage(
        {"when": "SPRUNG", "at": HERE, "wake": ["statue"]},
        monsters=[GOBLIN | {"group": "statue", "starts": "DORMANT"}],
        furniture=[HERE | {"kind": "chest"}],
        traps=[HERE | {"kind": "CHEST", "damage": 0}],
    )
    refused(match, "attack.goblin-1", "cannot harm")
    assert len(zargon(match)) == 2
    match.act("searchForTreasure.K", [B, B])
    assert (sheet(match, "barbarian").body, match.view.monsters[0].effects) == (8, ())
    slay(match)
    assert not match.view.monsters


def test_an_absent_monster_is_placed_when_woken_and_may_act_at_once():
    match = stage(
        {"when": "SEARCHED", "at": HERE, "wake": ["Nib"], "atOnce": True},
        monsters=[GOBLIN | {"name": "Nib", "starts": "ABSENT"}],
        goal={"kind": "DEFEAT", "target": "Nib"},
    )
    assert (match.view.monsters, match.view.objective.met) == ((), False)
    match.act("searchForTraps", [S, S, B, B])
    assert (sheet(match, "barbarian").body, match.view.round) == (6, 1)


def test_a_trigger_moves_everyone_brings_wanderers_and_ends_the_turn():
    chute = {"moveTo": {"x": 2, "y": 2}, "everyone": True, "wander": True, "endTurn": True}
    match = stage(
        {"when": "SEARCHED", "at": HERE, **chute},
        heroes={"barbarian": (14, 9), "elf": (15, 9)},
        wanderingMonsters=["goblin", "zombie"],
    )
    match.act("searchForTraps", [B] * 4)
    assert (where(match, "barbarian"), where(match, "elf")) == ((2, 2), (2, 1))
    assert [monster.card for monster in match.view.monsters] == ["goblin", "zombie"]
    assert match.view.hero_turn.hero == "elf"


def test_rewards_are_paid_only_for_a_win_and_the_next_quest_is_named():
    rewards = (
        {"when": "WON", "give": {"gold": 101, "shared": True}},
        {"when": "WON", "everyone": True, "give": {"gold": 10}},
    )
    heroes = {"barbarian": (11, 8), "elf": (11, 7)}
    end = {"when": "SEARCHED", "at": HERE, "meetGoal": True, "finish": True}
    won = stage(*rewards, end, heroes=heroes, next="the-toll-keeper")
    won.act("searchForTraps")
    assert [member.gold for member in won.view.next_party] == [61, 60]
    assert (won.state.status, won.view.next_quest) == (Status.WON, "the-toll-keeper")

    left = stage(*rewards, heroes=heroes, next="the-toll-keeper")
    left.act("leave")
    left.act("leave")
    assert (left.state.outcome.score, left.view.next_quest) == (0, None)


def test_a_marked_note_and_the_summary_of_a_conversion_are_told_and_kept():
    note = HERE | {"when": "SEARCHED_FOR_TREASURE", "text": "A lever.", "spoiler": "It bites."}
    match = stage(
        notes=[note | {"byHand": True}],
        importSummary=[{"kind": "GOAL_GUESSED"}, {"kind": "MONSTERS_LEFT_OUT", "count": 2}],
    )
    assert match.view.import_summary == ("The goal is a guess.", "2 monsters were left out.")
    told = "This quest was converted. The goal is a guess. 2 monsters were left out."
    assert told in [event.text() for event in public(match.steps[0].facts)]
    assert match.view.notes == ()
    events = match.act("searchForTreasure.K")
    assert [event.text() for event in events[1:]] == [
        'Apply this note by hand. The quest reads: "A lever." Spoiler: "It bites."'
    ]
    assert [(n.note, n.spoiler, n.by_hand) for n in match.view.notes] == [
        ("A lever.", "It bites.", True)
    ]


def test_a_goal_in_parts_is_met_when_the_last_is():
    parts = [{"kind": "REACH", "at": HERE}, {"kind": "DEFEAT"}, {"kind": "SPECIAL", "target": "a"}]
    match = stage(
        {"when": "SEARCHED", "at": HERE, "name": "a"},
        goal={"kind": "ALL", "parts": parts},
        monsters=[GOBLIN],
    )
    assert match.view.goal_parts[0].square == Square(13, 9)
    slay(match)
    roll(match)
    match.act("move.10.9")
    assert [part.met for part in match.view.goal_parts] == [True, True, False]
    match.act("endTurn")
    assert not match.view.objective.met
    match.act("searchForTraps")
    assert match.view.objective.met


@pytest.mark.parametrize("seed", range(1, 7))
def test_triggers_that_fire_each_other_stop_and_hints_end_the_game(seed):
    match, rng = game(str(seed), questFile=json.dumps(tangle(seed))), Random(seed)
    for _ in range(20):
        if match.active:
            match.act(
                rng.choice([choice for choice in match.choices.values() if not choice.concedes])
            )
            RULESET.check(match.state)
    follow_hints(match)
