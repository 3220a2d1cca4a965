"""Following a game as it is played."""

import asyncio
from collections.abc import AsyncGenerator
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta

from msgspec.structs import astuple

from lonehand.engine import Code, Refusal
from lonehand.games.access import Call
from lonehand.games.log import history
from lonehand.games.log.history import Saved
from lonehand.games.model import Game, Update
from lonehand.games.showing import show_entry, show_game
from lonehand.store.records import Bearer, Record, Stored

_PAGE = 16
_RETRY = 0.5
_SAME_INSTANT = timedelta(milliseconds=1)
"""A JavaScript Date keeps no more."""


@dataclass(slots=True)
class Watch:
    """One watcher's place in a log.

    Nothing is queued for a watcher. It reads the log from its own cursor when it is ready for more,
    so a slow one holds one page at most, and a lost wake-up costs only time.
    """

    call: Call
    bearer: Bearer
    game: str
    with_game: bool
    after: int
    tag: str | None = None
    """The tag of the entry at `after`, once that is known."""
    seen_at: datetime | None = None
    """When that entry was made, as a watcher who connects again remembers it."""
    shown: Saved | None = None

    async def updates(self) -> AsyncGenerator[Update | None]:
        """Each entry once, in order, and None as a heartbeat. It ends only in a refusal."""
        service, now = self.call.service, asyncio.get_running_loop().time
        with service.wakeups.alarm(self.game) as alarm:
            beat = now() + service.settings.heartbeat
            while not service.stopping:
                alarm.clear()
                try:
                    async for update in self._catch_up():
                        yield update
                        del update  # Or each idle watcher would hold on to a whole view.
                    wake = beat
                except Refusal as refusal:
                    if refusal.code not in (Code.UNAVAILABLE, Code.RATE_LIMITED):
                        raise
                    wake = min(beat, now() + _RETRY)
                with suppress(TimeoutError):
                    async with asyncio.timeout_at(wake):
                        await alarm.wait()
                if now() >= beat - 0.01:
                    beat = now() + service.settings.heartbeat
                    yield None
        message = "This process is stopping. Connect again, from the last version that you saw."
        raise Refusal(Code.UNAVAILABLE, message, retry_after=1)

    async def _catch_up(self) -> AsyncGenerator[Update]:
        service = self.call.service
        while not service.stopping:
            head = await service.loader.load(self.bearer, self.game)
            latest = head.summary.version
            if (self.after, self.tag) == (latest, head.summary.tag):
                return
            first = max(self.after, 0)
            entries = await service.logs.entries(self.game, first, min(latest, first + _PAGE))
            if self.after >= 0:
                if not entries or not self._saw(head, entries[0]):
                    message = f"Version {self.after} as you saw it is not in the log. Reload."
                    raise Refusal(Code.VERSION_CONFLICT, message, current_version=latest)
                self.tag = entries.pop(0).tag
            for entry in entries:
                record = history.read_record(head.header, entry)
                game = await self._game_after(head, record, entry) if self.with_game else None
                self.after, self.tag = record.version, entry.tag
                yield Update(*astuple(show_entry(head.header, record)), game)  # type: ignore[call-arg]
            if self.after == latest:
                return

    def _saw(self, head: Saved, entry: Stored) -> bool:
        """Whether this is the entry at `after` that the watcher has. A failover can replace it."""
        if self.tag is not None:
            return self.tag == entry.tag
        if self.seen_at is None:
            return True
        return abs(history.read_record(head.header, entry).at - self.seen_at) < _SAME_INSTANT

    async def _game_after(self, head: Saved, record: Record, entry: Stored) -> Game:
        before = self.shown
        if before and record.restored_version is None and record.version < head.summary.version:
            position = before.thaw()
            history.fold(head.header, [entry], position)
            summary = history.summarise(before.summary, record, entry, position, self.after)
        else:
            saved = await self.call.service.loader.at_version(
                self.game, head, record.version, self.call.charge_costly
            )
            position, summary = saved.thaw(), saved.summary
        self.shown = Saved(head.header, summary, position.dump())
        return show_game(self.game, self.shown, self.bearer.role, position)


async def watch(
    call: Call, game: str, after: int | None, *, with_game: bool, seen_at: datetime | None = None
) -> Watch:
    """Begin to follow a game after a version, or from now."""
    bearer, service = await call.in_game(game), call.service
    head = await service.loader.load(bearer, game)
    if service.wakeups.count(bearer.player) >= service.settings.max_watchers:
        message = f"A player's games may have {service.settings.max_watchers} watchers."
        raise Refusal(Code.LIMIT_REACHED, message)
    if after is None:
        return Watch(call, bearer, game, with_game, head.summary.version, head.summary.tag)
    return Watch(call, bearer, game, with_game, after, seen_at=seen_at)
