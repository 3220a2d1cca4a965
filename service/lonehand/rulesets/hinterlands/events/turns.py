"""Setting up, the passing of turns, and the decks."""

from lonehand.engine import Deck, Event, counted
from lonehand.rulesets.hinterlands.board import PLOTS
from lonehand.rulesets.hinterlands.catalogue import name, names
from lonehand.rulesets.hinterlands.state import DeckName, Party, Phase, State


class DecksShuffled(Event, frozen=True):
    """The decks were made ready. These lists give their contents, not their order."""

    cards: tuple[str, ...]
    """The Town deck."""
    items: tuple[str, ...]
    """The Item deck."""
    foes: tuple[str, ...]
    """The Foe deck."""

    def apply(self, state: State) -> None:
        state.decks = {
            DeckName.TOWN: Deck(list(self.cards)),
            DeckName.ITEM: Deck(list(self.items)),
            DeckName.FOE: Deck(list(self.foes)),
        }

    def text(self) -> str:
        return "The decks are shuffled."


class LandsLaid(Event, frozen=True):
    """A Land card was put face up on each territory."""

    lands: tuple[str, ...]
    """The cards, row by row from b1 to e5."""

    def apply(self, state: State) -> None:
        state.lands = dict(zip(PLOTS, self.lands, strict=True))

    def text(self) -> str:
        return f"{len(self.lands)} lands are laid out around the town."


class TownFounded(Event, frozen=True):
    """The town began."""

    card: str
    """Its first building, taken from the Town deck."""
    fame: int
    """Its Fame."""

    def apply(self, state: State) -> None:
        state.decks[DeckName.TOWN].take(self.card)
        state.buildings.append(self.card)
        state.fame = self.fame

    def text(self) -> str:
        return f"The town starts with its {name(self.card)} and {self.fame} Fame."


class TurnBegan(Event, frozen=True):
    """A turn began."""

    turn: int
    """Its number, from 1."""

    def apply(self, state: State) -> None:
        state.turn, state.phase, state.fortune_told = self.turn, Phase.SCOUT, False

    def text(self) -> str:
        return f"Turn {self.turn} begins."


class PhaseReached(Event, frozen=True):
    """The turn came to a phase with something to decide."""

    turn_phase: Phase
    """The phase."""

    def apply(self, state: State) -> None:
        state.phase = self.turn_phase

    def text(self) -> str:
        return f"It is the {self.turn_phase.title()} phase."


class PhaseEnded(Event, frozen=True):
    """The player chose to do no more in a phase."""

    turn_phase: Phase
    """The phase."""

    def apply(self, state: State) -> None:
        state.party = Party()

    def text(self) -> str:
        return f"You end the {self.turn_phase.title()} phase."


class FoeScouted(Event, frozen=True):
    """A foe was drawn for a territory on the border."""

    territory: str
    """The territory."""
    foe: str
    """The foe."""

    def apply(self, state: State) -> None:
        state.decks[DeckName.FOE].take(self.foe)
        state.foes[self.territory] = self.foe

    def text(self) -> str:
        return f"Scouts find the {name(self.foe)} at {self.territory}."


class CardsDrawn(Event, frozen=True):
    """Town cards were drawn into the hand."""

    cards: tuple[str, ...]
    """The cards, in order."""

    def apply(self, state: State) -> None:
        for card in self.cards:
            state.decks[DeckName.TOWN].take(card)
        state.hand += self.cards

    def text(self) -> str:
        return f"You draw {names(self.cards)}."


class DeckReshuffled(Event, frozen=True):
    """A deck ran out, and its discards became its pile."""

    deck_name: DeckName
    """The deck."""

    def apply(self, state: State) -> None:
        state.decks[self.deck_name].reshuffle()

    def text(self) -> str:
        return f"The {self.deck_name.title()} deck runs out, and its discards are shuffled."


class FortuneTold(Event, frozen=True):
    """The Fortune Teller showed the next cards of a deck."""

    deck_name: DeckName
    """The deck."""
    cards: tuple[str, ...]
    """The cards, in the order in which they will be drawn."""

    def apply(self, state: State) -> None:
        deck = state.decks[self.deck_name]
        deck.reveal(self.cards[len(deck.top) :])
        state.fortune_told = True

    def text(self) -> str:
        seen = counted(len(self.cards), f"{self.deck_name.title()} card")
        return f"The Fortune Teller foresees {seen}: {names(self.cards)}."


class TownIdled(Event, frozen=True):
    """Nothing was captured on this turn or the one before."""

    amount: int
    """The Fame lost."""
    fame: int
    """The Fame left."""

    def apply(self, state: State) -> None:
        state.fame = self.fame

    def text(self) -> str:
        return f"With no recent capture, Fame falls by {self.amount} to {self.fame}."
