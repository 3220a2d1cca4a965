"""The ways to get a token without having one: identities, and codes for another device.

Each is a record of the player's, and a pointer that leads to that player. The two are in different
slots, so no script can write both. The record decides: a pointer to a player who lacks it leads
nowhere, and may be replaced. So a request that is cut short between the two opens nothing.
"""

from typing import Any

import msgspec

from lonehand.engine import Code, Refusal, _
from lonehand.store import keys
from lonehand.store.nodes import Nodes
from lonehand.store.players import MOST_TOKENS, too_many_tokens
from lonehand.store.records import Bearer, Claim, Grant, LinkedIdentity
from lonehand.store.replies import Unavailable, checked, decoded, unauthenticated
from lonehand.store.scripts import Script

MOST_IDENTITIES = 10
CODE_SECONDS = 300
NOBODY = ""

_POINT = Script.load("point", durable=True)
_SIGN_IN = Script.load("sign_in", durable=True)
_LINK = Script.load("link", durable=True)
_UNLINK = Script.load("unlink", durable=True)
_OFFER_CODE = Script.load("offer_code", durable=True)
_REDEEM_CODE = Script.load("redeem_code", durable=True)
_LINKS = msgspec.json.Decoder(LinkedIdentity)


class Entrances:
    def __init__(self, nodes: Nodes) -> None:
        self._nodes = nodes

    async def holder(self, digest: str) -> str:
        """The player to whom an identity or a code points, or NOBODY."""
        return await self._point(digest, expected=NOBODY, player=NOBODY)

    async def release(self, digest: str, player: str) -> None:
        """Remove a pointer, unless it has come to lead to another player."""
        await self._point(digest, expected=player, player=NOBODY)

    async def sign_in(self, identity: str, new: Claim, grant: Grant) -> bool:
        """Add a token, if its player has this identity."""
        return await self._sign_in(identity, b"", new, grant)

    async def sign_up(
        self, identity: str, link: LinkedIdentity, new: Claim, grant: Grant, *, replacing: str
    ) -> bool:
        """Make a player for an identity, unless another request gives it one first."""
        if not await self._sign_in(identity, msgspec.json.encode(link), new, grant):
            return False
        if await self._point(identity, expected=replacing, player=new.player) == new.player:
            return True
        await self._ask("UNLINK", keys.tokens(new.player), keys.identities(new.player))
        return False

    async def link(self, bearer: Bearer, identity: str, link: LinkedIdentity) -> None:
        player, holder = bearer.player, await self.holder(identity)
        if holder not in (NOBODY, player) and await self._has(holder, identity):
            raise _taken()
        reply = await self._nodes.call(
            _LINK,
            **_addressing(bearer),
            identity=identity,
            link=msgspec.json.encode(link),
            most=MOST_IDENTITIES,
        )
        if checked(reply) == b"LIMIT_REACHED":
            message = _("A player may have {most} identities. Unlink one.", most=MOST_IDENTITIES)
            raise Refusal(Code.LIMIT_REACHED, message, key="too-many-identities")
        if await self._point(identity, expected=holder, player=player) != player:
            await self._nodes.call(_UNLINK, **_addressing(bearer), identity=identity)
            raise _taken()
        if not await self._has(player, identity):  # A deletion ran before the pointer was there.
            await self.release(identity, player)
            raise unauthenticated()

    async def unlink(self, bearer: Bearer, identity: str) -> None:
        # The pointer goes first, since a deletion finds it only through the record.
        await self.release(identity, bearer.player)
        if not checked(await self._nodes.call(_UNLINK, **_addressing(bearer), identity=identity)):
            message = _("You have no such identity.")
            raise Refusal(Code.NOT_FOUND, message, key="no-such-identity")

    async def identities(self, bearer: Bearer) -> dict[str, LinkedIdentity]:
        """Those that sign in as this player, which one whose linking was cut short does not."""
        pairs = await self._ask("HGETALL", keys.identities(bearer.player))
        return {
            identity: decoded(_LINKS, link, "identities")
            for identity, link in zip(map(bytes.decode, pairs[::2]), pairs[1::2], strict=True)
            if await self._ask("GET", keys.pointer(identity)) == bearer.player.encode()
        }

    async def offer_code(self, bearer: Bearer, code: str) -> None:
        """Make a code the player's only one."""
        pointer = keys.pointer(code)
        command = ("SET", pointer, bearer.player, "NX", "EX", CODE_SECONDS)
        if not await self._nodes.send(pointer, command, durable=True):
            raise Unavailable("two live codes were the same")
        reply = await self._nodes.call(
            _OFFER_CODE, **_addressing(bearer), code=code, seconds=CODE_SECONDS
        )
        for dead in map(bytes.decode, reply) if isinstance(reply, list) else [code]:
            await self.release(dead, bearer.player)
        checked(reply)

    async def redeem_code(self, code: str, new: Claim, grant: Grant) -> bool:
        """Add a token, if its player has this code."""
        reply = await self._nodes.call(
            _REDEEM_CODE, **_addressing(new), **_granting(new, grant), code=code
        )
        if reply == b"LIMIT_REACHED":
            raise too_many_tokens()
        await self.release(code, new.player)
        return bool(reply == b"OK")

    async def _sign_in(self, identity: str, link: bytes, new: Claim, grant: Grant) -> bool:
        reply = await self._nodes.call(
            _SIGN_IN, **_addressing(new), **_granting(new, grant), identity=identity, link=link
        )
        return bool(reply == b"OK")

    async def _point(self, digest: str, *, expected: str, player: str) -> str:
        holder: bytes = await self._nodes.call(
            _POINT, pointer=keys.pointer(digest), expected=expected, player=player
        )
        return holder.decode()

    async def _has(self, player: str, identity: str) -> bool:
        return bool(await self._ask("HEXISTS", keys.identities(player), identity))

    async def _ask(self, command: str, key: str, *arguments: str) -> Any:
        return await self._nodes.send(key, (command, key, *arguments))


def _addressing(claim: Claim) -> dict[str, str]:
    return {
        "tokens": keys.tokens(claim.player),
        "identities": keys.identities(claim.player),
        "codes": keys.codes(claim.player),
        "channel": keys.channel(claim.player),
        "token": claim.token_id,
    }


def _granting(new: Claim, grant: Grant) -> dict[str, Any]:
    return {"new_token": new.token_id, "details": msgspec.json.encode(grant), "most": MOST_TOKENS}


def _taken() -> Refusal:
    message = _(
        "This identity has a player already, so nothing was linked. Sign in with it to reach that"
        " player, and import there any of these games that you want to keep."
    )
    return Refusal(Code.FORBIDDEN, message, key="identity-has-a-player")
