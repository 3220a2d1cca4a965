"""Record keeping: what the cards in play add up to."""

from functools import lru_cache
from operator import attrgetter

from lonehand.engine import Shape
from lonehand.rulesets.hinterlands.cards import Attribute, Benefit, Requirement
from lonehand.rulesets.hinterlands.catalogue import (
    BUILDINGS,
    DRAGON,
    HEROES,
    ITEMS,
    LANDS,
    TOWN_CARDS,
)
from lonehand.rulesets.hinterlands.state import State

VISITORS = 2
HAND_LIMIT = 6

_row = attrgetter(
    *("supports", "provides", "feeds", "food", "gold", "board", "defence", "brews"),
    *("visitors", "hand_size", "funeral_fame", "fame"),
)
_NOTHING = _row(Benefit())
_ROWS = {
    key: _row(card.gives) for cards in (TOWN_CARDS, LANDS, ITEMS) for key, card in cards.items()
} | {DRAGON: _NOTHING}
_TRADES = {key: building.trade for key, building in BUILDINGS.items()}
_CARRIED = {key for key, item in ITEMS.items() if not item.site and _ROWS[key] != _NOTHING}
"""The items that give the town something when a hero holds them."""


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
    return _add_up(
        (*state.buildings, *state.shipments, *state.heroes),
        tuple(map(state.lands.__getitem__, state.captured)),
        tuple(state.attached.items()),
    )


@lru_cache(maxsize=512)
def _add_up(
    in_play: tuple[str, ...],
    lands: tuple[str, ...],
    attached: tuple[tuple[str, tuple[str, ...]], ...],
) -> Totals:
    cards = [*in_play, *lands]
    for holder, held in attached:
        cards += held if holder in BUILDINGS else filter(_CARRIED.__contains__, held)
    supports, provides, feeds, *amounts = zip(_NOTHING, *map(_ROWS.__getitem__, cards), strict=True)
    food, gold, board, defence, brews, visitors, hand_size, funeral_fame, fame = map(sum, amounts)
    trades = list(map(_TRADES.get, in_play))
    return Totals(
        food=food + sum(map(trades.count, filter(None, feeds))),
        gold=gold,
        board=board,
        upkeep=max(0, len(HEROES.keys() & in_play) - 1),
        support=_support(tuple(filter(None, supports))),
        resources=tuple(sorted(set(filter(None, provides)))),
        defence=defence,
        brews=brews,
        visitors=VISITORS + visitors,
        hand_limit=HAND_LIMIT + hand_size,
        funeral_fame=funeral_fame,
        fame_bonus=fame,
    )


@lru_cache(maxsize=512)
def _support(sources: tuple[Attribute, ...]) -> tuple[Support, ...]:
    return tuple([Support(attribute, sources.count(attribute)) for attribute in _PLACE])


def score(state: State, town: Totals | None = None) -> int:
    bonus = (town or totals(state)).fame_bonus
    return state.fame + len(state.heroes) + len(state.buildings) + bonus
