"""Rolls that need no game, for playing on paper or improvising as Zargon."""

from collections import Counter
from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta

from lonehand.engine import (
    D6,
    N_,
    Probability,
    Roll,
    Roller,
    SeededQuestion,
    Shape,
    Square,
    _,
    card_name,
    listed,
)
from lonehand.rulesets.heroquest import words
from lonehand.rulesets.heroquest.content import Content
from lonehand.rulesets.heroquest.content.tables import Bearing, Likelihood, RoomKind, TrapKind
from lonehand.rulesets.heroquest.rules.dungeons.first_room import roll_start
from lonehand.rulesets.heroquest.rules.figures import from_the_box
from lonehand.rulesets.heroquest.rules.streams import PAPER_DICE
from lonehand.rulesets.heroquest.rules.tables import (
    consult_oracle,
    holds_objective,
    oracle_chance,
    roll_corridor_door,
    roll_force,
    roll_furniture,
    roll_occupants,
    roll_store,
    roll_trap,
    roll_wanderer,
    room_kind,
)
from lonehand.rulesets.heroquest.state.pieces import Door
from lonehand.rulesets.heroquest.words import A_TRAP, oracle_words, place


class _Rolled(Shape, frozen=True, kw_only=True):
    seed: str
    """The seed that gives this answer again."""
    rolls: tuple[Roll, ...]
    """The dice, in the order rolled."""
    summary: str
    """The result in words."""


class OracleQuestion(SeededQuestion, frozen=True):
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


def oracle(question: OracleQuestion, content: Content) -> OracleAnswer:
    """Ask the Skull Oracle a yes-or-no question."""
    roller = question.roller()
    yes, twist = consult_oracle(content, roller, question.likelihood)
    return OracleAnswer(
        yes,
        twist,
        oracle_chance(content, question.likelihood),
        seed=question.seed,
        rolls=roller.take_rolls(),
        summary=oracle_words(yes=yes, twist=twist),
    )


_ROOM_KINDS = {
    RoomKind.DREAD_LAIR: N_("Dread lair: {things}."),
    RoomKind.TRAPPED: N_("Trapped: {things}."),
    RoomKind.EMPTY: N_("Empty: {things}."),
    RoomKind.GUARDED: N_("Guarded: {things}."),
    RoomKind.STOREROOM: N_("Storeroom: {things}."),
    RoomKind.QUIET: N_("Quiet: {things}."),
    RoomKind.PATROL: N_("Patrol: {things}."),
    RoomKind.THRONE_ROOM: N_("Throne room: {things}."),
}


class RoomQuestion(SeededQuestion, frozen=True):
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


def roll_room(question: RoomQuestion, content: Content) -> RolledRoom:
    """Roll a room on the Room Table, with its monsters."""
    roller, unfound = question.roller(), not question.objective_found
    ready = unfound and question.explored >= content.rules.objective_from
    total = roller.roll(D6, words.ROOM_TABLE, PAPER_DICE, 2)
    kind = room_kind(content, total, objective_ready=ready)
    piece = roll_store(roller, PAPER_DICE) if kind is RoomKind.STOREROOM else None
    guard = [content.rules.throne_guard] if kind is RoomKind.THRONE_ROOM else []
    monsters = guard + roll_occupants(content, roller, kind, question.heroes, PAPER_DICE)
    objective = unfound and holds_objective(
        content, kind, question.explored, guarded=bool(monsters)
    )
    things = _tally(content, monsters)
    if piece:
        things.append(card_name(content.furniture, piece))
    if objective:
        things.append(_("the objective"))
    summary = _(_ROOM_KINDS[kind], things=listed(things))
    return RolledRoom(
        kind,
        tuple(monsters),
        piece,
        objective,
        seed=question.seed,
        rolls=roller.take_rolls(),
        summary=summary,
    )


class StartQuestion(SeededQuestion, frozen=True):
    """A request for a random dungeon's start."""


