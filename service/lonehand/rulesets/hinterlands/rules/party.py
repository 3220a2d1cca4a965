"""What raids and conquests share: picking heroes, items and Potions, and fighting a round."""

from collections.abc import Sequence
from functools import partial

from lonehand.engine import (
    D10,
    N_,
    Choice,
    Objection,
    Shape,
    Table,
    _,
    cached,
    card_name,
    ngettext,
    offer,
    once_per_content,
    rule,
)
from lonehand.rulesets.hinterlands import words
from lonehand.rulesets.hinterlands.actions import (
    AddPotion,
    Fighter,
    PutAwayItem,
    ReadyItem,
    RemovePotion,
)
from lonehand.rulesets.hinterlands.content import Content
from lonehand.rulesets.hinterlands.content.cards import POTION
from lonehand.rulesets.hinterlands.events.fights import (
    ItemPutAway,
    ItemReadied,
    PotionsReadied,
    RoundFought,
)
from lonehand.rulesets.hinterlands.events.items import ItemSpent
from lonehand.rulesets.hinterlands.odds.rounds import RoundOdds, round_odds
from lonehand.rulesets.hinterlands.rules import streams
from lonehand.rulesets.hinterlands.rules.decisions import Decision
from lonehand.rulesets.hinterlands.rules.strength import (
    best_item,
    bonus,
    foe_strength,
    hero_strength,
)
from lonehand.rulesets.hinterlands.rules.totals import totals
from lonehand.rulesets.hinterlands.state import Party, State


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
    potion_strength: int = 0
    """What potions add to that strength: those from the hand, and those that the town brews."""
    defence: int = 0
    """What the town's defence adds to it."""

    @property
    def heroes(self) -> tuple[str, ...]:
        return tuple(each.hero for each in self.combatants)


def battle(state: State, party: Party) -> Battle:
    """The round that a party would fight, at its territory or else against the raiders."""
    content, town = state.content, totals(state)
    if territory := party.territory:
        foe, walls = state.foes[territory], 0
        against = foe_strength(content, foe, territory, state.lands[territory])
    else:
        assert state.raid
        foe, against, walls = state.raid.foe, state.raid.strength, town.defence
    combatants = [
        combatant(content, hero, state.items_of(hero), party.picks.get(hero), foe)
        for hero in fighters(state, party)
    ]
    potions = town.brews + party.potions * bonus(content, POTION)
    strength = walls + potions + sum(each.strength for each in combatants)
    return Battle(
        territory=territory,
        foe=foe,
        foe_strength=against,
        combatants=tuple(combatants),
        potions=party.potions,
        town_strength=strength,
        odds=round_odds(strength - against, _dice(content, party)),
        potion_strength=potions,
        defence=walls,
    )


@cached(2048)
def combatant(
    content: Content, hero: str, held: tuple[str, ...], picked: str | None, foe: str
) -> Combatant:
    item = picked or best_item(content, held)
    return Combatant(hero, item, hero_strength(content, hero, item, foe))


def fighters(state: State, party: Party) -> list[str]:
    return party.attackers if party.territory else state.heroes


def _dice(content: Content, party: Party) -> int:
    return content.rules.conquest_dice if party.territory else content.rules.raid_dice


def fight_round(table: Table[State], party: Party) -> RoundFought:
    """Spend the party's one-use items, and roll for both sides."""
    state = table.state
    fight, dice = battle(state, party), _dice(state.content, party)
    for hero, item in party.picks.items():
        if state.content.item_cards[item].one_use:
            table.emit(ItemSpent(item, hero if item in state.items_of(hero) else None))
    for _potion in range(party.potions):
        table.emit(ItemSpent(POTION, None))
    ours = fight.town_strength + table.roll(D10, words.TOWN_SIDE, streams.FIGHTS, dice)
    theirs = fight.foe_strength + table.roll(D10, words.foe_side(fight.foe), streams.FIGHTS, dice)
    table.emit(fought := RoundFought(fight.foe, fight.heroes, ours, theirs))
    return fought


def usable_items(state: State, party: Party, hero: str) -> list[str]:
    """What a hero holds, and the one-use items in the hand that no other hero has picked."""
    items, holders = state.content.item_cards, state.content.holders
    taken = [
        item
        for other, item in party.picks.items()
        if other != hero and item not in state.items_of(other)
    ]
    suited = (card for card in state.hand if card in items and hero in holders[card])
    in_hand = [c for c in suited if items[c].one_use and state.hand.count(c) > taken.count(c)]
    return list(dict.fromkeys([*state.items_of(hero), *in_hand]))


def amended(party: Party, named: Sequence[Fighter] | None, potions: int | None) -> Party:
    """A party with the items and Potions that a typed action names in place of its own."""
    picks = party.picks if named is None else {each.hero: each.item for each in named if each.item}
    potions = party.potions if potions is None else potions
    return Party(party.territory, party.attackers, picks, potions)


