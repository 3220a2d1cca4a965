"""Rates that all replicas share."""

import math
import time
from dataclasses import dataclass

from lonehand.engine import Code, Refusal, _
from lonehand.store.nodes import Nodes
from lonehand.store.replies import Unavailable
from lonehand.store.scripts import Script

_LEASE = Script.load("lease")
_MOST_ADDRESSES = 20_000


@dataclass(slots=True)
class _Lease:
    until: float
    left: int = 0
    spent: bool = False
    """The period's whole allowance has been leased."""


class Rate:
    """So many in a period from one address.

    A process leases the allowance in slices of half a percent, so most requests, and all those
    past the limit, cost Redis nothing.
    """

    def __init__(
        self, nodes: Nodes, name: str, *, limit: int, seconds: int = 60, refusal: str
    ) -> None:
        """`refusal` is a sentence, marked for translation, with a place for the `limit`."""
        self._nodes = nodes
        self._name = name
        self._limit = limit
        self._seconds = seconds
        self._refusal = refusal
        self._leases: dict[str, _Lease] = {}

    async def charge(self, address: str, amount: int = 1) -> None:
        lease = self._current(address)
        while lease is None or (lease.left < amount and not lease.spent):
            lease = await self._renew(address, max(amount, self._limit // 200))
        if lease.left < amount:
            raise Refusal(
                Code.RATE_LIMITED,
                _(self._refusal, limit=self._limit),
                key=f"too-many-{self._name}",
                retry_after=max(1, math.ceil(lease.until - time.monotonic())),
            )
        lease.left -= amount

    def _current(self, address: str) -> _Lease | None:
        lease = self._leases.get(address)
        return lease if lease and lease.until >= time.monotonic() else None

    async def _renew(self, address: str, wanted: int) -> _Lease:
        try:
            granted, remaining = await self._nodes.call(
                _LEASE,
                counter=f"lh:rate:{self._name}:{address}",
                wanted=wanted,
                limit=self._limit,
                seconds=self._seconds,
            )
        except Unavailable:
            # One failed shard must not refuse the players of the others.
            granted, remaining = wanted, 5000
        if (lease := self._current(address)) is None:
            if len(self._leases) >= _MOST_ADDRESSES:
                self._leases.clear()
            lease = self._leases[address] = _Lease(time.monotonic() + remaining / 1000)
        lease.left += granted
        lease.spent = granted < wanted
        return lease
