"""One process, very many games and watchers, and its memory over time."""

import asyncio
import resource
import time
from collections import Counter
from dataclasses import dataclass
from itertools import count, cycle

from msgspec import Struct
from msgspec.json import decode, encode
from websockets.asyncio.client import connect

from tests.bench import documents, long_games, recordings, report, stage
from tests.bench.clients import GraphqlPlayer, Http, RestPlayer
from tests.bench.load import AT_ONCE
from tests.bench.sharing import heavy_client

_SAMPLES = 10
_WATCHED_SHARE = 10
"""One action in so many goes to a watched game."""


class _Choice(Struct):
    key: str


class _Game(Struct):
    id: str
    version: int
    choices: list[_Choice]


class _Acted(Struct):
    game: _Game | None = None
    data: "dict[str, _Acted] | None" = None


@dataclass(slots=True)
class _Table:
    """A game with a seed of its own, played by taking the first choice."""

    token: str
    ruleset: str
    game: _Game
    busy: bool = False

    async def act(self, http, kind):
        http.token, self.busy = self.token, True
        player = kind([http], self.ruleset, self.game.id, (), self.game.version)
        acted = decode(await player.act(self.game.choices[0].key), type=_Acted)
        self.game, self.busy = acted.game or acted.data["act"].game, False
        del self.game.choices[1:]


async def soak(rulesets, size):
    # Each watcher is an open file, here and in the service.
    resource.setrlimit(resource.RLIMIT_NOFILE, resource.getrlimit(resource.RLIMIT_NOFILE)[1:] * 2)
    done, longest = Counter(), recordings.long_game(rulesets[0])
    with stage.store() as store, stage.service(store) as server:
        export = await long_games.export_at(server, longest, size.long_game)
        tables = await _create(server, rulesets, size.soak_games)
        opens = [_subscription] * size.soak_watchers + [_event_stream] * (size.soak_watchers // 10)
        watched = tables[: len(opens)]
        watchers = [
            asyncio.create_task(_count(await open_(server, table), done))
            for open_, table in zip(opens, watched, strict=True)
        ]
        async with heavy_client(server, export, done, pause=size.soak_seconds / 60):
            turns = _turns(tables, watched)
            end = time.monotonic() + size.soak_seconds
            players = (_play(server, turns, end, done) for _ in range(AT_ONCE))
            rows, *_ = await asyncio.gather(_sample(server, size.soak_seconds, done), *players)
        open_still = sum(watcher.cancel() for watcher in watchers)
    headings = ["Seconds", "Actions", "CPU µs", "Service RSS MB", "Workers RSS MB", "All PSS MB"]
    report.table(f"Soak: {len(tables):,} games, {len(watched):,} watchers", headings, rows)
    played = sum(table.game.version > 0 for table in tables)
    print(f"\n{played:,} games were played, and {open_still:,} watchers stayed open. In all:")
    print(", ".join(f"{total:,} {deed}" for deed, total in done.items()))


async def _create(server, rulesets, games):
    tables, wanted = [], zip(range(games), cycle(rulesets))

    async def create():
        http = await Http.as_new_player(server)
        for _, ruleset in wanted:
            reply = await http.call("POST", "/v1/games", encode({"ruleset": ruleset}))
            tables.append(_Table(http.token, ruleset, decode(reply, type=_Game)))
        http.close()

    await asyncio.gather(*(create() for _ in range(AT_ONCE)))
    return tables


def _turns(tables, watched):
    everyone, favourites = cycle(tables), cycle(watched)
    for number in count():
        yield next(everyone if number % _WATCHED_SHARE else favourites)


async def _play(server, turns, end, done):
    http, kinds = await Http.open(server), cycle([RestPlayer, GraphqlPlayer])
    while time.monotonic() < end:
        table = next(turns)
        if table.game.choices and not table.busy:
            await table.act(http, next(kinds))
            done["actions"] += 1
    http.close()


async def _event_stream(server, table):
    http = await Http.open(server, table.token)
    head = await http.begin("GET", f"/v1/games/{table.game.id}/stream?game=true")
    assert head.startswith(b"HTTP/1.1 200"), head

    async def updates():
        try:
            async for line in http.reader:
                if line.startswith(b"event: end"):
                    return
                if line.startswith(b"data:"):
                    yield
        finally:
            http.close()

    return updates()


async def _subscription(server, table):
    url, protocols = f"ws://127.0.0.1:{server.port}/graphql", ["graphql-transport-ws"]
    socket = await connect(url, subprotocols=protocols, ping_interval=None, proxy=None)
    asked = {"query": documents.updates(table.ruleset), "variables": {"game": table.game.id}}
    hello = {"type": "connection_init", "payload": {"authorization": table.token}}
    await socket.send(encode(hello), text=True)
    await socket.recv()
    await socket.send(encode({"type": "subscribe", "id": "1", "payload": asked}), text=True)

    async def updates():
        async with socket:
            async for message in socket:
                if '"gameUpdates":{' not in message:
                    return
                yield

    return updates()


async def _count(updates, done):
    async for _ in updates:
        done["updates"] += 1


async def _sample(server, seconds, done):
    rows, actions, cpu, began = [], 0, server.cpu_seconds(), time.monotonic()
    for number in range(1, _SAMPLES + 1):
        await asyncio.sleep(began + number * seconds / _SAMPLES - time.monotonic())
        own, *workers = used = [process.memory_full_info() for process in server.family()]
        sizes = own.rss, sum(worker.rss for worker in workers), sum(one.pss for one in used)
        at = f"{number * seconds / _SAMPLES:g}"
        each = (server.cpu_seconds() - cpu) * 1e6 / max(1, done["actions"] - actions)
        actions, cpu = done["actions"], server.cpu_seconds()
        rows.append([at, actions, each, *(round(size / 1e6) for size in sizes)])
    return rows
