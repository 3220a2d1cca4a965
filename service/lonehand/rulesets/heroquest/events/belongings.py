"""Treasure, gold and gear."""

from enum import StrEnum

from lonehand.engine import Event
from lonehand.rulesets.heroquest.content.cards import HEROES, ITEMS, SPELLS, TREASURE
from lonehand.rulesets.heroquest.words import belongings, hiding_place, name_of, place, subject
from lonehand.rulesets.heroquest.state.pieces import FallenGear
from lonehand.rulesets.heroquest.state import State, without


class ItemUse(StrEnum):
    """How a hero came to part with an item."""

    DRUNK = "DRUNK"
    THROWN = "THROWN"
    USED = "USED"
    RUSTED = "RUSTED"


class SearchedForTreasure(Event, frozen=True):
    """A hero searched for treasure. What they found follows."""

    hero: str
    """The hero."""
    target: str
    """The room, piece of furniture or pit."""
    interrupted: bool = False
    """Whether a chest trap cut the search short, so that it can be made again."""

    def apply(self, state: State) -> None:
        if not self.interrupted:
            state.heroes[self.hero].looted += (self.target,)
        state.last_searcher = self.hero
        state.turn.act()

    def text(self) -> str:
        return f"{subject(self.hero)} searches {hiding_place(self.target)} for treasure."


class TreasureCardDrawn(Event, frozen=True):
    """A hero drew from the treasure deck."""

    hero: str
    """The hero."""
    card: str
    """The card."""
    returned: bool
    """Whether it goes back into the deck."""

    def apply(self, state: State) -> None:
        if not self.returned:
            state.deck.take(self.card)

    def text(self) -> str:
        return f"{subject(self.hero)} draws a treasure card: {TREASURE[self.card].name}."


class TreasureGained(Event, frozen=True):
    """A hero got what a treasure card or a quest gave."""

    hero: str
    """The hero."""
    items: tuple[str, ...]
    """The items gained."""
    amount: int
    """The gold gained."""
    gold: int
    """The hero's gold now."""
    name: str = ""
    """What the quest calls this treasure, if anything."""

    def apply(self, state: State) -> None:
        state.heroes[self.hero].items += self.items
        state.heroes[self.hero].gold = self.gold

    def text(self) -> str:
        found = [f'"{self.name}"'] if self.name else []
        if self.items or self.amount or not found:
            found.append(belongings(self.items, self.amount))
        return f"{subject(self.hero)} gains {', with '.join(found)}."


class FurnitureRestocked(Event, frozen=True):
    """A HANSINGER dungeon had nothing left to explore or search, with cards still in the deck."""

    def apply(self, state: State) -> None:
        for hero in state.heroes.values():
            hero.looted = ()

    def text(self) -> str:
        return "The furniture may all be searched again."


class ItemSpent(Event, frozen=True):
    """A hero parted with an item for good."""

    hero: str
    """The hero."""
    item: str
    """The item."""
    item_use: ItemUse
    """How."""

    def apply(self, state: State) -> None:
        hero = state.heroes[self.hero]
        hero.items = without(hero.items, self.item)

    def text(self) -> str:
        did = {
            ItemUse.DRUNK: "drinks the {}",
            ItemUse.THROWN: "throws the {}, which is lost",
            ItemUse.USED: "uses the {}",
            ItemUse.RUSTED: "loses the {} to rust",
        }
        return f"{subject(self.hero)} {did[self.item_use].format(ITEMS[self.item].name)}."


class RingSpellNamed(Event, frozen=True):
    """A hero chose the spell that the Spell Ring lets them cast twice."""

    hero: str
    """The hero."""
    spell: str
    """The spell."""

    def apply(self, state: State) -> None:
        hero = state.heroes[self.hero]
        hero.spells, hero.ring_named = (*hero.spells, self.spell), True

    def text(self) -> str:
        return f"{subject(self.hero)} stores {SPELLS[self.spell].name} in the Spell Ring."


class GearGiven(Event, frozen=True):
    """One hero handed items or gold to another."""

    hero: str
    """The giver."""
    target: str
    """Who got them."""
    items: tuple[str, ...]
    """The items."""
    amount: int
    """The gold."""

    def apply(self, state: State) -> None:
        giver, taker = state.heroes[self.hero], state.heroes[self.target]
        for item in self.items:
            giver.items = without(giver.items, item)
        taker.items += self.items
        giver.gold -= self.amount
        taker.gold += self.amount

    def text(self) -> str:
        gift = belongings(self.items, self.amount)
        return f"{subject(self.hero)} gives {gift} to {name_of(self.target)}."


class GearDropped(Event, frozen=True):
    """A dead hero's gear fell where they did."""

    fallen_gear: FallenGear
    """The gear."""

    def apply(self, state: State) -> None:
        state.fallen_gear.append(self.fallen_gear)

    def text(self) -> str:
        gear = self.fallen_gear
        return f"Left lying at {place(gear.square)}: {belongings(gear.items, gear.gold)}."


class GearTaken(Event, frozen=True):
    """A hero picked up fallen gear, or a monster made off with it."""

    figure: str
    """Who took it."""
    fallen_gear: FallenGear
    """The gear."""

    def apply(self, state: State) -> None:
        state.fallen_gear.remove(self.fallen_gear)
        if hero := state.heroes.get(self.figure):
            hero.items += self.fallen_gear.items
            hero.gold += self.fallen_gear.gold

    def text(self) -> str:
        verb = "picks up" if self.figure in HEROES else "makes off with"
        gear = belongings(self.fallen_gear.items, self.fallen_gear.gold)
        return f"{subject(self.figure)} {verb} {gear}."


class ArmouryOpened(Event, frozen=True):
    """The party may shop before the quest."""

    def apply(self, state: State) -> None:
        state.shopping = True

    def text(self) -> str:
        return "The armoury is open."


class GearBought(Event, frozen=True):
    """A hero bought an item."""

    hero: str
    """The hero."""
    item: str
    """The item."""
    amount: int
    """Its price."""
    gold: int
    """The hero's gold now."""

    def apply(self, state: State) -> None:
        state.heroes[self.hero].items += (self.item,)
        state.heroes[self.hero].gold = self.gold

    def text(self) -> str:
        return f"{subject(self.hero)} buys the {ITEMS[self.item].name} for {self.amount} gold."
