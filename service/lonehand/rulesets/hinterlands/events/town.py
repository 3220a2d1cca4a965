"""Cards played and discarded, and the town's leaders."""

from lonehand.engine import Event, Importance, _, card_name
from lonehand.rulesets.hinterlands.content import Content
from lonehand.rulesets.hinterlands.state import DeckName, State


class FounderChosen(Event, frozen=True, tag="FounderChosen"):
    """The first leader was taken from the Town deck."""

    hero: str
    """The leader."""

    def apply(self, state: State) -> None:
        state.decks[DeckName.TOWN].take(self.hero)
        state.heroes.append(self.hero)
        state.leader = self.hero

    def tell(self, content: Content) -> str:
        return _("The {hero} leads the town.", hero=card_name(content.cards, self.hero))


class LeaderAppointed(Event, frozen=True, tag="LeaderAppointed"):
    """A hero in play took the place of a dead leader."""

    hero: str
    """The new leader."""

    def apply(self, state: State) -> None:
        state.leader = self.hero

    def tell(self, content: Content) -> str:
        return _("The {hero} is the new leader.", hero=card_name(content.cards, self.hero))


class BuildingBuilt(Event, frozen=True, tag="BuildingBuilt"):
    """A building came into play from the hand."""

    card: str
    """The building."""

    def apply(self, state: State) -> None:
        state.hand.remove(self.card)
        state.buildings.append(self.card)

    def tell(self, content: Content) -> str:
        return _("The {card} is built.", card=card_name(content.cards, self.card))


class HeroRecruited(Event, frozen=True, tag="HeroRecruited"):
    """A hero came into play from the hand."""

    hero: str
    """The hero."""

    def apply(self, state: State) -> None:
        state.hand.remove(self.hero)
        state.heroes.append(self.hero)

    def tell(self, content: Content) -> str:
        return _("The {hero} joins the town.", hero=card_name(content.cards, self.hero))


class ShipmentOrdered(Event, frozen=True, tag="ShipmentOrdered"):
    """The player began to pick the cards that pay for a shipment."""

    card: str
    """The shipment."""

    def apply(self, state: State) -> None:
        state.shipping = self.card

    def tell(self, content: Content) -> str:
        return _("You order the {card}.", card=card_name(content.cards, self.card))


class ShipmentCancelled(Event, frozen=True, tag="ShipmentCancelled"):
    """The player took back the order for a shipment."""

    card: str
    """The shipment, which stays in the hand."""

    def apply(self, state: State) -> None:
        state.shipping, state.marked = None, []

    def tell(self, content: Content) -> str:
        return _("You cancel the {card}.", card=card_name(content.cards, self.card))


class ShipmentArrived(Event, frozen=True, tag="ShipmentArrived"):
    """A shipment came into play from the hand."""

    card: str
    """The shipment."""

    def apply(self, state: State) -> None:
        state.hand.remove(self.card)
        state.shipments.append(self.card)
        state.shipping = None

    def tell(self, content: Content) -> str:
        return _("The {card} arrives.", card=card_name(content.cards, self.card))


class CardMarked(Event, frozen=True, tag="CardMarked"):
    """A card of the hand was picked for discarding."""

    matters = Importance.ROUTINE

    card: str
    """The card."""

    def apply(self, state: State) -> None:
        state.marked.append(self.card)

    def tell(self, content: Content) -> str:
        return _("You mark {card} to discard.", card=card_name(content.cards, self.card))


class CardUnmarked(Event, frozen=True, tag="CardUnmarked"):
    """A card is no longer picked for discarding."""

    matters = Importance.ROUTINE

    card: str
    """The card."""

    def apply(self, state: State) -> None:
        state.marked.remove(self.card)

    def tell(self, content: Content) -> str:
        return _("You keep {card} after all.", card=card_name(content.cards, self.card))


class CardsDiscarded(Event, frozen=True, tag="CardsDiscarded"):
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

    def tell(self, content: Content) -> str:
        cards = content.names(self.cards + self.items)
        if self.at_random:
            return _("You discard {cards} at random.", cards=cards)
        return _("You discard {cards}.", cards=cards)
