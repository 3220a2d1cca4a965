"""Seeded, arbitrary values of any input type."""

from enum import Enum

from lonehand.api.shapes import ListOf, Named, Nullable, fields_of


def arbitrary(cls, rng, words):
    """JSON that fits a Struct's schema. Its strings are mostly drawn from `words`."""
    return {
        field.name: _value(field.kind, rng, words)
        for field in fields_of(cls)
        if field.required or rng.random() < 0.5
    }


def _value(kind, rng, words):
    if isinstance(kind, Nullable):
        return None if rng.random() < 0.2 else _value(kind.inner, rng, words)
    if isinstance(kind, Named):
        if issubclass(kind.cls, Enum):
            return rng.choice(list(kind.cls)).value
        return arbitrary(kind.cls, rng, words)
    bounds = dict(kind.bounds)
    if isinstance(kind, ListOf):
        least = bounds.get("minItems", 0)
        size = rng.randint(least, min(least + 3, bounds["maxItems"]))
        return [_value(kind.item, rng, words) for _ in range(size)]
    if kind.name == "Boolean":
        return rng.random() < 0.5
    if kind.name in ("Int", "Float"):
        low, high = bounds["minimum"], bounds["maximum"]
        small = min(high, max(low, rng.randint(0, 18)))
        return rng.choice([low, high, small, small, small, small])
    return rng.choice([*words, "1d6", "<b>é\n{0}%s"])[: bounds["maxLength"]]


def strings_in(value):
    """Every short string in some decoded JSON: the keys that an action might name."""
    if isinstance(value, dict):
        return set().union(*map(strings_in, value.values()))
    if isinstance(value, list | tuple):
        return set().union(*map(strings_in, value))
    return {value} if isinstance(value, str) and 0 < len(value) < 30 else set()
