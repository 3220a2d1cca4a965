"""Setting up, the passing of turns, and the decks."""

from lonehand.engine import Deck, Event, Importance, _, card_name, ngettext
from lonehand.rulesets.hinterlands import words
from lonehand.rulesets.hinterlands.content import Content
from lonehand.rulesets.hinterlands.state import DeckName, Party, Phase, State


class DecksShuffled(Event, frozen=True, tag="DecksShuffled"):
    """The decks were made ready. These lists give their contents, not their order."""

    matters = Importance.ROUTINE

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

    def tell(self, content: Content) -> str:
        return _("The decks are shuffled.")


class LandsLaid(Event, frozen=True, tag="LandsLaid"):
    """A Land card was put face up on each territory."""

    matters = Importance.ROUTINE

    lands: tuple[str, ...]
    """The cards, row by row from b1 to e5."""

    def apply(self, state: State) -> None:
        state.lands = dict(zip(state.content.plots, self.lands, strict=True))

    def tell(self, content: Content) -> str:
        return ngettext(
            "{count} land is laid out around the town.",
            "{count} lands are laid out around the town.",
            len(self.lands),
        )


class TownFounded(Event, frozen=True, tag="TownFounded"):
    """The town began."""

    card: str
    """Its first building, taken from the Town deck."""
    fame: int
    """Its Fame."""

    def apply(self, state: State) -> None:
        state.decks[DeckName.TOWN].take(self.card)
        state.buildings.append(self.card)
        state.fame = self.fame

    def tell(self, content: Content) -> str:
        return _(
            "The town starts with its {card} and {fame} Fame.",
            card=card_name(content.cards, self.card),
            fame=self.fame,
        )


class TurnBegan(Event, frozen=True, tag="TurnBegan"):
    """A turn began."""

    matters = Importance.ROUTINE

    turn: int
    """Its number, from 1."""

    def apply(self, state: State) -> None:
        state.turn, state.phase, state.fortune_told = self.turn, Phase.SCOUT, False

    def tell(self, content: Content) -> str:
        return _("Turn {turn} begins.", turn=self.turn)


class PhaseReached(Event, frozen=True, tag="PhaseReached"):
    """The turn came to a phase with something to decide."""

    matters = Importance.ROUTINE

    turn_phase: Phase
    """The phase."""

    def apply(self, state: State) -> None:
        state.phase = self.turn_phase

    def tell(self, content: Content) -> str:
        return _("It is the {phase} phase.", phase=words.phase_name(self.turn_phase))


class PhaseEnded(Event, frozen=True, tag="PhaseEnded"):
    """The player chose to do no more in a phase."""

    matters = Importance.ROUTINE

    turn_phase: Phase
    """The phase."""

    def apply(self, state: State) -> None:
        state.party = Party()

    def tell(self, content: Content) -> str:
        return _("You end the {phase} phase.", phase=words.phase_name(self.turn_phase))


class FoeScouted(Event, frozen=True, tag="FoeScouted"):
    """A foe was drawn for a territory on the border."""

    territory: str
    """The territory."""
    foe: str
    """The foe."""

    def apply(self, state: State) -> None:
        state.decks[DeckName.FOE].take(self.foe)
        state.foes[self.territory] = self.foe

    def tell(self, content: Content) -> str:
        return _(
            "Scouts find the {foe} at {territory}.",
            foe=card_name(content.cards, self.foe),
            territory=self.territory,
        )


class CardsDrawn(Event, frozen=True, tag="CardsDrawn"):
    """Town cards were drawn into the hand."""

    cards: tuple[str, ...]
    """The cards, in order."""

    def apply(self, state: State) -> None:
        for card in self.cards:
            state.decks[DeckName.TOWN].take(card)
        state.hand += self.cards

    def tell(self, content: Content) -> str:
        return _("You draw {cards}.", cards=content.names(self.cards))


class DeckReshuffled(Event, frozen=True, tag="DeckReshuffled"):
    """A deck ran out, and its discards became its pile."""

    matters = Importance.ROUTINE

    deck_name: DeckName
    """The deck."""

    def apply(self, state: State) -> None:
        state.decks[self.deck_name].reshuffle()

    def tell(self, content: Content) -> str:
        deck = words.deck_name(self.deck_name)
        return _("The {deck} deck runs out, and its discards are shuffled.", deck=deck)


class FortuneTold(Event, frozen=True, tag="FortuneTold"):
    """The Fortune Teller showed the next cards of a deck."""

    matters = Importance.READ_OUT

    deck_name: DeckName
    """The deck."""
    cards: tuple[str, ...]
    """The cards, in the order in which they will be drawn."""

    def apply(self, state: State) -> None:
        deck = state.decks[self.deck_name]
        deck.reveal(self.cards[len(deck.top) :])
        state.fortune_told = True

    def tell(self, content: Content) -> str:
        return ngettext(
            "The Fortune Teller foresees {count} {deck} card: {cards}.",
            "The Fortune Teller foresees {count} {deck} cards: {cards}.",
            len(self.cards),
            deck=words.deck_name(self.deck_name),
            cards=content.names(self.cards),
        )


class TownIdled(Event, frozen=True, tag="TownIdled"):
    """Nothing was captured on this turn or the one before."""

    matters = Importance.NOTABLE

    amount: int
    """The Fame lost."""
    fame: int
    """The Fame left."""

    def apply(self, state: State) -> None:
        state.fame = self.fame

    def tell(self, content: Content) -> str:
        return _(
            "With no recent capture, Fame falls by {amount} to {fame}.",
            amount=self.amount,
            fame=self.fame,
        )
