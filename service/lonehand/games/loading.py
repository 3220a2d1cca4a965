"""Getting a game out of the store, at its head or at any version before."""

from collections.abc import Sequence

import msgspec

from lonehand.engine import Code, Position, Refusal
from lonehand.games import history
from lonehand.games.access import Call
from lonehand.games.history import Saved
from lonehand.games.service import Service
from lonehand.store.logs import News
from lonehand.store.records import Bearer, Header, Stored

SHORT_LOG = 64
"""The most entries that are folded in this process and not in a worker."""


async def load(service: Service, bearer: Bearer, game: str) -> Saved:
    """The game at its head, for a caller whose token Redis has just accepted."""
    return (await load_with_receipt(service, bearer, game, b""))[0]


async def load_with_receipt(
    service: Service, bearer: Bearer, game: str, key: bytes
) -> tuple[Saved, bytes | None]:
    cached = service.cache.get(game)
    known = cached.saved if cached else None
    receipt, news = await service.logs.read(bearer, game, known.summary if known else None, key)
    if news is None:
        assert known is not None
        service.cache.put(game, known)
        return known, receipt
    saved, position = _caught_up(service, game, news, known) or (None, None)
    if saved is None:
        entries = await service.logs.entries(game, 0, news.summary.version, news.summary.tag)
        saved = await _rebuild(service, news.header, entries)
        await service.logs.save_snapshot(game, saved.summary, saved.dump())
    service.cache.put(game, saved, position, contested=known is not None)
    return saved, receipt


async def at_version(
    call: Call, game: str, head: Saved, version: int | None, field: str = "version"
) -> Saved:
    if version is None or version == head.summary.version:
        return head
    return (await with_log(call, game, head, version, field))[0]


async def with_log(
    call: Call, game: str, head: Saved, version: int, field: str = "version"
) -> tuple[Saved, list[Stored]]:
    """The game at a version, and its log up to there."""
    latest = head.summary.version
    if version > latest:
        message = f"This game has no version {version}: it is at {latest}."
        raise Refusal(Code.NOT_FOUND, message, field=field, current_version=latest)
    await call.charge_costly()
    entries = await call.service.logs.entries(game, 0, version)
    return await _rebuild(call.service, head.header, entries), entries


def _caught_up(
    service: Service, game: str, news: News, known: Saved | None
) -> tuple[Saved, Position] | None:
    """The game at its head, unless that takes more of the log than the news has."""
    header, summary = news.header, news.summary
    ruleset = history.ruleset_of(header, summary.rules_version)
    if news.base + len(news.entries) != summary.version:
        return None
    if known and news.base >= 0 and news.snapshot is None:
        base, position = known, service.cache.thaw(game, known)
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


async def _rebuild(service: Service, header: Header, entries: Sequence[Stored]) -> Saved:
    if len(entries) <= SHORT_LOG:
        return history.rebuild(header, entries)
    return await service.historian.run(history.rebuild, header, entries)
