"""The compiled path: a validated selection becomes one Python function over the Structs.

Strawberry resolves field by field, which takes several milliseconds for a view. Below the root,
every field here is a plain attribute, so a selection is just a nest of constructor calls.
"""

from collections.abc import Callable, Iterable, Mapping
from enum import Enum
from functools import lru_cache
from typing import Any

from graphql import (
    BooleanValueNode,
    FieldNode,
    FragmentDefinitionNode,
    FragmentSpreadNode,
    SelectionNode,
    SelectionSetNode,
    VariableNode,
)
from msgspec import defstruct

from lonehand.api.graphql.types import output_fields
from lonehand.api.shapes import type_name
from lonehand.contract import kinds
from lonehand.contract.kinds import SLOTS, Kind, ListOf, Named, Nullable

Projection = Callable[[Any], Any]
Fields = dict[str, list[FieldNode]]


class _ByType(dict[type, Projection]):
    """An interface's projections, each compiled when its type first turns up."""

    def __init__(self, compile_for: Callable[[type], Projection]) -> None:
        self._compile_for = compile_for

    def __missing__(self, cls: type) -> Projection:
        projection = self[cls] = self._compile_for(cls)
        return projection


@lru_cache(maxsize=1024)
def _object_with(keys: tuple[str, ...]) -> type:
    """A Struct that encodes as an object with these keys. It is quicker to build than a dict."""
    names = {f"field_{place}": key for place, key in enumerate(keys)}
    return defstruct("Selected", list(names), rename=names, gc=False)


class Compiler:
    """`switches` holds the values of the variables that @skip and @include use."""

    def __init__(
        self, fragments: Mapping[str, FragmentDefinitionNode], switches: Mapping[str, Any]
    ) -> None:
        self._fragments = fragments
        self._switches = switches
        self.selected: set[str] = set()
        """The names of the fields that it has compiled, whatever their types."""

    def collect(self, selections: Iterable[SelectionSetNode | None], types: set[str]) -> Fields:
        """The fields selected on an object that is of these types, by their keys in the reply."""
        fields: Fields = {}
        visited: set[str] = set()

        def visit(selection_set: SelectionSetNode | None) -> None:
            for node in filter(self._included, selection_set.selections if selection_set else ()):
                fragment: Any = node
                if isinstance(node, FieldNode):
                    fields.setdefault((node.alias or node.name).value, []).append(node)
                    continue
                if isinstance(node, FragmentSpreadNode):
                    if node.name.value in visited:
                        continue
                    visited.add(node.name.value)
                    fragment = self._fragments[node.name.value]
                if not fragment.type_condition or fragment.type_condition.name.value in types:
                    visit(fragment.selection_set)

        for selection_set in selections:
            visit(selection_set)
        return fields

    def compile(self, kind: Kind, nodes: list[FieldNode]) -> Projection:
        # The source holds only the schema's own attribute names, and reprs of GraphQL names.
        tables: dict[str, Any] = {}
        projection: Projection = eval(
            f"lambda v0: {self._code(kind, nodes, 'v0', 1, tables)}", tables
        )
        return projection

    def _code(
        self, kind: Kind, nodes: list[FieldNode], value: str, depth: int, tables: dict[str, Any]
    ) -> str:
        """An expression for `value`, as selected."""
        held = kinds.innermost(kind)
        if not isinstance(held, Named) or issubclass(held.cls, Enum):
            return value
        if isinstance(kind, Nullable):
            inner = self._code(kind.inner, nodes, value, depth, tables)
            return f"(None if {value} is None else {inner})"
        if isinstance(kind, ListOf):
            item = self._code(kind.item, nodes, f"v{depth}", depth + 1, tables)
            return f"[{item} for v{depth} in {value}]"
        if held.cls in SLOTS:
            table = f"by_type_{len(tables)}"
            tables[table] = _ByType(lambda cls: self.compile(Named(cls), nodes))
            return f"{table}[type({value})]({value})"
        known = {field.name: field for field in output_fields(held.cls)}
        types = {
            type_name(held.cls),
            *(s.__name__ for s in SLOTS if issubclass(held.cls, s)),
        }
        selected, items = self.collect((node.selection_set for node in nodes), types), []
        for same in selected.values():
            field = known.get(same[0].name.value)
            if field is None:
                code = repr(type_name(held.cls))  # __typename
            else:
                self.selected.add(field.name)
                code = self._code(field.kind, same, f"{value}.{field.attribute}", depth, tables)
            items.append(code)
        make = f"object_{len(tables)}"
        tables[make] = _object_with(tuple(selected))
        return f"{make}({', '.join(items)})"

    def _included(self, node: SelectionNode) -> bool:
        for directive in node.directives or ():
            if directive.name.value in ("skip", "include") and directive.arguments:
                given = directive.arguments[0].value
                if isinstance(given, VariableNode):
                    switch = self._switches.get(given.name.value)
                else:
                    switch = isinstance(given, BooleanValueNode) and given.value
                if switch == (directive.name.value == "skip"):
                    return False
        return True
