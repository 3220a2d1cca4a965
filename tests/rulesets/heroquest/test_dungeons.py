"""The two random dungeons, and the tables behind them."""

import os
from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from lonehand.engine import Roller, Square, Status, Stream, Table
from lonehand.rulesets.heroquest import RULESET
from lonehand.rulesets.heroquest.actions import AskOracle
from lonehand.rulesets.heroquest.content import CONTENT
from lonehand.rulesets.heroquest.content.board import ROOM_AT, ROOMS, SQUARES, WALLS, distance
from lonehand.rulesets.heroquest.content.dice import COMBAT
from lonehand.rulesets.heroquest.content.tables import Bearing, Likelihood, RoomKind
from lonehand.rulesets.heroquest.events.belongings import FurnitureRestocked
from lonehand.rulesets.heroquest.events.exploring import (
    DoorsPlaced,
    FurniturePlaced,
    MonstersPlaced,
    RoomRevealed,
    RoomRolled,
)
from lonehand.rulesets.heroquest.events.fighting import FigureActivated, HeroAttacked
from lonehand.rulesets.heroquest.events.turns import DreadClockRolled, OracleAnswered
from lonehand.rulesets.heroquest.rules.dungeons.doors import obstacles
from lonehand.rulesets.heroquest.rules.dungeons.first_room import roll_start
from lonehand.rulesets.heroquest.rules.exploring import explore, swing_open
from lonehand.rulesets.heroquest.rules.paths import routes
from lonehand.rulesets.heroquest.rules.streams import HERO_DICE
from lonehand.rulesets.heroquest.rules.tables import (
    consult_oracle,
    oracle_chance,
    roll_corridor_door,
    roll_force,
    roll_furniture,
    roll_monster_type,
    roll_occupants,
    roll_trap,
    roll_wanderer,
    room_kind,
)
from lonehand.rulesets.heroquest.state.pieces import Door, Furniture
from tests.rulesets.heroquest.scenes import B, S, W, follow_hints, game, put, roll, sheet, zargon
from tests.support.play import ScriptedDice, of_type, only

SEEDS = int(os.environ.get("HEROQUEST_SEEDS", "5"))
RED, TWO_RED = range(1, 7), list(product(range(1, 7), repeat=2))
IN_Q = {"start": [2, 1, 1]}
"""Area 2, room 1, corner 1: room Q, whose door is at (9, 13) on the inner corridor."""


def roller(*faces):
    return Roller(ScriptedDice("", script=faces))


def shares(results):
    return {result: round(100 * n / len(results), 1) for result, n in Counter(results).items()}


def at_a_door(explored=0, **setup):
    """A hero stands at a door from the starting room into room P, which is yet to be rolled."""
    match = game(dice=IN_Q, **setup)
    DoorsPlaced((Door.between(Square(9, 15), Square(8, 15)),)).apply(match.state)
    match.state.party[0].square = Square(9, 15)
    for room in "ABCDEFGHIJKLMNORSTUV"[:explored]:
        RoomRevealed(room).apply(match.state)
    return match


def open_it(match, **dice):
    return match.act("openDoor.door-8-15-east", dice)


def cards(match):
    return [monster.card for monster in match.view.monsters]


def test_the_room_table_has_the_guides_percentages():
    assert shares([room_kind(CONTENT, sum(dice), objective_ready=True) for dice in TWO_RED]) == {
        "DREAD_LAIR": 2.8,
        "TRAPPED": 5.6,
        "EMPTY": 19.4,
        "GUARDED": 44.4,
        "STOREROOM": 11.1,
        "QUIET": 8.3,
        "PATROL": 5.6,
        "THRONE_ROOM": 2.8,
    }


@pytest.mark.parametrize(
    ("heroes", "percent"),
    [(2, [25, 50, 25]), (3, [12.5, 37.5, 37.5, 12.5]), (4, [6.2, 25, 37.5, 25, 6.2])],
)
def test_the_monster_roll_has_the_guides_percentages(heroes, percent):
    rolls = (roller(*faces, 1) for faces in product(COMBAT.sides, repeat=heroes))
    counts = [
        len(roll_occupants(CONTENT, each, RoomKind.PATROL, heroes, Stream("test")))
        for each in rolls
    ]
    assert shares(counts) == dict(enumerate(percent))


