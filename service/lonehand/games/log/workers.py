"""Long computations run in other processes, since even a thread would stall every request."""

import asyncio
import importlib
import multiprocessing
import os
import signal
import sys
import threading
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import asynccontextmanager, suppress
from ctypes import c_double
from dataclasses import dataclass, field
from functools import partial
from multiprocessing.context import BaseContext
from typing import ParamSpec, Protocol, TypeVar
from weakref import WeakValueDictionary

from msgspec import Struct

from lonehand.engine import Code, Refusal, TooLarge, _
from lonehand.engine.language import speak
from lonehand.languages import language, spoken_tag

P = ParamSpec("P")
T = TypeVar("T")

PLAYER_ROOM, ADDRESS_ROOM, WORKER_ROOM = 64 << 20, 128 << 20, 256 << 20
"""The bytes that waiting work may hold: for one player, for one address, and in all."""
_REQUEST_BYTES = 64 << 10
"""What a waiting request counts as, besides what it brings."""
_TICK = 0.01
"""The seconds of CPU between a job's looks at the clock."""


class Caller(Struct, frozen=True):
    address: str
    player: str = ""
    """Nothing, for all those at the address who need no token."""


class Run(Protocol):
    def __call__(
        self, function: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs
    ) -> Awaitable[T]: ...


@dataclass
class _Queue:
    room: int
    held: int = 0
    front: asyncio.Lock = field(default_factory=asyncio.Lock)

    def admits(self, size: int) -> bool:
        return not self.held or self.held + size <= self.room


class Worker:
    """One low-priority process, started when it is first needed, that callers take turns at.

    Work goes through three queues: its player's, its address's, and the worker's. Only the front
    of one joins the next, so addresses take turns, and so do the players at an address, however
    much any of them sends. A request that is cancelled leaves the queues, or has its job stopped.

    A job may take `seconds` of CPU and, on Linux, the process may take `memory` bytes.
    """

    def __init__(self, preload: str, *, seconds: float, memory: int | None = None) -> None:
        self._preload, self._seconds = preload, seconds
        self._allowed = multiprocessing.RawValue(c_double)
        """The seconds that the job in hand may take. The process reads it as it works."""
        self._settle_in = partial(_settle_in, preload, self._allowed, memory)
        self._pool: ProcessPoolExecutor | None = None
        self._queue = _Queue(WORKER_ROOM)
        self._shares: WeakValueDictionary[Caller | str, _Queue] = WeakValueDictionary()

    @asynccontextmanager
    async def turn(self, caller: Caller, holding: int = 0) -> AsyncIterator[Run]:
        """Wait for the worker, and give the way to run a function in it.

        `holding` is the bytes that the request brought. Read anything else large within the turn.
        """
        player = self._shares.setdefault(caller, _Queue(PLAYER_ROOM))
        address = self._shares.setdefault(caller.address, _Queue(ADDRESS_ROOM))
        size = _REQUEST_BYTES + holding
        if not (player.admits(size) and address.admits(size)):
            message = _("You have too much work waiting. Let some of it finish first.")
            raise Refusal(Code.RATE_LIMITED, message, key="too-much-waiting", retry_after=1)
        if not self._queue.admits(size):
            raise _busy()
        queues = player, address, self._queue
        for queue in queues:
            queue.held += size
        try:
            async with player.front, address.front, self._queue.front:
                yield self._run
        finally:
            for queue in queues:
                queue.held -= size

    def close(self) -> None:
        if self._pool is not None:
            self._pool.shutdown(cancel_futures=True)
            self._pool = None

    async def _run(self, function: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        self._allowed.value = self._seconds
        try:
            work = partial(_do, partial(function, *args, **kwargs), spoken_tag())
            job = (
                asyncio.wrap_future(self._pool.submit(work))
                if self._pool
                else asyncio.create_task(self._start_with(work))
            )
            try:
                return await asyncio.shield(job)
            except asyncio.CancelledError:
                # Killing the process would make the next caller wait for a new one to load.
                self._allowed.value = 0
                await asyncio.gather(job, return_exceptions=True)
                raise
        except BrokenProcessPool:
            self.close()
            raise _busy() from None

    async def _start_with(self, work: Callable[[], T]) -> T:
        if sys.platform == "win32":
            context: BaseContext = multiprocessing.get_context("spawn")
        else:
            context = multiprocessing.get_context("forkserver")
            context.set_forkserver_preload([self._preload])
        self._pool = ProcessPoolExecutor(1, context, self._settle_in)
        # The first `submit` blocks for as long as the fork server takes to load.
        return await asyncio.wrap_future(await asyncio.to_thread(self._pool.submit, work))


def when_orphaned(action: Callable[[], object]) -> None:
    """In a process that `multiprocessing` started, act when its parent dies, however it dies."""
    if (parent := multiprocessing.parent_process()) is not None:

        def watch() -> None:
            parent.join()
            action()

        threading.Thread(target=watch, daemon=True).start()


class _OutOfTime(BaseException):
    """It is no `Exception`, so that a job cannot take it for a failure of its own."""


_began: float | None = None
"""In a worker's process, the CPU clock at the start of the job in hand."""


def _do(job: Callable[[], T], tag: str) -> T:
    global _began
    speak(language(tag))
    try:
        try:
            _began = time.process_time()
            return job()
        finally:
            _began = None
    except _OutOfTime:
        raise TooLarge(
            _("This takes more time than the service gives to one request."), key="too-much-work"
        ) from None
    except MemoryError:
        pass  # Nothing more can be done until the error lets go of what the job held.
    message = _("This takes more memory than the service gives to one request.")
    raise TooLarge(message, key="too-much-memory")


def _check_the_clock(allowed: c_double, *_signal: object) -> None:
    global _began
    if _began is not None and time.process_time() - _began > allowed.value:
        _began = None
        raise _OutOfTime


def _settle_in(preload: str, allowed: c_double, memory: int | None) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    when_orphaned(lambda: os._exit(0))
    # At full priority: a caller is waiting, and on a busy host seconds of loading become minutes.
    importlib.import_module(preload)
    if sys.platform != "win32":
        os.nice(10)  # Any lower, and its callers would starve on a saturated host.
        signal.signal(signal.SIGVTALRM, partial(_check_the_clock, allowed))
        signal.setitimer(signal.ITIMER_VIRTUAL, _TICK, _TICK)
    if sys.platform == "linux" and memory:
        import resource

        with suppress(ValueError):  # The host's own limit is lower already.
            resource.setrlimit(resource.RLIMIT_DATA, (memory, memory))


def _busy() -> Refusal:
    message = _("The service is too busy for this just now.")
    return Refusal(Code.UNAVAILABLE, message, key="too-busy", retry_after=1)
