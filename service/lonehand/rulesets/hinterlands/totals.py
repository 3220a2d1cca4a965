"""Record keeping: what the cards in play add up to, and what a card in the hand still lacks."""

from collections import Counter
from functools import lru_cache
from itertools import filterfalse
from operator import attrgetter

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
_amounts = attrgetter(
    "food", "gold", "board", "defence", "brews", "visitors", "hand_size", "funeral_fame", "fame"
)
_AMOUNTS = {key: _amounts(gift) for key, gift in _GIVES.items()}
_NOTHING = _amounts(Benefit())
_SITED = {key for key, item in ITEMS.items() if item.site}
"""These give nothing unless they are in a building."""


class Support(Shape, frozen=True):
    """The town's support for one attribute. One source is enough for any number of heroes."""

    attribute: Attribute
    """The attribute."""
    sources: int
    """How many cards give it."""


class Totals(Shape, frozen=True, cache_hash=True):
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
    cards = [*state.buildings, *state.shipments, *state.townsfolk]
    cards += map(state.lands.__getitem__, state.captured)
    for holder, held in state.attached.items():
        cards += held if holder in BUILDINGS else filterfalse(_SITED.__contains__, held)
    return _add_up(tuple(cards))


@lru_cache(maxsize=2048)
def _add_up(cards: tuple[str, ...]) -> Totals:
    gifts = [_GIVES[card] for card in cards]
    trades = [BUILDINGS[card].trade for card in cards if card in BUILDINGS]
    supported = Counter([gift.supports for gift in gifts])
    columns = zip(_NOTHING, *map(_AMOUNTS.__getitem__, cards), strict=True)
    food, gold, board, defence, brews, visitors, hand_size, funeral_fame, fame = map(sum, columns)
    return Totals(
        food=food + sum([trades.count(gift.feeds) for gift in gifts if gift.feeds]),
        gold=gold,
        board=board,
        upkeep=max(0, sum(map(HEROES.__contains__, cards)) - 1),
        support=tuple([Support(attribute, supported.get(attribute, 0)) for attribute in _PLACE]),
        resources=tuple(sorted({gift.provides for gift in gifts if gift.provides})),
        defence=defence,
        brews=brews,
        visitors=VISITORS + visitors,
        hand_limit=HAND_LIMIT + hand_size,
        funeral_fame=funeral_fame,
        fame_bonus=fame,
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
    return _unmet(card, town, CRYSTAL_BALL in state.hand)


@lru_cache(maxsize=8192)
def _unmet(card: str, town: Totals, has_crystal_ball: bool) -> tuple[str, ...]:
    needed = TOWN_CARDS[card].requires
    unmet = (spoken(needed),) if needed and not _is_met(needed, town, has_crystal_ball) else ()
    return (*_support_lacking(card, town), *unmet) if card in HEROES else unmet


def _is_met(needed: Requirement, town: Totals, has_crystal_ball: bool) -> bool:
    if needed is Requirement.CRYSTAL_BALL:
        return has_crystal_ball
    if needed is Requirement.BOW_SUPPORT:
        return town.supports(Attribute.BOW)
    return needed in town.resources


def _support_lacking(hero: str, town: Totals) -> list[str]:
    supplies = (("food", town.food), ("board", town.board), ("gold", town.gold))
    short = [f"{town.upkeep + 1 - has} more {what}" for what, has in supplies if has <= town.upkeep]
    attributes = dict.fromkeys(HEROES[hero].attributes)
    return short + [f"{a.title()} support" for a in attributes if not town.supports(a)]
