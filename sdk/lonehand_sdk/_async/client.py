"""The way in."""

import copy
import re
import uuid
from collections.abc import AsyncIterator, Mapping
from hashlib import sha256
from pathlib import Path
from typing import Any, Self, TypeVar
from zipfile import ZipFile

import httpx2
import msgspec

from lonehand_sdk._async.game import AsyncGame
from lonehand_sdk._async.player import AsyncPlayer
from lonehand_sdk._async.ruleset import AsyncRuleset
from lonehand_sdk._async.rulesets import AsyncRulesets
from lonehand_sdk._async.transport import AsyncTransport, present
from lonehand_sdk._decoding import UNKNOWN
from lonehand_sdk._errors import InvalidInput, LonehandError, NotFound, TooLarge, error_of
from lonehand_sdk._position import game_path
from lonehand_sdk._retries import lands_once
from lonehand_sdk.models import core

R = TypeVar("R", bound=AsyncRuleset[Any, Any, Any, Any, Any])

_LOOPBACK = re.compile(r"localhost|127(\.\d+){3}|::1")


class AsyncClient(AsyncRulesets, AsyncPlayer):
    """A connection to the service as one player.

    That is the player of `token`, or else the one whom `id_token` or `code` signs in, or else a new
    one. `label` names a new token. `backend_key` lets `sign_in` and `link` take an external id.
    `language`, such as "de", is what every sentence comes in if the service has it.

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
        backend_key: str | None = None,
        id_token: str | None = None,
        code: str | None = None,
        label: str | None = None,
        language: str | None = None,
    ) -> None:
        # No limit on connections, since each watcher holds one for as long as it watches.
        limits = httpx2.Limits(max_connections=None, max_keepalive_connections=100)
        # A proxy named in the environment would see the token, and cannot reach this machine.
        direct = ["http://", "https://"] if _LOOPBACK.fullmatch(httpx2.URL(url).host) else []
        http = httpx2.AsyncClient(
            base_url=url,
            headers=present({"accept-language": language}),
            timeout=timeout,
            limits=limits,
            transport=transport,
            mounts=dict.fromkeys(direct),
        )
        self._owns_connections = True
        proof = present({"idToken": id_token, "code": code, "label": label})
        self._use(AsyncTransport(http, retries, token, api_key, backend_key, proof))

    async def __aenter__(self) -> Self:
        try:
            if not self._transport.backend_key:  # A backend may never need a player of its own.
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
        """The player's token. Keep it: nothing else opens an anonymous player's games."""
        # When blocking: self._transport.authenticate()
        if self._transport.token is None:
            raise RuntimeError("There is no player yet: enter the client, or make a request.")
        return self._transport.token

    def with_token(self, token: str) -> Self:
        """A client for another player or a share token, on the same connections."""
        other = copy.copy(self)
        other._owns_connections = False
        other._use(self._transport.for_another(token, {}))
        return other

    async def create_player(self) -> str:
        """The token of another new player, for `with_token`."""
        return await self._transport.for_another(None, {}).authenticate()

    async def sign_in(
        self,
        *,
        id_token: str | None = None,
        external_id: str | None = None,
        code: str | None = None,
        label: str | None = None,
    ) -> Self:
        """A client with a new token for the player of an ID token, an external id or a code."""
        proof = present({"idToken": id_token, "externalId": external_id, "code": code})
        if not proof:  # The service would make a new anonymous player.
            message = "Sign in with an ID token, an external id or a code."
            raise error_of({"code": "INVALID_INPUT", "message": message})
        other = self._transport.for_another(None, proof | present({"label": label}))
        return self.with_token(await other.authenticate())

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

    async def import_games(self, file: str | Path) -> dict[str, str]:
        """Import each game of a file from `export_games`, and give each old id with its new one.

        A game that is refused holds no other back, and is named in an `InvalidInput` at the end.
        After any error, call it again within a day: no game is made twice.
        """
        made, refused = {}, []
        with ZipFile(file) as archive:
            for name in archive.namelist():
                if game := re.fullmatch(r"games/(\w+)\.json", name):
                    try:
                        made[game[1]] = await self._import_once(name, archive.read(name))
                    except (InvalidInput, TooLarge) as refusal:
                        refused.append(f"{name} was left out. {refusal.message}")
        if refused:
            raise error_of({"code": "INVALID_INPUT", "message": "\n".join(refused)})
        return made

    async def _import_once(self, name: str, document: bytes) -> str:
        key = f"{name}:{sha256(document).hexdigest()}"
        try:
            return (await self.import_game(document, idempotency_key=key)).id
        except NotFound:  # The game that this key made has since been deleted.
            return (await self.import_game(document)).id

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
