"""What a rolled dungeon is made of."""

from lonehand.engine import Shape
from lonehand.rulesets.solo_heroes.content.dungeon import Obstacle, Trap


class Look(Shape, frozen=True):
    """How a room appears."""

    name: str
    description: str


class Hoard(Shape, frozen=True):
    """The treasure of a room, from one dungeon level on. Chances are percentages."""

    level: int
    silver: str
    gold: str
    gold_chance: int
    gems: int
    jewellery: int
    magic: int


class Delve(Shape, frozen=True):
    """Each entry of a table is as likely as another. A log holds the keys."""

    adjectives: dict[str, str]
    nouns: dict[str, str]
    """With an adjective, one of these names the dungeon."""
    prizes: dict[str, str]
    rooms: dict[str, Look]
    traps: dict[str, Trap]
    obstacles: dict[str, Obstacle]
    hoards: tuple[Hoard, ...]
    gems: tuple[int, ...]
    jewellery: tuple[int, ...]
    """What one may be worth, in gold."""
    magic: tuple[str, ...]
    """Keys of items."""