def test_the_monster_type_die():
    def pair(*dice):
        return " ".join(roll_monster_type(CONTENT, roller(*dice), 2, Stream("test")))

    assert [pair(face) for face in (1, 2, 3, 4)] == ["goblin goblin"] * 2 + ["orc orc"] * 2
    assert (pair(5, "zombie"), pair(6, "abomination")) == ("zombie zombie", "abomination orc")


def test_hansingers_tables_in_36ths():
    def counts(table, *before):
        return Counter(table(CONTENT, roller(*before, *dice), Stream("test")) for dice in TWO_RED)

    assert counts(roll_trap) == {"FALLING_BLOCK": 1, "SPEAR": 5, "PIT": 4, None: 26}
    assert counts(lambda *given: len(roll_force(*given)), 1, 1) == {
        4: 18,
        5: 12,
        6: 4,
        7: 1,
        8: 1,
    }
    assert counts(lambda *given: roll_force(*given)[0]) == {
        "dread-sorcerer": 1,
        "dread-warrior": 2,
        "abomination": 3,
        "zombie": 4,
        "orc": 8,
        "skeleton": 6,
        "goblin": 9,
        "mummy": 2,
        "gargoyle": 1,
    }
    assert counts(roll_furniture) == {
        "chest": 1,
        "tomb": 2,
        "alchemists-bench": 3,
        "fireplace": 4,
        "bookcase": 5,
        "table": 6,
        "cupboard": 5,
        "torture-rack": 4,
        "throne": 3,
        "sorcerers-table": 2,
        "weapons-rack": 1,
    }
    assert [roll_corridor_door(CONTENT, roller(face), "A", Stream("test")) for face in RED] == [
        False
    ] * 3 + [True] * 3
    assert roll_wanderer(CONTENT, roller(1, 1, 6, 6, 3, 3), Stream("test")) == "orc"


@pytest.mark.parametrize(
    ("likelihood", "chance"),
    list(zip(Likelihood, ["7/8", "3/4", "1/2", "5/16", "1/8"], strict=True)),
)
def test_the_oracles_odds(likelihood, chance):
    throws = list(product((S, W), repeat=CONTENT.oracle[likelihood].dice))
    answers = [consult_oracle(CONTENT, roller(*faces, 6), likelihood) for faces in throws]
    assert Fraction(answers.count((True, True)), len(throws)) == Fraction(chance)
    assert oracle_chance(CONTENT, likelihood).fraction == chance


def test_the_start_is_numbered_on_the_turned_board_with_missing_numbers_rerolled():
    room, stairs, door = roll_start(CONTENT, roller(6, 1, 6, 1, 5, 1))
    assert (room, min(stairs), max(stairs)) == ("V", Square(23, 16), Square(24, 17))
    assert Square(21, 14) in door.sides


def test_every_start_has_its_stairs_in_the_room_and_its_door_clear_of_them():
    for area, rooms in enumerate(CONTENT.hansinger.areas, 1):
        for number, corner in product(range(1, len(rooms) + 1), range(1, 5)):
            room, stairs, door = roll_start(
                CONTENT, roller(area, *[number] * (len(rooms) > 1), corner)
            )
            assert {ROOM_AT.get(square) for square in stairs} == {room} == {rooms[number - 1]}
            assert door.sides in WALLS
            assert set(door.sides).isdisjoint(stairs)


def test_the_guides_example_of_play():
    match = at_a_door()
    for hero, square in (("dwarf", (9, 13)), ("elf", (11, 13)), ("wizard", (11, 14))):
        match.state.heroes[hero].square = Square(*square)
    events = open_it(match, room=[3, 4], contents=[S, W, S, B, 4])
    assert (only(events, RoomRolled).room_kind, cards(match)) == ("GUARDED", ["orc", "orc"])
    match.act("rollMovement", [1, 1])
    match.act("move.8.15")
    events = zargon(
        match, {"zargon": [S, S, W, S, W, W], "heroes": [W, S, B, B], "dread-clock": [S]}
    )
    assert [(e.tactic, e.target) for e in of_type(events, FigureActivated)] == [
        ("MOVE_AND_ATTACK", "barbarian")
    ] * 2
    assert sheet(match, "barbarian").body == 6

    for _ in range(3):
        match.act("endTurn")
    answer = only(
        match.act(AskOracle(Likelihood.UNLIKELY, "A third Orc?"), [S, W, W, B, 2]), OracleAnswered
    )
    assert (answer.yes, answer.twist) == (False, False)
    zargon(match, {"dread-clock": [B]})
    assert match.view.dread_clock == 1


