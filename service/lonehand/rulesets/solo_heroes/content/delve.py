"""What a classic dungeon is made of. An expedition uses its rooms, traps, obstacles and magic."""

from typing import Annotated

from msgspec import Meta

from lonehand.engine import Shape, Words
from lonehand.rulesets.solo_heroes.content.classes import Save
from lonehand.rulesets.solo_heroes.content.dungeon import Cost, Obstacle, Trap, Way
from lonehand.rulesets.solo_heroes.content.monsters import DiceText, Effect

Prose = Annotated[str, Meta(min_length=1, max_length=400)]
Percent = Annotated[int, Meta(ge=0, le=100)]
Worths = Annotated[tuple[Annotated[int, Meta(ge=0, le=100_000)], ...], Meta(min_length=1)]


class Look(Shape, frozen=True):
    """How a room appears."""

    name: str
    """What it is called, such as "a shrine"."""
    description: Prose
    """A sentence about it."""


class TrapKind(Shape, frozen=True):
    """A trap that a rolled dungeon may have."""

    name: str
    """What it is, such as "a covered pit"."""
    damage: DiceText | None = None
    """Its damage, before conversion."""
    effect: Effect | None = None
    """A doom or a condition."""
    save: Save | None = None
    """The save that avoids it all."""
    on_entry: bool = False
    """Whether it springs for certain as the hero first comes in."""
    fall: bool = False
    """Whether a hero in the air is safe from it."""

    def called(self, name: Words) -> Trap:
        return Trap(name, self.damage, self.effect, self.save, self.on_entry, self.fall)


class ObstacleKind(Shape, frozen=True):
    """An obstacle that a rolled dungeon may have."""

    name: str
    """What it is, such as "a rockfall"."""
    actors: Annotated[int, Meta(ge=2, le=20)]
    """How many it takes to pass it at no cost."""
    cost: Cost
    """What it costs one hero."""
    climbable: bool = False
    """Whether a climber, or a hero in the air, passes it freely."""

    def called(self, name: Words) -> Obstacle:
        return Obstacle(name, self.actors, self.cost, self.climbable)


class Hoard(Shape, frozen=True):
    """The treasure of a room, from one dungeon level on."""

    level: int
    """The first dungeon level that has it."""
    silver: DiceText
    """Its silver pieces."""
    gold: DiceText
    """Its gold pieces, if it has any."""
    gold_chance: Percent
    """The percentage chance of gold."""
    gems: Percent
    """The percentage chance of gems."""
    jewellery: Percent
    """The percentage chance of jewellery."""
    magic: Percent
    """The percentage chance of a magic item."""
    pieces: Annotated[int, Meta(ge=1, le=12)] = 6
    """The sides of the die for the number of gems, and of jewels."""


class Stocking(Shape, frozen=True):
    """One row of the table for a room's contents."""

    up_to: Percent
    """The highest d100 that gives it."""
    treasure: Percent
    """The percentage chance of treasure."""
    monsters: bool = False
    """Whether the room has monsters."""
    trap: bool = False
    """Whether it has a trap."""
    hidden: bool = False
    """Whether its treasure takes a search to find."""


class Delve(Shape, frozen=True):
    """Each entry of a table is as likely as another. A log holds the keys."""

    adjectives: dict[str, str]
    """The first word of a dungeon's name."""
    nouns: dict[str, str]
    """The second."""
    prizes: dict[str, str]
    """What a hero may be sent to bring back."""
    rooms: dict[str, Look]
    """The kinds of room."""
    traps: dict[str, TrapKind]
    """The traps."""
    obstacles: dict[str, ObstacleKind]
    """What may block a way, and was meant for a party."""
    ways: Annotated[tuple[Way, ...], Meta(min_length=1)]
    """What joins two rooms: ARCH, DOOR, STUCK or LOCKED."""
    stocking: Annotated[tuple[Stocking, ...], Meta(min_length=1)]
    """What a room holds, lowest roll first."""
    hoards: Annotated[tuple[Hoard, ...], Meta(min_length=1)]
    """The treasure, shallowest first."""
    gems: Worths
    """What a gem may be worth, in gold."""
    jewellery: Worths
    """What a jewel may be worth, in gold."""
    magic: Annotated[tuple[str, ...], Meta(min_length=1)]
    """The keys of the magic items that can be found."""
