"""Treasure, gold and gear."""

from enum import StrEnum

from lonehand.engine import N_, Event, Importance, _, card_name, key_behind
from lonehand.rulesets.heroquest.content import Content
from lonehand.rulesets.heroquest.state import State, without
from lonehand.rulesets.heroquest.state.pieces import FallenGear
from lonehand.rulesets.heroquest.words import belongings, hiding_place, name_of, place


class ItemUse(StrEnum):
    """How a hero came to part with an item."""

    DRUNK = "DRUNK"
    THROWN = "THROWN"
    USED = "USED"
    RUSTED = "RUSTED"


_ITEM_USES = {
    ItemUse.DRUNK: N_("{hero} drinks the {item}."),
    ItemUse.THROWN: N_("{hero} throws the {item}, which is lost."),
    ItemUse.USED: N_("{hero} uses the {item}."),
    ItemUse.RUSTED: N_("{hero} loses the {item} to rust."),
}


class SearchedForTreasure(Event, frozen=True, tag="SearchedForTreasure"):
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

    def tell(self, content: Content) -> str:
        hero, where = name_of(content, self.hero), hiding_place(content, self.target)
        return _("{hero} searches {place} for treasure.", hero=hero, place=where)


class TreasureCardDrawn(Event, frozen=True, tag="TreasureCardDrawn"):
    """A hero drew from the treasure deck."""

    matters = Importance.NOTABLE

    hero: str
    """The hero."""
    card: str
    """The card."""
    returned: bool
    """Whether it goes back into the deck."""

    def apply(self, state: State) -> None:
        if not self.returned:
            state.deck.take(self.card)

    def tell(self, content: Content) -> str:
        hero, card = name_of(content, self.hero), card_name(content.treasure_cards, self.card)
        return _("{hero} draws a treasure card: {card}.", hero=hero, card=card)


class TreasureGained(Event, frozen=True, tag="TreasureGained"):
    """A hero got what a treasure card or a quest gave."""

    matters = Importance.NOTABLE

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

    def tell(self, content: Content) -> str:
        hero, gear = name_of(content, self.hero), belongings(content, self.items, self.amount)
        if not self.name:
            return _("{hero} gains {gear}.", hero=hero, gear=gear)
        if self.items or self.amount:
            return _('{hero} gains "{name}", with {gear}.', hero=hero, name=self.name, gear=gear)
        return _('{hero} gains "{name}".', hero=hero, name=self.name)


class FurnitureRestocked(Event, frozen=True, tag="FurnitureRestocked"):
    """A HANSINGER dungeon had nothing left to explore or search, with cards still in the deck."""

    matters = Importance.ROUTINE

    def apply(self, state: State) -> None:
        for hero in state.heroes.values():
            hero.looted = ()

    def tell(self, content: Content) -> str:
        return _("The furniture may all be searched again.")


class ItemSpent(Event, frozen=True, tag="ItemSpent"):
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

    def tell(self, content: Content) -> str:
        hero, item = name_of(content, self.hero), card_name(content.items, self.item)
        return _(_ITEM_USES[self.item_use], hero=hero, item=item)


class RingSpellNamed(Event, frozen=True, tag="RingSpellNamed"):
    """A hero chose the spell that the Spell Ring lets them cast twice."""

    hero: str
    """The hero."""
    spell: str
    """The spell."""

    def apply(self, state: State) -> None:
        hero = state.heroes[self.hero]
        hero.spells, hero.ring_named = (*hero.spells, self.spell), True

    def tell(self, content: Content) -> str:
        hero, spell = name_of(content, self.hero), card_name(content.spells, self.spell)
        return _("{hero} stores {spell} in the Spell Ring.", hero=hero, spell=spell)


class GearGiven(Event, frozen=True, tag="GearGiven"):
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

    def tell(self, content: Content) -> str:
        return _(
            "{hero} gives {gear} to {other}.",
            hero=name_of(content, self.hero),
            gear=belongings(content, self.items, self.amount),
            other=name_of(content, self.target),
        )


class GearDropped(Event, frozen=True, tag="GearDropped"):
    """A dead hero's gear fell where they did."""

    fallen_gear: FallenGear
    """The gear."""

    def apply(self, state: State) -> None:
        state.fallen_gear.append(self.fallen_gear)

    def tell(self, content: Content) -> str:
        fallen = self.fallen_gear
        gear = belongings(content, fallen.items, fallen.gold)
        return _("Left lying at {square}: {gear}.", square=place(fallen.square), gear=gear)


class GearTaken(Event, frozen=True, tag="GearTaken"):
    """A hero picked up fallen gear, or a monster made off with it."""

    matters = Importance.NOTABLE

    figure: str
    """Who took it."""
    fallen_gear: FallenGear
    """The gear."""

    def apply(self, state: State) -> None:
        state.fallen_gear.remove(self.fallen_gear)
        if hero := state.heroes.get(self.figure):
            hero.items += self.fallen_gear.items
            hero.gold += self.fallen_gear.gold

    def tell(self, content: Content) -> str:
        figure = name_of(content, self.figure)
        gear = belongings(content, self.fallen_gear.items, self.fallen_gear.gold)
        if key_behind(self.figure) in content.heroes:
            return _("{hero} picks up {gear}.", hero=figure, gear=gear)
        return _("{monster} makes off with {gear}.", monster=figure, gear=gear)


class ArmouryOpened(Event, frozen=True, tag="ArmouryOpened"):
    """The party may shop before the quest."""

    def apply(self, state: State) -> None:
        state.shopping = True

    def tell(self, content: Content) -> str:
        return _("The armoury is open.")


class GearBought(Event, frozen=True, tag="GearBought"):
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

    def tell(self, content: Content) -> str:
        hero, item = name_of(content, self.hero), card_name(content.items, self.item)
        return _("{hero} buys the {item} for {gold} gold.", hero=hero, item=item, gold=self.amount)
