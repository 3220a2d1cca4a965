"""The options for a new game."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta

from lonehand import engine
from lonehand.authoring import MAX_BYTES
from lonehand.engine import HouseRules, Input, Key, Name
from lonehand.rulesets.solo_heroes.content.classes import TOP_LEVEL, Ability, HeroClass

MOST_GOLD = 1_000_000_000
MOST_XP = 1_000_000_000
MOST_OF_AN_ITEM = 999

Score = Annotated[int, Meta(ge=3, le=18)]
Level = Annotated[int, Meta(ge=1, le=TOP_LEVEL)]


class PlayStyle(StrEnum):
    """DELVE is a dungeon that the service runs. REFEREED is run by the game's owner."""

    DELVE = "DELVE"
    REFEREED = "REFEREED"


class DungeonKind(StrEnum):
    """What a delve rolls.

    An EXPEDITION is stocked for one hero, and has a deadline. A CLASSIC dungeon is stocked room by
    room from Labyrinth Lord's table, and can wait.
    """

    EXPEDITION = "EXPEDITION"
    CLASSIC = "CLASSIC"


class Abilities(Input, frozen=True):
    """The six ability scores."""

    strength: Score = 10
    """For melee, and forcing doors."""
    dexterity: Score = 10
    """For missiles and armour class."""
    constitution: Score = 10
    """For hit points."""
    intelligence: Score = 10
    """For a magic-user's or an elf's XP."""
    wisdom: Score = 10
    """For saves against magic."""
    charisma: Score = 10
    """For reactions and henchmen."""

    def score(self, ability: Ability) -> int:
        score: int = getattr(self, ability.lower())
        return score


class Stack(Input, frozen=True):
    """Some of one item."""

    item: Key
    """The item's key."""
    count: Annotated[int, Meta(ge=1, le=MOST_OF_AN_ITEM)] = 1
    """How many."""


Stacks = Annotated[tuple[Stack, ...], Meta(max_length=100)]


class Sheet(Input, frozen=True):
    """An existing character sheet. What it leaves out is as for a ready-made hero."""

    abilities: Abilities | None = None
    """The ability scores."""
    hit_points: Annotated[int, Meta(ge=1, le=200)] | None = None
    """Hit points when unhurt."""
    xp: Annotated[int, Meta(ge=0, le=MOST_XP)] | None = None
    """Experience, which must fit the level."""
    gold: Annotated[int, Meta(ge=0, le=MOST_GOLD)] | None = None
    """Gold pieces."""
    items: Stacks | None = None
    """All that is carried. The first usable weapon and armour are in use."""
    spells: Annotated[tuple[Key, ...], Meta(max_length=30)] | None = None
    """The keys of the spells prepared."""


class Setup(engine.Setup, frozen=True):
    """The options for a game of Solo Heroes. With none, a ready first-level fighter delves."""

    play_style: PlayStyle = PlayStyle.DELVE
    """Who runs the adventure."""
    hero_class: HeroClass = HeroClass.FIGHTER
    """The hero's class."""
    level: Level = 1
    """The hero's level, within the class's limit."""
    name: Name | None = None
    """The hero's name."""
    rolled: bool = False
    """Roll the hero's abilities, hit points and gold."""
    sheet: Sheet | None = None
    """An existing hero's numbers."""
    enduring: bool = False
    """The hero has maximum hit points, and suffers a setback in place of death."""
    automatic_initiative: bool = True
    """The hero acts first in every round, unless surprised."""
    adventure: Key | None = None
    """The key of a shipped adventure to play first, in place of a rolled dungeon."""
    adventure_file: Annotated[str, Meta(min_length=1, max_length=MAX_BYTES)] | None = None
    """The text of an adventure file, in YAML or JSON, to play first."""
    dungeon: DungeonKind = DungeonKind.EXPEDITION
    """The kind of dungeon that a delve rolls."""
    house_rules: HouseRules | None = None
    """The text of a file of house rules, in YAML or JSON."""


PRESETS = {
    "refereed": Setup(play_style=PlayStyle.REFEREED, enduring=True),
    "caster": Setup(hero_class=HeroClass.MAGIC_USER, level=5),
    "thief": Setup(hero_class=HeroClass.THIEF, rolled=True, enduring=True),
    "veteran": Setup(hero_class=HeroClass.CLERIC, level=12, automatic_initiative=False),
    "classic": Setup(dungeon=DungeonKind.CLASSIC),
    "lighthouse": Setup(adventure="the-dark-lighthouse"),
}
