"""Reading and writing the log of one game."""

import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from typing import Any, NamedTuple

import msgspec
from msgspec import Struct

from lonehand.engine import Code, Refusal, _
from lonehand.settings import Settings
from lonehand.store import keys
from lonehand.store.nodes import Nodes
from lonehand.store.records import Bearer, Claim, Grant, Header, Snapshot, Stored, Summary
from lonehand.store.replies import OverQuota, Unavailable, checked, damaged, decoded
from lonehand.store.scripts import Script, Value

_READ = Script.load("read")
_SEEK = Script.load("seek")
_PAGE = Script.load("page")
_SNAPSHOT = Script.load("snapshot")
_STAGE = Script.load("stage")
_APPEND = Script.load("append", durable=True)
_CREATE = Script.load("create", durable=True)
_DELETE = Script.load("delete", durable=True)
_RENAME = Script.load("rename", durable=True)
_CONFIRM = Script.load("confirm", durable=True)

_ENTRIES_AT_ONCE = 100
_BYTES_AT_ONCE = 512 << 10
"""One script reads or writes about this much of a log, since Redis does nothing else meanwhile."""

_encode = msgspec.json.Encoder().encode
HEADERS = msgspec.json.Decoder(Header)
SUMMARIES = msgspec.json.Decoder(Summary)
GRANTS = msgspec.json.Decoder(Grant)


class Log(Struct, frozen=True):
    """A game's log up to one head, which a bearer may read.

    A failover can change a log between two reads. So each read of it is refused unless this head
    is still there, and what is read is always of one history.
    """

    game: str
    bearer: Bearer
    header: Header
    head: Summary


class Receipt(Struct, frozen=True):
    """An idempotency key, hashed with its caller, and what to remember under it."""

    key: bytes
    value: str


NO_RECEIPT = Receipt(b"", "")


class Stretch(NamedTuple):
    """The way to one version from an earlier one."""

    after: int
    """The version that `entries` follow: the reader's own, the snapshot's, or -1."""
    snapshot: bytes | None
    entries: list[Stored]
    """They stop short if the way is long."""


class Reading(NamedTuple):
    log: Log
    receipt: bytes | None
    stretch: Stretch | None
    """The way to the head, unless the reader is there already."""


class Page(NamedTuple):
    follows: str
    """The nonce of the entry before the first, or nothing if there is none."""
    entries: list[Stored]


