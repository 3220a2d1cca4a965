"""Verifying an export, by playing it again."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import msgspec
from msgspec.structs import replace

from lonehand.engine import (
    ENGLISH,
    Action,
    Broken,
    Invalid,
    Position,
    Refusal,
    Role,
    RollsNeeded,
    Ruleset,
    Step,
    TooLarge,
    _,
    parse,
    speaking,
)
from lonehand.games.files.export import Export, ExportedEntry, read_export
from lonehand.games.log import deciding, history
from lonehand.games.log.rebuilding import WholeGame, walk, whole_game
from lonehand.games.showing import show_events
from lonehand.rulesets import find_ruleset
from lonehand.store.records import (
    FORMAT,
    DiceMode,
    EntryKind,
    Header,
    LastMove,
    Mode,
    Origin,
    Pause,
    Record,
)

_YEARS = range(1970, 9999)
"""The times that every client can show, in any time zone."""


class _PlaysDifferently(Exception):
    """A step that older rules made is not what today's rules give."""


def replay(document: bytes, most_actions: int | None = None) -> WholeGame:
    """The game in a document, if each entry is what its seed and its action give.

    Today's rules are tried on every entry, whichever version made it. Only if an older entry plays
    differently are the older ones folded and checked instead, and the game marked as unverified.
    """
    export = read_export(document)
    if most_actions is not None and export.version > most_actions + 1:
        message = _(
            "A game may have {most} actions, and this has {found}.",
            most=most_actions,
            found=export.version,
        )
        raise TooLarge(message, key="export-too-long")
    ruleset, claimed = find_ruleset(export.ruleset), _claimed(export)
    with _blaming(0):
        setup, _step = _read(ruleset, claimed[0])
        ruleset = ruleset.for_setup(setup)
    header = Header(
        format=FORMAT,
        ruleset=ruleset.id,
        seed=export.seed,
        mode=export.mode,
        dice=export.dice,
        name=export.name,
        external_id=export.external_id,
        created_at=history.now(),
        origin=Origin.IMPORT,
        verified=export.verified,
        seed_chosen=export.seed_chosen,
        house_rules=ruleset.catalogue.house_rules,
    )
    try:
        records = _checked(ruleset, header, claimed, trust_older=False)
    except _PlaysDifferently:
        records = _checked(ruleset, header, claimed, trust_older=True)
        header = replace(header, verified=False)
    header = replace(header, mode=Mode.CASUAL)
    return whole_game(header, [history.store(record) for record in records])


def _claimed(export: Export) -> list[Record]:
    """The file's entries as records, if they have the form of a log."""
    records, rules = [], 0
    for version, entry in enumerate(export.entries):
        with _blaming(version):
            rules = _rules_of(export, entry, at_least=rules)
            if fault := _fault_of_form(export, entry, version):
                raise Invalid(fault, key="malformed-entry")
        records.append(_as_claimed(entry, rules))
    return records


def _checked(
    ruleset: Ruleset[Any, Any], header: Header, claimed: list[Record], *, trust_older: bool
) -> list[Record]:
    """The records to store, each having been tried on the position before it."""
    records, moves = list(claimed), {-1: LastMove()}
    for record, position in walk(claimed, Position.blank(ruleset)):
        before = moves[history.previous(record)]
        moves[record.version] = history.last_move(before, record)
        trusted = trust_older and record.rules_version < ruleset.version
        with _blaming(record.version), _expecting_the_worst(trust_older):
            if record.kind is EntryKind.UNDO:
                if not trusted:
                    records[record.version] = replace(record, rules_version=ruleset.version)
            elif trusted:
                _apply_and_check(position, record)
            else:
                records[record.version] = _play_again(header, position, before.pause, record)
    return records


@contextmanager
def _blaming(version: int) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        where = _("Version {version} of this file is wrong.", version=version)
        message, field = f"{where} {refusal.message}", f"entries[{version}]"
        raise Invalid(message, key=refusal.key, field=field) from None


@contextmanager
def _expecting_the_worst(unverified: bool) -> Iterator[None]:
    """Nothing vouches for unverified events, so going on from them can fail in any way at all."""
    try:
        yield
    except Exception as error:
        if not unverified or isinstance(error, Refusal):
            raise
        message = _("Its events do not follow from those before.")
        raise Invalid(message, key="events-do-not-follow") from None


def _rules_of(export: Export, entry: ExportedEntry, at_least: int) -> int:
    rules = export.rules_version if entry.rules_version is None else entry.rules_version
    if not at_least <= rules <= export.rules_version:
        raise Invalid(_("Its rules version is out of order."), key="malformed-entry")
    return rules


