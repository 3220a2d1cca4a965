"""A TCP proxy that stands for a load balancer, a name that can be repointed, or a bad network."""

import asyncio
import threading
from contextlib import contextmanager, suppress
from urllib.parse import urlsplit

from tests.faults.servers import HOST


class Background:
    """An event loop in a thread, so that a test can read from top to bottom."""

    def __enter__(self):
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        return self

    def run(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result(300)

    def __exit__(self, *error):
        self.run(self._cancel_all())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    async def _cancel_all(self):
        tasks = asyncio.all_tasks() - {asyncio.current_task()}
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        await self._loop.shutdown_asyncgens()


class Proxy(Background):
    """Gives each new connection to the next of `targets` that accepts it."""

    def __init__(self, *targets):
        self.targets = list(targets)
        self.connections = self.dropped = 0
        self._open = set()
        self._marker, self._every, self._marked = None, 1, 0

    def __enter__(self):
        super().__enter__()
        self._server = self.run(asyncio.start_server(self._serve, HOST, 0))
        port = self._server.sockets[0].getsockname()[1]
        self.url = f"{urlsplit(self.targets[0]).scheme}://{HOST}:{port}"
        return self

    def __exit__(self, *error):
        self._loop.call_soon_threadsafe(self._server.close)
        super().__exit__(*error)

    @contextmanager
    def dropping_replies(self, marker, every=1):
        """Pass on requests that hold `marker`, and hang up when the reply to some of them comes."""
        self._marker, self._every, self._marked = marker, every, 0
        try:
            yield
        finally:
            self._marker = None

    def cut(self):
        """Drop every open connection."""

        async def abort():
            for writer in self._open:
                writer.transport.abort()

        self.run(abort())

    async def _serve(self, reader, writer):
        self.connections += 1
        with suppress(asyncio.CancelledError), self._holding(writer):
            if upstream := await self._connect():
                with self._holding(upstream[1]):
                    doomed = asyncio.Event()
                    await asyncio.gather(
                        self._pump(reader, upstream[1], lambda data: self._doom(data, doomed)),
                        self._pump(upstream[0], writer, lambda _: self._drop(doomed)),
                    )

    @contextmanager
    def _holding(self, writer):
        self._open.add(writer)
        try:
            yield
        finally:
            self._open.remove(writer)
            writer.close()

    async def _connect(self):
        turn = self.connections % len(self.targets)
        for target in self.targets[turn:] + self.targets[:turn]:
            with suppress(OSError):
                return await asyncio.open_connection(HOST, urlsplit(target).port)

    async def _pump(self, reader, writer, hangs_up):
        with suppress(OSError):
            while (data := await reader.read(1 << 16)) and not hangs_up(data):
                writer.write(data)
                await writer.drain()
        writer.close()

    def _doom(self, request, doomed):
        if (marker := self._marker) and marker in request:
            if self._marked % self._every == 0:
                doomed.set()
            self._marked += 1
        return False

    def _drop(self, doomed):
        self.dropped += doomed.is_set()
        return doomed.is_set()
