"""What a caller is shown of what is stored. Every field is named here, so nothing else gets out."""

from collections.abc import Iterable
from typing import Any

import msgspec
from msgspec.structs import asdict

from lonehand.engine import Event, Fact, Position, Role, Ruleset, Status, public
from lonehand.games.log import history
from lonehand.games.log.history import Saved
from lonehand.games.model import Entry, Game, GameSummary, Provenance
from lonehand.store.records import EntryKind, Header, Mode, Record, Summary


def seed_is_open(header: Header, summary: Summary) -> bool:
    """Whether the owner may know the seed, and with it every roll to come."""
    return header.mode is Mode.CASUAL or summary.status is not Status.ACTIVE


def show_summary(game: str, header: Header, summary: Summary, role: Role) -> GameSummary:
    owner = role is Role.OWNER
    return GameSummary(
        id=game,
        ruleset=header.ruleset,
        rules_version=summary.rules_version,
        mode=header.mode,
        dice=header.dice,
        name=header.name,
        external_id=header.external_id if owner else None,
        created_at=header.created_at,
        updated_at=summary.updated_at,
        role=role,
        seed=header.seed if owner and seed_is_open(header, summary) else None,
        provenance=Provenance(
            origin=header.origin,
            verified=header.verified,
            seed_chosen=header.seed_chosen,
            undos=summary.undos,
            house_rules=header.house_rules is not None,
        ),
        version=summary.version,
        status=summary.status,
        outcome=summary.outcome,
        rank=summary.outcome.rank(summary.status) if summary.outcome else None,
    )


def show_game(game: str, saved: Saved, role: Role, position: Position | None = None) -> Game:
    position = position or saved.thaw()
    with history.blaming_the_file(saved.header):
        return Game(
            **asdict(show_summary(game, saved.header, saved.summary, role)),
            prompt=position.prompt(role, strict=saved.header.mode is Mode.STRICT),
            choices=position.choices(role),
            view=position.view(role),
        )


def show_entry(header: Header, record: Record) -> Entry:
    """An entry, less its setup (a quest would spoil itself), secret events and dice counters."""
    ruleset = history.ruleset_of(header)
    record = history.upcast(ruleset, record)
    acted = record.kind is EntryKind.ACTION
    return Entry(
        version=record.version,
        kind=record.kind,
        role=record.role,
        action=ruleset.read_action(msgspec.json.decode(record.action)) if acted else None,
        events=show_events(ruleset, history.facts_of(ruleset, record)),
        restored_version=record.restored_version,
        at=record.at,
    )


def show_events(ruleset: Ruleset[Any, Any], facts: Iterable[Fact]) -> tuple[Event, ...]:
    """The public facts, each with its sentence."""
    return tuple(map(ruleset.tell, public(facts)))
