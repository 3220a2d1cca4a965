"""What is true of every position that play can reach."""

from collections import Counter
from collections.abc import Iterable, Mapping

from lonehand.engine import Status, ensure
from lonehand.rulesets.hinterlands.content.cards import (
    CLEARING,
    CRYSTAL_BALL,
    DRAGON,
    POTION,
    SWAMP,
    Card,
    to_capture,
    whole_deck,
)
from lonehand.rulesets.hinterlands.rules.equipment import holders
from lonehand.rulesets.hinterlands.rules.logistics import owed, spare_cards
from lonehand.rulesets.hinterlands.rules.party import fighters, usable_items
from lonehand.rulesets.hinterlands.state import DeckName, Phase, State


def check(state: State) -> None:
    _check_cards(state)
    _check_town(state)
    _check_map(state)
    _check_picks(state)
    ensure((state.fame <= 0) == (state.status is Status.LOST), "a game is lost when Fame is gone")
    if state.status is Status.WON:
        wanted = to_capture(state.lands.values())
        ensure(len(state.captured) == wanted, "a game is won with every territory")


def _check_cards(state: State) -> None:
    content = state.content
    ensure(set(state.decks) == set(DeckName), "there are three decks")
    piles = {name: [*deck.top, *deck.pile, *deck.discards] for name, deck in state.decks.items()}
    town = [*state.buildings, *state.shipments, *state.townsfolk]
    town += [card for card in state.hand if card not in content.item_cards]
    items = [item for held in state.attached.values() for item in held]
    items += [card for card in state.hand if card in content.item_cards]
    foes = [*state.foes.values(), *(hero for hero in state.heroes if hero == DRAGON)]
    if state.raid:
        items += state.raid.dropped
        foes.append(state.raid.foe)
    _ensure_whole("Town", content.town_cards, piles[DeckName.TOWN] + town)
    _ensure_whole("Item", content.item_cards, piles[DeckName.ITEM] + items)
    _ensure_whole("Foe", content.foe_cards, piles[DeckName.FOE] + foes)
    spare = Counter(state.lands.values()) - Counter(whole_deck(content.land_cards))
    ensure(not spare, "no Land card is created")


def _ensure_whole(deck: str, cards: Mapping[str, Card], found: Iterable[str]) -> None:
    ensure(sorted(found) == sorted(whole_deck(cards)), f"no {deck} card is created or lost")


def _check_town(state: State) -> None:
    content = state.content
    ensure(set(state.buildings) <= set(content.building_cards), "only buildings are built")
    ensure(set(state.shipments) <= set(content.shipment_cards), "only shipments are shipped")
    ensure(set(state.townsfolk) <= set(content.hero_cards), "only heroes are recruited")
    ensure(state.leader is None or state.leader in state.townsfolk, "the leader is a living hero")
    for holder, held in state.attached.items():
        ensure(holder in state.heroes + state.buildings, "an item's holder is in play")
        for item in held:
            built_with_it = item == CRYSTAL_BALL and holder in content.building_cards
            ensure(holder in content.holders[item] or built_with_it, "an item suits its holder")


def _check_map(state: State) -> None:
    content = state.content
    ensure(list(state.lands) == list(content.plots), "every territory has a land")
    for place, territory in enumerate(state.captured):
        ensure(territory in content.border(state.captured[:place]), "a capture was on the border")
        ensure(state.lands[territory] != SWAMP, "the Swamp is never captured")
    ensure(set(state.foes) <= set(content.border(state.captured)), "foes stand on the border")
    for territory in state.foes:
        ensure(state.lands[territory] not in (SWAMP, CLEARING), "some lands never hold a foe")


def _check_picks(state: State) -> None:
    if state.status is not Status.ACTIVE:
        return
    content, phase, party = state.content, state.phase, state.party
    ensure(phase not in (Phase.SCOUT, Phase.VISITORS), "a game waits at a decision")
    ensure((phase is Phase.RAIDERS) == bool(state.raid), "a raid lasts for the Raiders phase")
    if party.territory:
        ensure(phase is Phase.CONQUEST and party.territory in state.foes, "a plan has a target")
    ensure(not Counter(party.attackers) - Counter(state.heroes), "attackers are heroes")
    ensure(len(party.attackers) <= content.rules.most_attackers, "a party is within its limit")
    ensure(0 <= party.potions <= state.hand.count(POTION), "picked Potions are in the hand")
    for hero, item in party.picks.items():
        usable = hero in fighters(state, party) and item in usable_items(state, party, hero)
        ensure(usable, "a picked item can be used")
    if state.shipping:
        ensure(phase is Phase.BUILD and state.shipping in state.hand, "an order is from the hand")
    if state.shipping or state.marked or phase is Phase.LOGISTICS:
        spare, count = spare_cards(state, state.shipping), owed(state, state.shipping)
        ensure(not Counter(state.marked) - Counter(spare), "marked cards are in the hand")
        ensure(max(1, len(state.marked)) <= count <= len(spare), "what is owed can be paid")
    if loose := state.loose_item:
        placeable = phase is Phase.EQUIP and loose in state.hand and loose in content.item_cards
        ensure(placeable and holders(state, loose), "a loose item can be attached")
