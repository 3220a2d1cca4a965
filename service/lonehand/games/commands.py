"""What a caller can add to a log, an action or an undo, and how each is decided."""

from dataclasses import dataclass
from functools import partial
from typing import Protocol

from lonehand.engine import (
    Action,
    Code,
    Invalid,
    Position,
    Refusal,
    Resign,
    Role,
    RollsNeeded,
    Step,
    _,
    read_key,
)
from lonehand.games import idempotency
from lonehand.games.access import Call, require_casual, require_owner
from lonehand.games.log import history, recording
from lonehand.games.log.loading import OpenGame
from lonehand.games.requests import Addressed, NewAction, NewUndo
from lonehand.games.showing import show_events
from lonehand.store.records import DiceMode, Header, Mode, Record


@dataclass(slots=True)
class Verdict:
    record: Record
    position: Position
    """The position after it."""
    undo_to: int
    step: Step | None = None
    """An undo has none."""


class Command(Protocol):
    def authorise(self, role: Role) -> None:
        """Refuse a role that may never do this."""

    def fingerprint(self, header: Header) -> str:
        """What makes two requests the same. The expected version is no part of it, so that a
        caller who has since seen the game move on can still send the request again."""

    async def decide(self, call: Call, game: OpenGame) -> Verdict:
        """Work out the entry, or refuse."""


@dataclass(slots=True)
class Act:
    ask: NewAction
    _action: Action | None = None

    def authorise(self, role: Role) -> None:
        if role is Role.WATCH:
            raise Refusal(Code.FORBIDDEN, _("A WATCH token cannot act."), key="watchers-cannot-act")

    def fingerprint(self, header: Header) -> str:
        try:
            return idempotency.fingerprint(self._read(header), self.ask.rolls or ())
        except Refusal:
            return ""  # No stored request was unreadable.

    async def decide(self, call: Call, game: OpenGame) -> Verdict:
        return await call.service.pacer.run(game.caller, partial(self._run_rules, call, game))

    def _run_rules(self, call: Call, game: OpenGame) -> Verdict:
        position = call.service.cache.thaw(game.id, game.head)
        header, latest, rolls = game.head.header, game.head.summary.version, self.ask.rolls or ()
        # Whatever was sent, the player of a finished game is told that first.
        action = self._read(header) if position.active else Resign()
        if rolls and position.active and header.dice is not DiceMode.OWN:
            message = _("This game was not created with `dice: OWN`.")
            raise Invalid(message, key="dice-are-seeded", field="rolls")
        try:
            step = position.decide(
                action,
                position.dice(header.seed),
                role=game.role,
                strict=header.mode is Mode.STRICT,
                entered=rolls if header.dice is DiceMode.OWN else None,
            )
        except RollsNeeded as pause:
            raise RollsNeeded(pause.wanted, show_events(position.ruleset, pause.events)) from None
        record = recording.action_record(position.ruleset, latest, game.role, action, rolls, step)
        return Verdict(record, position, undo_to=latest, step=step)

    def _read(self, header: Header) -> Action:
        """The action that was sent, which only the game's ruleset can read."""
        if self._action is None:
            ruleset, given = history.ruleset_of(header), self.ask.action
            if isinstance(given, Addressed) and given.ruleset != ruleset.id:
                message = _(
                    "This action is for {named}, but the game is {ruleset}.",
                    named=given.ruleset,
                    ruleset=ruleset.id,
                )
                raise Invalid(message, key="action-of-another-ruleset", field="action")
            if self.ask.choice is None:
                self._action = ruleset.read_action(given)
            else:
                self._action = read_key(self.ask.choice, ruleset.actions)
        return self._action


@dataclass(slots=True)
class Undo:
    ask: NewUndo

    def authorise(self, role: Role) -> None:
        require_owner(role, _("Only the game's owner can undo."))

    def fingerprint(self, header: Header) -> str:
        return idempotency.fingerprint("undo", self.ask.to_version)

    async def decide(self, call: Call, game: OpenGame) -> Verdict:
        require_casual(game.head, _("A strict game allows no undo."))
        head = game.head.summary
        target = recording.undo_target(self.ask.to_version, head.version, head.undo_to)
        restored = await call.at_version(game, target)
        position = restored.thaw()
        record = recording.undo_record(position.ruleset, head.version, target)
        return Verdict(record, position, undo_to=restored.summary.undo_to)
