"""The default store: a real Redis server, run as a child, with its data in one folder."""

import logging
import os
import shlex
import shutil
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from hashlib import sha256
from pathlib import Path
from typing import IO
from urllib.parse import quote

import platformdirs
import redis

from lonehand.store.program import StoreError, server_program, version_in, version_of

ADDRESS_FILE = "address"
"""In the data folder: where the service that has the folder is listening."""

_LONGEST_SOCKET_PATH = 100
_PATIENCE = 120
_LEAST_ROOM = 1 << 20
_GUARDIAN = Path(__file__).with_name("guardian.py")

log = logging.getLogger(__name__)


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
            lock = stack.enter_context((folder / "service.lock").open("a"))
        except OSError as error:
            cause, advice = error.strerror, "Pass another --data-dir, or --redis-url."
            raise StoreError(f"Cannot keep games in {folder}: {cause}. {advice}") from None
        if not _lock(lock):
            raise StoreError(
                f"Another Lonehand is already using {folder}. Stop it, or pass another --data-dir."
            )
        server = _Server(folder)
        stack.callback(server.stop)
        server.start()
        yield server.url


class _Server:
    """The server of one folder, which is started again whenever it dies."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._log = folder / "redis.log"
        self._banner = folder / "server.version"
        self._socket = _socket_path(folder)
        self.url = f"unix://{quote(str(self._socket))}"
        # A folder from before there was a banner has the version in its log.
        self._program = server_program(version_in(_text_of(self._banner) or _text_of(self._log)))
        self._guardian: subprocess.Popen[bytes] | None = None
        self._stopping = threading.Event()
        self._keeper = threading.Thread(target=self._keep_running, daemon=True)

    def start(self) -> None:
        try:
            self._launch()
            if not self._is_ready():
                raise StoreError(f"The embedded Redis did not start. {self._cause()}")
            version = ".".join(map(str, version_of(self._program)))
            self._banner.write_text(f"version={version}\n")
        except OSError as error:
            raise StoreError(f"Cannot keep games in {self._folder}: {error.strerror}.") from None
        self._keeper.start()

    def stop(self) -> None:
        self._stopping.set()
        if self._keeper.is_alive():
            self._keeper.join()
        if self._guardian:
            self._guardian.communicate()  # This closes its pipe.

    def _keep_running(self) -> None:
        while not self._stopping.wait(0.2):
            if self._guardian and self._guardian.poll() is not None:
                self._guardian.communicate()
                log.error("The embedded Redis stopped, and is being started. %s", self._cause())
                with suppress(OSError, StoreError):
                    self._launch()
                self._stopping.wait(1)

    def _launch(self) -> None:
        options = {
            "port": "0",
            "unixsocket": self._socket,
            "unixsocketperm": "700",
            "dir": self._folder,
            "save": "",
            "appendonly": "yes",
            "appendfsync": "always",
            # Plain commands, which Redis and Valkey both read, whichever is installed next time.
            "aof-use-rdb-preamble": "no",
        }
        flags = [part for name, value in options.items() for part in (f"--{name}", str(value))]
        with (self._folder / "server.lock").open("a") as lock:
            self._outlast_previous_server(lock)
            with self._log.open("w") as output:
                self._guardian = subprocess.Popen(
                    [sys.executable, "-I", "-S", _GUARDIAN, self._program, *flags],
                    stdin=subprocess.PIPE,
                    stdout=output,
                    stderr=output,
                    # Redis 8 will not start in a locale that is not installed.
                    env=os.environ | {"LC_ALL": "C"},
                    pass_fds=[lock.fileno()],
                    start_new_session=True,  # Ctrl-C must reach the service first, so it can drain.
                )

    def _outlast_previous_server(self, lock: IO[str]) -> None:
        """Two servers must never share the files, and the last one may be stopping, or orphaned."""
        deadline = time.monotonic() + 20
        while not _lock(lock):
            if time.monotonic() > deadline:
                raise StoreError(f"An earlier Redis server is still using {self._folder}. Stop it.")
            self._obeys("SHUTDOWN")
            time.sleep(0.05)

    def _is_ready(self) -> bool:
        deadline = time.monotonic() + _PATIENCE
        while self._guardian and self._guardian.poll() is None and time.monotonic() < deadline:
            if self._obeys("PING"):
                return True
            time.sleep(0.01)
        return False

    def _obeys(self, command: str) -> bool:
        client = redis.Redis.from_url(self.url, protocol=2, socket_timeout=2)
        with suppress(redis.RedisError), client:
            client.execute_command(command)  # type: ignore[no-untyped-call]
            return True
        return False

    def _cause(self) -> str:
        """Why the server stopped, and what to do about it."""
        # A full disk takes no log either, and the server gives back the part that it wrote.
        if shutil.disk_usage(self._folder).free < _LEAST_ROOM:
            return f"The disk that holds {self._folder} is full. Free some space."
        last = _text_of(self._log).strip().rpartition("\n")[2]
        if "check-aof" not in last:
            return f"Its last words, in {self._log}, were: {last}"
        checker = self._program.with_name(self._program.name.replace("server", "check-aof"))
        manifest = self._folder / "appendonlydir" / "appendonly.aof.manifest"
        return (
            f"Its append-only file is damaged. Copy {self._folder} aside, and then cut the file"
            f" off at the damage with: {shlex.join([str(checker), '--fix', str(manifest)])}"
        )


def _text_of(file: Path) -> str:
    with suppress(OSError):
        return file.read_text(errors="replace")
    return ""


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
