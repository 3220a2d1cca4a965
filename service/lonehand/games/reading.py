"""Looking at games."""

import asyncio
import re
from collections.abc import Callable, Sequence
from typing import TypeVar

from lonehand.contract.forms import action_forms
from lonehand.engine import Catalogue, Form, Invalid, Role, _
from lonehand.engine.display import harmless
from lonehand.games.access import Call, require_open_seed, require_owner
from lonehand.games.files.export import write_export
from lonehand.games.files.journal import write_journal
from lonehand.games.idempotency import fingerprint
from lonehand.games.log import deciding, history
from lonehand.games.log.history import Saved
from lonehand.games.log.snapshots import code_stamp
from lonehand.games.model import FormList, Game, GamePage, GameSummary, LogPage, Picture
from lonehand.games.requests import GameFilter, LogRange
from lonehand.games.showing import show_entry, show_summary, show_to
from lonehand.languages import spoken_stamp
from lonehand.rulesets import find_ruleset
from lonehand.store.players import Place
from lonehand.store.records import Mode, Stored

T = TypeVar("T")

_MOST_SCANNED = 1000


async def get_game(call: Call, game_id: str, version: int | None = None) -> Game:
    game = await call.open(game_id)
    return show_to(game, await call.at_version(game, version), call.unwanted)


async def get_if_changed(
    call: Call, game_id: str, version: int | None, known: str
) -> tuple[str, Game | None]:
    """The game's ETag, and the game unless `known` has that ETag in it."""
    game = await call.open(game_id)
    saved = await call.at_version(game, version)
    reader = fingerprint(game.role, game.seats, saved.header.revision, spoken_stamp())
    etag = f'"{saved.summary.version}-{saved.summary.nonce}-{reader}-{code_stamp()}"'
    return etag, None if etag in known else show_to(game, saved, call.unwanted)


async def get_picture(call: Call, game_id: str, version: int | None = None) -> Picture:
    game = await call.open(game_id)
    position = (await call.at_version(game, version)).thaw()
    with history.blaming_the_file(game.head.header):
        return Picture(harmless(position.ruleset.picture(position.view(game.role))))


async def get_catalogue(call: Call, game_id: str) -> Catalogue:
    game = await call.open(game_id)
    return history.ruleset_of(game.head.header).worded_catalogue()


async def get_forms(call: Call, game_id: str) -> FormList:
    game = await call.open(game_id)
    header, summary = game.head.header, game.head.summary

    def described() -> list[Form]:
        position, strict = game.head.thaw(), header.mode is Mode.STRICT
        with history.blaming_the_file(header):
            if deciding.awaited(position, header, summary.pause):
                return []
            return action_forms(position, game.role, strict=strict, seats=game.seats)

    return FormList(summary.version, await call.service.pacer.run(game.caller, described))


async def get_log(call: Call, game_id: str, ask: LogRange) -> LogPage:
    game = await call.open(game_id)
    header, latest = game.head.header, game.head.summary.version
    page = await call.service.logs.page(game.log, ask.after + 1, min(latest, ask.after + ask.limit))
    shown = await call.service.pacer.run(
        game.caller,
        lambda: [show_entry(header, history.read_record(header, e)) for e in page.entries],
    )
    reached = ask.after + len(shown)
    return LogPage(shown, next=reached if reached < latest else None)


async def list_games(call: Call, ask: GameFilter) -> GamePage:
    found, cursor = await find_games(call, ask)
    return GamePage([summary for _, summary in found], cursor)


async def find_games(
    call: Call, ask: GameFilter
) -> tuple[list[tuple[str, GameSummary]], str | None]:
    """A page of the caller's games, each with its cursor, and the next page's cursor."""
    bearer, players = await call.as_player(), call.service.players
    ruleset = None if ask.ruleset is None else find_ruleset(ask.ruleset).id
    after = None if ask.after is None else _read_cursor(ask.after)
    found: list[tuple[str, GameSummary]] = []
    at_once = max(ask.limit + 1, 100 if ruleset or ask.status else 0)
    for _read in range(max(1, _MOST_SCANNED // max(at_once, 100))):
        places = await players.places(bearer, ask.external_id, after, at_once)
        games = await asyncio.gather(
            *(players.describe(bearer, place.game, ask.external_id) for place in places)
        )
        for after, described in zip(places, games, strict=True):
            summary = described and show_summary(after.game, *described, Role.OWNER)
            if (
                summary
                and ruleset in (None, summary.ruleset)
                and ask.status in (None, summary.status)
                # A move by release 0.1.0 can put a renamed game back on its old list.
                and ask.external_id in (None, summary.external_id)
            ):
                if len(found) == ask.limit:
                    return found, found[-1][0]
                found.append((_cursor(after), summary))
        if len(places) < at_once:
            return found, None
    return found, after and _cursor(after)


async def export_game(call: Call, game_id: str) -> bytes:
    return await _written_out(call, game_id, write_export)


async def get_journal(call: Call, game_id: str) -> str:
    return await _written_out(call, game_id, write_journal)


async def _written_out(
    call: Call, game_id: str, write: Callable[[Saved, Sequence[Stored]], T]
) -> T:
    game = await call.open(game_id)
    require_owner(game.role, _("Only the game's owner can export it."))
    require_open_seed(game.head, _("A strict game cannot be exported until it is over."))
    await call.charge_costly()
    async with call.service.log_worker.turn(game.caller) as run:
        entries = await call.service.logs.entries(game.log, game.head.summary.version)
        with history.blaming_the_file(game.head.header):
            return await run(write, game.head, entries)


def _cursor(place: Place) -> str:
    return f"{place.played}-{place.game}"


def _read_cursor(cursor: str) -> Place:
    parts = re.fullmatch(r"([0-9]{1,17})-([0-9a-f]{32})", cursor)
    if parts is None:
        raise Invalid(
            _("`after` must be a cursor from an earlier page."), key="not-a-cursor", field="after"
        )
    return Place(int(parts[1]), parts[2])
