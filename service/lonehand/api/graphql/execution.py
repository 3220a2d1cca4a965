"""Runs a query or a mutation by the compiled path where it can, and by Strawberry otherwise."""

from typing import Any

from graphql import (
    FieldNode,
    GraphQLError,
    OperationDefinitionNode,
    get_argument_values,
    get_variable_values,
    located_error,
)
from msgspec import Raw

from lonehand.api import wire
from lonehand.api.graphql import plans, resolving
from lonehand.api.graphql.documents import Prepared
from lonehand.api.graphql.schema import CORE_SCHEMA, SCHEMA, Context
from lonehand.games.access import Call

Result = dict[str, Any]

_MOST_REMEMBERED = 4
_introspected: dict[tuple[str, str | None], Raw] = {}


async def execute(
    call: Call,
    query: str,
    prepared: Prepared,
    operation: OperationDefinitionNode,
    given: dict[str, Any],
) -> Result:
    steps, variables = plans.plain_plan(CORE_SCHEMA, prepared, operation, given), None
    if steps is None:
        coerced = get_variable_values(CORE_SCHEMA, operation.variable_definitions or (), given, 20)
        if isinstance(coerced, list):
            return failure(call, coerced)
        steps, variables = plans.plan(CORE_SCHEMA, prepared, operation, coerced.coerced), coerced
    if steps is None:
        return await by_strawberry(call, query, operation, given)
    data: dict[str, Any] = {}
    errors = []
    for step in steps:
        try:
            if variables is None and step.variables is not None:
                arguments = {a: given[name] for a, name in step.variables.items() if name in given}
            else:
                arguments = get_argument_values(step.definition, step.nodes[0], variables)
            data[step.key] = step.project(await resolving.resolve(step.root, call, arguments))
        except Exception as error:
            data[step.key] = None
            errors.append(located_error(error, step.nodes, [step.key]))
    return {"data": data} | (failure(call, errors) if errors else {})


async def by_strawberry(
    call: Call, query: str, operation: OperationDefinitionNode, given: dict[str, Any]
) -> Result:
    name = operation.name.value if operation.name else None
    if remembered := _introspected.get((query, name)):
        return {"data": remembered}
    result = await SCHEMA.execute(query, given, Context(call), operation_name=name)
    if result.errors:
        return {"data": result.data} | failure(call, result.errors)
    # The schema's description of itself is large, slow to make, and the same for everyone.
    if (
        list(result.data or ()) == ["__schema"] == _root_names(operation)
        and not operation.variable_definitions
    ):
        if len(_introspected) >= _MOST_REMEMBERED:
            _introspected.clear()
        _introspected[query, name] = Raw(wire.encode(result.data))
    return {"data": result.data}


def failure(call: Call, errors: list[GraphQLError]) -> Result:
    return {"errors": [resolving.explain(error, call).formatted for error in errors]}


def _root_names(operation: OperationDefinitionNode) -> list[str]:
    nodes = operation.selection_set.selections
    return [node.name.value if isinstance(node, FieldNode) else "" for node in nodes]
