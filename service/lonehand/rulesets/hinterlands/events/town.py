"""Cards played and discarded, and the town's leaders."""

from lonehand.engine import Event
from lonehand.rulesets.hinterlands.catalogue import name, names
from lonehand.rulesets.hinterlands.state import DeckName, State


class FounderChosen(Event, frozen=True):
    """The first leader was taken from the Town deck."""

    hero: str
    """The leader."""

    def apply(self, state: State) -> None:
        state.decks[DeckName.TOWN].take(self.hero)
        state.heroes.append(self.hero)
        state.leader = self.hero

    def text(self) -> str:
        return f"The {name(self.hero)} leads the town."


class LeaderAppointed(Event, frozen=True):
    """A hero in play took the place of a dead leader."""

    hero: str
    """The new leader."""

    def apply(self, state: State) -> None:
        state.leader = self.hero

    def text(self) -> str:
        return f"The {name(self.hero)} is the new leader."


class BuildingBuilt(Event, frozen=True):
    """A building came into play from the hand."""

    card: str
    """The building."""

    def apply(self, state: State) -> None:
        state.hand.remove(self.card)
        state.buildings.append(self.card)

    def text(self) -> str:
        return f"The {name(self.card)} is built."


class HeroRecruited(Event, frozen=True):
    """A hero came into play from the hand."""

    hero: str
    """The hero."""

    def apply(self, state: State) -> None:
        state.hand.remove(self.hero)
        state.heroes.append(self.hero)

    def text(self) -> str:
        return f"The {name(self.hero)} joins the town."


class ShipmentOrdered(Event, frozen=True):
    """The player began to pick the cards that pay for a shipment."""

    card: str
    """The shipment."""

    def apply(self, state: State) -> None:
        state.shipping = self.card

    def text(self) -> str:
        return f"You order the {name(self.card)}."


class ShipmentCancelled(Event, frozen=True):
    """The player took back the order for a shipment."""

    card: str
    """The shipment, which stays in the hand."""

    def apply(self, state: State) -> None:
        state.shipping, state.marked = None, []

    def text(self) -> str:
        return f"You cancel the {name(self.card)}."


class ShipmentArrived(Event, frozen=True):
    """A shipment came into play from the hand."""

    card: str
    """The shipment."""

    def apply(self, state: State) -> None:
        state.hand.remove(self.card)
        state.shipments.append(self.card)
        state.shipping = None

    def text(self) -> str:
        return f"The {name(self.card)} arrives."


class CardMarked(Event, frozen=True):
    """A card of the hand was picked for discarding."""

    card: str
    """The card."""

    def apply(self, state: State) -> None:
        state.marked.append(self.card)

    def text(self) -> str:
        return f"You mark {name(self.card)} to discard."


class CardUnmarked(Event, frozen=True):
    """A card is no longer picked for discarding."""

    card: str
    """The card."""

    def apply(self, state: State) -> None:
        state.marked.remove(self.card)

    def text(self) -> str:
        return f"You keep {name(self.card)} after all."


class CardsDiscarded(Event, frozen=True):
    """Cards of the hand went to their decks' discards."""

    cards: tuple[str, ...]
    """The Town cards."""
    items: tuple[str, ...]
    """The Item cards."""
    at_random: bool
    """Whether chance picked them, and not the player."""

    def apply(self, state: State) -> None:
        for card in self.cards + self.items:
            state.hand.remove(card)
        state.decks[DeckName.TOWN].discards += self.cards
        state.decks[DeckName.ITEM].discards += self.items
        state.marked = []

    def text(self) -> str:
        how = " at random" if self.at_random else ""
        return f"You discard {names(self.cards + self.items)}{how}."
