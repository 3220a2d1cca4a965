"""The types of the random tables, and of what they give."""

from enum import StrEnum

from lonehand.engine import Shape, Square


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
    """How likely the Skull Oracle is to say yes: 7/8, 3/4, 1/2, 5/16 or 1/8."""

    ALMOST_CERTAIN = "ALMOST_CERTAIN"
    LIKELY = "LIKELY"
    EVEN = "EVEN"
    UNLIKELY = "UNLIKELY"
    VERY_UNLIKELY = "VERY_UNLIKELY"


class Hansinger(Shape, frozen=True):
    """Mitchel Hansinger's tables. Their data file says which dice each takes."""

    areas: tuple[str, ...]
    room_doors: dict[int, Square]
    corridor_door_from: int
    furniture: dict[int, str]
    monsters: dict[int, str]
    never_wander: tuple[str, ...]
    numbers: dict[int, int]
    traps: dict[int, TrapKind]


class MonsterType(Shape, frozen=True):
    """The first monster is one of `first`, and any others are `rest`, or the same."""

    first: tuple[str, ...]
    rest: str | None = None


class OracleRow(Shape, frozen=True):
    """The oracle says yes if so many combat dice show at least so many skulls."""

    dice: int
    skulls: int
