"""Which web pages may call the service. One setting covers CORS and WebSockets."""

import re

from starlette.middleware.cors import CORSMiddleware
from starlette.types import ASGIApp, Receive, Scope, Send

from lonehand.api import http

_LOOPBACK = r"https?://(?:localhost|127\.0\.0\.1|\[::1\])(?::\d+)?"
_READ = ["ETag", "Location", "Retry-After", "X-Request-Id"]


class Origins:
    def __init__(self, app: ASGIApp, origins: str) -> None:
        special = {"localhost": _LOOPBACK, "*": ".*"}
        names = [name.strip().rstrip("/") for name in origins.split(",") if name.strip()]
        self._app = app
        self._cors = CORSMiddleware(
            app,
            allow_origin_regex="|".join(special.get(name, re.escape(name)) for name in names),
            allow_methods=["GET", "POST", "PATCH", "DELETE"],
            allow_headers=["*"],  # Tracing and client libraries add headers of their own.
            expose_headers=_READ,
            max_age=7200,
        )

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        origin = None if scope["type"] == "lifespan" else http.header(scope, b"origin")
        if origin is None:
            await self._app(scope, receive, send)
        elif scope["type"] == "http":
            await self._cors(scope, receive, send)
        elif origin.partition("://")[2] == http.header(scope, b"host") or (
            self._cors.is_allowed_origin(origin)
        ):
            await self._app(scope, receive, send)
        else:
            await send({"type": "websocket.close", "code": 1008})
