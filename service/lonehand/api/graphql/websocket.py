"""GraphQL over a WebSocket. Strawberry speaks graphql-transport-ws, and the executor answers."""

import asyncio
import re
from collections.abc import AsyncGenerator, Mapping
from contextlib import aclosing, suppress
from dataclasses import dataclass, field
from datetime import timedelta
from typing import Any, cast

from graphql import OperationType
from msgspec import Struct
from msgspec.structs import asdict
from starlette.websockets import WebSocket, WebSocketDisconnect, WebSocketState
from strawberry.asgi import ASGIWebSocketAdapter, GraphQL
from strawberry.http.exceptions import NonTextMessageReceived, WebSocketDisconnected
from strawberry.schema import BaseSchema
from strawberry.subscriptions import GRAPHQL_TRANSPORT_WS_PROTOCOL
from strawberry.types import ExecutionResult
from strawberry.types.execution import PreExecutionError
from strawberry.types.unset import UNSET, UnsetType

from lonehand.api import http, wire
from lonehand.api.graphql import resolving
from lonehand.api.graphql.execution import Executor, Parameters
from lonehand.api.language import answer_in
from lonehand.api.observing import report
from lonehand.engine import Invalid, Refusal, parse
from lonehand.games import tokens
from lonehand.games.access import Call

MOST_OPERATIONS_A_SOCKET = 100

_SERVICE_RESTART, _TRY_AGAIN_LATER = 1012, 1013
_SUBSCRIPTION = re.compile(r"(?:^|})[ \t]*subscription\b", re.MULTILINE)
"""A caller who is past a rate is refused before the document is parsed, or found by its hash."""


class _Message(Struct):
    type: str
    id: str | None = None
    payload: Any = None


@dataclass(slots=True)
class _Connection:
    call: Call
    socket: WebSocket
    connection_params: Any = None
    """Strawberry puts the payload of `connection_init` here."""
    answering: set[asyncio.Task[Any]] = field(default_factory=set)
    """The queries and mutations in progress."""

    def stay_open_for_this_task(self) -> None:
        task = asyncio.current_task()
        assert task is not None
        self.answering.add(task)
        task.add_done_callback(self.answering.discard)

    async def close_for_now(self, reason: str) -> None:
        """A client takes `error` and `complete` as final, but subscribes again after a close."""
        if self.answering:
            await asyncio.wait(self.answering)  # Or it would send those mutations again too.
        code = _SERVICE_RESTART if self.call.service.stopping else _TRY_AGAIN_LATER
        with suppress(WebSocketDisconnect, RuntimeError):  # It is closed already.
            await self.socket.close(code, reason)


@dataclass(frozen=True)
class _Operations:
    """Stands in for the schema, of which Strawberry's protocol handler calls only `stream`."""

    executor: Executor

    async def stream(
        self, given: Parameters, context_value: _Connection, **unused: None
    ) -> AsyncGenerator[ExecutionResult]:
        return self._results(context_value, given)

    async def _results(
        self, connection: _Connection, given: Parameters
    ) -> AsyncGenerator[ExecutionResult]:
        call, executor, is_following = connection.call, self.executor, False
        try:
            await call.charge(call.service.requests)
            operation = await executor.operation(call, given)
            prepared = await executor.prepare(call, operation, given.variables or {})
            if is_following := operation.kind is OperationType.SUBSCRIPTION:
                given.query = None  # Or each watcher would keep its own copy of the document.
                async with aclosing(executor.subscribe(call, prepared)) as results:
                    async for result in results:
                        yield result
            else:
                connection.stay_open_for_this_task()
                yield await executor.execute(call, prepared)
        except Exception as error:
            is_passing = isinstance(error, Refusal) and error.retry_after is not None
            if is_passing and (is_following or _SUBSCRIPTION.search(given.query or "subscription")):
                await connection.close_for_now(report(error, call).code)
            else:
                failure = ExecutionResult if is_following else PreExecutionError
                yield failure(None, resolving.errors_of(error, call))


class _Socket(ASGIWebSocketAdapter):
    async def iter_json(self, *, ignore_parsing_errors: bool = False) -> AsyncGenerator[object]:
        """Strawberry's own keeps the text of the last message for as long as a socket is idle."""
        try:
            while self.ws.application_state is not WebSocketState.DISCONNECTED:
                yield self.view.decode_json(await self.ws.receive_text())
        except KeyError:
            raise NonTextMessageReceived from None
        except WebSocketDisconnect:
            pass

    async def send_json(self, message: Mapping[str, object]) -> None:
        """A socket that closes just before a message is no error, though Strawberry logs one."""
        if self.ws.application_state is WebSocketState.CONNECTED:
            with suppress(WebSocketDisconnected):
                await super().send_json(message)


class WebSocketEndpoint(GraphQL[_Connection, None]):
    websocket_adapter_class = _Socket

    def __init__(self, executor: Executor) -> None:
        super().__init__(
            cast(BaseSchema, _Operations(executor)),
            subscription_protocols=[GRAPHQL_TRANSPORT_WS_PROTOCOL],
            connection_init_wait_timeout=timedelta(seconds=10),
            max_subscriptions_per_connection=MOST_OPERATIONS_A_SOCKET,
            allowed_origins=["*"],  # `Origins` has turned the others away.
        )

    async def get_context(self, request: Any, response: Any) -> _Connection:
        return _Connection(http.call_of(request.scope), request)

    async def on_ws_connect(self, context: _Connection) -> UnsetType:
        given = {name.lower(): value for name, value in context.connection_params.items()}
        context.call.token = tokens.from_header(given.get("authorization")) or context.call.token
        if isinstance(wishes := given.get("lang") or given.get("accept-language"), str):
            await answer_in(wishes)
        return cast(UnsetType, UNSET)

    def encode_json(self, data: object) -> str:
        return wire.encode(data).decode()

    def decode_json(self, data: str | bytes) -> object:
        """Strawberry trusts a message's types, and closes the socket properly on an empty one.

        It hands on a request's `query` but not its extensions, so the whole request goes as that.
        """
        try:
            message = parse(wire.decode(data), _Message)
            if message.type == "subscribe":
                message.payload = {"query": parse(message.payload, Parameters)}
        except Invalid:
            return {}
        return {name: value for name, value in asdict(message).items() if value is not None}
