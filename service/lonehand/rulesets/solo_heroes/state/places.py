"""The explored map: what the hero knows of a dungeon."""

from enum import StrEnum

from lonehand.engine import Shape, Words
from lonehand.rulesets.solo_heroes.content.dungeon import Obstacle, Sign, Way


class Direction(StrEnum):
    """Where an exit leads from its room. NORTH is towards a smaller y."""

    NORTH = "NORTH"
    EAST = "EAST"
    SOUTH = "SOUTH"
    WEST = "WEST"
    UP = "UP"
    DOWN = "DOWN"

    @property
    def opposite(self) -> "Direction":
        return _OPPOSITES[self]


_PAIRS = {
    Direction.NORTH: Direction.SOUTH,
    Direction.EAST: Direction.WEST,
    Direction.UP: Direction.DOWN,
}
_OPPOSITES = _PAIRS | {back: forth for forth, back in _PAIRS.items()}


class Occupants(Shape, frozen=True):
    """Monsters of one kind that the hero left behind."""

    monster: str
    """Their kind's key."""
    name: Words
    """What one is called."""
    count: int
    """How many."""


class KnownRoom(Shape, frozen=True):
    """A room that the hero has entered."""

    key: str
    """Its key."""
    name: Words
    """Its name."""
    level: int
    """Its dungeon level. Each level has a grid of its own."""
    x: int
    """Its column."""
    y: int
    """Its row."""
    description: Words = ""
    """What it looks like."""
    occupants: tuple[Occupants, ...] = ()
    """The monsters that still hold it."""
    retreats: int = 0
    """How often they have driven the hero out."""
    treasure: Words | None = None
    """Treasure that is there for the taking."""
    looted: bool = False
    """Whether its treasure has gone."""
    trap: Words | None = None
    """Its trap, once found or sprung."""
    trap_armed: bool = False
    """Whether that trap can still spring."""
    disarm_tried: bool = False
    """Whether the hero has failed to disarm it."""
    searches: int = 0
    """How often it has been searched."""


class Exit(Shape, frozen=True):
    """A way between two rooms, of which the hero has seen at least one end."""

    key: str
    """Its key."""
    room: str
    """The room from which it was first seen."""
    direction: Direction
    """Where it leads from that room."""
    way: Way
    """What it is now. A door that has been opened is a DOOR."""
    leads_to: str | None = None
    """The room at its other end, once entered."""
    obstacle: Obstacle | None = None
    """What still blocks it."""
    secret: bool = False
    """Whether it took a search to find."""
    lock_tried: bool = False
    """Whether the hero has failed to pick its lock."""
    rattled: bool = False
    """Whether a failure to force it has warned whatever is beyond."""
    listened: bool = False
    """Whether the hero has listened at it."""
    monsters_beyond: bool = False
    """Whether monsters have been heard or sensed beyond it."""
    magic_beyond: bool = False
    """Whether magic has been sensed beyond it."""
    sign: Sign | None = None
    """What shows of the room beyond, until that is entered."""

    @property
    def shut(self) -> bool:
        return self.way in (Way.STUCK, Way.LOCKED, Way.SEALED)

    @property
    def clear(self) -> bool:
        return self.obstacle is None and not self.shut

    def beyond(self, room: str) -> str | None:
        """The other end, seen from one of its rooms."""
        return self.leads_to if room == self.room else self.room

    def heading(self, room: str) -> Direction:
        return self.direction if room == self.room else self.direction.opposite


def routes(start: str, rooms: dict[str, KnownRoom], exits: list[Exit]) -> dict[str, list[Exit]]:
    """The shortest clear way to each known room, nearest first. None goes through monsters."""
    ways: dict[str, list[tuple[Exit, str]]] = {key: [] for key in rooms}
    for exit in exits:
        if exit.leads_to and exit.clear:
            ways[exit.room].append((exit, exit.leads_to))
            ways[exit.leads_to].append((exit, exit.room))
    found: dict[str, list[Exit]] = {start: []}
    queue = [start]
    for key in queue:
        if key != start and rooms[key].occupants:
            continue
        for exit, beyond in ways[key]:
            if beyond not in found:
                found[beyond] = [*found[key], exit]
                queue.append(beyond)
    return found
