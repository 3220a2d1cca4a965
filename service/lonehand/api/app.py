"""The ASGI app."""

import asyncio
import gc
import logging
import os
import re
import signal
import threading
from collections import defaultdict
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from functools import partial
from types import FrameType

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import BaseRoute, Route, Router, WebSocketRoute
from starlette.types import ASGIApp, Receive, Scope, Send

from lonehand.api import deferred, http, observing
from lonehand.api.compression import Compression
from lonehand.api.deferred import Deferred
from lonehand.api.json_log import log_as_json
from lonehand.api.language import table_words
from lonehand.api.origins import Origins
from lonehand.api.rest import endpoint as rest
from lonehand.api.rest.operations import OPERATIONS
from lonehand.api.uploads import Uploads
from lonehand.api.web_files import WebFiles
from lonehand.engine import Code, Refusal, _, suggest
from lonehand.games.log.workers import when_orphaned
from lonehand.games.service import Service
from lonehand.settings import Settings

log = logging.getLogger(__name__)


def create_app(settings: Settings | None = None) -> ASGIApp:
    """The whole service. With no settings, it reads the `LONEHAND_*` variables."""
    service = Service(settings or Settings.from_environment())
    by_path = defaultdict(list)
    for operation in OPERATIONS:
        by_path[operation.path].append(operation)
    uploads = Uploads()
    acting, *others = (Route(path, rest.Endpoint(ops, uploads)) for path, ops in by_path.items())
    graphql = Deferred(partial(deferred.graphql, uploads))
    routes: list[BaseRoute] = [
        acting,  # Routes are tried in order, and this is the busiest.
        Route("/graphql", graphql),
        WebSocketRoute("/graphql", graphql),
        *others,
        Route("/table-words.json", table_words),
        Route("/healthz", _health),
        Route("/readyz", partial(_readiness, graphql)),
        Route("/metrics", _metrics),
        Route("/openapi.json", Deferred(deferred.openapi), methods=["GET"]),
        Route("/openapi-portable.json", Deferred(deferred.portable_openapi), methods=["GET"]),
    ]
    router = Router(
        routes,
        redirect_slashes=False,
        default=partial(_file_or_not_found, WebFiles()),
        lifespan=partial(_lifespan, service),
    )
    return observing.Observer(Compression(Origins(router, service.settings.origins)), service)


def serve_app() -> ASGIApp:
    """The app in a process of its own, as `lonehand serve` runs it."""
    settings = Settings.from_environment()
    log_as_json(settings)
    when_orphaned(lambda: os.kill(os.getpid(), signal.SIGTERM))
    app = create_app(settings)
    # The rules are many objects that never die; the collector need not visit them again.
    gc.freeze()
    gc.set_threshold(20_000)
    gc.enable()
    return app


@asynccontextmanager
async def _lifespan(service: Service, app: object) -> AsyncIterator[None]:
    for warning in await service.warnings():
        log.warning(warning)
    _before_shutdown(service.begin_stopping)
    finishing = asyncio.create_task(service.eraser.keep_finishing())
    try:
        yield
    finally:
        finishing.cancel()
        await service.close()


def _before_shutdown(action: Callable[[], None]) -> None:
    """The server waits for open replies before it ends the lifespan, so act on its signals."""
    if threading.current_thread() is not threading.main_thread():
        return
    loop = asyncio.get_running_loop()

    def handle(servers: Callable[..., object], number: int, frame: FrameType | None) -> None:
        loop.call_soon_threadsafe(action)
        servers(number, frame)

    for number in (signal.SIGINT, signal.SIGTERM):
        if callable(previous := signal.getsignal(number)):
            signal.signal(number, partial(handle, previous))


async def _health(request: Request) -> Response:
    return JSONResponse({"status": "ok"})


async def _readiness(graphql: Deferred, request: Request) -> Response:
    graphql.begin()  # A proxy that asks is about to send requests of every kind.
    if trouble := graphql.trouble or await http.call_of(request.scope).service.trouble():
        log.warning("Not ready: %s", trouble)
        raise Refusal(
            Code.UNAVAILABLE, _("The service is not ready."), key="not-ready", retry_after=1
        )
    return JSONResponse({"status": "ok"})


async def _metrics(request: Request) -> Response:
    # Prometheus asks each replica itself, and an Ingress has no portable way to hide one path.
    if http.header(request.scope, b"x-forwarded-for") is not None:
        message = _("Metrics are not served through a proxy.")
        raise Refusal(Code.NOT_FOUND, message, key="metrics-by-proxy")
    return Response(observing.metrics(), media_type="text/plain; version=0.0.4")


async def _file_or_not_found(files: WebFiles, scope: Scope, receive: Receive, send: Send) -> None:
    if scope["type"] == "websocket":
        return await send({"type": "websocket.close", "code": 1008})
    with suppress(HTTPException, ValueError):
        return await files(scope, receive, send)
    paths = {operation.path for operation in OPERATIONS}
    pattern = re.sub(r"(?<=/games/)[^/]+|(?<=/rulesets/)[^/]+", "{id}", scope["path"])
    message = _("There is no such path.") + suggest(pattern, paths)
    missing = Refusal(Code.NOT_FOUND, message, key="no-such-path")
    await http.respond_problem(send, missing, observing.report(missing, http.call_of(scope)))
