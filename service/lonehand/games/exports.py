"""The export document: writing one, and reading one back by replaying it. Pure."""

from collections.abc import Sequence
from datetime import datetime
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Raw

from lonehand.engine import (
    Broken,
    Code,
    Input,
    Invalid,
    Name,
    Position,
    Refusal,
    Role,
    Seed,
    Step,
    TooLarge,
    narrate,
    parse,
    public,
)
from lonehand.games import history
from lonehand.games.history import Saved
from lonehand.games.requests import ExternalId, Rolls, RulesetId, Version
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

FORMAT_VERSION = 1
_YEARS = range(1970, 9999)
"""The times that every client can show, in any time zone."""


class ExportedEntry(Input, frozen=True, omit_defaults=True):
    """One step of the log, secrets included."""

    version: Version
    """Its place in the log, from 0."""
    kind: EntryKind
    """What it records."""
    role: Role
    """Who made it."""
    at: Annotated[datetime, Meta(tz=True)]
    """When it was made."""
    rules_version: Version | None = None
    """The version of the rules that made it, where that is older than the document's."""
    setup: Any = None
    """At the start, the setup."""
    action: Any = None
    """The action, if it is one."""
    rolls: Rolls = ()
    """The faces that the player entered."""
    events: Any = ()
    """What happened, public and secret."""
    counters: dict[str, Annotated[int, Meta(ge=0, le=2**62)]] = {}  # noqa: RUF012
    """The dice streams that were used, and how far each has now run."""
    restored_version: Version | None = None
    """The version that an undo went back to."""


class Export(Input, frozen=True):
    """A whole game. It shows the seed and every secret, so it spoils the game for its reader."""

    format: Literal["lonehand-game"]
    """Always "lonehand-game"."""
    format_version: Version
    """The version of this format."""
    ruleset: RulesetId
    """Which game it is."""
    rules_version: Version
    """The version of the rules that made its latest entry."""
    seed: Seed
    """The seed of all its dice."""
    seed_chosen: bool
    """Whether its creator picked the seed."""
    verified: bool
    """False if any of its history came from a file that could not be replayed."""
    mode: Mode
    """The mode that it was played in. An import is always CASUAL."""
    dice: DiceMode
    """Who rolls the player's dice."""
    name: Name | None
    """What its creator called it."""
    external_id: ExternalId | None
    """Its creator's own reference."""
    version: Version
    """The version of the last entry."""
    entries: list[ExportedEntry]
    """The whole log."""


def write(header: Header, entries: Sequence[Stored]) -> bytes:
    records = [history.read_record(header, entry) for entry in entries]
    rules = records[-1].rules_version
    document = Export(
        *("lonehand-game", FORMAT_VERSION, header.ruleset, rules, header.seed, header.seed_chosen),
        *(header.verified, header.mode, header.dice, header.name, header.external_id),
        version=len(records) - 1,
        entries=[_exported(record, rules) for record in records],
    )
    return history.encode(document)


def read(document: bytes, most_actions: int | None = None) -> tuple[Saved, list[Stored]]:
    """The game in a document, if each entry is what its seed and its action give.

    Entries from older rules cannot be replayed. They are folded and checked instead, and the game
    is marked as unverified.
    """
    export = _decode(document)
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


def _exported(record: Record, rules: int) -> ExportedEntry:
    return ExportedEntry(
        *(record.version, record.kind, record.role, record.at),
        rules_version=None if record.rules_version == rules else record.rules_version,
        setup=None if record.setup == NULL else record.setup,
        action=None if record.action == NULL else record.action,
        rolls=record.rolls,
        events=record.events,
        counters=record.counters,
        restored_version=record.restored_version,
    )


def _decode(document: bytes) -> Export:
    try:
        # An editor may have added a byte-order mark, or a shell written UTF-16.
        wide = document[:2] in (b"\xff\xfe", b"\xfe\xff")
        given = msgspec.json.decode(document.decode("utf-16" if wide else "utf-8-sig"))
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise Invalid(f"This file is not whole JSON: {error}.") from None
    if not isinstance(given, dict) or given.get("format") != "lonehand-game":
        raise Invalid("This file is not a Lonehand export.", field="format")
    # Versions come first, since a newer file may have fields that this release does not know.
    _refuse_newer(given, "formatVersion", FORMAT_VERSION)
    if isinstance(ruleset := given.get("ruleset"), str):
        _refuse_newer(given, "rulesVersion", find_ruleset(ruleset).version)
    export = parse(given, Export)
    if len(export.entries) != export.version + 1:
        raise Invalid(
            f"This file should have {export.version + 1} entries, and has {len(export.entries)}.",
            field="entries",
        )
    return export


def _refuse_newer(given: dict[str, Any], field: str, known: int) -> None:
    if isinstance(version := given.get(field), int) and version > known:
        raise Invalid(
            f"This file comes from a newer Lonehand: its {field} is {version}, and this release"
            f" reads up to {known}. Upgrade to open it.",
            field=field,
        )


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
    export: Export, entry: ExportedEntry, position: Position, replay: bool
) -> tuple[object, Step]:
    ruleset, dice = position.ruleset, position.dice(export.seed)
    starts = entry.kind is EntryKind.START
    given: Any = ruleset.read_setup(entry.setup) if starts else ruleset.read_action(entry.action)
    try:
        claimed = Step(ruleset.facts_decoder.decode(history.encode(entry.events)), entry.counters)
    except msgspec.ValidationError as error:
        raise Invalid(f"Its events cannot be read: {str(error)[:300]}.") from None
    if not replay:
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
