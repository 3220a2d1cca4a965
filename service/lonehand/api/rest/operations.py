"""Every REST operation."""

import inspect
from collections.abc import Awaitable, Callable
from functools import partial
from hashlib import sha256
from typing import Annotated, Any

from msgspec import Meta

from lonehand.api import calls, http, rulesets, wire
from lonehand.api.rest import download
from lonehand.api.rest.endpoint import Operation, Reply, Request
from lonehand.api.rest.stream import StreamQuery, ask_to_reconnect, open_player_stream, open_stream
from lonehand.contract.names import camel
from lonehand.engine import Catalogue, Form, Hint, Input, Question, cached
from lonehand.games import (
    accounts,
    advising,
    campaigns,
    creating,
    following,
    owning,
    playing,
    reading,
    sharing,
)
from lonehand.games import model as m
from lonehand.games import player_model as p
from lonehand.games import requests as ask
from lonehand.games.files.export import Export
from lonehand.games.showing import POSITION
from lonehand.languages import spoken_tag
from lonehand.rulesets import RULESETS

Handler = Callable[[Request], Awaitable[Any]]

OPERATIONS: list[Operation] = []
_ONCE = ["Idempotency-Key"]
_LEAN = b"application/json; reply=events"
_MOVE = {"result": m.ActionResult, "lean_result": m.LeanResult, "headers": _ONCE}


class ShareFilter(Input, frozen=True):
    """Which shares to revoke."""

    id: Annotated[str, Meta(max_length=64)] | None = None
    """One share's id. By default, all of them."""


def route(line: str, **details: Any) -> Callable[[Handler], Handler]:
    def declare(handler: Handler) -> Handler:
        method, path = line.split()
        named: dict[str, Any] = {
            "name": camel(handler.__name__),
            "summary": inspect.getdoc(handler),
        } | details
        OPERATIONS.append(Operation(method=method, path=f"/v1{path}", handler=handler, **named))
        return handler

    return declare


# First, since routes are tried in order.
@route("POST /games/{id}/actions", body=ask.NewAction, **_MOVE)
async def act(r: Request) -> Reply:
    """Take one action."""
    return await _move(r, playing.act)


@route("POST /games/{id}/rolls", body=ask.NewRoll, **_MOVE)
async def roll(r: Request) -> Reply:
    """With table dice, enter the faces of the roll that a game is waiting for."""
    return await _move(r, playing.roll)


@route(
    "POST /players",
    body=p.SignIn,
    result=m.Token,
    status=201,
    headers=["X-API-Key", "X-Backend-Key"],
    public=True,
)
async def create_player(r: Request) -> m.Token:
    """Make an anonymous player, or get a new token for an identity's player or a code's."""
    return await accounts.create_player(r.call, r.body)


@route("GET /me", result=p.Player)
async def get_player(r: Request) -> p.Player:
    """The caller's player."""
    return await accounts.get_player(r.call)


@route("DELETE /me", status=204)
async def delete_player(r: Request) -> None:
    """Delete the caller's player for good, with all their games, tokens and identities."""
    await accounts.delete_player(r.call)


@route("POST /me/identities", body=p.Proof, result=p.Player, headers=["X-Backend-Key"])
async def link_identity(r: Request) -> p.Player:
    """Let an identity that has no player sign in as the caller's."""
    return await accounts.link_identity(r.call, r.body)


@route("DELETE /me/identities/{identityId}", status=204)
async def unlink_identity(r: Request) -> None:
    """Stop an identity from signing in as the caller's player. Its tokens stay."""
    await accounts.unlink_identity(r.call, r.path("identityId"))


@route("POST /me/tokens", body=p.NewToken, result=m.Token, status=201)
async def add_token(r: Request) -> m.Token:
    """Make another token for the caller."""
    return await accounts.add_token(r.call, r.body)


@route("GET /me/tokens", result=p.TokenList)
async def list_tokens(r: Request) -> p.TokenList:
    """The caller's tokens."""
    return await accounts.list_tokens(r.call)


@route("DELETE /me/tokens", query=ask.Revocation, status=204)
async def revoke_token(r: Request) -> None:
    """Revoke the token that makes this call, another, or all the others. An anonymous player's
    last one stays."""
    await accounts.revoke_token(r.call, r.query)


@route("DELETE /me/tokens/{tokenId}", status=204)
async def revoke_one_token(r: Request) -> None:
    """Revoke one of the caller's tokens."""
    await accounts.revoke_token(r.call, ask.Revocation(id=r.path("tokenId")))


@route("POST /me/codes", result=p.DeviceCode, status=201)
async def create_code(r: Request) -> p.DeviceCode:
    """Make a code for another device to sign in with. It replaces any earlier one."""
    return await accounts.create_code(r.call)


