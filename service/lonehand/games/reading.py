"""Looking at games."""

import asyncio
import re

from lonehand.engine import Invalid, Role
from lonehand.games.access import Call, require_open_seed
from lonehand.games.files.export import write_export
from lonehand.games.files.journal import write_journal
from lonehand.games.log import history
from lonehand.games.log.history import Saved
from lonehand.games.model import Game, GamePage, GameSummary, LogPage, Picture
from lonehand.games.requests import GameFilter, LogRange
from lonehand.games.service import code_stamp
from lonehand.games.showing import show_entry, show_game, show_summary
from lonehand.rulesets import find_ruleset
from lonehand.store.players import Place
from lonehand.store.records import Stored

_MOST_SCANNED = 1000


async def get_game(call: Call, game: str, version: int | None = None) -> Game:
    return show_game(game, *await _position(call, game, version))


async def get_if_changed(
    call: Call, game: str, version: int | None, known: str
) -> tuple[str, Game | None]:
    """The game's entity tag, and the game unless `known` has that tag in it."""
    saved, role = await _position(call, game, version)
    etag = f'"{saved.summary.version}-{saved.summary.tag}-{role[0]}-{code_stamp()}"'
    return etag, None if etag in known else show_game(game, saved, role)


async def get_picture(call: Call, game: str, version: int | None = None) -> Picture:
    saved, role = await _position(call, game, version)
    position = saved.thaw()
    return Picture(position.ruleset.picture(position.view(role)))


async def get_log(call: Call, game: str, ask: LogRange) -> LogPage:
    head = await call.service.loader.load(await call.in_game(game), game)
    last = min(head.summary.version, ask.after + ask.limit)
    entries = await call.service.logs.entries(game, ask.after + 1, last)
    shown = [show_entry(head.header, history.read_record(head.header, e)) for e in entries]
    return LogPage(shown, last if last < head.summary.version else None)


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
    stretch = max(ask.limit + 1, 100 if ruleset or ask.status else 0)
    for _ in range(max(1, _MOST_SCANNED // max(stretch, 100))):
        places = await players.places(bearer, ask.external_id, after, stretch)
        games = await asyncio.gather(*(players.describe(p.game, ask.external_id) for p in places))
        for after, described in zip(places, games, strict=True):
            summary = described and show_summary(after.game, *described, Role.OWNER)
            if (
                summary
                and ruleset in (None, summary.ruleset)
                and ask.status in (None, summary.status)
            ):
                if len(found) == ask.limit:
                    return found, found[-1][0]
                found.append((_cursor(after), summary))
        if len(places) < stretch:
            return found, None
    return found, after and _cursor(after)


async def export_game(call: Call, game: str) -> bytes:
    head, entries = await _everything(call, game)
    return await call.service.historian.run(write_export, head.header, entries)


async def get_journal(call: Call, game: str) -> str:
    return await call.service.historian.run(write_journal, *await _everything(call, game))


async def _position(call: Call, game: str, version: int | None) -> tuple[Saved, Role]:
    bearer = await call.in_game(game)
    head = await call.service.loader.load(bearer, game)
    return await call.service.loader.at_version(
        game, head, version, call.charge_costly
    ), bearer.role


async def _everything(call: Call, game: str) -> tuple[Saved, list[Stored]]:
    head = await call.service.loader.load(await call.as_owner(game, "export it"), game)
    require_open_seed(head, "exported")
    await call.charge_costly()
    return head, await call.service.logs.entries(game, 0, head.summary.version)


def _cursor(place: Place) -> str:
    return f"{place.played}-{place.game}"


def _read_cursor(cursor: str) -> Place:
    parts = re.fullmatch(r"([0-9]{1,17})-([0-9a-f]{32})", cursor)
    if parts is None:
        raise Invalid("`after` must be a cursor from an earlier page.", field="after")
    return Place(int(parts[1]), parts[2])
