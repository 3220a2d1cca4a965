"""A game's or a player's updates as server-sent events."""

from collections.abc import AsyncGenerator, Callable
from contextlib import aclosing
from functools import partial
from typing import Annotated

from msgspec import Meta
from starlette.types import ASGIApp, Receive, Scope, Send

from lonehand.api import calls, http, wire
from lonehand.api.observing import report
from lonehand.api.rest.endpoint import Reply, Request
from lonehand.engine import Code, Input, Refusal, _, parse
from lonehand.games import following, tokens, watching
from lonehand.games.access import Call
from lonehand.games.model import Update
from lonehand.games.player_model import Change
from lonehand.games.requests import Cursor, Instant

Updates = Callable[[], AsyncGenerator[Update | Change | None]]

_MEDIA = b"text/event-stream"
_HEADERS = [(b"content-type", _MEDIA), (b"x-accel-buffering", b"no"), http.NO_STORE]


class StreamQuery(Input, frozen=True):
    """Where a stream starts, and what it carries."""

    after: Cursor | None = None
    """Start after this version; -1 is the whole log. By default, from now. The Last-Event-ID header
    overrides it."""
    seen_at: Instant | None = None
    """The `at` of the entry at `after`, as you saw it. If a failover has put another entry in its
    place, the stream ends with VERSION_CONFLICT."""
    game: bool = False
    """Send the game with each entry."""
    token: Annotated[str, Meta(max_length=200)] | None = None
    """A WATCH token, for a browser's EventSource, which cannot send headers."""


async def open_stream(request: Request) -> ASGIApp:
    query, call = request.query, request.call
    if query.token is not None:
        if not tokens.is_for_watching(query.token):
            message = _("Only a WATCH token may go in a URL.")
            raise Refusal(Code.FORBIDDEN, message, key="token-in-url", field="token")
        call.token = query.token
    after, seen_at = query.after, query.seen_at
    if last := http.header(request.scope, b"last-event-id"):
        after, seen_at = parse(last, Cursor, "Last-Event-ID", strict=False), None
    watch = await watching.watch(call, request.game, after, with_game=query.game, seen_at=seen_at)
    return partial(_stream, watch.updates, watch.after if after is None else None)


async def open_player_stream(request: Request) -> ASGIApp:
    after = http.header(request.scope, b"last-event-id") or request.query.after
    follower = await following.follow(request.call, after)
    return partial(_stream, follower.updates, follower.after if after is None else None)


def ask_to_reconnect(scope: Scope, problem: wire.Problem) -> Reply | None:
    """An EventSource gives up for good at a 429 or a 503, but comes back to a stream that ends."""
    if problem.retry_after is None or _MEDIA.decode() not in (http.header(scope, b"accept") or ""):
        return None
    return Reply(b"retry: %d\n" % (1000 * problem.retry_after) + _ending(problem), media=_MEDIA)


def _ending(problem: wire.Problem) -> bytes:
    return b"event: end\ndata: %b\n\n" % wire.encode(problem)


async def _stream(
    updates: Updates, now: int | None, scope: Scope, receive: Receive, send: Send
) -> None:
    await send({"type": "http.response.start", "status": 200, "headers": _HEADERS})
    if scope["method"] == "HEAD":
        return await send({"type": "http.response.body"})
    async with http.while_connected(receive):
        await _pump(updates, now, http.call_of(scope), send)


async def _pump(updates: Updates, now: int | None, call: Call, send: Send) -> None:
    async def write(chunk: bytes, *, more: bool = True) -> None:
        await send({"type": "http.response.body", "body": chunk, "more_body": more})

    try:
        # Told where "now" was, an EventSource that drops before any update still misses none.
        await write(b"retry: 1000\n" + (b"" if now is None else b"id: %d\n" % now) + b"\n")
        async with aclosing(calls.count_watcher(updates())) as counted:
            async for update in counted:
                await write(b": heartbeat\n\n" if update is None else _event(update))
    except Exception as error:
        await write(_ending(report(error, call)), more=False)


def _event(update: Update | Change) -> bytes:
    place = update.version if isinstance(update, Update) else int(update.cursor)
    return b"id: %d\ndata: %b\n\n" % (place, wire.encode(update))
