"""Whole games, recorded afresh for each run by following the hints."""

from dataclasses import dataclass
from functools import cache
from itertools import count

import msgspec

from lonehand.engine import Position, Side, read_key
from lonehand.rulesets import RULESETS


@dataclass(frozen=True)
class Recording:
    ruleset: str
    seed: str
    choices: list[str]
    state: bytes
    """The game's state of median size, as JSON."""


@cache
def record(ruleset, seed):
    rules = RULESETS[ruleset]
    position = Position.blank(rules)
    position.start(rules.setup(), position.dice(seed))
    choices, states = [], []
    while position.active and position.prompt().waiting_for is Side.HERO:
        choices.append(position.hint().choice)
        position.decide(read_key(choices[-1], rules.actions), position.dice(seed))
        states.append(msgspec.json.encode(position.state))
    return Recording(ruleset, seed, choices, sorted(states, key=len)[len(states) // 2])


def endless(ruleset):
    """Different games, the same ones in the same order each time."""
    return (record(ruleset, f"timed-{number}") for number in count())


def games(ruleset, actions):
    """The first of those, with at least so many actions in all."""
    recorded, source = [], endless(ruleset)
    while actions > 0:
        recorded.append(next(source))
        actions -= len(recorded[-1].choices)
    return recorded


def long_game(ruleset):
    """The first game that lasts for 200 actions, or failing that the longest of 50."""
    tried = []
    while len(tried) < 50 and not (tried and len(tried[-1].choices) >= 200):
        tried.append(record(ruleset, f"timed-{len(tried)}"))
    return max(tried, key=lambda game: len(game.choices))
