"""One connection to one Redis node, shared by every request."""

import asyncio
from collections.abc import Sequence
from typing import Any

import hiredis
from redis.asyncio.connection import AbstractConnection
from redis.exceptions import ConnectionError as RedisConnectionError
from redis.exceptions import RedisError, ResponseError
from redis.exceptions import TimeoutError as RedisTimeoutError

Command = Sequence[bytes | str | int]

_IDLE = 0.02


class Unreplicated(RedisError):
    """A write was made, but too few replicas confirmed it in time."""


class Silence(RedisConnectionError):
    """The node neither answers nor refuses: it is hung, or the network is dropping packets."""


class Link:
    """Sends all the commands that are waiting as one pipeline, so that they share one fsync.

    It never sends a command twice: after a failure the caller cannot know whether it ran. With
    `replicas`, each pipeline ends in a WAIT, which only counts on the connection that wrote.
    """

    def __init__(self, connection: AbstractConnection, timeout: float, replicas: int = 0) -> None:
        self._connection = connection
        self._timeout = timeout
        self._replicas = replicas
        self._waiting: list[tuple[Command, asyncio.Future[Any]]] = []
        self._sender: asyncio.Task[None] | None = None
        self._last_used = 0.0
        self._outdated = False
        self._silent = False
        self._wanted = False

    def send(self, command: Command) -> asyncio.Future[Any]:
        loop = asyncio.get_running_loop()
        reply = loop.create_future()
        if self._silent:
            self._wanted = True
            reply.set_exception(self._silence())
            return reply
        self._waiting.append((command, reply))
        if self._sender is None:
            self._sender = loop.create_task(self._drain())
        return reply

    def renew(self) -> None:
        """Send the next pipeline on a new connection."""
        self._outdated = True

    async def close(self) -> None:
        if self._silent and self._sender:
            self._sender.cancel()
        await self._disconnect()

    async def _drain(self) -> None:
        try:
            while self._waiting:
                batch, self._waiting = self._waiting, []
                try:
                    results = await self._exchange([command for command, _ in batch])
                except RedisConnectionError as error:
                    # Those queued behind a dead node would each wait out the timeout again.
                    batch, self._waiting = batch + self._waiting, []
                    results = [type(error)(str(error)) for _ in batch]
                for (_, reply), result in zip(batch, results, strict=True):
                    _settle(reply, result)
                if isinstance(results[0], Silence):
                    await self._outlast_silence()
        finally:
            self._sender = None

    async def _outlast_silence(self) -> None:
        """Refuse commands at once until the node stirs, or until nobody is asking for it."""
        self._silent = self._wanted = True
        while self._silent and self._wanted:
            self._wanted = False
            try:
                await self._pipeline([("PING",)])
                self._silent = False
            except RedisConnectionError as error:
                self._silent = isinstance(error, Silence)
        self._silent = False

    async def _exchange(self, commands: list[Command]) -> list[Any]:
        if not self._replicas:
            return await self._pipeline(commands)
        wait = ("WAIT", self._replicas, max(1, int(self._timeout * 500)))
        *results, confirmed = await self._pipeline([*commands, wait])
        if isinstance(confirmed, int) and confirmed >= self._replicas:
            return results
        lacking = f"WAIT for {self._replicas} of the replicas gave {confirmed}"
        return [r if isinstance(r, Exception) else Unreplicated(lacking) for r in results]

    async def _pipeline(self, commands: list[Command]) -> list[Any]:
        """Each command's reply or error. If one is missing, all are in doubt, and this raises."""
        connection, now = self._connection, asyncio.get_running_loop().time
        results = []
        try:
            async with asyncio.timeout(self._timeout):
                if self._outdated:
                    await self._disconnect()
                elif now() - self._last_used > _IDLE:
                    await self._drop_if_closed()
                await connection.send_packed_command(_pack(commands), False)
                for _ in commands:
                    try:
                        results.append(await connection.read_response())
                    except ResponseError as error:
                        results.append(error)
        except Exception as error:
            await self._disconnect()
            if isinstance(error, TimeoutError | RedisTimeoutError):
                raise self._silence() from None
            raise RedisConnectionError(str(error)) from None
        self._last_used = now()
        return results

    async def _drop_if_closed(self) -> None:
        """Notice a restart of Redis before sending, while that is still harmless."""
        try:
            if self._connection.is_connected and await self._connection.can_read():
                await self._disconnect()
        except RedisError:
            await self._disconnect()

    async def _disconnect(self) -> None:
        self._outdated = False
        await self._connection.disconnect(nowait=True)

    def _silence(self) -> Silence:
        return Silence(f"no answer in {self._timeout:g} s")


def _pack(commands: list[Command]) -> bytes:
    """redis-py would first check and convert each argument in Python, which takes longer."""
    return b"".join([hiredis.pack_command(tuple(each)) for each in commands])  # type: ignore[arg-type]


def _settle(reply: asyncio.Future[Any], result: object) -> None:
    if reply.cancelled():
        return
    if isinstance(result, Exception):
        reply.set_exception(result)
    else:
        reply.set_result(result)
