"""JSON Schemas of the Structs, with their descriptions."""

import inspect
from collections.abc import Iterable
from enum import Enum
from typing import Any

import msgspec

from lonehand.api import shapes
from lonehand.api.shapes import type_name
from lonehand.authoring.patching import LONGEST_USUAL, MOST_USUAL, MOST_USUAL_ITEMS
from lonehand.contract import kinds
from lonehand.contract.kinds import Field, Kind, ListOf, Named, Nullable
from lonehand.contract.names import pascal
from lonehand.engine import Action, Catalogue, Event, Input, Setup, View
from lonehand.rulesets import RULESETS

Schema = dict[str, Any]

_SCALARS: dict[str, Schema] = {
    "Boolean": {"type": "boolean"},
    "Int": {"type": "integer"},
    "Float": {"type": "number"},
    "String": {"type": "string"},
    "DateTime": {"type": "string", "format": "date-time"},
    "DieFace": {"type": ["integer", "string"]},
    "JSON": {},
}

_USUAL_BOUNDS: dict[str, Schema] = {
    "integer": {"minimum": 0, "maximum": MOST_USUAL},
    "number": {"minimum": 0, "maximum": MOST_USUAL},
    "string": {"minLength": 1, "maxLength": LONGEST_USUAL},
    "array": {"maxItems": MOST_USUAL_ITEMS},
}


def reference(name: str) -> Schema:
    return {"$ref": f"#/components/schemas/{name}"}


def schema_of(kind: Kind) -> Schema:
    if isinstance(kind, Nullable):
        return {"anyOf": [schema_of(kind.inner), {"type": "null"}]}
    if isinstance(kind, ListOf):
        return {"type": "array", "items": schema_of(kind.item), **dict(kind.bounds)}
    if isinstance(kind, Named):
        return reference(type_name(kind.cls))
    return _SCALARS[kind.name] | dict(kind.bounds)


def components(roots: Iterable[type]) -> dict[str, Schema]:
    """OpenAPI's schemas for some types and all that they hold."""
    found: dict[str, Schema] = {}
    for cls in shapes.reachable(roots):
        described: Schema = {"description": kinds.description(cls)}
        if issubclass(cls, Enum):
            found[type_name(cls)] = described | {"type": "string", "enum": [m.value for m in cls]}
        elif cls in (Action, Event):
            unions = {
                pascal(ruleset.id) + cls.__name__: described | _one_of(shapes.members(cls, ruleset))
                for ruleset in RULESETS.values()
            }
            found |= unions | {cls.__name__: described | {"anyOf": list(map(reference, unions))}}
        elif cls in (View, Catalogue):
            found[cls.__name__] = described | _one_of(shapes.members(cls))
        elif cls is Setup:
            setups = [reference(type_name(member)) for member in shapes.members(cls)]
            found[cls.__name__] = described | {"anyOf": setups}
        else:
            found[type_name(cls)] = described | _object(cls)
    return dict(sorted(found.items()))


def of_file(cls: type, prefix: str = "#/$defs/") -> Schema:
    """The schema of a file format, which may use types that the APIs cannot."""
    [root], definitions = msgspec.json.schema_components([cls], ref_template=prefix + "{name}")
    for struct in _structs(msgspec.inspect.type_info(cls), set()):
        definition = definitions.get(struct.cls.__name__, {"properties": {}})
        definition["description"] = inspect.getdoc(struct.cls)
        for field in struct.fields:
            if field.encode_name in definition["properties"]:
                text = kinds.field_description(struct.cls, field.name)
                definition["properties"][field.encode_name]["description"] = text
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **root, "$defs": definitions}


def of_house_rules(content: type) -> Schema:
    """The content's own schema, but a file need give only what it changes."""
    schema = of_file(content)
    for definition in schema["$defs"].values():
        if definition.pop("required", None) is not None:
            definition["additionalProperties"] = False
    schema["$defs"][content.__name__]["properties"]["$schema"] = {"type": "string"}
    return dict(_with_usual_bounds(schema))


def _with_usual_bounds(schema: Any) -> Any:
    if isinstance(schema, list):
        return list(map(_with_usual_bounds, schema))
    if not isinstance(schema, dict):
        return schema
    bounds = _USUAL_BOUNDS.get(str(schema.get("type")), {})
    inner = {key: _with_usual_bounds(held) for key, held in schema.items() if key != "default"}
    return inner | {key: bound for key, bound in bounds.items() if key not in schema}


def _structs(info: Any, seen: set[type]) -> Iterable[msgspec.inspect.StructType]:
    if isinstance(info, msgspec.inspect.StructType):
        if info.cls in seen:
            return
        seen.add(info.cls)
        yield info
    held = [getattr(info, name, None) for name in ("type", "item_type", "value_type")]
    for name in ("types", "item_types", "fields"):
        held += getattr(info, name, ())
    for inner in filter(None, held):
        yield from _structs(inner, seen)


def _one_of(members: list[Any]) -> Schema:
    tags = {member: kinds.tag_of(member) or ("", "") for member in members}
    references = {tags[member][1]: reference(type_name(member)) for member in members}
    mapping = {tag: ref["$ref"] for tag, ref in references.items()}
    return {
        "oneOf": list(references.values()),
        "discriminator": {"propertyName": tags[members[0]][0], "mapping": mapping},
    }


def _object(cls: Any) -> Schema:
    fields, is_input = kinds.fields_of(cls), issubclass(cls, Input)
    properties = {field.name: property_of(field, is_input) for field in fields}
    required = [field.name for field in fields if field.required or not is_input]
    if tag := kinds.tag_of(cls):
        about = f"Tells this from the other types: always {tag[1]}."
        properties = {
            tag[0]: {"type": "string", "const": tag[1], "description": about}
        } | properties
        required.insert(0, tag[0])
    closed = {"additionalProperties": False} if is_input else {}
    return {"type": "object", "properties": properties, "required": required} | closed


def property_of(field: Field, is_input: bool = True) -> Schema:
    # A default is told in words: code generators take the keyword to mean that a field is there.
    text = shapes.with_default(field) if is_input else field.description
    return schema_of(field.kind) | {"description": text}
