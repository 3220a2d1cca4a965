"""The little of HTTP that both APIs need, straight on ASGI since every action passes here."""

from collections.abc import Iterable
from http import HTTPStatus
from urllib.parse import parse_qsl

from starlette.requests import ClientDisconnect
from starlette.types import Receive, Scope, Send

from lonehand.api import wire
from lonehand.api.wire import HTTP_STATUS, Problem
from lonehand.engine import Code, TooLarge
from lonehand.games.access import Call

Headers = Iterable[tuple[bytes, bytes]]

JSON = b"application/json"
NO_STORE = (b"cache-control", b"no-store")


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


async def read_body(scope: Scope, receive: Receive, limit: int) -> bytes:
    declared = header(scope, b"content-length") or ""
    if declared.isdecimal() and int(declared) > limit:
        raise too_large(limit)
    chunks, size = [], 0
    while True:
        message = await receive()
        if message["type"] == "http.disconnect":
            raise ClientDisconnect
        chunks.append(message.get("body", b""))
        size += len(chunks[-1])
        if size > limit:
            raise too_large(limit)
        if not message.get("more_body"):
            return b"".join(chunks)


def too_large(limit: int) -> TooLarge:
    return TooLarge(f"The body of this request may have {limit} bytes at most.")


async def respond(
    send: Send, status: int, body: bytes = b"", media: bytes = JSON, headers: Headers = (NO_STORE,)
) -> None:
    head = list(headers)
    if status not in (204, 304):
        head += (b"content-type", media), (b"content-length", b"%d" % len(body))
    await send({"type": "http.response.start", "status": status, "headers": head})
    await send({"type": "http.response.body", "body": body})


def problem_headers(problem: Problem) -> list[tuple[bytes, bytes]]:
    headers = [NO_STORE]
    if problem.retry_after is not None:
        headers.append((b"retry-after", b"%d" % problem.retry_after))
    if problem.code is Code.UNAUTHENTICATED:
        headers.append((b"www-authenticate", b"Bearer"))
    return headers


async def respond_problem(
    send: Send, problem: Problem, status: int | None = None, headers: Headers = ()
) -> None:
    """Send an RFC 9457 body."""
    status = status or HTTP_STATUS[problem.code]
    standard = {"type": "about:blank", "title": HTTPStatus(status).phrase, "status": status}
    body = wire.encode(standard | {"detail": problem.message} | wire.plain(problem))
    head = [*problem_headers(problem), *headers]
    await respond(send, status, body, b"application/problem+json", head)
