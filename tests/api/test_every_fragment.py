"""A code generator's user selects every type of every ruleset in one document."""

import httpx2
import pytest
from graphql import get_named_type, is_abstract_type, is_leaf_type, parse, print_ast

from lonehand.api.graphql.schema import CORE_SCHEMA
from lonehand.rulesets import RULESETS
from lonehand_sdk import InvalidInput, TooLarge

OPERATIONS = """
query Everything($ruleset: String!, $id: ID!) {
  catalogue(ruleset: $ruleset) { ...Catalogue }
  game(id: $id) { ...Game }
  log(gameId: $id) { nodes { ...Entry } }
}
mutation Act($id: ID!, $choice: String!) {
  act(gameId: $id, choice: $choice) { ...ActionPayload }
}
"""


def add_fragment(kind, fragments):
    """One fragment a type, with all its fields and the __typename that Apollo and urql add."""
    if kind.name not in fragments:
        if is_abstract_type(kind):
            parts = [add_fragment(one, fragments) for one in CORE_SCHEMA.get_possible_types(kind)]
        else:
            held = {name: get_named_type(field.type) for name, field in kind.fields.items()}
            parts = [
                name if is_leaf_type(inner) else f"{name} {{ {add_fragment(inner, fragments)} }}"
                for name, inner in held.items()
            ]
        body = " ".join(parts)
        fragments[kind.name] = f"fragment {kind.name} on {kind.name} {{ {body} __typename }}"
    return f"...{kind.name}"


@pytest.fixture(scope="module")
def document():
    fragments = {}
    for name in ("Catalogue", "Game", "Entry", "ActionPayload"):
        add_fragment(CORE_SCHEMA.type_map[name], fragments)
    return print_ast(parse(OPERATIONS + "\n".join(fragments.values())))


def untyped(value):
    if isinstance(value, dict):
        return {key: untyped(inner) for key, inner in value.items() if key != "__typename"}
    return list(map(untyped, value)) if isinstance(value, list) else value


def test_a_field_name_has_one_type_wherever_fragments_meet():
    """The service counts on this when it leaves out the rule on overlapping fields."""
    for kind in filter(is_abstract_type, CORE_SCHEMA.type_map.values()):
        members = CORE_SCHEMA.get_possible_types(kind)
        fields = {(name, str(field.type)) for one in members for name, field in one.fields.items()}
        assert len(fields) == len(dict(fields)), kind


@pytest.mark.parametrize("ruleset", RULESETS)
def test_the_document_is_within_the_limits_and_gives_what_rest_gives(
    server, client, document, ruleset
):
    game = client.ruleset(ruleset).create(seed="everything")
    variables = {"id": game.id, "ruleset": ruleset, "choice": game.choices[0].key}

    acted = untyped(client.graphql(document, variables, operation_name="Act"))["act"]
    read = untyped(client.graphql(document, variables, operation_name="Everything"))

    headers = {"Authorization": f"Bearer {client.token}"}
    with httpx2.Client(base_url=f"{server.url}/v1", headers=headers, timeout=60) as rest:
        assert read["catalogue"] == rest.get(f"/rulesets/{ruleset}/catalogue").json()
        assert read["game"] == acted["game"] == rest.get(f"/games/{game.id}").json()
        assert read["log"]["nodes"] == rest.get(f"/games/{game.id}/log").json()["entries"]
    assert acted["events"] == read["log"]["nodes"][1]["events"]


@pytest.mark.parametrize(
    "query",
    [
        "{ rulesets { id: name id } }",
        "{ rulesets { ...A ...B } } fragment A on RulesetInfo { x: id }"
        " fragment B on RulesetInfo { x: name }",
        "{ games(first: 1) { nodes { id } } games(first: 2) { nodes { id } } }",
        "{ games(first: 1) { nodes { id } } games { nodes { id } } }",
        "{ games { nodes { id } } games(first: 1) { nodes { id } } }",
        "query A { rulesets { id: name id } } query B { __typename }",
    ],
)
def test_fields_that_cannot_be_merged_are_still_refused(client, query):
    with pytest.raises(InvalidInput, match="conflict"):
        client.graphql(query)


def test_many_repeats_are_refused_only_where_they_would_have_to_be_compared(client):
    repeats = "id " * 400
    assert client.graphql(f"{{ rulesets {{ {repeats} }} }}")["rulesets"]
    with pytest.raises(TooLarge, match="repeats"):
        client.graphql(f"{{ rulesets {{ {repeats} id: name }} }}")
