"""What only the owner of a game can do with it."""

import random

from msgspec.structs import asdict, replace

from lonehand.engine import _
from lonehand.games.access import Call, require_owner
from lonehand.games.model import Game
from lonehand.games.requests import GameChanges
from lonehand.games.showing import show_to
from lonehand.store.replies import ATTEMPTS, Contended


async def update_game(call: Call, game_id: str, ask: GameChanges) -> Game:
    changes = {name: text or None for name, text in asdict(ask).items() if text is not None}
    for _attempt in range(ATTEMPTS):
        game = await call.open(game_id)
        require_owner(game.role, _("Only the game's owner can rename it."))
        header = replace(game.head.header, **changes, revision=random.getrandbits(48))
        if await call.service.logs.rename(game.log, header):
            return show_to(game, replace(game.head, header=header), call.unwanted)
    raise Contended


async def delete_game(call: Call, game_id: str) -> None:
    owner = await call.in_game(game_id)
    require_owner(owner.role, _("Only the game's owner can delete it."))
    await call.service.logs.delete(owner, game_id)
    call.service.cache.drop(game_id)
