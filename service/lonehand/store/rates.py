"""Rates that all replicas share."""

import math
import time
from dataclasses import dataclass

from lonehand.engine import Code, Refusal
from lonehand.store.nodes import Nodes, Script, Unavailable

_LEASE = Script.load("lease")
_MOST_ADDRESSES = 20_000


@dataclass(slots=True)
class _Lease:
    until: float
    left: int = 0
    spent: bool = False
    """The minute's whole allowance has been leased."""


class Rate:
    """So many a minute from one address.

    A process leases the allowance in slices of half a percent, so most requests, and all those
    past the limit, cost Redis nothing.
    """

    def __init__(self, nodes: Nodes, name: str, limit: int) -> None:
        self._nodes = nodes
        self._name = name
        self._limit = limit
        self._leases: dict[str, _Lease] = {}

    async def charge(self, address: str) -> None:
        lease = self._leases.get(address)
        if lease is None or lease.until < time.monotonic() or not (lease.left or lease.spent):
            lease = await self._renew(address)
        if not lease.left:
            raise Refusal(
                Code.RATE_LIMITED,
                f"The limit is {self._limit} {self._name} a minute from one address.",
                retry_after=max(1, math.ceil(lease.until - time.monotonic())),
            )
        lease.left -= 1

    async def _renew(self, address: str) -> _Lease:
        key, wanted = f"lh:rate:{self._name}:{address}", max(1, self._limit // 200)
        try:
            granted, remaining = await self._nodes.run(_LEASE, [key], [wanted, self._limit])
        except Unavailable:
            # One failed shard must not refuse the players of the others.
            granted, remaining = wanted, 5000
        now = time.monotonic()
        lease = self._leases.get(address)
        if lease is None or lease.until < now:
            if len(self._leases) >= _MOST_ADDRESSES:
                self._leases.clear()
            lease = self._leases[address] = _Lease(now + remaining / 1000)
        lease.left += granted
        lease.spent = granted < wanted
        return lease
