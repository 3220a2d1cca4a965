"""Callers take turns at the workers, and at the serving process."""

import asyncio
import operator
import os
import sys
import time
from contextlib import closing
from multiprocessing.process import BaseProcess
from types import SimpleNamespace

import pytest

from lonehand.games.log import pacing
from lonehand.games.log.workers import ADDRESS_ROOM, PLAYER_ROOM, WORKER_ROOM, Caller, Worker
from tests.support.use_cases import refused

pytestmark = pytest.mark.anyio

ANN, BOB, CAT = Caller("home", "ann"), Caller("home", "bob"), Caller("away", "cat")
BUSY = "from time import process_time as now\nend = now() + {}\nwhile now() < end: sum(range(999))"
SHORT, LONG = BUSY.format(0.05), BUSY.format(10)


@pytest.fixture
def worker():
    worker = Worker("operator", seconds=3600)
    yield worker
    worker.close()


async def queued(worker, served, *callers, holding=0):
    """A task for each caller, which is waiting for its turn."""

    async def work(caller):
        async with worker.turn(caller, holding):
            served.append(caller.player)
            await asyncio.sleep(0)

    tasks = [asyncio.create_task(work(caller)) for caller in callers]
    await asyncio.sleep(0)
    return tasks


async def test_addresses_take_turns_and_so_do_the_players_at_one(worker):
    served = []
    async with worker.turn(ANN):
        tasks = await queued(worker, served, ANN, ANN, ANN, BOB, BOB, CAT, CAT)
    await asyncio.gather(*tasks)
    assert served == ["cat", "bob", "cat", "ann", "bob", "ann", "ann"]


async def test_work_that_nobody_waits_for_is_dropped(worker):
    served = []
    async with worker.turn(ANN):
        abandoned, kept = await queued(worker, served, BOB, CAT)
        abandoned.cancel()
    await kept
    assert served == ["cat"]


async def test_work_that_has_begun_is_stopped_once_nobody_waits(worker, tmp_path):
    os.mkfifo(gate := tmp_path / "gate")

    async def work():
        async with worker.turn(ANN) as run:
            await run(
                exec, f"open({str(gate)!r}).close()\n{LONG}\nopen({str(finished)!r}, 'w')", {}
            )

    finished, abandoned = tmp_path / "finished", asyncio.create_task(work())
    (await asyncio.to_thread(gate.open, "w")).close()  # It opens once the job has begun.
    abandoned.cancel()
    async with worker.turn(CAT) as run:
        await run(exec, SHORT, {})
    assert (abandoned.cancelled(), finished.exists()) == (True, False)


async def test_requests_are_served_while_a_worker_starts(worker, monkeypatch):
    loop, start = asyncio.get_running_loop(), BaseProcess.start

    def start_once_the_loop_has_turned(process):
        asyncio.run_coroutine_threadsafe(asyncio.sleep(0), loop).result(timeout=10)
        start(process)

    monkeypatch.setattr(BaseProcess, "start", start_once_the_loop_has_turned)
    async with worker.turn(ANN) as run:
        assert await run(os.getpid) != os.getpid()


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux limits a worker's memory.")
async def test_a_job_has_so_much_time_and_memory_and_the_worker_goes_on():
    with closing(Worker("operator", seconds=0.2, memory=200 << 20)) as worker:
        async with worker.turn(ANN) as run:
            process = await run(os.getpid)
            for job, key in ((LONG, "too-much-work"), ("bytes(300 << 20)", "too-much-memory")):
                with refused(key):
                    await run(exec, job, {})
            await run(exec, SHORT, {})
            assert await run(os.getpid) == process


@pytest.mark.parametrize(
    ("room", "caller", "key"),
    [
        (PLAYER_ROOM, lambda n: ANN, "too-much-waiting"),
        (ADDRESS_ROOM, lambda n: Caller("home", str(n)), "too-much-waiting"),
        (WORKER_ROOM, lambda n: Caller(str(n)), "too-busy"),
    ],
)
async def test_waiting_work_holds_so_many_bytes(worker, room, caller, key):
    size = 16 << 20
    for _again_once_it_has_drained in range(2):
        async with worker.turn(CAT):
            tasks = await queued(worker, [], *map(caller, range(room // size)), holding=size)
        with refused(key):
            await tasks.pop()
        await asyncio.gather(*tasks)


async def test_one_piece_of_work_may_be_of_any_size(worker):
    async with worker.turn(ANN, 2 * WORKER_ROOM) as run:
        assert await run(operator.add, 1, 2) == 3


async def test_a_worker_that_dies_is_replaced(worker):
    async with worker.turn(ANN) as run:
        with refused("too-busy"):
            await run(os._exit, 1)
        assert await run(os.getpid) != os.getpid()


@pytest.fixture
def work(monkeypatch):
    """Does some seconds of paced work by a clock of its own, and gives how long it first waited."""
    pacer, clock = pacing.Pacer(), SimpleNamespace(now=time.monotonic() // 1)

    async def sleep(seconds):
        clock.now += seconds

    clock.monotonic = lambda: clock.now
    monkeypatch.setattr(pacing, "time", clock)
    monkeypatch.setattr(pacing, "asyncio", SimpleNamespace(sleep=sleep, Lock=asyncio.Lock))

    async def work(caller, seconds=0):
        asked = clock.now

        def spend():
            clock.now += seconds
            return clock.now - seconds - asked

        return await pacer.run(caller, spend)

    return work


async def test_a_slow_player_rests_as_long_as_they_worked_and_others_do_not(work):
    await work(ANN, 1 / 8)
    assert [await work(caller) for caller in (BOB, CAT, ANN, ANN)] == [0, 0, 1 / 8, 0]


async def test_a_player_who_is_quick_again_no_longer_waits_for_a_slow_neighbour(work):
    await work(ANN, 1 / 8)
    await work(ANN)
    await work(BOB, 1 / 8)
    assert await work(ANN) == 0


async def test_an_address_gains_little_by_bringing_more_players(work):
    waits = [await work(Caller("home", str(player)), 1 / 8) for player in range(6)]
    assert waits == [0, 0, 0, 1 / 8, 1 / 8, 1 / 8]
    assert await work(CAT) == 0
