"""Rolls that need no game, for playing on paper or improvising as Zargon."""

from collections import Counter
from collections.abc import Iterable
from enum import StrEnum
from typing import Annotated

from msgspec import Meta

from lonehand.engine import D6, Probability, Roll, SeededInput, Shape, Square, Stream, listed
from lonehand.rulesets.heroquest.content.cards import FURNITURE, MONSTERS
from lonehand.rulesets.heroquest.rules.dungeons.doors import ENOUGH_DOORS
from lonehand.rulesets.heroquest.rules.dungeons.first_room import roll_start
from lonehand.rulesets.heroquest.rules.figures import from_the_box
from lonehand.rulesets.heroquest.words import place
from lonehand.rulesets.heroquest.state.pieces import Door, TrapKind
from lonehand.rulesets.heroquest.state import State
from lonehand.rulesets.heroquest.rules.tables import (
    HANSINGER,
    OBJECTIVE_FROM,
    Likelihood,
    RoomKind,
    consult_oracle,
    holds_objective,
    oracle_chance,
    oracle_words,
    roll_corridor_door,
    roll_force,
    roll_furniture,
    roll_occupants,
    roll_store,
    roll_trap,
    roll_wanderer,
    room_kind,
)

_PAPER = Stream("paper")


class _Rolled(Shape, frozen=True, kw_only=True):
    seed: str
    """The seed that gives this answer again."""
    rolls: tuple[Roll, ...]
    """The dice, in the order rolled."""
    summary: str
    """The result in words."""


class OracleQuestion(SeededInput, frozen=True):
    """A yes-or-no question."""

    likelihood: Likelihood = Likelihood.EVEN
    """How likely a yes is."""


class OracleAnswer(_Rolled, frozen=True):
    """What the Skull Oracle says."""

    yes: bool
    """The answer."""
    twist: bool
    """Whether it is "Yes, and" or "No, and"."""
    chance: Probability
    """The chance that there was of a yes."""


def oracle(question: OracleQuestion) -> OracleAnswer:
    """Ask the Skull Oracle a yes-or-no question."""
    roller = question.roller()
    yes, twist = consult_oracle(roller, question.likelihood)
    return OracleAnswer(
        yes,
        twist,
        oracle_chance(question.likelihood),
        seed=question.seed,
        rolls=roller.take_rolls(),
        summary=oracle_words(yes=yes, twist=twist),
    )


class RoomQuestion(SeededInput, frozen=True):
    """How things stand when a hero opens a new door."""

    heroes: Annotated[int, Meta(ge=1, le=4)] = 4
    """Living heroes."""
    explored: Annotated[int, Meta(ge=0, le=21)] = 0
    """Rooms explored, counting neither the starting room nor this one."""
    objective_found: bool = False
    """Whether the objective has turned up already."""


class RolledRoom(_Rolled, frozen=True):
    """A room from the Room Table."""

    kind: RoomKind
    """The table's result."""
    monsters: tuple[str, ...]
    """The type of each monster in it."""
    furniture: str | None
    """A storeroom's piece."""
    objective: bool
    """Whether the objective is here."""


def roll_room(question: RoomQuestion) -> RolledRoom:
    """Roll a room on the Room Table, with its monsters."""
    roller, unfound = question.roller(), not question.objective_found
    ready = unfound and question.explored >= OBJECTIVE_FROM
    kind = room_kind(roller.roll(D6, "the Room Table", _PAPER, 2), objective_ready=ready)
    piece = roll_store(roller, _PAPER) if kind is RoomKind.STOREROOM else None
    guard = ["gargoyle"] if kind is RoomKind.THRONE_ROOM else []
    monsters = guard + roll_occupants(roller, kind, question.heroes, _PAPER)
    objective = unfound and holds_objective(kind, question.explored, guarded=bool(monsters))
    contents = [
        *_tally(monsters),
        *([FURNITURE[piece].name] if piece else []),
        *["the objective"] * objective,
    ]
    summary = f"{kind.replace('_', ' ').capitalize()}: {listed(contents)}."
    return RolledRoom(
        kind,
        tuple(monsters),
        piece,
        objective,
        seed=question.seed,
        rolls=roller.take_rolls(),
        summary=summary,
    )


class StartQuestion(SeededInput, frozen=True):
    """A request for a random dungeon's start."""


class RolledStart(_Rolled, frozen=True):
    """Where a random dungeon starts."""

    room: str
    """The room's letter on the catalogue's board."""
    stairs: tuple[Square, ...]
    """The squares of the stairs."""
    door: Door
    """The room's door."""


