"""Verifying an export, by playing it again."""

from typing import Any

import msgspec
from msgspec.structs import replace

from lonehand.engine import (
    Broken,
    Code,
    Invalid,
    Position,
    Refusal,
    Role,
    Ruleset,
    Step,
    TooLarge,
    reworded,
)
from lonehand.games.files.export import Export, ExportedEntry, read_export
from lonehand.games.log import history
from lonehand.games.log.history import Saved
from lonehand.games.showing import show_events
from lonehand.rulesets import find_ruleset
from lonehand.store.records import (
    FORMAT,
    DiceMode,
    EntryKind,
    Header,
    Mode,
    Origin,
    Record,
    Stored,
)

_YEARS = range(1970, 9999)
"""The times that every client can show, in any time zone."""


class _PlaysDifferently(Exception):
    """A step that older rules made is not what today's rules give."""


def replay(document: bytes, most_actions: int | None = None) -> tuple[Saved, list[Stored]]:
    """The game in a document, if each entry is what its seed and its action give.

    Today's rules are tried on every entry, whichever version made it. Only if an older entry plays
    differently are the older ones folded and checked instead, and the game marked as unverified.
    """
    export = read_export(document)
    if most_actions is not None and export.version > most_actions + 1:
        raise TooLarge(f"A game may have {most_actions} actions, and this has {export.version}.")
    ruleset = find_ruleset(export.ruleset)
    try:
        records, verified = _records(export, ruleset, trust_older=False), export.verified
    except _PlaysDifferently:
        records, verified = _records(export, ruleset, trust_older=True), False
    header = Header(
        format=FORMAT,
        ruleset=ruleset.id,
        seed=export.seed,
        mode=Mode.CASUAL,
        dice=export.dice,
        name=export.name,
        external_id=export.external_id,
        created_at=history.now(),
        origin=Origin.IMPORT,
        verified=verified,
        seed_chosen=export.seed_chosen,
    )
    entries = [history.store(record) for record in records]
    return history.rebuild(header, entries), entries


def _records(export: Export, ruleset: Ruleset[Any, Any], *, trust_older: bool) -> list[Record]:
    position, rules = Position.blank(ruleset), 0
    wanted = {entry.restored_version for entry in export.entries}
    snapshots: dict[int | None, bytes] = {}
    records = []
    for version, entry in enumerate(export.entries):
        try:
            rules = _rules_of(export, entry, at_least=rules)
            _check_form(export, entry, version)
            record = _as_claimed(entry, rules)
            if entry.kind is EntryKind.UNDO:
                position = Position.load(ruleset, snapshots[entry.restored_version])
                record = record if trust_older else replace(record, rules_version=ruleset.version)
            elif trust_older and rules < ruleset.version:
                _fold_and_check(position, record)
            else:
                record = _play_again(export, position, record)
        except Refusal as refusal:
            message = f"Version {version} of this file is wrong. {refusal.message}"
            raise Invalid(message, field=f"entries[{version}]") from None
        if version in wanted:
            snapshots[version] = position.dump()
        records.append(record)
    return records


def _rules_of(export: Export, entry: ExportedEntry, at_least: int) -> int:
    rules = export.rules_version if entry.rules_version is None else entry.rules_version
    if not at_least <= rules <= export.rules_version:
        raise Invalid("Its rules version is out of order.")
    return rules


def _check_form(export: Export, entry: ExportedEntry, version: int) -> None:
    undo, restored = entry.kind is EntryKind.UNDO, entry.restored_version
    if entry.version != version:
        raise Invalid(f"It says that it is version {entry.version}.")
    if (entry.kind is EntryKind.START) != (version == 0):
        raise Invalid("A log has one START, and that comes first.")
    if undo != (restored is not None) or (restored or 0) >= max(version, 1):
        raise Invalid("An undo, and nothing else, restores an earlier version.")
    if undo and (entry.events or entry.counters or entry.action or entry.rolls):
        raise Invalid("An undo has no action, events or dice.")
    if entry.rolls and export.dice is not DiceMode.OWN:
        raise Invalid("It has entered dice, in a game without own dice.")
    if version == 0 and (entry.action or entry.rolls):
        raise Invalid("The start has no action or entered dice.")
    if entry.kind is not EntryKind.ACTION and entry.role is not Role.OWNER:
        raise Invalid("Only a game's owner starts it or undoes.")
    if export.mode is Mode.STRICT and (undo or export.dice is DiceMode.OWN):
        raise Invalid("A strict game has no undo and no own dice.")
    if entry.at.year not in _YEARS:
        raise Invalid(f"It is dated in the year {entry.at.year}.")


def _as_claimed(entry: ExportedEntry, rules: int) -> Record:
    return Record(
        version=entry.version,
        kind=entry.kind,
        role=entry.role,
        at=entry.at,
        rules_version=rules,
        setup=history.raw(entry.setup if entry.kind is EntryKind.START else None),
        action=history.raw(entry.action),
        rolls=entry.rolls,
        events=history.raw(entry.events or []),
        counters=entry.counters,
        restored_version=entry.restored_version,
    )


def _read(ruleset: Ruleset[Any, Any], record: Record) -> tuple[Any, Step]:
    """The setup or action of a record, and the step that it claims, in today's types."""
    try:
        record = history.upcast(ruleset, record)
        step = Step(ruleset.facts_decoder.decode(record.events), record.counters)
    except (Refusal, msgspec.ValidationError, RecursionError) as error:
        raise Invalid(f"Its events cannot be read: {str(error)[:300].rstrip('.')}.") from None
    if record.kind is EntryKind.START:
        return ruleset.read_setup(msgspec.json.decode(record.setup)), step
    return ruleset.read_action(msgspec.json.decode(record.action)), step


def _play_again(export: Export, position: Position, record: Record) -> Record:
    """The record that today's rules make of the same move. It must hold the same facts."""
    ruleset, dice = position.ruleset, position.dice(export.seed)
    given, claimed = _read(ruleset, record)
    starts = record.kind is EntryKind.START
    try:
        if starts:
            step = position.start(given, dice)
        else:
            entered = record.rolls if export.dice is DiceMode.OWN else None
            strict = export.mode is Mode.STRICT
            step = position.decide(given, dice, role=record.role, strict=strict, entered=entered)
        if step != claimed and _wordless(step) != _wordless(claimed):
            raise Invalid("Its events or dice are not what the seed and the action give.")
    except Refusal:
        if record.rules_version < ruleset.version:
            raise _PlaysDifferently from None
        raise
    return replace(
        record,
        rules_version=ruleset.version,
        setup=history.raw(given if starts else None),
        action=history.raw(None if starts else given),
        events=history.raw(step.facts),
    )


def _wordless(step: Step) -> Step:
    return Step(reworded(step.facts, lambda words: ""), step.counters)


def _fold_and_check(position: Position, record: Record) -> None:
    _given, step = _read(position.ruleset, record)
    try:
        position.fold(step.facts, step.counters)
        position.ruleset.check(position.copy().state)
        position.view(), position.prompt(), position.choices()
        show_events(position.ruleset, step.facts)
    except Broken as broken:
        raise Invalid(f"It breaks a rule of the game: {broken}.") from None
    except Exception:
        # Nothing vouches for these events, so applying them can fail in any way at all.
        raise Refusal(Code.INVALID_INPUT, "Its events do not follow from those before.") from None
