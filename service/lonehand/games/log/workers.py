"""Long computations run in other processes, since even a thread would stall every request."""

import asyncio
import importlib
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import partial
from typing import ParamSpec, TypeVar

from lonehand.engine import Code, Refusal

P = ParamSpec("P")
T = TypeVar("T")


class Worker:
    """One low-priority process, started when it is first needed, with a bounded queue."""

    def __init__(self, queue: int, preload: str) -> None:
        self._preload = preload
        self._room = queue
        self._pool: ProcessPoolExecutor | None = None

    async def run(self, function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        if not self._room:
            raise _busy()
        if self._pool is None:
            self._pool = ProcessPoolExecutor(
                1, multiprocessing.get_context("spawn"), partial(_settle_in, self._preload)
            )
        pool = self._pool
        self._room -= 1
        try:
            return await asyncio.wrap_future(pool.submit(partial(function, *args, **kwargs)))
        except BrokenProcessPool:
            if self._pool is pool:
                self.close()
            raise _busy() from None
        finally:
            self._room += 1

    def close(self) -> None:
        if self._pool is not None:
            self._pool.shutdown(cancel_futures=True)
            self._pool = None


def when_orphaned(action: Callable[[], object]) -> None:
    """In a process that `multiprocessing` started, act when its parent dies, however it dies."""
    if (parent := multiprocessing.parent_process()) is not None:

        def watch() -> None:
            parent.join()
            action()

        threading.Thread(target=watch, daemon=True).start()


def _settle_in(preload: str) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    when_orphaned(lambda: os._exit(0))
    # At full priority: a caller is waiting, and on a busy host seconds of loading become minutes.
    importlib.import_module(preload)
    if hasattr(os, "nice"):
        os.nice(10)  # Any lower, and an undo would starve on a saturated host.


def _busy() -> Refusal:
    return Refusal(Code.UNAVAILABLE, "The service is too busy for this just now.", retry_after=1)
