"""The question that a position asks, and its answers, with one that moves the game on first."""

from collections.abc import Callable
from functools import lru_cache

from lonehand.engine import Action, Choice, Probability, Prompt, counted, offer
from lonehand.rulesets.hinterlands import actions as do
from lonehand.rulesets.hinterlands.building import playable
from lonehand.rulesets.hinterlands.catalogue import (
    BUILDINGS,
    FORTUNE_TELLER,
    HEROES,
    ITEMS,
    SHIPMENTS,
    effect,
    name,
    names,
)
from lonehand.rulesets.hinterlands.conquest import party_for, size_objection, targets
from lonehand.rulesets.hinterlands.decisions import Decision, decision
from lonehand.rulesets.hinterlands.decks import fortune_objection
from lonehand.rulesets.hinterlands.equipment import attachments, movable
from lonehand.rulesets.hinterlands.leader import candidates
from lonehand.rulesets.hinterlands.logistics import markable, owed
from lonehand.rulesets.hinterlands.party import Battle, battle, potion_objection, usable_items
from lonehand.rulesets.hinterlands.state import DeckName, State
from lonehand.rulesets.hinterlands.totals import totals

_TYPED = {
    Decision.SHIPMENT: ("discard",),
    Decision.RAID: ("defend",),
    Decision.CONQUEST: ("conquer",),
    Decision.DISCARD: ("discard",),
}

_QUESTIONS = {
    Decision.LEADER: "Who will lead the town?",
    Decision.BUILD: "Play one card: a building, a shipment or a hero.",
    Decision.RECRUIT: "Will you recruit a hero?",
    Decision.CONQUEST: "Will you attack a territory?",
    Decision.EQUIP: "Attach or move any items.",
}


def prompt(state: State) -> Prompt:
    kind = decision(state)
    text, subject = _question(state, kind)
    return Prompt(kind.value, text, subject=subject, typed_actions=_typed(state, kind))


def _typed(state: State, kind: Decision) -> tuple[str, ...]:
    if kind is Decision.BUILD:
        in_hand = not SHIPMENTS.keys().isdisjoint(state.hand)
        return ("ship",) if in_hand and SHIPMENTS.keys() & playable(state) else ()
    return _TYPED.get(kind, ())


def _question(state: State, kind: Decision) -> tuple[str, str | None]:
    if kind is Decision.RAID and state.raid:
        return f"Defend the town against the {name(state.raid.foe)}.", state.raid.foe
    if state.shipping:
        return f"Discard {owed(state)} cards for the {name(state.shipping)}.", state.shipping
    if kind is Decision.DISCARD:
        return f"Your hand is over its limit: discard {counted(owed(state), 'card')}.", None
    if state.party.territory:
        return f"Pick the party for {state.party.territory}, then attack.", state.party.territory
    if state.loose_item:
        item = state.loose_item
        return f"Attach the {name(item)}. {ITEMS[item].summary}", item
    return _QUESTIONS[kind], None


def choices(state: State) -> list[Choice]:
    listed = _LISTS[decision(state)](state)
    if FORTUNE_TELLER in state.buildings:
        listed += [_FORTUNES[deck] for deck in DeckName if not fortune_objection(state, deck)]
    return listed


@lru_cache(maxsize=4096)
def _offer(action: Action, label: str, group: str, *cards: str) -> Choice:
    """A choice about a subject and perhaps a target, whose names fill the label.

    A label may also give the subject's `{effect}`, for front ends that show no cards.
    """
    subject, target = (*cards, None, None)[:2]
    words = label.format(*map(name, cards), effect=subject and effect(subject))
    return offer(action, words, group, subject=subject, target=target)


def _end_phase(label: str) -> Choice:
    return _offer(do.EndPhase(), label, "Turn")


_FORTUNES = {
    deck: _offer(do.TellFortune(deck), f"Look at the {deck.title()} deck", "Fortune Teller")
    for deck in DeckName
}


def _leaders(state: State) -> list[Choice]:
    label = "Make the {} leader: {effect}"
    return [_offer(do.ChooseLeader(hero), label, "Leader", hero) for hero in candidates(state)]


def _play(card: str) -> Choice:
    if card in HEROES:
        return _offer(do.Recruit(card), "Recruit the {}: {effect}", "Recruit", card)
    if card in BUILDINGS:
        return _offer(do.Build(card), "Build the {}: {effect}", "Build", card)
    return _offer(do.Ship(card), "Order the {} for six cards", "Build", card)


