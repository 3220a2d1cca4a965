"""What can be done with any one ruleset."""

import uuid
from collections.abc import Mapping
from typing import Any, ClassVar, Generic, TypeVar

from lonehand_sdk._async.game import AsyncGame
from lonehand_sdk._async.transport import AsyncTransport, present
from lonehand_sdk._decoding import UNKNOWN, Types
from lonehand_sdk._errors import error_of
from lonehand_sdk._position import A, E, V, game_path, segment
from lonehand_sdk.models import core

S = TypeVar("S")
C = TypeVar("C")
T = TypeVar("T")


class AsyncRuleset(Generic[V, A, E, S, C]):
    id: str
    _types: ClassVar[Types] = UNKNOWN

    def __init__(self, transport: AsyncTransport) -> None:
        self._transport = transport

    async def create(
        self,
        *,
        seed: str | None = None,
        setup: S | Mapping[str, Any] | None = None,
        mode: core.Mode | str | None = None,
        dice: core.DiceMode | str | None = None,
        name: str | None = None,
        external_id: str | None = None,
        continues: str | None = None,
        idempotency_key: str | None = None,
    ) -> AsyncGame[V, A, E]:
        """Start a game. With no setup, it is the ruleset's default one.

        With `continues`, the id of a finished game, it is the next of that game's campaign. A
        typed setup sends no default, so change an option back to its default with a dict.
        """
        options = {"seed": seed, "setup": setup, "mode": mode, "dice": dice, "name": name}
        body = present(
            {"ruleset": self.id, "externalId": external_id, "continues": continues, **options}
        )
        key = idempotency_key or uuid.uuid4().hex
        return AsyncGame(
            self._transport, await self._transport.send("POST", "/v1/games", body, key=key)
        )

    async def get(self, game_id: str) -> AsyncGame[V, A, E]:
        """A game of this ruleset, as it stands."""
        reply = await self._transport.send("GET", game_path(game_id))
        game: AsyncGame[V, A, E] = AsyncGame(self._transport, reply)
        if game.ruleset != self.id:
            message = f"That is a game of {game.ruleset}, not of {self.id}."
            raise error_of({"code": "NOT_FOUND", "message": message})
        return game

    async def catalogue(self) -> C:
        """The cards, monsters and boards."""
        path = f"/v1/rulesets/{segment(self.id, 'ruleset')}/catalogue"
        reply = await self._transport.send("GET", path, public=True)
        catalogue: C = self._types.decode(reply, self._types.catalogue)
        return catalogue

    async def form(self, house_rules: str | None = None) -> core.Form:
        """What to ask a person for a setup, under the text of any house rules."""
        path = f"/v1/rulesets/{segment(self.id, 'ruleset')}/form"
        question = present({"houseRules": house_rules})
        reply = await self._transport.send("POST", path, question, public=True, repeatable=True)
        form: core.Form = self._types.decode(reply, core.Form)
        return form

    async def _use(self, tool: str, question: object, answer: type[T]) -> T:
        path = f"/v1/tools/{self.id}/{tool}"
        reply = await self._transport.send("POST", path, question, public=True, repeatable=True)
        decoded: T = self._types.decode(reply, answer)
        return decoded