class RolledStart(_Rolled, frozen=True):
    """Where a random dungeon starts."""

    room: str
    """The room's letter on the catalogue's board."""
    stairs: tuple[Square, ...]
    """The squares of the stairs."""
    door: Door
    """The room's door."""


def hansinger_start(question: StartQuestion, content: Content) -> RolledStart:
    """Roll the starting room, its stairs and its door, by Hansinger's rules."""
    roller = question.roller()
    room, stairs, door = roll_start(content, roller)
    summary = _(
        "Start in room {room}, with the stairs from {corner} to {opposite} "
        "and a door between {first} and {second}.",
        room=room,
        corner=place(min(stairs)),
        opposite=place(max(stairs)),
        first=place(door.first),
        second=place(door.second),
    )
    return RolledStart(
        room, stairs, door, seed=question.seed, rolls=roller.take_rolls(), summary=summary
    )


_DOORS = {
    Bearing.NORTH: N_("a door to the north"),
    Bearing.SOUTH: N_("a door to the south"),
    Bearing.EAST: N_("a door to the east"),
    Bearing.WEST: N_("a door to the west"),
}


class HansingerRoomQuestion(SeededQuestion, frozen=True):
    """What is known of a room before it is rolled."""

    doors: Annotated[int, Meta(ge=0, le=8)] = 1
    """The doors that it has. With the rules' `enoughDoors` or more, none is rolled."""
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


def hansinger_room(question: HansingerRoomQuestion, content: Content) -> HansingerRoom:
    """Roll a room's door, furniture, monsters and trap, by Hansinger's tables."""
    roller = question.roller()
    door = _roll_door(content, roller, question)
    piece = roll_furniture(content, roller, PAPER_DICE)
    monsters = from_the_box(content, roll_force(content, roller, PAPER_DICE))
    trap = roll_trap(content, roller, PAPER_DICE)
    doors = [_(_DOORS[door])] if door else []
    summary = _summary(content, [*doors, card_name(content.furniture, piece)], monsters, trap)
    return HansingerRoom(
        door,
        piece,
        tuple(monsters),
        trap,
        seed=question.seed,
        rolls=roller.take_rolls(),
        summary=summary,
    )


def _roll_door(content: Content, roller: Roller, question: HansingerRoomQuestion) -> Bearing | None:
    walls, rules = set(Bearing) - set(question.barred_walls), content.rules
    if not walls or (question.doors >= rules.enough_doors and not question.door_needed):
        return None
    needed = question.door_needed or (rules.reroll_dead_ends and question.doors <= 1)
    while True:
        door = content.hansinger.room_doors.get(roller.roll(D6, words.ROOM_DOOR, PAPER_DICE))
        if door in walls or not (door or needed):
            return door


class HansingerCorridorQuestion(SeededQuestion, frozen=True):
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


def hansinger_corridor(question: HansingerCorridorQuestion, content: Content) -> HansingerCorridor:
    """Roll a corridor's doors, wandering monster and trap, by Hansinger's tables."""
    roller, rooms = question.roller(), range(1, question.rooms + 1)
    doors = tuple(roll_corridor_door(content, roller, str(room), PAPER_DICE) for room in rooms)
    monster = roll_wanderer(content, roller, PAPER_DICE)
    trap = roll_trap(content, roller, PAPER_DICE)
    things = [_("a door to room {room}", room=room) for room in rooms if doors[room - 1]]
    summary = _summary(content, things, [monster], trap)
    return HansingerCorridor(
        doors, monster, trap, seed=question.seed, rolls=roller.take_rolls(), summary=summary
    )


def _tally(content: Content, monsters: Iterable[str]) -> list[str]:
    counts = Counter(card_name(content.monsters, card) for card in monsters)
    return [_("{monster} x{count}", monster=name, count=count) for name, count in counts.items()]


def _summary(
    content: Content, things: list[str], monsters: list[str], trap: TrapKind | None
) -> str:
    traps = [_(A_TRAP[trap])] if trap else []
    return _("Place {things}.", things=listed([*things, *_tally(content, monsters), *traps]))
