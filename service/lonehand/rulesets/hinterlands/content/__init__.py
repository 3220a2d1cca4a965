"""The cards, tables and named numbers that a game is played with."""

from collections.abc import Collection, Iterable, Mapping
from functools import cached_property
from typing import Annotated, TypeVar

from msgspec import Meta
from msgspec.structs import replace

from lonehand import engine
from lonehand.engine import cached, card_name, listed, load_cards, load_data
from lonehand.rulesets.hinterlands.content.board import TOWN, Plot, beside
from lonehand.rulesets.hinterlands.content.cards import (
    Benefit,
    Card,
    FoeCard,
    ItemCard,
    LandCard,
    TownCard,
)
from lonehand.rulesets.hinterlands.content.catalogue import Catalogue
from lonehand.rulesets.hinterlands.content.faults import faults
from lonehand.rulesets.hinterlands.content.rules import Harm, Rules

C = TypeVar("C", bound=Card)


class Content(engine.Content, frozen=True):
    """The four decks, the map and the rulebook's numbers."""

    building_cards: dict[str, TownCard]
    """The buildings of the Town deck. Copies of one building share their items."""
    shipment_cards: dict[str, TownCard]
    """The shipments of the Town deck."""
    hero_cards: dict[str, TownCard]
    """The heroes of the Town deck. A town has one copy of a hero in play at a time."""
    land_cards: dict[str, LandCard]
    """The Land deck, from which one card is laid on each plot."""
    item_cards: dict[str, ItemCard]
    """The Item deck."""
    foe_cards: dict[str, FoeCard]
    """The Foe deck."""
    plots: dict[str, Plot]
    """The squares around the town."""
    harms: Annotated[tuple[Harm, ...], Meta(min_length=6, max_length=6)]
    """The harm for each face of a d6."""
    rules: Rules
    """The named numbers."""

    @cached_property
    def town_cards(self) -> dict[str, TownCard]:
        return self.building_cards | self.shipment_cards | self.hero_cards

    @cached_property
    def cards(self) -> dict[str, Card]:
        return {**self.town_cards, **self.land_cards, **self.item_cards, **self.foe_cards}

    @cached_property
    def founders(self) -> list[str]:
        """The heroes who can be the first leader: all that the deck has."""
        return [key for key, hero in self.hero_cards.items() if hero.copies]

    @cached_property
    def benefits(self) -> dict[str, Benefit]:
        """What each card but a foe gives the town."""
        decks = (self.town_cards, self.land_cards, self.item_cards)
        return {key: card.gives for deck in decks for key, card in deck.items()}

    @cached_property
    def givers(self) -> frozenset[str]:
        """The cards whose benefit is not nothing."""
        return frozenset(key for key, gift in self.benefits.items() if gift != Benefit())

    @cached_property
    def holders(self) -> dict[str, frozenset[str]]:
        """The heroes and buildings that can hold each item."""
        return {
            item.key: frozenset(
                [key for key, hero in self.hero_cards.items() if item.suits(hero)]
                + [key for key, building in self.building_cards.items() if item.goes_on(building)]
            )
            for item in self.item_cards.values()
        }

    @cached_property
    def neighbours(self) -> dict[str, frozenset[str]]:
        """The plots that share a side with the town, and with each plot."""
        plots = self.plots.values()
        return {TOWN: beside(plots, 0, 0)} | {p.key: beside(plots, p.x, p.y) for p in plots}

    def border(self, captured: Collection[str]) -> list[str]:
        """The other territories that share a side with the town or a captured one, in key order."""
        near = self.neighbours[TOWN].union(*[self.neighbours[key] for key in captured])
        return sorted(near.difference(captured))

    def names(self, keys: Iterable[str]) -> str:
        return listed(card_name(self.cards, key) for key in keys)

    def mention(self, typed: str) -> str:
        """How a refusal names what a player sent: as a card, or else in quotes."""
        return card_name(self.cards, typed) if typed in self.cards else repr(typed)

    @cached(1024)
    def effect(self, key: str) -> str:
        """What a card does, to follow a colon."""
        return self.cards[key].effect()

    @cached(1024)
    def description(self, key: str) -> str:
        """What a card does and what it takes to play it, in sentences."""
        return self.cards[key].description()

    def faults(self) -> Iterable[tuple[str, str]]:
        return faults(self)

    def catalogue(self) -> Catalogue:
        return Catalogue(
            building_cards=self._shown(self.building_cards),
            shipment_cards=self._shown(self.shipment_cards),
            hero_cards=self._shown(self.hero_cards),
            land_cards=self._shown(self.land_cards),
            item_cards=self._shown(self.item_cards),
            foe_cards=self._shown(self.foe_cards),
            plots=tuple(self.plots.values()),
        )

    def _shown(self, cards: Mapping[str, C]) -> tuple[C, ...]:
        return tuple(
            replace(card, name=card_name(self.cards, key), summary=self.description(key))
            for key, card in cards.items()
        )


CONTENT = Content(
    building_cards=load_cards(__package__, "buildings", list[TownCard]),
    shipment_cards=load_cards(__package__, "shipments", list[TownCard]),
    hero_cards=load_cards(__package__, "heroes", list[TownCard]),
    land_cards=load_cards(__package__, "lands", list[LandCard]),
    item_cards=load_cards(__package__, "items", list[ItemCard]),
    foe_cards=load_cards(__package__, "foes", list[FoeCard]),
    plots=load_cards(__package__, "plots", list[Plot]),
    harms=load_data(__package__, "harms", tuple[Harm, ...]),
    rules=load_data(__package__, "rules", Rules),
)
