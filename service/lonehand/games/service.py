"""What one process holds between requests: connections and caches, and never the only copy."""

import asyncio
from functools import cache
from hashlib import sha256
from pathlib import Path
from weakref import WeakValueDictionary

from lonehand import engine, rulesets
from lonehand.games.log.cache import Cache
from lonehand.games.log.loading import Loader
from lonehand.games.log.workers import Worker
from lonehand.settings import Settings
from lonehand.store import health
from lonehand.store.logs import Logs
from lonehand.store.nodes import Nodes
from lonehand.store.players import Players
from lonehand.store.rates import Rate
from lonehand.store.wakeups import Wakeups

_WORK = "lonehand.games.files.replay"


@cache
def code_stamp() -> str:
    """A hash of the code and data that make positions. A snapshot with another is stale."""
    digest = sha256()
    for package in (engine, rulesets):
        for file in sorted(Path(package.__path__[0]).rglob("*")):
            if file.suffix in (".py", ".yaml"):
                digest.update(file.read_bytes())
    return digest.hexdigest()[:12]


class Service:
    def __init__(self, settings: Settings) -> None:
        if settings.redis_url is None:
            raise ValueError("The service needs a Redis URL: `lonehand serve` can start a server.")
        self.settings = settings
        self.nodes = Nodes(settings.redis_url, settings.redis_timeout, settings.wait_replicas)
        self.logs = Logs(self.nodes, code_stamp(), settings.retention_days)
        self.players = Players(self.nodes)
        self.wakeups = Wakeups(self.nodes)
        self.cache = Cache(settings.cache_bytes)
        self.turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        # Two, so that a hint never waits behind somebody's import.
        self.adviser, self.historian = Worker(256, _WORK), Worker(64, _WORK)
        self.loader = Loader(self.logs, self.cache, self.historian)
        self.limited = settings.rate_limits is not False
        self.requests = Rate(self.nodes, "requests", settings.requests_per_minute)
        self.costly_calls = Rate(self.nodes, "costly calls", settings.costly_per_minute)
        self.new_players = Rate(self.nodes, "new players", settings.players_per_minute)
        self.stopping = False

    async def trouble(self) -> str | None:
        """Why this process should get no requests, or None if it is ready."""
        return "it is stopping" if self.stopping else await health.trouble(self.nodes)

    async def warnings(self) -> list[str]:
        await self.nodes.survey()
        return await health.warnings(self.nodes)

    def begin_stopping(self) -> None:
        """End the open streams, which would otherwise hold up a shutdown."""
        self.stopping = True
        self.wakeups.wake_all()

    async def close(self) -> None:
        await self.wakeups.close()
        await self.nodes.close()
        self.adviser.close()
        self.historian.close()
