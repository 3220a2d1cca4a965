"""How a declared operation answers a request. The same declarations give the OpenAPI document."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import Any

from starlette.requests import ClientDisconnect
from starlette.types import Receive, Scope, Send

from lonehand.api import http, wire
from lonehand.api.observing import counted
from lonehand.engine import Invalid, parse
from lonehand.games.access import Call


@dataclass(slots=True)
class Request:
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


@dataclass(frozen=True, slots=True)
class Reply:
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
    status: int = 200
    media: str = "application/json"
    headers: Sequence[str] = ()
    public: bool = False


class Endpoint:
    """The ASGI app for the operations at one path."""

    def __init__(self, operations: Sequence[Operation]) -> None:
        self._operations = {operation.method: operation for operation in operations}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        call, method = http.call_of(scope), scope["method"]
        operation = self._operations.get("GET" if method == "HEAD" else method)
        if operation is None:
            allowed = ", ".join(self._operations)
            problem = counted(Invalid(f"This path takes {allowed}."), call)
            return await http.respond_problem(send, problem, 405, [(b"allow", allowed.encode())])
        try:
            await call.charge(call.service.requests)
            answer = await operation.handler(await _read(operation, call, scope, receive))
        except ClientDisconnect:
            raise
        except Exception as error:
            return await http.respond_problem(send, counted(error, call))
        if isinstance(answer, Reply):
            await http.respond(send, answer.status, answer.body, answer.media, answer.headers)
        elif callable(answer):
            await answer(scope, receive, send)
        else:
            await http.respond(send, operation.status, wire.encode(answer) if answer else b"")


async def _read(operation: Operation, call: Call, scope: Scope, receive: Receive) -> Request:
    request, settings = Request(call, scope), call.service.settings
    if operation.query:
        request.query = parse(http.query_of(scope), operation.query, strict=False)
    elif scope["query_string"] and not operation.public:
        for name in http.query_of(scope):
            advice = " Send its input as a JSON body." if operation.body else ""
            raise Invalid(f"This operation takes no query parameters.{advice}", field=name[:200])
    if operation.body:
        if operation.large:  # Only a player may make the service hold that much.
            await call.service.players.verify(await call.as_player())
        limit = settings.max_import_bytes if operation.large else settings.max_body_bytes
        body = await http.read_body(scope, receive, limit)
        request.body = (
            body if operation.unparsed else parse(wire.decode(body or b"{}"), operation.body)
        )
    return request
