"""What goes into a log, whether that is kept in Redis or by `lonehand.local`."""

import secrets
from typing import Any

from lonehand.engine import Action, Code, Illegal, Invalid, Refusal, Role, Ruleset, Setup, Step, _
from lonehand.games.log import history
from lonehand.games.requests import NewGame, Rolls
from lonehand.rulesets import find_ruleset
from lonehand.store.records import FORMAT, EntryKind, Header, Origin, Record


def new_header(ask: NewGame, setup: Setup) -> Header:
    return Header(
        format=FORMAT,
        ruleset=ask.ruleset,
        seed=secrets.token_hex(16) if ask.seed is None else ask.seed,
        mode=ask.mode,
        dice=ask.dice,
        name=ask.name,
        external_id=ask.external_id,
        created_at=history.now(),
        origin=Origin.CREATED,
        verified=True,
        seed_chosen=ask.seed is not None,
        house_rules=find_ruleset(ask.ruleset).for_setup(setup).catalogue.house_rules,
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


def action_record(
    ruleset: Ruleset[Any, Any], latest: int, role: Role, action: Action, rolls: Rolls, step: Step
) -> Record:
    return Record(
        version=latest + 1,
        kind=EntryKind.ACTION,
        role=role,
        at=history.now(),
        rules_version=ruleset.version,
        action=history.raw(action),
        rolls=rolls,
        events=history.raw(step.facts),
        counters=step.counters,
    )


def undo_record(ruleset: Ruleset[Any, Any], latest: int, target: int) -> Record:
    return Record(
        version=latest + 1,
        kind=EntryKind.UNDO,
        role=Role.OWNER,
        at=history.now(),
        rules_version=ruleset.version,
        restored_version=target,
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
