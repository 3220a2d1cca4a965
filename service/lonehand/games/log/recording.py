"""What goes into a log, whether that is kept in Redis or by `lonehand.local`."""

import secrets
from typing import Any

from msgspec.structs import replace

from lonehand.engine import Code, Illegal, Invalid, Refusal, Role, Ruleset, Setup, Step, _
from lonehand.games.log import history
from lonehand.games.requests import NewGame, Rolls
from lonehand.rulesets import find_ruleset
from lonehand.store.records import FORMAT, DiceMode, EntryKind, Header, Maker, Mode, Origin, Record


def new_header(ask: NewGame, setup: Setup, campaign: str | None = None) -> Header:
    return Header(
        format=FORMAT,
        ruleset=ask.ruleset,
        seed=secrets.token_hex(16) if ask.seed is None else ask.seed,
        mode=ask.mode or Mode.CASUAL,
        dice=ask.dice or DiceMode.SEEDED,
        name=ask.name,
        external_id=ask.external_id,
        created_at=history.now(),
        origin=Origin.CREATED,
        verified=True,
        seed_chosen=ask.seed is not None,
        house_rules=find_ruleset(ask.ruleset).for_setup(setup).catalogue.house_rules,
        continues=ask.continues or None,
        campaign=campaign,
    )


def start_record(ruleset: Ruleset[Any, Any], header: Header, setup: Setup, step: Step) -> Record:
    return Record(
        version=0,
        kind=EntryKind.START,
        role=Role.OWNER,
        at=header.created_at,
        rules_version=ruleset.version,
        setup=history.raw(setup),
        events=history.raw(step.facts),
        counters=step.counters,
    )


def next_record(
    ruleset: Ruleset[Any, Any], latest: int, kind: EntryKind, role: Role, by: Maker | None = None
) -> Record:
    """An entry that says only who makes it, and when."""
    return Record(latest + 1, kind, role, history.now(), ruleset.version, by=by)


def with_move(record: Record, action: object, rolls: Rolls, step: Step | None) -> Record:
    """The entry of an action or a roll. With no step, the action is waiting for more dice."""
    return replace(
        record,
        action=history.raw(action),
        rolls=rolls,
        events=history.raw(step.facts if step else []),
        counters=step.counters if step else {},
        paused=step is None,
    )


def undo_target(asked: int | None, latest: int, undo_to: int) -> int:
    """The version that an undo goes back to, which is `undo_to` unless another is asked for."""
    target = undo_to if asked is None else asked
    if target < 0:
        raise Illegal(_("There is nothing left to undo."), key="nothing-to-undo")
    if target >= latest:
        message = _("An undo goes back: this game is at version {now}.", now=latest)
        raise Invalid(message, key="undo-goes-back", field="toVersion")
    return target


def require_reached(version: int, latest: int) -> None:
    if version > latest:
        raise Refusal(
            Code.NOT_FOUND,
            _("This game has no version {asked}: it is at {now}.", asked=version, now=latest),
            key="no-such-version",
            field="version",
            current_version=latest,
        )
