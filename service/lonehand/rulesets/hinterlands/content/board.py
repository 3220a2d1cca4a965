"""The 5 x 5 map. A square's key is its column's letter and its row's number; the town is a1."""

from collections.abc import Iterable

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


def beside(plots: Iterable[Plot], x: int, y: int) -> frozenset[str]:
    """The plots that share a side with a square."""
    return frozenset(plot.key for plot in plots if abs(plot.x - x) + abs(plot.y - y) == 1)
