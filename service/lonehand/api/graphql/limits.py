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
from lonehand.engine import N_, Invalid, TooLarge, _

MOST_CHARACTERS = 100_000
MOST_TOKENS = 10_000
MOST_DEPTH = 20
MOST_ALIASES = 50
MOST_FIELDS = 30_000
MOST_COST = 100
MOST_REPEATS = 500
"""Of one field in one object, as when each event's fragment selects `text`."""
MOST_ALIAS_CHARACTERS = 200
"""An alias is written again for each item of a list."""
MOST_VALUES = 5_000
"""In the variables, which graphql-core coerces one by one."""

INTROSPECTION_COSTS = {"__schema": 50, "__type": 5}
_LIMITS = {
    "characters": (MOST_CHARACTERS, N_("A GraphQL request may have {limit} characters at most.")),
    "tokens": (MOST_TOKENS, N_("A GraphQL request may have {limit} tokens at most.")),
    "depth": (MOST_DEPTH, N_("A GraphQL request may have {limit} levels of depth at most.")),
    "fragments": (2 * MOST_DEPTH, N_("Fragments may be {limit} deep within one another at most.")),
    "aliases": (MOST_ALIASES, N_("A GraphQL request may have {limit} aliases at most.")),
    "alias": (MOST_ALIAS_CHARACTERS, N_("An alias may have {limit} characters at most.")),
    "fields": (MOST_FIELDS, N_("Fragments may spread out to {limit} fields at most.")),
    "repeats": (MOST_REPEATS, N_("An object may have {limit} repeats of one field at most.")),
    "cost": (MOST_COST, N_("A GraphQL request may have {limit} points of cost at most.")),
    "values": (MOST_VALUES, N_("The variables may hold {limit} values at most.")),
}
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
        _at_most(len(spread), "fragments")
        for node in selections.selections:
            self.fields += 1
            _at_most(self.fields, "fields")
            if isinstance(node, FieldNode):
                self._add_field(node, path, spread)
            elif isinstance(node, InlineFragmentNode):
                self.add(node.selection_set, path, (*spread, ""))
            elif isinstance(node, FragmentSpreadNode) and node.name.value in self.fragments:
                if (name := node.name.value) in spread:
                    message = _("The fragment {name} is spread within itself.", name=name)
                    raise Invalid(message, key="fragment-cycle")
                self.used.add(name)
                self.add(self.fragments[name], path, (*spread, name))

    def _add_field(self, node: FieldNode, path: tuple[str, ...], spread: tuple[str, ...]) -> None:
        place = (*path, (node.alias or node.name).value)
        self.repeats[place] += 1
        self.aliases += node.alias is not None
        self.may_conflict |= _may_conflict(self.firsts.setdefault(place, node), node)
        if not path and self.repeats[place] == 1:
            self.cost += self.costs.get(node.name.value, 0)
        _at_most(len(place), "depth")
        _at_most(self.aliases, "aliases")
        _at_most(len(node.alias.value) if node.alias else 0, "alias")
        _at_most(self.repeats[place], "repeats")
        _at_most(self.cost, "cost")
        if node.selection_set:
            self.add(node.selection_set, place, spread)


def check_size(query: str) -> None:
    _at_most(len(query), "characters")


def all_values(variables: list[object]) -> list[object]:
    """The variables and all that they hold, at any depth, unless those are too many."""
    found = list(variables)
    for value in found:
        if isinstance(value, list | dict):
            found += value.values() if isinstance(value, dict) else value
        _at_most(len(found), "values")
    return found


def check_document(document: DocumentNode) -> bool:
    """Refuse a document that is past a limit, or else say whether its fields may conflict."""
    defined = [node for node in document.definitions if isinstance(node, FragmentDefinitionNode)]
    fragments = {node.name.value: node.selection_set for node in defined}
    if len(fragments) < len(defined):
        raise Invalid(_("Two fragments have the same name."), key="fragment-defined-twice")
    tally, pairs = _Tally(fragments), 0
    for node in document.definitions:
        if isinstance(node, OperationDefinitionNode):
            roots = ROOTS[node.operation.value]
            tally.costs = INTROSPECTION_COSTS | {name: root.cost for name, root in roots.items()}
            tally.aliases, tally.cost, tally.repeats, tally.firsts = 0, 0, Counter(), {}
            tally.add(node.selection_set, (), ())
            pairs += sum(count * count for count in tally.repeats.values())
    if tally.may_conflict and pairs > _MOST_PAIRS:
        message = _("This document repeats too many of its fields too often.")
        raise TooLarge(message, key="graphql-limit-repeats")
    if unused := sorted(fragments.keys() - tally.used):
        message = _("The fragment {name} is never used.", name=unused[0])
        raise Invalid(message, key="fragment-unused")
    return tally.may_conflict


def _may_conflict(one: FieldNode, other: FieldNode) -> bool:
    """Within an interface a name has one type, so only an alias or an argument can differ."""
    differ = one.name.value != other.name.value or one.arguments or other.arguments
    return one is not other and bool(differ)


def too_large(what: str) -> TooLarge:
    limit, message = _LIMITS[what]
    return TooLarge(_(message, limit=limit), key=f"graphql-limit-{what}")


def _at_most(count: int, what: str) -> None:
    if count > _LIMITS[what][0]:
        raise too_large(what)
