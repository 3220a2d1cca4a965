"""The seven classes, and the tables that go with them."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta

from lonehand.engine import Shape

TOP_LEVEL = 14

Experience = Annotated[int, Meta(ge=0, le=100_000_000)]
SpellLevel = Annotated[int, Meta(ge=1, le=9)]
Sides = Annotated[int, Meta(ge=2, le=20)]
"""Of a die."""


class HeroClass(StrEnum):
    """A hero's class."""

    CLERIC = "CLERIC"
    DWARF = "DWARF"
    ELF = "ELF"
    FIGHTER = "FIGHTER"
    HALFLING = "HALFLING"
    MAGIC_USER = "MAGIC_USER"
    THIEF = "THIEF"


class Ability(StrEnum):
    """One of the six ability scores."""

    STRENGTH = "STRENGTH"
    DEXTERITY = "DEXTERITY"
    CONSTITUTION = "CONSTITUTION"
    INTELLIGENCE = "INTELLIGENCE"
    WISDOM = "WISDOM"
    CHARISMA = "CHARISMA"


class Save(StrEnum):
    """A kind of saving throw. POISON covers death too, and PETRIFY covers paralysis."""

    BREATH = "BREATH"
    POISON = "POISON"
    PETRIFY = "PETRIFY"
    WANDS = "WANDS"
    SPELLS = "SPELLS"


class Skill(StrEnum):
    """One of a thief's skills."""

    PICK_LOCKS = "PICK_LOCKS"
    FIND_TRAPS = "FIND_TRAPS"
    PICK_POCKETS = "PICK_POCKETS"
    MOVE_SILENTLY = "MOVE_SILENTLY"
    CLIMB = "CLIMB"
    HIDE = "HIDE"
    HEAR = "HEAR"
    READ_LANGUAGES = "READ_LANGUAGES"


class Tradition(StrEnum):
    """A list of spells: DIVINE for clerics, ARCANE for magic-users and elves."""

    DIVINE = "DIVINE"
    ARCANE = "ARCANE"


class Saves(Shape, frozen=True):
    """The least that a d20 must show for each saving throw."""

    breath: int
    """Against breath."""
    poison: int
    """Against poison or death."""
    petrify: int
    """Against petrifying or paralysis."""
    wands: int
    """Against wands."""
    spells: int
    """Against spells."""

    def against(self, save: Save) -> int:
        needed: int = getattr(self, save.lower())
        return needed


class SaveBand(Shape, frozen=True):
    """A class's saving throws from one level on."""

    level: int
    """The first level at which they hold."""
    saves: Saves
    """The numbers."""


class ClassRules(Shape, frozen=True):
    """What a class is and does. Lists by level start at level 1."""

    hero_class: HeroClass
    """The class."""
    name: str
    """Its name."""
    hit_die: Sides
    """The sides of the die rolled for hit points, at each level that brings a hit die."""
    late_hit_points: Annotated[int, Meta(ge=0, le=20)]
    """Hit points gained at each later level."""
    fray_die: Sides
    """The sides of its Fray die."""
    primes: Annotated[tuple[Ability, ...], Meta(min_length=1)]
    """The abilities that change how much XP it earns."""
    needs: tuple[Ability, ...]
    """The abilities in which it needs a fair score."""
    xp: Annotated[tuple[Experience, ...], Meta(min_length=1, max_length=TOP_LEVEL)]
    """The XP needed for each level that it can reach."""
    to_hit: tuple[int, ...]
    """The roll that hits armour class 0, by level."""
    saves: Annotated[tuple[SaveBand, ...], Meta(min_length=1)]
    """Its saving throws."""
    kit: Annotated[tuple[str, ...], Meta(min_length=1)]
    """The items that a new hero sets out with, most needed first."""
    tradition: Tradition | None = None
    """The spells that it casts."""
    infravision: bool = False
    """Whether it sees in the dark."""

    @property
    def top_level(self) -> int:
        return len(self.xp)

    def saves_at(self, level: int) -> Saves:
        return next(band.saves for band in reversed(self.saves) if band.level <= level)


class SpellRules(Shape, frozen=True):
    """A spell."""

    key: str
    """Its key."""
    name: str
    """Its name."""
    effect: str
    """What it does in this game."""
    divine: SpellLevel | None = None
    """Its level for a cleric."""
    arcane: SpellLevel | None = None
    """Its level for a magic-user or an elf."""

    def level_for(self, tradition: Tradition | None) -> int | None:
        if tradition is None:
            return None
        return self.divine if tradition is Tradition.DIVINE else self.arcane
