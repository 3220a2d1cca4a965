"""The Strawberry schema.

Requests are answered by compiled plans. Strawberry can run this schema too, with a `Call` as its
context, and a differential test holds the plans to the answers that it gives.
"""

from collections.abc import AsyncGenerator, Callable
from inspect import Parameter, Signature
from typing import Annotated, Any

import strawberry
from graphql import GraphQLInputObjectType, GraphQLSchema
from strawberry.extensions import SchemaExtension
from strawberry.schema.config import StrawberryConfig

from lonehand.api import shapes
from lonehand.api.graphql import resolving, types
from lonehand.api.graphql.roots import ROOTS, Root
from lonehand.contract.kinds import Field, Kind, Nullable
from lonehand.engine import Action, Catalogue, Event, View


def _field(root: Root) -> Any:
    async def resolve(info: strawberry.Info, **arguments: Any) -> Any:
        return await resolving.resolve(root, info.context, _by_name(root, arguments))

    return _declared(strawberry.field, resolve, root, Nullable(root.result))


def _subscription(root: Root) -> Any:
    async def subscribe(info: strawberry.Info, **arguments: Any) -> AsyncGenerator[Any]:
        inputs = resolving.read_arguments(root, _by_name(root, arguments))
        async for update in root.resolve(info.context, *inputs):
            yield update

    return _declared(strawberry.subscription, subscribe, root, root.result)


def _declared(declare: Any, resolver: Any, root: Root, result: Kind) -> Any:
    info = Parameter("info", Parameter.KEYWORD_ONLY, annotation=strawberry.Info)
    resolver.__signature__ = Signature([info, *map(_parameter, root.arguments)])
    return declare(
        resolver=resolver,
        name=root.name,
        description=root.description,
        graphql_type=types.annotation(result),
    )


def _parameter(field: Field) -> Parameter:
    about = strawberry.argument(name=field.name, description=shapes.with_default(field))
    return Parameter(
        field.attribute,
        Parameter.KEYWORD_ONLY,
        default=strawberry.UNSET,
        annotation=Annotated[types.input_annotation(field), about],
    )


def _by_name(root: Root, given: dict[str, Any]) -> dict[str, Any]:
    return {f.name: given[f.attribute] for f in root.arguments if f.attribute in given}


def _root_type(operation: str, description: str) -> Any:
    make = _subscription if operation == "subscription" else _field
    fields = {f"field_{n}": make(root) for n, root in enumerate(ROOTS[operation].values())}
    return strawberry.type(type(operation.title(), (), fields), description=description)


class _CoreSchema(SchemaExtension):
    """Strawberry shows the graphql-core schema that it builds only to this hook."""

    seen: GraphQLSchema

    def resolve(
        self,
        _next: Callable[..., Any],
        root: Any,
        info: Any,
        *args: Any,
        **kwargs: Any,
    ) -> Any:
        _CoreSchema.seen = info.schema
        return _next(root, info, *args, **kwargs)


def _core_of(schema: strawberry.Schema) -> GraphQLSchema:
    schema.execute_sync("{ __typename }")
    for name, kind in _CoreSchema.seen.type_map.items():
        if isinstance(kind, GraphQLInputObjectType):  # Strawberry does not pass on its @oneOf.
            kind.is_one_of = getattr(schema.get_type_by_name(name), "is_one_of", False)
    return _CoreSchema.seen


SCHEMA = strawberry.Schema(
    query=_root_type("query", "Reading games, and tools that need none."),
    mutation=_root_type("mutation", "Changes. A refusal is the payload's `error`."),
    subscription=_root_type("subscription", "Live updates, over graphql-transport-ws."),
    types=[
        types.output(m) for slot in (Action, Event, View, Catalogue) for m in shapes.members(slot)
    ],
    config=StrawberryConfig(scalar_map=types.SCALARS),
    extensions=[_CoreSchema],
)
CORE_SCHEMA = _core_of(SCHEMA)
