"""Generated requests, against real games, find no server error and no reply outside the schema."""

import os
import re

import pytest
import schemathesis
from graphql import get_introspection_query
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from schemathesis.checks import not_a_server_error
from schemathesis.graphql import nodes
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_schema_conformance,
    status_code_conformance,
)

from lonehand.rulesets import RULESETS
from tests.support.api import play

CHECKS = [
    not_a_server_error,
    status_code_conformance,
    content_type_conformance,
    response_schema_conformance,
]
seeded = settings(
    max_examples=int(os.environ.get("SCHEMATHESIS_EXAMPLES", "4")),
    derandomize=True,
    database=None,
    deadline=None,
    phases=[Phase.generate],
    suppress_health_check=list(HealthCheck),
)

schemathesis.graphql.scalar("DieFace", st.integers(0, 12).map(nodes.Int))
schemathesis.graphql.scalar("JSON", st.text(max_size=5).map(nodes.String))


@pytest.fixture
def games(client):
    return [play(client.ruleset(ruleset).create(seed="fuzz"), 12).id for ruleset in RULESETS]


def operations(schema):
    """Deletions last, so that the others have games to work on. A stream has tests of its own."""
    found = [result.ok() for result in schema.get_all_operations()]
    found = [operation for operation in found if "/stream" not in operation.label]
    return sorted(
        found, key=lambda op: (bool(re.search("delete|revoke", op.label, re.I)), "oken" in op.label)
    )


def test_rest(server, client, games):
    schema = schemathesis.openapi.from_url(f"{server.url}/openapi.json")
    headers, statuses = {"Authorization": f"Bearer {client.token}"}, set()

    def fuzz(operation):
        @seeded
        @given(operation.as_strategy(), st.sampled_from(range(len(games))))
        def send(case, number):
            if "id" in (case.path_parameters or {}):
                case.path_parameters["id"] = (list(RULESETS) if "rulesets" in case.path else games)[
                    number
                ]
            statuses.add(case.call_and_validate(headers=headers, checks=CHECKS).status_code)

        send()

    for operation in operations(schema):
        fuzz(operation)
    assert {200, 201, 204, 400} <= statuses


def test_graphql(server, client, games):
    introspection = {"query": get_introspection_query(one_of=True)}
    schema = schemathesis.graphql.from_url(f"{server.url}/graphql", json=introspection)
    headers, answered = {"Authorization": f"Bearer {client.token}"}, set()

    def fuzz(operation):
        @seeded
        @given(operation.as_strategy(), st.sampled_from(games))
        def send(case, game):
            case.body = re.sub(
                r'\b(gameId|id): ("(\\.|[^"\\])*"|-?\d+)', rf'\1: "{game}"', case.body
            )
            reply = case.call(headers=headers)
            assert reply.status_code == 200, reply.text
            assert not re.search("INTERNAL|GAME_DAMAGED|UNAVAILABLE", reply.text), case.body
            errors = reply.json().get("errors", [])
            assert all(error["extensions"]["code"] for error in errors)
            if not errors:
                answered.add(operation.label)

        send()

    for operation in operations(schema):
        fuzz(operation)
    assert {"Query.game", "Mutation.act", "Mutation.createGame"} <= answered
