"""Runs scripts on one Redis or on a Cluster, whichever the URL leads to.

redis-py's clients retry on their own and cannot pair a pipeline with WAIT across a Cluster, so this
uses its connections and does the little routing that single-slot scripts need.
"""

import asyncio
import logging
from bisect import bisect_right
from collections.abc import Mapping
from typing import Any

from redis import exceptions
from redis.asyncio.connection import AbstractConnection, Connection, parse_url
from redis.crc import key_slot

from lonehand.store.link import Command, Link
from lonehand.store.replies import Full, Unavailable, damaged
from lonehand.store.scripts import Script, Value

Address = tuple[str, int] | None
"""A Cluster node's host and port, or None for the server that the URL names."""

log = logging.getLogger(__name__)

_NOT_RUN = (exceptions.AskError, exceptions.TryAgainError, exceptions.ClusterDownError)
"""Errors (MOVED among them) after which a command is known not to have run."""
_PAUSES = (0, 0.02, 0.05, 0.1, 0.2, 0.4)
_FIXED = {"protocol": 2, "socket_timeout": None, "decode_responses": False, "driver_info": None}
"""Options that a URL cannot change."""


class Nodes:
    def __init__(self, url: str, timeout: float, replicas: int = 0) -> None:
        self._options: dict[str, Any] = dict(parse_url(url))
        self.timeout = timeout
        self.replicas = replicas
        self._links: dict[tuple[Address, bool], Link] = {}
        self._starts: list[int] = []
        self._owners: list[Address] = []
        self._known: list[Address] = [None]
        self._surveying: asyncio.Task[None] | None = None
        self._logged = 0.0

    def connection(self, address: Address) -> AbstractConnection:
        """A new connection, with no retries and no timeout of its own."""
        options: dict[str, Any] = self._options | _FIXED
        options["socket_connect_timeout"] = self.timeout
        if "path" not in options:
            options["socket_keepalive"] = True
        if address:
            options["host"], options["port"] = address
        connection: AbstractConnection = options.pop("connection_class", Connection)(**options)
        return connection

    def address_of(self, key: str) -> Address:
        if not self._starts:
            return None
        return self._owners[bisect_right(self._starts, key_slot(key.encode())) - 1]

    async def call(self, script: Script, /, *rest: Value, **named: Value) -> Any:
        """Run a script, at most once, with the values that it names and any further arguments."""
        return await self.call_with(script, named, *rest)

    async def call_with(self, script: Script, named: Mapping[str, Value], *rest: Value) -> Any:
        key = str(named[script.keys[0]])
        values = len(script.keys), *script.pick(named), *rest
        try:
            return await self.send(key, ("EVALSHA", script.sha, *values), script.durable)
        except exceptions.NoScriptError:
            return await self.send(key, ("EVAL", script.source, *values), script.durable)

    async def send(self, key: str, command: Command, durable: bool = False) -> Any:
        pauses = iter(_PAUSES)
        while True:
            try:
                return await self._link(self.address_of(key), durable).send(command)
            except exceptions.NoScriptError:
                raise
            except _NOT_RUN as error:
                if (pause := next(pauses, None)) is None:
                    raise self._unavailable(error) from None
                await asyncio.sleep(pause)
                await self.survey()
            except exceptions.RedisError as error:
                if "WRONGTYPE" in str(error):
                    raise damaged("keys") from error
                if isinstance(error, exceptions.ReadOnlyError):
                    self.reconnect()
                if self._starts:
                    self.survey()
                raise self._unavailable(error) from None

    @property
    def clustered(self) -> bool:
        return bool(self._starts)

    @property
    def primaries(self) -> list[Address]:
        return list(dict.fromkeys(self._owners)) or [None]

    async def ask(self, address: Address, *commands: Command) -> list[Any]:
        """One node's reply to each command, or its error."""
        return await asyncio.gather(
            *map(self._link(address, False).send, commands), return_exceptions=True
        )

    def survey(self) -> asyncio.Future[None]:
        """Learn which node holds which slots, in the background."""
        if self._surveying is None or self._surveying.done():
            self._surveying = asyncio.create_task(self._survey())
        return asyncio.shield(self._surveying)

    def reconnect(self) -> None:
        """Leave a primary that has become a replica: its name may lead to the new one by now."""
        for link in self._links.values():
            link.renew()

    async def close(self) -> None:
        if self._surveying:
            self._surveying.cancel()
        for link in self._links.values():
            await link.close()

    def _link(self, address: Address, durable: bool) -> Link:
        waits = durable and self.replicas > 0
        if (link := self._links.get((address, waits))) is None:
            link = Link(self.connection(address), self.timeout, self.replicas if waits else 0)
            self._links[address, waits] = link
        return link

    async def _survey(self) -> None:
        """The nodes take turns, so that one with an outdated map cannot mislead for long."""
        for _ in range(len(self._known)):
            self._known.append(asked := self._known.pop(0))
            [ranges] = await self.ask(asked, ("CLUSTER", "SLOTS"))
            if isinstance(ranges, list) and ranges:
                return self._learn(sorted(ranges), asked)

    def _learn(self, ranges: list[Any], asked: Address) -> None:
        own_host = asked[0] if asked else self._options.get("host", "localhost")
        shards = [
            [((node[0] or b"").decode() or own_host, node[1]) for node in nodes]
            for _, _, *nodes in ranges
        ]
        self._starts = [start for start, *_ in ranges]
        self._owners = [shard[0] for shard in shards]
        members = dict.fromkeys([*(node for shard in shards for node in shard), None])
        turns = [*(node for node in members if node not in self._known), *self._known]
        self._known = [node for node in turns if node in members]

    def _unavailable(self, error: exceptions.RedisError) -> Unavailable:
        now = asyncio.get_running_loop().time()
        if now - self._logged > 1:
            self._logged = now
            log.warning("Redis failed: %s: %s", type(error).__name__, error)
        if isinstance(error, exceptions.OutOfMemoryError):
            return Full(error)
        return Unavailable(error)
