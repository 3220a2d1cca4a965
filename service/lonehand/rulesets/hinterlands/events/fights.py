"""Parties, raids and conquests."""

from lonehand.engine import N_, Event, Importance, _, card_name, ngettext
from lonehand.rulesets.hinterlands.content import Content
from lonehand.rulesets.hinterlands.content.cards import DRAGON
from lonehand.rulesets.hinterlands.state import DeckName, Party, Raid, State


class AttackPlanned(Event, frozen=True, tag="AttackPlanned"):
    """The player began to pick a party for a territory."""

    matters = Importance.ROUTINE

    territory: str
    """The territory."""
    heroes: tuple[str, ...]
    """The party to start from."""

    def apply(self, state: State) -> None:
        state.party = Party(self.territory, list(self.heroes))

    def tell(self, content: Content) -> str:
        return _(
            "You plan an attack on {territory} with {heroes}.",
            territory=self.territory,
            heroes=content.names(self.heroes),
        )


class AttackerAdded(Event, frozen=True, tag="AttackerAdded"):
    """A hero joined the planned party."""

    matters = Importance.ROUTINE

    hero: str
    """The hero."""

    def apply(self, state: State) -> None:
        state.party.attackers.append(self.hero)

    def tell(self, content: Content) -> str:
        return _("The {hero} joins the party.", hero=card_name(content.cards, self.hero))


class AttackerRemoved(Event, frozen=True, tag="AttackerRemoved"):
    """A hero left the planned party."""

    matters = Importance.ROUTINE

    hero: str
    """The hero."""

    def apply(self, state: State) -> None:
        state.party.attackers.remove(self.hero)
        state.party.picks.pop(self.hero, None)

    def tell(self, content: Content) -> str:
        return _("The {hero} stays at home.", hero=card_name(content.cards, self.hero))


class ItemReadied(Event, frozen=True, tag="ItemReadied"):
    """A hero's item was picked for the next round."""

    matters = Importance.ROUTINE

    hero: str
    """The hero."""
    item: str
    """The item."""

    def apply(self, state: State) -> None:
        state.party.picks[self.hero] = self.item

    def tell(self, content: Content) -> str:
        return _(
            "The {hero} readies the {item}.",
            hero=card_name(content.cards, self.hero),
            item=card_name(content.cards, self.item),
        )


class ItemPutAway(Event, frozen=True, tag="ItemPutAway"):
    """The pick of a hero's item was taken back."""

    matters = Importance.ROUTINE

    hero: str
    """The hero."""
    item: str
    """The item."""

    def apply(self, state: State) -> None:
        del state.party.picks[self.hero]

    def tell(self, content: Content) -> str:
        return _(
            "The {hero} puts away the {item}.",
            hero=card_name(content.cards, self.hero),
            item=card_name(content.cards, self.item),
        )


class PotionsReadied(Event, frozen=True, tag="PotionsReadied"):
    """The number of Potions for the next round changed."""

    matters = Importance.ROUTINE

    count: int
    """How many will be drunk."""

    def apply(self, state: State) -> None:
        state.party.potions = self.count

    def tell(self, content: Content) -> str:
        return ngettext(
            "You have {count} Potion ready.", "You have {count} Potions ready.", self.count
        )


class RoundFought(Event, frozen=True, tag="RoundFought"):
    """The heroes and a foe rolled against each other. The higher total wins."""

    matters = Importance.MAJOR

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

    def tell(self, content: Content) -> str:
        if self.town_total > self.foe_total:
            sentence = N_("You beat the {foe}, {ours} to {theirs}.")
        elif self.town_total < self.foe_total:
            sentence = N_("You lose to the {foe}, {ours} to {theirs}.")
        else:
            sentence = N_("You tie with the {foe}, {ours} to {theirs}.")
        return _(
            sentence,
            foe=card_name(content.cards, self.foe),
            ours=self.town_total,
            theirs=self.foe_total,
        )


class RaidersStayedAway(Event, frozen=True, tag="RaidersStayedAway"):
    """There is no raid this turn."""

    matters = Importance.ROUTINE

    def tell(self, content: Content) -> str:
        return _("No raiders come.")


