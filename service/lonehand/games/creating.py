"""The three ways to get a new game: create, fork and import."""

from collections.abc import Awaitable, Callable
from hashlib import sha256

from msgspec.structs import replace

from lonehand.engine import Invalid, Role, Setup, _
from lonehand.games import campaigns, idempotency, tokens
from lonehand.games.access import Call, require_open_seed, require_owner
from lonehand.games.files.replay import replay
from lonehand.games.log import history, recording, snapshots
from lonehand.games.log.history import Saved
from lonehand.games.log.rebuilding import WholeGame, rebuild, whole_game
from lonehand.games.log.workers import Caller
from lonehand.games.model import Game
from lonehand.games.requests import NewFork, NewGame
from lonehand.games.showing import show_events, show_game
from lonehand.rulesets import find_ruleset
from lonehand.store.logs import NO_RECEIPT, Log, Receipt
from lonehand.store.records import Bearer, DiceMode, LastMove, Mode, Origin

_PLAIN_SETUP = 1000
"""A setup with more bytes than this holds a file, which is read in a worker."""
_SMALL_LOG = 64 << 10
"""A log with more bytes than this is forked in a worker."""


async def create(call: Call, ask: NewGame, key: str | None = None) -> Game:
    bearer = await call.as_player()
    if not ask.continues:  # Spelt out, so that a key from release 0.1.0 is for the same request.
        ask = replace(ask, mode=ask.mode or Mode.CASUAL, dice=ask.dice or DiceMode.SEEDED)

    async def build() -> WholeGame:
        ruleset, campaign = find_ruleset(ask.ruleset), None
        if ask.continues:
            before = await call.open(ask.continues)
            campaign = campaigns.first_game(before)
            new, setup = await campaigns.sequel(call, ask, before)
        else:
            new, setup = ask, ruleset.read_setup(ask.setup)
        if new.mode is Mode.STRICT and new.dice is not DiceMode.SEEDED:
            message = _("A strict game allows no own or table dice. Send `dice: SEEDED`.")
            raise Invalid(message, key="not-in-a-strict-game", field="dice")
        if (size := len(history.encode(setup))) <= _PLAIN_SETUP:
            return _start(new, setup, campaign)
        await call.charge_costly()
        async with call.service.log_worker.turn(Caller(call.address, bearer.player), size) as run:
            return await run(_start, new, setup, campaign)

    return await _once(call, bearer, key, idempotency.fingerprint("create", ask), build)


async def fork(call: Call, game_id: str, ask: NewFork, key: str | None = None) -> Game:
    service, bearer = call.service, await call.in_game(game_id)
    require_owner(bearer.role, _("Only the game's owner can fork it."))

    async def build() -> WholeGame:
        game = await call.open(game_id)
        require_open_seed(game.head, _("A strict game cannot be forked until it is over."))
        await call.charge_costly()
        version = game.head.summary.version if ask.version is None else ask.version
        size = (await service.loader.at(game, version)).summary.log_bytes
        header = replace(
            game.head.header,
            mode=Mode.CASUAL,
            name=ask.name or game.head.header.name,
            created_at=history.now(),
            origin=Origin.FORK,
            continues=None,
            campaign=None,
            revision=0,
        )
        if size <= _SMALL_LOG:
            return whole_game(header, await service.logs.entries(game.log, version))
        async with service.log_worker.turn(game.caller) as run:
            await service.players.require_room(bearer, size)
            entries = await service.logs.entries(game.log, version)
            saved, made = await run(rebuild, header, entries, version)
        return WholeGame(saved, entries, made)

    return await _once(call, bearer, key, idempotency.fingerprint("fork", game_id, ask), build)


async def import_game(call: Call, document: bytes, key: str | None = None) -> Game:
    service, bearer = call.service, await call.as_player()

    async def build() -> WholeGame:
        await call.charge_costly()
        caller = Caller(call.address, bearer.player)
        async with service.import_worker.turn(caller, len(document)) as run:
            return await run(replay, document, service.settings.max_actions)

    request = sha256(document).hexdigest()[:16] if key else ""
    return await _once(call, bearer, key, request, build)


def _start(ask: NewGame, setup: Setup, campaign: str | None) -> WholeGame:
    header = recording.new_header(ask, setup, campaign)
    blank = Saved.blank(header)
    position = blank.thaw()
    step = position.start(setup, position.dice(header.seed))
    show_events(position.ruleset, step.facts)  # What could not be shown must never be stored.
    record = recording.start_record(position.ruleset, header, setup, step)
    entry = history.store(record)
    summary = history.summarise(blank.summary, record, entry, position, LastMove())
    snapshot = snapshots.take(record, summary, position)
    assert snapshot is not None  # Version 0 starts a block of any length.
    return WholeGame(Saved(header, summary, position.dump()), [entry], [snapshot])


async def _once(
    call: Call,
    bearer: Bearer,
    idempotency_key: str | None,
    request: str,
    build: Callable[[], Awaitable[WholeGame]],
) -> Game:
    """Store a new game, unless this key has made one."""
    service, key = call.service, idempotency.scoped(bearer, idempotency_key)
    while (known := await service.players.receipt(bearer, key)) is None:
        saved, entries, made = await build()
        log = Log(tokens.new_game_id(bearer.player), bearer, saved.header, saved.summary)
        shown = show_game(log.game, saved, Role.OWNER, without=call.unwanted)
        await service.players.require_room(bearer, log.head.log_bytes)
        await call.charge(service.stored_bytes, log.head.log_bytes)
        receipt = Receipt(key, f"{request}:{log.game}:{log.head.version}") if key else NO_RECEIPT
        if await service.logs.create(log, entries=entries, snapshots=made, receipt=receipt):
            service.cache.put(log.game, saved)
            return shown
    game_id, version = idempotency.redeem(known, request)
    game = await call.open(game_id)
    saved = await call.at_version(game, int(version))
    await service.logs.confirm(game.log)
    return show_game(game.id, saved, Role.OWNER, without=call.unwanted)
