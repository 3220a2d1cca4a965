"""The OpenAPI document, from the declared operations."""

import re
from functools import cache
from importlib.metadata import version
from typing import Any

from lonehand.api import json_schema, shapes
from lonehand.api.json_schema import Schema, reference
from lonehand.api.rest.endpoint import Operation
from lonehand.api.rest.operations import OPERATIONS
from lonehand.api.wire import HTTP_STATUS, Problem
from lonehand.contract import kinds
from lonehand.contract.kinds import Named, Nullable
from lonehand.games.files.export import Export
from lonehand.games.idempotency import LONGEST_KEY

_HEADERS = {
    "Idempotency-Key": f"Up to {LONGEST_KEY} characters. Sent again, the request lands only once.",
    "If-None-Match": "The ETag of a copy that you hold, to get 304 if it is still current.",
    "Last-Event-ID": "The id of the event to resume after.",
    "X-API-Key": "The operator's key, if the service requires one.",
    "X-Backend-Key": "The backend's key, which an `externalId` needs.",
}
_RFC_9457 = {
    "type": {"type": "string", "description": "Always about:blank; `code` is the specific type."},
    "title": {"type": "string", "description": "The HTTP status, in words."},
    "status": {"type": "integer", "description": "The HTTP status."},
    "detail": {"type": "string", "description": "The same as `message`."},
}


@cache
def document() -> Schema:
    used = [cls for op in OPERATIONS for cls in (op.body, op.result, op.lean_result) if cls]
    queried = [
        held.cls
        for op in OPERATIONS
        for field in (kinds.fields_of(op.query) if op.query else ())
        if isinstance(held := kinds.innermost(field.kind), Named)
    ]
    schemas = json_schema.components(
        c for c in (*used, *queried, Problem) if c not in (str, bytes, Export)
    )
    schemas["Problem"]["properties"] |= _RFC_9457
    schemas = json_schema.of_file(Export, "#/components/schemas/")["$defs"] | schemas
    paths: dict[str, Schema] = {}
    for operation in sorted(OPERATIONS, key=lambda operation: operation.path):
        paths.setdefault(operation.path, {})[operation.method.lower()] = _operation(operation)
    return {
        "openapi": "3.1.0",
        "info": {
            "title": "Lonehand",
            "version": version("lonehand"),
            "description": "The rules engine and memory behind any solo tabletop front end.",
        },
        "paths": paths,
        "components": {
            "schemas": dict(sorted(schemas.items())),
            "responses": {"Problem": _problem()},
            "securitySchemes": {"bearer": {"type": "http", "scheme": "bearer"}},
        },
        "security": [{"bearer": []}],
    }


def _operation(operation: Operation) -> Schema:
    success: Schema = {"description": "Done."}
    if operation.result is str:
        success["content"] = {operation.media: {"schema": {"type": "string"}}}
    elif operation.result is bytes:
        success["content"] = {operation.media: {"schema": {"type": "string", "format": "binary"}}}
    elif operation.result:
        success["content"] = {operation.media: _content(operation.result)}
    if operation.lean_result:  # As a second content, it would make every caller's answer a union.
        lean = shapes.type_name(operation.lean_result)
        success["description"] += f" With `reply` set to EVENTS, the answer is a {lean}."
    responses = {str(operation.status): success}
    if "If-None-Match" in operation.headers:
        responses["304"] = {"description": "Your copy is current."}
    responses |= {status: {"$ref": "#/components/responses/Problem"} for status in ("4XX", "5XX")}
    described: Schema = {
        "operationId": operation.name,
        "description": operation.summary,
        "parameters": _parameters(operation),
        "responses": responses,
    }
    if operation.body:
        needed = operation.large or any(f.required for f in kinds.fields_of(operation.body))
        content = {"application/json": _content(operation.body)}
        described["requestBody"] = {"required": needed, "content": content}
    return described | ({"security": []} if operation.public else {})


def _content(cls: type) -> Schema:
    return {"schema": reference(shapes.type_name(cls))}


def _parameters(operation: Operation) -> list[Schema]:
    def parameter(name: str, place: str, text: str, schema: Any = None) -> Schema:
        described = {"name": name, "in": place, "required": place == "path", "description": text}
        return described | {"schema": schema or {"type": "string"}}

    in_path = re.findall(r"(\w+)s/\{(\w+)}", operation.path.replace("ies/", "ys/"))
    in_query = [
        (field, field.kind.inner if isinstance(field.kind, Nullable) else field.kind)
        for field in (kinds.fields_of(operation.query) if operation.query else ())
    ]
    return [
        *(parameter(name, "path", f"The {thing}'s id.") for thing, name in in_path),
        *(
            parameter(field.name, "query", shapes.with_default(field), json_schema.schema_of(kind))
            for field, kind in in_query
        ),
        *(parameter(name, "header", _HEADERS[name]) for name in operation.headers),
    ]


def _problem() -> Schema:
    codes = "; ".join(f"{code} is {status}" for code, status in HTTP_STATUS.items())
    return {
        "description": f"An RFC 9457 problem. Its code gives its status: {codes}.",
        "content": {"application/problem+json": _content(Problem)},
    }
