"""Lines of sight, from the centre of one square to the centre of another."""

from collections.abc import Callable, Container

from lonehand.engine import Square, cached
from lonehand.rulesets.heroquest.content.board import (
    ROOM_AT,
    SQUARES,
    Wall,
    reading_order,
    square_at,
    wall,
    wall_between,
)
from lonehand.rulesets.heroquest.state.chart import Terrain

Gap = Callable[[Square, Square], bool]
"""Whether light passes out of a square into its neighbour."""

_CORRIDOR = [square for square in SQUARES if square not in ROOM_AT]


def in_sight(terrain: Terrain, a: Square, b: Square, figures: Container[Square] = ()) -> bool:
    """Whether a line between two squares crosses only what is seen, clear and free of `figures`."""
    line = sight_line(
        a, b, lambda here, there: terrain.is_clear(here) and terrain.joined(here, there)
    )
    return line is not None and not any(square in figures for square in line)


def sight_line(start: Square, end: Square, gap: Gap) -> list[Square] | None:
    """The squares that a clear line crosses between its ends, or None if it is blocked.

    A line exactly through a corner needs one way round it to be clear. So it grazes a wall's end,
    but does not slip between two.
    """
    crossed, here = [], start
    for dx, dy in _ray(end.x - start.x, end.y - start.y):
        there = square_at(start.x + dx, start.y + dy)
        if here.x != there.x and here.y != there.y:
            ways_round = square_at(here.x, there.y), square_at(there.x, here.y)
            if not any(gap(here, side) and gap(side, there) for side in ways_round):
                return None
        elif not gap(here, there):
            return None
        crossed.append(here := there)
    return crossed[:-1]


def gap_through(doorways: Container[Wall], opaque: Container[Square] = ()) -> Gap:
    """Light as it passes on a board with these open doors and blocked squares."""
    return lambda a, b: a not in opaque and (not wall_between(a, b) or wall(a, b) in doorways)


@cached(4096)
def corridor_in_view(square: Square, doorways: frozenset[Wall]) -> tuple[Square, ...]:
    """The corridor squares that a square has in sight, if none is blocked."""
    squares, gap = _CORRIDOR, gap_through(doorways)
    if square in ROOM_AT:  # Every line out of a room goes through a doorway, and few do.
        lined_up = {far for sides in doorways for far in _lined_up(square, sides)}
        squares = sorted(lined_up, key=reading_order)
    return tuple(far for far in squares if sight_line(square, far, gap) is not None)


def _lined_up(start: Square, doorway: Wall) -> list[Square]:
    """The corridor squares whose line, however far it ran, would touch both sides of a doorway."""
    squares = _CORRIDOR
    for side in doorway:
        x, y = side.x - start.x, side.y - start.y
        squares = [
            far
            for far in squares
            if 2 * abs(x * (dy := far.y - start.y) - y * (dx := far.x - start.x))
            <= abs(dx) + abs(dy)
        ]
    return squares


@cached(2048)
def _ray(dx: int, dy: int) -> tuple[tuple[int, int], ...]:
    """The offsets of the squares that a line enters. Through a corner, both parts change."""
    across, down, steps = 0, 0, []
    while across < abs(dx) or down < abs(dy):
        lead = (1 + 2 * across) * abs(dy) - (1 + 2 * down) * abs(dx)
        across += lead <= 0
        down += lead >= 0
        steps.append((across if dx > 0 else -across, down if dy > 0 else -down))
    return tuple(steps)
