"""What the hero gains, spends and leads: items, gold, spells and henchmen."""

from enum import StrEnum

from msgspec.structs import replace

from lonehand.engine import Event, counted
from lonehand.rulesets.solo_heroes.content.catalogue import ITEMS, SPELLS
from lonehand.rulesets.solo_heroes.events.damage import DamageRoll
from lonehand.rulesets.solo_heroes.state import Henchman, State
from lonehand.rulesets.solo_heroes.words import opening, several


class Parting(StrEnum):
    """Why a henchman is gone."""

    FELL = "FELL"
    DESERTED = "DESERTED"
    DISMISSED = "DISMISSED"
    CHARM_ENDED = "CHARM_ENDED"


class _ItemCounted(Event, frozen=True):
    item: str
    """The item's key."""
    amount: int
    """How many came or went."""
    count: int
    """How many are now carried."""

    def apply(self, state: State) -> None:
        state.hero.hold(self.item, self.count)

    @property
    def what(self) -> str:
        name = ITEMS[self.item].name
        return f"the {name}" if self.amount == 1 else several(self.amount, name)


class ItemGained(_ItemCounted, frozen=True):
    """The hero bought, found or was given an item."""

    def text(self) -> str:
        return f"You take {self.what}."


class ItemUsedUp(_ItemCounted, frozen=True):
    """The hero drank, read, shot or dropped an item."""

    def text(self) -> str:
        return f"You use {self.what}, and have {self.count} left."


class ItemLost(_ItemCounted, frozen=True):
    """An item was sold, ruined or taken."""

    def text(self) -> str:
        return f"You part with {self.what}."


class WeaponReadied(Event, frozen=True):
    """The hero took a weapon in hand."""

    item: str
    """The weapon's key."""

    def apply(self, state: State) -> None:
        state.hero.weapon = self.item

    def text(self) -> str:
        return f"You ready the {ITEMS[self.item].name}."


class ArmourDonned(Event, frozen=True):
    """The hero put on armour."""

    item: str
    """The armour's key."""

    def apply(self, state: State) -> None:
        state.hero.armour = self.item

    def text(self) -> str:
        return f"You put on the {ITEMS[self.item].name}."


class _GoldCounted(Event, frozen=True):
    note: str
    """What it was for."""
    amount: int
    """How much came or went."""
    gold: int
    """Gold now."""
    unbanked_gold: int
    """How much of it was found since leaving town. Henchmen take their share of this."""

    def apply(self, state: State) -> None:
        state.hero.gold, state.hero.unbanked_gold = self.gold, self.unbanked_gold


class GoldGained(_GoldCounted, frozen=True):
    """The hero found or was paid gold."""

    def text(self) -> str:
        return f"You gain {self.amount} gold from {self.note}, and have {self.gold}."


class GoldSpent(_GoldCounted, frozen=True):
    """The hero paid or lost gold."""

    def text(self) -> str:
        return f"You give up {self.amount} gold for {self.note}, and have {self.gold}."


class SpellPrepared(Event, frozen=True):
    """A spell slot was filled."""

    spell: str
    """The spell's key."""

    def apply(self, state: State) -> None:
        state.hero.prepared += (self.spell,)
        state.hero.spells.append(self.spell)

    def text(self) -> str:
        return f"You prepare {SPELLS[self.spell].name}."


class SpellForgotten(Event, frozen=True):
    """A spell slot was emptied, or lost with a level."""

    spell: str
    """The spell's key."""

    def apply(self, state: State) -> None:
        hero = state.hero
        place = hero.prepared.index(self.spell)
        hero.prepared = hero.prepared[:place] + hero.prepared[place + 1 :]
        if hero.spells.count(self.spell) > hero.prepared.count(self.spell):
            hero.spells.remove(self.spell)

    def text(self) -> str:
        return f"You put {SPELLS[self.spell].name} out of mind."


class PreparedSpellCast(Event, frozen=True):
    """The hero cast a spell, which is gone until the next rest in town."""

    spell: str
    """The spell's key."""

    def apply(self, state: State) -> None:
        state.hero.spells.remove(self.spell)

    def text(self) -> str:
        return f"You cast {SPELLS[self.spell].name}."


class HenchmanJoined(Event, frozen=True):
    """A henchman was hired or charmed."""

    henchman: Henchman
    """The henchman."""

    def apply(self, state: State) -> None:
        state.henchmen[self.henchman.key] = self.henchman
        state.recruited += 1

    def text(self) -> str:
        return f"{opening(self.henchman.name)} joins you."


class _ToHenchman(Event, frozen=True):
    figure: str
    """The henchman's key."""
    name: str
    """Its name."""


class HenchmanHurt(_ToHenchman, frozen=True):
    """Damage was rolled against a henchman."""

    damage_roll: DamageRoll
    """The dice, raw and converted."""
    damage: int
    """The hit dice lost."""
    hit_dice: int
    """Hit dice now."""

    def apply(self, state: State) -> None:
        state.henchmen[self.figure] = replace(state.henchmen[self.figure], hit_dice=self.hit_dice)

    def text(self) -> str:
        left = counted(self.hit_dice, "hit die", "hit dice")
        return f"{opening(self.name)} takes {self.damage} (raw {self.damage_roll}), leaving {left}."


class HenchmanParalysed(_ToHenchman, frozen=True):
    """A henchman is out of the fight."""

    def apply(self, state: State) -> None:
        state.henchmen[self.figure] = replace(state.henchmen[self.figure], paralysed=True)

    def text(self) -> str:
        return f"{opening(self.name)} cannot move."


class HenchmanFreed(_ToHenchman, frozen=True):
    """A henchman's paralysis ended."""

    def apply(self, state: State) -> None:
        state.henchmen[self.figure] = replace(state.henchmen[self.figure], paralysed=False)

    def text(self) -> str:
        return f"{opening(self.name)} can move again."


class HenchmanStayed(_ToHenchman, frozen=True):
    """A henchman passed a test of loyalty."""

    def text(self) -> str:
        return f"{opening(self.name)} stays with you."


class HenchmanLeft(_ToHenchman, frozen=True):
    """A henchman is gone."""

    parting: Parting
    """Why."""

    def apply(self, state: State) -> None:
        del state.henchmen[self.figure]

    def text(self) -> str:
        how = {
            Parting.FELL: "is lost",
            Parting.DESERTED: "leaves your service",
            Parting.DISMISSED: "is paid off",
            Parting.CHARM_ENDED: "shakes off the charm and slips away",
        }[self.parting]
        return f"{opening(self.name)} {how}."
