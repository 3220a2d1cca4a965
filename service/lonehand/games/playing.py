"""Adding to a log: actions and undos."""

import asyncio
from abc import ABC, abstractmethod
from dataclasses import dataclass

from lonehand.engine import (
    Action,
    Code,
    Illegal,
    Invalid,
    Position,
    Refusal,
    Resign,
    Role,
    RollsNeeded,
    Step,
    read_key,
)
from lonehand.games import idempotency
from lonehand.games.access import Call, require_casual
from lonehand.games.log import history, loading
from lonehand.games.log.history import Saved
from lonehand.games.model import ActionResult
from lonehand.games.requests import Addressed, NewAction, NewUndo
from lonehand.games.showing import show_entry, show_events, show_game
from lonehand.store.logs import NO_RECEIPT, NO_SNAPSHOT, Receipt
from lonehand.store.nodes import Full, Unavailable
from lonehand.store.records import Bearer, DiceMode, EntryKind, Mode, Record, Summary

SNAPSHOT_EVERY = 16
_ATTEMPTS = 100


async def act(call: Call, game: str, ask: NewAction, key: str | None = None) -> ActionResult:
    if (ask.choice is None) == (ask.action is None):
        raise Invalid("Send either `choice` or `action`.", field="choice")
    bearer = await call.in_game(game)
    if bearer.role is Role.WATCH:  # Not a conflict, which would have it reload and try again.
        await call.service.logs.read(bearer, game, None)
        raise Refusal(Code.FORBIDDEN, "A WATCH token cannot act.")
    return await _Acting(call, bearer, game, ask.expected_version, ask).commit(key)


async def undo(call: Call, game: str, ask: NewUndo, key: str | None = None) -> ActionResult:
    bearer = await call.as_owner(game, "undo")
    return await _Undoing(call, bearer, game, ask.expected_version, ask.to_version).commit(key)


@dataclass(slots=True)
class _Change:
    record: Record
    position: Position
    undo_to: int
    step: Step | None = None
    """An undo has none."""


def _frozen(
    before: Saved, summary: Summary, change: _Change, size: int
) -> tuple[Saved, bytes | None]:
    """The game after a change, and what to store as its snapshot: None keeps the one there."""
    if change.step and summary.version % SNAPSHOT_EVERY:
        after, snapshot = before.then([change.step], size, summary, change.position), None
    else:
        after = Saved(before.header, summary, snapshot := change.position.dump())
    # A short game that is over is seldom read again, and is quick to fold.
    short_and_over = summary.outcome and summary.version < loading.SHORT_LOG
    return after, NO_SNAPSHOT if short_and_over else snapshot


@dataclass(slots=True)
class _Write(ABC):
    """One request to add an entry."""

    call: Call
    bearer: Bearer
    game: str
    expected_version: int | None

    @abstractmethod
    async def change(self, saved: Saved) -> _Change:
        """Work out the entry, or refuse."""

    @abstractmethod
    def fingerprint(self, saved: Saved) -> str:
        """What makes two requests the same. The expected version is no part of it, so that a
        caller who has since seen the game move on can still send the request again."""

    async def commit(self, idempotency_key: str | None) -> ActionResult:
        service, key = self.call.service, idempotency.scoped(self.bearer, idempotency_key)
        # Requests for one game queue here, rather than all running the rules for one to win.
        async with service.turns.setdefault(self.game, asyncio.Lock()):
            if (result := await self._from_cache(key)) is not None:
                return result
            for _ in range(_ATTEMPTS):
                saved, receipt = await service.loader.load_with_receipt(self.bearer, self.game, key)
                if receipt is not None:
                    return await self._replay(saved, receipt)
                if (result := await self._append(saved, key)) is not None:
                    return result
        raise Unavailable("contention", "Too many requests are racing for this game.")

    async def _from_cache(self, key: bytes) -> ActionResult | None:
        """The usual case, in one trip to Redis: the append itself checks the token, key and head.

        A refusal here counts for nothing, since it may come of a stale copy, and since a bad token
        or a known key must be answered first.
        """
        cached = self.call.service.cache.get(self.game)
        if cached is None or cached.contested or not isinstance(self, _Acting):
            return None
        try:
            return await self._append(cached.saved, key)
        except Refusal as refusal:
            if isinstance(refusal, Unavailable) and not isinstance(refusal, Full):
                raise
            return None

    async def _append(self, saved: Saved, key: bytes) -> ActionResult | None:
        service, before = self.call.service, saved.summary
        if self.expected_version not in (None, before.version):
            message = f"The game is at version {before.version}, not {self.expected_version}."
            raise Refusal(Code.VERSION_CONFLICT, message, current_version=before.version)
        change = await self.change(saved)
        record, entry = change.record, history.store(change.record)
        summary = history.summarise(before, record, entry, change.position, change.undo_to)
        if change.position.active:  # The entry that ends a game always fits.
            self._check_room(summary.version, summary.log_bytes)
        after, snapshot = _frozen(saved, summary, change, len(entry.body))
        # Built first: an entry that could not be shown must never be stored.
        shown = show_game(self.game, after, self.bearer.role, change.position)
        events = show_events(change.position.ruleset, change.step.facts if change.step else ())

        receipt = Receipt(key, f"{self.fingerprint(saved)}:{record.version}") if key else NO_RECEIPT
        written = (summary, entry.body, receipt, snapshot)
        if not await service.logs.append(self.bearer, self.game, saved.header, before, *written):
            return None
        cached = service.cache.get(self.game)
        contested = cached is not None and cached.contested
        service.cache.put(self.game, after, change.position, contested=contested)
        return ActionResult(shown, events, replayed=False)

    def _check_room(self, version: int, log_bytes: int) -> None:
        settings = self.call.service.settings
        if version > settings.max_actions or log_bytes > settings.max_log_bytes:
            raise Refusal(
                Code.LIMIT_REACHED,
                f"A game may have {settings.max_actions} actions, in {settings.max_log_bytes}"
                " bytes. This one is full: it can still be read, exported, forked or resigned.",
            )

    async def _replay(self, head: Saved, receipt: bytes) -> ActionResult:
        logs = self.call.service.logs
        version = int(idempotency.redeem(receipt, self.fingerprint(head))[0])
        saved = await self.call.service.loader.at_version(
            self.game, head, version, self.call.charge_costly
        )
        [entry] = await logs.entries(self.game, version, version)
        # The head, since the receipt was read with it: what was read since may be another history.
        await logs.confirm(self.game, head.summary)
        events = show_entry(head.header, history.read_record(head.header, entry)).events
        return ActionResult(show_game(self.game, saved, self.bearer.role), events, replayed=True)


