"""Every card, by key, and the few that have rules of their own."""

from collections.abc import Iterable, Mapping
from typing import TypeVar

from msgspec.structs import replace

from lonehand import engine
from lonehand.engine import listed, load_data
from lonehand.rulesets.hinterlands.board import PLOTS, Plot
from lonehand.rulesets.hinterlands.cards import Card, FoeCard, ItemCard, LandCard, TownCard, spoken

C = TypeVar("C", bound=Card)

OUTPOST = "outpost"
FORTUNE_TELLER = "fortune-teller"
SWAMP = "swamp"
CLEARING = "clearing"
POTION = "potion"
CRYSTAL_BALL = "crystal-ball"
DRAGONS_EGG = "dragons-egg"
DRAGON = "dragon"


class Catalogue(engine.Catalogue, frozen=True, tag="hinterlands"):
    """The four decks and the map."""

    building_cards: tuple[TownCard, ...]
    """The buildings of the Town deck."""
    shipment_cards: tuple[TownCard, ...]
    """The shipments of the Town deck."""
    hero_cards: tuple[TownCard, ...]
    """The heroes of the Town deck."""
    land_cards: tuple[LandCard, ...]
    """The Land deck."""
    item_cards: tuple[ItemCard, ...]
    """The Item deck."""
    foe_cards: tuple[FoeCard, ...]
    """The Foe deck."""
    plots: tuple[Plot, ...]
    """The squares around the town."""


def _summarised(card: C) -> C:
    figures = ", ".join(card.phrases())
    sentence = f"{figures[0].upper()}{figures[1:]}." if figures else ""
    return replace(card, summary=f"{card.summary} {sentence}".strip() + _needs(card))


def _needs(card: Card) -> str:
    needed = card.requires if isinstance(card, TownCard) else None
    return f" Needs {spoken(needed)}." if needed else ""


def _load(name: str, shape: type[tuple[C, ...]]) -> dict[str, C]:
    return {card.key: _summarised(card) for card in load_data(__package__, name, shape)}


BUILDINGS = _load("buildings", tuple[TownCard, ...])
SHIPMENTS = _load("shipments", tuple[TownCard, ...])
HEROES = _load("heroes", tuple[TownCard, ...])
LANDS = _load("lands", tuple[LandCard, ...])
ITEMS = _load("items", tuple[ItemCard, ...])
FOES = _load("foes", tuple[FoeCard, ...])
TOWN_CARDS = BUILDINGS | SHIPMENTS | HEROES
CARDS: dict[str, Card] = {**TOWN_CARDS, **LANDS, **ITEMS, **FOES}

CATALOGUE = Catalogue(
    building_cards=tuple(BUILDINGS.values()),
    shipment_cards=tuple(SHIPMENTS.values()),
    hero_cards=tuple(HEROES.values()),
    land_cards=tuple(LANDS.values()),
    item_cards=tuple(ITEMS.values()),
    foe_cards=tuple(FOES.values()),
    plots=tuple(PLOTS.values()),
)


def whole_deck(cards: Mapping[str, Card]) -> tuple[str, ...]:
    """A key for every copy of every card."""
    return tuple(key for key, card in cards.items() for _ in range(card.copies))


def name(key: str) -> str:
    """A card's name, or a quotation of a key that is no card's."""
    return CARDS[key].name if key in CARDS else repr(key)


def names(keys: Iterable[str]) -> str:
    return listed(map(name, keys))


def effect(key: str) -> str:
    """What a card does, to follow a colon: its summary, less what it takes to play it."""
    return CARDS[key].summary.removesuffix(_needs(CARDS[key])).removesuffix(".")
