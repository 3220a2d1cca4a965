"""Positions for rules tests, in which every card is accounted for before and after each action."""

from collections import Counter

import pytest

from lonehand.engine import D6, Deck, Dice, Illegal
from lonehand.rulesets.hinterlands import RULESET
from lonehand.rulesets.hinterlands.content import CONTENT
from lonehand.rulesets.hinterlands.content.cards import whole_deck
from lonehand.rulesets.hinterlands.state import DeckName, Phase, Raid, State
from tests.support.play import Match

WIN = [10, 10, 1, 1]
LOSE = [1, 1, 10, 10]
HOLD = [10, 1]
FALL = [1, 10]
SUPPLIES = ["outpost", "cattle-herder", "merchant", "hostel"]
"""Food 4, gold 2, board 2 and Fight support."""

CALM = next(
    seed
    for seed in map(str, range(100))
    if all(Dice(seed, {"raids": turn}).pick("raids", D6.sides) < 6 for turn in range(8))
)
"""A seed that brings no raid for eight turns, unless one is scripted."""


class CheckedMatch(Match):
    def act(self, action, dice=(), **options):
        events = super().act(action, dice, **options)
        RULESET.check(self.state)
        return events

    def refusal(self, action):
        with pytest.raises(Illegal) as refused:
            self.act(action)
        return refused.value.message

    def lacks(self, card):
        return next(held.lacks for held in self.view.hand_cards if held.card == card)

    def discards(self, deck):
        return self.state.decks[DeckName[deck]].discards


def given(
    phase="CONQUEST",
    *,
    hand=(),
    buildings=("outpost",),
    shipments=(),
    heroes=("warrior",),
    attached=None,
    controls=(),
    lands=None,
    foes=None,
    raid=None,
    ruleset=RULESET,
    **fields,
):
    """The first hero leads. The lands of `controls` are captured, row by row from b1."""
    placed = dict(zip(CONTENT.plots, controls, strict=False))
    state = State(
        phase=Phase["RAIDERS" if raid else phase],
        hand=list(hand),
        buildings=list(buildings),
        shipments=list(shipments),
        heroes=list(heroes),
        leader=next((hero for hero in heroes if hero != "dragon"), None),
        attached={holder: tuple(items) for holder, items in (attached or {}).items()},
        captured=list(placed),
        lands=_lands(placed | (lands or {})),
        raid=Raid(*raid) if raid else None,
        **{"turn": 5, "fame": 10, **fields},
    )
    state.content = ruleset.content
    state.foes = _foes(state, foes or {})
    used = [*hand, *buildings, *shipments, *heroes, *state.foes.values(), *(raid or ())[:1]]
    used += [item for items in state.attached.values() for item in items]
    decks = (state.content.town_cards, state.content.item_cards, state.content.foe_cards)
    for deck, cards in zip(DeckName, decks, strict=True):
        state.decks[deck] = Deck(list((Counter(whole_deck(cards)) - Counter(used)).elements()))
    RULESET.check(state)
    match = CheckedMatch(ruleset, seed=CALM)
    match.position.state = state
    return match


def _lands(placed):
    """The rest lie in deck order, which leaves the Swamp, Lairs and Clearings far from town."""
    rest = (Counter(whole_deck(CONTENT.land_cards)) - Counter(placed.values())).elements()
    return {key: placed.get(key) or next(rest) for key in CONTENT.plots}


def _foes(state, placed):
    rest = (foe for foe in ("kobolds", "goblins", *CONTENT.foe_cards) if foe not in placed.values())
    rest = iter(dict.fromkeys(rest))
    guarded = [
        t for t in CONTENT.border(state.captured) if state.lands[t] not in ("swamp", "clearing")
    ]
    return {territory: placed.get(territory) or next(rest) for territory in guarded}


def leave_in_pile(match, deck, cards):
    """Move the rest of a deck to its discards."""
    deck = match.state.decks[DeckName[deck]]
    deck.discards += (Counter(deck.pile) - Counter(cards)).elements()
    deck.pile = list(cards)
