"""Keeps the embedded server running for exactly as long as the service does.

Run as a script, with the server's command line. Its standard input is a pipe from the service,
which closes however the service ends, `kill -9` included.
"""

import select
import subprocess
import sys
import time

_STARTED = 1.0
"""A server that dies sooner than this, on the first try, is not going to work."""


def main(command: list[str]) -> int:
    first = True
    while True:
        began = time.monotonic()
        # The server inherits the folder's lock, so that it is held for as long as either lives.
        server = subprocess.Popen(command, stdin=subprocess.DEVNULL, close_fds=False)
        while server.poll() is None:
            if select.select([sys.stdin], [], [], 0.2)[0]:
                return _stop(server)
        if first and server.returncode > 0 and time.monotonic() - began < _STARTED:
            return 1
        if select.select([sys.stdin], [], [], 0.2)[0]:
            return 0
        first = False


def _stop(server: "subprocess.Popen[bytes]") -> int:
    server.terminate()
    try:
        return server.wait(10)
    except subprocess.TimeoutExpired:
        server.kill()  # Every acknowledged write is already on disk.
        return server.wait()


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
