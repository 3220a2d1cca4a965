"""Values that do not fit the schema, told in the words that REST uses.

graphql-core finds the place, and the sentence is made from the value and the type that are there.
"""

from collections.abc import Callable, Iterable
from typing import Any

from graphql import (
    ArgumentNode,
    GraphQLEnumType,
    GraphQLError,
    GraphQLInputObjectType,
    GraphQLList,
    Undefined,
    ValidationRule,
    ValueNode,
    VariableDefinitionNode,
    get_nullable_type,
    is_required_input_field,
    type_from_ast,
    validate_input_literal,
    validate_input_value,
    value_from_ast_untyped,
)

from lonehand.api.graphql.schema import CORE_SCHEMA
from lonehand.engine import N_, Invalid, _, parsing

_SCALARS = {
    "Boolean": N_("true or false"),
    "DieFace": N_("a whole number or a name"),
    "Float": N_("a number"),
    "Int": N_("a whole number"),
}

Path = list[str | int]


class FittingLiterals(ValidationRule):
    """In place of graphql-core's `ValuesOfCorrectTypeRule`."""

    def enter_argument(self, node: ArgumentNode, *context: Any) -> None:
        self._check(node.name.value, node.value)

    def enter_variable_definition(self, node: VariableDefinitionNode, *context: Any) -> None:
        if node.default_value:
            self._check(node.variable.name.value, node.default_value)

    def _check(self, name: str, node: ValueNode) -> None:
        kind = self.context.get_input_type()
        if kind and (path := _first_fault(validate_input_literal, node, kind)) is not None:
            refusal = _explained(name, value_from_ast_untyped(node), kind, path)
            self.report_error(GraphQLError(refusal.message, node, original_error=refusal))


def in_variables(
    definitions: Iterable[VariableDefinitionNode], given: dict[str, Any]
) -> list[GraphQLError]:
    errors = []
    for node in definitions:
        name, kind = node.variable.name.value, type_from_ast(CORE_SCHEMA, node.type)
        if name in given or not node.default_value:
            value = given.get(name, Undefined)
            if (path := _first_fault(validate_input_value, value, kind)) is not None:
                refusal = _explained(name, value, kind, path)
                errors.append(GraphQLError(refusal.message, node, original_error=refusal))
    return errors


def _first_fault(validate: Callable[..., None], value: object, kind: object) -> Path | None:
    paths: list[Path] = []
    validate(value, kind, lambda error, path: paths.append(path), hide_suggestions=True)
    return paths[0] if paths else None


def _explained(field: str, value: Any, kind: Any, path: Path) -> Invalid:
    kind = _expected(kind, value)
    for step in path:
        inner = kind.of_type if isinstance(step, int) else kind.fields[step].type
        field, value = parsing.within(field, step), value[step]
        kind = _expected(inner, value)
    if value is Undefined:
        return parsing.missing(field, _wanted(kind))
    if isinstance(kind, GraphQLInputObjectType) and isinstance(value, dict):
        return _wrong_fields(field, value, kind)
    if isinstance(value, str) and (value in getattr(kind, "values", ()) or _is_text(kind)):
        message = _(
            "In a query, text has quotes and an enum's value has none: see {field}.", field=field
        )
        return Invalid(message, key="wrong-shape", field=field)
    if isinstance(kind, GraphQLEnumType):
        return parsing.not_among(field, value, kind.values)
    if type(value) is int and str(kind) == "Int":
        return parsing.misfit(field, _("a whole number (-2147483648 to 2147483647)"), value)
    return parsing.misfit(field, _wanted(kind), value)


def _wrong_fields(field: str, value: dict[str, Any], kind: GraphQLInputObjectType) -> Invalid:
    for name in value:
        if name not in kind.fields:
            return parsing.unknown(field, name, kind.fields)
    for name, declared in kind.fields.items():
        if name not in value and is_required_input_field(declared):
            wanted = _wanted(get_nullable_type(declared.type))
            return parsing.missing(parsing.within(field, name), wanted)
    message = _(
        "{field} must have just one field: {names}.", field=field, names=parsing.one_of(kind.fields)
    )
    return Invalid(message, key="wrong-shape", field=field)


def _expected(kind: Any, value: object) -> Any:
    """GraphQL takes one value for a list of one."""
    kind = get_nullable_type(kind)
    is_lone = isinstance(kind, GraphQLList) and not isinstance(value, list)
    return _expected(kind.of_type, value) if is_lone and value not in (None, Undefined) else kind


def _is_text(kind: object) -> bool:
    return str(kind) in ("String", "ID")


def _wanted(kind: object) -> str:
    if isinstance(kind, GraphQLEnumType):
        return parsing.one_of(kind.values)
    if isinstance(kind, GraphQLList | GraphQLInputObjectType):
        return _("a list") if isinstance(kind, GraphQLList) else _("an object")
    return _(_SCALARS.get(str(kind), N_("text")))
