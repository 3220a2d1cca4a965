"""Following a game as it is played."""

from collections.abc import AsyncGenerator
from dataclasses import dataclass
from datetime import datetime, timedelta

from msgspec.structs import asdict

from lonehand.engine import Code, Refusal, _
from lonehand.games.access import Call
from lonehand.games.log import history
from lonehand.games.log.history import Saved
from lonehand.games.log.loading import OpenGame
from lonehand.games.model import Update
from lonehand.games.showing import show_entry, show_to
from lonehand.games.waking import require_room_to_watch, whenever_woken
from lonehand.store.records import Stored

_PAGE_ENTRIES, _PAGE_BYTES = 16, 32 << 10
_LARGE_ENTRY = 256 << 10
"""An import or an older release can store a larger one. Such an entry goes to one of a player's
watchers at a time, so that those who do not read cannot each hold a copy."""
_SAME_INSTANT = timedelta(milliseconds=1)
"""A JavaScript Date keeps no more."""


@dataclass(slots=True)
class Watch:
    """One watcher's place in a log.

    Nothing is queued for a watcher. It reads the log from its own cursor when it is ready for more,
    so a slow one holds one small page at most, and a lost wake-up costs only time.
    """

    call: Call
    game_id: str
    with_game: bool
    after: int
    nonce: str | None = None
    """The nonce of the entry at `after`, once that is known."""
    seen_at: datetime | None = None
    """When that entry was made, as a watcher who connects again remembers it."""
    shown: Saved | None = None
    """The game at `after`, once that has been sent."""

    def updates(self) -> AsyncGenerator[Update | None]:
        """Each entry once, in order, and None as a heartbeat. It ends only in a refusal."""
        return whenever_woken(self.call.service, self.game_id, self._catch_up, self._let_go)

    def _let_go(self) -> None:
        """Most watchers are idle, and need their last position only if they fall behind."""
        self.shown = None

    async def _catch_up(self) -> AsyncGenerator[Update | None]:
        service = self.call.service
        while not service.stopping:
            game = await self.call.open(self.game_id)
            head = game.head.summary
            if (self.after, self.nonce) == (head.version, head.nonce):
                return
            page = await self._next_page(game, largest=_LARGE_ENTRY)
            for entry in page:
                yield await self._update(game, entry)
            if not page and self.after < head.version:
                async with service.stream_locks[game.caller.player]:
                    yield await self._update(game, (await self._next_page(game))[0])
                    yield None  # A heartbeat cannot be sent until the client has read the entry.
            if self.after == head.version:
                return

    async def _next_page(self, game: OpenGame, largest: int | None = None) -> list[Stored]:
        """The entries after the watcher's last, if a failover has not taken that one away."""
        logs, latest = self.call.service.logs, game.head.summary.version
        if self.after > latest:
            raise self._lost(latest)
        if self.nonce is None and self.seen_at is not None and self.after >= 0:
            [entry] = (await logs.page(game.log, self.after, self.after)).entries
            if abs(history.read_record(game.log.header, entry).at - self.seen_at) >= _SAME_INSTANT:
                raise self._lost(latest)
        last = min(latest, self.after + _PAGE_ENTRIES)
        page = await logs.page(game.log, self.after + 1, last, room=_PAGE_BYTES, largest=largest)
        if self.nonce not in (None, page.follows):
            raise self._lost(latest)
        self.nonce = page.follows
        return page.entries

    def _lost(self, latest: int) -> Refusal:
        message = _("Version {seen} as you saw it is not in the log. Reload.", seen=self.after)
        return Refusal(Code.VERSION_CONFLICT, message, key="entry-is-lost", current_version=latest)

    async def _update(self, game: OpenGame, entry: Stored) -> Update:
        """Move the watcher on by one entry."""
        service, header = self.call.service, game.head.header
        saved = None
        if self.shown is not None:
            saved = await service.loader.after(game, self.shown, entry)
        elif self.with_game:
            saved = await self.call.at_version(game, self.after + 1)

        def show() -> Update:
            return Update(
                **asdict(show_entry(header, history.read_record(header, entry))),
                game=show_to(game, saved, self.call.unwanted) if saved else None,
            )

        update = await service.pacer.run(game.caller, show)
        self.after, self.nonce, self.shown = update.version, entry.nonce, saved
        return update


async def watch(
    call: Call, game_id: str, after: int | None, *, with_game: bool, seen_at: datetime | None = None
) -> Watch:
    """Begin to follow a game after a version, or from now."""
    game = await call.open(game_id)
    require_room_to_watch(call.service, game.log.bearer.player)
    if after is None:
        head = game.head.summary
        return Watch(call, game.id, with_game, after=head.version, nonce=head.nonce)
    return Watch(call, game.id, with_game, after=after, seen_at=seen_at)
