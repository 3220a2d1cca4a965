"""How a declared operation answers a request. The same declarations give the OpenAPI document."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import Any

from msgspec import Struct
from starlette.requests import ClientDisconnect
from starlette.types import Receive, Scope, Send

from lonehand.api import http, wire
from lonehand.api.observing import report
from lonehand.api.uploads import Uploads, read_body
from lonehand.engine import Invalid, _, parse
from lonehand.games.access import Call


class Request(Struct):
    call: Call
    scope: Scope
    query: Any = None
    body: Any = None

    @property
    def game(self) -> str:
        return self.path("id")

    @property
    def key(self) -> str | None:
        """The idempotency key, which the header's draft standard puts in quotes."""
        key = http.header(self.scope, b"idempotency-key")
        return key and key.removeprefix('"').removesuffix('"')

    def path(self, name: str) -> str:
        value: str = self.scope["path_params"][name]
        return value


class Reply(Struct, frozen=True):
    """An answer that is more than a value to send as JSON."""

    body: bytes = b""
    status: int = 200
    media: bytes = http.JSON
    headers: http.Headers = (http.NO_STORE,)


@dataclass(frozen=True, kw_only=True)
class Operation:
    method: str
    path: str
    name: str
    summary: str
    handler: Callable[[Request], Awaitable[Any]]
    """Gives a Struct, None, a `Reply`, or an ASGI app that streams the answer."""
    query: type | None = None
    body: type | None = None
    unparsed: bool = False
    """The handler gets the body's bytes, and reads them itself."""
    large: bool = False
    result: type | None = None
    lean_result: type | None = None
    """What it answers with for `reply: EVENTS`."""
    status: int = 200
    media: str = "application/json"
    headers: Sequence[str] = ()
    public: bool = False
    droppable: bool = False
    """Its work is dropped when the client hangs up, as that of every GET is."""
    on_problem: Callable[[Scope, wire.Problem], Reply | None] = lambda scope, problem: None
    """May give an answer to send in place of a problem's usual one."""


class Endpoint:
    """The ASGI app for the operations at one path."""

    def __init__(self, operations: Sequence[Operation], uploads: Uploads) -> None:
        self._operations = {operation.method: operation for operation in operations}
        self._uploads = uploads

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        operation = self._operations.get("GET" if scope["method"] == "HEAD" else scope["method"])
        try:
            if operation is None:
                raise http.wrong_method(self._operations)
            answer = await self._answer(operation, scope, receive)
        except ClientDisconnect:
            raise
        except Exception as error:
            problem = report(error, http.call_of(scope))
            if not (operation and (answer := operation.on_problem(scope, problem))):
                return await http.respond_problem(send, error, problem)
        if isinstance(answer, Reply):
            await http.respond(send, answer.status, answer.body, answer.media, answer.headers)
        elif callable(answer):
            await answer(scope, receive, send)
        else:
            await http.respond(send, operation.status, wire.encode(answer) if answer else b"")

    async def _answer(self, operation: Operation, scope: Scope, receive: Receive) -> Any:
        call = http.call_of(scope)
        await call.charge(call.service.requests)
        request = Request(call, scope, _query(operation, scope))
        if operation.body is None:
            return await _handle(operation, request, receive)
        limit = call.service.settings.max_body_bytes
        if operation.large:  # Only a player may make the service hold that much.
            await call.as_player()
            limit = call.service.settings.max_import_bytes
        async with self._uploads.turn(scope, limit):
            body = await read_body(scope, receive, limit)
            request.body = body if operation.unparsed else _parsed(body, operation.body)
            return await _handle(operation, request, receive)


async def _handle(operation: Operation, request: Request, receive: Receive) -> Any:
    if operation.method == "GET" or operation.droppable:
        async with http.while_connected(receive):
            return await operation.handler(request)
    return await operation.handler(request)


def _parsed(body: bytes, shape: type) -> Any:
    """Some clients write "no body" as null, which release 0.1.0 took when making a token."""
    return parse({} if body in (b"", b"null") else wire.decode(body), shape)


def _query(operation: Operation, scope: Scope) -> Any:
    if operation.query:
        return parse(http.query_of(scope), operation.query, strict=False)
    if scope["query_string"] and not operation.public:
        for name in http.query_of(scope):
            if operation.body:
                message = _(
                    "This operation takes no query parameters. Send its input as a JSON body."
                )
            else:
                message = _("This operation takes no query parameters.")
            raise Invalid(message, key="unexpected-parameter", field=name[:200])
    return None
