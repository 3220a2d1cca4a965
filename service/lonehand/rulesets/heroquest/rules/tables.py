"""The random tables, and the rolls on them that need no board. Games and tools share these."""

from collections.abc import Sequence
from typing import TypeVar

from lonehand.engine import D6, Probability, Roller, Stream, Words
from lonehand.rulesets.heroquest import words
from lonehand.rulesets.heroquest.content import Content
from lonehand.rulesets.heroquest.content.dice import COMBAT, SKULL
from lonehand.rulesets.heroquest.content.tables import Likelihood, RoomKind, TrapKind
from lonehand.rulesets.heroquest.odds import Defender, wound_probability
from lonehand.rulesets.heroquest.rules.streams import ORACLE_DICE

EMPTY_LOOKING = (RoomKind.EMPTY, RoomKind.TRAPPED, RoomKind.QUIET)

T = TypeVar("T")


def roll_among(roller: Roller, options: Sequence[T], purpose: Words, stream: Stream) -> T:
    """Number up to six options, and roll a red die until it shows one of them."""
    while len(options) > 1:
        if (number := roller.roll(D6, purpose, stream)) <= len(options):
            return options[number - 1]
    return options[0]


def roll_skulls(roller: Roller, dice: int, purpose: Words, stream: Stream) -> int:
    return roller.faces(COMBAT, purpose, stream, dice).count(SKULL)


def roll_corridor_door(content: Content, roller: Roller, room: str, stream: Stream) -> bool:
    return roller.roll(D6, words.door_to(room), stream) >= content.hansinger.corridor_door_from


def roll_furniture(content: Content, roller: Roller, stream: Stream) -> str:
    return content.hansinger.furniture[roller.roll(D6, words.ROOM_FURNITURE, stream, 2)]


def roll_force(content: Content, roller: Roller, stream: Stream) -> list[str]:
    """A Hansinger room's monsters."""
    card = content.hansinger.monsters[roller.roll(D6, words.MONSTER_TYPE, stream, 2)]
    return [card] * content.hansinger.numbers[roller.roll(D6, words.MONSTER_NUMBER, stream, 2)]


def roll_wanderer(content: Content, roller: Roller, stream: Stream) -> str:
    """A Hansinger wandering monster."""
    while True:
        card = content.hansinger.monsters[roller.roll(D6, words.WANDERER, stream, 2)]
        if card not in content.hansinger.never_wander:
            return card


def roll_trap(content: Content, roller: Roller, stream: Stream) -> TrapKind | None:
    return content.hansinger.traps.get(roller.roll(D6, words.AREA_TRAP, stream, 2))


def roll_monster_type(content: Content, roller: Roller, count: int, stream: Stream) -> list[str]:
    if not count:
        return []
    row = content.monster_types[roller.roll(D6, words.MONSTER_TYPE, stream)]
    first = roller.pick(row.first, stream) if len(row.first) > 1 else row.first[0]
    return [first] + [row.rest or first] * (count - 1)


def room_kind(content: Content, total: int, *, objective_ready: bool) -> RoomKind:
    """Read the Room Table. A throne room with no objective for it is a guarded room."""
    kind = content.room_table[total]
    return RoomKind.GUARDED if kind is RoomKind.THRONE_ROOM and not objective_ready else kind


def roll_occupants(
    content: Content, roller: Roller, kind: RoomKind, heroes: int, stream: Stream
) -> list[str]:
    """The monsters in a room of the Room Table, but for a throne room's own guard."""
    if kind in EMPTY_LOOKING:
        return []
    count = roll_skulls(roller, heroes, words.MONSTER_ROLL, stream)
    cards = roll_monster_type(
        content, roller, max(count, 1) if kind is RoomKind.GUARDED else count, stream
    )
    return [content.rules.lair_guard, *cards] if kind is RoomKind.DREAD_LAIR else cards


def roll_store(roller: Roller, stream: Stream) -> str:
    return roller.pick(("chest", "cupboard"), stream)


def holds_objective(content: Content, kind: RoomKind, explored: int, *, guarded: bool) -> bool:
    """Whether a room holds an objective that has not yet been found."""
    if (
        kind in (RoomKind.DREAD_LAIR, RoomKind.THRONE_ROOM)
        and explored >= content.rules.objective_from
    ):
        return True
    return guarded and explored >= content.rules.objective_by


def consult_oracle(content: Content, roller: Roller, likelihood: Likelihood) -> tuple[bool, bool]:
    """Whether the answer is yes, and whether it has a twist."""
    row = content.oracle[likelihood]
    skulls = roll_skulls(roller, row.dice, words.SKULL_ORACLE, ORACLE_DICE)
    return skulls >= row.skulls, roller.roll(
        D6, words.ORACLE_TWIST, ORACLE_DICE
    ) >= content.rules.twist_from


def oracle_chance(content: Content, likelihood: Likelihood) -> Probability:
    row = content.oracle[likelihood]
    return wound_probability(row.dice, 0, Defender.MONSTER, row.skulls)
