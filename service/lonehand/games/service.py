"""What one process holds between requests: connections and caches, and never the only copy."""

from functools import cached_property
from typing import TYPE_CHECKING

from lonehand.engine import N_
from lonehand.games.log.cache import Cache
from lonehand.games.log.loading import Loader
from lonehand.games.log.pacing import Locks, Pacer
from lonehand.games.log.snapshots import code_stamp
from lonehand.games.log.workers import Worker
from lonehand.settings import Settings
from lonehand.store import health
from lonehand.store.changes import Changes
from lonehand.store.entrances import Entrances
from lonehand.store.erasing import Eraser
from lonehand.store.logs import Logs
from lonehand.store.nodes import Nodes
from lonehand.store.players import Players
from lonehand.store.rates import Rate
from lonehand.store.wakeups import Wakeups

if TYPE_CHECKING:
    from lonehand.games.openid import Issuers

_WORK = "lonehand.games.preloading"


class Service:
    def __init__(self, settings: Settings) -> None:
        if settings.redis_url is None:
            raise ValueError("The service needs a Redis URL: `lonehand serve` can start a server.")
        self.settings = settings
        self.nodes = Nodes(settings.redis_url, settings.redis_timeout, settings.wait_replicas)
        self.logs = Logs(self.nodes, code_stamp(), settings)
        self.players = Players(self.nodes, settings)
        self.entrances = Entrances(self.nodes)
        self.eraser = Eraser(self.nodes, self.entrances)
        self.changes = Changes(self.nodes)
        self.wakeups = Wakeups(self.nodes)
        self.cache = Cache(settings.cache_bytes)
        self.write_locks, self.stream_locks = Locks(), Locks()
        self.pacer = Pacer()
        # Apart, so that no hint waits behind a long log, and no stored game behind somebody's file.
        seconds = settings.max_work_seconds
        self.advice_worker = Worker(_WORK, seconds=seconds)
        self.log_worker = Worker(_WORK, seconds=seconds)
        self.import_worker = Worker(_WORK, seconds=seconds, memory=settings.max_import_memory)
        self.loader = Loader(self.logs, self.cache, self.log_worker)
        self.limited = settings.rate_limits is not False
        self.requests = Rate(
            self.nodes,
            "requests",
            limit=settings.requests_per_minute,
            refusal=N_("The limit is {limit} requests a minute from one address."),
        )
        self.costly_calls = Rate(
            self.nodes,
            "costly-calls",
            limit=settings.costly_per_minute,
            refusal=N_("The limit is {limit} costly calls a minute from one address."),
        )
        self.new_players = Rate(
            self.nodes,
            "new-players",
            limit=settings.players_per_minute,
            refusal=N_("The limit is {limit} new players and sign-ins a minute from one address."),
        )
        self.deletions = Rate(
            self.nodes,
            "deletions",
            limit=settings.deletions_per_minute,
            refusal=N_("The limit is {limit} deleted players a minute from one address."),
        )
        self.stored_bytes = Rate(
            self.nodes,
            "stored-bytes",
            limit=settings.stored_bytes_per_hour,
            seconds=3600,
            refusal=N_("The limit is {limit} bytes of games an hour from one address."),
        )
        self.move_bytes = Rate(
            self.nodes,
            "move-bytes",
            limit=settings.move_bytes_per_minute,
            refusal=N_(
                "This address has stored all that it may in an hour, and is held to {limit} bytes"
                " of moves a minute."
            ),
        )
        self.stopping = False

    @cached_property
    def issuers(self) -> "Issuers":
        """Its libraries are slow to load, and many services never see an ID token."""
        from lonehand.games.openid import Issuers

        return Issuers(self.settings)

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
        for worker in (self.advice_worker, self.log_worker, self.import_worker):
            worker.close()
