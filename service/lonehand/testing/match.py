"""Games played in process, with scripted dice, for tests of rules."""

from collections import deque
from collections.abc import Mapping, Sequence
from typing import Any, Generic, TypeVar, cast

import msgspec

from lonehand.engine import (
    Action,
    Choice,
    Dice,
    Event,
    Position,
    Prompt,
    Ruleset,
    Setup,
    State,
    View,
    public,
    read_key,
)

S = TypeVar("S", bound=State)
V = TypeVar("V", bound=View)
T = TypeVar("T")

Script = Sequence[object] | Mapping[str, Sequence[object]]
"""Faces and cards in order: for every stream together, or by the stream's name.

The name "room" also covers "room/A".
"""


class ScriptedDice(Dice):
    """Gives scripted faces and cards, and seeded ones to streams with no script."""

    def __init__(
        self, seed: str, counters: Mapping[str, int] | None = None, script: Script = ()
    ) -> None:
        super().__init__(seed, counters)
        by_stream = script if isinstance(script, Mapping) else {"": script}
        self.script = {name: deque(values) for name, values in by_stream.items()}

    def pick(self, stream: str, options: Sequence[T]) -> T:
        seeded = super().pick(stream, options)
        for name, values in self.script.items():
            if values and (name in ("", stream) or stream.startswith(f"{name}/")):
                value = values.popleft()
                assert value in options, f"{stream} cannot give {value!r}, only {list(options)}"
                return options[options.index(value)]
        return seeded

    def assert_used_up(self) -> None:
        left = {name: list(values) for name, values in self.script.items() if values}
        assert not left, f"scripted but never rolled: {left}"


class Match(Generic[S, V]):
    """Given a position (edit `state` freely) and some dice, when an action, then its events."""

    def __init__(
        self,
        ruleset: Ruleset[S, V],
        setup: Setup | None = None,
        seed: str = "test",
        dice: Script = (),
    ) -> None:
        setup = setup or ruleset.setup()
        self.ruleset, self.seed = ruleset.for_setup(setup), seed
        self.position = Position.blank(self.ruleset)
        script = ScriptedDice(seed, script=dice)
        self.steps = [self.position.start(setup, script)]
        script.assert_used_up()

    def act(
        self, move: Action | Choice | str, dice: Script = (), **options: Any
    ) -> tuple[Event, ...]:
        """Take an action, a choice or a key, and return the public events.

        `state` is a new object afterwards, and is untouched by a refusal. The options are those
        of `Position.decide`.
        """
        if isinstance(move, str):
            move = read_key(move, self.ruleset.actions)
        position = self.position.copy()
        script = ScriptedDice(self.seed, position.counters, dice)
        step = position.decide(move.action if isinstance(move, Choice) else move, script, **options)
        script.assert_used_up()
        self.position = position
        self.steps.append(step)
        return public(step.facts)

    @property
    def state(self) -> S:
        return cast(S, self.position.state)

    @property
    def active(self) -> bool:
        return self.position.active

    @property
    def view(self) -> V:
        return cast(V, self.position.view())

    @property
    def prompt(self) -> Prompt | None:
        return self.position.prompt()

    @property
    def choices(self) -> dict[str, Choice]:
        """The owner's choices, by key."""
        return {choice.key: choice for choice in self.position.choices()}

    def folded(self) -> Position:
        """The position rebuilt from the events as they would be stored."""
        position = Position.blank(self.ruleset)
        for step in self.steps:
            stored = msgspec.json.encode(step.facts)
            position.fold(self.ruleset.facts_decoder.decode(stored), step.counters)
        return position
