"""The types of the random tables, and of what they give."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta

from lonehand.engine import Shape

OneDie = Annotated[int, Meta(ge=1, le=6)]
TwoDice = Annotated[int, Meta(ge=2, le=12)]
_ONE_TO_SIX = Meta(min_length=1, max_length=6)


class TrapKind(StrEnum):
    """A kind of trap. A CHEST trap is in a piece of furniture; the others are in the floor."""

    PIT = "PIT"
    SPEAR = "SPEAR"
    FALLING_BLOCK = "FALLING_BLOCK"
    CHEST = "CHEST"


class RoomKind(StrEnum):
    """A result of the Room Table."""

    DREAD_LAIR = "DREAD_LAIR"
    TRAPPED = "TRAPPED"
    EMPTY = "EMPTY"
    GUARDED = "GUARDED"
    STOREROOM = "STOREROOM"
    QUIET = "QUIET"
    PATROL = "PATROL"
    THRONE_ROOM = "THRONE_ROOM"


class Likelihood(StrEnum):
    """How likely the Skull Oracle is to say yes. Without house rules: 7/8, 3/4, 1/2, 5/16 or
    1/8."""

    ALMOST_CERTAIN = "ALMOST_CERTAIN"
    LIKELY = "LIKELY"
    EVEN = "EVEN"
    UNLIKELY = "UNLIKELY"
    VERY_UNLIKELY = "VERY_UNLIKELY"


class Bearing(StrEnum):
    """A wall, as Hansinger names it. His NORTH is towards the board's title, which is row 18."""

    NORTH = "NORTH"
    SOUTH = "SOUTH"
    EAST = "EAST"
    WEST = "WEST"


class Hansinger(Shape, frozen=True):
    """Mitchel Hansinger's tables."""

    areas: Annotated[tuple[Annotated[str, _ONE_TO_SIX], ...], _ONE_TO_SIX]
    """Where the stairs may be: a red die picks an area, and another one of its rooms' letters."""
    room_doors: dict[OneDie, Bearing | None]
    """The wall that has a room's next door, by one red die. Other faces give none."""
    corridor_door_from: OneDie
    """The lowest face of a red die that gives a room a door onto a corridor."""
    furniture: dict[TwoDice, str]
    """A room's piece of furniture, by two red dice."""
    monsters: dict[TwoDice, str]
    """The type of a room's monsters, or of a wandering one, by two red dice."""
    never_wander: tuple[str, ...]
    """The types that are rolled again for a wandering monster."""
    numbers: dict[TwoDice, Annotated[int, Meta(ge=0, le=12)]]
    """How many monsters a room has, by two red dice."""
    traps: dict[TwoDice, TrapKind | None]
    """The trap in a room or corridor, by two red dice. Other totals give none."""


class MonsterType(Shape, frozen=True):
    """What the monsters of one Monster Roll are."""

    first: Annotated[tuple[str, ...], _ONE_TO_SIX]
    """The first is one of these, by an even chance."""
    rest: str | None = None
    """Any others are this. Left out, they are like the first."""


class OracleRow(Shape, frozen=True):
    """The oracle says yes if so many combat dice show at least so many skulls."""

    dice: Annotated[int, Meta(ge=1, le=12)]
    """The combat dice."""
    skulls: Annotated[int, Meta(ge=1, le=12)]
    """The fewest skulls that mean yes."""