def _plays(state: State) -> list[Choice]:
    cards = sorted(playable(state), key=lambda card: (card in HEROES, card not in BUILDINGS))
    return [*map(_play, cards), _end_phase("Play no card")]


def _discards(state: State) -> list[Choice]:
    listed = [_offer(do.MarkCard(c), "Mark {} to discard", "Discard", c) for c in markable(state)]
    if not listed:
        listed.append(offer(do.Discard(), f"Discard {names(state.marked)}", "Discard"))
    for card in dict.fromkeys(state.marked):
        listed.append(_offer(do.UnmarkCard(card), "Keep {}", "Keep", card))
    if state.shipping:
        listed.append(_offer(do.CancelShipment(), "Cancel the {}", "Turn", state.shipping))
    return listed


def _defences(state: State) -> list[Choice]:
    fight = battle(state, state.party, totals(state))
    label = f"Fight a round, {fight.town_strength} against {fight.foe_strength}"
    defend = offer(do.Defend(), label, "Defend", target=fight.foe, chance=fight.odds.win)
    return [defend, *_item_picks(state, fight)]


def _attacks(state: State) -> list[Choice]:
    town, planned, open_to_attack = totals(state), state.party.territory, targets(state)
    guarded = [t for t in open_to_attack if t in state.foes and t != planned]
    if planned:
        listed = _party_picks(state, battle(state, state.party, town))
    else:
        listed = [_attack(state, battle(state, party_for(state, t), town)) for t in guarded]
    listed += [
        _place(do.Conquer(t), f"Take the {name(state.lands[t])} at {t}", "Attack", t, None)
        for t in open_to_attack
        if t not in state.foes
    ]
    listed += [_place(do.PlanAttack(t), f"Pick a party for {t}", "Plan", t, None) for t in guarded]
    return [*listed, _end_phase("Do not attack")]


@lru_cache(maxsize=4096)
def _place(action: Action, label: str, group: str, at: str, chance: Probability | None) -> Choice:
    return offer(action, label, group, target=at, chance=chance)


def _attack(state: State, fight: Battle) -> Choice:
    territory = fight.territory
    assert territory
    place = f"the {name(fight.foe)} in the {name(state.lands[territory])} at {territory}"
    label = f"Attack {place}, {fight.town_strength} against {fight.foe_strength}"
    return _place(do.Conquer(territory), label, "Attack", territory, fight.odds.win)


def _party_picks(state: State, fight: Battle) -> list[Choice]:
    party = state.party.attackers
    listed = [] if size_objection(len(party)) else [_attack(state, fight)]
    if not size_objection(len(party) + 1):
        at_home = [hero for hero in state.heroes if hero not in party]
        listed += [_offer(do.AddAttacker(h), "Take the {}", "Party", h) for h in at_home]
    listed += [_offer(do.RemoveAttacker(h), "Leave the {} at home", "Party", h) for h in party]
    return listed + _item_picks(state, fight)


def _item_picks(state: State, fight: Battle) -> list[Choice]:
    party, listed = state.party, []
    for combatant in fight.combatants:
        hero = combatant.hero
        listed += [
            _offer(do.ReadyItem(hero, item), "Have the {} use the {}", "Items", hero, item)
            for item in usable_items(state, party, hero)
            if item != combatant.item
        ]
        if item := party.picks.get(hero):
            listed.append(
                _offer(do.PutAwayItem(hero), "Have the {} put away the {}", "Items", hero, item)
            )
    if not potion_objection(state, party.potions + 1):
        listed.append(_offer(do.AddPotion(), "Add a Potion", "Items"))
    if party.potions:
        listed.append(_offer(do.RemovePotion(), "Save a Potion", "Items"))
    return listed


def _equipping(state: State) -> list[Choice]:
    listed = [
        _offer(do.Attach(item, holder), "Give the {} to the {}", "Attach", item, holder)
        for item, holder in attachments(state)
    ]
    if state.loose_item:
        return listed
    moves = [
        _offer(do.PickUp(item, holder), "Move the {} from the {}", "Move", item, holder)
        for item, holder in movable(state)
    ]
    return [*listed, _end_phase("Finish equipping"), *moves]


_LISTS: dict[Decision, Callable[[State], list[Choice]]] = {
    Decision.LEADER: _leaders,
    Decision.BUILD: _plays,
    Decision.SHIPMENT: _discards,
    Decision.RECRUIT: _plays,
    Decision.RAID: _defences,
    Decision.CONQUEST: _attacks,
    Decision.EQUIP: _equipping,
    Decision.DISCARD: _discards,
}