@route("GET /me/export", result=bytes, media=download.MEDIA)
async def export_games(r: Request) -> object:
    """All the caller's games as a ZIP file, with an export for each in `games/`. Its `player.json`
    names any that were left out."""
    return await download.open_download(r.call)


@route(
    "GET /me/stream",
    query=p.AfterCursor,
    result=p.Change,
    media="text/event-stream",
    headers=["Last-Event-ID"],
    on_problem=ask_to_reconnect,
)
async def watch_player(r: Request) -> object:
    """Changes to any of the caller's games, as server-sent events whose ids are their cursors. An
    event named `end` holds the Problem that ends the stream."""
    return await open_player_stream(r)


@route("POST /me/cursors", result=p.StreamCursor, status=201)
async def create_cursor(r: Request) -> p.StreamCursor:
    """Mark this moment in the caller's stream, to follow it from later."""
    return await following.create_cursor(r.call)


@route("GET /rulesets", result=m.RulesetList, headers=["If-None-Match"], public=True)
async def list_rulesets(r: Request) -> Reply:
    """The games on offer, and their options."""
    return _unchanging(r, None)


@route("GET /rulesets/{id}/catalogue", result=Catalogue, headers=["If-None-Match"], public=True)
async def get_catalogue(r: Request) -> Reply:
    """A ruleset's cards, monsters and boards."""
    return _unchanging(r, r.path("id"))


@route("POST /rulesets/{id}/form", body=Question, result=Form, public=True, droppable=True)
async def get_setup_form(r: Request) -> Form:
    """What to ask a person for a ruleset's setup, under any house rules."""
    return await advising.get_setup_form(r.call, r.path("id"), r.body)


@route("POST /games", body=ask.NewGame, result=m.Game, status=201, headers=_ONCE)
async def create_game(r: Request) -> Reply:
    """Start a game."""
    return _created(await creating.create(r.call, r.body, r.key))


@route("GET /games", query=ask.GameFilter, result=m.GamePage)
async def list_games(r: Request) -> m.GamePage:
    """The caller's games, last played first."""
    return await reading.list_games(r.call, r.query)


@route("GET /games/{id}", query=ask.AtVersion, result=m.Game, headers=["If-None-Match"])
async def get_game(r: Request) -> Reply:
    """A game, now or at a past version."""
    known = http.header(r.scope, b"if-none-match") or ""
    etag, game = await reading.get_if_changed(r.call, r.game, r.query.version, known)
    return _unless_known(r, wire.encode(game), etag, b"private, no-cache")


@route("PATCH /games/{id}", body=ask.GameChanges, result=m.Game)
async def update_game(r: Request) -> m.Game:
    """Change a game's name or external id."""
    return await owning.update_game(r.call, r.game, r.body)


@route("GET /games/{id}/campaign", result=m.Campaign)
async def get_campaign(r: Request) -> m.Campaign:
    """The games that this one continues and is continued by, with itself, in order."""
    return await campaigns.get_campaign(r.call, r.game)


@route("DELETE /games/{id}", status=204)
async def delete_game(r: Request) -> None:
    """Delete a game for good. Its forks stay."""
    await owning.delete_game(r.call, r.game)


@route("GET /games/{id}/log", query=ask.LogRange, result=m.LogPage)
async def get_log(r: Request) -> m.LogPage:
    """A game's log, oldest first."""
    return await reading.get_log(r.call, r.game, r.query)


@route(
    "GET /games/{id}/stream",
    query=StreamQuery,
    result=m.Update,
    media="text/event-stream",
    headers=["Last-Event-ID"],
    on_problem=ask_to_reconnect,
)
async def watch_game(r: Request) -> object:
    """Each new entry as a server-sent event whose id is its version. An event named `end` holds
    the Problem that ends the stream."""
    return await open_stream(r)


@route("GET /games/{id}/picture", query=ask.AtVersion, result=m.Picture)
async def get_picture(r: Request) -> m.Picture:
    """A position drawn in plain text."""
    return await reading.get_picture(r.call, r.game, r.query.version)


@route("GET /games/{id}/catalogue", result=Catalogue)
async def get_game_catalogue(r: Request) -> Catalogue:
    """The cards, monsters and boards that a game is played with, under any house rules."""
    return await reading.get_catalogue(r.call, r.game)


@route("GET /games/{id}/forms", result=m.FormList)
async def get_forms(r: Request) -> m.FormList:
    """What to ask a person for the typed actions that the caller may send now."""
    return await reading.get_forms(r.call, r.game)


@route("GET /games/{id}/hint", result=Hint)
async def get_hint(r: Request) -> Hint:
    """A good next move for the hero's side."""
    return await advising.get_hint(r.call, r.game)