@dataclass(slots=True)
class _Acting(_Write):
    ask: NewAction
    _action: Action | None = None

    def action(self, saved: Saved) -> Action:
        if self._action is None:
            ruleset = history.ruleset_of(saved.header)
            if isinstance(given := self.ask.action, Addressed) and given.ruleset != ruleset.id:
                message = f"This action is for {given.ruleset}, but the game is {ruleset.id}."
                raise Invalid(message, field="action")
            if self.ask.choice is None:
                self._action = ruleset.read_action(given)
            else:
                self._action = read_key(self.ask.choice, ruleset.actions)
        return self._action

    def fingerprint(self, saved: Saved) -> str:
        try:
            return idempotency.fingerprint(self.action(saved), self.ask.rolls or ())
        except Refusal:
            return ""  # No stored request was unreadable.

    async def change(self, saved: Saved) -> _Change:
        header, role, rolls = saved.header, self.bearer.role, self.ask.rolls or ()
        position = self.call.service.cache.thaw(self.game, saved)
        # Whatever was sent, the player of a finished game is told that first.
        action = self.action(saved) if position.active else Resign()
        if rolls and position.active and header.dice is not DiceMode.OWN:
            raise Invalid("This game was not created with `dice: OWN`.", field="rolls")
        try:
            step = position.decide(
                action,
                position.dice(header.seed),
                role=role,
                strict=header.mode is Mode.STRICT,
                entered=rolls if header.dice is DiceMode.OWN else None,
            )
        except RollsNeeded as pause:
            raise RollsNeeded(pause.wanted, show_events(position.ruleset, pause.events)) from None
        record = Record(
            saved.summary.version + 1,
            EntryKind.ACTION,
            role,
            history.now(),
            position.ruleset.version,
            action=history.raw(action),
            rolls=rolls,
            events=history.raw(step.facts),
            counters=step.counters,
        )
        return _Change(record, position, saved.summary.version, step)


@dataclass(slots=True)
class _Undoing(_Write):
    to_version: int | None

    def fingerprint(self, saved: Saved) -> str:
        return idempotency.fingerprint("undo", self.to_version)

    async def change(self, saved: Saved) -> _Change:
        require_casual(saved, "allows no undo")
        latest = saved.summary.version
        target = saved.summary.undo_to if self.to_version is None else self.to_version
        if target < 0:
            raise Illegal("There is nothing left to undo.")
        if target >= latest:
            message = f"An undo goes back: this game is at version {latest}."
            raise Invalid(message, field="toVersion")
        self._check_room(latest + 1, saved.summary.log_bytes)
        restored = await self.call.service.loader.at_version(
            self.game, saved, target, self.call.charge_costly
        )
        position = restored.thaw()
        stamp = (history.now(), position.ruleset.version)
        record = Record(latest + 1, EntryKind.UNDO, Role.OWNER, *stamp, restored_version=target)
        return _Change(record, position, restored.summary.undo_to)
