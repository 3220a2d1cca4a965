"""What raids and conquests share: picking heroes, items and Potions, and fighting a round."""

from collections.abc import Sequence
from functools import lru_cache

from lonehand.engine import D10, Illegal, Shape, Stream, counted
from lonehand.rulesets.hinterlands.actions import (
    AddPotion,
    Fighter,
    PutAwayItem,
    ReadyItem,
    RemovePotion,
)
from lonehand.rulesets.hinterlands.catalogue import ITEMS, POTION, name
from lonehand.rulesets.hinterlands.decisions import Decision, refuse, require
from lonehand.rulesets.hinterlands.equipment import FITS
from lonehand.rulesets.hinterlands.events.fights import (
    ItemPutAway,
    ItemReadied,
    PotionsReadied,
    RoundFought,
)
from lonehand.rulesets.hinterlands.events.items import ItemSpent
from lonehand.rulesets.hinterlands.odds import CONQUEST_DICE, RAID_DICE, RoundOdds, round_odds
from lonehand.rulesets.hinterlands.state import Party, State, Table
from lonehand.rulesets.hinterlands.strength import best_item, bonus, foe_strength, hero_strength
from lonehand.rulesets.hinterlands.totals import Totals, totals

FIGHTS = Stream("fights", own=True)


class Combatant(Shape, frozen=True):
    """A hero's part in a fight."""

    hero: str
    """The hero."""
    item: str | None
    """The item that the hero uses."""
    strength: int
    """What the hero adds: 1, the item's bonus and the levels in the foe's weakness."""


class Battle(Shape, frozen=True):
    """The next round of a raid or a planned attack, with what has been picked so far."""

    territory: str | None
    """The territory under attack, or null in a raid."""
    foe: str
    """The foe."""
    foe_strength: int
    """The foe's strength before the dice."""
    combatants: tuple[Combatant, ...]
    """The heroes who will fight."""
    potions: int
    """How many Potions will be drunk from the hand."""
    town_strength: int
    """The heroes' strength before the dice, with potions and, in a raid, the town's defence."""
    odds: RoundOdds
    """The exact odds of the round."""

    @property
    def heroes(self) -> tuple[str, ...]:
        return tuple(each.hero for each in self.combatants)


def battle(state: State, party: Party, town: Totals) -> Battle:
    """The round that a party would fight, at its territory or else against the raiders."""
    if territory := party.territory:
        foe, dice, walls = state.foes[territory], CONQUEST_DICE, 0
        against = foe_strength(foe, territory, state.lands[territory])
    else:
        assert state.raid
        foe, against, dice, walls = state.raid.foe, state.raid.strength, RAID_DICE, town.defence
    held, picked = state.attached.get, party.picks.get
    combatants = [combatant(h, held(h, ()), picked(h), foe) for h in fighters(state, party)]
    strength = walls + town.brews + party.potions * bonus(POTION)
    strength += sum([each.strength for each in combatants])
    odds = round_odds(strength - against, dice)
    return Battle(territory, foe, against, tuple(combatants), party.potions, strength, odds)


@lru_cache(maxsize=2048)
def combatant(hero: str, held: tuple[str, ...], picked: str | None, foe: str) -> Combatant:
    item = picked or best_item(held)
    return Combatant(hero, item, hero_strength(hero, item, foe))


def fighters(state: State, party: Party) -> list[str]:
    return party.attackers if party.territory else state.heroes


def fight_round(table: Table, party: Party) -> RoundFought:
    """Spend the party's one-use items, and roll for both sides."""
    state = table.state
    fight = battle(state, party, totals(state))
    for hero, item in party.picks.items():
        if ITEMS[item].one_use:
            table.emit(ItemSpent(item, hero if item in state.items_of(hero) else None))
    for _ in range(party.potions):
        table.emit(ItemSpent(POTION, None))
    dice = CONQUEST_DICE if party.territory else RAID_DICE
    ours = fight.town_strength + table.roll(D10, "your side", FIGHTS, dice)
    theirs = fight.foe_strength + table.roll(D10, f"the {name(fight.foe)}", FIGHTS, dice)
    table.emit(fought := RoundFought(fight.foe, fight.heroes, ours, theirs))
    return fought


def usable_items(state: State, party: Party, hero: str) -> list[str]:
    """What a hero holds, and the one-use items in the hand that no other hero has picked."""
    taken = [item for other, item in party.picks.items() if other != hero]
    in_hand = [
        card
        for card in state.hand
        if card in ITEMS and ITEMS[card].one_use and hero in FITS[card] and card not in taken
    ]
    return [*state.items_of(hero), *in_hand]


def amended(
    state: State, party: Party, named: Sequence[Fighter] | None, potions: int | None
) -> Party:
    """A party with the items and Potions that a typed action names in place of its own."""
    picks = dict(party.picks) if named is None else {}
    party = Party(party.territory, party.attackers, picks, party.potions)
    heroes = [fighter.hero for fighter in named or ()]
    for fighter in named or ():
        if heroes.count(fighter.hero) > 1:
            raise Illegal(f"{name(fighter.hero)} is named twice.", rule="party")
        refuse(_fighter_objection(state, party, fighter.hero, fighter.item), "party")
        if fighter.item:
            picks[fighter.hero] = fighter.item
    if potions is not None:
        refuse(potion_objection(state, potions), "potions")
        party.potions = potions
    return party


def potion_objection(state: State, count: int) -> str | None:
    if count < 0:
        return "No Potion has been picked."
    held = state.hand.count(POTION)
    return f"Your hand has {counted(held, 'Potion')}, not {count}." if count > held else None


def ready_item(table: Table, action: ReadyItem) -> None:
    party = party_being_picked(table.state)
    refuse(_fighter_objection(table.state, party, action.hero, action.item), "party")
    table.emit(ItemReadied(action.hero, action.item))


def put_away_item(table: Table, action: PutAwayItem) -> None:
    item = party_being_picked(table.state).picks.get(action.hero)
    if item is None:
        raise Illegal(f"No item has been picked for {name(action.hero)}.", rule="party")
    table.emit(ItemPutAway(action.hero, item))


def add_potion(table: Table, action: AddPotion) -> None:
    _ready_potions(table, party_being_picked(table.state).potions + 1)


def remove_potion(table: Table, action: RemovePotion) -> None:
    _ready_potions(table, party_being_picked(table.state).potions - 1)


def party_being_picked(state: State) -> Party:
    require(state, "get ready for a fight", Decision.RAID, Decision.CONQUEST)
    if not state.raid and not state.party.territory:
        raise Illegal("Plan an attack on a territory first.", rule="party")
    return state.party


def _ready_potions(table: Table, count: int) -> None:
    refuse(potion_objection(table.state, count), "potions")
    table.emit(PotionsReadied(count))


def _fighter_objection(state: State, party: Party, hero: str, item: str | None) -> str | None:
    if hero not in state.heroes:
        return f"{name(hero)} is not one of your heroes."
    if hero not in fighters(state, party):
        return f"The {name(hero)} is not in the party."
    if item and item not in usable_items(state, party, hero):
        return (
            f"The {name(hero)} cannot use {name(item)}: a hero uses an item that they hold,"
            " or a one-use item for their attribute from the hand that no other hero uses."
        )
    return None
