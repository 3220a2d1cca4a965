"""The quest format. A game keeps one of these in its log, with every name in it a catalogue key."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta

from lonehand.engine import Input, Key, Name
from lonehand.rulesets.heroquest.content.board import HEIGHT, WIDTH
from lonehand.rulesets.heroquest.content.cards import Element
from lonehand.rulesets.heroquest.formats.quests.basics import (
    DiceCount,
    Doorway,
    Gold,
    Keys,
    Prose,
    QuestBlock,
    Spot,
)
from lonehand.rulesets.heroquest.formats.quests.summary import SummaryLine
from lonehand.rulesets.heroquest.formats.quests.triggers import Cue, Trigger

MOST_EXITS = 8
MOST_PRISONERS = 4
TOTALS = range(2, 13)
"""What two red dice can show."""


class QuestTrapKind(StrEnum):
    """A kind of trap. A CHEST trap is set in a piece of furniture; the others are in the floor."""

    PIT = "PIT"
    SPEAR = "SPEAR"
    FALLING_BLOCK = "FALLING_BLOCK"
    CHEST = "CHEST"


class QuestDoorKind(StrEnum):
    """A FALSE door never opens. A LOCKED one waits for a trigger, and if it is secret, no search
    finds it. A TELEPORT door takes whoever goes through it to one of the numbered squares."""

    PLAIN = "PLAIN"
    FALSE = "FALSE"
    LOCKED = "LOCKED"
    TELEPORT = "TELEPORT"


class Presence(StrEnum):
    """How a monster starts. Until a trigger wakes it, a DORMANT one stands like a statue, and an
    ABSENT one is not on the board."""

    AWAKE = "AWAKE"
    DORMANT = "DORMANT"
    ABSENT = "ABSENT"


class GoalKind(StrEnum):
    """DEFEAT monsters, FIND a treasure, REACH a square, only ESCAPE, RESCUE prisoners, CARRY
    burdens out, do something SPECIAL that a trigger watches for, or meet ALL of some parts."""

    DEFEAT = "DEFEAT"
    FIND = "FIND"
    REACH = "REACH"
    ESCAPE = "ESCAPE"
    RESCUE = "RESCUE"
    CARRY = "CARRY"
    SPECIAL = "SPECIAL"
    ALL = "ALL"


class QuestDoor(Doorway, frozen=True):
    """A door in one wall of a square. It starts closed."""

    kind: QuestDoorKind = QuestDoorKind.PLAIN
    """What happens when a hero tries it."""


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
    damage: Annotated[int, Meta(ge=0, le=8)] = 1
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
    group: Name | None = None
    """A label that players never see, by which a trigger or the goal can name it with others."""
    starts: Presence = Presence.AWAKE
    """Whether it waits for a trigger to wake it."""
    harmed_by: Keys = ()
    """The only weapons that harm it. If there are any, no spell affects it."""
    immune_to: Annotated[tuple[Element, ...], Meta(max_length=len(Element))] = ()
    """The elements whose spells do not affect it."""

    @property
    def labels(self) -> set[str]:
        return {label for label in (self.name, self.group) if label}


class QuestPrisoner(Spot, frozen=True):
    """Someone who joins the party when they are found. They move and defend, and do no more."""

    name: Name
    """Their name."""
    body: Annotated[int, Meta(ge=1, le=20)] = 2
    """Body points."""
    defend: DiceCount = 2
    """Defend dice."""
    move_dice: Annotated[int, Meta(ge=1, le=2)] = 1
    """The red dice that they move with."""
    held: bool = False
    """Whether they join only once a trigger has woken them."""


class QuestBurden(Spot, frozen=True):
    """Something heavy. A hero carries one at a time, and it is safe once it reaches a way out."""

    name: Name
    """What it is called."""
    slows: bool = True
    """Whether its carrier moves as in plate mail."""
    hands_full: bool = False
    """Whether its carrier can neither attack nor defend."""
    returns: bool = False
    """Whether it goes back to this square when it is put down."""
    gold: Gold = 0
    """What its carrier is paid for bringing it out."""


class QuestTeleport(Spot, frozen=True):
    """A trap door, tunnel or magic square. A hero who ends a move on it comes out elsewhere."""

    to: Spot | None = None
    """Where. Left out, one of the numbered squares."""
    name: Name | None = None
    """What it is called."""


class NumberedSquare(Spot, frozen=True):
    """Where a teleport leads on some totals of two red dice."""

    totals: Annotated[
        tuple[Annotated[int, Meta(ge=2, le=12)], ...], Meta(min_length=1, max_length=10)
    ]
    """The totals."""


class Bounty(Input, frozen=True):
    """What a hero is paid for each monster of a kind that they slay."""

    kind: Key
    """The kind of monster."""
    gold: Gold
    """Gold coins."""


class QuestTreasure(Spot, frozen=True):
    """What the first hero to search this square's room for treasure finds, instead of a card."""

    name: Name | None = None
    """What it is called, if it is more than gold and items."""
    gold: Gold = 0
    """Gold coins."""
    items: Keys = ()
    """Potions, weapons, armour and artifacts."""
    nothing_else: bool = False
    """Whether later searchers of the room find nothing, instead of drawing a card."""


