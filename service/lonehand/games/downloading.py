"""All of a player's games, exported one at a time."""

import asyncio
from collections.abc import AsyncGenerator, Iterable
from contextlib import aclosing

from msgspec import Raw

from lonehand.engine import Code, Refusal
from lonehand.games import reading
from lonehand.games.access import Call
from lonehand.games.player_model import ExportedGame, ExportPage

_PAGE_GAMES, _PAGE_BYTES = 50, 4 << 20
_MOST_WAITS = 3
"""For one game. A download is long, so it waits out a rate or a short outage and goes on."""
_NOT_THE_GAMES_FAULT = (Code.UNAUTHENTICATED, Code.UNAVAILABLE, Code.RATE_LIMITED)


async def game_ids(call: Call) -> list[str]:
    """Last played last. They are read at once, so that play cannot move one out of sight."""
    return await call.service.players.game_ids(await call.as_player())


async def exports(
    call: Call, games: Iterable[str], *, waits: int = _MOST_WAITS
) -> AsyncGenerator[ExportedGame]:
    for game in games:
        try:
            yield ExportedGame(game, Raw(await _export(call, game, waits)), left_out=None)
        except Refusal as refusal:
            if refusal.code in _NOT_THE_GAMES_FAULT and refusal.key != "ruleset-not-installed":
                raise
            if refusal.key != "no-such-game":
                yield ExportedGame(game, None, left_out=refusal.message)


async def export_page(call: Call, after: str | None) -> ExportPage:
    """The same games in pages, for a caller who cannot take a stream."""
    ahead = sorted(game for game in await game_ids(call) if game > (after or ""))
    wanted, found, size = ahead[:_PAGE_GAMES], [], 0
    async with aclosing(exports(call, wanted, waits=0)) as games:
        async for game in games:
            found.append(game)
            if (size := size + len(game.document or b"")) >= _PAGE_BYTES:
                wanted = wanted[: wanted.index(game.game_id) + 1]
                break
    return ExportPage(found, next=wanted[-1] if wanted != ahead else None)


async def _export(call: Call, game: str, waits: int) -> bytes:
    for _wait in range(waits):
        try:
            return await reading.export_game(call, game)
        except Refusal as refusal:
            if refusal.retry_after is None:
                raise
            await asyncio.sleep(refusal.retry_after)
    return await reading.export_game(call, game)
