"""The dungeon as far as it has been seen, and the ways through it. Figures are no part of this."""

from collections.abc import Container, Iterable, Iterator, Mapping
from functools import cached_property, lru_cache

from lonehand.engine import Shape, Square
from lonehand.rulesets.heroquest.content.board import (
    HEIGHT,
    NEIGHBOURS,
    SQUARES,
    WIDTH,
    distance,
    square_at,
    wall,
    wall_between,
)
from lonehand.rulesets.heroquest.state.pieces import Door, Furniture
from lonehand.rulesets.heroquest.rules.sight import sight_line

UNSEEN, BLOCKED = "?", "#"
OUT_OF_REACH = len(SQUARES)

Rows = tuple[str, ...]
"""One character for each square of the board, in one string for each row."""
Path = tuple[Square, ...]
Steps = Mapping[Square, tuple[Square, ...]]


def filled(symbol: str) -> Rows:
    return (symbol * WIDTH,) * HEIGHT


def marked(rows: Rows, symbols: Iterable[tuple[Square, str]]) -> Rows:
    changed = list(rows)
    for square, symbol in symbols:
        row = changed[square.y]
        changed[square.y] = row[: square.x] + symbol + row[square.x + 1 :]
    return tuple(changed)


class Chart(Shape, frozen=True, dict=True):
    """What has been put on the board. It changes seldom, so its terrain is worked out once."""

    seen: Rows = filled(UNSEEN)
    doors: tuple[Door, ...] = ()
    furniture: tuple[Furniture, ...] = ()
    stairs: tuple[Square, ...] = ()
    exits: tuple[Square, ...] = ()

    @cached_property
    def terrain(self) -> "Terrain":
        return _terrain(self.seen, self.doors, self.furniture)

    @property
    def ways_out(self) -> tuple[Square, ...]:
        return self.stairs + self.exits

    def shows(self, square: Square) -> bool:
        return self.seen[square.y][square.x] != UNSEEN


class Terrain(dict[Square, tuple[Square, ...]]):
    """Maps a square to those one step from it, working each out when it is first asked for."""

    def __init__(
        self, seen: Rows, doors: tuple[Door, ...], furniture: tuple[Furniture, ...]
    ) -> None:
        self._seen = seen
        self.doorways = frozenset(door.sides for door in doors if door.open)
        self.furnished = frozenset(square for piece in furniture for square in piece.squares)

    def __missing__(self, square: Square) -> tuple[Square, ...]:
        steps = self[square] = tuple(
            beside
            for beside in NEIGHBOURS[square]
            if self.is_floor(beside) and self.joined(square, beside)
        )
        return steps

    @cached_property
    def blocked(self) -> frozenset[Square]:
        rows = ((y, row) for y, row in enumerate(self._seen) if BLOCKED in row)
        return frozenset(
            square_at(x, y) for y, row in rows for x in range(WIDTH) if row[x] == BLOCKED
        )

    def is_floor(self, square: Square) -> bool:
        """Whether a figure could stand on a square."""
        return self._is_clear(square) and square not in self.furnished

    def joined(self, a: Square, b: Square) -> bool:
        """Whether neither a wall nor a closed door parts two neighbouring squares."""
        return not wall_between(a, b) or wall(a, b) in self.doorways

    def adjacent(self, a: Square, b: Square) -> bool:
        return distance(a, b) == 1 and self.joined(a, b)

    def in_sight(self, a: Square, b: Square, figures: Container[Square] = ()) -> bool:
        line = sight_line(a, b, self._gap)
        return line is not None and not any(square in figures for square in line)

    def _is_clear(self, square: Square) -> bool:
        return self._seen[square.y][square.x] not in (UNSEEN, BLOCKED)

    def _gap(self, a: Square, b: Square) -> bool:
        return self._is_clear(a) and self.joined(a, b)


_terrain = lru_cache(maxsize=256)(Terrain)


def routes(
    steps: Steps,
    start: Square,
    limit: int,
    barred: Container[Square] = (),
    dead_ends: Container[Square] = (),
) -> dict[Square, Path]:
    """A shortest path to each square within `limit` steps, nearest first, `start` included."""
    paths: dict[Square, Path] = {start: ()}
    frontier = [start]
    for here in frontier:
        path = paths[here]
        if len(path) == limit:
            break
        for there in steps[here]:
            if there not in paths and there not in barred:
                paths[there] = (*path, there)
                if there not in dead_ends:
                    frontier.append(there)
    return paths


def spread(steps: Steps, origins: Iterable[Square]) -> Iterator[tuple[Square, int]]:
    """Each square that can be walked to, and its steps from the nearest origin, nearest first."""
    found = dict.fromkeys(origins, 0)
    frontier = list(found)
    for here in frontier:
        yield here, (far := found[here])
        for there in steps[here]:
            if there not in found:
                found[there] = far + 1
                frontier.append(there)


def steps_to(steps: Steps, origins: Iterable[Square], ends: Iterable[Square]) -> dict[Square, int]:
    """How far some squares are from the nearest origin."""
    far = dict.fromkeys(ends, OUT_OF_REACH)
    left = len(far)
    for square, count in spread(steps, origins):
        if square in far:
            far[square] = count
            left -= 1
        if not left:
            break
    return far
