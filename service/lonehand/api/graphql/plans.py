"""What an operation compiles to. It is kept with its document, once for each set of switches."""

from dataclasses import dataclass
from typing import Any

from graphql import (
    DirectiveNode,
    DocumentNode,
    FieldNode,
    FragmentDefinitionNode,
    GraphQLField,
    GraphQLSchema,
    OperationDefinitionNode,
    VariableNode,
    Visitor,
    visit,
)

from lonehand.api.graphql.documents import Prepared
from lonehand.api.graphql.projection import Compiler, Projection
from lonehand.api.graphql.roots import ROOTS, Root
from lonehand.api.graphql.variables import PlainVariables, variables_by_argument

_MOST_PLANS = 16


@dataclass(frozen=True, slots=True)
class Step:
    key: str
    nodes: list[FieldNode]
    root: Root
    definition: GraphQLField
    project: Projection
    variables: dict[str, str] | None
    """The variable for each argument, if they are all just that."""


def plain_plan(
    schema: GraphQLSchema,
    prepared: Prepared,
    operation: OperationDefinitionNode,
    given: dict[str, Any],
) -> list[Step] | None:
    """The plan, if it can take its arguments straight from the request."""
    if (plain := prepared.plain.get(id(operation))) is None:
        plain = prepared.plain[id(operation)] = PlainVariables(operation)
    steps = plan(schema, prepared, operation, given) if plain.accept(given) else None
    return steps if steps and all(step.variables is not None for step in steps) else None


def plan(
    schema: GraphQLSchema,
    prepared: Prepared,
    operation: OperationDefinitionNode,
    variables: dict[str, Any],
) -> list[Step] | None:
    """A step for each root field, or None if the operation is for Strawberry to run."""
    assert prepared.document is not None
    plans = prepared.plans
    if "switches" not in plans:
        plans["switches"] = _switch_names(prepared.document)
    switches = {name: variables.get(name, False) for name in plans["switches"]}
    key = (id(operation), *switches.values())
    if key not in plans:
        if len(plans) > _MOST_PLANS or None in key:  # A null switch is an error to be worded.
            return None
        plans[key] = _compile(schema, prepared.document, operation, switches)
    steps: list[Step] | None = plans[key]
    return steps


def _compile(
    schema: GraphQLSchema,
    document: DocumentNode,
    operation: OperationDefinitionNode,
    switches: dict[str, Any],
) -> list[Step] | None:
    root_type, roots = schema.get_root_type(operation.operation), ROOTS[operation.operation.value]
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
        steps.append(Step(key, nodes, root, definition, project, variables))
    return steps


def _switch_names(document: DocumentNode) -> list[str]:
    names: set[str] = set()

    class Finder(Visitor):
        def enter_directive(self, node: DirectiveNode, *_: object) -> None:
            values = (argument.value for argument in node.arguments or ())
            names.update(value.name.value for value in values if isinstance(value, VariableNode))

    visit(document, Finder())
    return sorted(names)
