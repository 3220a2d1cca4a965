"""Who is calling, and what they may do.

A use case never acts on what the caller's token claims. It gets a `Bearer` or an `OpenGame`, and
neither exists until Redis has accepted the token.
"""

from collections.abc import Awaitable, Callable
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from lonehand.engine import Code, Refusal, Role, _
from lonehand.games import idempotency, tokens
from lonehand.games.log.history import Saved
from lonehand.games.log.loading import OpenGame
from lonehand.games.service import Service
from lonehand.games.showing import Parts, seed_is_open
from lonehand.store.rates import Rate
from lonehand.store.records import Bearer, Claim, Mode
from lonehand.store.replies import no_such_game

T = TypeVar("T")


class Call(Struct):
    """One request, whichever API it came by."""

    service: Service
    request_id: str
    address: str
    token: str | None = None
    api_key: str | None = None
    backend_key: str | None = None
    problem: Code | None = None
    """The last thing that went wrong, for the log."""
    unwanted: Parts = frozenset()

    def without(self, unwanted: Parts) -> "Call":
        """The same call, for one who will not read some parts of a game."""
        return replace(self, unwanted=unwanted) if unwanted else self

    async def charge(self, rate: Rate, amount: int = 1) -> None:
        if self.service.limited:
            await rate.charge(self.address, amount)

    async def charge_costly(self) -> None:
        await self.charge(self.service.costly_calls)

    async def as_player(self) -> Bearer:
        bearer = await self.service.players.check(tokens.claim_of(self.token))
        if bearer.game:
            message = _("A share token opens only the game that it was made for.")
            raise Refusal(Code.FORBIDDEN, message, key="share-opens-one-game")
        self.service.loader.remember(bearer)
        return bearer

    async def in_game(self, game: str) -> Bearer:
        """The caller's standing in a game that is not read, and so may be damaged or gone."""
        return await self._claiming(game, self.service.players.check)

    async def open(self, game: str, idempotency_key: str | None = None) -> OpenGame:
        """The game at its head, in the same trip to Redis that checks the token."""
        loader = self.service.loader
        key = idempotency.scoped(tokens.claim_of(self.token), idempotency_key)
        return await self._claiming(game, lambda claim: loader.open(claim, game, self.address, key))

    def recall(self, game: str) -> OpenGame | None:
        """The game with no trip to Redis, to try a write on. See `Loader.recall`."""
        claim = _claim_on(tokens.claim_of(self.token), game)
        return self.service.loader.recall(claim, game, self.address) if claim else None

    async def at_version(self, game: OpenGame, version: int | None) -> Saved:
        """The game at its head or, as a costly call, at an earlier version."""
        if version is None or version == game.head.summary.version:
            return game.head
        await self.charge_costly()
        return await self.service.loader.at(game, version)

    async def _claiming(self, game: str, attempt: Callable[[Claim], Awaitable[T]]) -> T:
        """Somebody else's game looks like no game at all, but a bad token is told that it is."""
        own = tokens.claim_of(self.token)
        if claim := _claim_on(own, game):
            try:
                return await attempt(claim)
            except Refusal as refusal:
                if claim == own or refusal.code is not Code.UNAUTHENTICATED:
                    raise
        await self.service.players.check(own)
        raise no_such_game()


def require_owner(role: Role, message: str) -> None:
    if role is not Role.OWNER:
        raise Refusal(Code.FORBIDDEN, message, key="only-the-owner")


def require_casual(saved: Saved, message: str) -> None:
    if saved.header.mode is Mode.STRICT:
        raise Refusal(Code.FORBIDDEN, message, key="not-in-a-strict-game")


def require_open_seed(saved: Saved, message: str) -> None:
    if not seed_is_open(saved.header, saved.summary):
        raise Refusal(Code.FORBIDDEN, message, key="strict-game-is-not-over")


def _claim_on(claim: Claim, game: str) -> Claim | None:
    """A seat goes on to the next game of its campaign, so Redis says which games a share opens."""
    if not tokens.is_game_of(claim.player, game):
        return None
    return claim._replace(game=game) if claim.game else claim
