"""The export document: its format, and writing and reading one."""

from collections.abc import Sequence
from datetime import datetime
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta

from lonehand.engine import (
    Input,
    Invalid,
    Name,
    Role,
    Seed,
    parse,
)
from lonehand.games.log import history
from lonehand.games.requests import ExternalId, Rolls, RulesetId, Version
from lonehand.rulesets import find_ruleset
from lonehand.store.records import (
    NULL,
    DiceMode,
    EntryKind,
    Header,
    Mode,
    Record,
    Stored,
)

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


def write_export(header: Header, entries: Sequence[Stored]) -> bytes:
    records = [history.read_record(header, entry) for entry in entries]
    rules = records[-1].rules_version
    document = Export(
        *("lonehand-game", FORMAT_VERSION, header.ruleset, rules, header.seed, header.seed_chosen),
        *(header.verified, header.mode, header.dice, header.name, header.external_id),
        version=len(records) - 1,
        entries=[_exported(record, rules) for record in records],
    )
    return history.encode(document)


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


def read_export(document: bytes) -> Export:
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
