"""The types of all the installed rulesets together, as the schemas name them."""

import json
from collections.abc import Iterable
from enum import Enum
from functools import cache
from typing import Any

from lonehand.contract import kinds
from lonehand.contract.kinds import Field, Kind
from lonehand.contract.names import camel, pascal, short_name
from lonehand.engine import Ruleset
from lonehand.rulesets import RULESETS

RULESETS_BY_KEY = {camel(ruleset.id): ruleset for ruleset in RULESETS.values()}
"""By the name that each has in GraphQL's inputs."""


@cache
def _owners() -> dict[type, Ruleset[Any, Any]]:
    return {cls: each for each in reversed(RULESETS.values()) for cls in kinds.types_of(each)}


def owner(cls: type) -> Ruleset[Any, Any] | None:
    """The first ruleset that brings a type, or None if they all share it."""
    return _owners().get(cls)


@cache
def type_name(cls: Any) -> str:
    """A type's name in the schemas: its own, after its ruleset's prefix."""
    ruleset = owner(cls)
    return (pascal(ruleset.id) if ruleset else "") + short_name(cls)


def members(slot: type, ruleset: Ruleset[Any, Any] | None = None) -> list[Any]:
    """The types that can fill a slot, in one ruleset or in any."""
    rulesets = [ruleset] if ruleset else RULESETS.values()
    return list(dict.fromkeys(cls for each in rulesets for cls in kinds.filling(slot, each)))


def reachable(roots: Iterable[type]) -> list[Any]:
    """The roots and every type that they hold in any ruleset, each after those that it needs."""
    return kinds.reachable(roots, members)


def spelling(kind: Kind) -> str:
    return kinds.spelling(kind, type_name)


def with_default(field: Field) -> str:
    """An input field's description, ending in its default if that needs saying."""
    if not isinstance(field.default, int | float | str) or field.default == "":
        return field.description
    default = field.default if isinstance(field.default, Enum) else json.dumps(field.default)
    return f"{field.description} Default: {default}."
