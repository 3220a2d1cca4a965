"""Going through a whole log, each entry once, however its undos branch."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from lonehand.engine import Position
from lonehand.games.log import history, snapshots
from lonehand.games.log.history import Saved
from lonehand.store.records import Header, Record, Snapshot, Stored, Summary
from lonehand.store.replies import damaged


class WholeGame(NamedTuple):
    """All that is stored of a new game."""

    saved: Saved
    entries: Sequence[Stored]
    snapshots: list[Snapshot]


def whole_game(header: Header, entries: Sequence[Stored]) -> WholeGame:
    saved, kept = rebuild(header, entries, len(entries) - 1)
    return WholeGame(saved, entries, kept)


def walk(records: Sequence[Record], position: Position) -> Iterator[tuple[Record, Position]]:
    """Each record with the position that it starts from, which the caller must move on by it.

    Undos make a log a tree, and a position has to be kept where that branches. The largest branch
    goes last, when the position can be let go, so at most log2(len(records)) are kept at once.
    """
    branches: list[list[int]] = [[] for _record in records]
    sizes = [1] * len(records)
    for record in reversed(records[1:]):
        branches[history.previous(record)].append(record.version)
        sizes[history.previous(record)] += sizes[record.version]
    waiting: list[tuple[int, bytes | None]] = [(0, None)]
    while waiting:
        version, kept = waiting.pop()
        if kept is not None:
            position = Position.load(position.ruleset, kept)
        yield records[version], position
        if following := sorted(branches[version], key=sizes.__getitem__, reverse=True):
            *later, smallest = following
            kept = position.dump() if later else None
            waiting += [*((branch, kept) for branch in later), (smallest, None)]


def rebuild(
    header: Header, entries: Sequence[Stored], version: int
) -> tuple[Saved, list[Snapshot]]:
    """The game at one version of a log, and the snapshots for all of it."""
    records = [history.read_record(header, entry) for entry in entries]
    saved = Saved.blank(header)
    summaries = _summaries(saved, records, entries)
    last_due = {r.version // snapshots.BLOCK: r.version for r in records if snapshots.is_due(r)}
    wanted, taken = {version, *last_due.values()}, []
    for record, position in walk(records, saved.thaw()):
        history.apply(record, position)
        if record.version in wanted:
            state = position.state
            summary = replace(summaries[record.version], status=state.status, outcome=state.outcome)
            taken.append(snapshots.take(record, summary, position))
            if record.version == version:
                saved = Saved(header, summary, position.dump())
    # As in play, a block's later snapshot replaces its earlier one.
    by_block = {snapshot.block: snapshot for snapshot in sorted(filter(None, taken))}
    return saved, list(by_block.values())


def _summaries(blank: Saved, records: Sequence[Record], entries: Sequence[Stored]) -> list[Summary]:
    """Each version's summary, but for its status and outcome, which only its position can tell."""
    summary, position = blank.summary, blank.thaw()
    summaries: list[Summary] = []
    for version, (record, entry) in enumerate(zip(records, entries, strict=True)):
        if record.version != version:
            raise damaged(f"log[{version}].version")
        before = summaries[history.previous(record)] if version else summary
        last = history.last_move(before.last_move, record)
        summary = history.summarise(summary, record, entry, position, last)
        summaries.append(summary)
    return summaries
