"""Shrinks a floor of squares to a map on which each area takes one cell."""

from math import dist

from lonehand.rulesets.solo_heroes.formats.adventures.generated.areas import Area
from lonehand.rulesets.solo_heroes.formats.adventures.layout import (
    STEPS,
    Cell,
    around,
    distance,
    further_and_further,
)
from lonehand.rulesets.solo_heroes.formats.adventures.plotting import line

_SQUARES_A_CELL = 4
_STRAIGHTENINGS = 2


def cells_of(areas: list[Area], entrance: Area) -> dict[Area, Cell]:
    """The generator's map made small, with its empty rows and columns closed up."""
    placed: dict[Cell, Area] = {}
    for area in areas:
        placed[_nearest_free(area.centre, placed)] = area
    for _pass in range(_STRAIGHTENINGS):
        _straighten(placed)
    columns, rows = (sorted(set(axis)) for axis in zip(*placed, strict=True))
    closed = {area: (columns.index(x), rows.index(y)) for (x, y), area in placed.items()}
    left, top = closed[entrance]
    return {area: (x - left, y - top) for area, (x, y) in closed.items()}


def _nearest_free(square: Cell, placed: dict[Cell, Area]) -> Cell:
    x, y = (place / _SQUARES_A_CELL for place in square)
    rings = further_and_further((round(x), round(y)))
    free = next(filter(None, ([cell for cell in ring if cell not in placed] for ring in rings)))
    return min(free, key=lambda cell: dist(cell, (x, y)))


def _straighten(placed: dict[Cell, Area]) -> None:
    """Move each area by a cell, if that makes its exits shorter or less slanting."""
    cells = {area: cell for cell, area in placed.items()}
    for area, was in cells.items():
        del placed[was]
        ends = [(cells[other], _bearing(area.centre, other.centre)) for other in area.doors]
        free = [cell for cell in (was, *around(was)) if cell not in placed]
        costs = {cell: sum(_untidiness(cell, *end, placed) for end in ends) for cell in free}
        cells[area] = min(costs, key=costs.__getitem__)
        placed[cells[area]] = area


def _untidiness(start: Cell, end: Cell, true_bearing: Cell, placed: dict[Cell, Area]) -> int:
    """A slanting line is bad. One that runs under a room, or the wrong way, is worse."""
    slants = start[0] != end[0] and start[1] != end[1]
    hidden = not slants and any(cell in placed for cell, _stroke in line(start, end))
    return (
        distance(start, end) + 3 * slants + 10 * (hidden + (_bearing(start, end) != true_bearing))
    )


def _bearing(start: Cell, end: Cell) -> Cell:
    east, south = end[0] - start[0], end[1] - start[1]
    return max(STEPS.values(), key=lambda step: step[0] * east + step[1] * south)
