"""The three ways to get a new game: create, fork and import."""

import secrets
from collections.abc import Awaitable, Callable, Sequence
from hashlib import sha256

from msgspec.structs import replace

from lonehand.engine import Invalid, Position, Role, Setup
from lonehand.games import idempotency, tokens
from lonehand.games.access import Call, require_open_seed
from lonehand.games.files.replay import replay
from lonehand.games.log import history
from lonehand.games.log.history import Saved
from lonehand.games.model import Game
from lonehand.games.requests import NewFork, NewGame
from lonehand.games.showing import show_game
from lonehand.rulesets import find_ruleset
from lonehand.store.logs import NO_RECEIPT, Receipt
from lonehand.store.records import (
    FORMAT,
    Bearer,
    DiceMode,
    EntryKind,
    Header,
    Mode,
    Origin,
    Record,
    Stored,
)

Whole = tuple[Saved, Sequence[Stored]]
"""A game and its log."""

_PLAIN_SETUP = 1000
"""A setup with more bytes than this holds a file, which is read in a worker."""


async def create(call: Call, ask: NewGame, key: str | None = None) -> Game:
    bearer = await call.as_player()

    async def build() -> Whole:
        ruleset = find_ruleset(ask.ruleset)
        if ask.mode is Mode.STRICT and ask.dice is DiceMode.OWN:
            raise Invalid("A strict game allows no own dice.", field="dice")
        setup = ruleset.read_setup(ask.setup)
        header = Header(
            format=FORMAT,
            ruleset=ruleset.id,
            seed=secrets.token_hex(16) if ask.seed is None else ask.seed,
            mode=ask.mode,
            dice=ask.dice,
            name=ask.name,
            external_id=ask.external_id,
            created_at=history.now(),
            origin=Origin.CREATED,
            verified=True,
            seed_chosen=ask.seed is not None,
        )
        if len(history.encode(setup)) <= _PLAIN_SETUP:
            return _start(header, setup)
        await call.charge_costly()
        return await call.service.historian.run(_start, header, setup)

    return await _once(call, bearer, key, idempotency.fingerprint("create", ask), build)


async def fork(call: Call, game: str, ask: NewFork, key: str | None = None) -> Game:
    bearer = await call.as_owner(game, "fork it")

    async def build() -> Whole:
        head = await call.service.loader.load(bearer, game)
        require_open_seed(head, "forked")
        version = head.summary.version if ask.version is None else ask.version
        saved, entries = await call.service.loader.with_log(game, head, version, call.charge_costly)
        header = replace(
            head.header,
            mode=Mode.CASUAL,
            name=ask.name or head.header.name,
            created_at=history.now(),
            origin=Origin.FORK,
        )
        return replace(saved, header=header), entries

    return await _once(call, bearer, key, idempotency.fingerprint("fork", game, ask), build)


async def import_game(call: Call, document: bytes, key: str | None = None) -> Game:
    bearer = await call.as_player()

    async def build() -> Whole:
        await call.charge_costly()
        most = call.service.settings.max_actions
        return await call.service.historian.run(replay, document, most)

    request = sha256(document).hexdigest()[:16] if key else ""
    return await _once(call, bearer, key, request, build)


def _start(header: Header, setup: Setup) -> Whole:
    position = Position.blank(history.ruleset_of(header))
    step = position.start(setup, position.dice(header.seed))
    record = Record(
        *(0, EntryKind.START, Role.OWNER, header.created_at, position.ruleset.version),
        setup=history.raw(setup),
        events=history.raw(step.facts),
        counters=step.counters,
    )
    entry = history.store(record)
    summary = history.summarise(None, record, entry, position, undo_to=-1)
    return Saved(header, summary, position.dump()), [entry]


async def _once(
    call: Call,
    bearer: Bearer,
    idempotency_key: str | None,
    request: str,
    build: Callable[[], Awaitable[Whole]],
) -> Game:
    """Store a new game, unless this key has made one. The token is checked before any work."""
    service, key = call.service, idempotency.scoped(bearer, idempotency_key).hex()
    while (known := await service.players.receipt(bearer, key)) is None:
        saved, entries = await build()
        game = tokens.new_game_id(bearer.player)
        shown = show_game(game, saved, Role.OWNER)
        receipt = Receipt(key, f"{request}:{game}:{saved.summary.version}") if key else NO_RECEIPT
        whole = (saved.header, saved.summary, entries, receipt, saved.dump())
        if service.settings.retention_days:
            await service.players.forget_expired(bearer, service.settings.retention_days)
        if await service.logs.create(bearer, game, *whole, service.settings.max_games):
            service.cache.put(game, saved)
            return shown
    game, version = idempotency.redeem(known, request)
    head = await service.loader.load(bearer, game)
    saved = await call.service.loader.at_version(game, head, int(version), call.charge_costly)
    await service.logs.confirm(game, saved.summary)
    return show_game(game, saved, Role.OWNER)
