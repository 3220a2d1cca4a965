"""The registry: the one place that names the games."""

import importlib
from typing import Any

from lonehand.engine import Code, Refusal, Ruleset, suggest

_PACKAGES: list[str] = ["hinterlands", "heroquest", "solo_heroes"]

RULESETS: dict[str, Ruleset[Any, Any]] = {
    ruleset.id: ruleset
    for ruleset in (importlib.import_module(f"{__name__}.{name}").RULESET for name in _PACKAGES)
}


def find_ruleset(name: str, code: Code = Code.INVALID_INPUT) -> Ruleset[Any, Any]:
    if name not in RULESETS:
        message = f"There is no ruleset {name[:100]!r}.{suggest(name, RULESETS)}"
        raise Refusal(code, message, field="ruleset")
    return RULESETS[name]
