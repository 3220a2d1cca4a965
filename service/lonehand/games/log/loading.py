"""Getting a game out of the store, at its head or at any version before."""

from collections.abc import Awaitable, Callable, Sequence

import msgspec

from lonehand.engine import Code, Position, Refusal
from lonehand.games.log import history
from lonehand.games.log.cache import Cache
from lonehand.games.log.history import Saved
from lonehand.games.log.workers import Worker
from lonehand.store.logs import Logs, News
from lonehand.store.records import Bearer, Header, Stored

SHORT_LOG = 64
"""The most entries that are folded in this process and not in a worker."""
Charge = Callable[[], Awaitable[None]]


class Loader:
    def __init__(self, logs: Logs, cache: Cache, worker: Worker) -> None:
        self._logs = logs
        self._cache = cache
        self._worker = worker

    async def load(self, bearer: Bearer, game: str) -> Saved:
        """The game at its head, for a caller whose token Redis has just accepted."""
        return (await self.load_with_receipt(bearer, game, b""))[0]

    async def load_with_receipt(
        self, bearer: Bearer, game: str, key: bytes
    ) -> tuple[Saved, bytes | None]:
        cached = self._cache.get(game)
        known = cached.saved if cached else None
        receipt, news = await self._logs.read(bearer, game, known.summary if known else None, key)
        if news is None:
            assert known is not None
            self._cache.put(game, known)
            return known, receipt
        saved, position = self._caught_up(game, news, known) or (None, None)
        if saved is None:
            entries = await self._logs.entries(game, 0, news.summary.version, news.summary.tag)
            saved = await self._rebuild(news.header, entries)
            await self._logs.save_snapshot(game, saved.summary, saved.dump())
        self._cache.put(game, saved, position, contested=known is not None)
        return saved, receipt

    async def at_version(
        self, game: str, head: Saved, version: int | None, charge: Charge
    ) -> Saved:
        if version is None or version == head.summary.version:
            return head
        return (await self.with_log(game, head, version, charge))[0]

    async def with_log(
        self, game: str, head: Saved, version: int, charge: Charge
    ) -> tuple[Saved, list[Stored]]:
        """The game at a version, and its log up to there."""
        latest = head.summary.version
        if version > latest:
            message = f"This game has no version {version}: it is at {latest}."
            raise Refusal(Code.NOT_FOUND, message, field="version", current_version=latest)
        await charge()
        entries = await self._logs.entries(game, 0, version)
        return await self._rebuild(head.header, entries), entries

    def _caught_up(
        self, game: str, news: News, known: Saved | None
    ) -> tuple[Saved, Position] | None:
        """The game at its head, unless that takes more of the log than the news has."""
        header, summary = news.header, news.summary
        ruleset = history.ruleset_of(header, summary.rules_version)
        if news.base + len(news.entries) != summary.version:
            return None
        if known and news.base >= 0 and news.snapshot is None:
            base, position = known, self._cache.thaw(game, known)
        else:
            snapshot = Position.blank(ruleset).dump() if news.snapshot is None else news.snapshot
            base = Saved(header, summary, snapshot)
            try:
                position = base.thaw()
            except msgspec.DecodeError:
                return None
        if (steps := history.fold(header, news.entries, position)) is None:
            return None
        size = sum([len(entry.body) for entry in news.entries])
        return base.then(steps, size, summary, position), position

    async def _rebuild(self, header: Header, entries: Sequence[Stored]) -> Saved:
        if len(entries) <= SHORT_LOG:
            return history.rebuild(header, entries)
        return await self._worker.run(history.rebuild, header, entries)
