"""Runs a query or a mutation by the compiled path where it can, and by Strawberry otherwise."""

from dataclasses import dataclass
from typing import Any

from graphql import (
    DirectiveNode,
    DocumentNode,
    FieldNode,
    FragmentDefinitionNode,
    GraphQLError,
    GraphQLField,
    OperationDefinitionNode,
    VariableNode,
    Visitor,
    get_argument_values,
    get_variable_values,
    located_error,
    visit,
)
from msgspec import Raw

from lonehand.api import wire
from lonehand.api.graphql import resolving
from lonehand.api.graphql.documents import Prepared
from lonehand.api.graphql.projection import Compiler, Projection
from lonehand.api.graphql.roots import ROOTS, Root
from lonehand.api.graphql.schema import CORE_SCHEMA, SCHEMA, Context
from lonehand.api.graphql.variables import PlainVariables, variables_by_argument
from lonehand.games.access import Call

Result = dict[str, Any]

_MOST_PLANS = 16
_MOST_REMEMBERED = 4
_introspected: dict[tuple[str, str | None], Raw] = {}


@dataclass(frozen=True, slots=True)
class _Step:
    key: str
    nodes: list[FieldNode]
    root: Root
    definition: GraphQLField
    project: Projection
    variables: dict[str, str] | None
    """The variable for each argument, if they are all just that."""


async def execute(
    call: Call,
    query: str,
    prepared: Prepared,
    operation: OperationDefinitionNode,
    given: dict[str, Any],
) -> Result:
    steps, variables = _plain_plan(prepared, operation, given), None
    if steps is None:
        coerced = get_variable_values(CORE_SCHEMA, operation.variable_definitions or (), given, 20)
        if isinstance(coerced, list):
            return failure(call, coerced)
        steps, variables = _plan(prepared, operation, coerced.coerced), coerced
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


def _plain_plan(
    prepared: Prepared, operation: OperationDefinitionNode, given: dict[str, Any]
) -> list[_Step] | None:
    """The plan, if it can take its arguments straight from the request."""
    if (plain := prepared.plain.get(id(operation))) is None:
        plain = prepared.plain[id(operation)] = PlainVariables(operation)
    steps = _plan(prepared, operation, given) if plain.accept(given) else None
    return steps if steps and all(step.variables is not None for step in steps) else None


def _plan(
    prepared: Prepared, operation: OperationDefinitionNode, variables: dict[str, Any]
) -> list[_Step] | None:
    assert prepared.document is not None
    plans = prepared.plans
    if "switches" not in plans:
        plans["switches"] = _switch_names(prepared.document)
    switches = {name: variables.get(name, False) for name in plans["switches"]}
    key = (id(operation), *switches.values())
    if key not in plans:
        if len(plans) > _MOST_PLANS or None in key:  # A null switch is an error to be worded.
            return None
        plans[key] = _compile(prepared.document, operation, switches)
    steps: list[_Step] | None = plans[key]
    return steps


def _compile(
    document: DocumentNode, operation: OperationDefinitionNode, switches: dict[str, Any]
) -> list[_Step] | None:
    root_type, roots = (
        CORE_SCHEMA.get_root_type(operation.operation),
        ROOTS[operation.operation.value],
    )
    assert root_type is not None
    defined = (node for node in document.definitions if isinstance(node, FragmentDefinitionNode))
    compiler = Compiler({node.name.value: node for node in defined}, switches)
    steps = []
    for key, nodes in compiler.collect([operation.selection_set], {root_type.name}).items():
        if (root := roots.get(nodes[0].name.value)) is None:
            return None  # Introspection.
        project = compiler.compile(root.result, nodes)
        definition = root_type.fields[root.name]
        variables = variables_by_argument(definition, nodes[0])
        steps.append(_Step(key, nodes, root, definition, project, variables))
    return steps


def _switch_names(document: DocumentNode) -> list[str]:
    names: set[str] = set()

    class Finder(Visitor):
        def enter_directive(self, node: DirectiveNode, *_: object) -> None:
            values = (argument.value for argument in node.arguments or ())
            names.update(value.name.value for value in values if isinstance(value, VariableNode))

    visit(document, Finder())
    return sorted(names)