class Logs:
    def __init__(self, nodes: Nodes, stamp: str, settings: Settings) -> None:
        self._nodes = nodes
        self._stamp = stamp
        self._lifetime = round(settings.retention_days * 86_400_000)
        self._most_games = settings.max_games
        self._quota = settings.max_player_bytes

    async def read(
        self, claim: Claim, game: str, known: tuple[Header, Summary] | None, key: bytes
    ) -> Reading:
        """Check a token, and learn how its game stands and what an idempotency key has made."""
        reply = await self._nodes.call(
            _READ,
            **_addressing(claim, game),
            is_share=int(bool(claim.game)),
            known_version=known[1].version if known else -1,
            known_nonce=known[1].nonce if known else "",
            known_revision=known[0].revision if known else 0,
            stamp=self._stamp,
            key=key,
        )
        grant, receipt, *changed = checked(reply)
        if claim.game:
            claim = claim._replace(grant=decoded(GRANTS, grant, "shares"))
        if known and not changed:
            return Reading(Log(game, Bearer(claim), *known), receipt, None)
        header, head, summary, stretch = changed
        header, summary = decoded(HEADERS, header, "header"), decoded(SUMMARIES, summary, "summary")
        if head != f"{summary.version}:{summary.nonce}".encode():
            raise damaged("summary")
        return Reading(Log(game, Bearer(claim), header, summary), receipt, _stretch(*stretch))

    async def seek(self, log: Log, version: int) -> Stretch:
        """The way to a version from the nearest snapshot."""
        return _stretch(*await self._at_head(_SEEK, log, stamp=self._stamp, version=version))

    async def page(
        self,
        log: Log,
        first: int,
        last: int,
        *,
        room: int = _BYTES_AT_ONCE,
        largest: int | None = None,
    ) -> Page:
        """The entries from `first` towards `last` that fit in `room` bytes. The first comes even
        if it does not fit, unless it has more bytes than `largest`."""
        follows, entries = await self._at_head(
            _PAGE, log, first=first, last=last, room=room, largest=largest or ""
        )
        return Page(follows.decode(errors="replace"), _stored(entries))

    async def entries(self, log: Log, last: int) -> list[Stored]:
        """A whole log, up to a version."""
        found: list[Stored] = []
        while (first := len(found)) <= last:
            found += (await self.page(log, first, min(last, first + _ENTRIES_AT_ONCE))).entries
        return found

    async def append(
        self,
        log: Log,
        *,
        entry: Stored,
        summary: Summary,
        receipt: Receipt,
        snapshot: Snapshot | None,
        within_quota: bool,
        drop_snapshots: bool,
    ) -> bool:
        """Add an entry, if the token is still good, the key is new and the head has not moved."""
        named: dict[str, Value] = {
            **_addressing(log.bearer, log.game, log.header.external_id),
            "lifetime": self._lifetime,
            "stamp": self._stamp,
            "expected_head": f"{log.head.version}:{log.head.nonce}",
            "revision": log.header.revision,
            "version": summary.version,
            "nonce": entry.nonce,
            "entry": entry.body,
            "summary": _encode(summary),
            "key": receipt.key,
            "receipt": receipt.value,
            "score": _score(),
            "size": summary.log_bytes,
            "quota": self._quota if within_quota else "",
            "block": snapshot.block if snapshot else "",
            "snapshot": _labelled(snapshot) if snapshot else "",
            "drop_snapshots": int(drop_snapshots),
        }
        reply = await self._nodes.call_with(_APPEND, named)
        if reply == b"OVER_QUOTA":
            raise OverQuota(self._quota)
        return bool(reply == b"OK")

    async def create(
        self,
        log: Log,
        *,
        entries: Sequence[Stored],
        snapshots: Sequence[Snapshot],
        receipt: Receipt,
    ) -> bool:
        """Store a whole game, unless the receipt's key is known."""
        where, staged = _addressing(log.bearer, log.game, log.header.external_id), 0
        *batches, last_batch = _batches(entries)
        for batch in batches:
            await self._nodes.call(_STAGE, *_flat(batch), **where, version=staged)
            staged += len(batch)
        *earlier, latest = snapshots
        reply = await self._nodes.call(
            _CREATE,
            *_flat(last_batch),
            **where,
            lifetime=self._lifetime,
            stamp=self._stamp,
            receipt_key=keys.receipt(log.bearer.player, receipt.key),
            receipt=receipt.value,
            most_games=self._most_games,
            size=log.head.log_bytes,
            quota=self._quota,
            header=_encode(log.header),
            summary=_encode(log.head),
            block=latest.block,
            snapshot=_labelled(latest),
            score=_score(),
            staged=staged,
            campaign=keys.campaign_score(log.header.campaign) if log.header.campaign else "",
            earlier_shares=keys.of_game(log.header.continues or log.game).shares,
        )
        match checked(reply):
            case b"KNOWN":
                return False
            case b"TOO_MANY_GAMES":
                message = _(
                    "A player may keep {most} games. Delete one to make room.",
                    most=self._most_games,
                )
                raise Refusal(Code.LIMIT_REACHED, message, key="too-many-games")
            case b"OVER_QUOTA":
                raise OverQuota(self._quota)
            case b"STAGING_LOST":
                raise Unavailable("a failover lost part of a new game's log")
        if earlier:
            await self.keep_snapshots(log, earlier)
        return True

    async def rename(self, log: Log, header: Header) -> bool:
        """Give a game its next header, unless it has had another since it was read."""
        reply = await self._nodes.call(
            _RENAME,
            **_addressing(log.bearer, log.game, log.header.external_id),
            renamed_games=keys.index(log.bearer.player, header.external_id),
            revision=log.header.revision,
            header=_encode(header),
            new_revision=header.revision,
        )
        return bool(checked(reply) == b"OK")

    async def delete(self, bearer: Bearer, game: str) -> None:
        meta, external_id = keys.of_game(game).meta, None
        try:
            header = await self._nodes.send(meta, ("HGET", meta, "header"))
            external_id = decoded(HEADERS, header or b"", "header").external_id
        except Refusal as refusal:
            if refusal.code is not Code.GAME_DAMAGED:
                raise
        checked(await self._nodes.call(_DELETE, **_addressing(bearer, game, external_id)))

    async def keep_snapshots(self, log: Log, snapshots: Sequence[Snapshot]) -> None:
        """Store some snapshots if the store can take them: they are only a cache."""
        pairs = [part for snapshot in snapshots for part in (snapshot.block, _labelled(snapshot))]
        with suppress(Unavailable):
            await self._at_head(_SNAPSHOT, log, *pairs, stamp=self._stamp)

    async def confirm(self, log: Log) -> None:
        """Before acknowledging an earlier write again, see that it stands, on the replicas too."""
        await self._at_head(_CONFIRM, log)

    async def _at_head(self, script: Script, log: Log, /, *rest: Value, **named: Value) -> Any:
        named.update(head_version=log.head.version, head_nonce=log.head.nonce)
        where = _addressing(log.bearer, log.game)
        return checked(await self._nodes.call(script, *rest, **where, **named))


@lru_cache(maxsize=1024)
def _addressing(claim: Claim, game: str, external_id: str | None = None) -> Mapping[str, str]:
    """The keys and arguments that are the same each time that a token is used on a game."""
    return keys.of_game(game)._asdict() | {
        "credentials": keys.credentials(claim.player, claim.game),
        "sizes": keys.sizes(claim.player),
        "games": keys.index(claim.player),
        "named_games": keys.index(claim.player, external_id),
        "campaigns": keys.campaigns(claim.player),
        "changes": keys.changes(claim.player),
        "channel": keys.channel(claim.player),
        "token": claim.token_id,
        "game": game,
    }


def _batches(entries: Sequence[Stored]) -> Iterator[list[Stored]]:
    batch: list[Stored] = []
    size = 0
    for entry in entries:
        if len(batch) == _ENTRIES_AT_ONCE or size >= _BYTES_AT_ONCE:
            yield batch
            batch, size = [], 0
        batch.append(entry)
        size += len(entry.body)
    yield batch


def _flat(entries: Sequence[Stored]) -> list[str | bytes]:
    return [part for entry in entries for part in (entry.nonce, entry.body)]


def _labelled(snapshot: Snapshot) -> bytes:
    return b"%d:%b" % (snapshot.version, snapshot.packed)


def _score() -> int:
    return time.time_ns() // 1000


def _stretch(after: int, snapshot: bytes | None, entries: Any) -> Stretch:
    return Stretch(after, snapshot, _stored(entries))


def _stored(entries: list[tuple[bytes, bytes]] | None) -> list[Stored]:
    if entries is None:
        raise damaged("log")
    return [Stored(nonce.decode(errors="replace"), body) for nonce, body in entries]
