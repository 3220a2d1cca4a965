"""Parsed, limited and validated documents, kept for the next request with the same text."""

from collections import OrderedDict

from graphql import (
    FieldNode,
    GraphQLError,
    OverlappingFieldsCanBeMergedRule,
    ValuesOfCorrectTypeRule,
    parse,
    specified_rules,
    validate,
)

from lonehand.api.graphql import limits
from lonehand.api.graphql.misfits import FittingLiterals
from lonehand.api.graphql.plans import Operation, operations_of
from lonehand.api.graphql.resolving import Rejected
from lonehand.api.graphql.schema import CORE_SCHEMA
from lonehand.api.lines import SlowLane
from lonehand.engine import Invalid, TooLarge, _
from lonehand.games.access import Call

Operations = dict[str | None, Operation]
"""A document's operations, by name."""

_ROOM = 300_000
"""In characters. A parsed and compiled document takes about a hundred times its text."""
_OVERHEAD = 200
_REPLACED = (OverlappingFieldsCanBeMergedRule, ValuesOfCorrectTypeRule)
_QUICK_RULES = (*(rule for rule in specified_rules if rule not in _REPLACED), FittingLiterals)
"""The rule on overlapping fields takes seconds over a fragment for every event."""


class Documents:
    def __init__(self, lane: SlowLane) -> None:
        self._lane = lane
        self._known: OrderedDict[str, Operations] = OrderedDict()
        self._room = _ROOM

    async def operation(self, call: Call, query: str, name: str | None) -> Operation:
        """The operation of this name, or with no name the document's only one."""
        if (operations := self._known.get(query)) is not None:
            self._known.move_to_end(query)
        else:
            limits.check_size(query)
            await call.charge_costly()
            operations = await self._lane.run(call, self._learn, query)
        if name is None and len(operations) == 1:
            [name] = operations
        if name not in operations:
            message = _("`operationName` must name one of the document's operations.")
            raise Invalid(message, key="unknown-operation")
        return operations[name]

    def _learn(self, query: str) -> Operations:
        # After a restart, every client sends the same documents at once.
        if (operations := self._known.get(query)) is None:
            operations = self._known[query] = _read(query)
            self._room -= len(query) + _OVERHEAD
        while self._room < 0:
            self._room += len(self._known.popitem(last=False)[0]) + _OVERHEAD
        return operations


class _Overlaps(OverlappingFieldsCanBeMergedRule):
    """Two games may give one name to fields of different types, and no answer holds both."""

    def report_error(self, error: GraphQLError) -> None:
        fields = (node for node in error.nodes or () if isinstance(node, FieldNode))
        if any(node.alias or node.arguments for node in fields):
            super().report_error(error)


def _read(query: str) -> Operations:
    try:
        document = parse(query, max_tokens=limits.MOST_TOKENS)
        rules = (*_QUICK_RULES, _Overlaps) if limits.check_document(document) else _QUICK_RULES
        errors = validate(CORE_SCHEMA, document, rules)
    except GraphQLError as error:
        if "tokens" in error.message:
            raise limits.too_large("tokens") from None
        if "too deep" in error.message:
            raise _too_deep() from None
        errors = [error]
    except RecursionError:
        raise _too_deep() from None
    if errors:
        raise Rejected(errors)
    return operations_of(document)


def _too_deep() -> TooLarge:
    return TooLarge(_("This document is nested too deeply."), key="nested-too-deeply")
