"""One connection to one Redis node, shared by every request."""

import asyncio
from collections.abc import Sequence
from typing import Any

from redis.asyncio.connection import AbstractConnection
from redis.exceptions import ConnectionError as RedisConnectionError
from redis.exceptions import RedisError, ResponseError

Command = Sequence[bytes | str | int]

_IDLE = 0.02


class Unreplicated(RedisError):
    """A write was made, but too few replicas confirmed it in time."""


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

    def send(self, command: Command) -> asyncio.Future[Any]:
        loop = asyncio.get_running_loop()
        reply = loop.create_future()
        self._waiting.append((command, reply))
        if self._sender is None:
            self._sender = loop.create_task(self._drain())
        return reply

    async def disconnect(self) -> None:
        await self._connection.disconnect(nowait=True)

    async def _drain(self) -> None:
        try:
            while self._waiting:
                batch, self._waiting = self._waiting, []
                try:
                    async with asyncio.timeout(self._timeout):
                        results = await self._exchange([command for command, _ in batch])
                except Exception as error:
                    await self.disconnect()
                    # Those queued behind a dead node would each wait out the timeout again.
                    batch, self._waiting = batch + self._waiting, []
                    cause = str(error) or f"no answer in {self._timeout:g} s"
                    results = [RedisConnectionError(cause) for _ in batch]
                for (_, reply), result in zip(batch, results, strict=True):
                    _settle(reply, result)
        finally:
            self._sender = None

    async def _exchange(self, commands: list[Command]) -> list[Any]:
        connection, now = self._connection, asyncio.get_running_loop().time
        if now() - self._last_used > _IDLE:
            await self._drop_if_closed()
        if self._replicas:
            commands.append(("WAIT", self._replicas, int(self._timeout * 500)))
        await connection.send_packed_command(connection.pack_commands(commands), False)
        results = []
        for _ in commands:
            try:
                results.append(await connection.read_response())
            except ResponseError as error:
                results.append(error)
        self._last_used = now()
        if self._replicas:
            confirmed = results.pop()
            if isinstance(confirmed, Exception) or confirmed < self._replicas:
                lacking = f"{confirmed} of {self._replicas} replicas confirmed a write"
                return [r if isinstance(r, Exception) else Unreplicated(lacking) for r in results]
        return results

    async def _drop_if_closed(self) -> None:
        """Notice a restart of Redis before sending, while that is still harmless."""
        try:
            if self._connection.is_connected and await self._connection.can_read():
                await self.disconnect()
        except RedisError:
            await self.disconnect()


def _settle(reply: asyncio.Future[Any], result: object) -> None:
    if reply.cancelled():
        return
    if isinstance(result, Exception):
        reply.set_exception(result)
    else:
        reply.set_result(result)
