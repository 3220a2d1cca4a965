"""What a caller can add to a log, an action, a roll or an undo, and how each is decided."""

from collections.abc import Callable
from functools import partial
from typing import Protocol

from msgspec import Struct
from msgspec.structs import replace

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
from lonehand.engine.seats import only_watching
from lonehand.games import idempotency
from lonehand.games.access import Call, require_casual, require_owner
from lonehand.games.log import deciding, history, recording
from lonehand.games.log.loading import OpenGame
from lonehand.games.requests import Addressed, Faces, Move, NewUndo, Rolls
from lonehand.games.showing import show_events
from lonehand.store.records import DiceMode, EntryKind, Header, Record, Summary


class Verdict(Struct):
    record: Record
    position: Position
    """The position after it."""
    origin: Summary
    """The version that it starts from."""
    step: Step | None = None
    """An undo has none, and nor has an action that is waiting for table dice."""


class Command(Protocol):
    def authorise(self, game: OpenGame) -> None:
        """Refuse a caller who may never do this."""

    def fingerprint(self, header: Header) -> str:
        """What makes two requests the same. The expected version is no part of it, so that a
        caller who has since seen the game move on can still send the request again."""

    async def decide(self, call: Call, game: OpenGame) -> Verdict:
        """Work out the entry, or refuse."""


class Act(Struct):
    ask: Move
    _action: Action | None = None

    def authorise(self, game: OpenGame) -> None:
        _require_more_than_watching(game)

    def fingerprint(self, header: Header) -> str:
        try:
            return idempotency.fingerprint(self._read(header), self.ask.rolls or ())
        except Refusal:
            return ""  # No stored request was unreadable.

    async def decide(self, call: Call, game: OpenGame) -> Verdict:
        return await call.service.pacer.run(game.caller, partial(self._run_rules, call, game))

    def _run_rules(self, call: Call, game: OpenGame) -> Verdict:
        position = call.service.cache.thaw(game.id, game.head)
        header, rolls = game.head.header, self.ask.rolls or ()
        position.require_active()  # Whatever was sent, and by whom, that is told first.
        action = self._read(header)
        if rolls and header.dice is not DiceMode.OWN:
            if header.dice.at_a_table:
                message = _(
                    "With table dice, send the action alone, and then each roll it asks for."
                )
                raise Invalid(message, key="dice-are-the-tables", field="rolls")
            message = _("This game was not created with `dice: OWN`.")
            raise Invalid(message, key="dice-are-seeded", field="rolls")
        if type(action) is not Resign:
            deciding.require_no_pause(position, header, game.head.summary.pause)
        run = partial(deciding.decide, position, header, action, game.role, game.seats, rolls)
        return _moved(game, position, EntryKind.ACTION, action, rolls, run)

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


class Roll(Struct):
    ask: Faces

    def authorise(self, game: OpenGame) -> None:
        _require_more_than_watching(game)

    def fingerprint(self, header: Header) -> str:
        return idempotency.fingerprint("roll", self.ask.faces)

    async def decide(self, call: Call, game: OpenGame) -> Verdict:
        return await call.service.pacer.run(game.caller, partial(self._run_rules, call, game))

    def _run_rules(self, call: Call, game: OpenGame) -> Verdict:
        position = call.service.cache.thaw(game.id, game.head)
        header, pause, faces = game.head.header, game.head.summary.pause, self.ask.faces
        position.require_active()
        deciding.require_roll(position, header, pause, game.role, game.seats, faces)
        assert pause is not None
        run = partial(deciding.resume, position, header, pause, faces)
        return _moved(game, position, EntryKind.ROLL, pause.action, faces, run)


class Undo(Struct):
    ask: NewUndo

    def authorise(self, game: OpenGame) -> None:
        if not (game.seats or game.role is Role.REFEREE):
            require_owner(game.role, _("Only the game's owner, a seat or a referee can undo."))

    def fingerprint(self, header: Header) -> str:
        return idempotency.fingerprint("undo", self.ask.to_version)

    async def decide(self, call: Call, game: OpenGame) -> Verdict:
        require_casual(game.head, _("A strict game allows no undo."))
        head, by = game.head.summary, game.maker
        if by and (by.share != head.share or self.ask.to_version not in (None, head.undo_to)):
            message = _("You can take back only the last move, and only if it is your own.")
            raise Refusal(Code.FORBIDDEN, message, key="not-your-move-to-undo")
        target = recording.undo_target(self.ask.to_version, head.version, head.undo_to)
        restored = await call.at_version(game, target)
        position = restored.thaw()
        record = recording.next_record(
            position.ruleset, head.version, EntryKind.UNDO, game.role, by
        )
        return Verdict(replace(record, restored_version=target), position, restored.summary)


def _require_more_than_watching(game: OpenGame) -> None:
    if game.role is Role.WATCH:
        raise only_watching()


def _moved(
    game: OpenGame,
    position: Position,
    kind: EntryKind,
    action: object,
    rolls: Rolls,
    run: Callable[[], Step],
) -> Verdict:
    """What comes of running the rules: a step, a pause for table dice, or a call for own dice."""
    head, ruleset = game.head, position.ruleset
    try:
        step = run()
    except RollsNeeded as pause:
        if not head.header.dice.at_a_table:
            raise RollsNeeded(pause.wanted, show_events(ruleset, pause.events)) from None
        step, position = None, head.thaw()
    record = recording.next_record(ruleset, head.summary.version, kind, game.role, game.maker)
    return Verdict(recording.with_move(record, action, rolls, step), position, head.summary, step)
