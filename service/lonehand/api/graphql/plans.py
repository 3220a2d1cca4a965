"""What an operation compiles to. It is kept with its document, once for each set of switches."""

from dataclasses import dataclass
from typing import Any

from graphql import (
    DirectiveNode,
    DocumentNode,
    FieldNode,
    FragmentDefinitionNode,
    GraphQLField,
    OperationDefinitionNode,
    VariableNode,
    Visitor,
    print_ast,
    visit,
)

from lonehand.api.graphql.projection import Compiler, Projection
from lonehand.api.graphql.roots import ROOTS, Root
from lonehand.api.graphql.schema import CORE_SCHEMA
from lonehand.api.graphql.variables import PlainVariables, variables_by_argument
from lonehand.engine import Invalid, _
from lonehand.games.showing import POSITION, Parts

_MOST_PLANS = 16

Switches = tuple[bool, ...]
"""The values of the variables that @skip and @include use."""


@dataclass(frozen=True, slots=True)
class RootField:
    """A query, mutation or subscription, as one operation selects it."""

    nodes: list[FieldNode]
    root: Root
    definition: GraphQLField
    project: Projection
    variables: dict[str, str] | None
    """The variable for each argument, if they are all just that."""


@dataclass(frozen=True, slots=True)
class Plan:
    compiler: Compiler
    fields: dict[str, list[FieldNode]]
    """Every root field, by its key in the reply."""
    roots: dict[str, RootField]
    """The same, less those that ask about the schema."""
    is_plain: bool
    """Whether every argument is just a variable."""
    unwanted: Parts


class Operation:
    def __init__(
        self,
        node: OperationDefinitionNode,
        fragments: dict[str, FragmentDefinitionNode],
        switch_names: set[str],
    ) -> None:
        root_type = CORE_SCHEMA.get_root_type(node.operation)
        assert root_type is not None
        self.node = node
        self.kind = node.operation
        self.root_type = root_type
        self.plain_variables = PlainVariables(node)
        self.plans: dict[Switches, Plan] = {}
        self.variable_types = {
            declared.variable.name.value: print_ast(declared.type).removesuffix("!")
            for declared in node.variable_definitions or ()
        }
        self._fragments = fragments
        # A variable of the same name may be a switch in another operation, and anything in this.
        booleans = {name for name, kind in self.variable_types.items() if kind == "Boolean"}
        self._switch_names = sorted(booleans & switch_names)

    def switches(self, variables: dict[str, Any]) -> Switches:
        switches = tuple([variables.get(name, False) for name in self._switch_names])
        if None in switches:
            name = self._switch_names[switches.index(None)]
            message = _("${name} is for @skip or @include, so it cannot be null.", name=name)
            raise Invalid(message, key="null-switch")
        return switches

    def compile(self, switches: Switches) -> Plan:
        if switches in self.plans:  # Another request was waiting for the same.
            return self.plans[switches]
        compiler = Compiler(self._fragments, dict(zip(self._switch_names, switches, strict=True)))
        fields = compiler.collect([self.node.selection_set], {self.root_type.name})
        roots = {}
        for key, nodes in fields.items():
            if root := ROOTS[self.kind.value].get(nodes[0].name.value):
                definition = self.root_type.fields[root.name]
                roots[key] = RootField(
                    nodes=nodes,
                    root=root,
                    definition=definition,
                    project=compiler.compile(root.result, nodes),
                    variables=variables_by_argument(definition, nodes[0]),
                )
        is_plain = len(roots) == len(fields) and all(
            field.variables is not None for field in roots.values()
        )
        if len(self.plans) >= _MOST_PLANS:
            self.plans.clear()
        plan = Plan(compiler, fields, roots, is_plain, POSITION - compiler.selected)
        return self.plans.setdefault(switches, plan)


def operations_of(document: DocumentNode) -> dict[str | None, Operation]:
    nodes, switch_names = document.definitions, _switch_names(document)
    fragments = {n.name.value: n for n in nodes if isinstance(n, FragmentDefinitionNode)}
    return {
        node.name.value if node.name else None: Operation(node, fragments, switch_names)
        for node in nodes
        if isinstance(node, OperationDefinitionNode)
    }


def _switch_names(document: DocumentNode) -> set[str]:
    names: set[str] = set()

    class Finder(Visitor):
        def enter_directive(self, node: DirectiveNode, *place: object) -> None:
            values = (argument.value for argument in node.arguments or ())
            names.update(value.name.value for value in values if isinstance(value, VariableNode))

    visit(document, Finder())
    return names
