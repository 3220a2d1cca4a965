"""Results that are kept, and when they are forgotten."""

from dataclasses import replace
from gettext import NullTranslations

import pytest

from lonehand.engine import Position, _, cached, once_per_state, speaking
from tests.support.pig import PIG


class Shouting(NullTranslations):
    def gettext(self, message):
        return message.upper()


@pytest.fixture
def asked():
    return []


@pytest.fixture
def pot(asked):
    @once_per_state
    def pot(state, unit):
        asked.append(unit)
        return _("pot") + f" {state.held}{unit}"

    return pot


def started(ruleset=PIG):
    position = Position.blank(ruleset)
    position.start(ruleset.setup(), position.dice("seed"))
    return position


def test_each_language_has_its_own_results(asked):
    @cached(8)
    def greeting(name):
        asked.append(name)
        return _("hello, ") + name

    assert greeting("Ann") == greeting("Ann") == "hello, Ann"
    with speaking(Shouting()):
        assert greeting("Ann") == "HELLO, Ann"
    assert asked == ["Ann", "Ann"]


def test_a_result_is_kept_while_choices_are_listed_and_no_longer(pot, asked):
    def choices(state):
        assert [pot(state, unit) for unit in "pcp"] == ["pot 0p", "pot 0c", "pot 0p"]
        return []

    position = started(replace(PIG, choices=choices))
    position.choices()
    assert asked == ["p", "c"]
    position.state.held = 5
    assert pot(position.state, "p") == "pot 5p"


def test_a_remembering_position_keeps_a_result_until_a_fact_is_applied(pot, asked):
    position, follower = started().remember(), started().remember()
    assert [pot(each.state, "p") for each in (position, position, follower)] == ["pot 0p"] * 3
    assert len(asked) == 2
    with speaking(Shouting()):
        assert pot(position.state, "p") == "POT 0p"

    throw = PIG.read_action({"type": "throw"})
    step = position.decide(throw, position.dice("seed"), entered=[2, 2])
    follower.fold(step.facts, step.counters)
    assert pot(position.state, "p") == pot(follower.state, "p") == "pot 4p"
