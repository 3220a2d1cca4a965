"""The little of HTTP that both APIs need, straight on ASGI since every action passes here."""

import asyncio
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager
from http import HTTPStatus
from urllib.parse import parse_qsl

from starlette.requests import ClientDisconnect
from starlette.types import Receive, Scope, Send

from lonehand.api import wire
from lonehand.api.wire import HTTP_STATUS, Problem
from lonehand.engine import Code, Invalid, _
from lonehand.games.access import Call

Headers = Iterable[tuple[bytes, bytes]]

JSON = b"application/json"
NO_STORE = (b"cache-control", b"no-store")


class Misuse(Invalid):
    """A request that is wrong as HTTP, with the status that says how."""

    def __init__(self, message: str, *, key: str, status: int, headers: Headers = ()) -> None:
        super().__init__(message, key=key)
        self.status = status
        self.headers = headers


def wrong_method(allowed: Iterable[str]) -> Misuse:
    methods = ", ".join(allowed)
    message = _("This path takes {methods}.", methods=methods)
    return Misuse(message, key="wrong-method", status=405, headers=[(b"allow", methods.encode())])


def call_of(scope: Scope) -> Call:
    call: Call = scope["lonehand.call"]
    return call


def header(scope: Scope, name: bytes) -> str | None:
    value: bytes | None = scope["lonehand.headers"].get(name)
    return None if value is None else value.decode("latin-1")


def query_of(scope: Scope) -> dict[str, str]:
    """The query's parameters. One that is left empty counts as absent, but only in a read:
    a DELETE with no filter takes everything."""
    query = scope["query_string"].decode(errors="replace")
    return dict(parse_qsl(query, keep_blank_values=scope["method"] not in ("GET", "HEAD")))


@asynccontextmanager
async def while_connected(receive: Receive) -> AsyncIterator[None]:
    """Cancel a block if the client hangs up, so that no work is done for nobody."""

    async def watch(hang_up: asyncio.Timeout) -> None:
        while (await receive())["type"] != "http.disconnect":
            pass
        hang_up.reschedule(0)

    try:
        async with asyncio.timeout(None) as hang_up:
            watcher = asyncio.create_task(watch(hang_up))
            try:
                yield
            finally:
                watcher.cancel()
    except TimeoutError:
        if hang_up.expired():
            raise ClientDisconnect from None
        raise


async def respond(
    send: Send, status: int, body: bytes = b"", media: bytes = JSON, headers: Headers = (NO_STORE,)
) -> None:
    head = list(headers)
    if status not in (204, 304):
        head += (b"content-type", media), (b"content-length", b"%d" % len(body))
    await send({"type": "http.response.start", "status": status, "headers": head})
    await send({"type": "http.response.body", "body": body})


def head_of(error: Exception, problem: Problem) -> tuple[int, list[tuple[bytes, bytes]]]:
    """The status and the headers for an error."""
    if isinstance(error, Misuse):
        return error.status, [NO_STORE, *error.headers]
    headers = [NO_STORE]
    if problem.retry_after is not None:
        headers.append((b"retry-after", b"%d" % problem.retry_after))
    if problem.code is Code.UNAUTHENTICATED:
        headers.append((b"www-authenticate", b"Bearer"))
    return HTTP_STATUS[problem.code], headers


async def respond_problem(send: Send, error: Exception, problem: Problem) -> None:
    """Send an RFC 9457 body."""
    status, headers = head_of(error, problem)
    standard = {"type": "about:blank", "title": HTTPStatus(status).phrase, "status": status}
    body = wire.encode(standard | {"detail": problem.message} | wire.plain(problem))
    await respond(send, status, body, b"application/problem+json", headers)
