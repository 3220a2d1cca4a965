"""The Build and Recruit phases. One card is played a turn, so they are asked as one question."""

from collections.abc import Collection

from lonehand.engine import Illegal, listed, suggest
from lonehand.rulesets.hinterlands.actions import Build, CancelShipment, Recruit, Ship
from lonehand.rulesets.hinterlands.cards import Requirement
from lonehand.rulesets.hinterlands.catalogue import (
    BUILDINGS,
    CARDS,
    CRYSTAL_BALL,
    HEROES,
    SHIPMENTS,
    TOWN_CARDS,
    name,
)
from lonehand.rulesets.hinterlands.decisions import Decision, require
from lonehand.rulesets.hinterlands.events.items import ItemAttached
from lonehand.rulesets.hinterlands.events.town import (
    BuildingBuilt,
    HeroRecruited,
    ShipmentCancelled,
    ShipmentOrdered,
)
from lonehand.rulesets.hinterlands.hand import SHIPPING_COST, hand_cards
from lonehand.rulesets.hinterlands.leader import appoint_sole_hero
from lonehand.rulesets.hinterlands.logistics import discardable, pay_for_shipment
from lonehand.rulesets.hinterlands.state import Phase, State, Table
from lonehand.rulesets.hinterlands.totals import totals


def playable(state: State) -> list[str]:
    """The Town cards in the hand that lack nothing."""
    hand = hand_cards(state, totals(state))
    return [held.card for held in hand if not held.lacks and held.card in TOWN_CARDS]


def build_phase(table: Table) -> Phase | None:
    return None if any(card not in HEROES for card in playable(table.state)) else Phase.RECRUIT


def recruit_phase(table: Table) -> Phase | None:
    return None if playable(table.state) else Phase.RAIDERS


def build(table: Table, action: Build) -> Phase:
    _require_playable(table.state, action.card, BUILDINGS, "building")
    require(table.state, "build", Decision.BUILD)
    table.emit(BuildingBuilt(action.card))
    if BUILDINGS[action.card].requires is Requirement.CRYSTAL_BALL:
        table.emit(ItemAttached(CRYSTAL_BALL, action.card))
    return Phase.RAIDERS


def ship(table: Table, action: Ship) -> Phase | None:
    state = table.state
    _require_playable(state, action.card, SHIPMENTS, "shipment")
    require(state, "order a shipment", Decision.BUILD)
    table.emit(ShipmentOrdered(action.card))
    others = discardable(state)
    if action.cards or len(others) == SHIPPING_COST:
        return pay_for_shipment(table, action.card, action.cards or others)
    return None


def cancel_shipment(table: Table, action: CancelShipment) -> None:
    if not table.state.shipping:
        raise Illegal("No shipment has been ordered.", rule="shipment")
    table.emit(ShipmentCancelled(table.state.shipping))


def recruit(table: Table, action: Recruit) -> Phase:
    _require_playable(table.state, action.hero, HEROES, "hero")
    require(table.state, "recruit", Decision.BUILD, Decision.RECRUIT)
    table.emit(HeroRecruited(action.hero))
    appoint_sole_hero(table)
    return Phase.RAIDERS


def _require_playable(state: State, card: str, cards: Collection[str], kind: str) -> None:
    if card not in cards:
        misspelt = "" if card in CARDS else suggest(card, cards)
        raise Illegal(f"{name(card)} is not a {kind}.{misspelt}", rule="card-type")
    if card not in state.hand:
        raise Illegal(f"The {name(card)} is not in your hand.", rule="hand")
    if missing := hand_cards(state, totals(state))[state.hand.index(card)].lacks:
        raise Illegal(f"The {name(card)} needs {listed(missing)}.", rule="requirements")
