"""Whole deployments, and small things that tests do to them."""

import asyncio
import queue
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import httpx2
from msgspec.structs import replace

from lonehand.games import accounts
from lonehand.games.access import Call
from lonehand.games.service import Service
from lonehand.settings import Settings
from lonehand_sdk import AsyncClient, Client, LonehandError
from tests.faults.proxy import Background, Proxy
from tests.faults.servers import HOST, Redis
from tests.support.service import Server, eventually


class Site(ExitStack):
    """Two replicas of the service on one store, behind a load balancer at `url`."""

    def __init__(self, redis_url, **settings):
        super().__init__()
        # A heartbeat also reads the log, which would hide a wake-up that never came.
        defaults = {"heartbeat": 3600, "access_log": False, "redis_timeout": 2}
        self._settings = {"redis_url": redis_url, **defaults, **settings}

    def __enter__(self):
        with ThreadPoolExecutor() as pool:
            self.replicas = list(pool.map(self._start, range(2)))
        self.front = self.enter_context(Proxy(*(replica.url for replica in self.replicas)))
        self.url = self.front.url
        return self

    def _start(self, _):
        return self.enter_context(Server(**self._settings))

    def replace(self, place):
        """Put a new replica behind the balancer in the place of one, and give that one."""
        old, self.replicas[place] = self.replicas[place], self._start(place)
        self.front.targets[place] = self.replicas[place].url
        return old

    def await_ready(self):
        eventually(lambda: all(status(replica, "/readyz") == 200 for replica in self.replicas))


class Watcher(Background):
    """One SDK watcher. `next` gives each version that it sees, and then the error that ends it."""

    def __init__(self, url, token, game):
        self._client, self._game = AsyncClient(url, token=token), game.id
        self._news = queue.Queue()

    def __enter__(self):
        super().__enter__()
        self.run(self._begin())
        return self

    async def _begin(self):
        self._task = asyncio.create_task(self._watch(await self._client.game(self._game)))

    async def _watch(self, game):
        try:
            async for update in game.watch():
                self._news.put(update.version)
        except LonehandError as error:
            self._news.put(type(error))
        finally:
            await self._client.aclose()

    def next(self):
        return self._news.get(timeout=40)


class Followed(ExitStack):
    """A game that is played through one replica, and watched through the other across `wire`."""

    def __init__(self, folder):
        super().__init__()
        self.store = Redis(folder, timeout=20)  # As managed ones do, it drops idle connections.

    def __enter__(self):
        self.enter_context(self.store)
        site = Site(self.store.url, heartbeat=Settings().heartbeat)
        playing, watching = self.enter_context(site).replicas
        client = self.enter_context(Client(playing.url))
        self.game = client.hinterlands.create(seed="followed")
        self.wire = self.enter_context(Proxy(watching.url))
        self.watcher = self.enter_context(Watcher(self.wire.url, client.token, self.game))
        return self


def status(server, path):
    return httpx2.get(server.url + path, timeout=60).status_code


def move(game, **options):
    """Take the first choice."""
    return game.act(game.choices[0], **options)


def actions(game):
    return [entry.action for entry in game.log(after=0)]


def calling(test, redis_url, **settings):
    """Run an async test with a new player's `Call` on a service in this process."""

    async def run():
        service = Service(Settings(redis_url=redis_url, rate_limits=False, **settings))
        try:
            assert await service.trouble() is None
            call = Call(service, "test", HOST)
            call.token = (await accounts.create_player(call)).token
            await test(call)
        finally:
            await service.close()

    asyncio.run(run())


async def elsewhere_at(redis_url, call, deed, *args):
    """Do something as `call`'s player, on a new service with its own connections and cache."""
    service = Service(replace(call.service.settings, redis_url=redis_url))
    try:
        return await deed(Call(service, "test", HOST, call.token), *args)
    finally:
        await service.close()
