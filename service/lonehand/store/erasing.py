"""Deleting a player. One script shuts them out; the rest is in steps that can be run again."""

import asyncio
import logging
import time
from typing import Any

from lonehand.engine import Code, Refusal
from lonehand.store import keys
from lonehand.store.entrances import Entrances
from lonehand.store.nodes import Nodes
from lonehand.store.records import Claim
from lonehand.store.replies import checked, unauthenticated
from lonehand.store.scripts import Script, Value

log = logging.getLogger(__name__)

_LEAVE = Script.load("leave", durable=True)
_NOTE_LEAVER = Script.load("note_leaver", durable=True)
_SEARCH = Script.load("search")

_GAMES_AT_ONCE = 100
_PATIENCE = 10
"""Seconds that a request waits for the search, which takes longer the more keys a node has."""
_ROUND = 60
"""Seconds between looks for deletions that were cut short, and the age at which one counts so."""


class Eraser:
    def __init__(self, nodes: Nodes, entrances: Entrances) -> None:
        self._nodes = nodes
        self._entrances = entrances
        self._searching = asyncio.Lock()

    async def delete(self, claim: Claim) -> None:
        """Delete a token's player, or go on with a deletion that was cut short."""
        player = claim.player
        tokens, leaving = keys.tokens(player), keys.leaving(player)
        if not any([await self._ask("HEXISTS", key, claim.token_id) for key in (tokens, leaving)]):
            raise unauthenticated()
        await self._note(player)
        reply = await self._nodes.call(
            _LEAVE,
            tokens=tokens,
            identities=keys.identities(player),
            codes=keys.codes(player),
            leaving=leaving,
            token=claim.token_id,
            channel=keys.channel(player),
        )
        checked(reply)
        await self._finish(player, patience=_PATIENCE)

    async def keep_finishing(self) -> None:
        while True:
            await asyncio.sleep(_ROUND)
            try:
                await self.finish_abandoned(before=time.time() - _ROUND)
            except Refusal as refusal:
                log.warning("Deletions could not be finished yet: %s", refusal.message)

    async def finish_abandoned(self, *, before: float) -> None:
        """Finish the deletions that nobody has worked on since a time."""
        due = ("ZRANGE", keys.LEAVERS, "-inf", int(before), "BYSCORE", "LIMIT", 0, 1)
        while found := await self._ask(*due):
            player = found[0].decode()
            await self._note(player)  # So that other processes take another.
            await self._finish(player, patience=None)

    async def _finish(self, player: str, *, patience: float | None) -> None:
        # With no such hash, it is finished already or it never began.
        if pairs := await self._ask("HGETALL", keys.leaving(player)):
            for digest, kind in zip(pairs[::2], pairs[1::2], strict=True):
                if kind == b"pointer":
                    await self._entrances.release(digest.decode(), player)
            await self._remove_games(player)
            try:
                async with asyncio.timeout(patience), self._searching:
                    while not await self._remove_the_rest(player):
                        pass
            except TimeoutError:
                return
            await self._write("UNLINK", keys.leaving(player))
        await self._write("ZREM", keys.LEAVERS, player)

    async def _remove_games(self, player: str) -> None:
        """Each game goes whole, with its shares, whose holders are the last who could write."""
        index = keys.index(player)
        first = ("ZREVRANGEBYSCORE", index, "+inf", "-inf", "LIMIT", 0, _GAMES_AT_ONCE)
        try:
            while games := await self._ask(*first):
                await self._write("UNLINK", *(k for g in games for k in keys.of_game(g.decode())))
                await self._write("ZREM", index, *games)
        except Refusal as refusal:
            if refusal.code is not Code.GAME_DAMAGED:  # The search finds a damaged list's games.
                raise
        await self._wake(player)

    async def _remove_the_rest(self, player: str) -> bool:
        """Search the player's node once, and say whether that can have missed nothing.

        Nothing lists a player's receipts, or their lists of games that have expired.
        """
        tokens, leaving = keys.tokens(player), keys.leaving(player).encode()
        home, cursor, met_a_game = self._nodes.address_of(tokens), b"0", False
        of_a_game = keys.of_player(player, "game:").encode()
        while True:
            began = time.monotonic()
            cursor, found = await self._nodes.call(
                _SEARCH, tokens=tokens, cursor=cursor, pattern=keys.of_player(player, "*")
            )
            rest = time.monotonic() - began
            if found := [key for key in found if key != leaving]:
                await self._nodes.send(tokens, ("UNLINK", *found), durable=True)
                met_a_game = met_a_game or any(key.startswith(of_a_game) for key in found)
            if cursor == b"0":
                break
            await asyncio.sleep(rest)  # Redis does nothing else during a step.
        if met_a_game:  # It was off the list, so a share may have written behind the search.
            await self._wake(player)
        return not met_a_game and home == self._nodes.address_of(tokens)

    async def _note(self, player: str) -> None:
        now = int(time.time())
        await self._nodes.call(_NOTE_LEAVER, leavers=keys.LEAVERS, player=player, now=now)

    async def _wake(self, player: str) -> None:
        await self._ask("SPUBLISH", keys.channel(player), "")

    async def _ask(self, command: str, key: str, *arguments: Value) -> Any:
        return await self._nodes.send(key, (command, key, *arguments))

    async def _write(self, command: str, key: str, *arguments: Value) -> None:
        await self._nodes.send(key, (command, key, *arguments), durable=True)
