"""What a caller is shown of what is stored. Every field is named here, so nothing else gets out."""

from collections.abc import Iterable
from typing import Any

import msgspec
from msgspec.structs import asdict

from lonehand.engine import (
    Event,
    Fact,
    Position,
    Prompt,
    Role,
    RollsNeeded,
    Ruleset,
    Seats,
    Status,
    public,
)
from lonehand.engine.seats import forbidden_roll
from lonehand.games.log import deciding, history
from lonehand.games.log.history import Saved
from lonehand.games.log.loading import OpenGame
from lonehand.games.model import Entry, Game, GameSummary, PendingRoll, Provenance
from lonehand.store.records import EntryKind, Header, Mode, Record, Summary

Parts = frozenset[str]
POSITION = frozenset({"choices", "view"})
"""The parts of a game that take long to make, and that a caller may do without."""
_LEFT_OUT: Any = msgspec.UNSET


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
        outcome=summary.outcome and summary.outcome.labelled(),
        rank=summary.outcome.rank(summary.status) if summary.outcome else None,
        continues=header.continues,
    )


def show_game(
    game: str,
    saved: Saved,
    role: Role,
    position: Position | None = None,
    seats: Seats = (),
    without: Parts = frozenset(),
) -> Game:
    position, header = position or saved.thaw(), saved.header
    with history.blaming_the_file(header):
        if roll := deciding.awaited(position, header, saved.summary.pause):
            prompt: Prompt | None = Prompt("ROLL", roll.message, seat=roll.wanted.seat)
        else:
            prompt = position.prompt(role, strict=header.mode is Mode.STRICT, seats=seats)
        return Game(
            **asdict(show_summary(game, header, saved.summary, role)),
            prompt=prompt,
            choices=_LEFT_OUT
            if "choices" in without
            else []
            if roll
            else position.choices(role, seats),
            view=_LEFT_OUT if "view" in without else position.view(role),
            seats=seats or None,
            pending_roll=_show_roll(position.ruleset, roll, role, seats) if roll else None,
        )


def show_to(game: OpenGame, saved: Saved, without: Parts, position: Position | None = None) -> Game:
    """One version of a game, for the caller who opened it."""
    return show_game(game.id, saved, game.role, position, game.seats, without)


def _show_roll(
    ruleset: Ruleset[Any, Any], roll: RollsNeeded, role: Role, seats: Seats
) -> PendingRoll:
    return PendingRoll(
        **asdict(roll.wanted),
        may_roll=not forbidden_roll(roll, role, seats),
        events=show_events(ruleset, roll.events),
    )


def show_entry(header: Header, record: Record) -> Entry:
    """An entry, less its setup (a quest would spoil itself), secret events and dice counters."""
    ruleset = history.ruleset_of(header)
    record = history.upcast(ruleset, record)
    acted = record.kind in (EntryKind.ACTION, EntryKind.ROLL)
    return Entry(
        version=record.version,
        kind=record.kind,
        role=record.role,
        action=ruleset.read_action(msgspec.json.decode(record.action)) if acted else None,
        events=show_events(ruleset, history.facts_of(ruleset, record)),
        restored_version=record.restored_version,
        at=record.at,
        by=record.by,
        paused=record.paused,
    )


def show_events(ruleset: Ruleset[Any, Any], facts: Iterable[Fact]) -> tuple[Event, ...]:
    """The public facts, each with its sentence."""
    return tuple(map(ruleset.tell, public(facts)))
