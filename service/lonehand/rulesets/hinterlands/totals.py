"""Record keeping: what the cards in play add up to, and what a card in the hand still lacks."""

from collections.abc import Collection
from functools import lru_cache

from lonehand.engine import Shape
from lonehand.rulesets.hinterlands.cards import Attribute, Benefit, Requirement, spoken
from lonehand.rulesets.hinterlands.catalogue import (
    BUILDINGS,
    CRYSTAL_BALL,
    HEROES,
    ITEMS,
    LANDS,
    SHIPMENTS,
    TOWN_CARDS,
)
from lonehand.rulesets.hinterlands.state import State

VISITORS = 2
HAND_LIMIT = 6
SHIPPING_COST = 6

_GIVES = {key: card.gives for cards in (TOWN_CARDS, LANDS, ITEMS) for key, card in cards.items()}


class Support(Shape, frozen=True):
    """The town's support for one attribute. One source is enough for any number of heroes."""

    attribute: Attribute
    """The attribute."""
    sources: int
    """How many cards give it."""


class Totals(Shape, frozen=True):
    """What the town's buildings, shipments, heroes, items and lands add up to."""

    food: int
    """Food support."""
    gold: int
    """Gold support."""
    board: int
    """Board support."""
    upkeep: int
    """How much of each of those three the heroes use: 1 a hero, but for the leader and Dragon."""
    support: tuple[Support, ...]
    """The support for each of the nine attributes."""
    resources: tuple[Requirement, ...]
    """The requirements that the town's lands and shipments meet."""
    defence: int
    """The buildings' strength against raiders."""
    brews: int
    """The strength that the Herbalist and the Alchemist add to every fight."""
    visitors: int
    """How many Town cards are drawn each turn."""
    hand_limit: int
    """How many cards can be kept at the end of a turn."""
    funeral_fame: int
    """The Fame gained whenever a hero is killed."""
    fame_bonus: int
    """What the cards' own Fame will add to the score."""

    def supports(self, attribute: Attribute) -> bool:
        return self.support[_PLACE[attribute]].sources > 0


_PLACE = {attribute: place for place, attribute in enumerate(Attribute)}


def totals(state: State) -> Totals:
    lands = [state.lands[territory] for territory in state.captured]
    items = [
        item
        for holder, held in state.attached.items()
        for item in held
        if holder in BUILDINGS or not ITEMS[item].site
    ]
    return _add_up((*state.buildings, *state.shipments, *state.townsfolk, *lands, *items))


@lru_cache(maxsize=2048)
def _add_up(cards: tuple[str, ...]) -> Totals:
    gifts: list[Benefit] = [_GIVES[card] for card in cards]
    trades = [BUILDINGS[card].trade for card in cards if card in BUILDINGS]
    supported = [gift.supports for gift in gifts]
    return Totals(
        food=sum(gift.food + (trades.count(gift.feeds) if gift.feeds else 0) for gift in gifts),
        gold=sum(gift.gold for gift in gifts),
        board=sum(gift.board for gift in gifts),
        upkeep=max(0, sum(card in HEROES for card in cards) - 1),
        support=tuple(Support(attribute, supported.count(attribute)) for attribute in Attribute),
        resources=tuple(sorted({gift.provides for gift in gifts if gift.provides})),
        defence=sum(gift.defence for gift in gifts),
        brews=sum(gift.brews for gift in gifts),
        visitors=VISITORS + sum(gift.visitors for gift in gifts),
        hand_limit=HAND_LIMIT + sum(gift.hand_size for gift in gifts),
        funeral_fame=sum(gift.funeral_fame for gift in gifts),
        fame_bonus=sum(gift.fame for gift in gifts),
    )


def score(state: State) -> int:
    return state.fame + len(state.heroes) + len(state.buildings) + totals(state).fame_bonus


def lacks(state: State, town: Totals, card: str) -> tuple[str, ...]:
    """What keeps a Town card in the hand from being played, in words."""
    if card in SHIPMENTS:
        spare = len(state.hand) - 1
        return () if spare >= SHIPPING_COST else (f"{SHIPPING_COST} other cards to discard",)
    if card in HEROES and state.leader is None and not state.townsfolk:
        return ()
    needed = TOWN_CARDS[card].requires
    unmet = (spoken(needed),) if needed and not _is_met(needed, town, state.hand) else ()
    return (*_support_lacking(card, town), *unmet) if card in HEROES else unmet


def _is_met(needed: Requirement, town: Totals, hand: Collection[str]) -> bool:
    if needed is Requirement.CRYSTAL_BALL:
        return CRYSTAL_BALL in hand
    if needed is Requirement.BOW_SUPPORT:
        return town.supports(Attribute.BOW)
    return needed in town.resources


def _support_lacking(hero: str, town: Totals) -> list[str]:
    supplies = (("food", town.food), ("board", town.board), ("gold", town.gold))
    short = [f"{town.upkeep + 1 - has} more {what}" for what, has in supplies if has <= town.upkeep]
    attributes = dict.fromkeys(HEROES[hero].attributes)
    return short + [f"{a.title()} support" for a in attributes if not town.supports(a)]
