"""What must hold for every ruleset. A ruleset joins by being registered."""

import os
import random
import re
from contextlib import suppress

import msgspec
import pytest

from lonehand.engine import (
    Code,
    Event,
    Position,
    Refusal,
    Role,
    RollsNeeded,
    SecretEvent,
    SeededInput,
    Side,
    Status,
    public,
    read_key,
)
from lonehand.local.simulation import random_choice
from lonehand.rulesets import RULESETS
from tests.support.inputs import arbitrary, strings_in
from tests.support.play import Match

GAMES = int(os.environ.get("CONFORMANCE_GAMES", "2"))
ACTIONS_A_GAME = 250

every_ruleset = pytest.mark.parametrize("ruleset", RULESETS.values(), ids=list(RULESETS))
every_setup = pytest.mark.parametrize(
    ("ruleset", "setup"),
    [
        pytest.param(ruleset, setup, id=f"{ruleset.id}-{name}")
        for ruleset in RULESETS.values()
        for name, setup in {"default": ruleset.setup(), **ruleset.presets}.items()
    ],
)


def positions(ruleset, setup, purpose):
    """Seeded random games that never concede, paused before each action. Some moves are hinted,
    since random play alone seldom gets far."""
    for number in range(GAMES):
        seed = f"secret-seed-{purpose}-{number}"
        match, rng = Match(ruleset, setup, seed), random.Random(seed)
        while match.active and len(match.steps) < ACTIONS_A_GAME:
            yield match, rng
            choice = random_choice(match.choices.values(), rng)
            if number % 2 and rng.random() < 0.8 and match.prompt.waiting_for is Side.HERO:
                hinted = match.choices[match.position.hint().choice]
                choice = choice if hinted.concedes else hinted
            match.act(choice)
        yield match, rng


def attempt(match, action, **options):
    position = match.position.copy()
    return position, position.decide(action, position.dice(match.seed), **options)


def shown(position):
    """Everything that any role is told about a position."""
    return [(position.view(role), position.prompt(role), position.choices(role)) for role in Role]


@every_setup
def test_each_listed_choice_is_accepted(ruleset, setup):
    for match, rng in positions(ruleset, setup, "choices"):
        if not match.active:
            assert shown(match.position)[0][1:] == (None, [])
            continue
        role = Role.PLAY if match.prompt.waiting_for is Side.HERO else Role.OWNER
        choices = match.position.choices(role)
        assert not choices[0].concedes
        assert len({choice.key for choice in choices}) == len(choices)
        assert set(match.prompt.typed_actions) <= set(ruleset.actions)
        for choice in choices:
            assert re.fullmatch(r"[\w.~-]{1,80}", choice.key, re.ASCII)
            assert read_key(choice.key, ruleset.actions) == choice.action
            assert choice.label
            assert not choice.action.correction
        for choice in choices if rng.random() < 0.1 else rng.sample(choices, 2):
            after, step = attempt(match, choice.action, role=role)
            assert step.facts, f"{choice.key} did nothing"
            ruleset.check(after.state)


@every_setup
def test_the_log_and_a_snapshot_both_give_the_live_state(ruleset, setup):
    for match, _ in positions(ruleset, setup, "fold"):
        if len(match.steps) == 1:
            folded = Position.blank(ruleset)
        step = match.steps[-1]
        stored = ruleset.facts_decoder.decode(msgspec.json.encode(step.facts))
        assert stored == step.facts
        folded.fold(stored, step.counters)
        assert folded == match.position
        assert match.position.copy() == match.position


@every_setup
def test_playing_on_from_one_state_gives_the_same_game_as_from_snapshots(ruleset, setup):
    rng, match, live = random.Random("live"), Match(ruleset, setup), Position.blank(ruleset)
    steps = [live.start(setup, live.dice(match.seed))]
    while match.active and len(match.steps) < ACTIONS_A_GAME:
        action = random_choice(live.choices(), rng).action
        match.act(action)
        steps.append(live.decide(action, live.dice(match.seed)))
        assert live == match.position
    assert steps == match.steps, "a fact shares a part of the state that later changed"


@every_setup
def test_every_output_has_its_declared_type_and_its_words(ruleset, setup):
    for match, _ in positions(ruleset, setup, "outputs"):
        before = match.position.dump()
        shown(match.position)
        assert match.position.dump() == before, "looking changed the state"
        # The service keeps these and plays on, so none may hold a mutable part of the state.
        assert hash((match.view, *match.choices.values()))
        assert (
            msgspec.json.decode(msgspec.json.encode(match.view), type=ruleset.view_type)
            == match.view
        )
        assert 0 < max(map(len, ruleset.picture(match.view).splitlines())) <= 80
        for event in public(match.steps[-1].facts):
            assert type(event) in ruleset.events
            assert re.fullmatch(r"[^a-z\s].*[.!?\"')]", event.text(), re.DOTALL), event.text()


class Tripwire:
    def __getattribute__(self, name):
        raise AssertionError(f"an output read state.secrets.{name}")