class QuestNote(Spot, frozen=True):
    """Words that are read out once. They change nothing in the game."""

    text: Prose = ""
    """The words."""
    when: Cue = Cue.SEEN
    """When: any cue of a trigger's that needs only a square."""
    spoiler: Prose = ""
    """Further words, which give a secret away, and are shown behind a mark."""
    by_hand: bool = False
    """Whether the players must apply the note themselves, by corrections."""

    @property
    def trigger(self) -> Trigger:
        """The trigger that it is short for."""
        at, by_hand = QuestBlock(self.x, self.y), self.by_hand
        return Trigger(when=self.when, at=at, text=self.text, spoiler=self.spoiler, by_hand=by_hand)


class GoalPart(Input, frozen=True, omit_defaults=True):
    """One thing that the heroes must do."""

    kind: GoalKind
    """The kind of goal."""
    target: Name | None = None
    """For DEFEAT, a villain's name or a group, or nothing for every monster. For FIND, the name
    of a treasure or a gift. For SPECIAL, that of a trigger, or nothing if one has `meetGoal`."""
    at: Spot | None = None
    """For REACH, the square that a hero must step on."""
    text: Prose = ""
    """The goal as the heroes are told it at the start."""


class QuestGoal(GoalPart, frozen=True):
    """What the heroes must do before they leave. They win when all who live have left."""

    parts: Annotated[tuple[GoalPart, ...], Meta(max_length=8)] = ()
    """For ALL, the things to do, in any order."""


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
    triggers: Annotated[tuple[Trigger, ...], Meta(max_length=100)] = ()
    """What happens, and when."""
    teleports: Annotated[tuple[QuestTeleport, ...], Meta(max_length=20)] = ()
    """Squares that lead elsewhere."""
    numbered_squares: Annotated[tuple[NumberedSquare, ...], Meta(max_length=len(TOTALS))] = ()
    """Where TELEPORT doors lead, and teleports with no `to`. Each total needs one square."""
    prisoners: Annotated[tuple[QuestPrisoner, ...], Meta(max_length=MOST_PRISONERS)] = ()
    """People to lead out."""
    burdens: Annotated[tuple[QuestBurden, ...], Meta(max_length=8)] = ()
    """Things to carry out."""
    bounties: Annotated[tuple[Bounty, ...], Meta(max_length=20)] = ()
    """What monsters are worth."""
    gear_at: Spot | None = None
    """The heroes start with no items or spells, which a search for treasure finds in this room."""
    wandering_monsters: Annotated[tuple[Key, ...], Meta(max_length=6)] | None = None
    """Instead of `wanderingMonster`: all that come together, or an empty list for none."""
    wandering_text: Prose = ""
    """Words that are read out whenever a wandering monster is due."""
    next: Key | None = None
    """The key of the shipped quest that follows this one."""
    import_summary: Annotated[tuple[SummaryLine, ...], Meta(max_length=40)] = ()
    """What was left out or guessed when the quest was converted from another format."""

    @property
    def goals(self) -> tuple[GoalPart, ...]:
        """The goal's parts, or the goal itself."""
        return self.goal.parts or (self.goal,)
