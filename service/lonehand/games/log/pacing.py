"""Sharing the serving process, where the rules run and entries are put into words."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from lonehand.games.log.cache import Recent
from lonehand.games.log.workers import Caller

_SLOW = 0.02
"""Seconds of CPU. An ordinary action takes a hundredth of this."""
_REMEMBERED = 10_000


class Pacer:
    """Leaves the process to others for as long as a slow piece of work has held it.

    Only those who have done slow work wait, and those at one address wait for each other's too.
    """

    def __init__(self) -> None:
        self._slow_players = Recent[bool](_REMEMBERED)
        self._resting_until = Recent[float](_REMEMBERED)

    @asynccontextmanager
    async def paced(self, caller: Caller) -> AsyncIterator[None]:
        """The block must not await, or others' work would count as this caller's."""
        while self._slow_players.get(caller.player) and (rest := self._rest(caller.address)) > 0:
            await asyncio.sleep(rest)
        began = time.thread_time()
        try:
            yield
        finally:
            if (spent := time.thread_time() - began) > _SLOW:
                self._slow_players.put(caller.player, True)
                self._resting_until.put(caller.address, time.monotonic() + spent)

    def _rest(self, address: str) -> float:
        return (self._resting_until.get(address) or 0) - time.monotonic()