@every_setup
def test_no_output_leaks_a_secret(ruleset, setup):
    for match, _ in positions(ruleset, setup, "secrets"):
        if len(match.steps) == 1:
            folded = Position.blank(ruleset)
        outputs, blind = shown(match.position), match.position.copy()
        if hasattr(blind.state, "secrets"):
            blind.state.secrets = Tripwire()
        assert shown(blind) == outputs
        assert b"secret-seed" not in msgspec.json.encode((outputs, public(match.steps[-1].facts)))
        for fact in match.steps[-1].facts:
            before = folded.copy().state if isinstance(fact, SecretEvent) else None
            fact.apply(folded.state)
            if before is not None:
                before.secrets = folded.state.secrets
                assert before == folded.state, f"{type(fact).__name__} changed what is in sight"


@every_setup
def test_any_action_is_either_refused_with_a_reason_or_keeps_the_invariants(ruleset, setup):
    refused = 0
    for match, rng in positions(ruleset, setup, "typed"):
        if len(match.steps) % 10 == 1:
            words = sorted(strings_in(msgspec.to_builtins(shown(match.position)[0])))
        before = match.position.dump()
        typed = match.prompt.typed_actions if match.active else ()
        for kind in [
            *rng.sample(sorted(ruleset.actions), 2),
            *rng.choices(typed or ["resign"], k=2),
        ]:
            given = {"type": kind, **arbitrary(ruleset.actions[kind], rng, words)}
            try:
                after, _ = attempt(match, ruleset.read_action(given))
            except Refusal as refusal:
                refused += 1
                reason = (refusal.code, bool(refusal.message))
            else:
                ruleset.check(after.state)
                assert shown(after.copy())[0] == shown(after)[0]
                assert not after.active or not after.choices()[0].concedes
                continue
            assert reason in {
                (c, True)
                for c in (Code.ILLEGAL_ACTION, Code.INVALID_INPUT, Code.GAME_OVER, Code.TOO_LARGE)
            }
        assert match.position.dump() == before
    assert refused


@every_setup
def test_own_dice_that_match_the_seeded_ones_give_the_same_game(ruleset, setup):
    for match, rng in positions(ruleset, setup, "own"):
        if not match.active:
            continue
        action, entered = random_choice(match.choices.values(), rng).action, []
        while True:
            try:
                own = attempt(match, action, entered=entered)
                break
            except RollsNeeded as pause:
                entered += [None] * pause.wanted.count
        assert own == attempt(match, action)


@every_setup
def test_a_hint_is_a_legal_choice_with_a_reason(ruleset, setup):
    for match, _ in positions(ruleset, setup, "hints"):
        if match.active and match.prompt.waiting_for is Side.HERO:
            hint = match.position.hint()
            assert hint.choice in {choice.key for choice in match.position.choices(Role.PLAY)}
            assert hint.reason.endswith(".")
            assert match.position.copy().hint() == hint


@every_ruleset
@pytest.mark.parametrize("policy", ["first choice", "hint"])
def test_a_simple_policy_ends_the_default_game(ruleset, policy):
    for number in range(GAMES):
        match = Match(ruleset, seed=f"policy-{number}")
        while match.active and len(match.steps) < 5000:
            match.act(
                match.position.hint().choice if policy == "hint" else next(iter(match.choices))
            )
        assert not match.active
        ruleset.check(match.state)


@every_setup
def test_every_game_can_be_resigned(ruleset, setup):
    match = Match(ruleset, setup)
    assert match.choices["resign"].concedes
    match.act("resign")
    assert (match.state.status, match.state.outcome.reason) == (Status.ENDED, "RESIGNED")


@every_ruleset
def test_any_setup_is_either_refused_or_playable(ruleset):
    rng = random.Random("setups")
    words = sorted(strings_in(msgspec.to_builtins(ruleset.catalogue)))
    for _ in range(50 * GAMES):
        with suppress(Refusal):
            match = Match(ruleset, ruleset.read_setup(arbitrary(ruleset.setup, rng, words)))
            ruleset.check(match.state)
            assert not match.position.choices()[0].concedes


@every_ruleset
def test_any_question_to_a_tool_is_refused_or_answered_in_its_type(ruleset):
    rng = random.Random("tools")
    words = sorted(strings_in(msgspec.to_builtins(ruleset.catalogue)))
    for tool in ruleset.tools.values():
        assert tool.description
        for _ in range(5 * GAMES):
            with suppress(Refusal, msgspec.ValidationError):
                question = msgspec.convert(arbitrary(tool.input, rng, words), tool.input)
                answer = tool.run(question)
                assert isinstance(answer, tool.output)
                assert not isinstance(question, SeededInput) or tool.run(question) == answer


@every_ruleset
def test_every_fact_is_either_public_with_a_sentence_or_secret(ruleset):
    for fact in ruleset.facts:
        assert issubclass(fact, SecretEvent) or (fact.text, fact.tell) != (Event.text, Event.tell)
