"""Players, their tokens, and what only the owner of a game can do with it."""

from hmac import compare_digest

from msgspec import UNSET
from msgspec.structs import asdict, replace

from lonehand.engine import Code, Refusal, Role, _
from lonehand.games import tokens
from lonehand.games.access import Call, require_owner
from lonehand.games.log import history
from lonehand.games.model import Game, Token
from lonehand.games.requests import GameChanges, Revocation
from lonehand.games.showing import show_to
from lonehand.store.records import Bearer, Grant
from lonehand.store.replies import ATTEMPTS, Contended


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


async def update_game(call: Call, game_id: str, ask: GameChanges) -> Game:
    changes = {name: value for name, value in asdict(ask).items() if value is not UNSET}
    for _attempt in range(ATTEMPTS):
        game = await call.open(game_id)
        require_owner(game.role, _("Only the game's owner can rename it."))
        header = replace(game.head.header, **changes, revision=game.head.header.revision + 1)
        if await call.service.logs.rename(game.log, header):
            return show_to(game, replace(game.head, header=header))
    raise Contended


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
