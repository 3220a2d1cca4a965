"""Reading what older versions of a game's rules stored."""

from collections.abc import Callable, Collection, Mapping
from typing import Any

import msgspec

from lonehand.engine.model import Words

Readers = Mapping[str, Callable[[str], Words]]
"""By the name of a field, what makes a phrase of its English."""


class OldStep(msgspec.Struct):
    """One entry of an old log, as decoded JSON. A ruleset's `upcast` changes it in place into what
    today's types can read, so that nothing else need know the old shapes."""

    version: int
    """The version of the rules that stored it."""
    setup: dict[str, Any] | None
    """The setup, if this is the start. An option that is left out takes today's default."""
    action: dict[str, Any] | None
    facts: list[dict[str, Any]]

    def rephrase(
        self, readers: Callable[[dict[str, Any]], Readers], leave: Collection[str] = ()
    ) -> None:
        """Turn the English in the facts, at any depth, into phrases.

        `readers` says how to read the fields of a fact. Nothing under a field in `leave` is read.
        """

        def visit(value: Any, read: Readers, field: str) -> Any:
            if isinstance(value, dict) and field not in leave:
                return {name: visit(item, read, name) for name, item in value.items()}
            if isinstance(value, list):
                return [visit(item, read, field) for item in value]
            if isinstance(value, str) and field in read:
                return msgspec.to_builtins(read[field](value))
            return value

        self.facts = [visit(fact, readers(fact), "") for fact in self.facts]
