"""From stored entries to positions. It does no I/O, so that long histories can go to a worker."""

import logging
import random
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from datetime import UTC, datetime
from typing import Any, Self

import msgspec
from msgspec import Raw
from msgspec.structs import replace

from lonehand.engine import Code, Fact, Illegal, OldStep, Position, Refusal, Ruleset, Step, _
from lonehand.rulesets import RULESETS
from lonehand.store.records import (
    FORMAT,
    EntryKind,
    Header,
    LastMove,
    Pause,
    Record,
    Stored,
    Summary,
)
from lonehand.store.replies import damaged, decoded

log = logging.getLogger(__name__)

encode = msgspec.json.Encoder().encode
_RECORDS = msgspec.json.Decoder(Record)
_MOST_BEHIND = 6000
"""The bytes of log by which a game in memory may be ahead of its dumped position."""


class Saved(msgspec.Struct, frozen=True):
    """A game at one version, frozen, so that requests can share it."""

    header: Header
    summary: Summary
    base: bytes
    """The dump of its position, or of one a few steps earlier."""
    since: tuple[Step, ...] = ()
    """The steps after that. Keeping a few is cheaper than a new dump for each."""
    behind: int = 0
    """The bytes of their entries."""

    @classmethod
    def blank(cls, header: Header) -> Self:
        """The game before its first entry."""
        position = Position.blank(ruleset_of(header))
        summary = Summary(
            version=-1,
            nonce="",
            rules_version=position.ruleset.version,
            status=position.state.status,
            outcome=None,
            updated_at=header.created_at,
            undos=0,
            undo_to=-1,
            log_bytes=0,
        )
        return cls(header, summary, position.dump())

    def thaw(self) -> Position:
        """A private copy of the position."""
        position = Position.load(ruleset_of(self.header), self.base)
        for step in self.since:
            position.fold(step.facts, step.counters)
        return position.remember()

    def then(self, steps: Sequence[Step], summary: Summary, now: Position) -> "Saved":
        """The game after some more steps, which have led to the position `now`."""
        behind = self.behind + summary.log_bytes - self.summary.log_bytes
        if behind > _MOST_BEHIND:
            return Saved(self.header, summary, now.dump())
        return Saved(self.header, summary, self.base, (*self.since, *steps), behind)


def ruleset_of(header: Header, rules_version: int = 0) -> Ruleset[Any, Any]:
    """A game's ruleset, under its house rules. A newer release's game is refused, since this one
    would drop the fields that it does not know."""
    ruleset = RULESETS.get(header.ruleset)
    if ruleset is None:
        message = _(
            "This game's ruleset, {name!r}, is not installed here. The game is kept, and will "
            "open once the ruleset is back.",
            name=header.ruleset,
        )
        raise Refusal(Code.UNAVAILABLE, message, key="ruleset-not-installed")
    if header.format > FORMAT or rules_version > ruleset.version:
        message = _("This game was played on a newer release than this process runs.")
        raise Refusal(Code.UNAVAILABLE, message, key="newer-release", retry_after=1)
    try:
        return ruleset.changed(header.house_rules) if header.house_rules else ruleset
    except msgspec.DecodeError as error:
        raise damaged("header.houseRules") from error


def read_record(header: Header, entry: Stored) -> Record:
    record = decoded(_RECORDS, entry.body, "log")
    ruleset_of(header, record.rules_version)
    return record


def upcast(ruleset: Ruleset[Any, Any], record: Record) -> Record:
    """A record as today's rules would have stored it. The log itself is never rewritten."""
    if record.rules_version == ruleset.version:
        return record
    try:
        parts = map(msgspec.json.decode, (record.setup, record.action, record.events))
        ruleset.upcast(old := OldStep(record.rules_version, *parts))
    except Exception as error:
        raise damaged(f"log[{record.version}]") from error
    return replace(
        record,
        rules_version=ruleset.version,
        setup=raw(old.setup),
        action=raw(old.action),
        events=raw(old.facts),
    )


def facts_of(ruleset: Ruleset[Any, Any], record: Record) -> list[Fact]:
    events = upcast(ruleset, record).events
    return decoded(ruleset.facts_decoder, events, f"log[{record.version}].events")


def previous(record: Record) -> int:
    """The version whose position a record starts from."""
    if record.restored_version is None:
        return record.version - 1
    if not 0 <= record.restored_version < record.version:
        raise damaged(f"log[{record.version}].restoredVersion")
    return record.restored_version


def standing(records: Sequence[Record], after: int) -> tuple[int, list[Record]]:
    """Of the records that follow a version, those that no undo has taken back, and the version
    that these start from. That is `after`, unless an undo went further back."""
    kept, version = [], after + len(records)
    while version > after:
        record = records[version - after - 1]
        if record.version != version:
            raise damaged(f"log[{version}].version")
        if record.restored_version is None:
            kept.append(record)
        version = previous(record)
    return version, kept[::-1]


def apply(record: Record, position: Position) -> Step:
    step = Step(facts_of(position.ruleset, record), record.counters)
    try:
        position.fold(step.facts, step.counters)
    except Exception as error:
        raise damaged(f"log[{record.version}].events") from error
    return step


def last_move(before: LastMove, record: Record) -> LastMove:
    """The last move after a record, given that of the version which it starts from."""
    if record.kind is EntryKind.UNDO:
        return before
    share, seats = (record.by.share, record.by.seats) if record.by else (None, ())
    resumed = before.pause if record.kind is EntryKind.ROLL else None
    undo_to = before.undo_to if resumed and share == before.share else record.version - 1
    if not record.paused:
        return LastMove(undo_to, share)
    pause = resumed or Pause(msgspec.json.decode(record.action), record.role, seats, ())
    return LastMove(undo_to, share, replace(pause, rolls=pause.rolls + record.rolls))


def summarise(
    before: Summary, record: Record, entry: Stored, position: Position, last: LastMove
) -> Summary:
    """The summary after one more entry, which led to `position`."""
    return Summary(
        version=record.version,
        nonce=entry.nonce,
        rules_version=record.rules_version,
        status=position.state.status,
        outcome=position.state.outcome,
        updated_at=record.at,
        undos=before.undos + (record.kind is EntryKind.UNDO),
        log_bytes=before.log_bytes + len(entry.body),
        undo_to=last.undo_to,
        share=last.share,
        pause=last.pause,
    )


def blaming_the_file(header: Header) -> AbstractContextManager[None]:
    """Refuse, and do not fail, where the rules trip over what an unverified import left them.

    Its events were checked against the ruleset's invariants, but those cannot foresee every edit.
    """
    return nullcontext() if header.verified else _refusing_failures()


@contextmanager
def _refusing_failures() -> Iterator[None]:
    try:
        yield
    except Refusal:
        raise
    except Exception as error:
        log.warning("The rules failed on an unverified game: %r", error)
        message = _(
            "This game came from a file that could not be verified, and the rules cannot go on"
            " from what it holds. Try another move, or undo."
        )
        raise Illegal(message, key="unverified-history") from None


def store(record: Record) -> Stored:
    return Stored(nonce=f"{random.getrandbits(48):012x}", body=encode(record))


def raw(value: object) -> Raw:
    return Raw(encode(value))


def now() -> datetime:
    return datetime.now(UTC)
