"""What the hero gains, spends and leads: items, gold, spells and henchmen."""

from enum import StrEnum

from msgspec.structs import replace

from lonehand.engine import N_, Event, Importance, Words, _, card_name, ngettext
from lonehand.rulesets.solo_heroes.content import Content
from lonehand.rulesets.solo_heroes.events.damage import DamageRoll
from lonehand.rulesets.solo_heroes.state import Henchman, State
from lonehand.rulesets.solo_heroes.words import names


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

    def what(self, content: Content) -> str:
        if self.amount == 1:
            return _("the {item}", item=card_name(content.equipment, self.item))
        return names.several_items(content, self.item, self.amount)


class ItemGained(_ItemCounted, frozen=True, tag="ItemGained"):
    """The hero bought, found or was given an item."""

    matters = Importance.NOTABLE

    def tell(self, content: Content) -> str:
        return _("You take {things}.", things=self.what(content))


class ItemUsedUp(_ItemCounted, frozen=True, tag="ItemUsedUp"):
    """The hero drank, read, shot or dropped an item."""

    def tell(self, content: Content) -> str:
        return _(
            "You use {things}, and have {count} left.", things=self.what(content), count=self.count
        )


class ItemLost(_ItemCounted, frozen=True, tag="ItemLost"):
    """An item was sold, ruined or taken."""

    matters = Importance.NOTABLE

    def tell(self, content: Content) -> str:
        return _("You part with {things}.", things=self.what(content))


class WeaponReadied(Event, frozen=True, tag="WeaponReadied"):
    """The hero took a weapon in hand."""

    item: str
    """The weapon's key."""

    def apply(self, state: State) -> None:
        state.hero.weapon = self.item

    def tell(self, content: Content) -> str:
        return _("You ready the {item}.", item=card_name(content.equipment, self.item))


class ArmourDonned(Event, frozen=True, tag="ArmourDonned"):
    """The hero put on armour."""

    item: str
    """The armour's key."""

    def apply(self, state: State) -> None:
        state.hero.armour = self.item

    def tell(self, content: Content) -> str:
        return _("You put on the {item}.", item=card_name(content.equipment, self.item))


class _GoldCounted(Event, frozen=True):
    note: Words
    """What it was for."""
    amount: int
    """How much came or went."""
    gold: int
    """Gold now."""
    unbanked_gold: int
    """How much of it was found since leaving town. Henchmen take their share of this."""

    def apply(self, state: State) -> None:
        state.hero.gold, state.hero.unbanked_gold = self.gold, self.unbanked_gold


class GoldGained(_GoldCounted, frozen=True, tag="GoldGained"):
    """The hero found or was paid gold."""

    matters = Importance.NOTABLE

    def tell(self, content: Content) -> str:
        return _(
            "You gain {amount} gold from {note}, and have {gold}.",
            amount=self.amount,
            note=self.note,
            gold=self.gold,
        )


class GoldSpent(_GoldCounted, frozen=True, tag="GoldSpent"):
    """The hero paid or lost gold."""

    def tell(self, content: Content) -> str:
        return _(
            "You give up {amount} gold for {note}, and have {gold}.",
            amount=self.amount,
            note=self.note,
            gold=self.gold,
        )


class SpellPrepared(Event, frozen=True, tag="SpellPrepared"):
    """A spell slot was filled."""

    spell: str
    """The spell's key."""

    def apply(self, state: State) -> None:
        state.hero.prepared += (self.spell,)
        state.hero.spells.append(self.spell)

    def tell(self, content: Content) -> str:
        return _("You prepare {spell}.", spell=card_name(content.spell_list, self.spell))


class SpellForgotten(Event, frozen=True, tag="SpellForgotten"):
    """A spell slot was emptied, or lost with a level."""

    spell: str
    """The spell's key."""

    def apply(self, state: State) -> None:
        hero = state.hero
        place = hero.prepared.index(self.spell)
        hero.prepared = hero.prepared[:place] + hero.prepared[place + 1 :]
        if hero.spells.count(self.spell) > hero.prepared.count(self.spell):
            hero.spells.remove(self.spell)

    def tell(self, content: Content) -> str:
        return _("You put {spell} out of mind.", spell=card_name(content.spell_list, self.spell))


class PreparedSpellCast(Event, frozen=True, tag="PreparedSpellCast"):
    """The hero cast a spell, which is gone until the next rest in town."""

    matters = Importance.NOTABLE

    spell: str
    """The spell's key."""

    def apply(self, state: State) -> None:
        state.hero.spells.remove(self.spell)

    def tell(self, content: Content) -> str:
        return _("You cast {spell}.", spell=card_name(content.spell_list, self.spell))


class HenchmanJoined(Event, frozen=True, tag="HenchmanJoined"):
    """A henchman was hired or charmed."""

    matters = Importance.NOTABLE

    henchman: Henchman
    """The henchman."""

    def apply(self, state: State) -> None:
        state.henchmen[self.henchman.key] = self.henchman
        state.recruited += 1

    def tell(self, content: Content) -> str:
        return _("{name} joins you.", name=self.henchman.name)


class _ToHenchman(Event, frozen=True):
    figure: str
    """The henchman's key."""
    name: Words
    """Its name."""


class HenchmanHurt(_ToHenchman, frozen=True, tag="HenchmanHurt"):
    """Damage was rolled against a henchman."""

    matters = Importance.NOTABLE

    damage_roll: DamageRoll
    """The dice, raw and converted."""
    damage: int
    """The hit dice lost."""
    hit_dice: int
    """Hit dice now."""

    def apply(self, state: State) -> None:
        state.henchmen[self.figure] = replace(state.henchmen[self.figure], hit_dice=self.hit_dice)

    def tell(self, content: Content) -> str:
        return ngettext(
            "{name} takes {damage} (raw {raw}), leaving {count} hit die.",
            "{name} takes {damage} (raw {raw}), leaving {count} hit dice.",
            self.hit_dice,
            name=self.name,
            damage=self.damage,
            raw=self.damage_roll,
        )


class HenchmanParalysed(_ToHenchman, frozen=True, tag="HenchmanParalysed"):
    """A henchman is out of the fight."""

    matters = Importance.NOTABLE

    def apply(self, state: State) -> None:
        state.henchmen[self.figure] = replace(state.henchmen[self.figure], paralysed=True)

    def tell(self, content: Content) -> str:
        return _("{name} cannot move.", name=self.name)


class HenchmanFreed(_ToHenchman, frozen=True, tag="HenchmanFreed"):
    """A henchman's paralysis ended."""

    def apply(self, state: State) -> None:
        state.henchmen[self.figure] = replace(state.henchmen[self.figure], paralysed=False)

    def tell(self, content: Content) -> str:
        return _("{name} can move again.", name=self.name)


class HenchmanStayed(_ToHenchman, frozen=True, tag="HenchmanStayed"):
    """A henchman passed a test of loyalty."""

    def tell(self, content: Content) -> str:
        return _("{name} stays with you.", name=self.name)


class HenchmanLeft(_ToHenchman, frozen=True, tag="HenchmanLeft"):
    """A henchman is gone."""

    matters = Importance.NOTABLE

    parting: Parting
    """Why."""

    def apply(self, state: State) -> None:
        del state.henchmen[self.figure]

    def tell(self, content: Content) -> str:
        parting = {
            Parting.FELL: N_("{name} is lost."),
            Parting.DESERTED: N_("{name} leaves your service."),
            Parting.DISMISSED: N_("{name} is paid off."),
            Parting.CHARM_ENDED: N_("{name} shakes off the charm and slips away."),
        }[self.parting]
        return _(parting, name=self.name)
