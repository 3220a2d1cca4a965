"""A keyed dungeon, as play reads it. A delve rolls one, and a written adventure becomes one.

It is stored in a secret event and never shown whole, so it leaves out its defaults.
"""

from enum import StrEnum

from lonehand.engine import Shape, Words
from lonehand.rulesets.solo_heroes.content.classes import Save
from lonehand.rulesets.solo_heroes.content.monsters import Effect, Monster


class Way(StrEnum):
    """What joins two rooms.

    A STUCK door can be forced. A LOCKED one opens to its key, a thief, Knock or, less easily,
    force. A SEALED one opens only to its key, to magic, or to a hero who defies death.
    """

    ARCH = "ARCH"
    DOOR = "DOOR"
    STUCK = "STUCK"
    LOCKED = "LOCKED"
    SEALED = "SEALED"
    STAIRS = "STAIRS"


class Cost(StrEnum):
    """What one hero pays to do the work of several.

    TIME is extra turns. NOISE draws wandering monsters on 3 in 6. RISK is 1d6 damage unless the
    hero saves against petrifying.
    """

    TIME = "TIME"
    NOISE = "NOISE"
    RISK = "RISK"


class Aim(StrEnum):
    """What a goal asks: FIND a prize, DEFEAT a room's monsters, or REACH a room."""

    FIND = "FIND"
    DEFEAT = "DEFEAT"
    REACH = "REACH"


class Omen(StrEnum):
    """What a sign foretells.

    A BRUTE is too strong for a fair fight. A DOOM comes with the blows of what lives there. RICHES
    have guards, and SNARED_RICHES have a trap that brings a doom.
    """

    BRUTE = "BRUTE"
    DOOM = "DOOM"
    RICHES = "RICHES"
    SNARED_RICHES = "SNARED_RICHES"


class ImportNote(StrEnum):
    """A kind of thing that an importer left out or guessed."""

    MADE_FOR_LEVEL = "MADE_FOR_LEVEL"
    LEVEL_GUESSED = "LEVEL_GUESSED"
    GOAL_GUESSED = "GOAL_GUESSED"
    GOAL_FURTHEST = "GOAL_FURTHEST"
    STOCKED = "STOCKED"
    STAND_INS = "STAND_INS"
    NOTES = "NOTES"
    NOTES_LOST = "NOTES_LOST"
    TREASURE_AS_GOLD = "TREASURE_AS_GOLD"
    DOOR_TRAPS = "DOOR_TRAPS"
    TRAPS_GUESSED = "TRAPS_GUESSED"
    TRAPS_LOST = "TRAPS_LOST"
    SECOND_DOORS = "SECOND_DOORS"
    UNKNOWN_DOORS = "UNKNOWN_DOORS"
    WAYS_OFF_THE_MAP = "WAYS_OFF_THE_MAP"


class Sign(Shape, frozen=True):
    """What can be told of a room from outside it."""

    omen: Omen
    """What it foretells."""
    text: Words
    """What the hero notices, in whole sentences."""


class Obstacle(Shape, frozen=True):
    """Something in the way that was meant for a party."""

    name: Words
    """What it is, such as "a portcullis with two winches"."""
    actors: int = 2
    """How many it takes to pass it at no cost."""
    cost: Cost = Cost.TIME
    """What it costs one hero."""
    climbable: bool = False
    """Whether a climber, or a hero in the air, passes it freely."""


class _Keyed(Shape, frozen=True, omit_defaults=True):
    pass


class Band(_Keyed, frozen=True):
    """Some monsters of one kind."""

    monster: str
    """A key of the dungeon's own monsters, or else of the bestiary."""
    number: str | None = None
    """A number or a dice expression. None means the monster's own."""


class Trap(_Keyed, frozen=True):
    """A trap springs on 2 in 6 when the hero goes on through its room or takes the treasure."""

    name: Words
    damage: str | None = None
    effect: Effect | None = None
    """A doom or a condition."""
    save: Save | None = None
    """The save that avoids it all. With none, nothing does but Defy Death, and only a doom."""
    on_entry: bool = False
    """It springs for certain as the hero first comes in, unless already found."""
    fall: bool = False
    """A hero in the air is safe from it."""


class Treasure(_Keyed, frozen=True):
    gold: int = 0
    """The worth of its coins, gems and jewellery."""
    items: tuple[str, ...] = ()
    """Keys of the catalogue's items."""
    finds: tuple[Words, ...] = ()
    """Names of things that matter only in this adventure: a door's key, or the goal's prize."""
    name: Words = ""
    """What it looks like, such as "silver coins and 2 gems"."""
    hidden: bool = False
    """It takes a search to find."""
    looks: Words = ""
    """All that is seen of it, where that is not its name and a list of its things."""


class Room(_Keyed, frozen=True):
    key: str
    """Lower-case letters, digits and hyphens, 30 at most. It is shown once the hero enters."""
    name: Words
    x: int
    y: int
    """Its cell on its level's map, y running south. No two rooms of a level share one."""
    level: int = 1
    """The dungeon level."""
    description: Words = ""
    bands: tuple[Band, ...] = ()
    hostile: bool = False
    """Its monsters attack with no reaction roll."""
    trap: Trap | None = None
    treasure: Treasure | None = None
    barred: bool = False
    """Its monsters bar the way with no reaction roll, but do not strike first."""
    sign: Sign | None = None


class Passage(_Keyed, frozen=True):
    """A way between two rooms, in both directions. They need not be next to each other."""

    start: str
    end: str
    way: Way = Way.DOOR
    secret: bool = False
    """It takes a search to find, from either side."""
    opened_by: Words | None = None
    """The find that opens it, if it is LOCKED or SEALED."""
    obstacle: Obstacle | None = None


class Goal(_Keyed, frozen=True):
    aim: Aim
    text: Words
    """What the hero is told at the start, as a sentence."""
    room: str
    """Where the prize lies, the monsters wait or the hero must come."""
    prize: Words | None = None
    """For FIND: one of the finds of that room's treasure."""
    reward: int = 0
    """Gold paid for coming home with it."""


class Wanderers(_Keyed, frozen=True):
    """The monsters that roam one dungeon level, each as likely as another."""

    level: int
    bands: tuple[Band, ...]


class Reading(_Keyed, frozen=True):
    """How a stat block was understood. Play echoes it when its monster is met."""

    echo: Words
    doubts: tuple[Words, ...] = ()


class Dungeon(_Keyed, frozen=True):
    name: Words
    goal: Goal
    entrance: str
    """The key of the room that leads to town."""
    rooms: tuple[Room, ...]
    passages: tuple[Passage, ...]
    introduction: Words = ""
    wanderers: tuple[Wanderers, ...] = ()
    monsters: dict[str, Monster] = {}  # noqa: RUF012 (msgspec copies an empty default)
    """Its own monsters, by key: lower-case letters, digits and hyphens, 30 at most."""
    readings: dict[str, Reading] = {}  # noqa: RUF012
    """For those of them that were pasted as stat blocks."""
    plot: tuple[str, str] | None = None
    """The keys of an expedition's site and goal."""
    days: int | None = None
    """The time within which the goal must be achieved."""
    road_turns: int = 0
    """The time that it takes to come from town, or to go back."""

    def room(self, key: str) -> Room:
        return next(room for room in self.rooms if room.key == key)
