"""/graphql: GraphQL over HTTP as its specification has it, WebSockets, and GraphiQL."""

from collections.abc import Mapping
from contextlib import suppress
from datetime import timedelta
from typing import Any

import msgspec
from graphql import OperationType, get_operation_ast
from starlette.requests import ClientDisconnect
from starlette.types import Receive, Scope, Send
from starlette.websockets import WebSocketState
from strawberry.asgi import ASGIWebSocketAdapter, GraphQL
from strawberry.http.exceptions import WebSocketDisconnected
from strawberry.subscriptions import GRAPHQL_TRANSPORT_WS_PROTOCOL
from strawberry.types.unset import UNSET, UnsetType

from lonehand.api import http, wire
from lonehand.api.graphql import execution, resolving
from lonehand.api.graphql.schema import DOCUMENTS, SCHEMA, Context
from lonehand.api.observing import counted
from lonehand.engine import Invalid, Refusal, parse
from lonehand.games import tokens
from lonehand.games.access import Call

MOST_OPERATIONS_A_SOCKET = 100

_MODERN = "application/graphql-response+json"


class _Parameters(msgspec.Struct, rename="camel"):
    query: str
    operation_name: str | None = None
    variables: dict[str, Any] | None = None
    extensions: dict[str, Any] | None = None


class _Misuse(Invalid):
    """A request that is not GraphQL over HTTP, with the status that says how."""

    def __init__(self, message: str, status: int, allow: bytes = b"GET, POST") -> None:
        super().__init__(message)
        self.status, self.allow = status, allow


class _Socket(ASGIWebSocketAdapter):
    async def send_json(self, message: Mapping[str, object]) -> None:
        """A socket that closes just before a message is no error, though Strawberry logs one."""
        if self.ws.application_state is WebSocketState.CONNECTED:
            with suppress(WebSocketDisconnected):
                await super().send_json(message)


class _Strawberry(GraphQL[Context, None]):
    websocket_adapter_class = _Socket

    async def get_context(self, request: Any, response: Any) -> Context:
        return Context(http.call_of(request.scope), over_socket=True)

    async def on_ws_connect(self, context: Context) -> UnsetType:
        given = {name.lower(): value for name, value in context.connection_params.items()}
        context.call.token = tokens.from_header(given.get("authorization")) or context.call.token
        return UNSET  # type: ignore[no-any-return]

    def encode_json(self, data: object) -> str:
        return wire.encode(data).decode()

    def decode_json(self, data: str | bytes) -> object:
        try:
            message = wire.decode(data)
        except Invalid:
            return {}
        return message if _well_formed(message) else {}


def _well_formed(message: Any) -> bool:
    """Strawberry trusts a message's types, and closes the socket properly on an empty one."""
    if not isinstance(message, dict) or not isinstance(message.get("id", ""), str):
        return False
    try:
        return message.get("type") != "subscribe" or bool(
            parse(message.get("payload"), _Parameters)
        )
    except Invalid:
        return False


class Endpoint:
    def __init__(self) -> None:
        self._strawberry = _Strawberry(
            SCHEMA,
            subscription_protocols=[GRAPHQL_TRANSPORT_WS_PROTOCOL],
            connection_init_wait_timeout=timedelta(seconds=10),
            max_subscriptions_per_connection=MOST_OPERATIONS_A_SOCKET,
        )

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "websocket":
            return await self._strawberry(scope, receive, send)
        call, accept = http.call_of(scope), http.header(scope, b"accept") or ""
        if scope["method"] == "GET" and "text/html" in accept:
            page = self._strawberry.graphql_ide_html.encode()
            return await http.respond(send, 200, page, b"text/html; charset=utf-8")
        modern, headers = _MODERN in accept, [http.NO_STORE]
        try:
            await call.charge(call.service.requests)
            result = await _run(call, scope["method"], await _read(call, scope, receive))
            status = 400 if modern and "data" not in result else 200
        except ClientDisconnect:
            raise
        except Exception as error:
            problem = counted(error, call)
            result = {"errors": [resolving.error_of(problem).formatted]}
            status, headers = wire.HTTP_STATUS[problem.code], http.problem_headers(problem)
            if isinstance(error, _Misuse):
                status, headers = error.status, [*headers, (b"allow", error.allow)]
        media = f"{_MODERN if modern else 'application/json'}; charset=utf-8".encode()
        await http.respond(send, status, wire.encode(result), media, headers)


async def _read(call: Call, scope: Scope, receive: Receive) -> _Parameters:
    if scope["method"] == "GET":
        given: dict[str, Any] = http.query_of(scope)
        for name in given.keys() & {"variables", "extensions"}:
            given[name] = wire.decode(given[name], f"`{name}`")
        return parse(given, _Parameters)
    if scope["method"] != "POST":
        raise _Misuse("GraphQL takes GET and POST.", 405)
    if not (http.header(scope, b"content-type") or "").lower().startswith("application/json"):
        raise _Misuse("Send the request with `Content-Type: application/json`.", 415)
    limit = call.service.settings.max_body_bytes
    large = int(http.header(scope, b"content-length") or 0) > limit and await _is_player(call)
    body = await http.read_body(
        scope, receive, call.service.settings.max_import_bytes if large else limit
    )
    if large and b"importGame" not in body:
        raise http.too_large(limit)
    return parse(wire.decode(body), _Parameters)


async def _is_player(call: Call) -> bool:
    """Only a player's import may be larger than other requests."""
    try:
        await call.service.players.verify(await call.as_player())
    except Refusal as refusal:
        if refusal.retry_after:
            raise
        return False
    return True


async def _run(call: Call, method: str, given: _Parameters) -> execution.Result:
    try:
        prepared = await DOCUMENTS.prepare(call, given.query)
        if prepared.errors or prepared.document is None:
            return execution.failure(call, prepared.errors)
        operation = get_operation_ast(prepared.document, given.operation_name)
        if operation is None:
            raise Invalid("`operationName` must name one of the document's operations.")
        if operation.operation is OperationType.SUBSCRIPTION:
            raise Invalid("Subscriptions go over a WebSocket, with graphql-transport-ws.")
    except Refusal as refusal:
        if refusal.retry_after:
            raise
        return execution.failure(call, [resolving.error_of(counted(refusal, call))])
    if method == "GET" and operation.operation is OperationType.MUTATION:
        raise _Misuse("Send a mutation by POST.", 405, b"POST")
    return await execution.execute(call, given.query, prepared, operation, given.variables or {})
