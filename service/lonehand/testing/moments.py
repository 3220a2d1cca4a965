"""What must hold at every moment of every game. Each function in `CHECKS` is one promise."""

import re
import unicodedata
from dataclasses import dataclass
from random import Random
from typing import Any, NoReturn

import msgspec

from lonehand.engine import (
    Action,
    Code,
    Face,
    Position,
    Refusal,
    Role,
    RollsNeeded,
    SecretEvent,
    Side,
    Step,
    public,
    read_key,
)
from lonehand.testing.arbitrary import Arbitrary

_REASONS = (Code.ILLEGAL_ACTION, Code.INVALID_INPUT, Code.GAME_OVER, Code.TOO_LARGE)


@dataclass(frozen=True)
class Moment:
    """A position, with the step that led to it and the position before that."""

    before: Position
    step: Step
    now: Position
    seed: str
    rng: Random

    def attempt(self, action: Action, **options: Any) -> tuple[Position, Step]:
        after = self.now.copy()
        return after, after.decide(action, after.dice(self.seed), **options)


def hero_is_to_move(position: Position) -> bool:
    prompt = position.prompt()
    return prompt is not None and prompt.waiting_for is Side.HERO


def _shown(position: Position) -> list[object]:
    """Everything that any role is told about a position."""
    return [(position.view(role), position.prompt(role), position.choices(role)) for role in Role]


def the_log_and_a_snapshot_both_give_the_live_state(moment: Moment) -> None:
    folded, step = moment.before.copy(), moment.step
    stored = folded.ruleset.facts_decoder.decode(msgspec.json.encode(step.facts))
    assert stored == step.facts, "A fact is not the same once it has been stored and read."
    folded.fold(stored, step.counters)
    assert folded == moment.now, "The state changed somewhere else than in a fact's `apply`."
    assert moment.now.copy() == moment.now, "The state is not the same once it has been copied."
    moment.now.ruleset.check(moment.now.state)


def each_listed_choice_is_accepted(moment: Moment) -> None:
    now, ruleset, rng = moment.now, moment.now.ruleset, moment.rng
    if (prompt := now.prompt()) is None:
        return
    role = Role.PLAY if hero_is_to_move(now) else Role.OWNER
    choices = now.choices(role)
    assert not choices[0].concedes, "There is no choice, or the first one gives up."
    assert len({choice.key for choice in choices}) == len(choices), "Two choices have one key."
    assert set(prompt.typed_actions) <= set(ruleset.actions), "The prompt names no known action."
    for choice in choices:
        key = choice.key
        assert re.fullmatch(r"[\w.~-]{1,80}", key, re.ASCII), f"{key!r} is not short and URL-safe."
        assert read_key(key, ruleset.actions) == choice.action, f"{key} spells another action."
        assert choice.label, f"{key} has no label."
        assert not choice.action.correction, f"{key} is a correction, and those are never listed."
    for choice in choices if rng.random() < 0.1 else rng.sample(choices, 2):
        after, step = moment.attempt(choice.action, role=role)
        assert step.facts, f"{choice.key} did nothing."
        ruleset.check(after.state)


def every_output_has_its_declared_type_and_its_words(moment: Moment) -> None:
    now, ruleset, before = moment.now, moment.now.ruleset, moment.now.dump()
    view = now.view()
    # The service keeps these and plays on, so none may hold a mutable part of the state.
    hash((view, now.prompt(), *now.choices()))
    assert now.dump() == before, "Looking at the state changed it."
    sent = msgspec.json.decode(msgspec.json.encode(view), type=ruleset.view_type)
    assert sent == view, "The view holds something else than it declares."
    width = max(map(len, ruleset.picture(view).splitlines()), default=0)
    assert 0 < width <= 80, f"The picture is {width} columns wide."
    for event in public(moment.step.facts):
        _expect_a_sentence(ruleset.tell(event).text())


def _expect_a_sentence(text: str) -> None:
    ends = text and unicodedata.category(text[-1]).startswith("P")
    assert ends, f"{text!r} is not a whole sentence."


class _Tripwire:
    def __getattribute__(self, name: str) -> NoReturn:
        raise AssertionError(f"A view, a prompt or a choice read state.secrets.{name}.")


def no_output_leaks_a_secret(moment: Moment) -> None:
    outputs, blind = _shown(moment.now), moment.now.copy()
    if hasattr(blind.state, "secrets"):
        blind.state.secrets = _Tripwire()
    assert _shown(blind) == outputs, "What is shown depends on a secret."
    sent = msgspec.json.encode((outputs, public(moment.step.facts)))
    assert moment.seed.encode() not in sent, "The seed is shown."
    folded = moment.before.copy()
    for fact in moment.step.facts:
        before = folded.copy().state if isinstance(fact, SecretEvent) else None
        fact.apply(folded.state)
        if before is not None:
            before.secrets = folded.state.secrets
            assert before == folded.state, f"{type(fact).__name__} changed what is in sight."


def any_action_is_refused_with_a_reason_or_keeps_the_invariants(moment: Moment) -> None:
    now, ruleset, rng = moment.now, moment.now.ruleset, moment.rng
    arbitrary, prompt = Arbitrary(rng, (now.view(), now.choices())), now.prompt()
    typed = rng.choices(prompt.typed_actions, k=2) if prompt and prompt.typed_actions else []
    for kind in (*rng.choices(list(ruleset.actions), k=2), *typed):
        given = {"type": kind, **arbitrary.of(ruleset.actions[kind])}
        try:
            after, _step = moment.attempt(ruleset.read_action(given))
        except Refusal as refusal:
            if refusal.code in _REASONS and refusal.message:
                continue
            raise
        except Exception as error:
            error.add_note(f"The action was {given}.")
            raise
        ruleset.check(after.state)
        assert after.copy().view() == after.view(), f"After {given}, a copy looks different."
        assert not (after.active and after.choices()[0].concedes), f"{given} leaves no way on."


def own_dice_that_match_the_seeded_ones_give_the_same_game(moment: Moment) -> None:
    if not moment.now.active:
        return
    action = moment.rng.choice(moment.now.choices()).action
    entered: list[Face | None] = []
    while True:
        try:
            own = moment.attempt(action, entered=entered)
            break
        except RollsNeeded as pause:
            entered += [None] * pause.wanted.count
    assert own == moment.attempt(action), f"{action} goes differently with own dice."


def a_hint_is_a_legal_choice_with_a_reason(moment: Moment) -> None:
    if hero_is_to_move(now := moment.now):
        hint, keys = now.hint(), [choice.key for choice in now.choices(Role.PLAY)]
        assert hint.choice in keys, f"The hint, {hint.choice}, is not a choice."
        assert now.copy().hint() == hint, "The same position gives two hints."
        _expect_a_sentence(hint.reason)


CHECKS = (
    the_log_and_a_snapshot_both_give_the_live_state,
    each_listed_choice_is_accepted,
    every_output_has_its_declared_type_and_its_words,
    no_output_leaks_a_secret,
    any_action_is_refused_with_a_reason_or_keeps_the_invariants,
    own_dice_that_match_the_seeded_ones_give_the_same_game,
    a_hint_is_a_legal_choice_with_a_reason,
)
