"""The one way to write a rule, on a game of one door."""

import sys

import pytest

from lonehand import engine
from lonehand.engine import (
    Action,
    Dice,
    Illegal,
    Interruption,
    Objection,
    Rulebook,
    Table,
    offer,
    rule,
    rules_in,
)


class State(engine.State):
    decision: str = "door"
    keys: int = 1
    asleep: bool = False


class Unlock(Action, frozen=True):
    locks: int = 1


class Knock(Action, frozen=True): ...


class Wait(Action, frozen=True): ...


class Tripped(Interruption): ...


def _cannot_unlock(state, action):
    if action.locks < 1:
        return Objection("no-lock", "Name a lock.", field="locks")
    if action.locks > 9:
        return Objection("no-time", "There is no time.", rule="time", field="locks")
    return Objection("no-key", "You have no key.") if action.locks > state.keys else None


def _offer_it(state, action):
    return offer(action, f"With {state.keys}", "Door")


@rule("door", unless=_cannot_unlock, offer=_offer_it)
def unlock(table: Table[State], action: Unlock):
    return "unlocked"


@rule("door", "hall")
def knock(table: Table[State], action: Knock):
    raise Tripped


@rule(offer=_offer_it)
def wait(table: Table[State], action: Wait):
    return "waited"


def rulebook(**options):
    return Rulebook(rules_in(sys.modules[__name__]), decision=lambda s: s.decision, **options)


def take(book, action, state=None):
    deciders = dict(zip((Unlock, Knock, Wait), book.rules, strict=True))
    deciders[type(action)](Table(state or State(), Dice("")), action)


@pytest.mark.parametrize(
    ("action", "state", "refusal"),
    [
        (Unlock(2), State(), ("You have no key.", "no-key", "unlock", None)),
        (Unlock(0), State(), ("Name a lock.", "no-lock", None, "locks")),
        (Unlock(10), State(), ("There is no time.", "no-time", "time", "locks")),
        (Unlock(2), State("hall"), ("That cannot be done now.", "not-now", "unlock", None)),
    ],
)
def test_an_objection_refuses_an_action_and_keeps_it_off_the_list(action, state, refusal):
    with pytest.raises(Illegal) as raised:
        take(rulebook(), action, state)
    assert (str(raised.value), raised.value.key, raised.value.rule, raised.value.field) == refusal
    assert rulebook().offers(state, [action]) == []


def test_only_an_action_with_an_offer_is_listed():
    choices = rulebook().offers(State(keys=2), [Wait(), Knock(), Unlock(2)])
    assert [(c.key, c.label) for c in choices] == [("wait", "With 2"), ("unlock.2", "With 2")]


def test_a_rule_that_names_no_decision_holds_at_all_of_them():
    assert rulebook().actions_at("hall") == [Knock, Wait]
    assert rulebook().objection(State("cellar"), Wait()) is None


def test_the_books_own_objection_comes_before_the_decision():
    book = rulebook(
        unless=lambda state, action: Objection("asleep", "") if state.asleep else None,
        not_now=lambda state, action: Objection(f"{type(action).__name__} in {state.decision}", ""),
    )
    assert book.objection(State("hall", asleep=True), Unlock()).key == "asleep"
    assert book.objection(State("hall"), Unlock()).key == "Unlock in hall"


def test_play_goes_on_after_a_rule_unless_it_is_interrupted():
    after = []
    book = rulebook(
        play_on=lambda table, result: after.append((table.state.keys, result)),
        on_interruption=lambda table, cause: after.append((table.state.keys, type(cause))),
    )
    take(book, Unlock())
    take(book, Knock())
    assert after == [(1, "unlocked"), (1, Tripped)]
    with pytest.raises(Tripped):
        take(rulebook(), Knock())