@route("POST /games/{id}/undo", body=ask.NewUndo, result=m.ActionResult, headers=_ONCE)
async def undo(r: Request) -> m.ActionResult:
    """Go back to an earlier position, dice included, by adding an entry."""
    return await calls.count_action(playing.undo(r.call, r.game, r.body, r.key))


@route(
    "POST /games/{id}/forks",
    body=ask.NewFork,
    result=m.Game,
    status=201,
    headers=_ONCE,
    droppable=True,
)
async def fork_game(r: Request) -> Reply:
    """Copy a game up to a version, as a new game."""
    return _created(await creating.fork(r.call, r.game, r.body, r.key))


@route("POST /games/{id}/shares", body=ask.NewShare, result=m.Share, status=201)
async def share_game(r: Request) -> m.Share:
    """Make a token that opens this game alone."""
    return await sharing.share_game(r.call, r.game, r.body)


@route("GET /games/{id}/shares", result=m.ShareList)
async def list_shares(r: Request) -> m.ShareList:
    """A game's share tokens."""
    return await sharing.list_shares(r.call, r.game)


@route("DELETE /games/{id}/shares", query=ShareFilter, status=204)
async def revoke_shares(r: Request) -> None:
    """Revoke all of a game's share tokens, or the one named."""
    await sharing.revoke_share(r.call, r.game, r.query.id)


@route("DELETE /games/{id}/shares/{shareId}", status=204)
async def revoke_share(r: Request) -> None:
    """Revoke one share token."""
    await sharing.revoke_share(r.call, r.game, r.path("shareId"))


@route("GET /games/{id}/export", result=Export)
async def export_game(r: Request) -> Reply:
    """The whole game as one document, secrets included."""
    return Reply(await reading.export_game(r.call, r.game))


@route("GET /games/{id}/journal", result=str, media="text/markdown")
async def get_journal(r: Request) -> Reply:
    """The game told in Markdown."""
    journal = await reading.get_journal(r.call, r.game)
    headers = [http.NO_STORE, (b"x-content-type-options", b"nosniff")]
    return Reply(journal.encode(), media=b"text/markdown; charset=utf-8", headers=headers)


@route(
    "POST /imports",
    body=Export,
    unparsed=True,
    large=True,
    droppable=True,
    result=m.Game,
    status=201,
    headers=_ONCE,
)
async def import_game(r: Request) -> Reply:
    """Make a game from an export, replaying it against its seed."""
    return _created(await creating.import_game(r.call, r.body, r.key))


async def _use(ruleset: str, tool: str, r: Request) -> object:
    return await advising.use_tool(r.call, ruleset, tool, r.body)


for _ruleset in RULESETS.values():
    for _tool in _ruleset.tools.values():
        OPERATIONS.append(
            Operation(
                method="POST",
                path=f"/v1/tools/{_ruleset.id}/{_tool.name}",
                name=camel(f"{_ruleset.id}-{_tool.name}"),
                summary=_tool.description,
                handler=partial(_use, _ruleset.id, _tool.name),
                body=_tool.input,
                result=_tool.output,
                public=True,
                droppable=True,
            )
        )


async def _move(r: Request, make: Callable[..., Awaitable[m.ActionResult]]) -> Reply:
    lean = r.body.reply is ask.Reply.EVENTS
    call = r.call.without(POSITION) if lean else r.call
    result = await calls.count_action(make(call, r.game, r.body, r.key))
    return Reply(wire.encode(result), media=_LEAN if lean else http.JSON)


def _created(game: m.Game) -> Reply:
    location = (b"location", f"/v1/games/{game.id}".encode())
    return Reply(wire.encode(game), 201, headers=[http.NO_STORE, location])


def _unchanging(r: Request, catalogue: str | None) -> Reply:
    body, etag = _encoded(catalogue)
    return _unless_known(r, body, etag, b"public, max-age=300")


def _unless_known(r: Request, body: bytes, etag: str, caching: bytes) -> Reply:
    """The body, or 304 if the caller has it already."""
    headers = [(b"etag", etag.encode()), (b"cache-control", caching)]
    if http.header(r.scope, b"origin") is None:  # Otherwise the layer for CORS says so.
        headers.append((b"vary", b"Origin"))
    known = http.header(r.scope, b"if-none-match") or ""
    if known == "*" or etag in known:
        return Reply(status=304, headers=headers)
    return Reply(body, headers=headers)


@cached(64)
def _encoded(catalogue: str | None) -> tuple[bytes, str]:
    if catalogue is None:
        body = wire.encode(m.RulesetList(rulesets.describe_rulesets()))
    else:
        body = wire.encode(rulesets.catalogue_of(catalogue))
    return body, f'"{sha256(body).hexdigest()[:20]}-{spoken_tag()}"'