def test_the_guides_four_room_game_is_won():
    match = game("hrolf", heroes=["barbarian", "wizard"], rooms=4)
    assert follow_hints(match) is Status.WON
    assert match.view.rooms.index(match.view.objective.room) == 4


@pytest.mark.parametrize(
    ("dice", "explored", "skulls", "monsters", "objective"),
    [
        ([1, 1], 4, 0, ["dread-warrior"], False),
        ([1, 1], 5, 1, ["dread-warrior", "goblin"], True),
        ([6, 6], 4, 0, ["goblin"], False),
        ([6, 6], 5, 1, ["gargoyle", "goblin"], True),
        ([3, 3], 9, 0, ["goblin"], False),
        ([3, 3], 10, 2, ["goblin", "goblin"], True),
        ([4, 5], 10, 0, [], False),
        ([4, 5], 20, 0, [], True),
    ],
)
def test_what_a_room_holds_and_when_it_holds_the_objective(
    dice, explored, skulls, monsters, objective
):
    match = at_a_door(explored)
    store = ["chest"] if sum(dice) == 9 else []
    if store:
        open_it(
            match,
            room=dice,
            contents=[*store, Furniture.at(CONTENT.furniture["chest"], Square(5, 17)), *[W] * 4],
        )
    else:
        open_it(
            match,
            room=dice,
            contents=[S] * skulls + [W] * (4 - skulls) + [1] * ("goblin" in monsters),
        )
    assert (cards(match), match.view.objective.room) == (monsters, "P" if objective else None)


def test_a_named_villain_takes_the_throne():
    match = at_a_door(5, villain={"name": "Queen Vesh", "body": 5})
    open_it(match, room=[6, 6], contents=[W] * 4)
    (villain,) = match.view.monsters
    assert (villain.key, villain.body, villain.stats.defend) == ("Queen-Vesh", 5, 5)
    assert len(match.state.secrets.spells[villain.key]) == 1


def test_trapped_quiet_and_empty_rooms_look_alike():
    shown = []
    for dice in ([1, 2], [2, 2], [5, 5]):
        match = at_a_door()
        shown.append((open_it(match, room=dice), match.view, match.choices))
    assert shown[0] == shown[1] == shown[2]


@pytest.mark.parametrize("searched", [False, True])
def test_a_trapped_room_hurts_unless_it_is_searched_from_the_door(searched):
    match = at_a_door()
    open_it(match, room=[1, 2])
    if searched:
        match.act("searchForTraps.door-8-15-east")
    roll(match)
    match.act("move.8.15", [] if searched else [S])
    assert sheet(match, "barbarian").body == 7 + searched


def test_a_quiet_room_has_a_secret_door_to_somewhere_new():
    match = at_a_door()
    open_it(match, room=[5, 5], doors=[1])
    roll(match)
    match.act("move.8.15")
    (door,) = only(match.act("searchForSecretDoors"), DoorsPlaced).placed_doors
    assert door.secret
    assert sorted(match.view.seen[s.y][s.x] for s in door.sides) == ["?", "P"]


def test_a_storeroom_gives_a_second_draw():
    match = at_a_door()
    open_it(
        match,
        room=[4, 5],
        contents=["chest", Furniture.at(CONTENT.furniture["chest"], Square(5, 17)), *[W] * 4],
    )
    match.state.party[0].square = Square(8, 15)
    assert [c.target for c in match.choices.values() if c.kind == "searchForTreasure"] == [
        "P",
        "chest-5-17",
    ]


def test_a_patrol_interrupts_the_hero_who_then_resumes():
    match = at_a_door()
    roll(match, 2, 3)
    events = open_it(match, room=[5, 6], contents=[S, W, W, W, 1])
    assert only(events, HeroAttacked).defender == "barbarian"
    assert not of_type(events, DreadClockRolled)
    assert (match.prompt.subject, match.view.hero_turn.moves_left) == ("barbarian", 5)


def test_a_hansinger_room_is_rolled_in_order_with_stand_ins_far_from_the_heroes():
    match = at_a_door(dungeon="HANSINGER")
    events = open_it(match, doors=[6, 3], furniture=[1, 1], monsters=[1, 1, 1, 1])
    assert [type(e) for e in events[2:]] == [DoorsPlaced, FurniturePlaced, MonstersPlaced]
    assert events[2].placed_doors[0].sides == (Square(5, 17), Square(5, 18))
    assert cards(match) == ["dread-sorcerer", "gargoyle", *["dread-warrior"] * 4, "mummy", "mummy"]
    assert min(distance(m.square, Square(9, 15)) for m in match.view.monsters) >= 3
    roll(match)
    match.act("move.8.15", {"traps": [2, 3]})
    assert [(trap.kind, trap.square) for trap in match.view.known_traps] == [("PIT", Square(7, 15))]


