"""What the registry holds, described for clients."""

from enum import Enum
from functools import cache
from typing import Any

import msgspec

from lonehand.api import shapes
from lonehand.engine import Catalogue, Code, Ruleset
from lonehand.games.model import Option, Preset, RulesetInfo, ToolInfo
from lonehand.rulesets import RULESETS, find_ruleset


@cache
def describe_rulesets() -> list[RulesetInfo]:
    return [_describe(ruleset) for ruleset in RULESETS.values()]


def catalogue_of(ruleset: str) -> Catalogue:
    return find_ruleset(ruleset, Code.NOT_FOUND).catalogue


def _describe(ruleset: Ruleset[Any, Any]) -> RulesetInfo:
    return RulesetInfo(
        *(ruleset.id, ruleset.name, ruleset.description, ruleset.credit, ruleset.version),
        options=[_option(field) for field in shapes.fields_of(ruleset.setup)],
        presets=[Preset(name, msgspec.to_builtins(s)) for name, s in ruleset.presets.items()],
        tools=[ToolInfo(tool.name, tool.description) for tool in ruleset.tools.values()],
    )


def _option(field: shapes.Field) -> Option:
    held = shapes.innermost(field.kind)
    is_enum = isinstance(held, shapes.Named) and issubclass(held.cls, Enum)
    return Option(
        field.name,
        field.description,
        shapes.spelling(field.kind),
        [member.value for member in held.cls] if is_enum else None,  # type: ignore[union-attr]
        msgspec.to_builtins(field.default),
    )
