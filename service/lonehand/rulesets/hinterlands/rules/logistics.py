"""The Logistics phase, and picking cards to discard there or for a shipment."""

from collections.abc import Sequence

from lonehand.engine import (
    N_,
    Choice,
    Objection,
    Table,
    _,
    card_name,
    listed,
    ngettext,
    offer,
    once_per_content,
    once_per_state,
    rule,
)
from lonehand.rulesets.hinterlands.actions import Discard, MarkCard, UnmarkCard
from lonehand.rulesets.hinterlands.content import Content
from lonehand.rulesets.hinterlands.events.town import (
    CardMarked,
    CardsDiscarded,
    CardUnmarked,
    ShipmentArrived,
)
from lonehand.rulesets.hinterlands.events.turns import TownIdled
from lonehand.rulesets.hinterlands.rules import streams
from lonehand.rulesets.hinterlands.rules.decisions import Decision
from lonehand.rulesets.hinterlands.rules.dragon import tend_egg
from lonehand.rulesets.hinterlands.rules.leader import lose_if_forgotten
from lonehand.rulesets.hinterlands.rules.totals import totals
from lonehand.rulesets.hinterlands.state import Phase, State


def logistics_phase(table: Table[State]) -> Phase | None:
    """Discard one card at random, and then down to the hand's limit."""
    state = table.state
    tend_egg(table)
    if state.hand:
        _give_up(table, [table.pick(sorted(state.hand), streams.DISCARDS)], at_random=True)
    return None if owed(state, None) > 0 else _end_turn(table)


def is_idle(state: State) -> bool:
    """Whether this turn will cost Fame unless it brings a capture."""
    return state.last_capture is None or state.last_capture < state.turn - 1


def _end_turn(table: Table[State]) -> Phase:
    state, loss = table.state, table.state.content.rules.idle_fame
    if is_idle(state):
        table.emit(TownIdled(loss, state.fame - loss))
        lose_if_forgotten(table, N_("FAME_LOST_TO_IDLENESS"))
    return Phase.SCOUT


@once_per_state
def owed(state: State, shipment: str | None) -> int:
    """How many cards must be discarded: for a shipment, or else for the hand's limit."""
    if shipment:
        return state.content.rules.shipping_cost
    return len(state.hand) - totals(state).hand_limit


@once_per_state
def spare_cards(state: State, shipment: str | None) -> list[str]:
    """A shipment cannot pay for itself."""
    spare = list(state.hand)
    if shipment in spare:
        spare.remove(shipment)
    return spare


def wrong_payment(state: State, cards: Sequence[str], shipment: str | None) -> Objection | None:
    if len(cards) != (count := owed(state, shipment)):
        message = ngettext(
            "Discard {count} card, not {given}.",
            "Discard {count} cards, not {given}.",
            count,
            given=len(cards),
        )
        return Objection("wrong-number-of-discards", message, rule="discard")
    spare = spare_cards(state, shipment)
    if missing := {card: None for card in cards if cards.count(card) > spare.count(card)}:
        names = listed(map(state.content.mention, missing))
        message = _("Your hand has no {cards} to spare.", cards=names)
        return Objection("discards-not-in-hand", message, rule="discard")
    return None


def pay_for_shipment(table: Table[State], shipment: str, cards: Sequence[str]) -> Phase:
    _give_up(table, cards, at_random=False)
    table.emit(ShipmentArrived(shipment))
    return Phase.RAIDERS


def _give_up(table: Table[State], cards: Sequence[str], *, at_random: bool) -> None:
    items = tuple(card for card in cards if card in table.state.content.item_cards)
    town_cards = tuple(card for card in cards if card not in items)
    table.emit(CardsDiscarded(town_cards, items, at_random))


def _cannot_mark_card(state: State, action: MarkCard) -> Objection | None:
    mention, card = state.content.mention, action.card
    if len(state.marked) >= owed(state, state.shipping):
        message = _("You cannot mark {card}: enough cards are marked.", card=mention(card))
        return Objection("enough-marked", message, rule="discard")
    if spare_cards(state, state.shipping).count(card) <= state.marked.count(card):
        message = _(
            "You cannot mark {card}: it is not a spare card in your hand.", card=mention(card)
        )
        return Objection("not-a-spare-card", message, rule="discard")
    return None


@once_per_content
def _offer_mark_card(content: Content, action: MarkCard) -> Choice:
    label = _("Mark {card} to discard", card=card_name(content.cards, action.card))
    return offer(action, label, N_("Discard"), subject=action.card)


@rule(Decision.SHIPMENT, Decision.DISCARD, unless=_cannot_mark_card, offer=_offer_mark_card)
def mark_card(table: Table[State], action: MarkCard) -> None:
    """The cards owed are picked one at a time."""
    table.emit(CardMarked(action.card))


def _cannot_unmark_card(state: State, action: UnmarkCard) -> Objection | None:
    if action.card not in state.marked:
        message = _("{card} is not marked.", card=state.content.mention(action.card))
        return Objection("not-marked", message, rule="discard")
    return None


@once_per_content
def _offer_unmark_card(content: Content, action: UnmarkCard) -> Choice:
    label = _("Keep {card}", card=card_name(content.cards, action.card))
    return offer(action, label, N_("Keep"), subject=action.card)


@rule(unless=_cannot_unmark_card, offer=_offer_unmark_card)
def unmark_card(table: Table[State], action: UnmarkCard) -> None:
    """A marked card can be kept until the discard is made."""
    table.emit(CardUnmarked(action.card))


def _cannot_discard(state: State, action: Discard) -> Objection | None:
    return wrong_payment(state, action.cards or state.marked, state.shipping)


def _offer_discard(state: State, action: Discard) -> Choice:
    label = _("Discard {cards}", cards=state.content.names(state.marked))
    return offer(action, label, N_("Discard"))


@rule(Decision.SHIPMENT, Decision.DISCARD, unless=_cannot_discard, offer=_offer_discard)
def discard(table: Table[State], action: Discard) -> Phase:
    """The cards owed go together. That brings the shipment, or else ends the turn."""
    state = table.state
    cards = action.cards or state.marked
    if state.shipping:
        return pay_for_shipment(table, state.shipping, cards)
    _give_up(table, cards, at_random=False)
    return _end_turn(table)