def test_a_hansinger_wanderer_lurks_until_a_fight_starts():
    match = game(dice=IN_Q, dungeon="HANSINGER", heroes=["barbarian"])
    FurniturePlaced((Furniture.at(CONTENT.furniture["chest"], Square(11, 13)),)).apply(match.state)
    match.act(
        "searchForTreasure.chest-11-13", {"treasure": ["wandering-monster"], "wanderers": [3, 3]}
    )
    assert match.view.treasure_cards_left == 23
    assert only(zargon(match), FigureActivated).tactic == "LURK"
    match.act(f"attack.{put(match, 'goblin', 10, 15)}", [S, S, S, W])
    assert only(zargon(match), HeroAttacked).attacker == "orc-1"


def explored(seed, dungeon, fights=False, **setup):
    """A dungeon whose lone hero has stood on every square, and opened every door, in reach.

    With `fights`, the hero rolls dice all the way and takes the farthest squares first.
    """
    match = game(seed, dungeon=dungeon, heroes=["barbarian"], **setup)
    state, visited = match.state, set()
    table, hero = Table(state, match.position.dice(seed)), state.party[0]
    while frontier := [s for s in within_reach(state) if s not in visited or _shut_door(state, s)]:
        for square in frontier[::-1] if fights else frontier:
            visited.add(square)
            if square in obstacles(state):
                continue
            hero.square = square
            explore(table, hero, square)
            for door in state.chart.doors:
                if not door.open and square in door.sides:
                    table.faces(COMBAT, "a fight", HERO_DICE, 3 * fights)
                    table.show_rolls()
                    swing_open(table, hero, door)
            state.monsters.clear()
            hero.body, state.pending = 8, []
    return match, within_reach(state), {e.room: e.rolls for e in of_type(table.facts, RoomRolled)}


def _shut_door(state, square):
    return any(not door.open and square in door.sides for door in state.chart.doors)


def within_reach(state):
    """Where a hero could walk if every block had fallen."""
    return list(routes(state.terrain, state.starts[0], len(SQUARES), obstacles(state)))


@pytest.mark.parametrize("dungeon", ["ROOM_TABLE", "HANSINGER"])
@pytest.mark.parametrize(
    "rules", [None, "rules: {rerollDeadEnds: true, rollCorridorsOnSight: true}"]
)
def test_a_generated_dungeon_is_sound_and_can_be_finished(dungeon, rules):
    for number in range(SEEDS):
        match, reached, _ = explored(f"sound-{number}", dungeon, houseRules=rules)
        state = match.state
        RULESET.check(state)
        floor = {square for square in SQUARES if state.terrain.is_floor(square)}
        assert set(reached) == floor - obstacles(state), "the party is walled out of somewhere"
        assert all(door.open and set(door.sides) <= set(reached) for door in state.chart.doors)
        if dungeon == "ROOM_TABLE":
            assert len(state.rooms) == len(ROOMS)
            assert state.objective.room
        else:
            assert state.chart.furniture
            state.party[0].looted = tuple(piece.key for piece in state.chart.furniture)
            assert of_type(match.act("endTurn"), FurnitureRestocked)


def test_one_seed_gives_the_same_start_and_room_rolls_whatever_the_party_does():
    (one, _, rolls), (other, _, other_rolls) = (
        explored("same", "ROOM_TABLE", way) for way in (False, True)
    )
    assert one.view.rooms != other.view.rooms
    assert (one.view.rooms[0], rolls) == (other.view.rooms[0], other_rolls)


def test_the_paper_tools_roll_on_the_same_tables():
    def ask(tool, **question):
        tool = RULESET.tools[tool]
        return [tool.run(tool.input(seed=str(n), **question)) for n in range(40)]

    assert {answer.yes for answer in ask("oracle")} == {True, False}
    assert all(room.objective == bool(room.monsters) for room in ask("roll-room", explored=10))
    assert ask("hansinger-start")[7].room == game("7").view.rooms[0]
    barred = ask("hansinger-room", barred_walls=(Bearing.NORTH,), door_needed=True)
    assert {room.door for room in barred} == {"SOUTH", "EAST", "WEST"}
    assert {len(corridor.doors) for corridor in ask("hansinger-corridor", rooms=3)} == {3}
