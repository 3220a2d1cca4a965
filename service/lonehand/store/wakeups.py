"""Pub/sub, used only to wake watchers. A lost message delays an update and loses nothing."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field

from redis.asyncio.connection import AbstractConnection
from redis.exceptions import RedisError

from lonehand.store import keys
from lonehand.store.nodes import Address, Nodes

_RETRY = 0.25


@dataclass
class _Subscriber:
    connection: AbstractConnection
    channels: set[str] = field(default_factory=set)
    reader: asyncio.Task[None] | None = None


class Wakeups:
    """All of a process's watchers share one connection to each Redis node."""

    def __init__(self, nodes: Nodes) -> None:
        self._nodes = nodes
        self._alarms: dict[str, dict[str, set[asyncio.Event]]] = {}
        self._subscribers: dict[Address, _Subscriber] = {}
        self._changed: set[str] = set()
        self._keeper: asyncio.Task[None] | None = None

    @contextmanager
    def alarm(self, subject: str) -> Iterator[asyncio.Event]:
        """An event that is set whenever a game, or a token for it, may have changed. With a
        player's id as the subject, that is any of their games."""
        channel, alarm = keys.channel(subject[: keys.PLAYER_LENGTH]), asyncio.Event()
        subjects = self._alarms.setdefault(channel, {})
        subjects.setdefault(subject, set()).add(alarm)
        self._reconsider(channel)
        try:
            yield alarm
        finally:
            subjects[subject].remove(alarm)
            if not subjects[subject]:
                del subjects[subject]
            if not subjects:
                del self._alarms[channel]
                self._reconsider(channel)

    def count(self, player: str) -> int:
        return sum(map(len, self._alarms.get(keys.channel(player), {}).values()))

    def wake_all(self) -> None:
        for channel in self._alarms:
            self._wake(channel)

    async def close(self) -> None:
        readers = [subscriber.reader for subscriber in self._subscribers.values()]
        tasks = [task for task in (self._keeper, *readers) if task]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    def _wake(self, channel: str, game: str = "") -> None:
        subjects = self._alarms.get(channel, {})
        for subject in (game, game[: keys.PLAYER_LENGTH]) if game else subjects:
            for alarm in subjects.get(subject, ()):
                alarm.set()

    def _reconsider(self, *channels: str) -> None:
        self._changed.update(channels)
        if self._keeper is None or self._keeper.done():
            self._keeper = asyncio.create_task(self._keep_up())

    async def _keep_up(self) -> None:
        """In rounds, each of which tries a failing node once, so that it holds up no other."""
        while self._changed:
            channels, self._changed = self._changed, set()
            failing: set[Address] = set()
            for channel in channels:
                home = self._nodes.address_of(channel)
                try:
                    if home not in failing:
                        async with asyncio.timeout(self._nodes.timeout):
                            await self._align(channel)
                        continue
                except (RedisError, OSError):
                    failing.add(home)
                self._changed.add(channel)
            if failing:
                await asyncio.sleep(_RETRY)
                await self._nodes.survey()

    async def _align(self, channel: str) -> None:
        """Subscribe to a channel on its node if it has watchers, and nowhere else."""
        home, wanted = self._nodes.address_of(channel), channel in self._alarms
        for address, other in list(self._subscribers.items()):
            if channel in other.channels and not (wanted and address == home):
                other.channels.remove(channel)
                await other.connection.send_command("SUNSUBSCRIBE", channel)
        if not wanted:
            return
        if (subscriber := self._subscribers.get(home)) is None:
            subscriber = _Subscriber(self._nodes.connection(home))
            await subscriber.connection.connect()  # type: ignore[no-untyped-call]
            self._subscribers[home] = subscriber
            subscriber.reader = asyncio.create_task(self._listen(home, subscriber))
        if channel not in subscriber.channels:
            subscriber.channels.add(channel)
            await subscriber.connection.send_command("SSUBSCRIBE", channel)

    async def _listen(self, address: Address, subscriber: _Subscriber) -> None:
        try:
            with suppress(RedisError, OSError):
                while (message := await self._next(subscriber.connection)) is not None:
                    if isinstance(message, list) and len(message) == 3:
                        self._hear(subscriber, *message)
        finally:
            del self._subscribers[address]
            await subscriber.connection.disconnect(nowait=True)
        await asyncio.sleep(_RETRY)
        await self._nodes.survey()
        self._reconsider(*subscriber.channels)

    async def _next(self, connection: AbstractConnection) -> object:
        """The next message, or None if the connection is dead, which only a ping can tell."""
        if (message := await connection.read_response(timeout=self._nodes.timeout)) is not None:
            return message
        await connection.send_command("PING")
        return await connection.read_response(timeout=self._nodes.timeout)

    def _hear(self, subscriber: _Subscriber, kind: bytes, name: bytes, detail: bytes) -> None:
        channel = name.decode()
        if kind == b"smessage":
            self._wake(channel, detail.decode())
        elif kind == b"ssubscribe":
            self._wake(channel)  # For whatever happened before this took effect.
        elif channel in subscriber.channels:  # Its slot has moved.
            subscriber.channels.remove(channel)
            self._reconsider(channel)
