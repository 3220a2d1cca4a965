"""The default store: a real Redis server, run as a child, with its data in one folder."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from hashlib import sha256
from pathlib import Path
from typing import IO
from urllib.parse import quote

import platformdirs
import redis

from lonehand.store.program import StoreError, server_program

ADDRESS_FILE = "address"
"""In the data folder: where the service that has the folder is listening."""

_LONGEST_SOCKET_PATH = 100
_PATIENCE = 120


def data_folder(given: str | None) -> Path:
    try:
        if given:
            return Path(given).expanduser().resolve()
        return platformdirs.user_data_path("lonehand")
    except RuntimeError:
        raise StoreError(
            "This user has no home folder to keep games in. Pass --data-dir."
        ) from None


def running_at(folder: Path) -> str | None:
    """The URL of the service that has this folder, if one does."""
    with suppress(OSError, ImportError), (folder / "service.lock").open() as lock:
        if not _lock(lock):
            return (folder / ADDRESS_FILE).read_text()
    return None


@contextmanager
def embedded_redis(folder: Path) -> Iterator[str]:
    """Run a server on a private unix socket, with every write fsynced, and give its URL."""
    if sys.platform == "win32":
        raise StoreError("The embedded store needs Linux, macOS or WSL. Pass --redis-url.")
    with ExitStack() as stack:
        try:
            folder.mkdir(parents=True, exist_ok=True, mode=0o700)
            ours, servers = (
                stack.enter_context((folder / name).open("a"))
                for name in ("service.lock", "server.lock")
            )
        except OSError as error:
            cause, advice = error.strerror, "Pass another --data-dir, or --redis-url."
            raise StoreError(f"Cannot keep games in {folder}: {cause}. {advice}") from None
        if not _lock(ours):
            raise StoreError(
                f"Another Lonehand is already using {folder}. Stop it, or pass another --data-dir."
            )
        socket = _socket_path(folder)
        url = f"unix://{quote(str(socket))}"
        _outlast_previous_server(servers, url, folder)
        guardian = stack.enter_context(_start(folder, socket, servers))
        _await_ready(guardian, url, folder)
        yield url


def _lock(file: IO[str]) -> bool:
    import fcntl

    try:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True


def _socket_path(folder: Path) -> Path:
    if len(os.fsencode(folder / "redis.sock")) <= _LONGEST_SOCKET_PATH:
        return folder / "redis.sock"
    private = Path(tempfile.gettempdir()) / f"lonehand-{sha256(bytes(folder)).hexdigest()[:16]}"
    private.mkdir(mode=0o700, exist_ok=True)
    if private.lstat().st_uid != os.getuid():
        raise StoreError(f"{private} belongs to another user. Pass a shorter --data-dir.")
    return private / "redis.sock"


def _client(url: str) -> redis.Redis:
    return redis.Redis.from_url(url, protocol=2, socket_timeout=2)


def _outlast_previous_server(lock: IO[str], url: str, folder: Path) -> None:
    """Two servers must never share the files, and the last one may be stopping, or orphaned."""
    deadline = time.monotonic() + 20
    while not _lock(lock):
        if time.monotonic() > deadline:
            raise StoreError(f"An earlier Redis server is still using {folder}. Stop it.")
        with suppress(redis.RedisError), _client(url) as client:
            client.execute_command("SHUTDOWN")
        time.sleep(0.05)


def _start(folder: Path, socket: Path, lock: IO[str]) -> subprocess.Popen[bytes]:
    options = {
        "port": "0",
        "unixsocket": socket,
        "unixsocketperm": "700",
        "dir": folder,
        "save": "",
        "appendonly": "yes",
        "appendfsync": "always",
        # Plain commands, which Redis and Valkey both read, whichever is installed next time.
        "aof-use-rdb-preamble": "no",
    }
    server = [server_program(), *(part for k, v in options.items() for part in (f"--{k}", v))]
    with (folder / "redis.log").open("w") as log:
        return subprocess.Popen(
            [
                sys.executable,
                "-I",
                "-S",
                Path(__file__).with_name("guardian.py"),
                *map(str, server),
            ],
            stdin=subprocess.PIPE,
            stdout=log,
            stderr=log,
            pass_fds=[lock.fileno()],
            start_new_session=True,  # Ctrl-C must reach the service first, so that it can drain.
        )


def _await_ready(guardian: subprocess.Popen[bytes], url: str, folder: Path) -> None:
    deadline = time.monotonic() + _PATIENCE
    while guardian.poll() is None and time.monotonic() < deadline:
        with suppress(redis.RedisError), _client(url) as client:
            client.ping()
            return
        time.sleep(0.01)
    log = folder / "redis.log"
    last = log.read_text(errors="replace").strip().rpartition("\n")[2]
    raise StoreError(f"The embedded Redis did not start: {last} (see {log}).")
