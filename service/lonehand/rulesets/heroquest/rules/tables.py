"""The random tables, and the rolls on them that need no board. Games and tools share these."""

from collections.abc import Sequence
from enum import StrEnum
from typing import TypeVar

from lonehand.engine import D6, Probability, Roller, Shape, Square, Stream, load_data
from lonehand.rulesets.heroquest.content.dice import COMBAT, SKULL
from lonehand.rulesets.heroquest.odds import Defender, wound_probability
from lonehand.rulesets.heroquest.state.pieces import TrapKind

OBJECTIVE_FROM = 5
"""Rooms explored before a lair or throne room holds the objective."""
OBJECTIVE_BY = 10
"""Rooms explored before any room with monsters does."""


class RoomKind(StrEnum):
    """A result of the Room Table."""

    DREAD_LAIR = "DREAD_LAIR"
    TRAPPED = "TRAPPED"
    EMPTY = "EMPTY"
    GUARDED = "GUARDED"
    STOREROOM = "STOREROOM"
    QUIET = "QUIET"
    PATROL = "PATROL"
    THRONE_ROOM = "THRONE_ROOM"


class Likelihood(StrEnum):
    """How likely the Skull Oracle is to say yes: 7/8, 3/4, 1/2, 5/16 or 1/8."""

    ALMOST_CERTAIN = "ALMOST_CERTAIN"
    LIKELY = "LIKELY"
    EVEN = "EVEN"
    UNLIKELY = "UNLIKELY"
    VERY_UNLIKELY = "VERY_UNLIKELY"


class _Hansinger(Shape, frozen=True):
    areas: tuple[str, ...]
    room_doors: dict[int, Square]
    corridor_door_from: int
    furniture: dict[int, str]
    monsters: dict[int, str]
    never_wander: tuple[str, ...]
    numbers: dict[int, int]
    traps: dict[int, TrapKind]


class _MonsterType(Shape, frozen=True):
    first: tuple[str, ...]
    rest: str | None = None


class _OracleRow(Shape, frozen=True):
    dice: int
    skulls: int


class _Tables(Shape, frozen=True):
    hansinger: _Hansinger
    rooms: dict[int, RoomKind]
    monster_types: dict[int, _MonsterType]
    oracle: dict[Likelihood, _OracleRow]


TABLES = load_data(__package__, "tables", _Tables)
HANSINGER = TABLES.hansinger
EMPTY_LOOKING = (RoomKind.EMPTY, RoomKind.TRAPPED, RoomKind.QUIET)

T = TypeVar("T")


def roll_among(roller: Roller, options: Sequence[T], purpose: str, stream: Stream) -> T:
    """Number up to six options, and roll a red die until it shows one of them."""
    while len(options) > 1:
        if (number := roller.roll(D6, purpose, stream)) <= len(options):
            return options[number - 1]
    return options[0]


def roll_skulls(roller: Roller, dice: int, purpose: str, stream: Stream) -> int:
    return roller.faces(COMBAT, purpose, stream, dice).count(SKULL)


def roll_corridor_door(roller: Roller, room: str, stream: Stream) -> bool:
    return roller.roll(D6, f"a door to room {room}", stream) >= HANSINGER.corridor_door_from


def roll_furniture(roller: Roller, stream: Stream) -> str:
    return HANSINGER.furniture[roller.roll(D6, "furniture", stream, 2)]


def roll_force(roller: Roller, stream: Stream) -> list[str]:
    """A Hansinger room's monsters."""
    card = HANSINGER.monsters[roller.roll(D6, "the type of monster", stream, 2)]
    return [card] * HANSINGER.numbers[roller.roll(D6, "the number of monsters", stream, 2)]


def roll_wanderer(roller: Roller, stream: Stream) -> str:
    """A Hansinger wandering monster."""
    while True:
        card = HANSINGER.monsters[roller.roll(D6, "the wandering monster", stream, 2)]
        if card not in HANSINGER.never_wander:
            return card


def roll_trap(roller: Roller, stream: Stream) -> TrapKind | None:
    return HANSINGER.traps.get(roller.roll(D6, "a trap", stream, 2))


def roll_monster_type(roller: Roller, count: int, stream: Stream) -> list[str]:
    if not count:
        return []
    row = TABLES.monster_types[roller.roll(D6, "the type of monster", stream)]
    first = roller.pick(row.first, stream) if len(row.first) > 1 else row.first[0]
    return [first] + [row.rest or first] * (count - 1)


def room_kind(total: int, *, objective_ready: bool) -> RoomKind:
    """Read the Room Table. A throne room with no objective for it is a guarded room."""
    kind = TABLES.rooms[total]
    return RoomKind.GUARDED if kind is RoomKind.THRONE_ROOM and not objective_ready else kind


def roll_occupants(roller: Roller, kind: RoomKind, heroes: int, stream: Stream) -> list[str]:
    """The monsters in a room of the Room Table, but for a throne room's own guard."""
    if kind in EMPTY_LOOKING:
        return []
    count = roll_skulls(roller, heroes, "the Monster Roll", stream)
    cards = roll_monster_type(roller, max(count, 1) if kind is RoomKind.GUARDED else count, stream)
    return ["dread-warrior", *cards] if kind is RoomKind.DREAD_LAIR else cards


def roll_store(roller: Roller, stream: Stream) -> str:
    return roller.pick(("chest", "cupboard"), stream)


def holds_objective(kind: RoomKind, explored: int, *, guarded: bool) -> bool:
    """Whether a room holds an objective that has not yet been found."""
    if kind in (RoomKind.DREAD_LAIR, RoomKind.THRONE_ROOM) and explored >= OBJECTIVE_FROM:
        return True
    return guarded and explored >= OBJECTIVE_BY


def consult_oracle(roller: Roller, likelihood: Likelihood) -> tuple[bool, bool]:
    """Whether the answer is yes, and whether it has a twist."""
    row, stream = TABLES.oracle[likelihood], Stream("oracle")
    skulls = roll_skulls(roller, row.dice, "the Skull Oracle", stream)
    return skulls >= row.skulls, roller.roll(D6, "a twist", stream) == 6


def oracle_chance(likelihood: Likelihood) -> Probability:
    row = TABLES.oracle[likelihood]
    return wound_probability(row.dice, 0, Defender.MONSTER, row.skulls)


def oracle_words(*, yes: bool, twist: bool) -> str:
    return ("Yes" if yes else "No") + (", and..." if twist else ".")
