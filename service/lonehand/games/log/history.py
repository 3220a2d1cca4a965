"""From stored entries to positions. Pure, so that long histories can go to a worker."""

import random
from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Any

import msgspec
from msgspec import Raw

from lonehand.engine import Code, Fact, OldStep, Position, Refusal, Ruleset, Step
from lonehand.rulesets import RULESETS
from lonehand.store.records import FORMAT, EntryKind, Header, Record, Stored, Summary
from lonehand.store.replies import damaged, decoded

encode = msgspec.json.Encoder().encode
_RECORDS = msgspec.json.Decoder(Record)
_MOST_BEHIND = 6000
"""The bytes of log by which a game in memory may be ahead of its snapshot."""


class Saved(msgspec.Struct, frozen=True):
    """A game at one version, frozen, so that requests can share it."""

    header: Header
    summary: Summary
    snapshot: bytes
    since: tuple[Step, ...] = ()
    """The steps after the snapshot. Keeping a few is cheaper than a new snapshot for each."""
    behind: int = 0
    """The bytes of their entries."""

    def thaw(self) -> Position:
        """A private copy of the position."""
        position = Position.load(RULESETS[self.header.ruleset], self.snapshot)
        for step in self.since:
            position.fold(step.facts, step.counters)
        return position

    def dump(self) -> bytes:
        """A snapshot of this very version."""
        return self.thaw().dump() if self.since else self.snapshot

    def then(self, steps: Sequence[Step], size: int, summary: Summary, now: Position) -> "Saved":
        """The game after some more steps, whose entries have `size` bytes."""
        if (behind := self.behind + size) > _MOST_BEHIND:
            return Saved(self.header, summary, now.dump())
        return Saved(self.header, summary, self.snapshot, (*self.since, *steps), behind)


def ruleset_of(header: Header, rules_version: int = 0) -> Ruleset[Any, Any]:
    """A game's ruleset, unless a newer release wrote it: this one would drop unknown fields."""
    ruleset = RULESETS.get(header.ruleset)
    if ruleset is None or header.format > FORMAT or rules_version > ruleset.version:
        message = "This game was played on a newer release than this process runs."
        raise Refusal(Code.UNAVAILABLE, message, retry_after=1)
    return ruleset


def read_record(header: Header, entry: Stored) -> Record:
    record = decoded(_RECORDS, entry.body, "an entry of its log")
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
        raise damaged(f"version {record.version} is not as its rules stored it") from error
    return msgspec.structs.replace(
        record,
        rules_version=ruleset.version,
        setup=raw(old.setup),
        action=raw(old.action),
        events=raw(old.facts),
    )


def facts_of(ruleset: Ruleset[Any, Any], record: Record) -> list[Fact]:
    events = upcast(ruleset, record).events
    return decoded(ruleset.facts_decoder, events, f"version {record.version}")


def fold(header: Header, entries: Sequence[Stored], position: Position) -> list[Step] | None:
    """Move a position on by the entries that follow it, and give the steps that still stand.

    It gives None if one of them undoes to before the position.
    """
    line = _standing([read_record(header, entry) for entry in entries])
    return None if line is None else [_apply(record, position) for record in line]


def rebuild(header: Header, entries: Sequence[Stored]) -> Saved:
    """The game after the first so many entries of its log."""
    records = [read_record(header, entry) for entry in entries]
    position = Position.blank(ruleset_of(header))
    if (line := _standing(records)) is None:
        raise damaged("an undo names a version that is not in its log")
    for record in line:
        _apply(record, position)
    last = records[-1]
    while last.restored_version is not None:
        last = records[last.restored_version]
    summary = Summary(
        version=len(entries) - 1,
        tag=entries[-1].tag,
        rules_version=records[-1].rules_version,
        status=position.state.status,
        outcome=position.state.outcome,
        updated_at=records[-1].at,
        undos=sum(record.kind is EntryKind.UNDO for record in records),
        undo_to=last.version - 1,
        log_bytes=sum(len(entry.body) for entry in entries),
    )
    return Saved(header, summary, position.dump())


def summarise(
    before: Summary | None, record: Record, entry: Stored, position: Position, undo_to: int
) -> Summary:
    """The summary after one more entry, which led to `position`."""
    return Summary(
        record.version,
        entry.tag,
        record.rules_version,
        position.state.status,
        position.state.outcome,
        record.at,
        (before.undos if before else 0) + (record.kind is EntryKind.UNDO),
        undo_to,
        (before.log_bytes if before else 0) + len(entry.body),
    )


def store(record: Record) -> Stored:
    return Stored(f"{random.getrandbits(48):012x}", encode(record))


def raw(value: object) -> Raw:
    return Raw(encode(value))


def now() -> datetime:
    return datetime.now(UTC)


def _apply(record: Record, position: Position) -> Step:
    step = Step(facts_of(position.ruleset, record), record.counters)
    try:
        position.fold(step.facts, step.counters)
    except Exception as error:
        raise damaged(f"version {record.version} does not follow from those before") from error
    return step


def _standing(records: list[Record]) -> list[Record] | None:
    """The records that no undo has taken back, or None if one goes back to before them all."""
    line, place = [], len(records) - 1
    while place >= 0:
        record = records[place]
        if record.restored_version is None:
            line.append(record)
            place -= 1
        elif not 0 <= record.restored_version < record.version:
            raise damaged(f"version {record.version} undoes to a version that is not before it")
        elif (place := place - (record.version - record.restored_version)) < -1:
            return None
    return line[::-1]
