"""Adding to a log. One handler loads the game, has a command decide, and appends."""

from lonehand.engine import Code, Invalid, Refusal, _
from lonehand.games import idempotency
from lonehand.games.access import Call
from lonehand.games.commands import Act, Command, Roll, Undo, Verdict
from lonehand.games.log import history, snapshots
from lonehand.games.log.history import Saved
from lonehand.games.log.loading import OpenGame
from lonehand.games.model import ActionResult
from lonehand.games.requests import Faces, Move, NewUndo
from lonehand.games.showing import show_entry, show_events, show_to
from lonehand.settings import Settings
from lonehand.store.logs import NO_RECEIPT, Receipt
from lonehand.store.records import Stored, Summary
from lonehand.store.replies import ATTEMPTS, Changed, Contended, Full, OverQuota, Unavailable


async def act(call: Call, game_id: str, ask: Move, key: str | None = None) -> ActionResult:
    if (ask.choice is None) == (ask.action is None):
        message = _("Send either `choice` or `action`.")
        raise Invalid(message, key="choice-or-action", field="choice")
    return await _handle(call, game_id, Act(ask), ask.expected_version, key)


async def roll(call: Call, game_id: str, ask: Faces, key: str | None = None) -> ActionResult:
    return await _handle(call, game_id, Roll(ask), ask.expected_version, key)


async def undo(call: Call, game_id: str, ask: NewUndo, key: str | None = None) -> ActionResult:
    return await _handle(call, game_id, Undo(ask), ask.expected_version, key)


async def _handle(
    call: Call, game_id: str, command: Command, expected: int | None, key: str | None
) -> ActionResult:
    # One token's requests for a game queue here, rather than all running the rules for one to win.
    async with call.service.write_locks[game_id, call.token]:
        # The usual case takes one trip to Redis: the append checks the token, the key and the head.
        recalled = call.recall(game_id)
        for _attempt in range(ATTEMPTS):
            game = recalled or await call.open(game_id, key)
            try:
                command.authorise(game)
                if game.receipt is not None:
                    return await _answer_again(call, game, command, game.receipt)
                _require_version(game, expected)
                if result := await _decide_and_append(call, game, command, key):
                    return result
            except Refusal as refusal:
                if not (recalled and _may_come_of_a_stale_copy(refusal)):
                    raise
            recalled = None
    raise Contended


def _may_come_of_a_stale_copy(refusal: Refusal) -> bool:
    """All but Redis's failures, after which a write may have landed, or asking again would hang."""
    return not isinstance(refusal, Unavailable) or isinstance(refusal, Changed | Full)


def _require_version(game: OpenGame, expected: int | None) -> None:
    if expected not in (None, now := game.head.summary.version):
        message = _("The game is at version {now}, not {expected}.", now=now, expected=expected)
        raise Refusal(Code.VERSION_CONFLICT, message, key="version-conflict", current_version=now)


async def _decide_and_append(
    call: Call, game: OpenGame, command: Command, idempotency_key: str | None
) -> ActionResult | None:
    """It gives None if nothing was written, and the game should be loaded again."""
    service, head = call.service, game.head
    key = idempotency.scoped(game.log.bearer, idempotency_key)
    with history.blaming_the_file(head.header):
        verdict = await command.decide(call, game)
        record, position, step = verdict.record, verdict.position, verdict.step
        entry = history.store(record)
        after = _after(head, verdict, entry)
        ends_game = step is not None and not position.active
        _require_room(service.settings, after.summary, entry, ends_game=ends_game)
        # Shown first: an entry that could not be shown must never be stored.
        result = ActionResult(
            game=show_to(game, after, call.unwanted, position),
            events=show_events(position.ruleset, step.facts if step else ()),
            replayed=False,
        )
    try:
        await call.charge(service.stored_bytes, len(entry.body))
    except Refusal:  # An address that has used up its hour can still play, though not as fast.
        await call.charge(service.move_bytes, len(entry.body))
    receipt = Receipt(key, f"{command.fingerprint(head.header)}:{record.version}") if key else None
    try:
        appended = await service.logs.append(
            game.log,
            entry=entry,
            summary=after.summary,
            receipt=receipt or NO_RECEIPT,
            snapshot=snapshots.take(record, after.summary, position),
            within_quota=not ends_game,
            # A short game that is over is seldom read again, and is quick to read from its start.
            drop_snapshots=not position.active and record.version < snapshots.SHORT_LOG,
        )
    except OverQuota:
        if not await service.players.make_room(game.log.bearer):
            raise
        return None
    if not appended:
        return None
    cached = service.cache.get(game.id)
    service.cache.put(game.id, after, position, contested=bool(cached and cached.contested))
    return result


def _after(head: Saved, verdict: Verdict, entry: Stored) -> Saved:
    last = history.last_move(verdict.origin.last_move, verdict.record)
    summary = history.summarise(head.summary, verdict.record, entry, verdict.position, last)
    if verdict.step is None:
        return Saved(head.header, summary, verdict.position.dump())
    return head.then([verdict.step], summary, verdict.position)


def _require_room(settings: Settings, summary: Summary, entry: Stored, *, ends_game: bool) -> None:
    if len(entry.body) > settings.max_entry_bytes:
        message = _(
            "So much would happen in this action that it cannot be stored: the limit is {most}"
            " bytes. Try another move, or undo.",
            most=settings.max_entry_bytes,
        )
        raise Refusal(Code.LIMIT_REACHED, message, key="entry-too-large")
    if ends_game:  # So that a full game can still be resigned.
        return
    if summary.version > settings.max_actions or summary.log_bytes > settings.max_log_bytes:
        message = _(
            "A game may have {actions} actions, in {size} bytes. This one is full: it can still be"
            " read, exported, forked or resigned.",
            actions=settings.max_actions,
            size=settings.max_log_bytes,
        )
        raise Refusal(Code.LIMIT_REACHED, message, key="game-is-full")


async def _answer_again(
    call: Call, game: OpenGame, command: Command, receipt: bytes
) -> ActionResult:
    """The first answer to a request whose idempotency key is known."""
    header, logs = game.head.header, call.service.logs
    version = int(idempotency.redeem(receipt, command.fingerprint(header))[0])
    saved = await call.at_version(game, version)
    [entry] = (await logs.page(game.log, version, version)).entries
    await logs.confirm(game.log)
    return ActionResult(
        game=show_to(game, saved, call.unwanted),
        events=show_entry(header, history.read_record(header, entry)).events,
        replayed=True,
    )
