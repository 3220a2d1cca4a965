"""Drawing cards, and the Fortune Teller, who sees them first."""

from lonehand.engine import D6, N_, Choice, Objection, Table, _, offer, rule
from lonehand.rulesets.hinterlands import words
from lonehand.rulesets.hinterlands.actions import TellFortune
from lonehand.rulesets.hinterlands.content.cards import FORTUNE_TELLER
from lonehand.rulesets.hinterlands.events.turns import DeckReshuffled, FortuneTold
from lonehand.rulesets.hinterlands.rules import streams
from lonehand.rulesets.hinterlands.state import DeckName, State


def draw(table: Table[State], deck: DeckName, count: int) -> tuple[str, ...]:
    """The cards that a draw gives, for an event to take: fewer if the discards run out too."""
    cards = _next_cards(table, deck, count)
    discards = table.state.decks[deck].discards
    if len(cards) < count and discards:
        cards += table.sample(discards, count - len(cards), streams.DECKS[deck])
        table.emit(DeckReshuffled(deck))
    return cards


def _next_cards(table: Table[State], name: DeckName, count: int) -> tuple[str, ...]:
    deck = table.state.decks[name]
    foreseen = tuple(deck.top[:count])
    return foreseen + table.sample(deck.pile, count - len(foreseen), streams.DECKS[name])


def _cannot_tell_fortune(state: State, action: TellFortune) -> Objection | None:
    if FORTUNE_TELLER not in state.buildings:
        message = _("The town has no Fortune Teller.")
        return Objection("no-fortune-teller", message, rule="fortune-teller")
    if state.fortune_told:
        message = _("The Fortune Teller has already looked at a deck this turn.")
        return Objection("fortune-already-told", message, rule="fortune-teller")
    if not state.decks[action.deck_name].size:
        deck = words.deck_name(action.deck_name)
        message = _("The {deck} deck has no cards left to look at.", deck=deck)
        return Objection("nothing-to-foresee", message, rule="fortune-teller")
    return None


def _offer_tell_fortune(state: State, action: TellFortune) -> Choice:
    label = _("Look at the {deck} deck", deck=words.deck_name(action.deck_name))
    return offer(action, label, N_("Fortune Teller"))


@rule(unless=_cannot_tell_fortune, offer=_offer_tell_fortune)
def tell_fortune(table: Table[State], action: TellFortune) -> None:
    """Once a turn, at any decision, the Fortune Teller shows the next d6 cards of a deck."""
    count = table.roll(D6, words.CARDS_FORESEEN, streams.FORTUNES)
    table.emit(FortuneTold(action.deck_name, _next_cards(table, action.deck_name, count)))
