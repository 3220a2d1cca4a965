"""The 5 x 5 map. A square's key is its column's letter and its row's number; the town is a1."""

from collections.abc import Collection

from lonehand.engine import Shape

SIZE = 5
TOWN = "a1"
COLUMNS = "abcde"


class Plot(Shape, frozen=True):
    """One of the 24 squares around the town."""

    key: str
    """Its column's letter and its row's number, such as "b1". The town is at "a1"."""
    x: int
    """Its column, from 0 at the left."""
    y: int
    """Its row, from 0 at the bottom."""
    danger: int
    """The strength that it adds to its foe."""


def key_at(x: int, y: int) -> str:
    return f"{COLUMNS[x]}{y + 1}"


PLOTS = {
    key_at(x, y): Plot(key_at(x, y), x, y, danger=3 * (max(x, y) - 1))
    for y in range(SIZE)
    for x in range(SIZE)
    if (x, y) != (0, 0)
}

NEIGHBOURS = {
    key_at(x, y): frozenset(p.key for p in PLOTS.values() if abs(p.x - x) + abs(p.y - y) == 1)
    for y in range(SIZE)
    for x in range(SIZE)
}


def border(captured: Collection[str]) -> list[str]:
    """The other territories that share a side with the town or a captured one, in key order."""
    beside = NEIGHBOURS[TOWN].union(*map(NEIGHBOURS.__getitem__, captured))
    return sorted(beside.difference(captured))
