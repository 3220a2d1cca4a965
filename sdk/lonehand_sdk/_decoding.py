"""Replies become Structs, whatever a newer service has added to them."""

from dataclasses import dataclass
from functools import cache
from typing import Any, ClassVar, Self, get_args

import msgspec

from lonehand_sdk.models import core


@dataclass(frozen=True, eq=False)
class Types:
    """What fills the views, actions, events and catalogue of one ruleset."""

    view: Any = Any
    action: Any = core.UnknownAction
    event: Any = core.UnknownEvent
    catalogue: Any = Any

    _known: ClassVar[dict[str, "Types"]] = {}

    @classmethod
    def register(cls, ruleset: str, view: Any, action: Any, event: Any, catalogue: Any) -> Self:
        cls._known[ruleset] = types = cls(view, action, event, catalogue)
        return types

    @classmethod
    def of(cls, ruleset: str) -> "Types":
        """A ruleset that is newer than this SDK can still be played, with a dict for its view."""
        return cls._known.get(ruleset, UNKNOWN)

    def decode(self, body: bytes | str, model: Any) -> Any:
        reply = self._decode(body, model)
        if roll := getattr(getattr(reply, "game", reply), "pending_roll", None):
            roll.events[:] = self._decode(msgspec.json.encode(roll), core.PendingRoll).events
        return reply

    def _decode(self, body: bytes | str, model: Any) -> Any:
        decoder = _decoder(self, model)
        try:
            return decoder.decode(body)
        except msgspec.ValidationError:
            return msgspec.convert(self._wrap_unknown(msgspec.json.decode(body)), decoder.type)

    def _wrap_unknown(self, value: Any, place: str = "") -> Any:
        if isinstance(value, list):
            return [self._wrap_unknown(item, place) for item in value]
        if not isinstance(value, dict) or place == "view":
            return value
        if place == "events" and value.get("type") not in _tags(self.event):
            return value | {
                "type": "UnknownEvent",
                "fields": value,
                "rolls": value.get("rolls", []),
            }
        if place == "action" and value.get("type") not in _tags(self.action):
            return {"type": "UnknownAction", "fields": value}
        if place in ("events", "action"):
            return value
        return {key: self._wrap_unknown(item, key) for key, item in value.items()}


UNKNOWN = Types()


@cache
def _decoder(types: Types, model: Any) -> msgspec.json.Decoder[Any]:
    filling = {"V": types.view, "A": types.action, "E": types.event}
    slots = tuple(filling[variable.__name__] for variable in getattr(model, "__parameters__", ()))
    return msgspec.json.Decoder(model[slots] if slots else model)


@cache
def _tags(union: Any) -> set[str]:
    return {member.__struct_config__.tag for member in get_args(union)}