def hansinger_start(question: StartQuestion) -> RolledStart:
    """Roll the starting room, its stairs and its door, by Hansinger's rules."""
    roller = question.roller()
    room, stairs, door = roll_start(roller)
    summary = (
        f"Start in room {room}, with the stairs from {place(min(stairs))} to {place(max(stairs))} "
        f"and a door between {place(door.first)} and {place(door.second)}."
    )
    return RolledStart(
        room, stairs, door, seed=question.seed, rolls=roller.take_rolls(), summary=summary
    )


class Bearing(StrEnum):
    """A wall, as Hansinger names it. His NORTH is towards the board's title, which is row 18."""

    NORTH = "NORTH"
    SOUTH = "SOUTH"
    EAST = "EAST"
    WEST = "WEST"


_BEARINGS = dict(zip(HANSINGER.room_doors, Bearing, strict=True))


class HansingerRoomQuestion(SeededInput, frozen=True):
    """What is known of a room before it is rolled."""

    doors: Annotated[int, Meta(ge=0, le=8)] = 1
    """The doors that it has. With two or more, none is rolled."""
    barred_walls: Annotated[tuple[Bearing, ...], Meta(max_length=4)] = ()
    """Walls that are rolled again, such as one that leads back to where the heroes came from."""
    door_needed: bool = False
    """Whether "none" is rolled again, because the dungeon has no other way onward."""


class HansingerRoom(_Rolled, frozen=True):
    """A room from Hansinger's tables."""

    door: Bearing | None
    """The wall that has a new door, if any."""
    furniture: str
    """The type of furniture."""
    monsters: tuple[str, ...]
    """The type of each monster, with weaker ones standing in where the box runs out."""
    trap: TrapKind | None
    """What lies in front of the first hero to step in."""


def hansinger_room(question: HansingerRoomQuestion) -> HansingerRoom:
    """Roll a room's door, furniture, monsters and trap, by Hansinger's tables."""
    roller, door = question.roller(), None
    rerolled = {*question.barred_walls, *([None] if question.door_needed else [])}
    if (question.doors < ENOUGH_DOORS or question.door_needed) and not rerolled >= set(Bearing):
        while (door := _BEARINGS.get(roller.roll(D6, "a door", _PAPER))) in rerolled:
            pass
    piece = roll_furniture(roller, _PAPER)
    monsters = from_the_box(State(), roll_force(roller, _PAPER))
    trap = roll_trap(roller, _PAPER)
    doors = [f"a door to the {door.lower()}"] if door else []
    summary = _summary([*doors, FURNITURE[piece].name], monsters, trap)
    return HansingerRoom(
        door,
        piece,
        tuple(monsters),
        trap,
        seed=question.seed,
        rolls=roller.take_rolls(),
        summary=summary,
    )


class HansingerCorridorQuestion(SeededInput, frozen=True):
    """What is known of a corridor before it is rolled."""

    rooms: Annotated[int, Meta(ge=0, le=8)] = 2
    """The unexplored rooms along it."""


class HansingerCorridor(_Rolled, frozen=True):
    """A corridor from Hansinger's tables."""

    doors: tuple[bool, ...]
    """Whether each room has a door onto it."""
    monster: str
    """The type of its wandering monster."""
    trap: TrapKind | None
    """What lies in front of the first hero to step in."""


def hansinger_corridor(question: HansingerCorridorQuestion) -> HansingerCorridor:
    """Roll a corridor's doors, wandering monster and trap, by Hansinger's tables."""
    roller, rooms = question.roller(), range(1, question.rooms + 1)
    doors = tuple(roll_corridor_door(roller, str(room), _PAPER) for room in rooms)
    monster, trap = roll_wanderer(roller, _PAPER), roll_trap(roller, _PAPER)
    summary = _summary(
        [f"a door to room {room}" for room in rooms if doors[room - 1]], [monster], trap
    )
    return HansingerCorridor(
        doors, monster, trap, seed=question.seed, rolls=roller.take_rolls(), summary=summary
    )


def _tally(monsters: Iterable[str]) -> list[str]:
    return [f"{MONSTERS[card].name} x{count}" for card, count in Counter(monsters).items()]


def _summary(things: list[str], monsters: list[str], trap: TrapKind | None) -> str:
    return f"Place {listed([*things, *_tally(monsters), *([f'a {trap.label}'] if trap else [])])}."


ROLLING_TOOLS = (oracle, roll_room, hansinger_start, hansinger_room, hansinger_corridor)
