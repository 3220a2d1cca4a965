"""Players, their tokens, and what only the owner of a game can do with it."""

from hmac import compare_digest

from lonehand.engine import Code, Invalid, Refusal, Role, _
from lonehand.games import tokens
from lonehand.games.access import Call, require_owner
from lonehand.games.log import history
from lonehand.games.model import Share, ShareList, Token
from lonehand.games.requests import NewShare, Revocation
from lonehand.store.records import Bearer, Grant


async def create_player(call: Call) -> Token:
    await call.charge(call.service.new_players)
    required = call.service.settings.api_key
    if required and not compare_digest((call.api_key or "").encode(), required.encode()):
        message = _("This service needs its API key, in the X-API-Key header, to create a player.")
        raise Refusal(Code.UNAUTHENTICATED, message, key="needs-the-api-key")
    return await _new_token(call, None, tokens.new_player())


async def add_token(call: Call) -> Token:
    bearer = await call.as_player()
    return await _new_token(call, bearer, bearer.player)


async def revoke_token(call: Call, ask: Revocation) -> None:
    bearer = await call.as_player()
    await call.service.players.revoke(bearer, None if ask.others else bearer.token_id)


async def share_game(call: Call, game_id: str, ask: NewShare) -> Share:
    owner = await call.in_game(game_id)
    require_owner(owner.role, _("Only the game's owner can share it."))
    if ask.role is Role.OWNER:
        message = _("A share token's role is WATCH or PLAY.")
        raise Invalid(message, key="share-cannot-own", field="role")
    token, grant = tokens.mint(ask.role, game_id), Grant(ask.role, history.now(), ask.name)
    holder = tokens.claim_of(token)
    await call.service.players.grant(owner, holder, grant)
    return _share(holder.token_id, grant, token)


async def list_shares(call: Call, game_id: str) -> ShareList:
    game = await call.open(game_id)
    require_owner(game.role, _("Only the game's owner can see its shares."))
    grants = await call.service.players.shares(game.log.bearer, game.id)
    shares = [_share(token_id, grant) for token_id, grant in grants.items()]
    return ShareList(sorted(shares, key=lambda share: share.created_at))


async def revoke_share(call: Call, game_id: str, share: str | None) -> None:
    """Revoke one share, or with none named, all of them."""
    game = await call.open(game_id)
    require_owner(game.role, _("Only the game's owner can revoke a share."))
    if share == "":
        raise Invalid(_("A share's id is never empty."), key="empty-share-id", field="id")
    await call.service.players.revoke(game.log.bearer, share, game.id)


async def delete_game(call: Call, game_id: str) -> None:
    owner = await call.in_game(game_id)
    require_owner(owner.role, _("Only the game's owner can delete it."))
    await call.service.logs.delete(owner, game_id)
    call.service.cache.drop(game_id)


async def _new_token(call: Call, issuer: Bearer | None, player: str) -> Token:
    token = tokens.mint(Role.OWNER, player)
    grant = Grant(Role.OWNER, history.now())
    await call.service.players.grant(issuer, tokens.claim_of(token), grant)
    return Token(token)


def _share(token_id: str, grant: Grant, token: str | None = None) -> Share:
    return Share(
        id=token_id, role=grant.role, name=grant.name, created_at=grant.created_at, token=token
    )
