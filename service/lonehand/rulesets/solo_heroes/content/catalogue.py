"""What never changes: the classes, the items, the spells and the bestiary."""

from lonehand import engine
from lonehand.engine import Shape, load_data
from lonehand.rulesets.solo_heroes.content.classes import ClassRules, SpellRules
from lonehand.rulesets.solo_heroes.content.equipment import Item
from lonehand.rulesets.solo_heroes.content.monsters import Monster

PACKAGE = "lonehand.rulesets.solo_heroes.content"


class BestiaryEntry(Shape, frozen=True):
    """A monster that every game knows."""

    key: str
    """Its key."""
    dungeon_level: int
    """The first dungeon level on which it is met."""
    monster: Monster
    """Its numbers."""


class Catalogue(engine.Catalogue, frozen=True, tag="solo-heroes"):
    """The classes, items, spells and monsters of Solo Heroes."""

    classes: tuple[ClassRules, ...]
    """The seven classes."""
    item_list: tuple[Item, ...]
    """Weapons, armour, gear and magic items."""
    spell_list: tuple[SpellRules, ...]
    """Every spell."""
    bestiary: tuple[BestiaryEntry, ...]
    """The monsters."""


CATALOGUE = Catalogue(
    classes=load_data(PACKAGE, "classes", tuple[ClassRules, ...]),
    item_list=load_data(PACKAGE, "items", tuple[Item, ...]),
    spell_list=load_data(PACKAGE, "spells", tuple[SpellRules, ...]),
    bestiary=load_data(PACKAGE, "bestiary", tuple[BestiaryEntry, ...]),
)
CLASSES = {rules.hero_class: rules for rules in CATALOGUE.classes}
ITEMS = {item.key: item for item in CATALOGUE.item_list}
SPELLS = {spell.key: spell for spell in CATALOGUE.spell_list}
BESTIARY = {entry.key: entry.monster for entry in CATALOGUE.bestiary}
