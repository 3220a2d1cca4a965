"""The question that a position asks, and its answers, with one that moves the game on first."""

from collections.abc import Iterator
from functools import partial

from lonehand.engine import N_, Action, Choice, Prompt, _, card_name, ngettext
from lonehand.rulesets.hinterlands import actions as do
from lonehand.rulesets.hinterlands.content.cards import FORTUNE_TELLER
from lonehand.rulesets.hinterlands.rules import RULEBOOK
from lonehand.rulesets.hinterlands.rules.conquest import border
from lonehand.rulesets.hinterlands.rules.decisions import Decision, decision
from lonehand.rulesets.hinterlands.rules.equipment import holders, items_in_hand
from lonehand.rulesets.hinterlands.rules.hand import playable
from lonehand.rulesets.hinterlands.rules.leader import possible_leaders
from lonehand.rulesets.hinterlands.rules.logistics import owed
from lonehand.rulesets.hinterlands.rules.party import fighters, usable_items
from lonehand.rulesets.hinterlands.rules.strength import best_item
from lonehand.rulesets.hinterlands.state import DeckName, State

_TYPED = {
    Decision.SHIPMENT: ("discard",),
    Decision.RAID: ("defend",),
    Decision.CONQUEST: ("conquer",),
    Decision.DISCARD: ("discard",),
}

_QUESTIONS = {
    Decision.LEADER: N_("Who will lead the town?"),
    Decision.BUILD: N_("Play one card: a building, a shipment or a hero."),
    Decision.RECRUIT: N_("Will you recruit a hero?"),
    Decision.CONQUEST: N_("Will you attack a territory?"),
    Decision.EQUIP: N_("Attach or move any items."),
}


def prompt(state: State) -> Prompt:
    kind = decision(state)
    text, subject = _question(state, kind)
    return Prompt(kind.value, text, subject=subject, typed_actions=_typed(state, kind))


def _question(state: State, kind: Decision) -> tuple[str, str | None]:
    """The prompt's text, and the card or territory that it concerns."""
    name = partial(card_name, state.content.cards)
    if kind is Decision.RAID and state.raid:
        return _("Defend the town against the {foe}.", foe=name(state.raid.foe)), state.raid.foe
    if shipment := state.shipping:
        text = ngettext(
            "Discard {count} card for the {shipment}.",
            "Discard {count} cards for the {shipment}.",
            owed(state, shipment),
            shipment=name(shipment),
        )
        return text, shipment
    if kind is Decision.DISCARD:
        text = ngettext(
            "Your hand is over its limit: discard {count} card.",
            "Your hand is over its limit: discard {count} cards.",
            owed(state, None),
        )
        return text, None
    if territory := state.party.territory:
        return _("Pick the party for {territory}, then attack.", territory=territory), territory
    if item := state.loose_item:
        description = state.content.description(item)
        return _("Attach the {item}. {description}", item=name(item), description=description), item
    return _(_QUESTIONS[kind]), None


def _typed(state: State, kind: Decision) -> tuple[str, ...]:
    if kind is Decision.BUILD and state.content.shipment_cards.keys() & playable(state):
        return ("ship",)
    return _TYPED.get(kind, ())


def choices(state: State) -> list[Choice]:
    return RULEBOOK.offers(state, _candidates(state))


def _candidates(state: State) -> Iterator[Action]:
    match decision(state):
        case Decision.LEADER:
            yield from map(do.ChooseLeader, possible_leaders(state))
        case Decision.BUILD | Decision.RECRUIT:
            yield from _plays(state)
        case Decision.SHIPMENT | Decision.DISCARD:
            yield from _discards(state)
        case Decision.RAID:
            yield do.Defend()
            yield from _item_picks(state)
        case Decision.CONQUEST:
            yield from _attacks(state)
        case Decision.EQUIP:
            yield from _item_moves(state)
    if FORTUNE_TELLER in state.buildings:
        yield from map(do.TellFortune, DeckName)


def _plays(state: State) -> Iterator[Action]:
    content, cards = state.content, dict.fromkeys(playable(state))
    yield from (do.Build(card) for card in cards if card in content.building_cards)
    yield from (do.Ship(card) for card in cards if card in content.shipment_cards)
    yield from (do.Recruit(card) for card in cards if card in content.hero_cards)
    yield do.EndPhase()


def _discards(state: State) -> Iterator[Action]:
    if len(state.marked) < owed(state, state.shipping):
        yield from map(do.MarkCard, dict.fromkeys(state.hand))
    else:
        yield do.Discard()
    yield from map(do.UnmarkCard, dict.fromkeys(state.marked))
    if state.shipping:
        yield do.CancelShipment()


def _attacks(state: State) -> Iterator[Action]:
    party = state.party
    guarded = [each for each in border(state) if each in state.foes and each != party.territory]
    if party.territory:
        yield do.Conquer(party.territory)
        yield from (do.AddAttacker(hero) for hero in state.heroes if hero not in party.attackers)
        yield from map(do.RemoveAttacker, party.attackers)
        yield from _item_picks(state)
    else:
        yield from map(do.Conquer, guarded)
    yield from (do.Conquer(each) for each in border(state) if each not in state.foes)
    yield from map(do.PlanAttack, guarded)
    yield do.EndPhase()


def _item_picks(state: State) -> Iterator[Action]:
    party = state.party
    for hero in fighters(state, party):
        in_use = party.picks.get(hero) or best_item(state.content, state.items_of(hero))
        for item in usable_items(state, party, hero):
            if item != in_use:
                yield do.ReadyItem(hero, item)
        if hero in party.picks:
            yield do.PutAwayItem(hero)
    yield do.AddPotion()
    yield do.RemovePotion()


def _item_moves(state: State) -> Iterator[Action]:
    for item in items_in_hand(state):
        yield from (do.Attach(item, holder) for holder in holders(state, item))
    yield do.EndPhase()
    for holder, held in state.attached.items():
        yield from (do.PickUp(item, holder) for item in dict.fromkeys(held))
