"""The conformance suite: all that the service relies on a ruleset for."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from random import Random
from typing import Any
from unittest.mock import patch

import msgspec

from lonehand.authoring import write_document
from lonehand.authoring.document import shape_document
from lonehand.authoring.patching import Patcher
from lonehand.engine import Invalid, Position, Refusal, Ruleset, Setup, Tool, parse
from lonehand.engine.content import merged
from lonehand.engine.homes import PHRASEBOOKS
from lonehand.local.simulation import random_choice
from lonehand.testing.arbitrary import Arbitrary
from lonehand.testing.declarations import check_declarations
from lonehand.testing.match import Match
from lonehand.testing.moments import CHECKS, Moment, hero_is_to_move
from lonehand.testing.tinkering import tinker

_ACTIONS_CHECKED = 250
_ACTIONS_TO_END = 5000
_QUESTIONS_FOR_AN_ANSWER = 2000
_CHANGES_TRIED = 30


def check_ruleset(ruleset: Ruleset[Any, Any], *, games: int = 4) -> None:
    """Raise `AssertionError` at the first fault in a ruleset, saying where it was met.

    It plays this many seeded games with the default setup, and as many with each preset.
    """
    with _checking("the ruleset's types"):
        check_declarations(ruleset)
    for setup in (ruleset.setup(), *ruleset.presets.values()):
        check_play(ruleset, setup, games)
    check_endings(ruleset, games)
    check_setups(ruleset, games)
    check_tools(ruleset, games)
    if ruleset.house_rules:
        check_house_rules(ruleset, games)


@contextmanager
def _checking(what: str) -> Iterator[None]:
    """A phrase that is printed, and not said, raises here. Another game might share its key."""
    try:
        with patch.dict(PHRASEBOOKS, clear=True):
            yield
    except Exception as error:
        cause = error if isinstance(error, AssertionError) else repr(error)
        raise AssertionError(f"{cause}\nThis was found in checking {what}.") from error


def check_play(ruleset: Ruleset[Any, Any], setup: Setup, games: int) -> None:
    """Every other game mostly follows hints, since random play alone seldom gets far."""
    for number in range(games):
        seed = f"conformance-{number}"
        with _checking(f"the game with the seed {seed!r} and {setup}"):
            _play_and_check(ruleset, setup, seed, hinted=0.8 * (number % 2))


def _play_and_check(
    ruleset: Ruleset[Any, Any],
    setup: Setup,
    seed: str,
    hinted: float,
    actions: int = _ACTIONS_CHECKED,
) -> None:
    """One state is played on throughout, as the service does with a game that it has in memory."""
    ruleset = ruleset.for_setup(setup)
    rng, now, before = Random(seed), Position.blank(ruleset).remember(), Position.blank(ruleset)
    steps = [now.start(setup, now.dice(seed))]
    stored = []
    while True:
        stored.append(msgspec.json.encode(steps[-1]))
        for check in CHECKS:
            with _checking(f"that {check.__name__.replace('_', ' ')}, at version {len(steps) - 1}"):
                check(Moment(before, steps[-1], now, seed, rng))
        if not now.active or len(steps) > actions:
            break
        choice = random_choice(choices := now.choices(), rng)
        if rng.random() < hinted and hero_is_to_move(now):
            key = now.hint().choice
            choice = next((c for c in choices if c.key == key and not c.concedes), choice)
        before = now.copy()
        steps.append(now.decide(choice.action, now.dice(seed)))
    unchanged = stored == [msgspec.json.encode(step) for step in steps]
    assert unchanged, "A fact shares a part of the state that later changed."


def check_endings(ruleset: Ruleset[Any, Any], games: int) -> None:
    """Following hints ends the default game, and so does always taking the first choice."""
    for number in range(games):
        match = Match(ruleset, seed=f"ending-{number // 2}")
        policy = "hints" if number % 2 else "first choices"
        with _checking(f"that {policy} end the game with the seed {match.seed!r}"):
            while match.active:
                assert len(match.steps) < _ACTIONS_TO_END, "The game goes on and on."
                hinted = policy == "hints" and hero_is_to_move(match.position)
                match.act(match.position.hint().choice if hinted else next(iter(match.choices)))
            ruleset.check(match.state)


def check_setups(ruleset: Ruleset[Any, Any], games: int) -> None:
    """Any setup is either refused or playable, and the default is not the only playable one."""
    arbitrary, playable = Arbitrary(Random("setups"), ruleset.catalogue), set()
    setups = [arbitrary.of(ruleset.setup, share) for share in (0.1, 0.5) * 15 * games]
    for given in (*setups, *msgspec.to_builtins([*ruleset.presets.values()])):
        with _checking(f"the setup {given}"), suppress(Refusal):
            match = Match(ruleset, setup := ruleset.read_setup(given))
            match.ruleset.check(match.state)
            assert not match.position.choices()[0].concedes, "The game starts with no way on."
            playable.add(setup)
    if ruleset.setup.__struct_fields__:
        message = "Every setup but the default was refused. If some can be played, add a preset."
        assert playable - {ruleset.setup()}, message


def check_house_rules(ruleset: Ruleset[Any, Any], games: int) -> None:
    """The content would pass as house rules, and any house rules are either refused or playable."""
    content = ruleset.content
    assert content, "House rules need a `Content` to change."
    whole = shape_document(write_document(content), type(content), Patcher(content.plain))
    found = [*map(str, whole.mistakes), *map(": ".join, content.faults())]
    assert not found, f"As house rules, the content would be refused: {found}"
    setups = [ruleset.setup(), *ruleset.presets.values()]
    for number in range(games):
        rng = Random(seed := f"house-{number}")
        changes: dict[str, Any] = {}
        for _try in range(_CHANGES_TRIED):
            text = msgspec.json.encode(merged(changes, tinker(content, rng))).decode()
            with _checking(f"the house rules {text}"), suppress(Invalid):
                changes = msgspec.json.decode(ruleset.under(text).catalogue.house_rules or "{}")
        assert changes, "Every change was refused."
        text = msgspec.json.encode(changes).decode()
        setup = msgspec.structs.replace(setups[number % len(setups)], house_rules=text)
        with _checking(f"the game with the seed {seed!r} and {setup}"):
            try:
                Match(ruleset, setup, seed)
            except Invalid:  # The preset may name what these rules have taken away.
                continue
            _play_and_check(ruleset, setup, seed, hinted=0.7, actions=_ACTIONS_CHECKED // 2)
            _ask_every_tool(ruleset.under(text), rng)


def _ask_every_tool(ruleset: Ruleset[Any, Any], rng: Random) -> None:
    arbitrary = Arbitrary(rng, ruleset.catalogue)
    for tool in ruleset.tools.values():
        for question in (ruleset.questions.get(tool.name, {}), arbitrary.of(tool.input, 0.1)):
            _is_answered(tool, question)


def check_tools(ruleset: Ruleset[Any, Any], games: int) -> None:
    """Any question is either refused or answered in the tool's type, and some are answered."""
    arbitrary = Arbitrary(Random("tools"), ruleset.catalogue)
    for tool in ruleset.tools.values():
        samples = [ruleset.questions[tool.name]] if tool.name in ruleset.questions else []
        questions = [*samples, *(arbitrary.of(tool.input) for _try in range(5 * games))]
        answered = [_is_answered(tool, question) for question in questions]
        plainer = (arbitrary.of(tool.input, 0.1) for _try in range(_QUESTIONS_FOR_AN_ANSWER))
        assert any(answered) or any(_is_answered(tool, question) for question in plainer), (
            f"The tool {tool.name} refused every question. Add one to the ruleset's `questions`."
        )


def _is_answered(tool: Tool, given: object) -> bool:
    with _checking(f"the tool {tool.name} with {given}"), suppress(Refusal):
        answer = tool.run(question := parse(given, tool.input))
        assert isinstance(answer, tool.output), "The answer is not of the declared type."
        assert tool.run(question) == answer, "The same question got two answers."
        return True
    return False
