"""Reads the bodies of requests, in bounded time and memory."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, nullcontext

from starlette.requests import ClientDisconnect
from starlette.types import Receive, Scope

from lonehand.api import http
from lonehand.api.lines import Line
from lonehand.engine import TooLarge, _

SMALL_BODY = 64 << 10
"""No more than this is read without waiting in line, and this much must come in each timeout."""


class Uploads:
    def __init__(self) -> None:
        self._files = Line(in_all=64, each=16)
        self._imports = Line(in_all=6, each=2)

    @asynccontextmanager
    async def body(self, scope: Scope, receive: Receive, limit: int) -> AsyncIterator[bytes]:
        """A body of up to `limit` bytes. A large one keeps its turn until the block ends."""
        call, size = http.call_of(scope), declared_size(scope)
        if size > limit:
            raise too_large(limit)
        if http.header(scope, b"transfer-encoding"):
            size = limit
        line = self._imports if size > call.service.settings.max_body_bytes else self._files
        async with line.turn(call) if size > SMALL_BODY else nullcontext():
            yield await _read(receive, limit, call.service.settings.client_timeout)


def declared_size(scope: Scope) -> int:
    declared = http.header(scope, b"content-length") or ""
    return int(declared) if declared.isdecimal() else 0


def too_large(limit: int) -> TooLarge:
    message = _("The body of this request may have {limit} bytes at most.", limit=limit)
    return TooLarge(message, key="body-too-large")


async def _read(receive: Receive, limit: int, patience: float) -> bytes:
    body, now = bytearray(), asyncio.get_running_loop().time
    try:
        async with asyncio.timeout(patience) as deadline:
            while (message := await receive())["type"] != "http.disconnect":
                stretches = len(body) // SMALL_BODY
                body += message.get("body", b"")
                if len(body) > limit:
                    raise too_large(limit)
                if not message.get("more_body"):
                    return bytes(body)
                if len(body) // SMALL_BODY > stretches:
                    deadline.reschedule(now() + patience)
    except TimeoutError:
        raise http.Misuse(
            _("The body of this request stopped arriving."),
            key="body-stalled",
            status=408,
            headers=[(b"connection", b"close")],
        ) from None
    raise ClientDisconnect
