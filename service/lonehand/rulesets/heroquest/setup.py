"""The options for a new game."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta

from lonehand import engine
from lonehand.authoring import FileText
from lonehand.engine import HouseRules, Input, Key, Name, Shape
from lonehand.rulesets.heroquest.content.cards import Element, StatLine

FULL_PARTY = 4
MOST_GOLD = 1_000_000
MOST_ITEMS = 200
"""In the whole party."""


class DungeonKind(StrEnum):
    """Where the dungeon comes from: one of the two sets of random tables, or a WRITTEN quest."""

    ROOM_TABLE = "ROOM_TABLE"
    HANSINGER = "HANSINGER"
    WRITTEN = "WRITTEN"


class ZargonKind(StrEnum):
    """How monsters play: by a fixed PRIORITY list, or RUTHLESS, to their greatest advantage."""

    PRIORITY = "PRIORITY"
    RUTHLESS = "RUTHLESS"


class PartyMember(Input, frozen=True):
    """A hero, and what they bring to a quest."""

    hero: Key
    """Which hero, such as "barbarian"."""
    name: Name | None = None
    """A name for the hero's sheet."""
    gold: Annotated[int, Meta(ge=0, le=MOST_GOLD)] = 0
    """Gold coins."""
    items: Annotated[tuple[Key, ...], Meta(max_length=MOST_ITEMS)] | None = None
    """Every weapon, piece of armour, potion and artifact. Left out, the starting weapon."""
    elements: Annotated[tuple[Element, ...], Meta(max_length=len(Element))] | None = None
    """As many elements of spells as the hero's card gives. Left out, the Elf takes EARTH."""


class Villain(Input, frozen=True):
    """A named monster. Numbers that are left out are its type's."""

    name: Name
    """What it is called."""
    monster: Key = "dread-sorcerer"
    """Its type."""
    move: Annotated[int, Meta(ge=0, le=20)] | None = None
    """Squares a turn."""
    attack: Annotated[int, Meta(ge=0, le=12)] | None = None
    """Attack dice."""
    defend: Annotated[int, Meta(ge=0, le=12)] | None = None
    """Defend dice."""
    body: Annotated[int, Meta(ge=1, le=20)] | None = None
    """Body Points."""
    mind: Annotated[int, Meta(ge=0, le=12)] | None = None
    """Mind Points."""
    spells: Annotated[tuple[Key, ...], Meta(max_length=12)] = ()
    """The Dread spells that it casts, in order. A Dread Sorcerer with none is dealt one."""


class Setup(engine.Setup, frozen=True):
    """The options for a game of HeroQuest."""

    heroes: Annotated[tuple[Key, ...], Meta(min_length=1, max_length=FULL_PARTY)] | None = None
    """Fresh heroes, in order of play. Left out, the box's four, or those that the quest is for."""
    party: Annotated[tuple[PartyMember, ...], Meta(min_length=1, max_length=FULL_PARTY)] | None = (
        None
    )
    """Instead of `heroes`: heroes with names, gold, gear or elements, such as a `nextParty`."""
    dungeon: DungeonKind | None = None
    """Left out, WRITTEN if there is a quest, and otherwise ROOM_TABLE."""
    quest: Key | None = None
    """The key of a quest that comes with the game."""
    quest_file: FileText | None = None
    """The text of a quest in YAML, JSON or HeroScribe XML."""
    zargon: ZargonKind | None = None
    """Left out, RUTHLESS in a HANSINGER dungeon, and otherwise PRIORITY."""
    dread_clock: bool | None = None
    """Whether slow play brings wandering monsters. Left out, on but in a HANSINGER dungeon."""
    stats: StatLine = StatLine.MODERN
    """Which monster cards to use."""
    rooms: Annotated[int, Meta(ge=1, le=21)] | None = None
    """For a short ROOM_TABLE game: the objective is in this room, by number, at the latest.
    A room that holds it for that reason is a throne room."""
    villain: Villain | None = None
    """Who guards a ROOM_TABLE objective. In a throne room, it takes the usual guard's place."""
    armoury: bool | None = None
    """Whether the party visits the armoury first. Left out, it does if it can afford anything."""
    house_rules: HouseRules | None = None
    """The text of a YAML or JSON file that changes or adds cards, tables and numbers."""


PRESETS = {
    "hansinger": Setup(dungeon=DungeonKind.HANSINGER),
    "ruthless": Setup(zargon=ZargonKind.RUTHLESS),
    "lone-hero": Setup(heroes=("barbarian",), rooms=6),
    "short": Setup(heroes=("barbarian", "wizard"), rooms=4),
    "written": Setup(quest="the-drowned-bell"),
}


class Options(Shape, frozen=True):
    """The rules that a game is played by."""

    dungeon: DungeonKind = DungeonKind.ROOM_TABLE
    """Where the dungeon comes from."""
    zargon: ZargonKind = ZargonKind.PRIORITY
    """How monsters play."""
    dread_clock: bool = True
    """Whether the Dread Clock runs."""
    stats: StatLine = StatLine.MODERN
    """Which monster cards are used."""
    rooms: int | None = None
    """The room, by number, that holds the objective at the latest."""
