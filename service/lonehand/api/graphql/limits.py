"""What one GraphQL document may ask for. This runs before validation, which is itself costly."""

from collections import Counter
from dataclasses import dataclass, field

from graphql import (
    DocumentNode,
    FieldNode,
    FragmentDefinitionNode,
    FragmentSpreadNode,
    InlineFragmentNode,
    OperationDefinitionNode,
    SelectionSetNode,
)

from lonehand.api.graphql.roots import ROOTS
from lonehand.engine import Invalid, TooLarge

MOST_CHARACTERS = 100_000
MOST_TOKENS = 10_000
MOST_DEPTH = 20
MOST_ALIASES = 50
MOST_FIELDS = 20_000
MOST_COST = 100
MOST_REPEATS = 500
"""Of one field in one object, as when each event's fragment selects `text`."""

_INTROSPECTION = {"__schema": 50, "__type": 5}
_MOST_PAIRS = 120_000
"""Where fields may conflict, validation compares each repeat with every other."""


@dataclass
class _Tally:
    fragments: dict[str, SelectionSetNode]
    fields: int = 0
    aliases: int = 0
    cost: int = 0
    costs: dict[str, int] = field(default_factory=dict)
    repeats: Counter[tuple[str, ...]] = field(default_factory=Counter)
    used: set[str] = field(default_factory=set)
    firsts: dict[tuple[str, ...], FieldNode] = field(default_factory=dict)
    may_conflict: bool = False

    def add(
        self, selections: SelectionSetNode, path: tuple[str, ...], spread: tuple[str, ...]
    ) -> None:
        """Count a selection with its fragments spread out, stopping at the first excess."""
        _at_most(len(spread), 2 * MOST_DEPTH, "fragments within one another")
        for node in selections.selections:
            self.fields += 1
            _at_most(self.fields, MOST_FIELDS, "fields and fragments, once they are spread out")
            if isinstance(node, FieldNode):
                self._add_field(node, path, spread)
            elif isinstance(node, InlineFragmentNode):
                self.add(node.selection_set, path, (*spread, ""))
            elif isinstance(node, FragmentSpreadNode) and node.name.value in self.fragments:
                if (name := node.name.value) in spread:
                    raise Invalid(f"The fragment {name} is spread within itself.")
                self.used.add(name)
                self.add(self.fragments[name], path, (*spread, name))

    def _add_field(self, node: FieldNode, path: tuple[str, ...], spread: tuple[str, ...]) -> None:
        place = (*path, (node.alias or node.name).value)
        self.repeats[place] += 1
        self.aliases += node.alias is not None
        self.may_conflict |= _may_conflict(self.firsts.setdefault(place, node), node)
        if not path and self.repeats[place] == 1:
            self.cost += self.costs.get(node.name.value, 0)
        _at_most(len(place), MOST_DEPTH, "levels of depth")
        _at_most(self.aliases, MOST_ALIASES, "aliases")
        _at_most(self.repeats[place], MOST_REPEATS, "repeats of one field")
        _at_most(self.cost, MOST_COST, "points of cost")
        if node.selection_set:
            self.add(node.selection_set, place, spread)


def check_size(query: str) -> None:
    _at_most(len(query), MOST_CHARACTERS, "characters")


def check_document(document: DocumentNode) -> bool:
    """Refuse a document that is past a limit, or else say whether its fields may conflict."""
    defined = [node for node in document.definitions if isinstance(node, FragmentDefinitionNode)]
    fragments = {node.name.value: node.selection_set for node in defined}
    if len(fragments) < len(defined):
        raise Invalid("Two fragments have the same name.")
    tally, pairs = _Tally(fragments), 0
    for node in document.definitions:
        if isinstance(node, OperationDefinitionNode):
            roots = ROOTS[node.operation.value]
            tally.costs = _INTROSPECTION | {name: root.cost for name, root in roots.items()}
            tally.aliases, tally.cost, tally.repeats, tally.firsts = 0, 0, Counter(), {}
            tally.add(node.selection_set, (), ())
            pairs += sum(count * count for count in tally.repeats.values())
    if tally.may_conflict and pairs > _MOST_PAIRS:
        raise TooLarge("This document repeats too many of its fields too often.")
    if unused := sorted(fragments.keys() - tally.used):
        raise Invalid(f"The fragment {unused[0]} is never used.")
    return tally.may_conflict


def _may_conflict(one: FieldNode, other: FieldNode) -> bool:
    """Within an interface a name has one type, so only an alias or an argument can differ."""
    differ = one.name.value != other.name.value or one.arguments or other.arguments
    return one is not other and bool(differ)


def _at_most(count: int, limit: int, things: str) -> None:
    if count > limit:
        raise TooLarge(f"A GraphQL request may have {limit} {things} at most.")
