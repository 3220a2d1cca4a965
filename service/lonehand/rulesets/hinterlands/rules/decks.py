"""Drawing cards, and the Fortune Teller, who sees them first."""

from lonehand.engine import D6, Illegal, Stream
from lonehand.rulesets.hinterlands.actions import TellFortune
from lonehand.rulesets.hinterlands.catalogue import FORTUNE_TELLER
from lonehand.rulesets.hinterlands.events.turns import DeckReshuffled, FortuneTold
from lonehand.rulesets.hinterlands.state import DeckName, State, Table

SHUFFLES = {deck: Stream(f"{deck.lower()}-deck") for deck in DeckName}
FORTUNES = Stream("fortunes")


def draw(table: Table, deck: DeckName, count: int) -> tuple[str, ...]:
    """The cards that a draw gives, for an event to take: fewer if the discards run out too."""
    cards = _next_cards(table, deck, count)
    discards = table.state.decks[deck].discards
    if len(cards) < count and discards:
        cards += table.sample(discards, count - len(cards), SHUFFLES[deck])
        table.emit(DeckReshuffled(deck))
    return cards


def _next_cards(table: Table, name: DeckName, count: int) -> tuple[str, ...]:
    deck = table.state.decks[name]
    foreseen = tuple(deck.top[:count])
    return foreseen + table.sample(deck.pile, count - len(foreseen), SHUFFLES[name])


def fortune_objection(state: State, deck: DeckName) -> str | None:
    if FORTUNE_TELLER not in state.buildings:
        return "The town has no Fortune Teller."
    if state.fortune_told:
        return "The Fortune Teller has already looked at a deck this turn."
    if not state.decks[deck].size:
        return f"The {deck.title()} deck has no cards left to look at."
    return None


def tell_fortune(table: Table, action: TellFortune) -> None:
    if objection := fortune_objection(table.state, action.deck_name):
        raise Illegal(objection, rule="fortune-teller")
    count = table.roll(D6, "the cards foreseen", FORTUNES)
    table.emit(FortuneTold(action.deck_name, _next_cards(table, action.deck_name, count)))
