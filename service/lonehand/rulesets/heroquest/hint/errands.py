"""Where a hero should be heading. Every errand, once done, leaves less to do."""

from collections.abc import Collection, Iterable, Iterator
from functools import partial
from typing import NamedTuple

from lonehand.engine import N_, Square
from lonehand.rulesets.heroquest.content.board import CORRIDORS, ROOM_AT, ROOMS
from lonehand.rulesets.heroquest.events.searching import FOR_SECRET_DOORS
from lonehand.rulesets.heroquest.hint.outlook import Outlook
from lonehand.rulesets.heroquest.rules.paths import OUT_OF_REACH
from lonehand.rulesets.heroquest.rules.sight import in_sight
from lonehand.rulesets.heroquest.rules.travel_routes import doors_to_the_unseen, unexplored_corridor
from lonehand.rulesets.heroquest.setup import DungeonKind
from lonehand.rulesets.heroquest.state.pieces import ObjectiveKind
from lonehand.rulesets.heroquest.view import HeroSheet, View

GET_OUT = N_("It is time to go, and that is the way out.")
FIGHT = N_("There is a monster to deal with that way.")
TAKE_OBJECTIVE = N_("The objective lies that way.")
SEARCH_FURNITURE = N_("There is furniture to search that way.")
FIND_TREASURE = N_("What the quest is after may lie that way.")
EXPLORE = N_("There is more to explore that way.")
FIND_SECRET_DOOR = N_("There may be a secret door that way.")
GIVE_UP = N_("The goal is out of reach, so get out alive.")


class Errand(NamedTuple):
    squares: Collection[Square]
    reason: str


def next_errand(outlook: Outlook, hero: HeroSheet) -> Errand | None:
    """None if this hero can do nothing more for the quest.

    Heroes keep together, so each makes for the place that is nearest the first of them.
    """
    for leader in outlook.squares.values():
        near = dict(outlook.outward([leader]))
        if outlook.squares[hero.key] in near:
            break
    safe = [s for s, cost in near.items() if cost < OUT_OF_REACH and s not in outlook.shunned_floor]
    # A shunned room, and whatever lies beyond it, is left until there is nothing else.
    for squares in (safe, list(near)):
        for wanted, reason in _errands(outlook, hero, squares):
            if reachable := [square for square in squares if square in wanted]:
                whole = reason in (GET_OUT, TAKE_OBJECTIVE, SEARCH_FURNITURE)
                return Errand(reachable if whole else reachable[:1], reason)
    return None


def _errands(outlook: Outlook, hero: HeroSheet, near: Collection[Square]) -> Iterator[Errand]:
    """The most pressing first."""
    view, chart, objective = outlook.view, outlook.chart, outlook.view.objective
    if objective.time_to_leave:
        yield Errand(chart.ways_out, GET_OUT)
    yield Errand({foe.square for foe in outlook.foes}, FIGHT)
    if not objective.time_to_leave and (objective.square or objective.room):
        goal = [objective.square] if objective.square else ROOMS[objective.room or ""]
        yield Errand(goal, TAKE_OBJECTIVE)
    if outlook.long_haul:
        rooms = (piece.room for piece in view.furniture if piece.key not in hero.looted)
        yield Errand(_searchable(outlook, rooms), SEARCH_FURNITURE)
    yield Errand(_searchable(outlook, unlooted_rooms(view)), FIND_TREASURE)
    if objective.kind is not ObjectiveKind.SECURE_ROOM:
        yield Errand({square for square in outlook.held if square in ROOM_AT}, FIGHT)
    written = view.quest_options.dungeon is DungeonKind.WRITTEN
    if not written:
        yield Errand(_doors_to_rooms(outlook), EXPLORE)
    corridor = unexplored_corridor(chart, CORRIDORS if written else view.entered_areas)
    yield Errand(corridor.union(doors_to_the_unseen(chart)), EXPLORE)
    yield Errand(outlook.held, FIGHT)
    if not outlook.long_haul:
        yield Errand(_unsearched(outlook, near), FIND_SECRET_DOOR)


def unlooted_rooms(view: View) -> set[str]:
    """The rooms that may still hold what a FIND quest is after."""
    if view.objective.kind is not ObjectiveKind.FIND or view.objective.met:
        return set()
    return set(view.rooms).difference(*(hero.looted for hero in view.heroes))


def _searchable(outlook: Outlook, rooms: Iterable[str | None]) -> set[Square]:
    held = {ROOM_AT.get(square) for square in outlook.held}
    squares = (square for room in rooms if room and room not in held for square in ROOMS[room])
    return {square for square in squares if square not in outlook.traps}


def _doors_to_rooms(outlook: Outlook) -> set[Square]:
    """A new corridor may hold a monster and never holds the goal, so known rooms come first."""
    sides = ((side, door.beyond(side)) for door in outlook.view.doors for side in door.sides)
    return {here for here, there in sides if there in ROOM_AT and not outlook.chart.shows(there)}


def _unsearched(outlook: Outlook, near: Collection[Square]) -> set[Square]:
    view, sees = outlook.view, partial(in_sight, outlook.chart.terrain)
    return {
        square
        for square in near
        if not int(view.searched[square.y][square.x]) & FOR_SECRET_DOORS
        and square not in outlook.traps
        and not any(sees(square, monster.square) for monster in view.monsters)
    }
