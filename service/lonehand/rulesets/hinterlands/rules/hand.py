"""The cards in the hand, and what each still lacks to be played."""

from functools import lru_cache

from lonehand.engine import Shape
from lonehand.rulesets.hinterlands.cards import Attribute, Requirement, spoken
from lonehand.rulesets.hinterlands.catalogue import CRYSTAL_BALL, HEROES, SHIPMENTS, TOWN_CARDS
from lonehand.rulesets.hinterlands.state import State
from lonehand.rulesets.hinterlands.totals import Totals

SHIPPING_COST = 6


class HandCard(Shape, frozen=True):
    """A card in the hand."""

    card: str
    """A Town or Item card."""
    lacks: tuple[str, ...]
    """What the town still needs to play a Town card, in words."""


def hand_cards(state: State, town: Totals) -> tuple[HandCard, ...]:
    return _hand(tuple(state.hand), town, state.leader is None and not state.townsfolk)


@lru_cache(maxsize=256)
def _hand(cards: tuple[str, ...], town: Totals, has_no_hero: bool) -> tuple[HandCard, ...]:
    can_ship, has_ball = len(cards) > SHIPPING_COST, CRYSTAL_BALL in cards
    return tuple([_held(card, town, has_no_hero, can_ship, has_ball) for card in cards])


@lru_cache(maxsize=2048)
def _held(card: str, town: Totals, has_no_hero: bool, can_ship: bool, has_ball: bool) -> HandCard:
    if card in SHIPMENTS:
        return HandCard(card, () if can_ship else (f"{SHIPPING_COST} other cards to discard",))
    if card not in TOWN_CARDS or (card in HEROES and has_no_hero):
        return HandCard(card, ())
    needed = TOWN_CARDS[card].requires
    unmet = (spoken(needed),) if needed and not _is_met(needed, town, has_ball) else ()
    return HandCard(card, (*_support_lacking(card, town), *unmet) if card in HEROES else unmet)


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
