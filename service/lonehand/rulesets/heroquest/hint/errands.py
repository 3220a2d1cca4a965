"""Where a hero should be heading. Every errand, once done, leaves less to do."""

from collections.abc import Collection, Iterable
from functools import partial
from typing import NamedTuple

from lonehand.engine import Square
from lonehand.rulesets.heroquest.content.board import (
    CORRIDORS,
    NEIGHBOURS,
    ROOM_AT,
    ROOMS,
    squares_of,
)
from lonehand.rulesets.heroquest.events.searching import FOR_SECRET_DOORS
from lonehand.rulesets.heroquest.hint.outlook import Outlook
from lonehand.rulesets.heroquest.hint.purposes import (
    EXPLORE,
    FIGHT,
    FIND_SECRET_DOOR,
    FIND_TREASURE,
    GET_OUT,
    SEARCH_FURNITURE,
    TAKE_OBJECTIVE,
    Purpose,
)
from lonehand.rulesets.heroquest.rules.paths import spread
from lonehand.rulesets.heroquest.rules.sight import in_sight
from lonehand.rulesets.heroquest.setup import DungeonKind
from lonehand.rulesets.heroquest.state.pieces import Effect, Monster, ObjectiveKind
from lonehand.rulesets.heroquest.view import HeroSheet, View

_CORRIDOR_SQUARES = squares_of(CORRIDORS)
EARSHOT = 12
"""Steps within which a lurker would soon join any fight."""


class Errand(NamedTuple):
    squares: Collection[Square]
    purpose: Purpose


def next_errand(outlook: Outlook, hero: HeroSheet) -> Errand | None:
    """None if this hero can do nothing more for the quest."""
    objective = outlook.view.objective
    near = dict(spread(outlook.steps, [outlook.squares[hero.key]]))
    leader = next(square for square in outlook.squares.values() if square in near)
    foes = _foes(outlook, leader)
    goal = [objective.square] if objective.square else ROOMS.get(objective.room or "", ())
    for squares, purpose in (
        (outlook.chart.ways_out if objective.time_to_leave else (), GET_OUT),
        (outlook.posts(hero.key, foes), FIGHT),
        ([monster.square for monster in foes], FIGHT),
        (() if objective.met else goal, TAKE_OBJECTIVE),
        (_own_loot(outlook, hero), SEARCH_FURNITURE),
    ):
        if reachable := [square for square in squares if square in near]:
            return Errand(reachable, purpose)

    # The rest are done together, so each hero makes for the place that is nearest the leader.
    for find, purpose in (
        (_unlooted, FIND_TREASURE),
        (_cheap_doors, EXPLORE),
        (_unexplored, EXPLORE),
        (_unsearched, FIND_SECRET_DOOR),
    ):
        if wanted := find(outlook, near):
            nearest = next(
                square for square, _cost in outlook.outward([leader]) if square in wanted
            )
            return Errand([nearest], purpose)
    return None


def _foes(outlook: Outlook, leader: Square) -> list[Monster]:
    """All monsters but lurkers far down a corridor. One in a room would stop its searches."""
    monsters = outlook.view.monsters
    idle = {m.square for m in monsters if Effect.LURKING in m.effects and m.square not in ROOM_AT}
    for square, cost in outlook.outward([leader]):
        if not idle or cost > EARSHOT:
            break
        idle.discard(square)
    return [monster for monster in monsters if monster.square not in idle]


def _searchable(outlook: Outlook, rooms: Iterable[str | None]) -> set[Square]:
    held = {ROOM_AT.get(monster.square) for monster in outlook.view.monsters}
    squares = (square for room in rooms if room and room not in held for square in ROOMS[room])
    return {square for square in squares if square not in outlook.traps}


def _own_loot(outlook: Outlook, hero: HeroSheet) -> set[Square]:
    if outlook.view.objective.kind is not ObjectiveKind.EMPTY_DECK:
        return set()
    pieces = outlook.view.furniture
    return _searchable(outlook, (piece.room for piece in pieces if piece.key not in hero.looted))


def unlooted_rooms(view: View) -> set[str]:
    """The rooms that may still hold what a FIND quest is after."""
    if view.objective.kind is not ObjectiveKind.FIND or view.objective.met:
        return set()
    return set(view.rooms).difference(*(hero.looted for hero in view.heroes))


def _unlooted(outlook: Outlook, near: Collection[Square]) -> set[Square]:
    return _searchable(outlook, unlooted_rooms(outlook.view)).intersection(near)


def _cheap_doors(outlook: Outlook, near: Collection[Square]) -> set[Square]:
    """Every Hansinger corridor has a monster, so a known door to a room comes before a new one."""
    view, shows = outlook.view, outlook.chart.shows
    if view.quest_options.dungeon is not DungeonKind.HANSINGER:
        return set()
    sides = ((side, door.beyond(side)) for door in view.doors for side in door.sides)
    return {here for here, there in sides if here in near and there in ROOM_AT and not shows(there)}


def _unexplored(outlook: Outlook, near: Collection[Square]) -> set[Square]:
    """Squares by a door to the unseen, at the edge of sight, or in a corridor yet to be rolled."""
    view, shows = outlook.view, outlook.chart.shows
    found = {s for door in view.doors for s in door.sides if not shows(door.beyond(s))}
    rolled = view.quest_options.dungeon is not DungeonKind.WRITTEN
    for corridor, squares in CORRIDORS.items():
        if rolled and corridor not in view.entered_areas:
            found.update(squares)
    for square in _CORRIDOR_SQUARES:
        if not shows(square):
            found.update(beside for beside in NEIGHBOURS[square] if beside not in ROOM_AT)
    return found.intersection(near)


def _unsearched(outlook: Outlook, near: Collection[Square]) -> set[Square]:
    view, sees = outlook.view, partial(in_sight, outlook.chart.terrain)
    return {
        square
        for square in near
        if not int(view.searched[square.y][square.x]) & FOR_SECRET_DOORS
        and square not in outlook.traps
        and not any(sees(square, monster.square) for monster in view.monsters)
    }
