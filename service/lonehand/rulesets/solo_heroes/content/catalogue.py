"""What clients are shown of the content."""

from typing import Annotated

from msgspec import Meta

from lonehand import engine
from lonehand.engine import N_, Shape
from lonehand.rulesets.solo_heroes.content.classes import ClassRules, SpellRules
from lonehand.rulesets.solo_heroes.content.equipment import Item
from lonehand.rulesets.solo_heroes.content.monsters import Monster


class BestiaryEntry(Shape, frozen=True):
    """A monster that every game knows."""

    key: str
    """Its key."""
    dungeon_level: Annotated[int, Meta(ge=1, le=100)]
    """The first dungeon level on which it is met."""
    monster: Monster
    """Its numbers."""


class ShippedAdventure(Shape, frozen=True):
    """An adventure that comes with the game."""

    key: str
    """What a setup gives as `adventure`."""
    name: str
    """Its title."""
    summary: str
    """Its size, and whom it suits."""


SHIPPED_ADVENTURES = (
    ShippedAdventure(
        "the-dark-lighthouse",
        N_("The Dark Lighthouse"),
        N_("Ten rooms on two levels, for a first-level hero."),
    ),
)


class Catalogue(engine.Catalogue, frozen=True, tag="solo-heroes"):
    """The classes, items, spells, monsters and adventures of Solo Heroes."""

    classes: tuple[ClassRules, ...]
    """The seven classes."""
    item_list: tuple[Item, ...]
    """Weapons, armour, gear and magic items."""
    spell_list: tuple[SpellRules, ...]
    """Every spell."""
    bestiary: tuple[BestiaryEntry, ...]
    """The monsters."""
    adventures: tuple[ShippedAdventure, ...] = ()
    """The shipped adventures."""
