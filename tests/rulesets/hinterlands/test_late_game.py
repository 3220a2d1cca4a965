"""Random play from a grown town, which random games from the start never live to see."""

import os
import random

import msgspec
import pytest

from lonehand.engine import Broken, Refusal, public
from lonehand.local.simulation import random_choice
from lonehand.rulesets.hinterlands import RULESET
from lonehand.rulesets.hinterlands.content import CONTENT
from lonehand.rulesets.hinterlands.state import DeckName
from lonehand.testing.arbitrary import Arbitrary
from tests.rulesets.hinterlands.positions import SUPPLIES, given

WALKS = int(os.environ.get("LATE_GAME_WALKS", "4"))


def grown_town():
    return given(
        fame=40,
        hand=["potion", "potion", "magic-scroll", "holy-water", "stone-shipment", "treasure"],
        buildings=[*SUPPLIES, "fortune-teller", "undertaker", "inn", "library", "workshop"],
        heroes=["monk", "wizard", "ranger", "cleric", "bard", "battle-mage", "knight"],
        attached={
            "fortune-teller": ["crystal-ball"],
            "cattle-herder": ["dragons-egg", "cornucopia"],
            "monk": ["holy-symbol", "axe-of-hewing"],
            "ranger": ["arrows-of-slaying", "elm-bow"],
        },
        controls=["woods", "clearing"],
    )


def attempt(match, action):
    position = match.position.copy()
    step = position.decide(action, position.dice(match.seed))
    RULESET.check(position.state)
    return position, step


@pytest.mark.parametrize("walk", range(WALKS))
def test_choices_hints_typed_actions_and_the_log_all_hold(walk):
    match, rng = grown_town(), random.Random(walk)
    match.seed, folded = f"late-{walk}", match.position.copy()
    while match.active and len(match.steps) < 400:
        choices, state = match.choices, match.state
        assert attempt(match, choices[match.position.hint().choice].action)[1].facts
        assert attempt(match, rng.choice(list(choices.values())).action)[1].facts
        words = [
            *state.hand,
            *state.heroes,
            *state.attached,
            *state.foes,
            rng.choice(list(CONTENT.cards)),
        ]
        kind = rng.choice([*RULESET.actions, *match.prompt.typed_actions * 10])
        given = Arbitrary(rng, words).of(RULESET.actions[kind])
        typed = RULESET.read_action({"type": kind, **given})
        try:
            attempt(match, typed)
        except Refusal:
            assert typed not in [choice.action for choice in choices.values()]

        match.act(random_choice(choices.values(), rng))
        step = match.steps[-1]
        folded.fold(RULESET.facts_decoder.decode(msgspec.json.encode(step.facts)), step.counters)
        assert folded == match.position
        assert all(event.text()[-1] in ".!" for event in public(step.facts))
        assert max(map(len, RULESET.picture(match.view).splitlines())) <= 80


@pytest.mark.parametrize("deck", DeckName)
def test_check_notices_a_card_lost_or_created(deck):
    state = grown_town().state
    card = state.decks[deck].pile.pop()
    with pytest.raises(Broken, match=f"no {deck.title()} card is created or lost"):
        RULESET.check(state)
    state.decks[deck].discards += [card, card]
    with pytest.raises(Broken, match=f"no {deck.title()} card is created or lost"):
        RULESET.check(state)
