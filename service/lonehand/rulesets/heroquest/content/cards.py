"""The types of card: heroes, monsters, furniture, spells, items and treasure."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Generic, Self, TypeVar

from msgspec.structs import replace

from lonehand.engine import Invalid, Shape, _, suggest


class StatLine(StrEnum):
    """Which monster cards to use. MODERN: North America 1990, and 2021. CLASSIC: Europe 1989."""

    MODERN = "MODERN"
    CLASSIC = "CLASSIC"


class Element(StrEnum):
    """A group of three hero spells."""

    AIR = "AIR"
    EARTH = "EARTH"
    FIRE = "FIRE"
    WATER = "WATER"


class Slot(StrEnum):
    """How an item is used. Only the best HELMET, SHIELD and ARMOUR that a hero carries count."""

    WEAPON = "WEAPON"
    HELMET = "HELMET"
    SHIELD = "SHIELD"
    ARMOUR = "ARMOUR"
    POTION = "POTION"
    GEAR = "GEAR"


class Card(Shape, frozen=True, kw_only=True):
    key: str
    """Its name in actions, events and views."""
    name: str
    """Its name for people."""
    aliases: tuple[str, ...] = ()
    """Its names in other editions. A setup, a tool or a quest may use any of them."""

    def translated(self) -> Self:
        """The card with its name, and any summary, in the reader's language."""
        printed = (field for field in ("name", "summary") if hasattr(self, field))
        return replace(self, **{field: _(getattr(self, field)) for field in printed})


class HeroCard(Card, frozen=True):
    """One of the four heroes."""

    attack: int
    """Attack dice with the starting weapon."""
    defend: int
    """Defend dice with no armour."""
    body: int
    """Starting Body Points."""
    mind: int
    """Starting Mind Points."""
    weapon: str
    """The key of the starting weapon."""
    elements: int = 0
    """How many elements of spells the hero takes."""
    disarms: bool = False
    """Whether the hero disarms traps with no tool kit, and fails only on a black shield."""


class Stats(Shape, frozen=True):
    """A monster's numbers."""

    move: int
    """Squares a turn."""
    attack: int
    """Dice in each attack."""
    defend: int
    """Defend dice."""
    body: int
    """Body Points when unhurt."""
    mind: int
    """Mind Points."""


class MonsterCard(Card, frozen=True):
    """A type of monster."""

    modern: Stats
    """Its numbers in the MODERN stat line."""
    classic: Stats
    """Its numbers in the CLASSIC stat line."""
    figures: int = 0
    """How many the base box holds."""
    attacks: int = 1
    """Attacks a turn. Their skulls are added, and meet one defence roll."""
    hug: int = 0
    """Body that a hero it has wounded then loses each turn, unable to act, until one dies."""
    undead: bool = False
    """Whether it is immune to Sleep, and weak to the Spirit Blade."""
    immune_to_spells: bool = False
    """Whether no spell affects it."""
    impassable: bool = False
    """Whether no figure can ever move through it."""

    def stats(self, line: StatLine) -> Stats:
        return self.modern if line is StatLine.MODERN else self.classic


class FurnitureCard(Card, frozen=True):
    """A type of furniture. It blocks movement, but not sight."""

    width: int
    """Squares along its long side."""
    height: int
    """Squares along its short side."""
    count: int
    """How many the base box holds."""


class SpellCard(Card, frozen=True):
    """A hero's spell."""

    element: Element
    """The element that it comes with."""
    summary: str
    """What it does."""
    on_hero: bool = False
    """Whether it is cast on a hero rather than a monster."""
    heals: int = 0
    """Body that it restores."""
    attack: int = 0
    """Combat dice that it attacks with."""
    damage: int = 0
    """Body that it takes, before saves."""
    saves: int = 0
    """Red dice that the victim rolls. Each 5 or 6 cancels 1 damage."""


class Summons(Shape, frozen=True):
    """One row of a summoning spell's table."""

    up_to: int
    """The highest roll of a red die that gives this row."""
    monsters: tuple[str, ...]
    """The types that appear."""


class DreadSpellCard(Card, frozen=True):
    """A monster's spell."""

    summary: str
    """What it does."""
    damage: int = 0
    """Body that it takes, before saves."""
    saves: int = 0
    """Red dice that each victim rolls. Each 5 or 6 cancels 1 damage."""
    summons: tuple[Summons, ...] = ()
    """What it summons."""


class ItemCard(Card, frozen=True):
    """A weapon, piece of armour, potion or artifact."""

    slot: Slot
    """How it is used."""
    summary: str
    """What it does."""
    price: int | None = None
    """Its cost in gold, if the armoury sells it."""
    artifact: bool = False
    """Whether it is one of the ten artifacts."""
    users: tuple[str, ...] = ("barbarian", "dwarf", "elf", "wizard")
    """The heroes who can use it. Any hero can carry it."""
    attack: int = 0
    """Attack dice, in place of the hero's own."""
    attack_undead: int | None = None
    """Attack dice against the undead, if they differ."""
    twice_against: str | None = None
    """The type of monster that it attacks twice."""
    diagonal: bool = False
    """Whether it also reaches diagonally."""
    ranged: bool = False
    """Whether it shoots at any monster in sight but an adjacent one."""
    thrown: bool = False
    """Whether it can be thrown, and so lost."""
    two_handed: bool = False
    """Whether it rules out a shield."""
    defend: int = 0
    """Defend dice that it adds."""
    slow: bool = False
    """Whether its wearer moves with one red die."""
    mind: int = 0
    """Mind Points that it adds."""
    heals: int = 0
    """Body that it restores, if that is a fixed number."""
    rusts: bool = False
    """Whether the Rust spell can destroy it."""


class TreasureCard(Card, frozen=True):
    """A card of the treasure deck."""

    count: int
    """How many the deck holds."""
    gold: int = 0
    """Gold that it gives."""
    item: str | None = None
    """The key of the potion that it gives."""
    damage: int = 0
    """Body that it takes. A hazard also ends the turn."""
    wandering: bool = False
    """Whether it brings a wandering monster."""


C = TypeVar("C", bound=Card)


class Names(Generic[C]):
    """Finds a card of one kind by its key, name or alias, in any case, spacing and punctuation."""

    def __init__(self, cards: Mapping[str, C], refusal_key: str, refusal: str) -> None:
        self._cards, self._refusal_key, self._refusal = cards, refusal_key, refusal
        self._by_name = {
            _plain(name): card
            for card in cards.values()
            for name in (card.key, card.name, *card.aliases)
        }

    def named(self, name: str) -> C | None:
        return self._by_name.get(_plain(name))

    def find(self, name: str, field: str | None = None) -> C:
        """As `named`, but an unknown name is refused with the nearest known one."""
        if card := self.named(name):
            return card
        aliases = [alias for card in self._cards.values() for alias in card.aliases]
        message = _(self._refusal, name=name[:100]) + suggest(name, [*self._cards, *aliases])
        raise Invalid(message, key=self._refusal_key, field=field)


def _plain(name: str) -> str:
    return "".join(filter(str.isalnum, name.casefold()))
