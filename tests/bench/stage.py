"""The processes under test. Servers get one core, and Redis and the clients the others."""

import ctypes
import os
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import unquote, urlsplit

import psutil
import redis

from lonehand.store.embedded import embedded_redis
from tests.support.service import Server, eventually, free_port

_LIBC = ctypes.CDLL(None)
_CORES = sorted(os.sched_getaffinity(0))
_SERVER_CORE, _OTHER_CORES = _CORES[:1], _CORES[1:] or _CORES
# The rates are counted as in production, but every client here has one address.
_RATES = {
    "requests_per_minute": 10**8,
    "costly_per_minute": 10**8,
    "players_per_minute": 10**6,
    "stored_bytes_per_hour": 10**12,
}


@dataclass(frozen=True)
class Running:
    port: int
    process: psutil.Process

    def family(self):
        """The process, with its workers."""
        return [self.process, *self.process.children(recursive=True)]

    def cpu_seconds(self):
        return sum(_cpu_seconds(process.pid) for process in self.family())


@dataclass(frozen=True)
class Store:
    url: str
    client: redis.Redis

    def cpu_seconds(self):
        used = self.client.info("cpu")
        return used["used_cpu_user"] + used["used_cpu_sys"]

    def memory(self):
        return self.client.info("memory")["used_memory"]


def _cpu_seconds(pid):
    """User and system time, of all threads. psutil counts in ticks, too coarse for a short turn."""
    clock = ctypes.c_int()
    if error := _LIBC.clock_getcpuclockid(pid, ctypes.byref(clock)):
        raise OSError(error, os.strerror(error))
    return time.clock_gettime(clock.value)


def leave_the_server_core():
    os.sched_setaffinity(0, _OTHER_CORES)


@contextmanager
def store():
    """An empty Redis, as `lonehand serve` runs one: every write is fsynced before its reply."""
    with (
        tempfile.TemporaryDirectory(prefix="lonehand-bench-") as folder,
        embedded_redis(Path(folder)) as url,
        redis.Redis.from_url(url, protocol=2, socket_timeout=60) as client,
    ):
        yield Store(url, client)


@contextmanager
def service(store, rates=_RATES, **settings):
    with _on_the_server_core():
        server = Server(redis_url=store.url, **rates, **settings)
    with server:
        yield Running(urlsplit(server.url).port, psutil.Process(server.process.pid))


def floor(store, *ruleset):
    return _program([sys.executable, "-m", "tests.bench.floor"], store.url, *ruleset)


def peer(store=None):
    """boardgame.io, on Redis or in memory."""
    script = Path(__file__).parent / "peer" / "server.js"
    return _program(["node", script], *([unquote(urlsplit(store.url).path)] if store else []))


@contextmanager
def _program(command, *arguments):
    port, environment = free_port(), os.environ | {"NODE_ENV": "production"}
    with _on_the_server_core():
        process = subprocess.Popen([*command, str(port), *arguments], env=environment)

    def listening():
        assert process.poll() is None, f"{command} has stopped"
        with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
            return True

    with process:
        try:
            eventually(listening)
            yield Running(port, psutil.Process(process.pid))
        finally:
            process.kill()


@contextmanager
def _on_the_server_core():
    """What is started here inherits the core, with all its threads and workers."""
    os.sched_setaffinity(0, _SERVER_CORE)
    try:
        yield
    finally:
        leave_the_server_core()
