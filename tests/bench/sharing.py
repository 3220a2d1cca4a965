"""What it costs to share: a game between replicas, a server between clients, and Redis."""

import asyncio
from collections import Counter
from contextlib import ExitStack, asynccontextmanager
from dataclasses import replace
from functools import partial
from itertools import cycle
from statistics import median

from msgspec.json import decode, encode

from tests.bench import long_games, recordings, report, stage
from tests.bench.clients import Http, RestPlayer
from tests.bench.load import AT_ONCE, percentiles, replay
from tests.bench.turns import Entrant, Run, contest, cpu_ratio

_RAID = encode({"foe": "orcs", "defenders": [{"hero": "wizard"}, {"hero": "knight"}]})


async def replicas(rulesets, size):
    rows = []
    for ruleset in rulesets:
        with stage.store() as store, ExitStack() as stack:
            entrants = {}
            for count in (1, 2):
                servers = [stack.enter_context(stage.service(store)) for _ in range(count)]
                games = recordings.endless(ruleset)
                entrants[count] = Entrant.replaying(RestPlayer, servers, store, games)
            one, two = (await contest(entrants, size)).values()
        rows.append([ruleset, Run.median_of(one).cpu, Run.median_of(two).cpu, cpu_ratio(two, one)])
    report.table("Replicas", ["CPU µs", "One", "Two, taking turns", "Ratio"], rows)


async def memory(rulesets, size):
    rows = []
    for ruleset in rulesets:
        games = recordings.games(ruleset, size.actions * size.rounds)
        with stage.store() as store, stage.service(store) as server:
            # Redis makes its scripts and buffers once, so they are left out.
            await replay(RestPlayer, [server], games[:AT_ONCE])
            before = store.memory()
            actions = len(await replay(RestPlayer, [server], games))
            used = store.memory() - before
        rows.append([ruleset, used // actions, actions // len(games), used // len(games)])
    report.table("Redis memory", ["", "Bytes an action", "Actions a game", "Bytes a game"], rows)


async def neighbour(rulesets, size):
    rows, done = [], Counter()
    for ruleset in rulesets:
        games, alone, disturbed = recordings.games(ruleset, size.actions * 3), [], []
        with stage.store() as store, stage.service(store) as server:
            longest = recordings.long_game(ruleset)
            export = await long_games.export_at(server, longest, size.long_game)
            flat_out = Entrant.replaying(RestPlayer, [server], store, recordings.endless(ruleset))
            [peak] = (await contest({"": flat_out}, replace(size, rounds=1)))[""]
            paced = partial(replay, RestPlayer, [server], games, peak.rate / 2)
            for _ in range(size.rounds):
                alone.append(percentiles(await paced()))
                async with heavy_client(server, export, done):
                    disturbed.append(percentiles(await paced()))
        before, after = ([*map(median, zip(*runs, strict=True))] for runs in (alone, disturbed))
        deeds = ", ".join(f"{count:,} {deed}" for deed, count in sorted(done.items()))
        rows.append(
            [ruleset, peak.rate / 2, *before, *after, f"{after[1] / before[1]:.2f}x", deeds]
        )
        done.clear()
    headings = ["Actions/s", "p50 ms", "p99 ms", "p50 with it", "p99 with it", "Ratio", "It got"]
    report.table("A heavy neighbour, at half of peak load", ["", *headings], rows)


@asynccontextmanager
async def heavy_client(server, export, done, pause=0):
    """One connection imports a long game over and over, and one asks for hints and odds."""
    importer = await Http.as_new_player(server)
    asker = await Http.open(server, importer.token)
    game = decode(await importer.call("POST", "/v1/imports", export))["id"]
    questions = cycle(
        [
            ("hints", "GET", f"/v1/games/{game}/hint"),
            ("odds", "POST", "/v1/tools/hinterlands/raid", _RAID),
        ]
    )
    await asker.call("GET", f"/v1/games/{game}/hint")
    stopping = asyncio.Event()

    async def import_():
        copy = decode(await importer.call("POST", "/v1/imports", export))["id"]
        await importer.call("DELETE", f"/v1/games/{copy}")
        return "imports"

    async def ask():
        deed, *request = next(questions)
        await asker.call(*request)
        return deed

    async def repeat(deed):
        while not stopping.is_set():
            name = await deed()
            done[name] += 1
            await asyncio.sleep(pause)

    loops = asyncio.gather(repeat(import_), repeat(ask))
    try:
        yield
    finally:
        stopping.set()
        await loops
        importer.close()
        asker.close()
