"""Reads the bodies of requests, in bounded time and memory."""

import asyncio
from contextlib import AbstractAsyncContextManager, nullcontext

from starlette.requests import ClientDisconnect
from starlette.types import Receive, Scope

from lonehand.api import http
from lonehand.api.lines import Line
from lonehand.engine import TooLarge, _

SMALL_BODY = 64 << 10
"""No more than this is read without waiting in line, and this much must come in each timeout."""
HAS_ARRIVED = "lonehand.arrived"
"""A key of the scope, which the server may set once it holds all of a request."""

_AT_ONCE = nullcontext()


class Uploads:
    def __init__(self) -> None:
        self._files = Line(in_all=64, each=16)
        self._imports = Line(in_all=6, each=2)

    def turn(self, scope: Scope, limit: int) -> AbstractAsyncContextManager[None]:
        """The leave to hold a body of up to `limit` bytes. A large one waits for it."""
        call, size = http.call_of(scope), declared_size(scope)
        if size > limit:
            raise too_large(limit)
        if http.header(scope, b"transfer-encoding"):
            size = limit
        if size <= SMALL_BODY:
            return _AT_ONCE
        line = self._imports if size > call.service.settings.max_body_bytes else self._files
        return line.turn(call)


def declared_size(scope: Scope) -> int:
    declared = http.header(scope, b"content-length") or ""
    return int(declared) if declared.isdecimal() else 0


def too_large(limit: int) -> TooLarge:
    message = _("The body of this request may have {limit} bytes at most.", limit=limit)
    return TooLarge(message, key="body-too-large")


async def read_body(scope: Scope, receive: Receive, limit: int) -> bytes:
    """Most bodies come with their headers, and need no clock."""
    if HAS_ARRIVED not in scope:
        return await _read_in_time(
            receive, limit, http.call_of(scope).service.settings.client_timeout
        )
    if (message := await receive())["type"] == "http.disconnect":
        raise ClientDisconnect
    if len(body := message["body"]) > limit:
        raise too_large(limit)
    return bytes(body)


async def _read_in_time(receive: Receive, limit: int, patience: float) -> bytes:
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
