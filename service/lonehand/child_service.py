"""A service as a child process, for a command or a test that needs one."""

import re
import subprocess
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path


class DidNotStart(RuntimeError):
    """The service has written the cause to standard error."""


@contextmanager
def child_service(folder: Path, environment: Mapping[str, str]) -> Iterator[str]:
    """Gives its URL. It never outlives this process, and gets no Ctrl-C, so it stops in order."""
    options = ["--port", "0", "--data-dir", str(folder), "--no-access-log", "--until-stdin-closes"]
    with subprocess.Popen(
        [sys.executable, "-m", "lonehand", "serve", *options],
        env=environment,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
        start_new_session=True,
    ) as service:
        assert service.stdin is not None
        assert service.stdout is not None
        address = re.search(r"http://\S+", service.stdout.readline())
        if address is None:
            raise DidNotStart("The service did not start, and has said why on standard error.")
        try:
            yield address[0]
        finally:
            service.stdin.close()
            service.stdout.read()
