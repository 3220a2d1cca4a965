"""Writes a value as the YAML that a tidy person would, and that reads back the same."""

from enum import Enum
from typing import Any

import msgspec
import yaml

from lonehand.authoring.typography import ODD_SPACES, OPENING_QUOTES

_Dumper = getattr(yaml, "CSafeDumper", yaml.SafeDumper)
_TAG = "tag:yaml.org,2002:"
_WIDTH = 100
_SHORT = 60


def write_document(value: object) -> str:
    """Clean YAML, without the fields that have their default."""
    return str(yaml.serialize(_node(value), Dumper=_Dumper, allow_unicode=True, width=_WIDTH))


def _node(value: Any) -> yaml.Node:
    match value:
        case msgspec.Struct():
            given = ((f, getattr(value, f.name)) for f in msgspec.structs.fields(value))
            return _node({f.encode_name: held for f, held in given if held != f.default})
        case dict():
            pairs = [(_node(key), _node(held)) for key, held in value.items()]
            flow = _short([node for pair in pairs for node in pair])
            return yaml.MappingNode(_TAG + "map", pairs, flow_style=flow)
        case tuple() | list():
            items = [_node(item) for item in value]
            return yaml.SequenceNode(_TAG + "seq", items, flow_style=_short(items))
        case Enum():
            return _node(value.value)
        case str():
            return yaml.ScalarNode(_TAG + "str", value, style=_style(value))
    return yaml.representer.SafeRepresenter().represent_data(value)


def _short(nodes: list[yaml.Node]) -> bool:
    """Whether these fit between brackets on one line."""
    if not all(isinstance(node, yaml.ScalarNode) and node.style != "|" for node in nodes):
        return False
    return sum(len(node.value) + 2 for node in nodes) <= _SHORT


def _style(text: str) -> str | None:
    # Unquoted, these would be taken for a word processor's punctuation, or for no value.
    if text[:1] in OPENING_QUOTES or text.lower() == "null" or not set(ODD_SPACES).isdisjoint(text):
        return '"'
    return "|" if "\n" in text else None
