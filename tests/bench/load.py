"""Putting load on servers, and what is measured while it runs."""

import asyncio
import time
from dataclasses import dataclass, fields
from statistics import median

AT_ONCE = 16
_PATIENCE = 300


@dataclass(frozen=True)
class Size:
    actions: int
    """In one timed run. A quarter as many others warm a server up."""
    rounds: int
    long_game: int
    soak_games: int
    soak_watchers: int
    soak_seconds: int


FULL = Size(10_000, 3, 5000, 100_000, 2000, 600)
SHORT = Size(200, 1, 200, 200, 10, 3)


@dataclass(frozen=True)
class Run:
    cpu: float
    """The servers' microseconds for one action, workers included."""
    redis_cpu: float
    rate: float
    """Actions a second, for as long as every connection had a game to play."""
    p50: float
    p99: float
    """In milliseconds."""
    reply_bytes: float

    @classmethod
    def median_of(cls, runs):
        return cls(*(median(getattr(run, field.name) for run in runs) for field in fields(cls)))


async def replay(kind, servers, store, recordings, rate=None):
    """Start the games, which is not timed, and then play each one to its end."""
    players = [await kind.seat(servers, recording) for recording in recordings]
    try:
        return await play(players, servers, store, rate)
    finally:
        for player in players:
            await player.leave()


async def play(players, servers, store, rate=None):
    """Play `AT_ONCE` games at a time: flat out, or at so many actions a second in all.

    A paced run stops once there are too few games left to keep up its rate.
    """
    lanes = min(AT_ONCE, len(players))
    waiting, waits, sizes, ends, now = iter(players), [], [], [], time.perf_counter

    async def lane(number):
        due = began + number / rate if rate else 0
        for player in waiting:
            for choice in player.choices:
                if rate and ends:
                    return
                start = await _until(due) if rate else now()
                sizes.append(len(await player.act(choice)))
                waits.append(now() - start)
                due += lanes / rate if rate else 0
        ends.append((len(waits), now() - began))

    def clocks():
        return sum(server.cpu_seconds() for server in servers), store.cpu_seconds() if store else 0

    before, began = clocks(), now()
    async with asyncio.timeout(_PATIENCE):
        await asyncio.gather(*map(lane, range(lanes)))
    (sent, seconds), count = ends[0], len(waits)
    cpu, redis_cpu = ((b - a) / count * 1e6 for a, b in zip(before, clocks(), strict=True))
    p50, p99 = (sorted(waits)[int(count * share)] * 1000 for share in (0.5, 0.99))
    return Run(cpu, redis_cpu, sent / seconds, p50, p99, sum(sizes) / count)


async def _until(due):
    """When an action's wait begins. One held up by the action before has waited since it was due,
    or a stall would hide most of the delay that it causes."""
    if (early := due - time.perf_counter()) <= 0:
        return due
    await asyncio.sleep(early)
    return time.perf_counter()
