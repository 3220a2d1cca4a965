"""Items found, moved and used up, and the Dragon."""

from lonehand.engine import Event, Importance, _, card_name
from lonehand.rulesets.hinterlands.content import Content
from lonehand.rulesets.hinterlands.content.cards import DRAGON, DRAGONS_EGG
from lonehand.rulesets.hinterlands.state import DeckName, State


def _detach(state: State, item: str, holder: str) -> None:
    held = list(state.attached.pop(holder))
    held.remove(item)
    if held:
        state.attached[holder] = tuple(held)


class ItemFound(Event, frozen=True, tag="ItemFound"):
    """A conquest's reward was drawn into the hand."""

    matters = Importance.NOTABLE

    item: str
    """The item."""
    must_attach: bool
    """Whether it has to be attached in this Equip phase."""

    def apply(self, state: State) -> None:
        state.decks[DeckName.ITEM].take(self.item)
        state.hand.append(self.item)
        state.loose_item = self.item if self.must_attach else None

    def tell(self, content: Content) -> str:
        return _("The heroes bring home an item: {item}.", item=card_name(content.cards, self.item))


class ItemAttached(Event, frozen=True, tag="ItemAttached"):
    """An item went from the hand to a hero or a building."""

    item: str
    """The item."""
    holder: str
    """The hero or building."""

    def apply(self, state: State) -> None:
        state.hand.remove(self.item)
        state.attached[self.holder] = (*state.items_of(self.holder), self.item)
        if state.loose_item == self.item:
            state.loose_item = None

    def tell(self, content: Content) -> str:
        return _(
            "The {holder} gets the {item}.",
            holder=card_name(content.cards, self.holder),
            item=card_name(content.cards, self.item),
        )


class ItemPickedUp(Event, frozen=True, tag="ItemPickedUp"):
    """An item went to the hand, on its way to another holder."""

    item: str
    """The item."""
    holder: str
    """The hero or building that held it."""

    def apply(self, state: State) -> None:
        _detach(state, self.item, self.holder)
        state.hand.append(self.item)
        state.loose_item = self.item

    def tell(self, content: Content) -> str:
        return _(
            "The {holder} hands over the {item}.",
            holder=card_name(content.cards, self.holder),
            item=card_name(content.cards, self.item),
        )


class ItemSpent(Event, frozen=True, tag="ItemSpent"):
    """A one-use item was used in a fight and discarded."""

    item: str
    """The item."""
    spent_from: str | None
    """The hero who held it, or null if it came from the hand."""

    def apply(self, state: State) -> None:
        if self.spent_from:
            _detach(state, self.item, self.spent_from)
        else:
            state.hand.remove(self.item)
        state.decks[DeckName.ITEM].discards.append(self.item)

    def tell(self, content: Content) -> str:
        item = card_name(content.cards, self.item)
        if not self.spent_from:
            return _("You use up the {item}.", item=item)
        return _(
            "The {hero} uses up the {item}.",
            hero=card_name(content.cards, self.spent_from),
            item=item,
        )


class EggTended(Event, frozen=True, tag="EggTended"):
    """Foe cards were drawn and discarded for the Dragon's Egg."""

    foes: tuple[str, ...]
    """The cards, in order."""

    def apply(self, state: State) -> None:
        deck = state.decks[DeckName.FOE]
        for foe in self.foes:
            deck.take(foe)
        deck.discards += self.foes

    def tell(self, content: Content) -> str:
        return _("For the Dragon's Egg you turn up {foes}.", foes=content.names(self.foes))


class DragonHatched(Event, frozen=True, tag="DragonHatched"):
    """The Dragon joined the heroes, and its egg was discarded."""

    matters = Importance.NOTABLE

    holder: str
    """The herder that held the egg."""

    def apply(self, state: State) -> None:
        _detach(state, DRAGONS_EGG, self.holder)
        state.decks[DeckName.ITEM].discards.append(DRAGONS_EGG)
        state.decks[DeckName.FOE].discards.remove(DRAGON)
        state.heroes.append(DRAGON)

    def tell(self, content: Content) -> str:
        return _(
            "The egg hatches at the {holder}, and the Dragon joins the town!",
            holder=card_name(content.cards, self.holder),
        )


class DragonStayed(Event, frozen=True, tag="DragonStayed"):
    """The Dragon fought a round, and stays."""

    def tell(self, content: Content) -> str:
        return _("The Dragon stays.")


class DragonLeft(Event, frozen=True, tag="DragonLeft"):
    """The Dragon fought a round, and went back to the Foe discards."""

    matters = Importance.NOTABLE

    def apply(self, state: State) -> None:
        state.heroes.remove(DRAGON)
        state.decks[DeckName.FOE].discards.append(DRAGON)

    def tell(self, content: Content) -> str:
        return _("The Dragon flies away.")
