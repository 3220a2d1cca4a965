"""Comparing servers. They take turns of under a second, since a machine's speed drifts."""

import asyncio
import time
from collections import deque
from dataclasses import dataclass, fields
from statistics import median

from tests.bench.load import AT_ONCE, PATIENCE, percentiles

_LONGEST_TURN = 20
"""Actions on each connection."""


@dataclass(frozen=True)
class Run:
    cpu: float
    """The servers' microseconds for one action, workers included."""
    redis_cpu: float
    rate: float
    """Actions a second."""
    p50: float
    p99: float
    """In milliseconds."""
    reply_bytes: float

    @classmethod
    def median_of(cls, runs):
        return cls(*(median(getattr(run, field.name) for run in runs) for field in fields(cls)))


class Entrant:
    """Some servers, played flat out on `AT_ONCE` connections. `seat` starts the next game."""

    def __init__(self, seat, servers, store):
        self._seat, self._servers, self._store = seat, servers, store
        self._lanes = [deque() for _ in range(AT_ONCE)]
        self._players = []
        self._waits, self._sizes, self._spent = [], [], []

    @classmethod
    def replaying(cls, kind, servers, store, recordings):
        return cls(lambda: kind.seat(servers, next(recordings)), servers, store)

    async def take_turn(self, length):
        """Starting and leaving games is not timed."""
        for lane in self._lanes:
            while len(lane) < length:
                self._players.append(player := await self._seat())
                lane.extend((player, choice) for choice in player.choices)
        before = self._clocks()
        async with asyncio.timeout(PATIENCE):
            await asyncio.gather(*(self._play(lane, length) for lane in self._lanes))
        self._spent.append([b - a for a, b in zip(before, self._clocks(), strict=True)])
        await self.leave(but={player for lane in self._lanes for player, _ in lane})

    def end_run(self):
        count = len(self._waits)
        cpu, redis_cpu, seconds = map(sum, zip(*self._spent, strict=True))
        p50, p99 = percentiles(self._waits)
        run = Run(
            cpu=cpu / count * 1e6,
            redis_cpu=redis_cpu / count * 1e6,
            rate=count / seconds,
            p50=p50,
            p99=p99,
            reply_bytes=sum(self._sizes) / count,
        )
        self._waits, self._sizes, self._spent = [], [], []
        return run

    async def leave(self, but=()):
        for player in [player for player in self._players if player not in but]:
            self._players.remove(player)
            await player.leave()

    async def _play(self, lane, length):
        for _ in range(length):
            (player, choice), start = lane.popleft(), time.perf_counter()
            self._sizes.append(len(await player.act(choice)))
            self._waits.append(time.perf_counter() - start)

    def _clocks(self):
        cpu = sum(server.cpu_seconds() for server in self._servers)
        return cpu, self._store.cpu_seconds() if self._store else 0, time.perf_counter()


async def contest(entrants, size):
    """Each entrant's runs, by its name. A first run only warms it up, and is left out."""
    length = min(_LONGEST_TURN, size.actions // AT_ONCE + 1)
    runs = {name: [] for name in entrants}
    for _ in range(1 + size.rounds):
        for _ in range(0, size.actions, length * AT_ONCE):
            for entrant in entrants.values():
                await entrant.take_turn(length)
        for name, entrant in entrants.items():
            runs[name].append(entrant.end_run())
    for entrant in entrants.values():
        await entrant.leave()
    return {name: each[1:] for name, each in runs.items()}


def cpu_ratio(runs, base):
    """The median and the range, over runs that were made together, of one's CPU over another's."""
    ratios = [run.cpu / other.cpu for run, other in zip(runs, base, strict=True)]
    return f"{median(ratios):.2f}x ({min(ratios):.2f} to {max(ratios):.2f})"
