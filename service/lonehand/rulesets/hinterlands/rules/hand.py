"""The cards in the hand, and what each still lacks to be played."""

from lonehand.engine import (
    Objection,
    Shape,
    _,
    cached,
    card_name,
    listed,
    ngettext,
    once_per_state,
    suggest,
)
from lonehand.rulesets.hinterlands.actions import Build, Recruit, Ship
from lonehand.rulesets.hinterlands.content import Content
from lonehand.rulesets.hinterlands.content.cards import (
    CRYSTAL_BALL,
    Attribute,
    Requirement,
    TownCard,
    term,
)
from lonehand.rulesets.hinterlands.rules.totals import Totals, totals
from lonehand.rulesets.hinterlands.state import State


class HandCard(Shape, frozen=True):
    """A card in the hand."""

    card: str
    """A Town or Item card."""
    lacks: tuple[str, ...]
    """What the town still needs to play a Town card, in words."""


class _Means(Shape, frozen=True, cache_hash=True):
    """All that decides whether a card can be played."""

    town: Totals
    heroes: tuple[str, ...]
    """A town with no hero takes any recruit, as it took its first leader."""
    can_ship: bool
    has_crystal_ball: bool


@once_per_state
def hand_cards(state: State) -> tuple[HandCard, ...]:
    return _hand(state.content, tuple(state.hand), totals(state), tuple(state.townsfolk))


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
        message = _("The {card} is not in your hand.", card=card_name(content.cards, card))
        return Objection("not-in-hand", message, rule="hand")
    if lacks := hand_cards(state)[state.hand.index(card)].lacks:
        message = _(
            "The {card} needs {needs}.", card=card_name(content.cards, card), needs=listed(lacks)
        )
        return Objection("requirements-unmet", message, rule="requirements")
    return None


def _misspelt(content: Content, typed: str, wanted: dict[str, TownCard]) -> str:
    return "" if typed in content.cards else suggest(typed, wanted)


@cached(512)
def _hand(
    content: Content, hand: tuple[str, ...], town: Totals, heroes: tuple[str, ...]
) -> tuple[HandCard, ...]:
    means = _Means(
        town,
        heroes,
        can_ship=len(hand) > content.rules.shipping_cost,
        has_crystal_ball=CRYSTAL_BALL in hand,
    )
    return tuple(_hand_card(content, card, means) for card in hand)


@cached(2048)
def _hand_card(content: Content, card: str, means: _Means) -> HandCard:
    lacks = []
    if card in content.building_cards:
        lacks = _requirement_lacking(content.building_cards[card], means)
    elif card in content.shipment_cards:
        lacks = _requirement_lacking(content.shipment_cards[card], means)
        if not means.can_ship:
            cost = content.rules.shipping_cost
            lacks += [
                ngettext("{count} other card to discard", "{count} other cards to discard", cost)
            ]
    elif card in means.heroes:
        lacks = [_("the place that its other copy has")]
    elif card in content.hero_cards and means.heroes:
        hero = content.hero_cards[card]
        lacks = _support_lacking(hero, means.town) + _requirement_lacking(hero, means)
    return HandCard(card, tuple(lacks))


def _requirement_lacking(card: TownCard, means: _Means) -> list[str]:
    match card.requires:
        case None:
            return []
        case Requirement.CRYSTAL_BALL:
            is_met = means.has_crystal_ball
        case Requirement.BOW_SUPPORT:
            is_met = means.town.supports(Attribute.BOW)
        case resource:
            is_met = resource in means.town.resources
    return [] if is_met else [term(card.requires)]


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
            lacking.append(_("{attribute} support", attribute=term(attribute)))
    return lacking
