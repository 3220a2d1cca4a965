"""The parts of the service that are slow to load, and that many a process is never asked for."""

import asyncio
import gc
from collections.abc import Callable

from starlette.responses import Response
from starlette.types import ASGIApp, Receive, Scope, Send

from lonehand.api import wire
from lonehand.api.uploads import Uploads


class Deferred:
    """An ASGI app that is made when it is first wanted, in a thread, while the rest go on."""

    def __init__(self, make: Callable[[], ASGIApp]) -> None:
        self._make = make
        self._making: asyncio.Task[ASGIApp] | None = None
        self.trouble: str | None = None
        """Why the latest try at making it failed. It is tried again when it is next wanted."""

    def begin(self) -> asyncio.Task[ASGIApp]:
        if self._making is None:
            self._making = asyncio.create_task(asyncio.to_thread(self._make_for_good))
            self._making.add_done_callback(self._note)
        return self._making

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        app = await asyncio.shield(self.begin())
        await app(scope, receive, send)

    def _note(self, making: asyncio.Task[ASGIApp]) -> None:
        error = None if making.cancelled() else making.exception()
        self.trouble = f"A part of the service could not be loaded: {error!r}" if error else None
        if error:
            self._making = None

    def _make_for_good(self) -> ASGIApp:
        app = self._make()
        if gc.get_freeze_count():  # As `serve_app` has done with all that was loaded at the start.
            gc.collect()
            gc.freeze()
        return app


def graphql(uploads: Uploads) -> ASGIApp:
    from lonehand.api.graphql.endpoint import Endpoint
    from lonehand.api.graphql.execution import Executor
    from lonehand.api.graphql.websocket import WebSocketEndpoint

    executor = Executor()
    websocket = WebSocketEndpoint(executor)
    apps: dict[str, ASGIApp] = {
        "http": Endpoint(executor, uploads, websocket.graphql_ide_html),
        "websocket": websocket,
    }
    return lambda scope, receive, send: apps[scope["type"]](scope, receive, send)


def openapi() -> ASGIApp:
    from lonehand.api.rest.openapi import document

    return Response(wire.encode(document()), media_type="application/json")


def portable_openapi() -> ASGIApp:
    from lonehand.api.rest.portable import document

    return Response(wire.encode(document()), media_type="application/json")
