"""What every part of the quest format is written with: places on the board, and bounds."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta

from lonehand.engine import Input, Key, Square
from lonehand.rulesets.heroquest.content.board import HEIGHT, WIDTH, Wall, rectangle, wall

MOST_PROSE = 8000
MOST_KEYS = 12
MOST_GOLD = 10_000

Column = Annotated[int, Meta(ge=0, le=WIDTH - 1)]
Row = Annotated[int, Meta(ge=0, le=HEIGHT - 1)]
Prose = Annotated[str, Meta(max_length=MOST_PROSE)]
DiceCount = Annotated[int, Meta(ge=0, le=12)]
Gold = Annotated[int, Meta(ge=0, le=MOST_GOLD)]
Keys = Annotated[tuple[Key, ...], Meta(max_length=MOST_KEYS)]


class Edge(StrEnum):
    """One of a square's four sides. NORTH is towards row 0, and WEST towards column 0."""

    NORTH = "NORTH"
    EAST = "EAST"
    SOUTH = "SOUTH"
    WEST = "WEST"


STEPS = {Edge.NORTH: (0, -1), Edge.EAST: (1, 0), Edge.SOUTH: (0, 1), Edge.WEST: (-1, 0)}


class Spot(Input, frozen=True, omit_defaults=True):
    """A square of the board."""

    x: Column
    """The column, from 0 at the left."""
    y: Row
    """The row, from 0 at the top."""

    @property
    def square(self) -> Square:
        return Square(self.x, self.y)


class Doorway(Spot, frozen=True):
    """Where a door is: in one wall of a square."""

    side: Edge
    """The side of the square that it is on."""

    @property
    def beyond(self) -> Square:
        """The square on the door's other side."""
        across, down = STEPS[self.side]
        return Square(self.x + across, self.y + down)

    @property
    def wall(self) -> Wall:
        return wall(self.square, self.beyond)


class QuestBlock(Spot, frozen=True):
    """A rectangle of squares, placed by its top-left square."""

    width: Annotated[int, Meta(ge=1, le=WIDTH)] = 1
    """Its size in columns."""
    height: Annotated[int, Meta(ge=1, le=HEIGHT)] = 1
    """Its size in rows."""

    @property
    def squares(self) -> tuple[Square, ...]:
        return rectangle(self.x, self.y, self.width, self.height)
