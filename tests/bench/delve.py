"""How Solo Heroes' delve plays: `python -m tests.bench.delve`. docs/delve.md has the figures."""

import argparse
import json
from collections import Counter
from dataclasses import dataclass
from statistics import median

from lonehand.engine import Position, Status
from lonehand.rulesets.solo_heroes import RULESET
from lonehand.rulesets.solo_heroes.actions import Hire, Rest, Retire, SetOut
from lonehand.rulesets.solo_heroes.events.fight import FoesHurt, RoundBegan
from lonehand.rulesets.solo_heroes.events.hero import DoomLanded
from lonehand.rulesets.solo_heroes.words import notes

MOST_ACTIONS = 5000


def by_hints(position):
    key = position.hint().choice
    return next(choice.action for choice in position.choices() if choice.key == key)


def by_first_choice(position):
    return position.choices()[0].action


def by_first_choice_after_hiring(position):
    """Whenever the hero is in town with an adventure to go on, all who can be hired are."""
    actions = [choice.action for choice in position.choices()]
    return Hire() if Hire() in actions and actions[0] != Retire() else actions[0]


def by_hints_until_level_2(position):
    """In place of retiring at level 1, the hero rests and sets out again."""
    action = by_hints(position)
    if action != Retire() or position.state.hero.level > 1:
        return action
    return Rest() if Rest() in [choice.action for choice in position.choices()] else SetOut()


@dataclass
class Played:
    state: object
    facts: list
    actions: int

    @property
    def won(self):
        return self.state.status is Status.WON

    @property
    def fights(self):
        return sum(isinstance(fact, RoundBegan) and fact.count == 1 for fact in self.facts)

    @property
    def frayed(self):
        harm = (fact for fact in self.facts if isinstance(fact, FoesHurt) and fact.wounds)
        return any(fact.source == notes.FRAY for fact in harm)

    @property
    def doomed(self):
        return any(isinstance(fact, DoomLanded) for fact in self.facts)


def play(policy, setup, seed):
    position = Position.blank(RULESET).remember()
    facts, actions = [*position.start(setup, position.dice(seed)).facts], 0
    while position.active and actions < MOST_ACTIONS:
        facts += position.decide(policy(position), position.dice(seed)).facts
        actions += 1
    return Played(position.state, facts, actions)


def share(games, holds):
    return f"{sum(map(holds, games)) / max(1, len(games)):.1%}"


def hints(games):
    wins = [game for game in games if game.won]
    yield "Wins by hints", share(games, lambda game: game.won)
    yield "Hinted games in which a doom is faced", share(games, lambda game: game.doomed)
    if wins:
        yield "Hinted wins in which the Fray die does harm", share(wins, lambda game: game.frayed)
        yield "Fights in the median hinted win", median(game.fights for game in wins)
        yield "Actions in the median hinted win", median(game.actions for game in wins)
        yield "XP in the median hinted win", median(game.state.hero.xp for game in wins)


def first(games):
    yield "Wins by the first choice", share(games, lambda game: game.won)


def hiring(games):
    yield "Wins by the first choice, after hiring", share(games, lambda game: game.won)


def level(games):
    needed = Counter(game.state.venture.number for game in games if game.state.hero.level > 1)
    yield "Heroes who die at level 1", sum(game.state.status is Status.LOST for game in games)
    yield "Heroes who reach level 2, by adventures needed", dict(sorted(needed.items()))


PARTS = {
    "hints": (by_hints, hints),
    "first": (by_first_choice, first),
    "hiring": (by_first_choice_after_hiring, hiring),
    "level": (by_hints_until_level_2, level),
}


def main():
    parser = argparse.ArgumentParser(description="Play many delves, and say how they went.")
    parser.add_argument("--part", action="append", choices=PARTS, help="by default, all")
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--seed", default="trial", help="game N has the seed SEED-N")
    parser.add_argument("--setup", type=json.loads, help="as JSON")
    asked = parser.parse_args()
    setup = RULESET.read_setup(asked.setup)
    numbers = range(1, asked.games + 1)
    for policy, figures in (PARTS[part] for part in asked.part or PARTS):
        games = [play(policy, setup, f"{asked.seed}-{number}") for number in numbers]
        for name, figure in figures(games):
            print(f"{name}: {figure}", flush=True)


if __name__ == "__main__":
    main()
