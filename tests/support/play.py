"""Games played in process, with scripted dice, for rules tests."""

from collections import deque

import msgspec

from lonehand.engine import Dice, Position, Role, public, read_key


class ScriptedDice(Dice):
    """Gives scripted faces and cards in order, and seeded ones to streams with no script.

    A script is a list for every stream together, or a dict of lists by stream name. The name
    "room" also covers "room/A".
    """

    def __init__(self, seed, counters=None, script=()):
        super().__init__(seed, counters)
        by_stream = script if isinstance(script, dict) else {"": script}
        self.script = {name: deque(values) for name, values in by_stream.items()}

    def pick(self, stream, options):
        seeded = super().pick(stream, options)
        for name, values in self.script.items():
            if values and (name in ("", stream) or stream.startswith(f"{name}/")):
                value = values.popleft()
                assert value in options, f"{stream} cannot give {value!r}, only {list(options)}"
                return options[options.index(value)]
        return seeded

    def assert_used_up(self):
        left = {name: list(values) for name, values in self.script.items() if values}
        assert not left, f"scripted but never rolled: {left}"


class Match:
    """Given a position (edit `state` freely) and some dice, when an action, then its events."""

    def __init__(self, ruleset, setup=None, seed="test", dice=()):
        self.ruleset, self.seed = ruleset, seed
        self.position = Position.blank(ruleset)
        script = ScriptedDice(seed, script=dice)
        self.steps = [self.position.start(setup or ruleset.setup(), script)]
        script.assert_used_up()

    def act(self, action, dice=(), **options):
        """Take an action, a choice or a key, and return the public events.

        `state` is a new object afterwards, and is untouched by a refusal.
        """
        if isinstance(action, str):
            action = read_key(action, self.ruleset.actions)
        position = self.position.copy()
        script = ScriptedDice(self.seed, position.counters, dice)
        step = position.decide(getattr(action, "action", action), script, **options)
        script.assert_used_up()
        self.position = position
        self.steps.append(step)
        return public(step.facts)

    @property
    def state(self):
        return self.position.state

    @property
    def active(self):
        return self.position.active

    @property
    def view(self):
        return self.position.view()

    @property
    def prompt(self):
        return self.position.prompt()

    @property
    def choices(self):
        """The owner's choices, by key."""
        return {choice.key: choice for choice in self.position.choices(Role.OWNER)}

    def folded(self):
        """The position rebuilt from the events as they would be stored."""
        position = Position.blank(self.ruleset)
        for step in self.steps:
            stored = msgspec.json.encode(step.facts)
            position.fold(self.ruleset.facts_decoder.decode(stored), step.counters)
        return position


def of_type(events, kind):
    return [event for event in events if isinstance(event, kind)]


def only(events, kind):
    """The one event of a type."""
    found = of_type(events, kind)
    assert len(found) == 1, f"expected one {kind.__name__} in {[e.text() for e in events]}"
    return found[0]
