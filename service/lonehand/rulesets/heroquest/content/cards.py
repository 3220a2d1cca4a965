"""The types of card: heroes, monsters, furniture, spells, items and treasure."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Annotated, Generic, TypeVar

from msgspec import Meta

from lonehand.engine import Invalid, Shape, _, suggest

DiceCount = Annotated[int, Meta(ge=0, le=12)]
Bonus = Annotated[int, Meta(ge=0, le=4)]
Body = Annotated[int, Meta(ge=1, le=20)]
Points = Annotated[int, Meta(ge=0, le=20)]
Gold = Annotated[int, Meta(ge=0, le=10_000)]

BOX_HEROES = ("barbarian", "dwarf", "elf", "wizard")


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


class Draught(StrEnum):
    """What a potion does: HEALING restores a red die of Body, and the others are those effects."""

    HEALING = "HEALING"
    HEROIC_BREW = "HEROIC_BREW"
    POTION_OF_STRENGTH = "POTION_OF_STRENGTH"
    POTION_OF_DEFENSE = "POTION_OF_DEFENSE"
    SWIFT_WIND = "SWIFT_WIND"


class Card(Shape, frozen=True, kw_only=True):
    key: str
    """Its name in actions, events and views."""
    name: str
    """Its name for people."""
    aliases: tuple[str, ...] = ()
    """Its names in other editions. A setup, a tool or a quest may use any of them."""


class HeroCard(Card, frozen=True):
    """A hero."""

    attack: Annotated[int, Meta(ge=1, le=12)]
    """Attack dice with the starting weapon."""
    defend: DiceCount
    """Defend dice with no armour."""
    body: Body
    """Starting Body Points."""
    mind: DiceCount
    """Starting Mind Points."""
    weapon: str
    """The key of the starting weapon."""
    elements: Annotated[int, Meta(ge=0, le=len(Element))] = 0
    """How many elements of spells the hero takes."""
    disarms: bool = False
    """Whether the hero disarms traps with no tool kit, and fails only on a black shield."""
    equipped_as: str | None = None
    """A hero of the box, whose gear this one can use. By default, an added hero's is the Elf."""


class Stats(Shape, frozen=True):
    """A monster's numbers."""

    move: Annotated[int, Meta(ge=0, le=20)]
    """Squares a turn."""
    attack: DiceCount
    """Dice in each attack."""
    defend: DiceCount
    """Defend dice."""
    body: Body
    """Body Points when unhurt."""
    mind: DiceCount
    """Mind Points."""


class MonsterCard(Card, frozen=True):
    """A type of monster."""

    modern: Stats
    """Its numbers in the MODERN stat line."""
    classic: Stats
    """Its numbers in the CLASSIC stat line."""
    figures: Annotated[int, Meta(ge=0, le=20)] = 0
    """How many the box holds. A random dungeon has no more on the board at once."""
    attacks: Annotated[int, Meta(ge=1, le=2)] = 1
    """Attacks a turn. Their skulls are added, and meet one defence roll."""
    hug: Points = 0
    """Body that a hero it has wounded then loses each turn, unable to act, until one dies."""
    undead: bool = False
    """Whether it is immune to Sleep, and weak to the Spirit Blade."""
    immune_to_spells: bool = False
    """Whether no spell affects it."""
    impassable: bool = False
    """Whether no figure can ever move through it."""
    stand_in: str | None = None
    """The next weaker type, which a random dungeon places when these figures have run out."""
    shoots: DiceCount = 0
    """The dice with which it attacks a hero who is in sight, if none is adjacent."""

    def stats(self, line: StatLine) -> Stats:
        return self.modern if line is StatLine.MODERN else self.classic


class FurnitureCard(Card, frozen=True):
    """A type of furniture. It blocks movement, but not sight."""

    width: Annotated[int, Meta(ge=1, le=4)]
    """Squares along its long side."""
    height: Annotated[int, Meta(ge=1, le=3)]
    """Squares along its short side."""
    count: int
    """How many the base box holds."""


class SpellCard(Card, frozen=True):
    """A hero's spell."""

    element: Element
    """The element that it comes with."""
    summary: str = ""
    """What it does. In house rules, give only what its other fields do not say."""
    on_hero: bool = False
    """Whether it is cast on a hero rather than a monster."""
    heals: Points = 0
    """Body that it restores."""
    attack: DiceCount = 0
    """Combat dice that it attacks with."""
    damage: Points = 0
    """Body that it takes, before saves."""
    saves: DiceCount = 0
    """Red dice that the victim rolls. Each that reaches `savesFrom` cancels 1 damage."""


class Summons(Shape, frozen=True):
    """One row of a summoning spell's table."""

    up_to: Annotated[int, Meta(ge=1, le=6)]
    """The highest roll of a red die that gives this row."""
    monsters: Annotated[tuple[str, ...], Meta(max_length=12)]
    """The types that appear."""


class DreadSpellCard(Card, frozen=True):
    """A monster's spell."""

    summary: str = ""
    """What it does. In house rules, give only what its other fields do not say."""
    damage: Points = 0
    """Body that it takes, before saves."""
    saves: DiceCount = 0
    """Red dice that each victim rolls. Each that reaches `savesFrom` cancels 1 damage."""
    summons: tuple[Summons, ...] = ()
    """What it summons."""


class ItemCard(Card, frozen=True):
    """A weapon, piece of armour, potion or artifact."""

    slot: Slot
    """How it is used."""
    summary: str = ""
    """What it does. In house rules, give only what its other fields do not say."""
    price: Gold | None = None
    """Its cost in gold, if the armoury sells it."""
    artifact: bool = False
    """Whether it is an artifact."""
    users: tuple[str, ...] = BOX_HEROES
    """The heroes who can use it. Any hero can carry it."""
    attack: DiceCount = 0
    """Attack dice, in place of the hero's own."""
    attack_undead: Annotated[int, Meta(ge=1, le=12)] | None = None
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
    defend: Bonus = 0
    """Defend dice that it adds."""
    slow: bool = False
    """Whether its wearer moves with `slowMovementDice`."""
    mind: Bonus = 0
    """Mind Points that it adds."""
    heals: Points = 0
    """Body that it restores, if that is a fixed number."""
    rusts: bool = False
    """Whether the Rust spell can destroy it."""
    draught: Draught | None = None
    """What drinking it does, unless it heals a fixed number."""


class TreasureCard(Card, frozen=True):
    """A card of the treasure deck."""

    count: int
    """How many the deck holds."""
    gold: Gold = 0
    """Gold that it gives."""
    item: str | None = None
    """The key of the item that it gives."""
    damage: Points = 0
    """Body that it takes. A hazard also ends the turn."""
    wandering: bool = False
    """Whether it brings a wandering monster."""


C = TypeVar("C", bound=Card)


class Names(Generic[C]):
    """Finds a card of one kind by its key, name or alias, in any case, spacing and punctuation."""

    def __init__(self, cards: Mapping[str, C], refusal_key: str, refusal: str) -> None:
        self._cards, self._refusal_key, self._refusal = cards, refusal_key, refusal
        names = ((name, card) for card in cards.values() for name in (*card.aliases, card.name))
        # Keys come last, so that no card's name can hide another's key.
        self._by_name = {_plain(name): card for name, card in (*names, *cards.items())}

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
