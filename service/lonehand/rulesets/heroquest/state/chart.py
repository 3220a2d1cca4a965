"""The dungeon as far as it has been seen, and the ways through it. Figures are no part of this."""

from collections.abc import Iterable
from functools import cached_property

from lonehand.engine import Shape, Square, cached
from lonehand.rulesets.heroquest.content.board import (
    HEIGHT,
    NEIGHBOURS,
    WIDTH,
    distance,
    square_at,
    wall,
    wall_between,
)
from lonehand.rulesets.heroquest.state.pieces import Door, Furniture

UNSEEN, BLOCKED = "?", "#"

Rows = tuple[str, ...]
"""One character for each square of the board, in one string for each row."""


def filled(symbol: str) -> Rows:
    return (symbol * WIDTH,) * HEIGHT


def marked(rows: Rows, symbols: Iterable[tuple[Square, str]]) -> Rows:
    changed = list(rows)
    for square, symbol in symbols:
        row = changed[square.y]
        changed[square.y] = row[: square.x] + symbol + row[square.x + 1 :]
    return tuple(changed)


class Chart(Shape, frozen=True, dict=True, cache_hash=True):
    """What has been put on the board. It changes seldom, so its terrain is worked out once."""

    seen: Rows = filled(UNSEEN)
    doors: tuple[Door, ...] = ()
    furniture: tuple[Furniture, ...] = ()
    stairs: tuple[Square, ...] = ()
    exits: tuple[Square, ...] = ()
    locked: tuple[str, ...] = ()
    """The doors that a hero has tried in vain."""
    portals: tuple[str, ...] = ()
    """The doors that teleport, and never open."""

    @cached_property
    def terrain(self) -> "Terrain":
        return _terrain(self.seen, self.doors, self.furniture)

    @property
    def ways_out(self) -> tuple[Square, ...]:
        return self.stairs + self.exits

    @cached_property
    def passable_doors(self) -> tuple[Door, ...]:
        """Those that are open, or that a hero might open."""
        shut = self.locked + self.portals
        return tuple(door for door in self.doors if door.key not in shut) if shut else self.doors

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
        return self.is_clear(square) and square not in self.furnished

    def joined(self, a: Square, b: Square) -> bool:
        """Whether neither a wall nor a closed door parts two neighbouring squares."""
        return not wall_between(a, b) or wall(a, b) in self.doorways

    def adjacent(self, a: Square, b: Square) -> bool:
        return distance(a, b) == 1 and self.joined(a, b)

    def is_clear(self, square: Square) -> bool:
        """Whether a square has been seen, and is not blocked."""
        return self._seen[square.y][square.x] not in (UNSEEN, BLOCKED)


@cached(256)
def _terrain(seen: Rows, doors: tuple[Door, ...], furniture: tuple[Furniture, ...]) -> Terrain:
    """One for each chart, so that the steps found for one action serve the next."""
    return Terrain(seen, doors, furniture)
