"""Parties, raids and conquests."""

from lonehand.engine import Event, counted
from lonehand.rulesets.hinterlands.catalogue import DRAGON, name, names
from lonehand.rulesets.hinterlands.state import DeckName, Party, Raid, State


class AttackPlanned(Event, frozen=True):
    """The player began to pick a party for a territory."""

    territory: str
    """The territory."""
    heroes: tuple[str, ...]
    """The party to start from."""

    def apply(self, state: State) -> None:
        state.party = Party(self.territory, list(self.heroes))

    def text(self) -> str:
        return f"You plan an attack on {self.territory} with {names(self.heroes)}."


class AttackerAdded(Event, frozen=True):
    """A hero joined the planned party."""

    hero: str
    """The hero."""

    def apply(self, state: State) -> None:
        state.party.attackers.append(self.hero)

    def text(self) -> str:
        return f"The {name(self.hero)} joins the party."


class AttackerRemoved(Event, frozen=True):
    """A hero left the planned party."""

    hero: str
    """The hero."""

    def apply(self, state: State) -> None:
        state.party.attackers.remove(self.hero)
        state.party.picks.pop(self.hero, None)

    def text(self) -> str:
        return f"The {name(self.hero)} stays at home."


class ItemReadied(Event, frozen=True):
    """A hero's item was picked for the next round."""

    hero: str
    """The hero."""
    item: str
    """The item."""

    def apply(self, state: State) -> None:
        state.party.picks[self.hero] = self.item

    def text(self) -> str:
        return f"The {name(self.hero)} readies the {name(self.item)}."


class ItemPutAway(Event, frozen=True):
    """The pick of a hero's item was taken back."""

    hero: str
    """The hero."""
    item: str
    """The item."""

    def apply(self, state: State) -> None:
        del state.party.picks[self.hero]

    def text(self) -> str:
        return f"The {name(self.hero)} puts away the {name(self.item)}."


class PotionsReadied(Event, frozen=True):
    """The number of Potions for the next round changed."""

    count: int
    """How many will be drunk."""

    def apply(self, state: State) -> None:
        state.party.potions = self.count

    def text(self) -> str:
        return f"You have {counted(self.count, 'Potion')} ready."


class RoundFought(Event, frozen=True):
    """The heroes and a foe rolled against each other. The higher total wins."""

    foe: str
    """The foe."""
    heroes: tuple[str, ...]
    """The heroes who fought."""
    town_total: int
    """The heroes' strength with their dice."""
    foe_total: int
    """The foe's strength with its dice."""

    def apply(self, state: State) -> None:
        state.party = Party()

    def text(self) -> str:
        lead = self.town_total - self.foe_total
        verb = "beat" if lead > 0 else "lose to" if lead < 0 else "tie with"
        return f"You {verb} the {name(self.foe)}, {self.town_total} to {self.foe_total}."


class RaidersStayedAway(Event, frozen=True):
    """There is no raid this turn."""

    def text(self) -> str:
        return "No raiders come."


class RaidBegan(Event, frozen=True):
    """Raiders attacked the town."""

    foe: str
    """The raiders."""
    strength: int
    """Their strength for the whole raid, before each round's die."""

    def apply(self, state: State) -> None:
        state.decks[DeckName.FOE].take(self.foe)
        state.raid = Raid(self.foe, self.strength)

    def text(self) -> str:
        return f"The town is raided by the {name(self.foe)}, at strength {self.strength}!"


class RaidRepelled(Event, frozen=True):
    """The town won a round, which ends the raid."""

    amount: int
    """The Fame gained."""
    fame: int
    """The new Fame."""

    def apply(self, state: State) -> None:
        state.fame = self.fame

    def text(self) -> str:
        return f"The raiders are driven off. Fame rises by {self.amount} to {self.fame}."


class TownLooted(Event, frozen=True):
    """The raiders looted the town, which ends the raid."""

    amount: int
    """The Fame lost."""
    fame: int
    """The Fame left."""

    def apply(self, state: State) -> None:
        state.fame = self.fame

    def text(self) -> str:
        return f"The raiders loot the town. Fame falls by {self.amount} to {self.fame}."


class NothingHarmed(Event, frozen=True):
    """The raiders won a round, but the town has none of what they went for."""

    def text(self) -> str:
        return "The raiders find nothing to harm, and fight on."


class BuildingDestroyed(Event, frozen=True):
    """The raiders destroyed a building. Its items wait for the end of the raid."""

    card: str
    """The building."""

    def apply(self, state: State) -> None:
        assert state.raid
        state.buildings.remove(self.card)
        state.decks[DeckName.TOWN].discards.append(self.card)
        state.raid.dropped += state.attached.pop(self.card, ())

    def text(self) -> str:
        return f"The {name(self.card)} is destroyed."


class HeroKilled(Event, frozen=True):
    """A hero died. Their items wait for the end of a raid, and are lost in a conquest."""

    hero: str
    """The hero."""
    items: tuple[str, ...]
    """The items that are discarded with the hero."""
    was_leader: bool
    """Whether the hero led the town."""
    amount: int
    """The change in Fame: the Undertaker's gain less the loss for a leader."""
    fame: int
    """The new Fame."""

    def apply(self, state: State) -> None:
        state.heroes.remove(self.hero)
        deck = DeckName.FOE if self.hero == DRAGON else DeckName.TOWN
        state.decks[deck].discards.append(self.hero)
        state.decks[DeckName.ITEM].discards += self.items
        held = state.attached.pop(self.hero, ())
        if state.raid:
            state.raid.dropped += held
        if self.was_leader:
            state.leader = None
        state.fame = self.fame

    def text(self) -> str:
        who = f"The {name(self.hero)}{', your leader,' if self.was_leader else ''}"
        lost = f", and you lose the {names(self.items)}" if self.items else ""
        verb = "rises" if self.amount > 0 else "falls"
        fame = f" Fame {verb} by {abs(self.amount)} to {self.fame}." if self.amount else ""
        return f"{who} is killed{lost}.{fame}"


class RaidEnded(Event, frozen=True):
    """The raiders' card was discarded."""

    foe: str
    """The raiders."""
    items: tuple[str, ...]
    """The items of the dead and the destroyed, which return to the hand."""

    def apply(self, state: State) -> None:
        state.decks[DeckName.FOE].discards.append(self.foe)
        state.hand += self.items
        state.raid = None

    def text(self) -> str:
        saved = f" You recover the {names(self.items)}." if self.items else ""
        return f"The raid is over.{saved}"


class TerritoryCaptured(Event, frozen=True):
    """The town took control of a territory, and any foe there was discarded."""

    territory: str
    """The territory."""
    card: str
    """Its land."""
    amount: int
    """The Fame gained."""
    fame: int
    """The new Fame."""

    def apply(self, state: State) -> None:
        if foe := state.foes.pop(self.territory, None):
            state.decks[DeckName.FOE].discards.append(foe)
        state.captured.append(self.territory)
        state.last_capture, state.fame, state.party = state.turn, self.fame, Party()

    def text(self) -> str:
        place = f"the {name(self.card)} at {self.territory}"
        return f"You capture {place}. Fame rises by {self.amount} to {self.fame}."
