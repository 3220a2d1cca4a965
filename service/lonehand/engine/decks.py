"""A deck is a multiset: its order is decided only as cards are drawn, so no state holds it."""

from typing import Generic, TypeVar

from msgspec import field

from lonehand.engine.dice import Roller, Stream
from lonehand.engine.model import Part

Card = TypeVar("Card", bound=str)


class Deck(Part, Generic[Card]):
    """A draw pile and its discards. Rules call `next_card`; events call the rest."""

    pile: list[Card] = field(default_factory=list)
    discards: list[Card] = field(default_factory=list)
    top: list[Card] = field(default_factory=list)
    """Cards that have been looked at, next first. They lie on the pile, and are not in it."""

    @property
    def size(self) -> int:
        """How many cards can be drawn without a reshuffle."""
        return len(self.top) + len(self.pile)

    def next_card(self, roller: Roller, stream: Stream) -> Card:
        """The card that a draw gives. The deck must not be empty."""
        return self.top[0] if self.top else roller.pick(sorted(self.pile), stream)

    def take(self, card: Card) -> None:
        (self.top if card in self.top else self.pile).remove(card)

    def reveal(self, cards: tuple[Card, ...]) -> None:
        """Fix the order of some cards of the pile, under those already known."""
        for card in cards:
            self.pile.remove(card)
            self.top.append(card)

    def reshuffle(self) -> None:
        self.pile += self.discards
        self.discards = []
