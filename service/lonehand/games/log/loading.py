"""Getting a game out of the store, at its head or at any version before."""

from functools import reduce
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from lonehand.engine import Position, Role, Seats
from lonehand.games.log import history, recording, snapshots
from lonehand.games.log.cache import Cache, Recent
from lonehand.games.log.history import Saved
from lonehand.games.log.rebuilding import rebuild
from lonehand.games.log.workers import Caller, Worker
from lonehand.store.logs import Log, Logs, Stretch
from lonehand.store.records import Bearer, Claim, Maker, Stored

_MOST_STRETCHES = 6
"""Each undo to before a snapshot means reading one more. Past this, a worker reads the log."""
_REMEMBERED_TOKENS = 10_000


class OpenGame(Struct):
    """A game at its head, for a caller whose token Redis has accepted."""

    log: Log
    head: Saved
    caller: Caller
    receipt: bytes | None = None
    """What the request's idempotency key has already made."""

    @property
    def id(self) -> str:
        return self.log.game

    @property
    def role(self) -> Role:
        return self.log.bearer.role

    @property
    def seats(self) -> Seats:
        grant = self.log.bearer.grant
        return grant.seats if grant else ()

    @property
    def maker(self) -> Maker | None:
        """The caller as the log names them, unless they are the owner."""
        bearer = self.log.bearer
        return Maker(bearer.token_id, bearer.grant.label, self.seats) if bearer.grant else None


class _Reached(NamedTuple):
    saved: Saved
    position: Position | None = None
    """The same position decoded, where getting there has left one."""


class Loader:
    def __init__(self, logs: Logs, cache: Cache, worker: Worker) -> None:
        self._logs = logs
        self._cache = cache
        self._worker = worker
        self._accepted = Recent[Bearer](_REMEMBERED_TOKENS)

    def remember(self, bearer: Bearer) -> None:
        self._accepted.put(bearer.token_id, bearer)

    def recall(self, claim: Claim, game: str, address: str) -> OpenGame | None:
        """The game as this process last saw it, for a token that it has seen accepted.

        Either may be out of date, so this is good only for a write, which checks both again.
        """
        bearer, cached = self._accepted.get(claim.token_id), self._cache.get(game)
        if bearer is None or bearer.game != claim.game or cached is None or cached.contested:
            return None
        log = Log(game, bearer, cached.saved.header, cached.saved.summary)
        return OpenGame(log, cached.saved, Caller(address, bearer.player))

    async def open(self, claim: Claim, game: str, address: str, key: bytes) -> OpenGame:
        cached = self._cache.get(game)
        known = cached.saved if cached else None
        log, receipt, stretch = await self._logs.read(
            claim, game, (known.header, known.summary) if known else None, key
        )
        self.remember(log.bearer)
        caller = Caller(address, log.bearer.player)
        if stretch is None:
            assert known is not None
            self._cache.put(game, known)
            return OpenGame(log, known, caller, receipt)
        history.ruleset_of(log.header, log.head.rules_version)
        reached = await self._follow(log, stretch, log.head.version, known=known)
        head, position = reached or await self._reach(log, log.head.version, caller)
        self._cache.put(game, head, position, contested=known is not None)
        return OpenGame(log, head, caller, receipt)

    async def at(self, game: OpenGame, version: int) -> Saved:
        latest = game.head.summary.version
        recording.require_reached(version, latest)
        if version == latest:
            return game.head
        return (await self._reach(game.log, version, game.caller)).saved

    async def after(self, game: OpenGame, before: Saved, entry: Stored) -> Saved:
        """The game one entry further on."""
        version = before.summary.version + 1
        if version == game.head.summary.version:
            return game.head
        stretch = Stretch(after=version - 1, snapshot=None, entries=[entry])
        reached = await self._follow(game.log, stretch, version, known=before)
        return reached.saved if reached else await self.at(game, version)

    async def _reach(self, log: Log, version: int, caller: Caller) -> _Reached:
        """A version from the nearest snapshot or, failing that, from the whole log."""
        if reached := await self._seek(log, version):
            return reached
        async with self._worker.turn(caller) as run:
            # An earlier turn may have made this very game's snapshots.
            if reached := await self._seek(log, version):
                return reached
            entries = await self._logs.entries(log, log.head.version)
            saved, made = await run(rebuild, log.header, entries, version)
            await self._logs.keep_snapshots(log, made)
        return _Reached(saved)

    async def _seek(self, log: Log, version: int, reads: int = _MOST_STRETCHES) -> _Reached | None:
        if not reads:
            return None
        stretch = await self._logs.seek(log, version)
        return await self._follow(log, stretch, version, reads=reads - 1)

    async def _follow(
        self,
        log: Log,
        stretch: Stretch,
        version: int,
        *,
        known: Saved | None = None,
        reads: int = _MOST_STRETCHES,
    ) -> _Reached | None:
        """The game at the end of a stretch, unless that is not a quick way to `version`."""
        if stretch.snapshot is not None:
            before = snapshots.unpack(log.header, stretch.after, stretch.snapshot)
        else:
            before = known if stretch.after >= 0 else Saved.blank(log.header)
            if before and before.header.revision != log.header.revision:
                before = replace(before, header=log.header)
        if before is None or stretch.after + len(stretch.entries) != version:
            return None

        records = [history.read_record(log.header, entry) for entry in stretch.entries]
        origin, standing = history.standing(records, stretch.after)
        if origin == stretch.after:
            start = before
        elif earlier := await self._seek(log, origin, reads):
            start = earlier.saved
        else:
            return None

        position = self._cache.thaw(log.game, start)
        steps = [history.apply(record, position) for record in standing]
        last = reduce(history.last_move, standing, start.summary.last_move)
        summary = before.summary
        for record, entry in zip(records, stretch.entries, strict=True):
            summary = history.summarise(summary, record, entry, position, last)
        return _Reached(start.then(steps, summary, position), position)
