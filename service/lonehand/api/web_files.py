"""Serves the reference table's static files."""

import mimetypes
import os
from pathlib import Path
from typing import Any

from starlette.responses import Response
from starlette.staticfiles import StaticFiles
from starlette.types import Receive, Scope, Send

import lonehand

_PACKAGE = Path(lonehand.__path__[0])
_CHECKOUT_SDK = _PACKAGE.parent.parent / "sdk/typescript/src"
"""The table imports the TypeScript SDK from `sdk/`, which is where a wheel has it."""
_HEADERS = {
    "content-security-policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self';"
        " connect-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none';"
        " frame-ancestors 'none'; require-trusted-types-for 'script'"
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
        super().__init__(directory=_PACKAGE / "web", html=True)
        self._checkout_sdk = StaticFiles(directory=_CHECKOUT_SDK, check_dir=False)

    def lookup_path(self, path: str) -> tuple[str, os.stat_result | None]:
        folder, _, rest = path.partition(os.sep)
        if folder == "sdk" and not (_PACKAGE / "web/sdk").exists():
            return self._checkout_sdk.lookup_path(rest)
        return super().lookup_path(path)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["method"] == "HEAD":  # Its compressed length needs a body, which the server drops.
            scope = {**scope, "method": "GET"}
        await super().__call__(scope, receive, send)

    def file_response(self, *args: Any, **kwargs: Any) -> Response:
        response = super().file_response(*args, **kwargs)
        response.headers.update(_HEADERS)
        return response
