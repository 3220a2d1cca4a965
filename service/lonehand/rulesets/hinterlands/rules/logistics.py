"""The Logistics phase, and picking cards to discard there or for a shipment."""

from collections import Counter
from collections.abc import Sequence

from lonehand.engine import Illegal, Stream, counted
from lonehand.rulesets.hinterlands.actions import Discard, MarkCard, UnmarkCard
from lonehand.rulesets.hinterlands.catalogue import ITEMS, name, names
from lonehand.rulesets.hinterlands.decisions import Decision, require
from lonehand.rulesets.hinterlands.dragon import tend_egg
from lonehand.rulesets.hinterlands.events.town import (
    CardMarked,
    CardsDiscarded,
    CardUnmarked,
    ShipmentArrived,
)
from lonehand.rulesets.hinterlands.events.turns import TownIdled
from lonehand.rulesets.hinterlands.hand import SHIPPING_COST
from lonehand.rulesets.hinterlands.leader import lose_if_forgotten
from lonehand.rulesets.hinterlands.state import Phase, State, Table
from lonehand.rulesets.hinterlands.totals import totals

IDLE_FAME = 1
DISCARDS = Stream("discards")


def logistics_phase(table: Table) -> Phase | None:
    state = table.state
    tend_egg(table)
    if state.hand:
        table.emit(_discarded([table.pick(sorted(state.hand), DISCARDS)], at_random=True))
    return None if owed(state) > 0 else _end_turn(table)


def is_idle(state: State) -> bool:
    """Whether this turn will cost Fame unless it brings a capture."""
    return state.last_capture is None or state.last_capture < state.turn - 1


def _end_turn(table: Table) -> Phase:
    if is_idle(table.state):
        table.emit(TownIdled(IDLE_FAME, table.state.fame - IDLE_FAME))
        lose_if_forgotten(table, "FAME_LOST_TO_IDLENESS")
    return Phase.SCOUT


def owed(state: State) -> int:
    """How many cards must be discarded, the marked ones included."""
    return SHIPPING_COST if state.shipping else len(state.hand) - totals(state).hand_limit


def discardable(state: State) -> list[str]:
    return [card for card in state.hand if card != state.shipping]


def markable(state: State) -> list[str]:
    """The different cards that can be marked next."""
    if len(state.marked) >= owed(state):
        return []
    cards = discardable(state)
    return [card for card in dict.fromkeys(cards) if cards.count(card) > state.marked.count(card)]


def mark_card(table: Table, action: MarkCard) -> None:
    state = table.state
    require(state, "discard", Decision.SHIPMENT, Decision.DISCARD)
    if action.card not in (cards := markable(state)):
        why = "it is not a spare card in your hand" if cards else "enough cards are marked"
        raise Illegal(f"You cannot mark {name(action.card)}: {why}.", rule="discard")
    table.emit(CardMarked(action.card))


def unmark_card(table: Table, action: UnmarkCard) -> None:
    if action.card not in table.state.marked:
        raise Illegal(f"{name(action.card)} is not marked.", rule="discard")
    table.emit(CardUnmarked(action.card))


def discard(table: Table, action: Discard) -> Phase:
    state = table.state
    require(state, "discard", Decision.SHIPMENT, Decision.DISCARD)
    cards = action.cards or state.marked
    if state.shipping:
        return pay_for_shipment(table, state.shipping, cards)
    _discard_owed(table, cards)
    return _end_turn(table)


def pay_for_shipment(table: Table, shipment: str, cards: Sequence[str]) -> Phase:
    _discard_owed(table, cards)
    table.emit(ShipmentArrived(shipment))
    return Phase.RAIDERS


def _discard_owed(table: Table, cards: Sequence[str]) -> None:
    if len(cards) != (count := owed(table.state)):
        raise Illegal(f"Discard {counted(count, 'card')}, not {len(cards)}.", rule="discard")
    if missing := Counter(cards) - Counter(discardable(table.state)):
        raise Illegal(f"Your hand has no {names(missing)} to spare.", rule="discard")
    table.emit(_discarded(cards, at_random=False))


def _discarded(cards: Sequence[str], *, at_random: bool) -> CardsDiscarded:
    items = tuple(card for card in cards if card in ITEMS)
    return CardsDiscarded(tuple(card for card in cards if card not in ITEMS), items, at_random)
