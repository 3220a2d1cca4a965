"""The Build and Recruit phases. One card is played a turn, so they are asked as one question."""

from lonehand.engine import (
    N_,
    Choice,
    Objection,
    Table,
    _,
    card_name,
    ngettext,
    offer,
    once_per_content,
    rule,
)
from lonehand.rulesets.hinterlands import words
from lonehand.rulesets.hinterlands.actions import Build, CancelShipment, Recruit, Ship
from lonehand.rulesets.hinterlands.content import Content
from lonehand.rulesets.hinterlands.content.cards import CRYSTAL_BALL, Requirement
from lonehand.rulesets.hinterlands.events.items import ItemAttached
from lonehand.rulesets.hinterlands.events.town import (
    BuildingBuilt,
    HeroRecruited,
    ShipmentCancelled,
    ShipmentOrdered,
)
from lonehand.rulesets.hinterlands.rules.decisions import Decision
from lonehand.rulesets.hinterlands.rules.hand import playable, unplayable
from lonehand.rulesets.hinterlands.rules.leader import appoint_sole_hero
from lonehand.rulesets.hinterlands.rules.logistics import (
    pay_for_shipment,
    spare_cards,
    wrong_payment,
)
from lonehand.rulesets.hinterlands.state import Phase, State


def build_phase(table: Table[State]) -> Phase | None:
    heroes = table.state.content.hero_cards
    return None if any(card not in heroes for card in playable(table.state)) else Phase.RECRUIT


def recruit_phase(table: Table[State]) -> Phase | None:
    return None if playable(table.state) else Phase.RAIDERS


def _cannot_build(state: State, action: Build) -> Objection | None:
    return unplayable(state, action)


@once_per_content
def _offer_build(content: Content, action: Build) -> Choice:
    card = action.card
    label = _(
        "Build the {card}: {effect}",
        card=card_name(content.cards, card),
        effect=content.effect(card),
    )
    return offer(action, label, N_("Build"), subject=card)


@rule(Decision.BUILD, unless=_cannot_build, offer=_offer_build)
def build(table: Table[State], action: Build) -> Phase:
    """Put a building into play. One that requires the Crystal Ball then holds it."""
    table.emit(BuildingBuilt(action.card))
    if table.state.content.building_cards[action.card].requires is Requirement.CRYSTAL_BALL:
        table.emit(ItemAttached(CRYSTAL_BALL, action.card))
    return Phase.RAIDERS


def _cannot_ship(state: State, action: Ship) -> Objection | None:
    if objection := unplayable(state, action):
        return objection
    return wrong_payment(state, action.cards, action.card) if action.cards else None


@once_per_content
def _offer_ship(content: Content, action: Ship) -> Choice:
    label = ngettext(
        "Order the {card} for {cost} card",
        "Order the {card} for {cost} cards",
        content.rules.shipping_cost,
        card=card_name(content.cards, action.card),
        cost=words.shipping_cost(content),
    )
    return offer(action, label, N_("Build"), subject=action.card)


@rule(Decision.BUILD, unless=_cannot_ship, offer=_offer_ship)
def ship(table: Table[State], action: Ship) -> Phase | None:
    """Order a shipment. It is paid for at once if the cards are named, or if none can be kept."""
    table.emit(ShipmentOrdered(action.card))
    others = spare_cards(table.state, action.card)
    if action.cards or len(others) == table.state.content.rules.shipping_cost:
        return pay_for_shipment(table, action.card, action.cards or others)
    return None


def _cannot_cancel_shipment(state: State, action: CancelShipment) -> Objection | None:
    if not state.shipping:
        return Objection("no-shipment", _("No shipment has been ordered."), rule="shipment")
    return None


def _offer_cancel_shipment(state: State, action: CancelShipment) -> Choice:
    assert state.shipping
    label = _("Cancel the {card}", card=card_name(state.content.cards, state.shipping))
    return offer(action, label, N_("Turn"), subject=state.shipping)


@rule(unless=_cannot_cancel_shipment, offer=_offer_cancel_shipment)
def cancel_shipment(table: Table[State], action: CancelShipment) -> None:
    """An order can be taken back until it is paid for."""
    assert table.state.shipping
    table.emit(ShipmentCancelled(table.state.shipping))


def _cannot_recruit(state: State, action: Recruit) -> Objection | None:
    return unplayable(state, action)


@once_per_content
def _offer_recruit(content: Content, action: Recruit) -> Choice:
    hero = action.hero
    label = _(
        "Recruit the {hero}: {effect}",
        hero=card_name(content.cards, hero),
        effect=content.effect(hero),
    )
    return offer(action, label, N_("Recruit"), subject=hero)


@rule(Decision.BUILD, Decision.RECRUIT, unless=_cannot_recruit, offer=_offer_recruit)
def recruit(table: Table[State], action: Recruit) -> Phase:
    """Put a hero into play, in place of building. In a town with no other, that hero leads."""
    table.emit(HeroRecruited(action.hero))
    appoint_sole_hero(table)
    return Phase.RAIDERS
