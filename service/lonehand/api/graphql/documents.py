"""Parsed, limited and validated documents, kept for the next request with the same text."""

from collections import OrderedDict
from dataclasses import dataclass, field
from typing import Any

from graphql import (
    DocumentNode,
    GraphQLError,
    GraphQLSchema,
    OverlappingFieldsCanBeMergedRule,
    parse,
    specified_rules,
)
from strawberry.schema.schema import validate_document

from lonehand.api.graphql import limits
from lonehand.api.graphql.variables import PlainVariables
from lonehand.engine import TooLarge
from lonehand.games.access import Call

_ROOM = 300_000
"""In characters. A parsed and compiled document takes about a hundred times its text."""
_OVERHEAD = 200
_QUICK_RULES = tuple(r for r in specified_rules if r is not OverlappingFieldsCanBeMergedRule)
"""The rule left out takes seconds over a fragment for every event."""


@dataclass(slots=True)
class Prepared:
    document: DocumentNode | None
    errors: list[GraphQLError]
    plans: dict[Any, Any] = field(default_factory=dict)
    """What the compiled path has made of it."""
    plain: dict[int, PlainVariables] = field(default_factory=dict)
    """By the identity of each operation that has been run."""


class Documents:
    def __init__(self, schema: GraphQLSchema) -> None:
        self._schema = schema
        self._known: OrderedDict[str, Prepared] = OrderedDict()
        self._room = _ROOM

    async def prepare(self, call: Call, query: str) -> Prepared:
        """Raises a refusal for a document past a limit."""
        if (prepared := self._known.get(query)) is not None:
            self._known.move_to_end(query)
            return prepared
        limits.check_size(query)
        await call.charge_costly()
        prepared = self._read(query)
        if self._known.setdefault(query, prepared) is prepared:
            self._room -= len(query) + _OVERHEAD
        while self._room < 0:
            self._room += len(self._known.popitem(last=False)[0]) + _OVERHEAD
        return prepared

    def _read(self, query: str) -> Prepared:
        try:
            document = parse(query, max_tokens=limits.MOST_TOKENS)
            rules = specified_rules if limits.check_document(document) else _QUICK_RULES
            return Prepared(document, validate_document(self._schema, document, rules))
        except GraphQLError as error:
            if "tokens" in error.message or "too deep" in error.message:
                raise TooLarge(error.message.removeprefix("Syntax Error: ")) from None
            return Prepared(None, [error])
        except RecursionError:
            raise TooLarge("This document is nested too deeply.") from None
