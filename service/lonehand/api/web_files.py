"""Serves the reference table's static files."""

import mimetypes
from pathlib import Path
from typing import Any

from starlette.responses import Response
from starlette.staticfiles import StaticFiles
from starlette.types import Receive, Scope, Send

import lonehand

_HEADERS = {
    "content-security-policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self';"
        " connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none';"
        " require-trusted-types-for 'script'"
    ),
    "x-content-type-options": "nosniff",
    "referrer-policy": "no-referrer",
    "cache-control": "no-cache",
}

# Windows' registry often calls these plain text, and a browser then refuses to use them.
mimetypes.add_type("text/javascript", ".js")
mimetypes.add_type("text/css", ".css")


class WebFiles(StaticFiles):
    def __init__(self) -> None:
        super().__init__(directory=Path(lonehand.__path__[0]) / "web", html=True)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["method"] == "HEAD":  # Its compressed length needs a body, which the server drops.
            scope = {**scope, "method": "GET"}
        await super().__call__(scope, receive, send)

    def file_response(self, *args: Any, **kwargs: Any) -> Response:
        response = super().file_response(*args, **kwargs)
        response.headers.update(_HEADERS)
        return response
