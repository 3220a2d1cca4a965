"""Where a journey can lead, and how far that is. It all follows from what has been seen."""

from collections.abc import Container, Iterable, Iterator, Mapping

from msgspec.structs import replace

from lonehand.engine import Square, cached
from lonehand.rulesets.heroquest.actions import Travel
from lonehand.rulesets.heroquest.content.board import (
    CORRIDORS,
    NEIGHBOURS,
    ROOM_AT,
    ROOMS,
    square_at,
    squares_of,
)
from lonehand.rulesets.heroquest.rules.paths import Steps
from lonehand.rulesets.heroquest.state.chart import Chart
from lonehand.rulesets.heroquest.state.pieces import Monster

STAIRS = "stairs"

Costs = dict[Square, int]

_CORRIDOR_SQUARES = squares_of(CORRIDORS)


def journey_end(chart: Chart, monsters: Mapping[str, Monster], action: Travel) -> list[Square]:
    """The squares on which a hero has arrived. There are none if the place has not been seen."""
    squares: Iterable[Square]
    if action.column is not None and action.row is not None:
        squares = [square_at(action.column, action.row)]
    elif action.target == STAIRS:
        squares = chart.ways_out
    elif action.target in monsters:
        squares = chart.terrain[monsters[action.target].square]
    elif action.target in ROOMS:
        squares = ROOMS[action.target]
    else:
        squares = next((door.sides for door in chart.doors if door.key == action.target), ())
    return list(filter(chart.terrain.is_floor, squares))


@cached(256)
def with_doors_open(chart: Chart) -> Steps:
    """The ways between seen squares, for a hero who opens every door that they come to."""
    doors = tuple(replace(door, open=True) for door in chart.passable_doors)
    return replace(chart, doors=doors).terrain


def outward(
    steps: Steps, origins: Iterable[Square], tolls: Mapping[Square, int]
) -> Iterator[tuple[Square, int]]:
    """Squares by the cost of walking from them to the nearest origin, tolls included."""
    due, found = {0: sorted(origins)}, set()
    while due:
        cost = min(due)
        for here in due.pop(cost):
            if here not in found:
                found.add(here)
                yield here, cost
                due.setdefault(cost + 1 + tolls.get(here, 0), []).extend(steps[here])


def costs_until(walk: Iterable[tuple[Square, int]], ends: Iterable[Square]) -> Costs:
    """As much of an outward walk as it takes to come to some squares."""
    costs, left = {}, set(ends)
    for square, cost in walk:
        costs[square] = cost
        left.discard(square)
        if not left:
            break
    return costs


@cached(256)
def doors_to_the_unseen(chart: Chart) -> Mapping[Square, str]:
    """Their keys, by the square from which each is opened."""
    sides = ((side, door) for door in chart.passable_doors for side in door.sides)
    return {side: door.key for side, door in sides if not chart.shows(door.beyond(side))}


def unexplored_corridor(chart: Chart, entered: Container[str]) -> set[Square]:
    """The squares at the edge of sight, and those of corridors that nobody has set foot in."""
    return _edge_of_sight(chart).union(*(CORRIDORS[c] for c in CORRIDORS if c not in entered))


@cached(256)
def _edge_of_sight(chart: Chart) -> set[Square]:
    unseen = (square for square in _CORRIDOR_SQUARES if not chart.shows(square))
    return {beside for square in unseen for beside in NEIGHBOURS[square] if beside not in ROOM_AT}
