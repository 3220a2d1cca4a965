"""The quest format. A game keeps one of these in its log, with every name in it a catalogue key."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta

from lonehand.engine import Input, Key, Name, Square
from lonehand.rulesets.heroquest.content.board import HEIGHT, WIDTH, Wall, rectangle, wall

MOST_PROSE = 8000
MOST_KEYS = 12
MOST_EXITS = 8
MOST_GOLD = 10_000

Column = Annotated[int, Meta(ge=0, le=WIDTH - 1)]
Row = Annotated[int, Meta(ge=0, le=HEIGHT - 1)]
Prose = Annotated[str, Meta(max_length=MOST_PROSE)]
DiceCount = Annotated[int, Meta(ge=0, le=12)]
Keys = Annotated[tuple[Key, ...], Meta(max_length=MOST_KEYS)]


class Edge(StrEnum):
    """One of a square's four sides. NORTH is towards row 0, and WEST towards column 0."""

    NORTH = "NORTH"
    EAST = "EAST"
    SOUTH = "SOUTH"
    WEST = "WEST"


class QuestTrapKind(StrEnum):
    """A kind of trap. A CHEST trap is set in a piece of furniture; the others are in the floor."""

    PIT = "PIT"
    SPEAR = "SPEAR"
    FALLING_BLOCK = "FALLING_BLOCK"
    CHEST = "CHEST"


class Cue(StrEnum):
    """When a note is read out: when its place is first SEEN, or first SEARCHED for anything."""

    SEEN = "SEEN"
    SEARCHED = "SEARCHED"


class GoalKind(StrEnum):
    """DEFEAT monsters, FIND a treasure, REACH a square, or only ESCAPE."""

    DEFEAT = "DEFEAT"
    FIND = "FIND"
    REACH = "REACH"
    ESCAPE = "ESCAPE"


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


class QuestDoor(Spot, frozen=True):
    """A door in one wall of a square. It starts closed."""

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
    """A rectangle of rubble or solid rock, placed by its top-left square."""

    width: Annotated[int, Meta(ge=1, le=WIDTH)] = 1
    """Its size in columns."""
    height: Annotated[int, Meta(ge=1, le=HEIGHT)] = 1
    """Its size in rows."""

    @property
    def squares(self) -> tuple[Square, ...]:
        return rectangle(self.x, self.y, self.width, self.height)


class QuestFurniture(Spot, frozen=True):
    """A piece of furniture, placed by its top-left square."""

    kind: Key
    """Which piece, such as "table"."""
    upright: bool = False
    """Whether its long side runs down the board instead of across."""


class QuestTrap(Spot, frozen=True):
    """A hidden trap."""

    kind: QuestTrapKind
    """Which trap."""
    damage: Annotated[int, Meta(ge=1, le=8)] = 1
    """The Body that a CHEST trap costs. The other traps follow the rulebook."""


class QuestMonster(Spot, frozen=True):
    """A monster. With a name, stats or spells of its own, it is a villain."""

    kind: Key
    """Its figure, such as "orc", which gives it every stat that is left out here."""
    name: Name | None = None
    """A villain's name."""
    move: Annotated[int, Meta(ge=0, le=20)] | None = None
    """Squares a turn."""
    attack: DiceCount | None = None
    """Attack dice."""
    defend: DiceCount | None = None
    """Defend dice."""
    body: Annotated[int, Meta(ge=1, le=20)] | None = None
    """Body points."""
    mind: DiceCount | None = None
    """Mind points."""
    spells: Keys = ()
    """The Dread spells that it casts, in order, once each."""
    escapes_to: Spot | None = None
    """Where the Escape spell takes it."""


class QuestTreasure(Spot, frozen=True):
    """What the first hero to search this square's room for treasure finds, instead of a card."""

    name: Name | None = None
    """What it is called, if it is more than gold and items."""
    gold: Annotated[int, Meta(ge=0, le=MOST_GOLD)] = 0
    """Gold coins."""
    items: Keys = ()
    """Potions, weapons, armour and artifacts."""


class QuestNote(Spot, frozen=True):
    """Words that are read out once. They change nothing in the game."""

    text: Prose
    """The words."""
    when: Cue = Cue.SEEN
    """SEEN: when the square is revealed. SEARCHED: on any search of its room or corridor."""


class QuestGoal(Input, frozen=True, omit_defaults=True):
    """What the heroes must do before they leave. They win when all who live have left."""

    kind: GoalKind
    """The kind of goal."""
    target: Name | None = None
    """For DEFEAT, a villain's name, or nothing for every monster. For FIND, a treasure's name."""
    at: Spot | None = None
    """For REACH, the square that a hero must step on."""
    text: Prose = ""
    """The goal as the heroes are told it at the start."""


class Quest(Input, frozen=True, omit_defaults=True, kw_only=True):
    """A written quest on the standard board. The heroes start knowing only its name, its
    introduction and its goal's kind and text."""

    name: Name
    """The title."""
    introduction: Prose = ""
    """What the heroes are told before they start."""
    heroes: Annotated[tuple[Key, ...], Meta(max_length=4)] = ()
    """The party that it is written for, which plays unless the setup names another."""
    goal: QuestGoal
    """What the heroes must do."""
    wandering_monster: Key = "goblin"
    """The kind of monster that wanders here."""
    stairs: Spot | None = None
    """The top-left square of the two-by-two stairway, which is the way in and out."""
    exits: Annotated[tuple[Spot, ...], Meta(max_length=MOST_EXITS)] = ()
    """Squares that serve as the stairs do, such as one inside a door on the board's rim."""
    start: Annotated[tuple[Spot, ...], Meta(max_length=4)] = ()
    """Where the heroes start, in party order, if not on the stairs or the exits."""
    doors: Annotated[tuple[QuestDoor, ...], Meta(max_length=100)] = ()
    """Doors in plain sight."""
    secret_doors: Annotated[tuple[QuestDoor, ...], Meta(max_length=50)] = ()
    """Doors that a search must find."""
    blocked: Annotated[tuple[QuestBlock, ...], Meta(max_length=WIDTH * HEIGHT)] = ()
    """Squares that nothing can enter or see through."""
    furniture: Annotated[tuple[QuestFurniture, ...], Meta(max_length=100)] = ()
    """Furniture, which blocks movement but not sight."""
    traps: Annotated[tuple[QuestTrap, ...], Meta(max_length=100)] = ()
    """Traps."""
    monsters: Annotated[tuple[QuestMonster, ...], Meta(max_length=100)] = ()
    """Monsters and villains."""
    treasures: Annotated[tuple[QuestTreasure, ...], Meta(max_length=22)] = ()
    """Special treasure, at most one in a room."""
    notes: Annotated[tuple[QuestNote, ...], Meta(max_length=100)] = ()
    """Notes, each tied to a square."""
