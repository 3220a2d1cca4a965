"""What stands on the board, as states, events and views all hold it."""

from enum import StrEnum
from typing import Self

from lonehand.engine import Shape, Square, Words
from lonehand.rulesets.heroquest.content.board import ROOM_AT, Wall, rectangle, wall
from lonehand.rulesets.heroquest.content.cards import FurnitureCard, Stats
from lonehand.rulesets.heroquest.content.tables import TrapKind


class Effect(StrEnum):
    """Something that lasts on a figure. Most are named after the spell or potion that causes them.
    A HUGGED hero is held by a Yeti, and a LURKING monster waits for a fight to start.
    A DORMANT one does nothing until it is woken, and is then STIRRING until it has moved or
    attacked. Nothing harms either."""

    SWIFT_WIND = "SWIFT_WIND"
    PASS_THROUGH_ROCK = "PASS_THROUGH_ROCK"
    VEIL_OF_MIST = "VEIL_OF_MIST"
    ROCK_SKIN = "ROCK_SKIN"
    COURAGE = "COURAGE"
    HEROIC_BREW = "HEROIC_BREW"
    POTION_OF_STRENGTH = "POTION_OF_STRENGTH"
    POTION_OF_DEFENSE = "POTION_OF_DEFENSE"
    SLEEP = "SLEEP"
    TEMPEST = "TEMPEST"
    CLOUD_OF_DREAD = "CLOUD_OF_DREAD"
    COMMAND = "COMMAND"
    FEAR = "FEAR"
    HUGGED = "HUGGED"
    LURKING = "LURKING"
    DORMANT = "DORMANT"
    STIRRING = "STIRRING"

    @classmethod
    def of(cls, card: str) -> "Effect":
        """The effect of a spell or potion."""
        return cls(card.upper().replace("-", "_"))


class Door(Shape, frozen=True):
    """A door, on the wall between two squares."""

    key: str
    """Its name in actions and events."""
    first: Square
    """The square above it or to its left."""
    second: Square
    """The square below it or to its right."""
    open: bool = False
    """Whether it has been opened. It never closes again."""
    secret: bool = False
    """Whether a search found it."""

    @classmethod
    def between(cls, a: Square, b: Square, *, secret: bool = False) -> Self:
        first, second = wall(a, b)
        side = "east" if first.y == second.y else "south"
        return cls(f"door-{first.x}-{first.y}-{side}", first, second, secret=secret)

    @property
    def sides(self) -> Wall:
        return self.first, self.second

    def beyond(self, square: Square) -> Square:
        return self.second if square == self.first else self.first


class Furniture(Shape, frozen=True):
    """A piece of furniture on the board."""

    key: str
    """Its name in actions and events."""
    card: str
    """Its type's key in the catalogue."""
    x: int
    """Its leftmost column."""
    y: int
    """Its top row."""
    width: int
    """Its extent along x."""
    height: int
    """Its extent along y."""

    @classmethod
    def at(cls, card: FurnitureCard, corner: Square, *, upright: bool = False) -> Self:
        width, height = (card.height, card.width) if upright else (card.width, card.height)
        return cls(f"{card.key}-{corner.x}-{corner.y}", card.key, corner.x, corner.y, width, height)

    @property
    def squares(self) -> tuple[Square, ...]:
        return rectangle(self.x, self.y, self.width, self.height)

    @property
    def room(self) -> str | None:
        return ROOM_AT.get(Square(self.x, self.y))


class Trap(Shape, frozen=True):
    """A trap that the heroes know of."""

    key: str
    """Its name in actions and events."""
    kind: TrapKind
    """Which trap it is."""
    square: Square
    """Where it is."""
    sprung: bool = False
    """Whether it is an open pit, which can be jumped but not disarmed. No other trap stays."""
    damage: int = 1
    """The Body that it takes. A falling block takes this for each skull."""

    @classmethod
    def at(cls, kind: TrapKind, square: Square, damage: int = 1) -> Self:
        return cls(f"trap-{square.x}-{square.y}", kind, square, damage=damage)


class Monster(Shape, frozen=True):
    """A monster on the board."""

    key: str
    """Its name in actions and events: its type and figure number, or a villain's name."""
    card: str
    """Its type's key in the catalogue."""
    name: Words
    """Its name for people."""
    square: Square
    """Where it stands."""
    body: int
    """The Body Points that it has left."""
    stats: Stats
    """Its numbers, unhurt."""
    effects: tuple[Effect, ...] = ()
    """What it is under."""
    hugging: str | None = None
    """The hero whom it holds."""


class FallenGear(Shape, frozen=True):
    """What a dead hero carried."""

    key: str
    """Its name in actions and events."""
    square: Square
    """Where it lies."""
    gold: int
    """Gold coins."""
    items: tuple[str, ...]
    """The items' keys."""


class ObjectiveKind(StrEnum):
    """What the heroes are after. SECURE_ROOM and EMPTY_DECK are the two random dungeons' goals.
    The others are those of a written quest."""

    SECURE_ROOM = "SECURE_ROOM"
    EMPTY_DECK = "EMPTY_DECK"
    DEFEAT = "DEFEAT"
    FIND = "FIND"
    REACH = "REACH"
    ESCAPE = "ESCAPE"
    RESCUE = "RESCUE"
    CARRY = "CARRY"
    SPECIAL = "SPECIAL"
    ALL = "ALL"


class Objective(Shape, frozen=True):
    """The quest's goal, as far as the heroes know it."""

    kind: ObjectiveKind
    """The kind of goal."""
    description: Words
    """The goal in words."""
    met: bool = False
    """Whether it has been achieved. An ESCAPE is, once a hero has got out."""
    room: str | None = None
    """The room to secure, once it has been found."""
    square: Square | None = None
    """The square to reach, once it has been seen."""

    @property
    def time_to_leave(self) -> bool:
        """Whether all that remains is to get out."""
        return self.met or self.kind is ObjectiveKind.ESCAPE
