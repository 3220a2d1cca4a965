"""What a player can ask to do."""

from typing import Annotated

from msgspec import Meta

from lonehand.engine import N_, Action, Input, Key
from lonehand.rulesets.hinterlands.state import DeckName

Keys = Annotated[tuple[Key, ...], Meta(max_length=64)]
PotionCount = Annotated[int, Meta(ge=0, le=100)]


class Fighter(Input, frozen=True):
    """A hero in a fight, and the one item that the hero uses."""

    hero: Key
    """The hero's key, or "dragon"."""
    item: Key | None = None
    """The item. In a game, leave it out for the best lasting item that the hero holds."""


Fighters = Annotated[tuple[Fighter, ...], Meta(max_length=27)]


class ChooseLeader(Action, frozen=True, tag=N_("chooseLeader")):
    """Name the town's leader: any hero card at the start, and later a surviving hero."""

    hero: Key
    """The new leader."""


class Build(Action, frozen=True, tag=N_("build")):
    """Put a building from the hand into play."""

    card: Key
    """The building."""


class Ship(Action, frozen=True, tag=N_("ship")):
    """Put a shipment from the hand into play, for six other cards."""

    card: Key
    """The shipment."""
    cards: Keys = ()
    """The six cards to pay with. Leave them out to pick them one by one."""


class CancelShipment(Action, frozen=True, tag=N_("cancelShipment")):
    """Stop picking the cards for a shipment, and keep them all."""


class Recruit(Action, frozen=True, tag=N_("recruit")):
    """Put a hero from the hand into play, in place of building."""

    hero: Key
    """The hero."""


class EndPhase(Action, frozen=True, tag=N_("endPhase")):
    """Go on without playing a card, without attacking, or without attaching any more items."""


class Defend(Action, frozen=True, tag=N_("defend")):
    """Fight one round against the raiders, with every hero."""

    defenders: Fighters | None = None
    """The heroes whose items you name, in place of the items picked so far."""
    potion_count: PotionCount | None = None
    """How many Potions to drink from the hand, in place of those picked so far."""


class Conquer(Action, frozen=True, tag=N_("conquer")):
    """Attack a territory with the party planned for it, or else the strongest; take a Clearing."""

    territory: Key
    """The territory, such as "b1"."""
    attackers: Fighters | None = None
    """The whole party, of one to six heroes, in place of any other."""
    potion_count: PotionCount | None = None
    """How many Potions to drink from the hand, in place of those picked so far."""


class PlanAttack(Action, frozen=True, tag=N_("planAttack")):
    """Start picking a party for a territory, from the strongest one. It commits to nothing."""

    territory: Key
    """The territory."""


class AddAttacker(Action, frozen=True, tag=N_("addAttacker")):
    """Add a hero to the planned party."""

    hero: Key
    """The hero."""


class RemoveAttacker(Action, frozen=True, tag=N_("removeAttacker")):
    """Leave a hero of the planned party at home."""

    hero: Key
    """The hero."""


class ReadyItem(Action, frozen=True, tag=N_("readyItem")):
    """Pick a hero's one item for the next round."""

    hero: Key
    """The hero."""
    item: Key
    """An item that the hero holds, or a one-use item in the hand."""


class PutAwayItem(Action, frozen=True, tag=N_("putAwayItem")):
    """Take back the pick of a hero's item, so that the best lasting one is used."""

    hero: Key
    """The hero."""


class AddPotion(Action, frozen=True, tag=N_("addPotion")):
    """Pick one more Potion from the hand for the next round."""


class RemovePotion(Action, frozen=True, tag=N_("removePotion")):
    """Pick one Potion fewer for the next round."""


class Attach(Action, frozen=True, tag=N_("attach")):
    """Attach an item from the hand."""

    item: Key
    """The item."""
    holder: Key
    """The hero or building to hold it."""


class PickUp(Action, frozen=True, tag=N_("pickUp")):
    """Start moving an attached item. It must be attached again before the phase ends."""

    item: Key
    """The item."""
    holder: Key
    """The hero or building that holds it."""


class MarkCard(Action, frozen=True, tag=N_("markCard")):
    """Pick a card of the hand to discard, for a shipment or for the hand's limit."""

    card: Key
    """The card."""


class UnmarkCard(Action, frozen=True, tag=N_("unmarkCard")):
    """Take back the pick of a card to discard."""

    card: Key
    """The card."""


class Discard(Action, frozen=True, tag=N_("discard")):
    """Discard the cards owed for a shipment or for the hand's limit."""

    cards: Keys = ()
    """All of the cards. Leave them out to discard the marked ones."""


class TellFortune(Action, frozen=True, tag=N_("tellFortune")):
    """Have the Fortune Teller show the next d6 cards of a deck."""

    deck_name: DeckName
    """The deck."""
