"""What a player waits for while one client at the same address is as heavy as it can be."""

import asyncio
import time
from collections import defaultdict

from msgspec.json import decode, encode

from tests.bench import recordings, report, stage
from tests.bench.clients import Http, RestPlayer
from tests.bench.heavy_loads import LOADS, Heavy

_PAUSE = 0.05
_PLAYED = 100
"""The player's game has so many moves behind it."""


async def isolation(_rulesets, size):
    rows = []
    with (
        stage.store() as store,
        stage.service(store, rates={}, client_timeout=size.client_timeout) as server,
    ):
        await _start_the_workers(server)
        processes = server.family()
        for number, load in enumerate(LOADS, 1):
            heavy = Heavy(server, f"192.0.2.{number}", size)  # Each has its rates afresh.
            heavy.token = (await heavy.call("POST", "/v1/players"))["token"]
            round_, player = await load(heavy), await _seat(server, heavy.address)
            stored = store.memory()
            loading = asyncio.create_task(_repeat(round_, size.heavy_seconds))
            waits, memory = await asyncio.gather(_play(player, loading), _peak(server, loading))
            await loading
            stored = max(0, store.memory() - stored)
            answers = ", ".join(f"{count:,} {what}" for what, count in heavy.answers.most_common())
            sizes = round(memory / 1e6), round(stored / 1e6)
            rows.append([load.__doc__, *waits, *sizes, answers or "no answer in time"])
        assert server.family() == processes, "A process has died."
    headings = ["The other client sends", "Move ms", "Hint ms", "Undo ms", "Service MB", "Redis MB"]
    report.table("The longest waits beside a heavy client", [*headings, "It got"], rows)


async def _start_the_workers(server):
    http = await Http.as_new_player(server)
    game = decode(await http.call("POST", "/v1/games", encode({"ruleset": "hinterlands"})))["id"]
    await http.call("GET", f"/v1/games/{game}/hint")
    await http.call("POST", "/v1/imports", await http.call("GET", f"/v1/games/{game}/export"))
    http.close()


async def _seat(server, address):
    player = await RestPlayer.seat([server], recordings.long_game("hinterlands"))
    player.connections[0].address = address
    for choice in player.choices[:_PLAYED]:
        await player.act(choice)
    return player


async def _repeat(round_, seconds):
    end = time.monotonic() + seconds
    await round_()
    while time.monotonic() < end:
        await round_()


async def _play(player, loading):
    """The longest wait for a move, a hint and an undo, in milliseconds. All must succeed."""
    [http], game, waits = player.connections, f"/v1/games/{player.game}", defaultdict(list)
    requests = [
        ("POST", f"{game}/actions", encode({"choice": player.choices[_PLAYED]})),
        ("GET", f"{game}/hint"),
        ("POST", f"{game}/undo"),
    ]
    while not (waits and loading.done()):
        for request in requests:
            began = time.perf_counter()
            await http.call(*request)
            waits[request].append(time.perf_counter() - began)
            await asyncio.sleep(_PAUSE)
    await player.leave()
    return [round(max(waits[request]) * 1000) for request in requests]


async def _peak(server, loading):
    """The most resident memory of the service and its workers together."""
    processes, peak = server.family(), 0
    while not (peak and loading.done()):
        peak = max(peak, sum(process.memory_info().rss for process in processes))
        await asyncio.sleep(_PAUSE)
    return peak
