"""Doors, and what heroes come to see."""

from collections.abc import Collection

from msgspec.structs import replace

from lonehand.engine import (
    N_,
    Choice,
    Objection,
    Square,
    Table,
    _,
    offer,
    once_per_state,
    rule,
    suggest,
)
from lonehand.rulesets.heroquest.actions import OpenDoor
from lonehand.rulesets.heroquest.content.board import AREAS_AT, ROOM_AT, ROOMS, Wall, wall, walls_of
from lonehand.rulesets.heroquest.events.exploring import (
    AreaEntered,
    CorridorRevealed,
    DoorOpened,
    RoomRevealed,
)
from lonehand.rulesets.heroquest.events.passages import DoorHeld
from lonehand.rulesets.heroquest.events.quests import GoalPartAdvanced
from lonehand.rulesets.heroquest.events.turns import ObjectiveMet
from lonehand.rulesets.heroquest.rules.decisions import Decision, decider
from lonehand.rulesets.heroquest.rules.dungeons import dungeon_of
from lonehand.rulesets.heroquest.rules.sight import corridor_in_view, gap_through, sight_line
from lonehand.rulesets.heroquest.state import Hero, State
from lonehand.rulesets.heroquest.state.chart import UNSEEN
from lonehand.rulesets.heroquest.state.pieces import Door
from lonehand.rulesets.heroquest.words import place

_WALLS_OF = {room: frozenset(wall(*sides) for sides in walls_of(room)) for room in ROOMS}


@once_per_state
def closed_doors(state: State) -> dict[str, Door]:
    """Those that might open."""
    return {door.key: door for door in state.chart.passable_doors if not door.open}


def _cannot_open_door(state: State, action: OpenDoor) -> Objection | None:
    if action.door in state.chart.locked:
        return Objection("door-will-not-open", _("That door will not open."), "doors")
    if action.door in state.chart.portals:
        message = _("A teleport door does not open. A hero goes through it.")
        return Objection("door-is-a-teleport", message, "doors")
    if action.door not in (doors := closed_doors(state)):
        message = _("{key!r} is not a closed door.", key=action.door) + suggest(action.door, doors)
        return Objection("not-a-closed-door", message, field="action.door")
    if decider(state).square not in doors[action.door].sides:
        message = _("A hero must stand next to a door to open it.")
        return Objection("not-next-to-the-door", message, "doors")
    return None


def _offer_open_door(state: State, action: OpenDoor) -> Choice:
    beyond = closed_doors(state)[action.door].beyond(decider(state).square)
    label = _("Open the door to {square}", square=place(beyond))
    return offer(action, label, N_("Doors"), subject=state.turn.hero, target=action.door)


@rule(Decision.TURN, unless=_cannot_open_door, offer=_offer_open_door)
def open_door(table: Table[State], action: OpenDoor) -> None:
    """A hero next to a door may open it, at no cost in movement. It stays open."""
    swing_open(table, decider(table.state), closed_doors(table.state)[action.door])


def swing_open(table: Table[State], hero: Hero, door: Door) -> None:
    """An opened door shows the whole of a room, but only what is in sight of a corridor."""
    if dungeon_of(table.state).is_locked(table.state, door):
        table.emit(DoorHeld(door.key, *door.sides))
        return
    table.emit(DoorOpened(hero.key, door.key))
    for side in door.sides:
        _reveal_room(table, side)
    look_around(table)


def reveal(table: Table[State], squares: Collection[Square]) -> None:
    """Show some squares, and the whole of their rooms, though no hero may have them in sight."""
    for square in squares:
        _reveal_room(table, square)
    _reveal_corridor(table, tuple(s for s in squares if not table.state.chart.shows(s)))


def look_around(table: Table[State]) -> None:
    for hero in table.state.party:
        _look(table, hero)


def holds_news(state: State, square: Square) -> bool:
    """Whether a hero passing over a square would see or reach anything new there."""
    return (
        any(area not in state.entered for area in AREAS_AT[square])
        or square == state.objective.square
        or any(square == part.square and not part.met for part in state.goal_parts)
        or bool(_coming_into_view(state, square))
    )


def explore(table: Table[State], hero: Hero, came_from: Square) -> None:
    """A hero has come to a square: look about, and set foot in any new area."""
    state = table.state
    _look(table, hero)
    for area in AREAS_AT[hero.square]:
        if area not in state.entered:
            table.emit(AreaEntered(hero.key, area))
            dungeon_of(state).enter(table, hero, area, ahead_of(came_from, hero.square))
    if hero.square == state.objective.square and not state.objective.met:
        table.emit(ObjectiveMet())
    for number, part in enumerate(state.goal_parts):
        if hero.square == part.square and not part.met:
            table.emit(GoalPartAdvanced(number, replace(part, met=True)))


def ahead_of(came_from: Square, here: Square) -> Square:
    return Square(2 * here.x - came_from.x, 2 * here.y - came_from.y)


def _look(table: Table[State], hero: Hero) -> None:
    _reveal_room(table, hero.square)
    _reveal_corridor(table, _coming_into_view(table.state, hero.square))


def _reveal_corridor(table: Table[State], squares: tuple[Square, ...]) -> None:
    if squares:
        dungeon = dungeon_of(table.state)
        rock = dungeon.rock(table.state)
        table.emit(CorridorRevealed(squares, tuple(s for s in squares if s in rock)))
        dungeon.stock_corridor(table, squares)


def _reveal_room(table: Table[State], inside: Square) -> None:
    state, room = table.state, ROOM_AT.get(inside)
    if room and room not in state.rooms:
        dungeon = dungeon_of(state)
        rock = dungeon.rock(state)
        table.emit(RoomRevealed(room, tuple(s for s in ROOMS[room] if s in rock)))
        dungeon.stock_room(table, room)


def _coming_into_view(state: State, square: Square) -> tuple[Square, ...]:
    """A hero looks along corridors, and out through the open doors of the room that they are in."""
    doorways: frozenset[Wall] = frozenset()
    if room := ROOM_AT.get(square):
        doorways = state.terrain.doorways & _WALLS_OF[room]
    seen = state.chart.seen
    fresh = [s for s in corridor_in_view(square, doorways) if seen[s.y][s.x] == UNSEEN]
    if not fresh:
        return ()
    gap = gap_through(doorways, dungeon_of(state).rock(state) | state.terrain.blocked)
    return tuple(s for s in fresh if sight_line(square, s, gap) is not None)
