"""The cards in the hand, and what each still lacks to be played."""

from lonehand.engine import Objection, Shape, _, cached, listed, ngettext, once_per_listing, suggest
from lonehand.rulesets.hinterlands.actions import Build, Recruit, Ship
from lonehand.rulesets.hinterlands.content import Content
from lonehand.rulesets.hinterlands.content.cards import (
    CRYSTAL_BALL,
    Attribute,
    Requirement,
    TownCard,
    spoken,
)
from lonehand.rulesets.hinterlands.rules.totals import Totals, totals
from lonehand.rulesets.hinterlands.state import State


class HandCard(Shape, frozen=True):
    """A card in the hand."""

    card: str
    """A Town or Item card."""
    lacks: tuple[str, ...]
    """What the town still needs to play a Town card, in words."""


@once_per_listing
def hand_cards(state: State) -> tuple[HandCard, ...]:
    return _hand(state.content, tuple(state.hand), totals(state), bool(state.townsfolk))


def playable(state: State) -> list[str]:
    """The Town cards in the hand that lack nothing."""
    town_cards = state.content.town_cards
    return [held.card for held in hand_cards(state) if not held.lacks and held.card in town_cards]


def unplayable(state: State, action: Build | Ship | Recruit) -> Objection | None:
    """A card must be of the action's kind, be in the hand, and lack nothing."""
    content = state.content
    card = action.hero if isinstance(action, Recruit) else action.card
    if isinstance(action, Build) and card not in content.building_cards:
        message = _("{card} is not a building.", card=content.mention(card))
        message += _misspelt(content, card, content.building_cards)
        return Objection("not-a-building", message, rule="card-type")
    if isinstance(action, Ship) and card not in content.shipment_cards:
        message = _("{card} is not a shipment.", card=content.mention(card))
        message += _misspelt(content, card, content.shipment_cards)
        return Objection("not-a-shipment", message, rule="card-type")
    if isinstance(action, Recruit) and card not in content.hero_cards:
        message = _("{card} is not a hero.", card=content.mention(card))
        message += _misspelt(content, card, content.hero_cards)
        return Objection("not-a-hero-card", message, rule="card-type")
    if card not in state.hand:
        message = _("The {card} is not in your hand.", card=content.name(card))
        return Objection("not-in-hand", message, rule="hand")
    if lacks := hand_cards(state)[state.hand.index(card)].lacks:
        message = _("The {card} needs {needs}.", card=content.name(card), needs=listed(lacks))
        return Objection("requirements-unmet", message, rule="requirements")
    return None


def _misspelt(content: Content, typed: str, wanted: dict[str, TownCard]) -> str:
    return "" if typed in content.cards else suggest(typed, wanted)


@cached(256)
def _hand(
    content: Content, hand: tuple[str, ...], town: Totals, has_hero: bool
) -> tuple[HandCard, ...]:
    def lacks(card: str) -> list[str]:
        if card in content.building_cards:
            return _requirement_lacking(content.building_cards[card], town, hand)
        if card in content.shipment_cards and len(hand) <= (cost := content.rules.shipping_cost):
            return [
                ngettext("{count} other card to discard", "{count} other cards to discard", cost)
            ]
        # A town with no hero takes any recruit, as it took its first leader.
        if card in content.hero_cards and has_hero:
            hero = content.hero_cards[card]
            return _support_lacking(hero, town) + _requirement_lacking(hero, town, hand)
        return []

    return tuple(HandCard(card, tuple(lacks(card))) for card in hand)


def _requirement_lacking(card: TownCard, town: Totals, hand: tuple[str, ...]) -> list[str]:
    match card.requires:
        case None:
            return []
        case Requirement.CRYSTAL_BALL:
            is_met = CRYSTAL_BALL in hand
        case Requirement.BOW_SUPPORT:
            is_met = town.supports(Attribute.BOW)
        case resource:
            is_met = resource in town.resources
    return [] if is_met else [spoken(card.requires)]


def _support_lacking(hero: TownCard, town: Totals) -> list[str]:
    needed, lacking = town.upkeep + 1, []
    if town.food < needed:
        lacking.append(_("{count} more food", count=needed - town.food))
    if town.board < needed:
        lacking.append(_("{count} more board", count=needed - town.board))
    if town.gold < needed:
        lacking.append(_("{count} more gold", count=needed - town.gold))
    for attribute in dict.fromkeys(hero.attributes):
        if not town.supports(attribute):
            lacking.append(_("{attribute} support", attribute=spoken(attribute)))
    return lacking
