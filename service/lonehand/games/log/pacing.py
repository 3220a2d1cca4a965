"""Sharing the serving process, where the rules run and entries are put into words."""

import asyncio
import time
from collections.abc import Callable, Hashable
from typing import TypeVar
from weakref import WeakValueDictionary

from lonehand.games.log.cache import Recent
from lonehand.games.log.workers import Caller

T = TypeVar("T")

_SLOW = 0.02
"""Seconds. An ordinary action takes a hundredth of this."""
_LEEWAY = 0.25
"""The seconds of rest that an address may owe before even its quick players wait."""
_REMEMBERED = 10_000


class Locks:
    """A lock for each key, which lasts while anyone holds it or waits for it."""

    def __init__(self) -> None:
        self._locks: WeakValueDictionary[Hashable, asyncio.Lock] = WeakValueDictionary()

    def __getitem__(self, key: Hashable) -> asyncio.Lock:
        return self._locks.setdefault(key, asyncio.Lock())


class Pacer:
    """Has an address rest for as long as its slow work held the process, which leaves it to others.

    A player whose last work was quick goes ahead of those at the same address whose work was slow.
    """

    def __init__(self) -> None:
        self._was_slow = Recent[bool](_REMEMBERED)
        self._resting_until = Recent[float](_REMEMBERED)
        self._lines = Locks()

    async def run(self, caller: Caller, work: Callable[[], T]) -> T:
        if self._wait(caller) > 0:
            async with self._lines[caller]:
                while (wait := self._wait(caller)) > 0:
                    await asyncio.sleep(wait)
        began = time.monotonic()
        try:
            return work()
        finally:
            if (spent := time.monotonic() - began) > _SLOW:
                owed = max(0, self._rest(caller.address) + spent) + spent
                self._resting_until.put(caller.address, time.monotonic() + owed)
                self._was_slow.put(caller.player, True)
            else:
                self._was_slow.remove(caller.player)

    def _rest(self, address: str) -> float:
        return (self._resting_until.get(address) or 0) - time.monotonic()

    def _wait(self, caller: Caller) -> float:
        return self._rest(caller.address) - (0 if self._was_slow.get(caller.player) else _LEEWAY)
