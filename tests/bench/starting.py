"""How long the command and the service take to start."""

import time
from statistics import median

import httpx2

from tests.bench import report, stage
from tests.support.service import Server, lonehand


async def start(rulesets, size, beside=None):
    checkouts = {"This checkout": {}}
    if beside:
        checkouts["The other"] = {"PYTHONPATH": f"{beside}/service:{beside}/sdk"}
    runs = {name: [] for name in checkouts}
    with stage.store() as store, httpx2.Client(timeout=60) as http:
        for _ in range(1 + size.rounds):  # The first compiles the source.
            for name, env in checkouts.items():
                runs[name].append(_times(store, http, env))
    rows = [[name, *map(median, zip(*each[1:], strict=True))] for name, each in runs.items()]
    headings = ["", "`--help`", "`serve` until ready", "Until a first GraphQL answer"]
    report.table("Milliseconds to start", headings, rows)


def _times(store, http, env):
    now = time.perf_counter
    began = now()
    assert lonehand("--help", env=env).returncode == 0
    helped = now()
    with Server(redis_url=store.url, env=env) as server:
        http.get(f"{server.url}/readyz").raise_for_status()
        ready = now()
        http.post(f"{server.url}/graphql", json={"query": "{ rulesets { id } }"}).raise_for_status()
        answered = now()
    return [1000 * each for each in (helped - began, ready - helped, answered - helped)]
