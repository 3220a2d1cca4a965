"""What the registry holds, described for clients."""

from enum import Enum
from typing import Any

import msgspec

from lonehand.api import shapes
from lonehand.contract import kinds
from lonehand.contract.kinds import Field, Named
from lonehand.engine import Catalogue, Code, Ruleset, _, cached
from lonehand.games.model import Option, Preset, RulesetInfo, ToolInfo
from lonehand.rulesets import RULESETS, find_ruleset


@cached(8)
def describe_rulesets() -> list[RulesetInfo]:
    return [_describe(ruleset) for ruleset in RULESETS.values()]


def catalogue_of(ruleset: str) -> Catalogue:
    return find_ruleset(ruleset, Code.NOT_FOUND).worded_catalogue()


def _describe(ruleset: Ruleset[Any, Any]) -> RulesetInfo:
    return RulesetInfo(
        id=ruleset.id,
        name=_(ruleset.name),
        description=_(ruleset.description),
        credit=_(ruleset.credit),
        version=ruleset.version,
        options=[_option(field) for field in kinds.fields_of(ruleset.setup)],
        presets=[Preset(name, msgspec.to_builtins(s)) for name, s in ruleset.presets.items()],
        tools=[ToolInfo(tool.name, tool.description) for tool in ruleset.tools.values()],
    )


def _option(field: Field) -> Option:
    held = kinds.innermost(field.kind)
    values = None
    if isinstance(held, Named) and issubclass(held.cls, Enum):
        values = [member.value for member in held.cls]
    return Option(
        name=field.name,
        description=field.description,
        type=shapes.spelling(field.kind),
        values=values,
        default=msgspec.to_builtins(field.default),
    )
