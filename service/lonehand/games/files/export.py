"""The export document: its format, and writing and reading one."""

import json
from collections.abc import Sequence
from datetime import datetime
from typing import Annotated, Any, Literal

from msgspec import Meta

from lonehand.engine import Input, Invalid, Name, Role, Seed, _, ngettext, parse
from lonehand.engine.parsing import json_fault, read_number
from lonehand.games.log import history
from lonehand.games.log.history import Saved
from lonehand.games.requests import ExternalId, Rolls, RulesetId, Version
from lonehand.rulesets import find_ruleset
from lonehand.store.records import NULL, DiceMode, EntryKind, Maker, Mode, Record, Stored

FORMAT_VERSION = 1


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
    by: Maker | None = None
    """The share that made it."""
    paused: bool = False
    """Whether its action is still waiting for table dice."""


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


def write_export(saved: Saved, entries: Sequence[Stored]) -> bytes:
    header, rules = saved.header, saved.summary.rules_version
    document = Export(
        format="lonehand-game",
        format_version=FORMAT_VERSION,
        ruleset=header.ruleset,
        rules_version=rules,
        seed=header.seed,
        seed_chosen=header.seed_chosen,
        verified=header.verified,
        mode=header.mode,
        dice=header.dice,
        name=header.name,
        external_id=header.external_id,
        version=saved.summary.version,
        entries=[_exported(history.read_record(header, entry), rules) for entry in entries],
    )
    return history.encode(document)


def _exported(record: Record, rules: int) -> ExportedEntry:
    return ExportedEntry(
        version=record.version,
        kind=record.kind,
        role=record.role,
        at=record.at,
        rules_version=None if record.rules_version == rules else record.rules_version,
        setup=None if record.setup == NULL else record.setup,
        action=None if record.action == NULL else record.action,
        rolls=record.rolls,
        events=record.events,
        counters=record.counters,
        restored_version=record.restored_version,
        by=record.by,
        paused=record.paused,
    )


def read_export(document: bytes) -> Export:
    try:
        given = json.loads(document, parse_float=read_number)
        history.encode(given)  # Half of a surrogate pair can be read, but never stored.
    except (ValueError, RecursionError) as error:
        message = _("This file is not whole JSON.") + " " + json_fault(error)
        raise Invalid(message, key="export-is-not-json") from None
    if not isinstance(given, dict) or given.get("format") != "lonehand-game":
        raise Invalid(_("This file is not a Lonehand export."), key="not-an-export", field="format")
    # Versions come first, since a newer file may have fields that this release does not know.
    _refuse_newer(given, "formatVersion", FORMAT_VERSION)
    if isinstance(ruleset := given.get("ruleset"), str):
        _refuse_newer(given, "rulesVersion", find_ruleset(ruleset).version)
    export = parse(given, Export)
    if len(export.entries) != export.version + 1:
        message = ngettext(
            "This file should have {count} entry, and has {found}.",
            "This file should have {count} entries, and has {found}.",
            export.version + 1,
            found=len(export.entries),
        )
        raise Invalid(message, key="export-lacks-entries", field="entries")
    return export


def _refuse_newer(given: dict[str, Any], field: str, known: int) -> None:
    if isinstance(version := given.get(field), int) and version > known:
        message = _(
            "This file comes from a newer Lonehand: its {field} is {version}, and this release"
            " reads up to {known}. Upgrade to open it.",
            field=field,
            version=version,
            known=known,
        )
        raise Invalid(message, key="export-is-newer", field=field)
