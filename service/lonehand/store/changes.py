"""The list that a player's stream is read from. lua/shared/changes.lua writes it."""

from typing import NamedTuple

from lonehand.engine import Code, Refusal, _
from lonehand.store import keys
from lonehand.store.logs import SUMMARIES
from lonehand.store.nodes import Nodes
from lonehand.store.records import Bearer, Summary
from lonehand.store.replies import checked, decoded
from lonehand.store.scripts import Script

KEPT_DAYS = 30
"""How long the list is kept up after a player last read it."""

_FOLLOW = Script.load("follow")


class Noted(NamedTuple):
    place: int
    game: str
    ending: Summary | None


class Changes:
    def __init__(self, nodes: Nodes) -> None:
        self._nodes = nodes

    async def now(self, bearer: Bearer) -> int:
        """A place that every change from now on comes after."""
        return (await self._follow(bearer, "", 0))[0]

    async def after(self, bearer: Bearer, place: int, count: int) -> list[Noted]:
        items = (await self._follow(bearer, place, count))[1]
        return [_noted(item, place) for item, place in zip(items[::2], items[1::2], strict=True)]

    async def _follow(
        self, bearer: Bearer, after: int | str, count: int
    ) -> tuple[int, list[bytes]]:
        reply = await self._nodes.call(
            _FOLLOW,
            tokens=keys.tokens(bearer.player),
            changes=keys.changes(bearer.player),
            token=bearer.token_id,
            after=after,
            count=count,
            lifetime=KEPT_DAYS * 86_400_000,
        )
        if checked(reply) == b"LOST":
            message = _(
                "The changes since this cursor are not known. Get a new cursor, and then list your"
                " games again."
            )
            raise Refusal(Code.VERSION_CONFLICT, message, key="cursor-is-lost", field="after")
        last, items = reply
        return last, items


def _noted(item: bytes, place: bytes) -> Noted:
    game, _space, summary = item.partition(b" ")
    ending = decoded(SUMMARIES, summary, "changes") if summary else None
    return Noted(int(float(place)), game.decode(), ending)
