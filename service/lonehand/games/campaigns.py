"""Campaigns: games that continue one another, with the same party at the same table."""

import asyncio
from typing import Any

import msgspec
from msgspec.structs import fields, replace

from lonehand.engine import Code, Illegal, Invalid, Refusal, Ruleset, Setup, _
from lonehand.games.access import Call
from lonehand.games.log import history
from lonehand.games.log.loading import OpenGame
from lonehand.games.model import Campaign, GameSummary
from lonehand.games.requests import NewGame
from lonehand.games.showing import show_summary

MOST_GAMES = 200


async def get_campaign(call: Call, game_id: str) -> Campaign:
    game = await call.open(game_id)
    await call.charge_costly()
    ids = await call.service.players.campaign(game.log.bearer, first_game(game))
    found = await asyncio.gather(*(_summary(call, game, each) for each in ids))
    return Campaign(sorted(filter(None, found), key=lambda summary: summary.created_at))


async def sequel(call: Call, ask: NewGame, before: OpenGame) -> tuple[NewGame, Setup]:
    """The game that follows another. Whatever is not asked for is as it was."""
    header, position = before.head.header, before.head.thaw()
    ruleset = position.ruleset
    if ask.ruleset != ruleset.id:
        message = _("The game to continue is one of {ruleset}.", ruleset=ruleset.id)
        raise Invalid(message, key="continues-another-ruleset", field="ruleset")
    if ruleset.sequel is None:
        message = _("{game} has no campaigns, so start a new game.", game=_(ruleset.name))
        raise Invalid(message, key="no-campaigns", field="continues")
    if position.active:
        message = _("That game is not over, so it cannot be continued yet.")
        raise Illegal(message, key="game-is-not-over", field="continues")
    await call.charge_costly()
    if (
        len(await call.service.players.campaign(before.log.bearer, first_game(before)))
        >= MOST_GAMES
    ):
        message = _("A campaign may have {most} games.", most=MOST_GAMES)
        raise Refusal(Code.LIMIT_REACHED, message, key="campaign-is-full")

    [start] = await call.service.logs.entries(before.log, 0)
    record = history.upcast(ruleset, history.read_record(header, start))
    old_setup = ruleset.read_setup(msgspec.json.decode(record.setup))
    with history.blaming_the_file(header):
        setup = ruleset.sequel(position.state, old_setup, _changes(ruleset, ask.setup))
    settled = replace(
        ask,
        mode=ask.mode or header.mode,
        dice=ask.dice or header.dice,
        name=ask.name or header.name,
        external_id=ask.external_id or header.external_id,
    )
    return settled, setup


def first_game(game: OpenGame) -> str:
    return game.head.header.campaign or game.id


def _changes(ruleset: Ruleset[Any, Any], given: Any) -> dict[str, Any]:
    """The fields of a setup that were sent, even as their default.

    Null changes nothing, since some clients send it for every field that they have not set.
    """
    setup = ruleset.read_setup(given)
    sent = {name for name, value in (given or {}).items() if value is not None}
    return {f.name: getattr(setup, f.name) for f in fields(setup) if f.encode_name in sent}


async def _summary(call: Call, opened: OpenGame, game_id: str) -> GameSummary | None:
    """One game of a campaign, unless it is gone or the caller's share does not open it."""
    bearer, players = opened.log.bearer, call.service.players
    if bearer.game and not await players.opens(bearer, game_id):
        return None
    described = await players.describe(bearer, game_id)
    if described is None or first_game(opened) not in (game_id, described[0].campaign):
        return None
    return show_summary(game_id, *described, opened.role)
