"""What a player has besides logs: tokens, shares, a quota and the list of games."""

import asyncio
import time
from typing import Any, NamedTuple

import msgspec

from lonehand.engine import Code, Refusal, _
from lonehand.settings import Settings
from lonehand.store import keys
from lonehand.store.logs import GRANTS, HEADERS, SUMMARIES
from lonehand.store.nodes import Nodes
from lonehand.store.records import Bearer, Claim, Grant, Header, Summary
from lonehand.store.replies import OverQuota, checked, decoded
from lonehand.store.scripts import Script, Value

MOST_TOKENS = 100
"""For the shares of one game, for a player, and again for the tokens that signing in gave them."""

_CHECK = Script.load("check")
_FORGET = Script.load("forget")
_RECOUNT = Script.load("recount")
_GRANT = Script.load("grant", durable=True)
_REVOKE = Script.load("revoke", durable=True)


class Place(NamedTuple):
    """A game's place in its player's list."""

    played: int
    game: str


class Players:
    def __init__(self, nodes: Nodes, settings: Settings) -> None:
        self._nodes = nodes
        self._retention_days = settings.retention_days
        self._quota = settings.max_player_bytes

    async def check(self, claim: Claim) -> Bearer:
        reply = await self._nodes.call(
            _CHECK,
            credentials=keys.credentials(claim.player, claim.game),
            scope=keys.scope(claim.player, claim.game),
            token=claim.token_id,
        )
        checked(reply)
        return Bearer(claim)

    async def receipt(self, bearer: Bearer, key: bytes) -> bytes | None:
        """What a create, fork or import with this key made."""
        return await self._ask("GET", keys.receipt(bearer.player, key)) if key else None

    async def grant(self, issuer: Bearer | None, new: Claim, grant: Grant) -> None:
        """Add a token. With no issuer, it is a new player's first."""
        reply = await self._nodes.call(
            _GRANT,
            tokens=keys.tokens(new.player),
            grants=keys.credentials(new.player, new.game),
            scope=keys.scope(new.player, new.game),
            token=issuer.token_id if issuer else "",
            new_token=new.token_id,
            details=msgspec.json.encode(grant),
            most=MOST_TOKENS,
        )
        if checked(reply) == b"OK":
            return
        if new.game:
            message = _("A game may have {most} tokens. Revoke one.", most=MOST_TOKENS)
            raise Refusal(Code.LIMIT_REACHED, message, key="too-many-shares")
        raise too_many_tokens()

    async def revoke(
        self,
        bearer: Bearer,
        token_id: str | None,
        game: str | None = None,
        *,
        even_the_last: bool = False,
    ) -> None:
        """Remove a player's token or a game's share; with no id, all but the caller's."""
        reply = await self._nodes.call(
            _REVOKE,
            tokens=keys.tokens(bearer.player),
            grants=keys.credentials(bearer.player, game),
            token=bearer.token_id,
            revoked=token_id or "",
            even_the_last=int(even_the_last),
            channel=keys.channel(bearer.player),
        )
        if reply == b"NOT_FOUND" and game:
            raise Refusal(Code.NOT_FOUND, _("There is no such share."), key="no-such-share")
        if reply == b"NOT_FOUND":
            raise Refusal(Code.NOT_FOUND, _("You have no such token."), key="no-such-token")
        if checked(reply) == b"LAST":
            message = _(
                "This is your only token, and your games would go with it. Add another first."
            )
            raise Refusal(Code.FORBIDDEN, message, key="last-token")

    async def grants(self, bearer: Bearer, game: str | None = None) -> dict[str, Grant]:
        """A player's tokens or a game's shares, by their ids."""
        pairs = await self._ask("HGETALL", keys.credentials(bearer.player, game))
        return {
            token_id.decode(): decoded(GRANTS, grant, "shares" if game else "tokens")
            for token_id, grant in zip(pairs[::2], pairs[1::2], strict=True)
        }

    async def opens(self, share: Bearer, game: str) -> bool:
        return bool(await self._ask("HEXISTS", keys.of_game(game).shares, share.token_id))

    async def campaign(self, bearer: Bearer, first: str) -> list[str]:
        """The ids of a game, and of those that continue it."""
        score = keys.campaign_score(first)
        later = await self._ask("ZREVRANGEBYSCORE", keys.campaigns(bearer.player), score, score)
        return [first, *(game.decode() for game in later)]

    async def places(
        self, bearer: Bearer, external_id: str | None, after: Place | None, count: int
    ) -> list[Place]:
        """The next part of a player's list, last played first."""
        query = (after.played if after else "+inf", "-inf", "WITHSCORES", "LIMIT", 0, count + 1)
        index = keys.index(bearer.player, external_id)
        places = _places(await self._ask("ZREVRANGEBYSCORE", index, *query))
        return [place for place in places if after is None or place < after][:count]

    async def game_ids(self, bearer: Bearer) -> list[str]:
        """A player's whole list, last played last."""
        games = await self._ask("ZREVRANGEBYSCORE", keys.index(bearer.player), "+inf", "-inf")
        return [game.decode() for game in reversed(games)]

    async def describe(
        self, bearer: Bearer, game: str, external_id: str | None = None
    ) -> tuple[Header, Summary] | None:
        """A listed game, or None if it is damaged or has expired, which takes it off the list."""
        try:
            header, summary = await self._ask("HMGET", keys.of_game(game).meta, "header", "summary")
            if header is not None:
                header = decoded(HEADERS, header, "header")
                return header, decoded(SUMMARIES, summary or b"", "summary")
        except Refusal as refusal:
            if refusal.code is not Code.GAME_DAMAGED:
                raise
            return None
        index, sizes = keys.index(bearer.player, external_id), keys.sizes(bearer.player)
        campaigns = keys.campaigns(bearer.player)
        await self._nodes.call(_FORGET, list=index, campaigns=campaigns, sizes=sizes, game=game)
        return None

    async def make_room(self, bearer: Bearer) -> bool:
        """Take games that are gone out of a full quota, and say if there were any."""
        return await self._forget_expired(bearer) or await self._recount(bearer)

    async def _recount(self, bearer: Bearer) -> bool:
        player = bearer.player
        gone = await self._nodes.call(
            _RECOUNT,
            games=keys.index(player),
            sizes=keys.sizes(player),
            resting=keys.recounted(player),
        )
        return bool(gone)

    async def _forget_expired(self, bearer: Bearer) -> bool:
        """Take a few expired games off the list and out of the quota, and say if there were any.

        The last to expire go first: the oldest may be from before retention, and never expire.
        """
        if not self._retention_days:
            return False
        due = Place(int((time.time() - self._retention_days * 86_400) * 1e6), "")
        places = await self.places(bearer, None, due, 10)
        await asyncio.gather(*(self.describe(bearer, place.game) for place in places))
        return bool(places) and places != await self.places(bearer, None, due, 10)

    async def require_room(self, bearer: Bearer, size: int) -> None:
        """Refuse a new game before the work of storing it. The script that stores it asks again."""
        while True:
            forgot = await self._forget_expired(bearer)
            used = await self._ask("HGET", keys.sizes(bearer.player), "total")
            if int(used or 0) + size <= self._quota:
                return
            if not (forgot or await self._recount(bearer)):
                raise OverQuota(self._quota)

    async def _ask(self, command: str, key: str, *arguments: Value) -> Any:
        return await self._nodes.send(key, (command, key, *arguments))


def too_many_tokens() -> Refusal:
    message = _("A player may have {most} tokens. Revoke one.", most=MOST_TOKENS)
    return Refusal(Code.LIMIT_REACHED, message, key="too-many-tokens")


def _places(reply: list[bytes]) -> list[Place]:
    pairs = zip(reply[::2], reply[1::2], strict=True)
    return [Place(int(float(score)), game.decode()) for game, score in pairs]
