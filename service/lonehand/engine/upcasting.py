"""Reading what older versions of a game's rules stored."""

from collections.abc import Callable
from typing import Any

import msgspec

from lonehand.engine.model import Words


class OldStep(msgspec.Struct):
    """One entry of an old log, as decoded JSON. A ruleset's `upcast` changes it in place into what
    today's types can read, so that nothing else need know the old shapes."""

    version: int
    """The version of the rules that stored it."""
    setup: dict[str, Any] | None
    """The setup, if this is the start. An option that is left out takes today's default."""
    action: dict[str, Any] | None
    facts: list[dict[str, Any]]

    def rephrase(self, recognise: Callable[[str], Words], *fields: str) -> None:
        """Turn the English in some fields of the facts, at any depth, into phrases.

        A field is named alone, as in "purpose", or for one type of fact, as in "Healed.source".
        """

        def visit(value: Any, tag: str, name: str) -> Any:
            if isinstance(value, dict):
                return {key: visit(item, tag, key) for key, item in value.items()}
            if isinstance(value, list):
                return [visit(item, tag, name) for item in value]
            if isinstance(value, str) and (name in fields or f"{tag}.{name}" in fields):
                return msgspec.to_builtins(recognise(value))
            return value

        self.facts = [visit(fact, fact["type"], "") for fact in self.facts]
