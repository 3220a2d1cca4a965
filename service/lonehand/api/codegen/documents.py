"""The GraphQL documents that the TypeScript SDK sends over its socket."""

from enum import Enum
from hashlib import sha256
from typing import Any

from lonehand.api import shapes
from lonehand.api.graphql.model import ActionPayload
from lonehand.api.graphql.schema import CORE_SCHEMA
from lonehand.api.graphql.types import output_fields
from lonehand.contract import kinds
from lonehand.contract.kinds import SLOTS, Field, Named
from lonehand.engine import Action, Event, Ruleset, View
from lonehand.games.model import Update
from lonehand.games.player_model import Change


def shared() -> str:
    operations = [
        _operation("subscription", "playerUpdates", _everything(Change)),
        _operation("subscription", "gameUpdates", "{version}"),
    ]
    return "\n".join(operations)


def of_ruleset(ruleset: Ruleset[Any, Any]) -> str:
    """It selects every field, so that an answer is the same as by REST."""
    parts = [
        *(_operation("mutation", move, "{...Result}") for move in ("act", "roll", "undo")),
        _operation("subscription", "gameUpdates", _everything(Update)),
        f"fragment Result on ActionPayload{_everything(ActionPayload)}",
        *(_fragment(slot, ruleset) for slot in (Action, Event, View)),
    ]
    return "\n".join(parts)


def digest(document: str) -> str:
    """Worked out here, because React Native and pages without HTTPS have no SHA-256."""
    return sha256(document.encode()).hexdigest()


def _operation(kind: str, name: str, selection: str) -> str:
    root: Any = CORE_SCHEMA.type_map[kind.title()]
    arguments = root.fields[name].args
    declared = " ".join(f"${key}:{argument.type}" for key, argument in arguments.items())
    passed = " ".join(f"{key}:${key}" for key in arguments)
    return f"{kind} {name}({declared}){{{name}({passed}){selection}}}"


def _fragment(slot: type, ruleset: Ruleset[Any, Any]) -> str:
    common = output_fields(slot)
    names = {field.name for field in common}
    lines = [f"fragment {slot.__name__} on {slot.__name__}{{{_selection(common)}"]
    for member in shapes.members(slot, ruleset):
        if own := [field for field in output_fields(member) if field.name not in names]:
            lines.append(f"...on {shapes.type_name(member)}{{{_selection(own)}}}")
    return "\n".join(lines) + "}"


def _everything(cls: Any) -> str:
    return f"{{...{cls.__name__}}}" if cls in SLOTS else f"{{{_selection(output_fields(cls))}}}"


def _selection(fields: list[Field]) -> str:
    return " ".join(field.name + _within(kinds.innermost(field.kind)) for field in fields)


def _within(held: object) -> str:
    if isinstance(held, Named) and not issubclass(held.cls, Enum):
        return _everything(held.cls)
    return ""
