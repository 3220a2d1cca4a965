"""Many games played by a policy, in process and with no store, and what they add up to."""

import math
import multiprocessing
import random
import signal
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from enum import StrEnum
from functools import partial
from statistics import NormalDist, fmean, median
from typing import Self

from lonehand.engine import Choice, Invalid, Position, Setup, Shape, Side, Status, _
from lonehand.rulesets import find_ruleset

CONFIDENCE = 0.95


class Policy(StrEnum):
    HINT = "hint"
    RANDOM = "random"


class Ending(StrEnum):
    WON = "won"
    LOST = "lost"
    ENDED = "ended"
    """The rules ended it as neither won nor lost."""
    CONCEDED = "conceded"
    CAPPED = "capped"


_ENDINGS = {
    Status.WON: Ending.WON,
    Status.LOST: Ending.LOST,
    Status.ENDED: Ending.ENDED,
    Status.ACTIVE: Ending.CAPPED,
}


@dataclass(frozen=True)
class Trial:
    """What to play. Game N has the seed "PREFIX-N", so any of them can be played again."""

    ruleset: str
    setup: Setup
    policy: Policy
    games: int
    seed_prefix: str
    max_actions: int


@dataclass(frozen=True, slots=True)
class Played:
    ending: Ending
    actions: int
    reason: str | None = None
    score: int | None = None


class Spread(Shape, frozen=True):
    """How a figure varied over some games."""

    mean: float
    median: float
    least: int
    most: int

    @classmethod
    def of(cls, values: Sequence[int]) -> Self | None:
        return cls(fmean(values), median(values), min(values), max(values)) if values else None


class WinRate(Shape, frozen=True):
    """The share of all games that were won, with Wilson's score interval."""

    value: float
    low: float
    high: float
    confidence: float

    @classmethod
    def of(cls, wins: int, games: int) -> Self:
        z = NormalDist().inv_cdf((1 + CONFIDENCE) / 2)
        centre = (wins + z * z / 2) / (games + z * z)
        reach = z * math.sqrt(wins * (games - wins) / games + z * z / 4) / (games + z * z)
        low = centre - reach if wins else 0.0
        high = centre + reach if wins < games else 1.0
        return cls(wins / games, low, high, CONFIDENCE)


class Report(Shape, frozen=True):
    """What a trial came to. Lengths and scores leave out conceded and capped games."""

    ruleset: str
    setup: Setup
    policy: Policy
    games: int
    seed_prefix: str
    max_actions: int
    endings: dict[Ending, int]
    win_rate: WinRate
    actions: Spread | None
    actions_when_won: Spread | None
    score: Spread | None
    score_when_won: Spread | None
    causes_of_loss: dict[str, int]


def play(trial: Trial, number: int) -> Played:
    """One game, to its end or to the cap."""
    seed = f"{trial.seed_prefix}-{number}"
    position = Position.blank(find_ruleset(trial.ruleset)).remember()
    position.start(trial.setup, position.dice(seed))
    rng, actions, conceded = random.Random(seed), 0, False
    while position.active and actions < trial.max_actions:
        if trial.policy is Policy.HINT:
            choice = _hinted_choice(position)
        else:
            choice = random_choice(position.choices(), rng)
        position.decide(choice.action, position.dice(seed))
        actions += 1
        conceded |= choice.concedes
    ending, outcome = _ENDINGS[position.state.status], position.state.outcome
    if conceded and ending is not Ending.WON:
        ending = Ending.CONCEDED
    if outcome is None:
        return Played(ending, actions)
    return Played(ending, actions, outcome.reason, outcome.score)


def random_choice(choices: Iterable[Choice], rng: random.Random) -> Choice:
    """A choice that does not concede. Each kind is as likely, or moves would swamp the rest."""
    playable = [choice for choice in choices if not choice.concedes]
    kind = rng.choice(sorted({choice.kind for choice in playable}))
    return rng.choice([choice for choice in playable if choice.kind == kind])


def _hinted_choice(position: Position) -> Choice:
    if position.ruleset.prompt(position.state).waiting_for is not Side.HERO:
        message = _(
            "This game waits for a referee, whom hints cannot play."
            " Use a setup that needs none, or the random policy."
        )
        raise Invalid(message, key="hints-cannot-referee", field="policy")
    key = position.hint().choice
    return next(choice for choice in position.choices() if choice.key == key)


def play_all(trial: Trial, jobs: int) -> Iterator[Played]:
    """Every game, in order. The results are the same for any number of processes."""
    # A setup that cannot be played is refused here, before any process is started.
    yield play(trial, 1)
    numbers = range(2, trial.games + 1)
    jobs = min(jobs, len(numbers))
    if jobs <= 1:
        yield from map(partial(play, trial), numbers)
        return
    # Forking is unsafe beside the thread of a progress bar. Ctrl-C is the parent's to handle.
    pool = ProcessPoolExecutor(
        jobs, multiprocessing.get_context("spawn"), signal.signal, (signal.SIGINT, signal.SIG_IGN)
    )
    try:
        batch = max(1, min(10, len(numbers) // (jobs * 20)))
        yield from pool.map(partial(play, trial), numbers, chunksize=batch)
    finally:
        pool.shutdown(cancel_futures=True)


def summarise(trial: Trial, games: Sequence[Played]) -> Report:
    endings = Counter(game.ending for game in games)
    finished = [game for game in games if game.ending not in (Ending.CONCEDED, Ending.CAPPED)]
    won = [game for game in games if game.ending is Ending.WON]
    causes = Counter(str(game.reason) for game in games if game.ending is Ending.LOST)
    return Report(
        ruleset=trial.ruleset,
        setup=trial.setup,
        policy=trial.policy,
        games=len(games),
        seed_prefix=trial.seed_prefix,
        max_actions=trial.max_actions,
        endings={ending: endings[ending] for ending in Ending},
        win_rate=WinRate.of(len(won), len(games)),
        actions=Spread.of([game.actions for game in finished]),
        actions_when_won=Spread.of([game.actions for game in won]),
        score=Spread.of([game.score for game in finished if game.score is not None]),
        score_when_won=Spread.of([game.score for game in won if game.score is not None]),
        causes_of_loss=dict(causes.most_common()),
    )
