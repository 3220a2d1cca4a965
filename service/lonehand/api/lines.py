"""Waiting in line for what is scarce, so that no caller can take all of it."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from typing import ParamSpec, TypeVar
from weakref import WeakValueDictionary

from lonehand.engine import Code, Refusal, _
from lonehand.games.access import Call

P = ParamSpec("P")
T = TypeVar("T")


class Line:
    """So many requests are served at once, and so many of those from any one address.

    The rest of an address's requests wait behind its own, where they hold up nobody else.
    """

    def __init__(self, *, in_all: int, each: int) -> None:
        self._places = asyncio.Semaphore(in_all)
        self._each = each
        self._shares: WeakValueDictionary[str, asyncio.Semaphore] = WeakValueDictionary()

    @asynccontextmanager
    async def turn(self, call: Call) -> AsyncIterator[None]:
        share = self._shares.setdefault(call.address, asyncio.Semaphore(self._each))
        async with AsyncExitStack() as held:
            try:
                async with asyncio.timeout(call.service.settings.client_timeout):
                    await held.enter_async_context(share)
                    await held.enter_async_context(self._places)
            except TimeoutError:
                message = _("Too many requests of this kind are waiting. Try again shortly.")
                raise Refusal(Code.RATE_LIMITED, message, key="line-full", retry_after=1) from None
            yield


class SlowLane:
    """Runs slow functions on the event loop, and after each leaves it free for as long again."""

    def __init__(self) -> None:
        self._line = Line(in_all=1, each=1)
        self._rested_at = 0.0

    async def run(
        self, call: Call, work: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs
    ) -> T:
        async with self._line.turn(call):
            if (rest := self._rested_at - time.monotonic()) > 0:
                await asyncio.sleep(rest)
            began = time.monotonic()
            try:
                return work(*args, **kwargs)
            finally:
                ended = time.monotonic()
                self._rested_at = ended + (ended - began)
