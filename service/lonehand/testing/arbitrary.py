"""Seeded, arbitrary values of any input type."""

from enum import Enum
from random import Random
from typing import Any

import msgspec

from lonehand.contract.kinds import Kind, ListOf, Named, Nullable, fields_of


class Arbitrary:
    """Makes JSON that fits a type's schema.

    Its strings are mostly the short ones in `source`, which are the keys that an input might name.
    """

    def __init__(self, rng: Random, source: object) -> None:
        self._rng = rng
        self._words = [*sorted(_strings(msgspec.to_builtins(source))), "1d6", "<b>é\n{0}%s"]

    def of(self, cls: type, share: float = 0.5) -> dict[str, Any]:
        """An object with all of a type's required fields, and about this share of the others."""
        fields = (f for f in fields_of(cls) if f.required or self._rng.random() < share)
        return {field.name: self._value(field.kind) for field in fields}

    def _value(self, kind: Kind) -> Any:
        rng = self._rng
        if isinstance(kind, Nullable):
            return None if rng.random() < 0.2 else self._value(kind.inner)
        if isinstance(kind, Named):
            is_enum = issubclass(kind.cls, Enum)
            return rng.choice(list(kind.cls)).value if is_enum else self.of(kind.cls)
        bounds = dict(kind.bounds)
        if isinstance(kind, ListOf):
            least = bounds.get("minItems", 0)
            size = rng.randint(least, min(least + 3, bounds["maxItems"]))
            return [self._value(kind.item) for _item in range(size)]
        if kind.name == "Boolean":
            return rng.random() < 0.5
        if kind.name in ("Int", "Float"):
            low, high = bounds["minimum"], bounds["maximum"]
            small = min(high, max(low, rng.randint(0, 18)))
            return rng.choice([low, high, small, small, small, small])
        return rng.choice(self._words)[: bounds["maxLength"]]


def _strings(value: object) -> set[str]:
    if isinstance(value, dict | list | tuple):
        items = value.values() if isinstance(value, dict) else value
        return {text for item in items for text in _strings(item)}
    return {value} if isinstance(value, str) and 0 < len(value) < 30 else set()
