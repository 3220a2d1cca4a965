"""Following all of a player's games on one stream."""

import asyncio
import re
from collections.abc import AsyncGenerator
from dataclasses import dataclass

from lonehand.engine import Invalid, Role, _
from lonehand.games.access import Call
from lonehand.games.player_model import Change, Ending, StreamCursor
from lonehand.games.showing import show_summary
from lonehand.games.waking import require_room_to_watch, whenever_woken
from lonehand.store.changes import Noted
from lonehand.store.records import Bearer

_PAGE = 32


@dataclass(slots=True)
class Follower:
    """One watcher's place in a player's list of changes, which it reads as a `Watch` does a log."""

    call: Call
    bearer: Bearer
    after: int
    with_game: bool

    def updates(self) -> AsyncGenerator[Change | None]:
        """Each change in order, and None as a heartbeat. It ends only in a refusal."""
        return whenever_woken(self.call.service, self.bearer.player, self._catch_up)

    async def _catch_up(self) -> AsyncGenerator[Change]:
        service = self.call.service
        while not service.stopping:
            page = await service.changes.after(self.bearer, self.after, _PAGE)
            for change in await asyncio.gather(*map(self._change, page)):
                self.after = int(change.cursor)
                yield change
            if len(page) < _PAGE:
                return

    async def _change(self, noted: Noted) -> Change:
        game = ending = None
        players = self.call.service.players
        if self.with_game and (described := await players.describe(self.bearer, noted.game)):
            game = show_summary(noted.game, *described, Role.OWNER)
        if (last := noted.ending) and last.outcome:
            outcome = last.outcome.labelled()
            ending = Ending(last.version, last.status, outcome, outcome.rank(last.status))
        return Change(cursor=str(noted.place), game_id=noted.game, game=game, ending=ending)


async def create_cursor(call: Call) -> StreamCursor:
    return StreamCursor(str(await call.service.changes.now(await call.as_player())))


async def follow(call: Call, after: str | None, *, with_game: bool = True) -> Follower:
    """Begin to follow the caller's games after a cursor, or from now."""
    bearer = await call.as_player()
    require_room_to_watch(call.service, bearer.player)
    if after is None:
        return Follower(call, bearer, await call.service.changes.now(bearer), with_game)
    if not re.fullmatch(r"[0-9]{1,16}", after):
        message = _("`after` must be a cursor that this stream gave.")
        raise Invalid(message, key="not-a-stream-cursor", field="after")
    return Follower(call, bearer, int(after), with_game)
