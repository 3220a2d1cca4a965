"""The way in."""

import copy
import re
import uuid
from collections.abc import AsyncIterator, Mapping
from typing import Any, Self, TypeVar

import httpx2
import msgspec

from lonehand_sdk._async.game import AsyncGame
from lonehand_sdk._async.ruleset import AsyncRuleset
from lonehand_sdk._async.rulesets import AsyncRulesets
from lonehand_sdk._async.transport import AsyncTransport
from lonehand_sdk._decoding import UNKNOWN
from lonehand_sdk._errors import LonehandError, error_of
from lonehand_sdk._position import game_path
from lonehand_sdk._retries import lands_once
from lonehand_sdk.models import core

R = TypeVar("R", bound=AsyncRuleset[Any, Any, Any, Any, Any])

_LOOPBACK = re.compile(r"localhost|127(\.\d+){3}|::1")


class AsyncClient(AsyncRulesets):
    """A connection to the service as one player, who is made unless `token` is given.

    A request that gets no answer is sent again up to `retries` times, where that is safe.
    `transport` is an httpx2 transport, for a proxy, a private certificate or a test.
    """

    def __init__(
        self,
        url: str = "http://localhost:8000",
        *,
        token: str | None = None,
        api_key: str | None = None,
        timeout: float = 30,
        retries: int = 6,
        transport: httpx2.AsyncBaseTransport | None = None,
    ) -> None:
        # No limit on connections, since each watcher holds one for as long as it watches.
        limits = httpx2.Limits(max_connections=None, max_keepalive_connections=100)
        # A proxy named in the environment would see the token, and cannot reach this machine.
        direct = ["http://", "https://"] if _LOOPBACK.fullmatch(httpx2.URL(url).host) else []
        http = httpx2.AsyncClient(
            base_url=url,
            timeout=timeout,
            limits=limits,
            transport=transport,
            mounts=dict.fromkeys(direct),
        )
        self._owns_connections = True
        self._use(AsyncTransport(http, retries, token, api_key))

    async def __aenter__(self) -> Self:
        try:
            await self._transport.authenticate()
        except BaseException:
            await self.aclose()
            raise
        return self

    async def __aexit__(self, *error: object) -> None:
        await self.aclose()

    async def aclose(self) -> None:
        if self._owns_connections:
            await self._transport.http.aclose()

    @property
    def token(self) -> str:
        """The player's token. Keep it: nothing else opens their games."""
        # When blocking: self._transport.authenticate()
        if self._transport.token is None:
            raise RuntimeError("There is no player yet: enter the client, or make a request.")
        return self._transport.token

    def with_token(self, token: str) -> Self:
        """A client for another player or a share token, on the same connections."""
        other, mine = copy.copy(self), self._transport
        other._owns_connections = False
        other._use(AsyncTransport(mine.http, mine.retries, token, mine.api_key))
        return other

    async def create_player(self) -> str:
        """The token of another new player, for `with_token`."""
        mine = self._transport
        return await AsyncTransport(mine.http, mine.retries, None, mine.api_key).authenticate()

    async def add_token(self) -> str:
        """Another token for this player."""
        reply = await self._transport.send("POST", "/v1/me/tokens")
        return str(UNKNOWN.decode(reply, core.Token).token)

    async def revoke_token(self, *, others: bool = False) -> None:
        """Revoke this client's token, or all of the player's others."""
        await self._transport.send("DELETE", "/v1/me/tokens", query={"others": others})

    async def rulesets(self) -> list[core.RulesetInfo]:
        reply = await self._transport.send("GET", "/v1/rulesets", public=True)
        return list(UNKNOWN.decode(reply, core.RulesetList).rulesets)

    def ruleset(self, ruleset: str) -> AsyncRuleset[Any, Any, Any, Any, Any]:
        """A ruleset by its id, for code that plays any game."""
        known = [r for r in vars(self).values() if isinstance(r, AsyncRuleset) and r.id == ruleset]
        found = known[0] if known else AsyncRuleset(self._transport)
        found.id = ruleset
        return found

    def typed(self, ruleset: type[R]) -> R:
        """A ruleset that this SDK lacks, by its class in a module that `lonehand models` wrote."""
        return ruleset(self._transport)

    async def game(self, game_id: str) -> AsyncGame[Any, Any, Any]:
        """A game of any ruleset, as it stands."""
        return AsyncGame(self._transport, await self._transport.send("GET", game_path(game_id)))

    async def games(
        self,
        *,
        ruleset: str | None = None,
        status: core.Status | str | None = None,
        external_id: str | None = None,
    ) -> AsyncIterator[core.GameSummary]:
        """The player's games, last played first."""
        if external_id == "":  # In a URL that would mean no filter, and give everybody's games.
            message = "An external id is never empty."
            raise error_of({"code": "INVALID_INPUT", "message": message, "field": "externalId"})
        query = {"ruleset": ruleset, "status": status, "externalId": external_id}
        while True:
            reply = await self._transport.send("GET", "/v1/games", query=query)
            page = UNKNOWN.decode(reply, core.GamePage)
            for summary in page.games:
                yield summary
            if page.next is None:
                return
            query["after"] = page.next

    async def import_game(
        self, document: str | bytes | Mapping[str, Any], *, idempotency_key: str | None = None
    ) -> AsyncGame[Any, Any, Any]:
        """Make a game from an export."""
        body = document.encode() if isinstance(document, str) else document
        key = idempotency_key or uuid.uuid4().hex
        reply = await self._transport.send("POST", "/v1/imports", body, key=key)
        return AsyncGame(self._transport, reply)

    async def graphql(
        self,
        query: str,
        variables: Mapping[str, Any] | None = None,
        *,
        operation_name: str | None = None,
    ) -> dict[str, Any]:
        """Run a query or a mutation and give its data. An error, or a payload's, is raised.

        A mutation is retried only if each of its fields takes `$idempotencyKey`, which is filled in
        if you do not.
        """
        values, keyed = dict(variables or {}), re.search(r"\$idempotencyKey\b", query) is not None
        if keyed and values.get("idempotencyKey") is None:
            values["idempotencyKey"] = uuid.uuid4().hex
        body = {"query": query, "variables": values, "operationName": operation_name}
        reply = await self._transport.send(
            "POST", "/graphql", body, repeatable=lands_once(query), inspect=_graphql_error
        )
        return dict(msgspec.json.decode(reply)["data"])

    def _use(self, transport: AsyncTransport) -> None:
        self._transport = transport
        super().__init__(transport)


def _graphql_error(reply: bytes) -> LonehandError | None:
    result = msgspec.json.decode(reply)
    for error in result.get("errors") or ():
        return error_of(
            {"code": "INTERNAL", "message": error["message"], **error.get("extensions", {})}
        )
    for payload in result["data"].values():
        if isinstance(payload, dict) and isinstance(payload.get("error"), dict):
            return error_of({"code": "UNKNOWN", **payload["error"]})
    return None
