"""What it costs to share: a game between replicas, a server between clients, and Redis."""

import asyncio
from collections import Counter
from contextlib import ExitStack, asynccontextmanager
from itertools import cycle
from statistics import median

from msgspec.json import decode, encode

from tests.bench import long_games, recordings, report, stage
from tests.bench.clients import Http, RestPlayer
from tests.bench.comparison import warm_up
from tests.bench.load import Run, replay

_RAID = encode({"foe": "orcs", "defenders": [{"hero": "wizard"}, {"hero": "knight"}]})


async def replicas(rulesets, size):
    rows = []
    for ruleset in rulesets:
        games, costs = recordings.games(ruleset, size.actions), {1: [], 2: []}
        for count in list(costs) * size.rounds:
            with stage.store() as store, ExitStack() as stack:
                servers = [stack.enter_context(stage.service(store)) for _ in range(count)]
                await warm_up(RestPlayer, servers, store, ruleset, size)
                costs[count].append((await replay(RestPlayer, servers, store, games)).cpu)
        one, two = map(median, costs.values())
        rows.append([ruleset, one, two, report.times(two, one)])
    report.table("Replicas", ["CPU µs", "One", "Two, taking turns", "Ratio"], rows)


async def memory(rulesets, size):
    rows = []
    for ruleset in rulesets:
        games = recordings.games(ruleset, size.actions)
        with stage.store() as store, stage.service(store) as server:
            await warm_up(RestPlayer, [server], store, ruleset, size)
            before = store.memory()
            await replay(RestPlayer, [server], store, games)
            used = store.memory() - before
        actions = sum(len(game.choices) for game in games)
        rows.append([ruleset, used // actions, actions // len(games), used // len(games)])
    report.table("Redis memory", ["", "Bytes an action", "Actions a game", "Bytes a game"], rows)


async def neighbour(rulesets, size):
    ruleset, runs, done = rulesets[0], {"Alone": [], "With the neighbour": []}, Counter()
    games = recordings.games(ruleset, size.actions)
    with stage.store() as store, stage.service(store) as server:
        export = await long_games.export_at(server, recordings.long_game(ruleset), size.long_game)
        rate = (await replay(RestPlayer, [server], store, games)).rate / 2
        alone, disturbed = runs.values()
        for _ in range(size.rounds):
            alone.append(await replay(RestPlayer, [server], store, games, rate))
            async with heavy_client(server, export, done):
                disturbed.append(await replay(RestPlayer, [server], store, games, rate))
    medians = {name: Run.median_of(each) for name, each in runs.items()}
    report.table(
        f"A heavy neighbour: {ruleset} at {rate:,.0f} actions a second, half of peak",
        ["", "p50 ms", "p99 ms", "Against alone"],
        [[n, r.p50, r.p99, report.times(r.p99, medians["Alone"].p99)] for n, r in medians.items()],
    )
    print(f"\nThe neighbour got {', '.join(f'{count:,} {deed}' for deed, count in done.items())}.")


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
