"""The document for code generators. tests/e2e/generated runs the clients that are made from it."""

import pytest

from lonehand.api.rest import openapi
from tests.compatibility.json_schemas import operations
from tests.support.api import rest

EXACT = openapi.document()
PLAIN_TYPES = {"string", "integer", "number", "boolean", "object", "array"}
READ_BY_APPLE = {"$ref", "type", "enum", "format", "items", "properties", "required", "description"}
"""Of the keywords that swift-openapi-generator's "Supported OpenAPI features" lists."""
HARMLESS = {"minimum", "maximum", "minLength", "maxLength", "pattern", "minItems", "maxItems"}
HARMLESS |= {"default", "x-nullable"}


@pytest.fixture(scope="module")
def api(server):
    with rest(server) as http:
        return http.get("/openapi-portable.json").json()


def schemas_in(node, is_schema=False):
    if is_schema:
        yield node
        inner = [
            *node.get("properties", {}).values(),
            *([node["items"]] if "items" in node else []),
        ]
        for each in inner:
            yield from schemas_in(each, True)
    elif isinstance(node, dict | list):
        for key, held in node.items() if isinstance(node, dict) else enumerate(node):
            for each in held.values() if key == "schemas" else [held]:
                yield from schemas_in(each, key in ("schema", "schemas"))


def test_it_has_none_of_the_forms_that_apples_generator_skips(api):
    """It skips the type null, even inside anyOf, and takes two types only if one is null."""
    every = list(schemas_in(api))
    assert len(every) > 3000
    for schema in every:
        assert schema.keys() <= READ_BY_APPLE | HARMLESS, schema
        kind = schema.get("type", "object")
        assert (kind[0] if kind[1:] == ["null"] else kind) in PLAIN_TYPES, schema
        assert schema.get("format", "binary") == "binary"
        assert set(schema.get("required", ())) <= set(schema.get("properties", ()))


def test_every_reference_leads_somewhere_and_only_to_an_enum_that_cannot_grow(api):
    named = api["components"]["schemas"]
    used = {each["$ref"].rpartition("/")[2] for each in schemas_in(api) if "$ref" in each}
    assert {name for name in used if "enum" in named[name]} == {"Status"}


def test_it_has_every_operation_type_and_field_and_requires_none_that_may_be_null(api):
    assert operations(api).keys() == operations(EXACT).keys()
    named, exact = api["components"]["schemas"], EXACT["components"]["schemas"]
    dropped = {name for name in exact.keys() - named.keys() if "properties" in exact[name]}
    assert dropped == {"Export", "ExportedEntry", "LeanGame", "LeanResult"}
    for name in exact.keys() & named.keys() - {"Event"}:
        fields = exact[name].get("properties", {})
        assert named[name].get("properties", {}).keys() == fields.keys()
        assert named[name].get("enum") == exact[name].get("enum")
        assert not any("anyOf" in fields[field] for field in named[name].get("required", ()))


def test_a_move_has_one_type_of_answer_which_may_be_lean(api):
    answer = api["paths"]["/v1/games/{id}/rolls"]["post"]["responses"]["200"]
    assert list(answer["content"]) == ["application/json"]
    assert not {"view", "choices"} & set(api["components"]["schemas"]["Game"]["required"])


def test_an_operation_has_one_type_of_answer_in_either_document(api):
    """A generator makes a union of several, and a program written for one no longer compiles."""
    for document in (EXACT, api):
        for methods in document["paths"].values():
            for operation in methods.values():
                assert all(len(r.get("content", ())) <= 1 for r in operation["responses"].values())
