"""Reading and writing the log of one game."""

import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple

import msgspec

from lonehand.engine import Code, Refusal
from lonehand.store import keys
from lonehand.store.link import Command
from lonehand.store.nodes import Nodes, Script, Unavailable
from lonehand.store.records import Bearer, Header, Stored, Summary
from lonehand.store.replies import checked, damaged, decoded

_READ = Script.load("read")
_SNAPSHOT = Script.load("snapshot")
_STAGE = Script.load("stage")
_APPEND = Script.load("append", durable=True)
_CREATE = Script.load("create", durable=True)
_DELETE = Script.load("delete", durable=True)
_CONFIRM = Script.load("confirm", durable=True)

_PAGE = 250
_STAGED_AT_ONCE = 100
_encode = msgspec.json.Encoder().encode
HEADERS = msgspec.json.Decoder(Header)
SUMMARIES = msgspec.json.Decoder(Summary)


class Receipt(NamedTuple):
    """An idempotency key, hashed with its caller, and what to remember under it."""

    key: bytes | str
    value: bytes | str


NO_RECEIPT = Receipt("", "")
NO_SNAPSHOT = b""


@dataclass(frozen=True, slots=True)
class News:
    """How a game stands, where that is not what the reader knew."""

    header: Header
    summary: Summary
    base: int
    """The version that `entries` follow: the reader's, a snapshot's, or -1."""
    snapshot: bytes | None
    entries: list[Stored]
    """They may stop short of the head."""


class Logs:
    def __init__(self, nodes: Nodes, stamp: str, retention_days: float = 0) -> None:
        self._nodes = nodes
        self._stamp = stamp
        self._lifetime = round(retention_days * 86_400_000)

    async def read(
        self, bearer: Bearer, game: str, known: Summary | None, key: bytes = b""
    ) -> tuple[bytes | None, News | None]:
        """Check the token; give the key's receipt, and the news unless `known` is the head."""
        head = (known.version, known.tag) if known else (-1, "")
        args = (bearer.token_id, int(bool(bearer.game)), *head, self._stamp, key)
        reply = await self._nodes.run(_READ, _keys_to_read(bearer, game), args)
        receipt, *changed = checked(reply)
        if not changed:
            return receipt, None
        header, actual_head, summary, base, snapshot, entries = changed
        news = News(
            decoded(HEADERS, header, "its header"),
            decoded(SUMMARIES, summary, "its summary"),
            base,
            snapshot,
            _stored(entries, base + 1),
        )
        if actual_head != f"{news.summary.version}:{news.summary.tag}".encode():
            raise damaged("its summary is not of its head")
        return receipt, news

    async def entries(
        self, game: str, first: int, last: int, tag: str | None = None
    ) -> list[Stored]:
        """Some versions of a game that the caller has just been allowed to read.

        A failover can change a log between two reads. So pages overlap, to show that they are of
        one history, and `tag` is what the caller knows the last entry's to be.
        """
        log = keys.of_game(game).log
        found: list[Stored] = []
        while first + len(found) <= last:
            overlap = found[-1:]
            start = first + len(found) - len(overlap)
            end = min(last, start + _PAGE)
            reply = await self._nodes.send(log, ("XRANGE", log, f"{start}-1", f"{end}-1"))
            page = _stored(reply, start)
            if len(page) <= end - start or page[: len(overlap)] != overlap:
                raise _changed()
            found += page[len(overlap) :]
        if tag is not None and found[-1].tag != tag:
            raise _changed()
        return found

    async def append(
        self,
        bearer: Bearer,
        game: str,
        header: Header,
        before: Summary,
        after: Summary,
        body: bytes,
        receipt: Receipt,
        snapshot: bytes | None,
    ) -> bool:
        """Add an entry, if the token is good, the key is new and `before` is still the head.

        A snapshot replaces the stored one, and `NO_SNAPSHOT` deletes it.
        """
        where, constant = _addressing(bearer, game, header.external_id, self._lifetime)
        args = (
            *(*constant, f"{before.version}:{before.tag}", after.version, after.tag, body),
            *(_encode(after), *receipt, _score()),
            *(() if snapshot is None else (self._stamp, snapshot)),
        )
        return bool(await self._nodes.run(_APPEND, where, args))

    async def create(
        self,
        bearer: Bearer,
        game: str,
        header: Header,
        summary: Summary,
        entries: Sequence[Stored],
        receipt: Receipt,
        snapshot: bytes,
        most_games: int,
    ) -> bool:
        """Store a whole game, unless the receipt's key is known."""
        staged = await self._stage(game, entries)
        where = (
            *(keys.tokens(bearer.player), *keys.of_game(game)[:3]),
            keys.of_player(bearer.player, f"receipt:{receipt.key!s}"),
            *_indexes(bearer, header.external_id),
        )
        args = (
            *(bearer.token_id, receipt.value, most_games, _encode(header), _encode(summary)),
            *(self._stamp, snapshot, game, _score(), self._lifetime, staged),
            *_flat(entries[staged:]),
        )
        reply = checked(await self._nodes.run(_CREATE, where, args))
        if reply == b"LIMIT_REACHED":
            message = f"A player may keep {most_games} games. Delete one to make room."
            raise Refusal(Code.LIMIT_REACHED, message)
        if reply == b"STAGING_LOST":
            raise Unavailable("a failover lost part of a new game's log")
        return bool(reply == b"OK")

    async def _stage(self, game: str, entries: Sequence[Stored]) -> int:
        """Write all of a long log but its last stretch, and give how many entries that was."""
        staged, log = 0, keys.of_game(game).log
        while len(entries) - staged > _STAGED_AT_ONCE:
            stretch = entries[staged : staged + _STAGED_AT_ONCE]
            await self._nodes.run(_STAGE, [log], (staged, *_flat(stretch)))
            staged += _STAGED_AT_ONCE
        return staged

    async def delete(self, bearer: Bearer, game: str) -> None:
        where, external_id = keys.of_game(game), None
        try:
            header = await self._nodes.send(where.meta, ("HGET", where.meta, "header"))
            external_id = decoded(HEADERS, header or b"", "its header").external_id
        except Refusal as refusal:
            if refusal.code is not Code.GAME_DAMAGED:
                raise
        everything = (keys.tokens(bearer.player), *where, *_indexes(bearer, external_id))
        args = (bearer.token_id, game, keys.channel(bearer.player))
        checked(await self._nodes.run(_DELETE, everything, args))

    async def save_snapshot(self, game: str, summary: Summary, position: bytes) -> None:
        where = keys.of_game(game)
        args = (summary.version, summary.tag, self._stamp, position)
        with suppress(Unavailable):
            await self._nodes.run(_SNAPSHOT, (where.meta, where.snapshot), args)

    async def confirm(self, game: str, summary: Summary) -> None:
        """Before acknowledging an earlier write again, see that it stands, on the replicas too."""
        where, head = keys.of_game(game), (summary.version, summary.tag)
        if not await self._nodes.run(_CONFIRM, where[:2], head):
            raise _changed()


