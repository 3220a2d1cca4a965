"""What a player has besides logs: tokens, shares and the list of games."""

import asyncio
import time
from typing import Any, NamedTuple

import msgspec

from lonehand.engine import Code, Refusal
from lonehand.store import keys
from lonehand.store.logs import HEADERS, SUMMARIES
from lonehand.store.nodes import Nodes, Script
from lonehand.store.records import Bearer, Grant, Header, Summary
from lonehand.store.replies import checked, decoded

MOST_TOKENS = 100
"""For a player, and for the shares of one game."""

_AS_PLAYER = Script.load("as_player")
_GRANT = Script.load("grant", durable=True)
_REVOKE = Script.load("revoke", durable=True)
_GRANTS = msgspec.json.Decoder(Grant)


class Place(NamedTuple):
    """A game's place in its player's list."""

    played: int
    game: str


class Players:
    def __init__(self, nodes: Nodes) -> None:
        self._nodes = nodes

    async def verify(self, bearer: Bearer) -> None:
        await self._read(bearer, keys.tokens(bearer.player), "EXISTS")

    async def receipt(self, bearer: Bearer, key: str) -> bytes | None:
        """What a create, fork or import with this key made."""
        where = keys.of_player(bearer.player, f"receipt:{key}")
        receipt: bytes | None = await self._read(bearer, where, "GET")
        return receipt

    async def grant(self, issuer: Bearer | None, new: Bearer, grant: Grant) -> None:
        """Add a token. With no issuer, it is a new player's first."""
        where = [keys.tokens(new.player), keys.tokens(new.player)]
        if new.game:
            where[1:] = keys.of_game(new.game).shares, keys.of_game(new.game).meta
        args = (issuer.token_id if issuer else "", new.token_id, msgspec.json.encode(grant))
        if checked(await self._nodes.run(_GRANT, where, (*args, MOST_TOKENS))) != b"OK":
            holder = "A game" if new.game else "A player"
            raise Refusal(
                Code.LIMIT_REACHED, f"{holder} may have {MOST_TOKENS} tokens. Revoke one."
            )

    async def revoke(self, bearer: Bearer, token_id: str | None, game: str | None = None) -> None:
        """Remove a player's token or a game's share; with no id, all but the caller's."""
        tokens = keys.tokens(bearer.player)
        where = (tokens, keys.of_game(game).shares if game else tokens)
        args = (bearer.token_id, token_id or "", keys.channel(bearer.player))
        reply = await self._nodes.run(_REVOKE, where, args)
        if reply == b"NOT_FOUND":
            raise Refusal(Code.NOT_FOUND, f"There is no such {'share' if game else 'token'}.")
        if checked(reply) == b"LAST":
            message = "This is your only token, and your games would go with it. Add another first."
            raise Refusal(Code.FORBIDDEN, message)

    async def shares(self, bearer: Bearer, game: str) -> dict[str, Grant]:
        pairs = await self._read(bearer, keys.of_game(game).shares, "HGETALL")
        return {
            token_id.decode(): decoded(_GRANTS, grant, "a share")
            for token_id, grant in zip(pairs[::2], pairs[1::2], strict=True)
        }

    async def places(
        self, bearer: Bearer, external_id: str | None, after: Place | None, count: int
    ) -> list[Place]:
        """The next stretch of a player's list, last played first."""
        query = (after.played if after else "+inf", "-inf", "WITHSCORES", "LIMIT", 0, count + 1)
        index = keys.index(bearer.player, external_id)
        places = _places(await self._read(bearer, index, "ZREVRANGEBYSCORE", *query))
        return [place for place in places if after is None or place < after][:count]

    async def describe(
        self, game: str, external_id: str | None = None
    ) -> tuple[Header, Summary] | None:
        """A listed game, or None if it is damaged or has expired, which takes it off the list."""
        meta = keys.of_game(game).meta
        try:
            header, summary = await self._nodes.send(meta, ("HMGET", meta, "header", "summary"))
            if header is not None:
                return decoded(HEADERS, header, ""), decoded(SUMMARIES, summary or b"", "")
        except Refusal as refusal:
            if refusal.code is not Code.GAME_DAMAGED:
                raise
            return None
        index = keys.index(game[: keys.PLAYER_LENGTH], external_id)
        await self._nodes.send(index, ("ZREM", index, game))
        return None

    async def forget_expired(self, bearer: Bearer, retention_days: float) -> None:
        """Take a few expired games off the list, so that they never fill it.

        The last to expire go first: the oldest may be from before retention, and never expire.
        """
        due = Place(int((time.time() - retention_days * 86_400) * 1e6), "")
        places = await self.places(bearer, None, due, 10)
        await asyncio.gather(*(self.describe(place.game) for place in places))

    async def _read(self, bearer: Bearer, key: str, *command: str | int) -> Any:
        where = (keys.tokens(bearer.player), key)
        return checked(await self._nodes.run(_AS_PLAYER, where, (bearer.token_id, *command)))[0]


def _places(reply: list[bytes]) -> list[Place]:
    pairs = zip(reply[::2], reply[1::2], strict=True)
    return [Place(int(float(score)), game.decode()) for game, score in pairs]
