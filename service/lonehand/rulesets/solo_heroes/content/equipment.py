"""What an item is, and who can use it."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta

from lonehand.engine import N_, Shape
from lonehand.rulesets.solo_heroes.content.classes import HeroClass
from lonehand.rulesets.solo_heroes.content.monsters import ArmourClass, Harm, Modifier


class ItemKind(StrEnum):
    """What an item is for. A WEAPON is for melee, a MISSILE for range, and a FLASK is thrown."""

    WEAPON = "WEAPON"
    MISSILE = "MISSILE"
    FLASK = "FLASK"
    ARMOUR = "ARMOUR"
    SHIELD = "SHIELD"
    RING = "RING"
    POTION = "POTION"
    SCROLL = "SCROLL"
    GEAR = "GEAR"


class Item(Shape, frozen=True):
    """Something that a hero can carry."""

    key: str
    """Its key."""
    name: str
    """Its name."""
    kind: ItemKind
    """What it is for."""
    price: Annotated[int, Meta(ge=0, le=1_000_000)]
    """What a bundle costs, in gold. It sells for half."""
    bundle: Annotated[int, Meta(ge=1, le=100)] = 1
    """How many are bought or found together."""
    for_sale: bool = True
    """Whether the town sells it."""
    damage: str | None = None
    """A weapon's damage, before conversion."""
    harms: tuple[Harm, ...] = ()
    """What its damage is made of."""
    bonus: Modifier = 0
    """Its enchantment: added to hit and damage, or taken off armour class. A ring's aids saves."""
    two_handed: bool = False
    """Whether it leaves no hand for a shield."""
    blunt: bool = False
    """Whether a cleric may fight with it."""
    large: bool = False
    """Whether it is too big for a dwarf or a halfling."""
    light: bool = False
    """A weapon that a magic-user may use, or armour that a thief may wear."""
    ammunition: str | None = None
    """The key of the item that each shot uses up."""
    armour_class: ArmourClass = 9
    """The armour class that armour gives."""
    move: Annotated[int, Meta(ge=0, le=1000)] = 120
    """Feet a turn in this armour."""
    spell: str | None = None
    """The key of the spell that a potion or a scroll works."""
    summary: str = ""
    """What it does. The catalogue tells its fields in words, and then any summary of its own."""

    def suits(self, hero_class: HeroClass) -> bool:
        """Whether a class may fight with it or wear it."""
        if self.kind in (ItemKind.WEAPON, ItemKind.MISSILE):
            if hero_class in (HeroClass.DWARF, HeroClass.HALFLING):
                return not self.large
            if hero_class is HeroClass.CLERIC:
                return self.blunt
            return self.light or hero_class is not HeroClass.MAGIC_USER
        if self.kind in (ItemKind.ARMOUR, ItemKind.SHIELD):
            if hero_class is HeroClass.THIEF:
                return self.light
            return hero_class is not HeroClass.MAGIC_USER
        return True


FISTS = Item("fists", N_("fists"), ItemKind.WEAPON, 0, damage="1d2", blunt=True, light=True)
TOUCH = Item("touch", N_("touch"), ItemKind.GEAR, 0)
UNARMED = {item.key: item for item in (FISTS, TOUCH)}
"""What a hero strikes with that cannot be carried."""
