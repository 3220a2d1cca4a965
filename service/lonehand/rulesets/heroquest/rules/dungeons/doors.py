"""Doors for both random dungeons, by Mitchel Hansinger's tables."""

from collections.abc import Iterable

from lonehand.engine import D6, Square, Table
from lonehand.rulesets.heroquest import words
from lonehand.rulesets.heroquest.content.board import AREAS_AT, CORRIDORS, ROOM_AT, ROOMS, walls_of
from lonehand.rulesets.heroquest.content.tables import Bearing, TrapKind
from lonehand.rulesets.heroquest.events.exploring import DoorsPlaced
from lonehand.rulesets.heroquest.rules.figures import farthest_first
from lonehand.rulesets.heroquest.rules.streams import DOOR_DICE
from lonehand.rulesets.heroquest.rules.tables import roll_corridor_door
from lonehand.rulesets.heroquest.state import State
from lonehand.rulesets.heroquest.state.pieces import Door

Opening = tuple[Square, Square]
"""A place for a door: the square inside a room, and the square outside."""

_ROOMS_ALONG = {
    corridor: [room for room in ROOMS if any(corridor in AREAS_AT[b] for _a, b in walls_of(room))]
    for corridor in CORRIDORS
}
_OWN_SQUARES = {
    corridor: frozenset(square for square in squares if len(AREAS_AT[square]) == 1)
    for corridor, squares in CORRIDORS.items()
}
_BEARINGS = {
    (0, 1): Bearing.NORTH,
    (0, -1): Bearing.SOUTH,
    (-1, 0): Bearing.EAST,
    (1, 0): Bearing.WEST,
}
"""By the step from inside a room to outside it. Hansinger turns the board half a circle."""


def first_seen(state: State, squares: Iterable[Square]) -> list[str]:
    """The corridors that some newly seen squares are the first of. A junction does not count."""
    fresh = frozenset(squares)
    return [
        corridor
        for corridor, own in _OWN_SQUARES.items()
        if own & fresh and not any(map(state.chart.shows, own - fresh))
    ]


def _unrolled(state: State) -> list[str]:
    """The corridors whose doors are yet to be rolled."""
    if state.content.rules.roll_corridors_on_sight:
        return [c for c, own in _OWN_SQUARES.items() if not any(map(state.chart.shows, own))]
    return [corridor for corridor in CORRIDORS if corridor not in state.entered]


def doors_of(state: State, room: str) -> list[Opening]:
    sides = (pair for d in state.chart.doors for pair in (d.sides, (d.second, d.first)))
    return [(inside, outside) for inside, outside in sides if ROOM_AT.get(inside) == room]


def obstacles(state: State) -> frozenset[Square]:
    """Furniture, blocked squares, and blocks that may yet fall."""
    hanging = {trap.square for trap in state.traps if trap.kind is TrapKind.FALLING_BLOCK}
    return state.terrain.furnished | state.terrain.blocked | hanging


def new_openings(state: State, room: str) -> list[Opening]:
    """Where a room could have a door to an area that it has no door to yet."""
    joined = {area for _inside, outside in doors_of(state, room) for area in AREAS_AT[outside]}
    openings = (o for o in walls_of(room) if joined.isdisjoint(AREAS_AT[o[1]]))
    return list(filter(obstacles(state).isdisjoint, openings))


def leads_onward(state: State, square: Square) -> bool:
    """Whether a door to a square would lead to something unexplored.

    The corridors are all joined, so one door to any of them leads to every one.
    """
    if room := ROOM_AT.get(square):
        return room not in state.rooms
    return bool(_unrolled(state))


def has_way_onward(state: State) -> bool:
    return any(leads_onward(state, side) for door in state.chart.doors for side in door.sides)


def farthest_door(state: State, openings: Iterable[Opening], *, secret: bool = False) -> Door:
    by_outside = {outside: inside for inside, outside in openings}
    outside = farthest_first(state, by_outside)[0]
    return Door.between(by_outside[outside], outside, secret=secret)


def roll_room_door(table: Table[State], room: str) -> None:
    """Roll again for a wall that can take no door, and for "none" if that would end the dungeon."""
    state, rules = table.state, table.state.content.rules
    openings, needed = new_openings(state, room), not has_way_onward(state)
    if needed:
        openings = [opening for opening in openings if leads_onward(state, opening[1])]
    elif len(doors_of(state, room)) >= rules.enough_doors:
        return
    needed = needed or (rules.reroll_dead_ends and len(doors_of(state, room)) <= 1)
    while openings:
        roll = table.roll(D6, words.ROOM_DOOR, DOOR_DICE.at(room))
        bearing = state.content.hansinger.room_doors.get(roll)
        on_wall = [(a, b) for a, b in openings if _BEARINGS[b.x - a.x, b.y - a.y] is bearing]
        if on_wall or not (bearing or needed):
            table.emit(DoorsPlaced((farthest_door(state, on_wall),) if on_wall else ()))
            return


def roll_corridor_doors(table: Table[State], corridor: str, *, every_room: bool) -> None:
    """Roll for each unexplored room along a corridor.

    With `every_room`, a room with no door gets one at the last corridor that could give it one.
    """
    state, stream = table.state, DOOR_DICE.at(corridor)
    rooms = {
        room: openings
        for room in _ROOMS_ALONG[corridor]
        if room not in state.rooms and len(doors_of(state, room)) < state.content.rules.enough_doors
        if (openings := [o for o in new_openings(state, room) if corridor in AREAS_AT[o[1]]])
    }
    while rooms:
        doors = tuple(
            farthest_door(state, openings)
            for room, openings in rooms.items()
            if (every_room and _last_chance(state, room))
            or roll_corridor_door(state.content, table, room, stream)
        )
        if doors or has_way_onward(state):
            table.emit(DoorsPlaced(doors))
            return


def _last_chance(state: State, room: str) -> bool:
    return not doors_of(state, room) and not any(room in _ROOMS_ALONG[c] for c in _unrolled(state))
