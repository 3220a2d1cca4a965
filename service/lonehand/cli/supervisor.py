"""The parent of several workers."""

import logging

from prometheus_client.multiprocess import mark_process_dead
from uvicorn.supervisors import Multiprocess

log = logging.getLogger(__name__)


class Supervisor(Multiprocess):
    def keep_subprocess_alive(self) -> None:
        before = list(self.processes)
        for worker in before:
            # With this end open here too, a ping to a dying worker waits out its whole timeout.
            worker.child_conn.close()
        super().keep_subprocess_alive()
        for worker in before:
            if worker not in self.processes:
                log.error("Worker %s ended with %s, and was replaced.", worker.pid, worker.exitcode)
                # Or its streams would be counted as open for good.
                mark_process_dead(worker.pid)  # type: ignore[no-untyped-call]

    def terminate_all(self) -> None:
        super().terminate_all()
        # Left open here, the port would queue connections that no worker is going to accept.
        for listener in self.sockets:
            listener.close()
