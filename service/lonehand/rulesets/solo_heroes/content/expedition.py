"""What an expedition is made of: its sites and goals, its signs, and the sizes of its bands."""

from typing import Annotated

from msgspec import Meta

from lonehand.engine import Shape
from lonehand.rulesets.solo_heroes.content.classes import HeroClass
from lonehand.rulesets.solo_heroes.content.delve import Look, Prose, TrapKind
from lonehand.rulesets.solo_heroes.content.dungeon import Aim, Way
from lonehand.rulesets.solo_heroes.content.monsters import DiceText

Percentage = Annotated[int, Meta(ge=10, le=1000)]


class Errand(Shape, frozen=True):
    """A reason to go down."""

    aim: Aim
    """What it asks."""
    text: Prose
    """What the hero is told, in whole sentences."""
    lair: Look
    """The room where it is done."""
    prize: str | None = None
    """For FIND, the thing to bring back."""


class Site(Shape, frozen=True):
    """A place that an expedition can go to."""

    name: str
    """Its name."""
    introduction: Prose
    """What is known of it, in whole sentences."""
    folk: Annotated[tuple[str, ...], Meta(min_length=1)]
    """The keys of the monsters that live there, small and large. Its bands are drawn from them."""
    rooms: dict[str, Look]
    """Its own rooms. Those of `delve` make up the number."""
    goals: dict[str, Errand]
    """What a hero may be sent there for."""


class Snare(Shape, frozen=True):
    """A trap that guards a vault."""

    trap: TrapKind
    """The trap."""
    sign: Prose
    """What shows from outside."""


class Stock(Shape, frozen=True):
    """How a band is fitted to the hero. Its kind is one of those nearest to a size in hit dice."""

    lead: Annotated[int, Meta(ge=0, le=20)]
    """That size, before anything is added for the hero's level."""
    level_percent: Annotated[int, Meta(ge=0, le=300)]
    """The part of the hero's level that is added."""
    spread: Annotated[int, Meta(ge=0, le=20)]
    """How much further from that size a kind may be than the nearest is."""
    hit_dice: DiceText
    """The whole band's hit dice, before `classPercent` and `levelPercent`. It has one or more."""


class Bands(Shape, frozen=True):
    """The bands of an expedition, by the part that they play."""

    rabble: Stock
    """Folk whom the Fray die can hurt. They hold the long ways round, and the stairs."""
    wanderers: Stock
    """Such folk, on the move."""
    chief: Stock
    """The folk who hold the goal."""
    escort: Stock
    """The rabble who stand with them."""
    brute: Stock
    """What bars one short cut."""
    horror: Stock
    """What brings a doom in the other."""


class Gold(Shape, frozen=True):
    """Gold pieces, for each level of the hero."""

    purse: DiceText
    """What a band of rabble has."""
    den: DiceText
    """What a brute or a horror has."""
    vault: DiceText
    """What lies in a vault, beside a magic item."""
    lair: DiceText
    """What lies with the goal."""
    reward: DiceText
    """What the town pays."""


class Expedition(Shape, frozen=True):
    """Each entry of a table is as likely as another. A log holds the keys."""

    sites: dict[str, Site]
    """The places. None comes again until a game has been to them all."""
    brutes: dict[str, Prose]
    """By the key of a monster that is too strong for a fair fight, the sign that it leaves."""
    horrors: dict[str, Prose]
    """By the key of a monster that brings a doom, the sign that it leaves."""
    snares: dict[str, Snare]
    """The traps of vaults."""
    glints: dict[str, Prose]
    """The signs of a vault that has guards."""
    riches: dict[str, str]
    """What the treasure of a vault or a lair looks like."""
    ways: Annotated[tuple[Way, ...], Meta(min_length=1)]
    """What joins two rooms: ARCH, DOOR, STUCK or LOCKED."""
    detours: Annotated[tuple[Annotated[int, Meta(ge=1, le=3)], ...], Meta(min_length=1)]
    """How many pairs of rooms a level's long way round has more than its short cut."""
    bands: Bands
    """The sizes of the bands."""
    class_percent: dict[HeroClass, Percentage]
    """What the hit dice of a band, and of its kind, are scaled by for each class."""
    level_percent: Annotated[tuple[Percentage, ...], Meta(min_length=1, max_length=14)]
    """What a band's hit dice are scaled by at each level. The last serves from then on."""
    gold: Gold
    """The worth of the treasure."""
