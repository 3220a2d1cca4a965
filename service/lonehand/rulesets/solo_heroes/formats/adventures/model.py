"""The adventure format: a keyed dungeon, as a person writes it."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta

from lonehand.engine import Input, Key, Name, Text
from lonehand.rulesets.solo_heroes.content.classes import Save
from lonehand.rulesets.solo_heroes.content.dungeon import Aim, Cost, ImportNote, Way
from lonehand.rulesets.solo_heroes.content.monsters import DiceText, Effect, Monster
from lonehand.rulesets.solo_heroes.formats.stat_blocks.model import StatBlockText

MOST_ROOMS = 500
FURTHEST = 100
"""How many cells from the middle a map reaches."""

Coordinate = Annotated[int, Meta(ge=-FURTHEST, le=FURTHEST)]
DungeonLevel = Annotated[int, Meta(ge=1, le=20)]
Gold = Annotated[int, Meta(ge=0, le=1_000_000)]


class Bearing(StrEnum):
    """The side of a room that an exit is on. NORTH is the top of the map."""

    NORTH = "NORTH"
    EAST = "EAST"
    SOUTH = "SOUTH"
    WEST = "WEST"


class AdventureObstacle(Input, frozen=True):
    """Something in the way that was meant for a party. One hero gets past it at a cost."""

    name: Name
    """What it is, such as "a portcullis with two winches"."""
    actors: Annotated[int, Meta(ge=2, le=12)] = 2
    """How many it takes to pass it at no cost."""
    cost: Cost = Cost.TIME
    """What it costs one hero."""
    climbable: bool = False
    """Whether a climber, or a hero in the air, passes it freely."""


class AdventureExit(Input, frozen=True):
    """A way to another room and back. It need be written in only one of the two."""

    to: Key
    """The other room's key."""
    direction: Bearing | None = None
    """Where the other room lies. It shapes the map and nothing else."""
    way: Way | None = None
    """What it is. Left out, it is LOCKED if it has a key, STAIRS between levels, or else a DOOR."""
    secret: bool = False
    """Whether it takes a search to find."""
    opened_by: Name | None = None
    """The find that opens a LOCKED or SEALED way."""
    obstacle: AdventureObstacle | None = None
    """What bars it to a lone hero."""


class AdventureBand(Input, frozen=True):
    """Some monsters of one kind. Give one of `monster`, `stats` and `statBlock`."""

    monster: Key | None = None
    """The key of one of the adventure's own monsters, or of one in the bestiary."""
    number: DiceText | None = None
    """How many, as a number or as dice. Left out, it is the monster's own number."""
    stats: Monster | None = None
    """A monster given field by field."""
    stat_block: StatBlockText | None = None
    """A monster as a module prints it."""


class AdventureMonster(Input, frozen=True):
    """A monster that any room can name. Give one of `stats` and `statBlock`."""

    key: Key
    """What rooms call it. It takes the place of a bestiary monster with the same key."""
    stats: Monster | None = None
    """The monster, field by field."""
    stat_block: StatBlockText | None = None
    """The monster as a module prints it."""


class AdventureTrap(Input, frozen=True):
    """A hidden trap, with damage, an effect or both."""

    name: Name
    """What it is, such as "a swinging blade"."""
    damage: DiceText | None = None
    """Its damage as printed, before conversion."""
    effect: Effect | None = None
    """A doom or a condition."""
    save: Save | None = None
    """The saving throw that avoids it all."""
    on_entry: bool = False
    """Whether it springs for certain as the hero first comes in, unless already found. Otherwise
    it springs on 2 in 6 when the hero goes on through the room or takes its treasure."""
    fall: bool = False
    """Whether a hero in the air is safe from it."""


class AdventureDoom(Input, frozen=True):
    """A fate that meets the hero on first coming in, and that the hero may defy."""

    name: Name
    """What it is, such as "a flooding chamber"."""
    effect: Effect = Effect.DEATH
    """DEATH, POISON, PETRIFY, PARALYSIS or DRAIN."""
    save: Save | None = None
    """The saving throw that avoids it. Left out, only defying death does."""