def _fault_of_form(export: Export, entry: ExportedEntry, version: int) -> str | None:
    undo, restored = entry.kind is EntryKind.UNDO, entry.restored_version
    if entry.version != version:
        return _("It says that it is version {version}.", version=entry.version)
    if (entry.kind is EntryKind.START) != (version == 0):
        return _("A log has one START, and that comes first.")
    if undo != (restored is not None) or (restored is not None and restored >= version):
        return _("An undo, and nothing else, restores an earlier version.")
    if undo and (entry.events or entry.counters or entry.action or entry.rolls):
        return _("An undo has no action, events or dice.")
    if entry.rolls and export.dice is DiceMode.SEEDED:
        return _("It has entered dice, in a game without own dice.")
    if version == 0 and (entry.action or entry.rolls):
        return _("The start has no action or entered dice.")
    if entry.role is not Role.OWNER and (version == 0 or (undo and not entry.by)):
        return _("Only a game's owner starts it, and an undo by anyone else names their share.")
    if entry.paused and (undo or version == 0 or entry.events or not export.dice.at_a_table):
        return _("Only an action with table dice pauses, and it has no events until it is done.")
    if export.mode is Mode.STRICT and (undo or export.dice is not DiceMode.SEEDED):
        return _("A strict game has no undo and no own dice.")
    if entry.at.year not in _YEARS:
        return _("It is dated in the year {year}.", year=entry.at.year)
    return None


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
        by=entry.by,
        paused=entry.paused,
    )


def _read(ruleset: Ruleset[Any, Any], record: Record) -> tuple[Any, Step]:
    """The setup or action of a record, and the step that it claims, in today's types."""
    try:
        record = history.upcast(ruleset, record)
        step = Step(ruleset.facts_decoder.decode(record.events), record.counters)
    except (Refusal, msgspec.ValidationError, RecursionError) as error:
        if isinstance(error, msgspec.ValidationError):  # Once more, to be told where and why.
            shape: Any = ruleset.facts_decoder.type
            parse(msgspec.json.decode(record.events), shape, "events")
        raise Invalid(_("Its events cannot be read."), key="unreadable-events") from None
    if record.kind is EntryKind.START:
        return ruleset.read_setup(msgspec.json.decode(record.setup)), step
    return ruleset.read_action(msgspec.json.decode(record.action)), step


def _play_again(header: Header, position: Position, pause: Pause | None, record: Record) -> Record:
    """The record that today's rules make of the same move. It must hold the same facts."""
    ruleset = position.ruleset
    given, claimed = _read(ruleset, record)
    starts, older = record.kind is EntryKind.START, record.rules_version < ruleset.version
    try:
        if starts:
            step = position.start(given, position.dice(header.seed))
        else:
            step = _move_again(header, position, pause, record, given)
        if step != claimed and not (
            older and _in_english(ruleset, step) == _in_english(ruleset, claimed)
        ):
            message = _("Its events or dice are not what the seed and the action give.")
            raise Invalid(message, key="not-from-the-seed")
    except Refusal:
        if older:
            raise _PlaysDifferently from None
        raise
    return replace(
        record,
        rules_version=ruleset.version,
        setup=history.raw(given if starts else None),
        action=history.raw(None if starts else given),
        events=history.raw(step.facts),
    )


def _move_again(
    header: Header, position: Position, pause: Pause | None, record: Record, action: Action
) -> Step:
    role, seats, rolls = record.role, record.by.seats if record.by else (), record.rolls
    trial = position.copy() if record.paused else position
    try:
        if record.kind is EntryKind.ACTION:
            step = deciding.decide(trial, header, action, role, seats, rolls)
        else:
            deciding.require_roll(position, header, pause, role, seats, rolls)
            if pause is None or position.ruleset.read_action(pause.action) != action:
                raise Invalid(_("It rolls for another action."), key="malformed-entry")
            step = deciding.resume(trial, header, pause, rolls)
    except RollsNeeded:
        if record.paused:
            return Step([], {})
        raise
    if record.paused:
        raise Invalid(
            _("It waits for dice that the rules do not ask for."), key="not-from-the-seed"
        )
    return step


def _in_english(ruleset: Ruleset[Any, Any], step: Step) -> object:
    """An upcast cannot always tell which phrase some old English was, but it must read the same."""
    with _expecting_the_worst(unverified=True), speaking(ENGLISH):
        facts = msgspec.json.encode(ruleset.worded([*map(ruleset.without_remarks, step.facts)]))
    unsaid = {"purposeKey": None, "userNames": None}
    return json.loads(facts, object_hook=lambda part: part | unsaid), step.counters


def _apply_and_check(position: Position, record: Record) -> None:
    _given, step = _read(position.ruleset, record)
    try:
        position.fold(step.facts, step.counters)
        position.ruleset.check(position.copy().state)
        position.view(), position.prompt(), position.choices()
        show_events(position.ruleset, step.facts)
    except Broken as broken:
        message = _("It breaks a rule of the game: {rule}.", rule=broken)
        raise Invalid(message, key="breaks-a-rule") from None
