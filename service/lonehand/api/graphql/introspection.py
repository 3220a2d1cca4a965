"""Answers what a request asks about the schema.

graphql-core's resolvers give the values, but its executor would hold the event loop for a second
over the usual query, and has no bound on the size of an answer.
"""

from functools import cache
from types import SimpleNamespace
from typing import Any

from graphql import (
    FieldNode,
    GraphQLObjectType,
    get_argument_values,
    is_leaf_type,
    is_list_type,
    is_non_null_type,
)
from graphql.execution import VariableValues

from lonehand.api.graphql.plans import Plan
from lonehand.api.graphql.projection import Projection
from lonehand.api.graphql.schema import CORE_SCHEMA
from lonehand.engine import TooLarge, _

MOST_VALUES_A_PART = 40
"""For each type, field and argument in the schema. The usual query asks for about 13."""


def answer(
    plan: Plan, root_type: GraphQLObjectType, variables: VariableValues | None
) -> dict[str, Any]:
    """The plan's fields that ask about the schema."""
    asked = {key: nodes for key, nodes in plan.fields.items() if key not in plan.roots}
    described: dict[str, Any] = _Introspector(plan, variables).of_object(root_type, asked)(None)
    return described


@cache
def most_values() -> int:
    types = CORE_SCHEMA.type_map.values()
    fields = [field for kind in types for field in getattr(kind, "fields", {}).values()]
    arguments = sum(len(getattr(field, "args", ())) for field in fields)
    return MOST_VALUES_A_PART * (len(types) + len(fields) + arguments)


class _Introspector:
    def __init__(self, plan: Plan, variables: VariableValues | None) -> None:
        self._collect = plan.compiler.collect
        self._variables = variables
        self._room = most_values()

    def of_object(self, kind: GraphQLObjectType, fields: dict[str, list[FieldNode]]) -> Projection:
        readers = {key: self._of_field(kind, nodes) for key, nodes in fields.items()}

        def describe(source: Any) -> dict[str, Any]:
            self._room -= len(readers) or 1
            if self._room < 0:
                message = _(
                    "An answer about the schema may have {limit} values at most.",
                    limit=most_values(),
                )
                raise TooLarge(message, key="introspection-too-large")
            return {key: read(source) for key, read in readers.items()}

        return describe

    def _of_field(self, parent: GraphQLObjectType, nodes: list[FieldNode]) -> Projection:
        field = CORE_SCHEMA.get_field(parent, nodes[0].name.value)
        assert field is not None
        resolve: Any = field.resolve
        arguments = get_argument_values(field, nodes[0], self._variables)
        info = SimpleNamespace(schema=CORE_SCHEMA, parent_type=parent)
        complete = self._of_type(field.type, nodes)
        return lambda source: (
            None if (value := resolve(source, info, **arguments)) is None else complete(value)
        )

    def _of_type(self, kind: Any, nodes: list[FieldNode]) -> Projection:
        if is_non_null_type(kind):
            return self._of_type(kind.of_type, nodes)
        if is_list_type(kind):
            item = self._of_type(kind.of_type, nodes)
            return lambda values: list(map(item, values))
        if is_leaf_type(kind):
            return lambda value: kind.coerce_output_value(value)
        selections = (node.selection_set for node in nodes)
        return self.of_object(kind, self._collect(selections, {kind.name}))
