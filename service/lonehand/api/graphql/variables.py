"""The usual request, whose arguments are all variables that hold strings, numbers or booleans.

Such values are their own coerced form. Anything else, and so every error, is left to graphql-core.
"""

from typing import Any

from graphql import (
    GRAPHQL_MAX_INT,
    GRAPHQL_MIN_INT,
    FieldNode,
    GraphQLField,
    OperationDefinitionNode,
    VariableNode,
    print_ast,
)

_PLAIN = {"ID": str, "String": str, "Int": int, "Boolean": bool}


class PlainVariables:
    def __init__(self, operation: OperationDefinitionNode) -> None:
        self._declared: list[tuple[str, type | None, bool]] = []
        for node in operation.variable_definitions or ():
            spelling = print_ast(node.type)
            optional = not spelling.endswith("!") and node.default_value is None
            plain = _PLAIN.get(spelling.removesuffix("!"))
            self._declared.append((node.variable.name.value, plain, optional))

    def accept(self, given: dict[str, Any]) -> bool:
        """Whether coercing these variables would neither change nor refuse any."""
        for name, plain, optional in self._declared:
            if name not in given:
                if not optional:
                    return False
            elif type(given[name]) is not plain or (
                plain is int and not GRAPHQL_MIN_INT <= given[name] <= GRAPHQL_MAX_INT
            ):
                return False
        return True


def variables_by_argument(field: GraphQLField, node: FieldNode) -> dict[str, str] | None:
    """The variable that fills each argument, or None if a literal or a default has a part."""
    if any(argument.default is not None for argument in field.args.values()):
        return None
    filled = {}
    for argument in node.arguments or ():
        if not isinstance(argument.value, VariableNode):
            return None
        filled[argument.name.value] = argument.value.name.value
    return filled
