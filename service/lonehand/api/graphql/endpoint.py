"""GraphQL over HTTP, as its specification has it, and GraphiQL."""

from collections.abc import Iterable
from contextlib import nullcontext
from typing import Any

import msgspec
from graphql import OperationType
from msgspec import Raw
from starlette.requests import ClientDisconnect
from starlette.types import Receive, Scope, Send

from lonehand.api import http, uploads, wire
from lonehand.api.graphql import resolving
from lonehand.api.graphql.execution import Executor, Extensions, Parameters
from lonehand.api.graphql.persisted import NOT_FOUND
from lonehand.api.graphql.resolving import Rejected
from lonehand.api.observing import report
from lonehand.api.uploads import Uploads
from lonehand.engine import Invalid, Refusal, _, parse
from lonehand.games.access import Call

_MODERN = "application/graphql-response+json"

Result = dict[str, Any]


class _Oversized(msgspec.Struct, rename="camel"):
    """A body past the usual limit, with nothing large in it decoded."""

    variables: Raw
    query: str | None = None
    operation_name: str | None = None
    extensions: Extensions | None = None


class Endpoint:
    def __init__(self, executor: Executor, uploads: Uploads, graphiql: str) -> None:
        self._executor = executor
        self._uploads = uploads
        self._graphiql = graphiql.encode()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        call, accept = http.call_of(scope), http.header(scope, b"accept") or ""
        if scope["method"] == "GET" and "text/html" in accept:
            return await http.respond(send, 200, self._graphiql, b"text/html; charset=utf-8")
        modern, headers = _MODERN in accept, [http.NO_STORE]
        try:
            await call.charge(call.service.requests)
            result = await self._answer(call, scope, receive)
            # Apollo takes any other status to mean that queries cannot be persisted here.
            is_refused = "data" not in result and result["errors"][0]["message"] != NOT_FOUND
            status = 400 if modern and is_refused else 200
        except ClientDisconnect:
            raise
        except Exception as error:
            problem = report(error, call)
            result = {"errors": [resolving.error_of(problem).formatted]}
            status, headers = http.head_of(error, problem)
        media = f"{_MODERN if modern else 'application/json'}; charset=utf-8".encode()
        await http.respond(send, status, wire.encode(result), media, headers)

    async def _answer(self, call: Call, scope: Scope, receive: Receive) -> Result:
        if scope["method"] == "GET":
            return await self._run(call, _from_query(scope), scope, receive)
        _require_json_post(scope)
        settings = call.service.settings
        is_oversized = uploads.declared_size(scope) > settings.max_body_bytes
        may_import = is_oversized and await _is_player(call)
        limit = settings.max_import_bytes if may_import else settings.max_body_bytes
        async with self._uploads.turn(scope, limit):
            body = await uploads.read_body(scope, receive, limit)
            if is_oversized:
                given = await self._read_import(call, body)
            else:
                given = parse(wire.decode(body), Parameters)
            return await self._run(call, given, scope, receive)

    async def _read_import(self, call: Call, body: bytes) -> Parameters:
        """Only the export that `importGame` is given may take a body past the usual limit."""
        limit = call.service.settings.max_body_bytes
        try:
            given = msgspec.json.decode(body, type=_Oversized)
            asked = Parameters(given.query, given.operation_name, extensions=given.extensions)
            declared = (await self._executor.operation(call, asked)).variable_types
            variables = _pick(given.variables, declared)
        except (msgspec.DecodeError, UnicodeError, RecursionError, Rejected):
            raise uploads.too_large(limit) from None
        # `importGame` has the only argument of this type, and costs too much to be there twice.
        names = [name for name in variables if declared[name] == "JSON"]
        export = {name: variables.pop(name) for name in names[:1]}
        if len(body) - sum(map(len, export.values())) > limit:
            raise uploads.too_large(limit)
        others = {name: wire.decode(bytes(value)) for name, value in variables.items()}
        return msgspec.structs.replace(asked, variables=others | export)

    async def _run(self, call: Call, given: Parameters, scope: Scope, receive: Receive) -> Result:
        executor = self._executor
        try:
            operation = await executor.operation(call, given)
            _require_allowed(operation.kind, scope["method"])
            prepared = await executor.prepare(call, operation, given.variables or {})
            droppable = all(field.root.droppable for field in prepared.plan.roots.values())
            async with http.while_connected(receive) if droppable else nullcontext():
                result = await executor.execute(call, prepared)
        except (Rejected, Refusal) as error:
            if isinstance(error, http.Misuse) or getattr(error, "retry_after", None):
                raise  # These have an HTTP status of their own.
            return {"errors": [each.formatted for each in resolving.errors_of(error, call)]}
        if result.errors:
            return {"data": result.data, "errors": [each.formatted for each in result.errors]}
        return {"data": result.data}


def _pick(members: Raw, names: Iterable[str]) -> dict[str, Raw]:
    """Some members of a JSON object. The rest, which may be millions, are only skipped."""
    fields = {f"field{number}": name for number, name in enumerate(names)}
    shape = msgspec.defstruct("Picked", [(field, Raw, Raw()) for field in fields], rename=fields)
    values = msgspec.structs.astuple(msgspec.json.decode(members, type=shape))
    return {name: value for name, value in zip(fields.values(), values, strict=True) if value}


def _from_query(scope: Scope) -> Parameters:
    given: dict[str, Any] = http.query_of(scope)
    for name in given.keys() & {"variables", "extensions"}:
        given[name] = wire.decode(given[name], field=name)
    return parse(given, Parameters)


def _require_json_post(scope: Scope) -> None:
    if scope["method"] != "POST":
        raise http.wrong_method(["GET", "POST"])
    if not (http.header(scope, b"content-type") or "").lower().startswith("application/json"):
        message = _("Send the request with `Content-Type: application/json`.")
        raise http.Misuse(message, key="not-json", status=415)


def _require_allowed(kind: OperationType, method: str) -> None:
    if kind is OperationType.SUBSCRIPTION:
        message = _("Subscriptions go over a WebSocket, with graphql-transport-ws.")
        raise Invalid(message, key="subscription-by-http")
    if kind is OperationType.MUTATION and method == "GET":
        message = _("Send a mutation by POST.")
        raise http.Misuse(message, key="mutation-by-get", status=405, headers=[(b"allow", b"POST")])


async def _is_player(call: Call) -> bool:
    """Only a player's import may be larger than other requests."""
    try:
        await call.as_player()
    except Refusal as refusal:
        if refusal.retry_after:
            raise
        return False
    return True
