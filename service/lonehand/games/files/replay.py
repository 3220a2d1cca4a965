"""Verifying an export, by playing it again."""

from typing import Any

import msgspec
from msgspec import Raw

from lonehand.engine import (
    Broken,
    Code,
    Invalid,
    Position,
    Refusal,
    Role,
    Step,
    TooLarge,
    narrate,
    public,
)
from lonehand.games.files.export import Export, ExportedEntry, read_export
from lonehand.games.log import history
from lonehand.games.log.history import Saved
from lonehand.rulesets import find_ruleset
from lonehand.store.records import (
    FORMAT,
    NULL,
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


def replay(document: bytes, most_actions: int | None = None) -> tuple[Saved, list[Stored]]:
    """The game in a document, if each entry is what its seed and its action give.

    Entries from older rules cannot be replayed. They are folded and checked instead, and the game
    is marked as unverified.
    """
    export = read_export(document)
    if most_actions is not None and export.version > most_actions + 1:
        raise TooLarge(f"A game may have {most_actions} actions, and this has {export.version}.")
    ruleset = find_ruleset(export.ruleset)
    position, rules = Position.blank(ruleset), 0
    wanted = {entry.restored_version for entry in export.entries}
    snapshots: dict[int | None, bytes] = {}
    records = []
    for version, entry in enumerate(export.entries):
        try:
            rules = _rules_of(export, entry, at_least=rules)
            _check_form(export, entry, version)
            if entry.kind is EntryKind.UNDO:
                position = Position.load(ruleset, snapshots[entry.restored_version])
                given, step = None, Step([], {})
            else:
                given, step = _take_step(export, entry, position, rules == ruleset.version)
        except Refusal as refusal:
            message = f"Version {version} of this file is wrong. {refusal.message}"
            raise Invalid(message, field=f"entries[{version}]") from None
        if version in wanted:
            snapshots[version] = position.dump()
        records.append(_record(entry, rules, given, step))
    header = Header(
        *(FORMAT, ruleset.id, export.seed, Mode.CASUAL, export.dice, export.name),
        *(export.external_id, history.now(), Origin.IMPORT),
        verified=export.verified and records[0].rules_version == ruleset.version,
        seed_chosen=export.seed_chosen,
    )
    entries = [history.store(record) for record in records]
    return history.rebuild(header, entries), entries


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


def _take_step(
    export: Export, entry: ExportedEntry, position: Position, by_rules: bool
) -> tuple[object, Step]:
    ruleset, dice = position.ruleset, position.dice(export.seed)
    starts = entry.kind is EntryKind.START
    given: Any = ruleset.read_setup(entry.setup) if starts else ruleset.read_action(entry.action)
    try:
        claimed = Step(ruleset.facts_decoder.decode(history.encode(entry.events)), entry.counters)
    except msgspec.ValidationError as error:
        raise Invalid(f"Its events cannot be read: {str(error)[:300]}.") from None
    if not by_rules:
        _fold_and_check(position, claimed)
        return given, claimed
    if starts:
        step = position.start(given, dice)
    else:
        entered = entry.rolls if export.dice is DiceMode.OWN else None
        strict = export.mode is Mode.STRICT
        step = position.decide(given, dice, role=entry.role, strict=strict, entered=entered)
    if step != claimed:
        raise Invalid("Its events or dice are not what the seed and the action give.")
    return given, step


def _fold_and_check(position: Position, step: Step) -> None:
    try:
        position.fold(step.facts, step.counters)
        position.ruleset.check(position.copy().state)
        position.view(), position.prompt(), position.choices()
        list(map(narrate, public(step.facts)))
    except Broken as broken:
        raise Invalid(f"It breaks a rule of the game: {broken}.") from None
    except Exception:
        # Nothing vouches for these events, so applying them can fail in any way at all.
        raise Refusal(Code.INVALID_INPUT, "Its events do not follow from those before.") from None


def _record(entry: ExportedEntry, rules: int, given: object, step: Step) -> Record:
    def only_for(kind: EntryKind) -> Raw:
        return history.raw(given) if entry.kind is kind else NULL

    return Record(
        *(entry.version, entry.kind, entry.role, entry.at, rules),
        setup=only_for(EntryKind.START),
        action=only_for(EntryKind.ACTION),
        rolls=entry.rolls,
        events=history.raw(step.facts),
        counters=step.counters,
        restored_version=entry.restored_version,
    )
