"""The sizes of the benchmark, and playing games to their ends."""

import asyncio
import time
from dataclasses import dataclass

from lonehand.settings import Settings

AT_ONCE = 16
PATIENCE = 300


@dataclass(frozen=True)
class Size:
    actions: int
    """In one timed run."""
    rounds: int
    long_game: int
    soak_games: int
    soak_watchers: int
    soak_seconds: int
    heavy_seconds: int
    """The least time for which each of the heaviest loads is kept up."""
    heavy_share: float
    client_timeout: float


FULL = Size(
    actions=4000,
    rounds=5,
    long_game=5000,
    soak_games=100_000,
    soak_watchers=2000,
    soak_seconds=600,
    heavy_seconds=10,
    heavy_share=1,
    client_timeout=Settings().client_timeout,
)
SHORT = Size(
    actions=100,
    rounds=1,
    long_game=200,
    soak_games=200,
    soak_watchers=10,
    soak_seconds=3,
    heavy_seconds=0,
    heavy_share=0.05,
    client_timeout=2,
)


async def replay(kind, servers, recordings, rate=None):
    """Play `AT_ONCE` games at a time, flat out or at so many actions a second, and give the waits.

    A paced run stops once there are too few games left to keep up its rate.
    """
    players = [await kind.seat(servers, recording) for recording in recordings]
    lanes = min(AT_ONCE, len(players))
    waiting, waits, short_handed, now = iter(players), [], False, time.perf_counter

    async def lane(number):
        nonlocal short_handed
        due = began + number / rate if rate else 0
        for player in waiting:
            for choice in player.choices:
                if rate and short_handed:
                    return
                start = await _until(due) if rate else now()
                await player.act(choice)
                waits.append(now() - start)
                due += lanes / rate if rate else 0
        short_handed = True

    began = now()
    async with asyncio.timeout(PATIENCE):
        await asyncio.gather(*map(lane, range(lanes)))
    for player in players:
        await player.leave()
    return waits


def percentiles(waits):
    """The p50 and the p99, in milliseconds."""
    return [sorted(waits)[int(len(waits) * share)] * 1000 for share in (0.5, 0.99)]


async def _until(due):
    """When an action's wait begins. One held up by the action before has waited since it was due,
    or a stall would hide most of the delay that it causes."""
    if (early := due - time.perf_counter()) <= 0:
        return due
    await asyncio.sleep(early)
    return time.perf_counter()
