"""Who is calling, and what they may do."""

from dataclasses import dataclass
from typing import NoReturn

from lonehand.engine import Code, Refusal, Role
from lonehand.games import tokens
from lonehand.games.log.history import Saved
from lonehand.games.service import Service
from lonehand.games.showing import seed_is_open
from lonehand.store.rates import Rate
from lonehand.store.records import Bearer, Mode
from lonehand.store.replies import no_such_game


@dataclass(slots=True)
class Call:
    """One request, whichever API it came by."""

    service: Service
    request_id: str
    address: str
    token: str | None = None
    api_key: str | None = None
    problem: Code | None = None
    """The last thing that went wrong, for the log."""

    async def charge(self, rate: Rate) -> None:
        if self.service.limited:
            await rate.charge(self.address)

    async def charge_costly(self) -> None:
        await self.charge(self.service.costly_calls)

    async def as_player(self) -> Bearer:
        """The caller's claim to be a player. The store checks it."""
        bearer = tokens.bearer_of(self.token)
        if bearer.game:
            await self.service.logs.read(bearer, bearer.game, None)
            raise Refusal(Code.FORBIDDEN, "A share token opens one game, and nothing else.")
        return bearer

    async def in_game(self, game: str) -> Bearer:
        """The caller's claim on a game. The store checks it."""
        bearer = tokens.bearer_of(self.token)
        if not (game == bearer.game if bearer.game else tokens.is_game_of(bearer.player, game)):
            await self._deny(bearer)
        return bearer

    async def as_owner(self, game: str, deed: str) -> Bearer:
        bearer = await self.in_game(game)
        if bearer.role is not Role.OWNER:
            await self.service.logs.read(bearer, game, None)
            raise Refusal(Code.FORBIDDEN, f"Only the game's owner can {deed}.")
        return bearer

    async def _deny(self, bearer: Bearer) -> NoReturn:
        """Somebody else's game looks like no game at all, but a bad token is told that it is."""
        if bearer.game:
            await self.service.logs.read(bearer, bearer.game, None)
        else:
            await self.service.players.verify(bearer)
        raise no_such_game()


def require_casual(saved: Saved, refusal: str) -> None:
    if saved.header.mode is Mode.STRICT:
        raise Refusal(Code.FORBIDDEN, f"A strict game {refusal}.")


def require_open_seed(saved: Saved, deed: str) -> None:
    if not seed_is_open(saved.header, saved.summary):
        raise Refusal(Code.FORBIDDEN, f"A strict game cannot be {deed} until it is over.")
