"""Whole games, recorded afresh for each run by following the hints."""

from dataclasses import dataclass
from functools import cache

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


def games(ruleset, actions, series="timed"):
    """Different games with at least so many actions in all.

    Those played together should end together, since a server is dearer for each action when it has
    one player. So the longest come first, and the rare game of over 1,000 actions is left out.
    """
    recorded, number = [], 0
    while actions > 0:
        game, number = record(ruleset, f"{series}-{number}"), number + 1
        if len(game.choices) <= 1000:
            recorded.append(game)
            actions -= len(game.choices)
    return sorted(recorded, key=lambda game: -len(game.choices))


def long_game(ruleset):
    """The first game that lasts for 200 actions, or failing that the longest of 50."""
    tried = []
    while len(tried) < 50 and not (tried and len(tried[-1].choices) >= 200):
        tried.append(record(ruleset, f"timed-{len(tried)}"))
    return max(tried, key=lambda game: len(game.choices))
