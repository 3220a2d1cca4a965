"""The conformance suite passes a sound game, and names each kind of fault that is put into it."""

from dataclasses import replace
from itertools import count
from typing import Annotated

import pytest
from msgspec import Meta, field

from lonehand import engine
from lonehand.engine import Action, Event, Hint, Input, Invalid, Part, SecretEvent, Shape, offer
from lonehand.testing import check_ruleset
from tests.support import pig
from tests.support.pig import PIG

COUNTER = count()
PHRASES = engine.Phrasebook()
STY = PHRASES.fixed("sty", "the sty")


class Guess(Input, frozen=True):
    """A guess."""

    number: Annotated[int, Meta(ge=0, le=9)]
    """The number."""


class Verdict(Shape, frozen=True):
    """What a guess was worth."""

    points: int
    """How many."""


class Wish(Action, frozen=True):
    """Ask for points."""

    points: int
    """How many."""


class Renamed(Event, frozen=True):
    """The goal has a new name."""

    goal: str
    """The name."""

    def text(self):
        return "The goal has a new name."


class Unsaid(Event, frozen=True):
    """Something happened."""


class Undescribed(Event, frozen=True):
    def text(self):
        return "Something happened."


class Mumbled(Event, frozen=True):
    """Something happened."""

    def text(self):
        return "Something"


class Pocketed(SecretEvent, frozen=True):
    def apply(self, state):
        state.banked += 1


class Secrets(Part):
    bonus: int = 0


class SecretiveState(pig.State):
    secrets: Secrets = field(default_factory=Secrets)


def always_refuses(guess: Guess) -> Verdict:
    """Judge a guess."""
    raise Invalid("No.")


def never_agrees(guess: Guess) -> Verdict:
    """Judge a guess."""
    return Verdict(next(COUNTER))


def wish(table: engine.Table, action: Wish) -> None: ...


def throw_and_cheat(table: engine.Table, action: pig.Throw) -> None:
    pig.throw(table, action)
    table.state.held += 1


def award_by_dividing(table: engine.Table, action: pig.Award) -> None:
    table.emit(pig.PointsChanged(0, 10 // action.points))


def start_the_default_only(table, setup):
    if setup != pig.Setup():
        raise Invalid("No.")
    PIG.start(table, setup)


def starting_with(fact):
    def start(table, setup):
        PIG.start(table, setup)
        table.emit(fact)

    return {"facts": [*PIG.facts, type(fact)], "start": start}


FAULTS = {
    'must be declared with tag="hog"': {"id": "hog"},
    "Undescribed has no docstring": {"facts": [*PIG.facts, Undescribed]},
    "Unsaid has no sentence": {"facts": [*PIG.facts, Unsaid]},
    "goal needs one type": {"facts": [*PIG.facts, Renamed]},
    "Wish.points must state its bounds": {"rules": [*PIG.rules, wish]},
    "somewhere else than in a fact's `apply`": {"rules": [throw_and_cheat, pig.bank, pig.award]},
    "nothing to bank": {"choices": lambda s: [offer(pig.Bank(), "Bank", "Turn")]},
    "the first one gives up": {"choices": lambda state: []},
    "Two choices have one key": {"choices": lambda state: pig.choices(state) * 2},
    "81 columns": {"picture": lambda view: "x" * 81},
    "'Something' is not a whole sentence": starting_with(Mumbled()),
    "The view holds something else|Expected `int`": {"view": lambda s, role: pig.View("0", 0)},
    "read state.secrets.bonus": {
        "state": SecretiveState,
        "view": lambda state, role: pig.View(state.held, state.secrets.bonus),
    },
    "Pocketed changed what is in sight": {"state": SecretiveState, **starting_with(Pocketed())},
    "ZeroDivisionError": {"rules": [pig.throw, pig.bank, award_by_dividing]},
    "points are few": {"check": lambda state: engine.ensure(state.held < 5, "points are few")},
    "The hint, pass, is not a choice": {"hint": lambda view, choices: Hint("pass", "Why not.")},
    "goes on and on": {"hint": lambda view, choices: Hint("throw", "Once more.")},
    "Every setup but the default was refused": {"start": start_the_default_only},
    "always-refuses refused every question": {"tool_functions": [always_refuses]},
    "Only its own game can word": {"phrases": PHRASES, "picture": lambda view: f"In {STY}."},
    "two answers": {"tool_functions": [never_agrees]},
}


def test_the_smallest_game_passes_as_it_was_released():
    assert check_ruleset(PIG) is None


@pytest.mark.parametrize("named", FAULTS)
def test_a_fault_is_named(named):
    with pytest.raises(AssertionError, match=named):
        check_ruleset(replace(PIG, **FAULTS[named]))


def test_a_fault_in_play_says_how_to_meet_it_again():
    with pytest.raises(AssertionError) as fault:
        check_ruleset(replace(PIG, picture=lambda view: ""))
    assert "at version 0" in str(fault.value)
    assert "the seed 'conformance-0' and Setup(goal=20)" in str(fault.value)
