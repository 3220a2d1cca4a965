"""Players, their tokens, and what only the owner of a game can do with it."""

from hmac import compare_digest

from lonehand.engine import Code, Invalid, Refusal, Role
from lonehand.games import tokens
from lonehand.games.access import Call
from lonehand.games.log import history
from lonehand.games.model import Share, ShareList, Token
from lonehand.games.requests import NewShare, Revocation
from lonehand.store.records import Bearer, Grant


async def create_player(call: Call) -> Token:
    await call.charge(call.service.new_players)
    required = call.service.settings.api_key
    if required and not compare_digest((call.api_key or "").encode(), required.encode()):
        message = "This service needs its API key, in the X-API-Key header, to create a player."
        raise Refusal(Code.UNAUTHENTICATED, message)
    return await _new_token(call, None, tokens.new_player())


async def add_token(call: Call) -> Token:
    bearer = await call.as_player()
    return await _new_token(call, bearer, bearer.player)


async def revoke_token(call: Call, ask: Revocation) -> None:
    bearer = await call.as_player()
    await call.service.players.revoke(bearer, None if ask.others else bearer.token_id)


async def share_game(call: Call, game: str, ask: NewShare) -> Share:
    owner = await call.as_owner(game, "share it")
    if ask.role is Role.OWNER:
        raise Invalid("A share token's role is WATCH or PLAY.", field="role")
    token, grant = tokens.mint(ask.role, game), Grant(ask.role, history.now(), ask.name)
    holder = tokens.bearer_of(token)
    await call.service.players.grant(owner, holder, grant)
    return Share(holder.token_id, grant.role, grant.name, grant.created_at, token)


async def list_shares(call: Call, game: str) -> ShareList:
    owner = await call.as_owner(game, "see its shares")
    await call.service.loader.load(owner, game)
    grants = await call.service.players.shares(owner, game)
    shares = [Share(key, g.role, g.name, g.created_at, None) for key, g in grants.items()]
    return ShareList(sorted(shares, key=lambda share: share.created_at))


async def revoke_share(call: Call, game: str, share: str | None) -> None:
    """Revoke one share, or with none named, all of them."""
    owner = await call.as_owner(game, "revoke a share")
    await call.service.loader.load(owner, game)
    if share == "":
        raise Invalid("A share's id is never empty.", field="id")
    await call.service.players.revoke(owner, share, game)


async def delete_game(call: Call, game: str) -> None:
    await call.service.logs.delete(await call.as_owner(game, "delete it"), game)
    call.service.cache.drop(game)


async def _new_token(call: Call, issuer: Bearer | None, player: str) -> Token:
    token = tokens.mint(Role.OWNER, player)
    grant = Grant(Role.OWNER, history.now())
    await call.service.players.grant(issuer, tokens.bearer_of(token), grant)
    return Token(token)
