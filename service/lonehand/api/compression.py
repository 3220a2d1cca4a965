"""Gzip for whole replies. Streams and downloads are passed on as they come."""

import asyncio
import re
import zlib
from functools import lru_cache

from starlette.datastructures import MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from lonehand.api import http
from lonehand.games import tokens

_SMALL, _LARGE = 300, 256 << 10
"""A smaller reply gains little, and a larger one is compressed in a thread."""


def is_worth_compressing(reply: bytes) -> bool:
    """Never beside a secret, since the compressed size tells how much else in it is the same."""
    return len(reply) >= _SMALL and not tokens.has_secret(reply)


class Compression:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        gzip = scope["type"] == "http" and _takes_gzip(http.header(scope, b"accept-encoding") or "")
        if not gzip and scope.get("method") not in ("GET", "HEAD"):  # A cache may keep those.
            return await self._app(scope, receive, send)
        start: Message | None = None

        async def send_compressed(message: Message) -> None:
            nonlocal start
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.add_vary_header("Accept-Encoding")
                if gzip and (etag := headers.get("etag")):  # A strong one names the very bytes.
                    headers["etag"] = f"W/{etag}"
                if gzip and "content-length" in headers and "content-range" not in headers:
                    start = message
                    return
            elif start:
                body = message.get("body", b"")
                if not message.get("more_body") and is_worth_compressing(body):
                    message["body"] = body = await _compressed(body)
                    encoded = {"content-encoding": "gzip", "content-length": str(len(body))}
                    MutableHeaders(scope=start).update(encoded)
                await send(start)
                start = None
            await send(message)

        await self._app(scope, receive, send_compressed)


async def _compressed(body: bytes) -> bytes:
    if len(body) < _LARGE:
        return zlib.compress(body, wbits=31)
    return await asyncio.to_thread(zlib.compress, body, wbits=31)


@lru_cache(maxsize=64)
def _takes_gzip(accepted: str) -> bool:
    codings = (coding.partition(";") for coding in accepted.lower().replace(" ", "").split(","))
    allowed = {name: not re.fullmatch(r"q=0\.?0*", weight) for name, _, weight in codings}
    return allowed.get("gzip", allowed.get("*", False))
