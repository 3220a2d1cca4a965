"""The sizes of the benchmark, and playing games to their ends."""

import asyncio
import time
from dataclasses import dataclass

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


FULL = Size(4000, 5, 5000, 100_000, 2000, 600)
SHORT = Size(100, 1, 200, 200, 10, 3)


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