def wrong_amendment(
    state: State, party: Party, named: Sequence[Fighter] | None, potions: int | None
) -> Objection | None:
    """What a typed action names is checked as if it were picked one thing at a time."""
    named = named or ()
    heroes = [fighter.hero for fighter in named]
    for place, fighter in enumerate(named):
        if heroes.count(fighter.hero) > 1:
            message = _("{hero} is named twice.", hero=state.content.mention(fighter.hero))
            return Objection("fighter-named-twice", message, rule="party")
        so_far = amended(party, named[:place], potions)
        if objection := _wrong_fighter(state, so_far, fighter.hero, fighter.item):
            return objection
    return _too_few_potions(state, potions) if potions else None


def no_fight(state: State) -> Objection | None:
    if not state.raid and not state.party.territory:
        message = _("Plan an attack on a territory first.")
        return Objection("no-attack-planned", message, rule="party")
    return None


def _wrong_fighter(state: State, party: Party, hero: str, item: str | None) -> Objection | None:
    content = state.content
    if hero not in state.heroes:
        message = _("{hero} is not one of your heroes.", hero=content.mention(hero))
        return Objection("not-your-hero", message, rule="party")
    if hero not in fighters(state, party):
        message = _("The {hero} is not in the party.", hero=card_name(content.cards, hero))
        return Objection("hero-at-home", message, rule="party")
    if item and item not in usable_items(state, party, hero):
        message = _(
            "The {hero} cannot use {item}: a hero uses an item that they hold,"
            " or a one-use item for their attribute from the hand that no other hero uses.",
            hero=card_name(content.cards, hero),
            item=content.mention(item),
        )
        return Objection("item-not-usable", message, rule="party")
    return None


def _too_few_potions(state: State, wanted: int) -> Objection | None:
    if wanted > (held := state.hand.count(POTION)):
        message = ngettext(
            "Your hand has {count} Potion, not {wanted}.",
            "Your hand has {count} Potions, not {wanted}.",
            held,
            wanted=wanted,
        )
        return Objection("too-few-potions", message, rule="potions")
    return None


def _cannot_ready_item(state: State, action: ReadyItem) -> Objection | None:
    return no_fight(state) or _wrong_fighter(state, state.party, action.hero, action.item)


@once_per_content
def _offer_ready_item(content: Content, action: ReadyItem) -> Choice:
    name = partial(card_name, content.cards)
    label = _("Have the {hero} use the {item}", hero=name(action.hero), item=name(action.item))
    return offer(action, label, N_("Items"), subject=action.hero, target=action.item)


@rule(Decision.RAID, Decision.CONQUEST, unless=_cannot_ready_item, offer=_offer_ready_item)
def ready_item(table: Table[State], action: ReadyItem) -> None:
    """A hero uses one item in a round. Nothing is spent until the dice are rolled."""
    table.emit(ItemReadied(action.hero, action.item))


def _cannot_put_away_item(state: State, action: PutAwayItem) -> Objection | None:
    if objection := no_fight(state):
        return objection
    if action.hero not in state.party.picks:
        message = _("No item has been picked for {hero}.", hero=state.content.mention(action.hero))
        return Objection("no-item-picked", message, rule="party")
    return None


def _offer_put_away_item(state: State, action: PutAwayItem) -> Choice:
    name, item = partial(card_name, state.content.cards), state.party.picks[action.hero]
    label = _("Have the {hero} put away the {item}", hero=name(action.hero), item=name(item))
    return offer(action, label, N_("Items"), subject=action.hero, target=item)


@rule(Decision.RAID, Decision.CONQUEST, unless=_cannot_put_away_item, offer=_offer_put_away_item)
def put_away_item(table: Table[State], action: PutAwayItem) -> None:
    """A hero for whom no item is picked uses the best lasting one."""
    table.emit(ItemPutAway(action.hero, table.state.party.picks[action.hero]))


def _cannot_add_potion(state: State, action: AddPotion) -> Objection | None:
    return no_fight(state) or _too_few_potions(state, state.party.potions + 1)


def _offer_add_potion(state: State, action: AddPotion) -> Choice:
    return offer(action, _("Add a Potion"), N_("Items"))


@rule(Decision.RAID, Decision.CONQUEST, unless=_cannot_add_potion, offer=_offer_add_potion)
def add_potion(table: Table[State], action: AddPotion) -> None:
    """Any number of Potions can be drunk from the hand, beside the heroes' items."""
    table.emit(PotionsReadied(table.state.party.potions + 1))


def _cannot_remove_potion(state: State, action: RemovePotion) -> Objection | None:
    if objection := no_fight(state):
        return objection
    if not state.party.potions:
        return Objection("no-potion-picked", _("No Potion has been picked."), rule="potions")
    return None


def _offer_remove_potion(state: State, action: RemovePotion) -> Choice:
    return offer(action, _("Save a Potion"), N_("Items"))


@rule(Decision.RAID, Decision.CONQUEST, unless=_cannot_remove_potion, offer=_offer_remove_potion)
def remove_potion(table: Table[State], action: RemovePotion) -> None:
    """A Potion can be saved until the dice are rolled."""
    table.emit(PotionsReadied(table.state.party.potions - 1))