def _changed() -> Unavailable:
    return Unavailable("a failover or a delete", "The game changed while it was being read.")


@lru_cache(maxsize=1024)
def _keys_to_read(bearer: Bearer, game: str) -> Command:
    return _credentials(bearer), *keys.of_game(game)[:4]


@lru_cache(maxsize=1024)
def _addressing(
    bearer: Bearer, game: str, external_id: str | None, lifetime: int
) -> tuple[Command, Command]:
    """The keys of an append, and those of its arguments that are the same for each of a game's."""
    where = (_credentials(bearer), *keys.of_game(game), *_indexes(bearer, external_id))
    return where, (bearer.token_id, game, str(lifetime), keys.channel(bearer.player))


def _credentials(bearer: Bearer) -> str:
    return keys.of_game(bearer.game).shares if bearer.game else keys.tokens(bearer.player)


def _indexes(bearer: Bearer, external_id: str | None) -> tuple[str, ...]:
    every = keys.index(bearer.player)
    return (every,) if external_id is None else (every, keys.index(bearer.player, external_id))


def _flat(entries: Sequence[Stored]) -> list[str | bytes]:
    return [part for entry in entries for part in (entry.tag, entry.body)]


def _score() -> int:
    return time.time_ns() // 1000


def _stored(entries: list[Any], first: int) -> list[Stored]:
    for version, (entry_id, fields) in enumerate(entries, first):
        if entry_id != b"%d-1" % version or len(fields) < 4:
            raise damaged(f"version {version} is missing from its log")
    return [Stored(fields[1].decode(errors="replace"), fields[3]) for _, fields in entries]
