"""What a caller is shown of what is stored. Every field is named here, so nothing else gets out."""

from collections.abc import Iterable
from typing import Any

import msgspec

from lonehand.engine import Event, Fact, Position, Role, Ruleset, Status, public
from lonehand.games.log import history
from lonehand.games.log.history import Saved
from lonehand.games.model import Entry, Game, GameSummary, Provenance
from lonehand.store.records import EntryKind, Header, Mode, Record, Summary


def seed_is_open(header: Header, summary: Summary) -> bool:
    """Whether the owner may know the seed, and with it every roll to come."""
    return header.mode is Mode.CASUAL or summary.status is not Status.ACTIVE


def show_summary(game: str, header: Header, summary: Summary, role: Role) -> GameSummary:
    return GameSummary(*_summary_fields(game, header, summary, role))


def show_game(game: str, saved: Saved, role: Role, position: Position | None = None) -> Game:
    position = position or saved.thaw()
    fields: tuple[Any, ...] = (
        *_summary_fields(game, saved.header, saved.summary, role),
        position.prompt(role, strict=saved.header.mode is Mode.STRICT),
        position.choices(role),
        position.view(role),
    )
    return Game(*fields)


def show_entry(header: Header, record: Record) -> Entry:
    """An entry, less its setup (a quest would spoil itself), secret events and dice counters."""
    ruleset = history.ruleset_of(header)
    record = history.upcast(ruleset, record)
    acted = record.kind is EntryKind.ACTION
    return Entry(
        record.version,
        record.kind,
        record.role,
        ruleset.read_action(msgspec.json.decode(record.action)) if acted else None,
        show_events(ruleset, history.facts_of(ruleset, record)),
        record.restored_version,
        record.at,
    )


def show_events(ruleset: Ruleset[Any, Any], facts: Iterable[Fact]) -> tuple[Event, ...]:
    """The public facts, each with its sentence."""
    return tuple(map(ruleset.tell, public(facts)))


def _summary_fields(game: str, header: Header, summary: Summary, role: Role) -> tuple[Any, ...]:
    owner = role is Role.OWNER
    return (
        game,
        header.ruleset,
        summary.rules_version,
        header.mode,
        header.dice,
        header.name,
        header.external_id if owner else None,
        header.created_at,
        summary.updated_at,
        role,
        header.seed if owner and seed_is_open(header, summary) else None,
        Provenance(header.origin, header.verified, header.seed_chosen, summary.undos),
        summary.version,
        summary.status,
        summary.outcome,
    )
