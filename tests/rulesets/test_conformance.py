"""`check_ruleset` for the shipped games, in its parts, so that they can run side by side."""

import os

import pytest

from lonehand.engine import Status
from lonehand.rulesets import RULESETS
from lonehand.testing import Match, conformance

GAMES = int(os.environ.get("CONFORMANCE_GAMES", "4"))

every_ruleset = pytest.mark.parametrize("ruleset", RULESETS.values(), ids=list(RULESETS))
every_setup = pytest.mark.parametrize(
    ("ruleset", "setup"),
    [
        pytest.param(ruleset, setup, id=f"{ruleset.id}-{name}")
        for ruleset in RULESETS.values()
        for name, setup in {"default": ruleset.setup(), **ruleset.presets}.items()
    ],
)


@every_ruleset
def test_its_types_can_be_carried_and_are_described(ruleset):
    conformance.check_declarations(ruleset)


@every_setup
def test_every_promise_holds_at_every_moment_of_play(ruleset, setup):
    conformance.check_play(ruleset, setup, GAMES // 2)


@every_ruleset
def test_hints_and_first_choices_end_the_default_game(ruleset):
    conformance.check_endings(ruleset, GAMES)


@every_ruleset
def test_any_setup_is_either_refused_or_playable(ruleset):
    conformance.check_setups(ruleset, GAMES)


@every_ruleset
def test_any_question_to_a_tool_is_refused_or_answered_in_its_type(ruleset):
    conformance.check_tools(ruleset, GAMES)


@pytest.mark.parametrize("name", [name for name, each in RULESETS.items() if each.house_rules])
def test_any_house_rules_are_either_refused_or_playable(name):
    conformance.check_house_rules(RULESETS[name], GAMES * 3 // 2)


@every_setup
def test_every_game_can_be_resigned(ruleset, setup):
    match = Match(ruleset, setup)
    assert match.choices["resign"].concedes
    match.act("resign")
    assert (match.state.status, match.state.outcome.reason) == (Status.ENDED, "RESIGNED")
