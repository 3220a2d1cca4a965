"""Seeded, arbitrary house rules for any content."""

from collections.abc import Iterator
from random import Random
from typing import Any

import msgspec.inspect as mi

from lonehand.authoring.patching import bounded, fields_that_repeat_keys
from lonehand.engine import Content
from lonehand.engine.parsing import options, type_info

_NEW_KEY = "house-made"


def tinker(content: Content, rng: Random) -> dict[str, Any]:
    """One change, such as `{"heroes": {"elf": {"body": 100}}}`. It may well be unplayable."""
    return dict(_change(type_info(type(content)), content.plain, rng, [content.plain]))


def _change(declared: mi.Type, value: Any, rng: Random, others: list[Any]) -> Any:
    """`others` are the values that like places have, which are the keys that this might name."""
    kind = bounded(next(options(declared)))
    if isinstance(kind, mi.StructType | mi.DictType) and value:
        return dict([_change_one_key(kind, value, rng, others)])
    if isinstance(kind, mi.IntType | mi.FloatType):
        near = min(kind.le or 0, max(kind.ge or 0, (value or 0) + rng.choice((-2, -1, 1, 2, 5))))
        return rng.choice([kind.ge, kind.le, near, near])
    if isinstance(kind, mi.BoolType):
        return not value
    if isinstance(kind, mi.EnumType):
        return rng.choice(list(kind.cls)).value
    if isinstance(kind, mi.VarTupleType) and value and rng.random() < 0.7:
        shuffled = rng.sample(value, len(value))
        changed = _change(kind.item_type, value[0], rng, value)
        first = value[0] | changed if isinstance(changed, dict) else changed
        return rng.choice([[], shuffled, shuffled[1:], [*value, value[0]], [first, *value[1:]]])
    odd = ["nothing-known", "<b>é {0} %s " * 3] if isinstance(kind, mi.StrType) else []
    return rng.choice([rng.choice(others), rng.choice([*odd, value])])


def _change_one_key(
    kind: mi.StructType | mi.DictType, value: dict[str, Any], rng: Random, others: list[Any]
) -> tuple[str, Any]:
    key = rng.choice(list(value))
    if isinstance(kind, mi.StructType):
        held = next(field.type for field in kind.fields if field.encode_name == key)
        return key, _change(held, value[key], rng, [other[key] for other in others if other])
    if (
        isinstance(kind.key_type, mi.StrType)
        and isinstance(value[key], dict)
        and rng.random() < 0.3
    ):
        own = dict.fromkeys(fields_that_repeat_keys(value), _NEW_KEY)
        return _NEW_KEY, dict(_filled(value[key])) | own
    return key, _change(kind.value_type, value[key], rng, list(value.values()))


def _filled(entry: dict[str, Any]) -> Iterator[tuple[str, Any]]:
    return ((field, value) for field, value in entry.items() if value != "")
