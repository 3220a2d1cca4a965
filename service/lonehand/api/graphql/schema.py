"""The Strawberry schema."""

from collections.abc import AsyncGenerator, AsyncIterator, Iterator
from contextlib import aclosing
from dataclasses import dataclass
from typing import Any

import strawberry
from graphql import GraphQLError, get_operation_ast, parse
from msgspec import Raw
from strawberry.annotation import StrawberryAnnotation
from strawberry.extensions import SchemaExtension
from strawberry.schema.config import StrawberryConfig
from strawberry.schema.schema import StrawberryGraphQLCoreExecutionContext
from strawberry.types.arguments import StrawberryArgument

from lonehand.api import shapes, wire
from lonehand.api.graphql import plans, resolving, types
from lonehand.api.graphql.documents import Documents
from lonehand.api.graphql.projection import Compiler, Projection
from lonehand.api.graphql.roots import ROOTS, Root
from lonehand.api.observing import counted
from lonehand.engine import Action, Catalogue, Event, Refusal, View
from lonehand.games.access import Call

_PLACEHOLDER = parse("{ __typename }")


@dataclass(slots=True)
class Context:
    call: Call
    over_socket: bool = False
    connection_params: Any = None


class _Guarded(SchemaExtension):
    """Takes documents from the shared cache, limits and all, and explains every error."""

    async def on_parse(self) -> AsyncIterator[None]:
        execution = self.execution_context
        call = execution.context.call
        try:
            if execution.context.over_socket:
                await call.charge(call.service.requests)
            prepared = await DOCUMENTS.prepare(call, execution.query or "")
            document, errors = prepared.document, prepared.errors
        except Refusal as refusal:
            document, errors = None, [resolving.error_of(counted(refusal, call))]
        execution.graphql_document = _PLACEHOLDER if errors else document
        execution.pre_execution_errors = [resolving.explain(error, call) for error in errors]
        if errors:
            execution._provided_operation_name = None
        yield

    def on_stream_result(self, result: Any) -> Iterator[None]:
        if result.errors:
            call = self.execution_context.context.call
            result.errors = [resolving.explain(error, call) for error in result.errors]
        yield


class _Schema(strawberry.Schema):
    def process_errors(self, errors: list[GraphQLError], execution_context: Any = None) -> None:
        """A caller's mistakes are not logged, and `explain` logs the rest."""


@dataclass(slots=True)
class _Projected:
    """An update as it was selected. It is kept small, since Strawberry holds it until the next."""

    data: Raw


class _Executor(StrawberryGraphQLCoreExecutionContext):
    def execute_field(self, parent_type: Any, source: Any, *args: Any, **kwargs: Any) -> Any:
        if isinstance(source, _Projected):
            return source.data
        return super().execute_field(parent_type, source, *args, **kwargs)


def _field(root: Root) -> Any:
    async def resolve(info: strawberry.Info, **arguments: Any) -> Any:
        return await resolving.resolve(root, info.context.call, arguments)

    return _declared(strawberry.field, resolve, root, shapes.Nullable(root.result))


def _subscription(root: Root) -> Any:
    async def subscribe(info: strawberry.Info, **arguments: Any) -> AsyncGenerator[Any]:
        call = info.context.call
        with_game = _selects_game(info)
        try:
            inputs = resolving.read_arguments(root, arguments)
            project = await _projection(call, info)
            async with aclosing(root.resolve(call, *inputs, with_game=with_game)) as updates:
                async for update in updates:
                    yield _Projected(Raw(wire.encode(project(update)))) if project else update
                    del update  # Or each idle watcher would hold on to a whole view.
        except Exception as error:
            raise resolving.error_of(counted(error, call)) from None

    return _declared(strawberry.subscription, subscribe, root, root.result)


async def _projection(call: Call, info: strawberry.Info) -> Projection | None:
    """A subscription's selection, compiled once for all who send the same document."""
    location, name = info.operation.loc, info.operation.name
    prepared = await DOCUMENTS.prepare(call, location.source.body if location else "")
    assert prepared.document is not None
    operation = get_operation_ast(prepared.document, name.value if name else None)
    steps = operation and plans.plan(CORE_SCHEMA, prepared, operation, info.variable_values)
    return steps[0].project if steps else None


def _selects_game(info: strawberry.Info) -> bool:
    """Not from `info.selected_fields`, whose tree would stay in memory as long as the stream."""
    raw = info._raw_info
    compiler = Compiler(raw.fragments, info.variable_values)
    selected = compiler.collect((node.selection_set for node in raw.field_nodes), {"Update"})
    return any(nodes[0].name.value == "game" for nodes in selected.values())


def _declared(declare: Any, resolver: Any, root: Root, result: shapes.Kind) -> Any:
    field = declare(
        resolver=resolver,
        name=root.name,
        description=root.description,
        graphql_type=types.annotation(result),
    )
    field.arguments = [
        StrawberryArgument(
            argument.name,
            argument.name,
            StrawberryAnnotation(types.input_annotation(argument)),
            description=shapes.with_default(argument),
            default=strawberry.UNSET,
        )
        for argument in root.arguments
    ]
    return field


def _root_type(operation: str, description: str) -> Any:
    make = _subscription if operation == "subscription" else _field
    fields = {f"field_{n}": make(root) for n, root in enumerate(ROOTS[operation].values())}
    return strawberry.type(type(operation.title(), (), fields), description=description)


SCHEMA = _Schema(
    query=_root_type("query", "Reading games, and tools that need none."),
    mutation=_root_type("mutation", "Changes. A refusal is the payload's `error`."),
    subscription=_root_type("subscription", "Live updates, over graphql-transport-ws."),
    types=[
        types.output(m) for slot in (Action, Event, View, Catalogue) for m in shapes.members(slot)
    ],
    extensions=[_Guarded],
    execution_context_class=_Executor,
    config=StrawberryConfig(scalar_map=types.SCALARS),
)
CORE_SCHEMA = SCHEMA._schema
DOCUMENTS = Documents(CORE_SCHEMA)