class AdventureTreasure(Input, frozen=True):
    """What can be taken from a room."""

    name: Name | None = None
    """What it looks like, such as "a purse of pearls"."""
    gold: Gold = 0
    """The worth of its coins, gems and jewellery, in gold."""
    items: Annotated[tuple[Key, ...], Meta(max_length=12)] = ()
    """Keys of the catalogue's items."""
    finds: Annotated[tuple[Name, ...], Meta(max_length=6)] = ()
    """The names of things that matter only here: a door's key, or the goal's prize."""
    hidden: bool = False
    """Whether it takes a search to find."""


class MapCell(Input, frozen=True):
    """A place on a level's map, where each room takes one cell."""

    x: Coordinate
    """Its column."""
    y: Coordinate
    """Its row, counted southwards."""


class ImportTally(Input, frozen=True):
    """One line of what an importer left out or guessed."""

    note: ImportNote
    """What it is about."""
    count: Annotated[int, Meta(ge=1, le=1_000_000)] = 1
    """How many."""


class AdventureRoom(Input, frozen=True):
    """One keyed area: a room, a cave or a stretch of corridor."""

    key: Key
    """What exits and the goal call it, such as "7a" or "crypt"."""
    name: Name
    """What the hero sees it as."""
    level: DungeonLevel = 1
    """Its dungeon level."""
    description: Text | None = None
    """What the hero is told on coming in."""
    exits: Annotated[tuple[AdventureExit, ...], Meta(max_length=12)] = ()
    """The ways to other rooms."""
    monsters: Annotated[tuple[AdventureBand, ...], Meta(max_length=6)] = ()
    """Who is here."""
    hostile: bool = False
    """Whether its monsters attack with no reaction roll."""
    trap: AdventureTrap | None = None
    """Its trap. A room has a trap or a doom, not both."""
    doom: AdventureDoom | None = None
    """Its doom."""
    treasure: AdventureTreasure | None = None
    """Its treasure."""
    stock: bool = False
    """Whether the seed rolls for the monsters, the trap and the treasure that it lacks."""
    at: MapCell | None = None
    """Its cell on the map, or the nearest that is free. Left out, its exits place it."""


class AdventureWanderers(Input, frozen=True):
    """The monsters that roam one dungeon level."""

    monsters: Annotated[tuple[AdventureBand, ...], Meta(min_length=1, max_length=20)]
    """Each is as likely to be met as another."""
    level: DungeonLevel = 1
    """The dungeon level."""


class AdventureGoal(Input, frozen=True):
    """What the hero must do, and then come home, to win."""

    aim: Aim
    """Whether to FIND a prize, DEFEAT a room's monsters or REACH a room."""
    room: Key
    """The key of the room where it is done."""
    text: Text
    """What the hero is told at the start."""
    prize: Name | None = None
    """For FIND: one of that room's finds. It can be left out if there is only one."""
    reward: Gold = 0
    """Gold paid for coming home with it done."""


class Adventure(Input, frozen=True, kw_only=True):
    """A keyed dungeon for one hero."""

    name: Name
    """Its title."""
    introduction: Text | None = None
    """What the hero is told before going in."""
    goal: AdventureGoal
    """How it is won."""
    entrance: Key | None = None
    """The key of the room that leads to town. Left out, it is the first room."""
    rooms: Annotated[tuple[AdventureRoom, ...], Meta(min_length=1, max_length=MOST_ROOMS)]
    """Its rooms."""
    wandering: Annotated[tuple[AdventureWanderers, ...], Meta(max_length=20)] = ()
    """Wandering monsters, by dungeon level. One that is not listed has none, unless it is
    stocked."""
    monsters: Annotated[tuple[AdventureMonster, ...], Meta(max_length=100)] = ()
    """Its own monsters."""
    import_summary: Annotated[tuple[ImportTally, ...], Meta(max_length=len(ImportNote))] = ()
    """What an importer left out or guessed. The player is told at the start."""
