"""What a ruleset's types must be like, for the schemas and the SDK to describe them well."""

import keyword
from collections import defaultdict
from collections.abc import Iterator
from enum import Enum
from typing import Any

from lonehand.contract import kinds
from lonehand.contract.faults import faults
from lonehand.contract.kinds import Kind, ListOf, Named, Nullable, fields_of
from lonehand.contract.names import short_name
from lonehand.engine import Action, Event, Input, Ruleset, Setup

_RESERVED_FIELDS = {"id", "self", *keyword.kwlist}
_RESERVED_TYPES = {"Any", "Choice", "Game", "Model", "Ruleset", "Sequence", "Tagged", "Types"}
"""Names that an SDK module has other uses for."""
_MOST = 2**31 - 1
"""GraphQL's largest whole number."""


def check_declarations(ruleset: Ruleset[Any, Any]) -> None:
    found = [*faults(ruleset), *_undescribed(ruleset), *_misnamed(ruleset), *_unbounded(ruleset)]
    found += _two_types_for_one_name(ruleset)
    assert not found, "\n".join(found)


def _structs(types: list[Any]) -> list[Any]:
    return [cls for cls in types if not issubclass(cls, Enum)]


def _undescribed(ruleset: Ruleset[Any, Any]) -> Iterator[str]:
    types = kinds.types_of(ruleset)
    yield from (f"{cls.__name__} has no docstring." for cls in types if not vars(cls)["__doc__"])
    yield from (
        f"{name} has no docstring." for name, t in ruleset.tools.items() if not t.description
    )
    for cls in _structs(types):
        bare = (field.attribute for field in fields_of(cls) if not field.description)
        yield from (f"{cls.__name__}.{name} has no string under it." for name in bare)
    for event in ruleset.events:
        if (event.text, event.tell) == (Event.text, Event.tell):
            yield f"{event.__name__} has no sentence: give it `tell` or `text`."


def _misnamed(ruleset: Ruleset[Any, Any]) -> Iterator[str]:
    types = kinds.types_of(ruleset)
    for name in map(short_name, types):
        if name in _RESERVED_TYPES or name.endswith("Input"):
            yield f"A type cannot be called {name}."
    for cls in _structs(types):
        reserved = _RESERVED_FIELDS.intersection(cls.__struct_fields__)
        yield from (f"{cls.__name__} cannot have a field called {name}." for name in reserved)


def _unbounded(ruleset: Ruleset[Any, Any]) -> Iterator[str]:
    roots: list[type] = [Action, Setup, *(tool.input for tool in ruleset.tools.values())]
    for cls in _structs(kinds.reachable(roots, lambda slot: kinds.filling(slot, ruleset))):
        if not issubclass(cls, Input):
            yield f"Clients send {cls.__name__}, so it must be an Input."
        loose = (field.attribute for field in fields_of(cls) if not _is_bounded(field.kind))
        yield from (f"{cls.__name__}.{name} must state its bounds." for name in loose)


def _is_bounded(kind: Kind) -> bool:
    if isinstance(kind, Nullable):
        return _is_bounded(kind.inner)
    if isinstance(kind, Named):
        return True
    bounds = dict(kind.bounds)
    if isinstance(kind, ListOf):
        return "maxItems" in bounds and _is_bounded(kind.item)
    ends = (bounds.get("minimum", float("inf")), bounds.get("maximum", float("inf")))
    return kind.name == "Boolean" or "maxLength" in bounds or max(map(abs, ends)) <= _MOST


def _two_types_for_one_name(ruleset: Ruleset[Any, Any]) -> Iterator[str]:
    """GraphQL's tools refuse to select two such fields together."""
    for slot in (Event, Action):
        uses: dict[str, dict[str, str]] = defaultdict(dict)
        for cls in kinds.filling(slot, ruleset):
            for field in fields_of(cls):
                spelt = kinds.spelling(field.kind, short_name)
                uses[field.name][spelt] = f"{spelt} in {cls.__name__}"
        for name, places in uses.items():
            if len(places) > 1:
                yield f"The field {name} needs one type, but is {' and '.join(places.values())}."
