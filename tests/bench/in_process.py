"""A move in `lonehand.local`, beside the same move through the SDK and the service."""

import multiprocessing
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from itertools import count
from statistics import median
from time import process_time

from lonehand.local import new_game
from lonehand_sdk import Client
from tests.bench import report, stage
from tests.bench.recordings import record


@dataclass
class Spent:
    """Seconds of CPU in one run."""

    moves: int = 0
    sdk: float = 0
    service: float = 0
    local: float = 0
    view: float = 0


async def local(rulesets, size):
    rows = []
    # Games are recorded elsewhere, or this process would meet each with its caches already full.
    with (
        ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as recorder,
        stage.store() as store,
        stage.service(store) as service,
        Client(f"http://127.0.0.1:{service.port}") as client,
    ):
        for ruleset in rulesets:
            games = (recorder.submit(record, ruleset, f"timed-{n}").result() for n in count())
            runs = [_run(games, client, service, size.actions) for _ in range(1 + size.rounds)]
            rows.append([ruleset, *_figures(runs[1:])])
    headings = ["Game", "SDK", "Service", "In process", "Share", "With the view", "Share"]
    report.table("CPU microseconds for a move and its choices", headings, rows)


def _run(games, client, service, actions):
    spent = Spent()
    while spent.moves < actions:
        recording = next(games)
        _through_the_service(recording, client, service, spent)
        _in_process(recording, spent)
        spent.moves += len(recording.choices)
    return spent


def _through_the_service(recording, client, service, spent):
    game = client.ruleset(recording.ruleset).create(seed=recording.seed)
    served, began = service.cpu_seconds(), process_time()
    for key in recording.choices:
        game.act(key)
    spent.sdk += process_time() - began
    spent.service += service.cpu_seconds() - served


def _in_process(recording, spent):
    game = new_game(recording.ruleset, seed=recording.seed)
    for key in recording.choices:
        began = process_time()
        game.act(key)
        assert game.choices or not game.active
        listed = process_time()
        assert game.view
        spent.view += process_time() - listed
        spent.local += listed - began


def _figures(runs):
    def cost(*parts):
        return median(seconds(run, parts) / run.moves * 1e6 for run in runs)

    def share(*parts):
        shares = [seconds(run, parts) / (run.sdk + run.service) for run in runs]
        return f"{median(shares):.0%} ({min(shares):.0%} to {max(shares):.0%})"

    def seconds(run, parts):
        return sum(getattr(run, part) for part in parts)

    with_view = [cost("local", "view"), share("local", "view")]
    return [cost("sdk"), cost("service"), cost("local"), share("local"), *with_view]
