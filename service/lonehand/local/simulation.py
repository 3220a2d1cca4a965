"""Many games played by a policy, on every core."""

import pickle
import random
import signal
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Annotated, Any, Literal

import loky
from msgspec import Meta

from lonehand.engine import Choice, Input, Invalid, Setup, Side, _, parse
from lonehand.games.requests import NewGame, RulesetId
from lonehand.local.game import Game
from lonehand.local.playthrough import Playthrough
from lonehand.local.reports import Ending, Played, Report
from lonehand.local.translating import as_json, read_move, sdk_errors
from lonehand.rulesets import find_ruleset
from lonehand_sdk import Status

Policy = Callable[[Game[Any, Any, Any]], object] | Literal["hint", "random"]
"""A function that is given a game and gives its move, or the name of one that is built in."""

BUILT_IN = ("hint", "random")
MOST_GAMES = 1_000_000
MOST_JOBS = 256
LONGEST_PREFIX = 200

_ENDINGS = {
    Status.WON: Ending.WON,
    Status.LOST: Ending.LOST,
    Status.ENDED: Ending.ENDED,
    Status.ACTIVE: Ending.CAPPED,
}


class _Asked(Input, frozen=True, rename=None):
    ruleset: RulesetId
    games: Annotated[int, Meta(ge=1, le=MOST_GAMES)]
    seed: Annotated[str, Meta(max_length=LONGEST_PREFIX)]
    jobs: Annotated[int, Meta(ge=1, le=MOST_JOBS)] | None
    max_actions: Annotated[int, Meta(ge=1)]


@dataclass(frozen=True)
class Trial:
    """What to play. Game N has the seed "PREFIX-N", so any of them can be played again."""

    ruleset: str
    setup: Setup
    policy: Policy
    games: int
    seed_prefix: str
    max_actions: int

    def start(self, number: int) -> Playthrough:
        seed = f"{self.seed_prefix}-{number}"
        return Playthrough.start(NewGame(self.ruleset, seed), self.setup)


@sdk_errors()
def simulate(
    ruleset: str,
    *,
    policy: Policy = "hint",
    games: int = 100,
    seed: str = "simulation",
    setup: object = None,
    jobs: int | None = None,
    max_actions: int = 10_000,
) -> Report:
    """Play games on the seeds "SEED-1", "SEED-2" and so on, in `jobs` processes or one a core."""
    sizes = {"games": games, "jobs": jobs, "max_actions": max_actions}
    parse(as_json({"ruleset": ruleset, "seed": seed, **sizes}), _Asked)
    if not callable(policy) and policy not in BUILT_IN:
        message = _('A policy is a function that takes a game, or "hint" or "random".')
        raise Invalid(message, key="not-a-policy", field="policy")
    options = find_ruleset(ruleset).read_setup(as_json(setup))
    return Report.of([*play_all(Trial(ruleset, options, policy, games, seed, max_actions), jobs)])


def play_all(trial: Trial, jobs: int | None) -> Iterator[Played]:
    """Every game, in order. The results are the same for any number of processes."""
    trial.start(1)  # A setup that cannot be played is refused before any process is started.
    numbers, jobs = range(1, trial.games + 1), min(jobs or loky.cpu_count(), trial.games)
    if jobs == 1:
        yield from (play(trial, number) for number in numbers)
        return
    # Unlike the standard pool, loky's takes a lambda, and needs no guard in the caller's script.
    # Ctrl-C is the parent's to handle.
    pool = loky.ProcessPoolExecutor(
        jobs, initializer=signal.signal, initargs=(signal.SIGINT, signal.SIG_IGN)
    )
    try:
        size = max(1, min(10, trial.games // (jobs * 20)))
        batches = (numbers[first : first + size] for first in range(0, trial.games, size))
        # `pool.map` would cancel what is left on an error, and loky then fails to kill its workers.
        for future in [pool.submit(_play_batch, trial, batch) for batch in batches]:
            yield from future.result()
        pool.shutdown()  # Idle workers leave in order, so what a policy printed is not lost.
    except pickle.PicklingError as error:
        message = _("This policy holds something that no other process can be sent. Use one job.")
        raise Invalid(message, key="policy-cannot-travel", field="jobs") from error
    finally:
        pool.shutdown(kill_workers=True)


def _play_batch(trial: Trial, numbers: range) -> list[Played]:
    return [play(trial, number) for number in numbers]


def play(trial: Trial, number: int) -> Played:
    """One game, to its end or to the cap."""
    game, conceded = trial.start(number), False
    rng = random.Random(game.seed)
    while game.position.active and game.version < trial.max_actions:
        try:
            with sdk_errors():
                choices = game.position.choices()
                action = read_move(game.position, _move(trial.policy, game, choices, rng))
                game.act(action)
        except Exception as error:
            where = _("The seed was {seed!r}, at version {at}.", seed=game.seed, at=game.version)
            error.add_note(where)
            raise
        conceded |= any(choice.concedes and choice.action == action for choice in choices)
    state = game.position.state
    status, outcome = Status(state.status), state.outcome
    return Played(
        seed=game.seed,
        status=status,
        ending=Ending.CONCEDED if conceded and status is not Status.WON else _ENDINGS[status],
        actions=game.version,
        reason=outcome and outcome.reason,
        score=outcome and outcome.score,
    )


def _move(policy: Policy, game: Playthrough, choices: list[Choice], rng: random.Random) -> object:
    if callable(policy):
        # A copy with other dice: nothing that the policy tries on it gives the real ones away.
        return policy(Game(game.fork(seed=f"{game.seed}/policy"), game.seed))
    if policy == "random":
        return random_choice(choices, rng).key
    if game.position.ruleset.prompt(game.position.state).waiting_for is not Side.HERO:
        message = _(
            "This game waits for a referee, whom hints cannot play."
            " Use a setup that needs none, or the random policy."
        )
        raise Invalid(message, key="hints-cannot-referee", field="policy")
    return game.position.hint().choice


def random_choice(choices: Iterable[Choice], rng: random.Random) -> Choice:
    """A choice that does not concede. Each kind is as likely, or moves would swamp the rest."""
    playable = [choice for choice in choices if not choice.concedes]
    kind = rng.choice(sorted({choice.kind for choice in playable}))
    return rng.choice([choice for choice in playable if choice.kind == kind])
