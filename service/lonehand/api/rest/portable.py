"""The OpenAPI document again, in the few forms that every code generator handles.

Generators for Kotlin, Java, Swift and Dart share no form for a union, or for an enum that grows.
So here such a value travels as a plain object or string, and its types are there to convert it to.
"""

from copy import deepcopy
from functools import cache
from typing import Any

from lonehand.api.json_schema import Schema, reference
from lonehand.api.rest import openapi

_CLOSED_ENUMS = {"Status"}
_OPAQUE = ("Export", "ExportedEntry")
"""An export must come back whole, and a generated type would drop the fields that it lacks."""


@cache
def document() -> Schema:
    api = deepcopy(openapi.document())
    schemas = api["components"]["schemas"]
    stand_ins = {name: _stand_in(name, schema) for name, schema in schemas.items()}
    common = _any_event(schemas)
    for name in [name for name in schemas if _is_untyped(name, schemas[name])]:
        del schemas[name]
    schemas["Event"] = common

    # A generated method has one type of answer, so `Game` must do for a lean one too.
    schemas["Game"]["required"] = schemas.pop("LeanGame")["required"]
    del schemas["LeanResult"]
    for methods in api["paths"].values():
        for operation in methods.values():
            if done := operation["responses"].get("200"):
                done["description"] = done["description"].replace("LeanResult", "lean ActionResult")

    for name, schema in list(schemas.items()):
        schemas[name] = _portable(schema, stand_ins)
        if schema.get("additionalProperties") is False:  # Only an input is closed.
            schemas |= _name_optional_lists(name, schemas[name])
    api["components"]["schemas"] = dict(sorted(schemas.items()))
    return api | {"paths": _portable_paths(api["paths"], stand_ins)}


def _is_untyped(name: str, schema: Schema) -> bool:
    return "anyOf" in schema or "oneOf" in schema or name in _OPAQUE


def _stand_in(name: str, schema: Schema) -> Schema:
    """What a reference to a type becomes."""
    if _is_untyped(name, schema):
        return {"type": "object"}
    if "enum" in schema and name not in _CLOSED_ENUMS:
        return {"type": "string", "description": f"See {name}, which may gain values."}
    return reference(name)


def _any_event(schemas: dict[str, Schema]) -> Schema:
    """The fields that every event has, which are all that `DiceRolled` has."""
    tag = {"type": "string", "description": "Which type of event it is."}
    return schemas["DiceRolled"] | {
        "description": schemas["Event"]["description"],
        "properties": schemas["DiceRolled"]["properties"] | {"type": tag},
    }


def _portable(given: Schema, stand_ins: dict[str, Schema]) -> Schema:
    schema = {key: held for key, held in given.items() if key != "additionalProperties"}
    if nullable := "anyOf" in schema:  # With the unions gone, this only ever adds null.
        schema |= schema.pop("anyOf")[0]
    if "$ref" in schema:
        stand_in = stand_ins[schema.pop("$ref").rpartition("/")[2]]
        about = " ".join(filter(None, (each.get("description") for each in (schema, stand_in))))
        schema |= stand_in | ({"description": about} if about else {})
    if isinstance(schema.get("type"), list):  # A die's face is a number or a name.
        return {"x-nullable": True} if nullable else {}
    if nullable and "type" in schema:
        schema["type"] = [schema["type"], "null"]
    if schema.get("format") == "date-time":
        del schema["format"]  # Apple's reader wants fractions of a second always, or never.
    if "const" in schema:
        schema["default"] = schema.pop("const")
    if "items" in schema:
        schema["items"] = _portable(schema["items"], stand_ins)
    if fields := schema.get("properties"):
        schema["properties"] = {name: _portable(each, stand_ins) for name, each in fields.items()}
        # A reference cannot say that it may be null, but an optional field is read as if it did.
        schema["required"] = [name for name in schema["required"] if "anyOf" not in fields[name]]
    return schema


def _name_optional_lists(owner: str, schema: Schema) -> dict[str, Schema]:
    """Move an input's optional lists out to schemas of their own, and give those.

    Java and Dart start a list that is written in place as empty, which is not the same as left out.
    """
    named = {}
    for name, field in schema["properties"].items():
        if "items" in field and name not in schema["required"]:
            alias = f"{owner}{name[0].upper()}{name[1:]}List"
            named[alias] = field
            schema["properties"][name] = reference(alias) | {"description": field["description"]}
    return named


def _portable_paths(node: Any, stand_ins: dict[str, Schema]) -> Any:
    if isinstance(node, list):
        return [_portable_paths(item, stand_ins) for item in node]
    if not isinstance(node, dict):
        return node
    return {
        key: (_portable if key == "schema" else _portable_paths)(held, stand_ins)
        for key, held in node.items()
    }
