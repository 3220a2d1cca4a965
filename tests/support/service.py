"""Real services and real Redis servers, as processes on loopback."""

import os
import re
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import httpx2

from lonehand.settings import variable


def clean_environment(**more):
    return {k: v for k, v in os.environ.items() if not k.startswith("LONEHAND_")} | more


def lonehand(*args, input="", env=None):
    """Run the command to its end."""
    return subprocess.run(
        [sys.executable, "-m", "lonehand", *map(str, args)],
        input=input,
        env=clean_environment(**(env or {})),
        capture_output=True,
        text=True,
        timeout=300,
        check=False,
    )


def run_in(folder, *command, **environment):
    """What a program prints, if it succeeds."""
    done = subprocess.run(
        command,
        cwd=folder,
        env=clean_environment(**environment),
        capture_output=True,
        text=True,
        timeout=300,
        check=False,
    )
    assert done.returncode == 0, done.stdout[-6000:] + done.stderr[-6000:]
    return done.stdout


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def eventually(condition, seconds=60):
    """Wait for a condition and give its value. The deadline only stops a failing test hanging."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return value


class Server:
    """`lonehand serve`, with settings by their Python names. Use it in a `with`."""

    def __init__(self, env=None, **settings):
        given = {variable(name): str(value) for name, value in {"port": 0, **settings}.items()}
        self._log = tempfile.NamedTemporaryFile(suffix=".log")  # noqa: SIM115
        self.process = subprocess.Popen(
            [sys.executable, "-m", "lonehand", "serve", "--until-stdin-closes"],
            env=clean_environment(**given, **(env or {})),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._log,
            text=True,
        )
        address = re.search(r"http://\S+", self.process.stdout.readline())
        assert address, self.log
        self.url = address[0]
        eventually(self._answers)

    def _answers(self):
        assert self.process.poll() is None, self.log
        with suppress(httpx2.TransportError):
            return httpx2.get(f"{self.url}/healthz", timeout=60, verify=False).is_success

    @property
    def log(self):
        return Path(self._log.name).read_text()

    def kill(self):
        self.process.kill()
        self.process.wait()

    def stop(self):
        self.process.terminate()
        return self.process.wait(60)

    def __enter__(self):
        return self

    def __exit__(self, *error):
        with self.process, self._log:
            self.stop()