class RaidBegan(Event, frozen=True, tag="RaidBegan"):
    """Raiders attacked the town."""

    matters = Importance.NOTABLE

    foe: str
    """The raiders."""
    strength: int
    """Their strength for the whole raid, before each round's die."""

    def apply(self, state: State) -> None:
        state.decks[DeckName.FOE].take(self.foe)
        state.raid = Raid(self.foe, self.strength)

    def tell(self, content: Content) -> str:
        return _(
            "The town is raided by the {foe}, at strength {strength}!",
            foe=card_name(content.cards, self.foe),
            strength=self.strength,
        )


class RaidRepelled(Event, frozen=True, tag="RaidRepelled"):
    """The town won a round, which ends the raid."""

    matters = Importance.MAJOR

    amount: int
    """The Fame gained."""
    fame: int
    """The new Fame."""

    def apply(self, state: State) -> None:
        state.fame = self.fame

    def tell(self, content: Content) -> str:
        return _(
            "The raiders are driven off. Fame rises by {amount} to {fame}.",
            amount=self.amount,
            fame=self.fame,
        )


class TownLooted(Event, frozen=True, tag="TownLooted"):
    """The raiders looted the town, which ends the raid."""

    matters = Importance.MAJOR

    amount: int
    """The Fame lost."""
    fame: int
    """The Fame left."""

    def apply(self, state: State) -> None:
        state.fame = self.fame

    def tell(self, content: Content) -> str:
        return _(
            "The raiders loot the town. Fame falls by {amount} to {fame}.",
            amount=self.amount,
            fame=self.fame,
        )


class NothingHarmed(Event, frozen=True, tag="NothingHarmed"):
    """The raiders won a round, but the town has none of what they went for."""

    matters = Importance.NOTABLE

    def tell(self, content: Content) -> str:
        return _("The raiders find nothing to harm, and fight on.")


class BuildingDestroyed(Event, frozen=True, tag="BuildingDestroyed"):
    """The raiders destroyed a building. Its items wait for the end of the raid."""

    matters = Importance.MAJOR

    card: str
    """The building."""

    def apply(self, state: State) -> None:
        assert state.raid
        state.buildings.remove(self.card)
        state.decks[DeckName.TOWN].discards.append(self.card)
        state.raid.dropped += state.attached.pop(self.card, ())

    def tell(self, content: Content) -> str:
        return _("The {card} is destroyed.", card=card_name(content.cards, self.card))


class HeroKilled(Event, frozen=True, tag="HeroKilled"):
    """A hero died. Their items wait for the end of a raid, and are lost in a conquest."""

    matters = Importance.MAJOR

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

    def tell(self, content: Content) -> str:
        if self.was_leader and self.items:
            sentence = N_("The {hero}, your leader, is killed, and you lose the {items}.")
        elif self.was_leader:
            sentence = N_("The {hero}, your leader, is killed.")
        elif self.items:
            sentence = N_("The {hero} is killed, and you lose the {items}.")
        else:
            sentence = N_("The {hero} is killed.")
        told = [
            _(sentence, hero=card_name(content.cards, self.hero), items=content.names(self.items))
        ]
        if self.amount > 0:
            told.append(_("Fame rises by {amount} to {fame}.", amount=self.amount, fame=self.fame))
        elif self.amount < 0:
            told.append(_("Fame falls by {amount} to {fame}.", amount=-self.amount, fame=self.fame))
        return " ".join(told)


class RaidEnded(Event, frozen=True, tag="RaidEnded"):
    """The raiders' card was discarded."""

    matters = Importance.ROUTINE

    foe: str
    """The raiders."""
    items: tuple[str, ...]
    """The items of the dead and the destroyed, which return to the hand."""

    def apply(self, state: State) -> None:
        state.decks[DeckName.FOE].discards.append(self.foe)
        state.hand += self.items
        state.raid = None

    def tell(self, content: Content) -> str:
        if not self.items:
            return _("The raid is over.")
        return _("The raid is over. You recover the {items}.", items=content.names(self.items))


class TerritoryCaptured(Event, frozen=True, tag="TerritoryCaptured"):
    """The town took control of a territory, and any foe there was discarded."""

    matters = Importance.MAJOR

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

    def tell(self, content: Content) -> str:
        return _(
            "You capture the {land} at {territory}. Fame rises by {amount} to {fame}.",
            land=card_name(content.cards, self.card),
            territory=self.territory,
            amount=self.amount,
            fame=self.fame,
        )
