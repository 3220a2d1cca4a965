"""All of a player's games as one ZIP file, which is sent as it is made."""

import asyncio
import time
from collections.abc import AsyncGenerator
from contextlib import aclosing
from functools import lru_cache, partial
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from starlette.types import ASGIApp, Receive, Scope, Send

from lonehand.api import http, wire
from lonehand.api.lines import Line
from lonehand.games import accounts, downloading
from lonehand.games.access import Call
from lonehand.games.player_model import Player
from lonehand.games.service import Service

MEDIA = "application/zip"
_HEADERS = [
    (b"content-type", MEDIA.encode()),
    (b"content-disposition", b'attachment; filename="lonehand-games.zip"'),
    (b"x-accel-buffering", b"no"),
    http.NO_STORE,
]


class _Outbox:
    """A file that cannot seek, so that `ZipFile` never goes back to what has been sent."""

    def __init__(self) -> None:
        self._parts: list[bytes] = []

    def write(self, part: bytes, /) -> int:
        self._parts.append(part)
        return len(part)

    def flush(self) -> None:
        pass

    close = flush

    def take(self) -> bytes:
        parts, self._parts = self._parts, []
        return b"".join(parts)


async def open_download(call: Call) -> ASGIApp:
    return partial(_send, call, await accounts.get_player(call))


async def _send(call: Call, player: Player, scope: Scope, receive: Receive, send: Send) -> None:
    """An error on the way breaks the connection, and leaves a file that does not open."""
    async with http.while_connected(receive), _line(call.service).turn(call):
        games = await downloading.game_ids(call)
        await send({"type": "http.response.start", "status": 200, "headers": _HEADERS})
        if scope["method"] != "HEAD":
            async with aclosing(_archive(call, player, games)) as chunks:
                async for chunk in chunks:
                    await send({"type": "http.response.body", "body": chunk, "more_body": True})
    await send({"type": "http.response.body"})


async def _archive(call: Call, player: Player, games: list[str]) -> AsyncGenerator[bytes]:
    outbox, left_out = _Outbox(), {}
    archive = ZipFile(outbox, "w")

    async def add(name: str, content: bytes) -> None:
        member = ZipInfo(name, time.gmtime()[:6])
        await asyncio.to_thread(archive.writestr, member, content, ZIP_DEFLATED)

    async with aclosing(downloading.exports(call, games)) as exported:
        async for game in exported:
            if game.left_out:
                left_out[game.game_id] = game.left_out
            else:
                await add(f"games/{game.game_id}.json", bytes(game.document))
                yield outbox.take()
    await add("player.json", wire.encode(wire.plain(player) | {"leftOut": left_out}))
    await asyncio.to_thread(archive.close)
    yield outbox.take()


@lru_cache(maxsize=1)
def _line(service: Service) -> Line:
    """Each download holds one game for as long as its client takes to read it."""
    return Line(in_all=8, each=2)
