"""Runs the embedded server for no longer than the service runs.

Run as a script, with the server's command line. Its standard input is a pipe from the service,
which closes however the service ends, `kill -9` included.
"""

import ctypes
import select
import signal
import subprocess
import sys

_PR_SET_PDEATHSIG = 1


def main(command: list[str]) -> int:
    # The server inherits the folder's lock, so that it is held for as long as either lives.
    server = subprocess.Popen(
        command, stdin=subprocess.DEVNULL, close_fds=False, preexec_fn=_die_with_guardian
    )
    while server.poll() is None:
        if select.select([sys.stdin], [], [], 0.2)[0]:
            return _stop(server)
    return server.returncode


def _die_with_guardian() -> None:
    """Elsewhere than on Linux, the next guardian's start stops a server that was left behind."""
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)


def _stop(server: "subprocess.Popen[bytes]") -> int:
    server.terminate()
    try:
        return server.wait(10)
    except subprocess.TimeoutExpired:
        server.kill()  # Every acknowledged write is already on disk.
        return server.wait()


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
