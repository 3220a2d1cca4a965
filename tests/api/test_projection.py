"""The compiled path answers exactly as Strawberry does, by HTTP and over a WebSocket."""

import asyncio
import json
import os
import random
import re

import pytest
from graphql import get_introspection_query

from lonehand.api import wire
from lonehand.api.graphql.schema import CORE_SCHEMA, SCHEMA
from lonehand.contract.names import pascal
from lonehand.games.access import Call
from lonehand.games.service import Service
from lonehand.settings import Settings
from tests.support.api import every_ruleset, play, rest, socket
from tests.support.selections import RandomSelection

QUERIES = int(os.environ.get("PROJECTION_QUERIES", "40"))
ROOTS = {
    "game(id: $id)": "Game",
    "position(gameId: $id, version: 3)": "Position",
    "log(gameId: $id, first: 12, after: $after)": "EntryConnection",
    "games": "GameConnection",
    "rulesets": "RulesetInfo",
    "catalogue(ruleset: $ruleset)": "Catalogue",
    "position(gameId: $id, version: 9999)": "Position",
}
DECLARED = {"id": "ID!", "after": "String", "ruleset": "String!", "a": "Boolean!", "b": "Boolean!"}


@pytest.fixture(scope="module")
def by_strawberry(redis_url):
    """Has Strawberry run an operation, in this process and on the server's Redis."""
    with asyncio.Runner() as runner:
        service = Service(Settings(redis_url=redis_url, rate_limits=False))
        runner.run(service.warnings())

        def run(token, query, variables):
            call = Call(service=service, request_id="", address="", token=token)
            result = runner.run(SCHEMA.execute(query, variables, call))
            errors = {"errors": [e.formatted for e in result.errors]} if result.errors else {}
            return json.loads(wire.encode({"data": result.data} | errors))

        yield run
        runner.run(service.close())


@pytest.fixture
def agreed(server, by_strawberry):
    """The one answer that all three give. Only request ids and the order of errors may differ."""

    def ask(token, query, variables):
        with rest(server, token) as http, socket(server, token) as ws:
            by_http = http.post("/graphql", json={"query": query, "variables": variables}).json()
            ws.subscribe(query, **variables)
            answers = [by_http, ws.receive()["payload"], by_strawberry(token, query, variables)]
        for answer in answers:
            answer.get("errors", []).sort(key=lambda error: error["path"])
        texts = {re.sub(r'"requestId": "\w*"', "", json.dumps(answer)) for answer in answers}
        assert len(texts) == 1, query
        return by_http

    return ask


def document(operation, body, fragments):
    text = f"{body} {' '.join(fragments)}"
    used = [
        f"${name}: {kind}"
        for name, kind in DECLARED.items()
        if f"${name})" in text or f"${name}," in text
    ]
    return f"{operation}{f'({chr(44).join(used)})' if used else ''} {text}"


@every_ruleset
def test_generated_queries(agreed, client, ruleset):
    game, rng = play(client.ruleset(ruleset).create(seed="query"), 30), random.Random(ruleset)
    for _ in range(QUERIES):
        picker = RandomSelection(rng, pascal(ruleset))
        roots = [
            f"r{n}: {root} {picker.of(CORE_SCHEMA.type_map[ROOTS[root]])}"
            for n, root in enumerate(rng.sample(sorted(ROOTS), 2))
        ]
        query = document("query", f"{{ {' '.join(roots)} }}", picker.fragments)
        for _ in range(2):
            variables = {"id": game.id, "ruleset": ruleset, "after": str(rng.randrange(20))}
            variables |= {name: rng.random() < 0.5 for name in "ab"}
            assert agreed(client.token, query, variables)["data"].keys() == {"r0", "r1"}


@every_ruleset
def test_generated_mutations_and_their_refusals(agreed, client, ruleset):
    game, rng = client.ruleset(ruleset).create(seed="mutate"), random.Random(ruleset)
    for number in range(QUERIES // 4):
        choice = game.choices[0].key if number % 4 and game.active else "nonsense"
        if choice != "nonsense":
            game.act(choice, idempotency_key=str(number))
        picker = RandomSelection(rng, pascal(ruleset))
        act = f'act(gameId: $id, choice: "{choice}", idempotencyKey: "{number}")'
        selection = picker.of(CORE_SCHEMA.type_map["ActionPayload"])
        query = document("mutation", f"{{ {act} {selection} }}", picker.fragments)
        query = query.replace("requestId", "code")
        assert "errors" not in agreed(client.token, query, {"id": game.id, "a": False, "b": True})


@every_ruleset
def test_generated_subscriptions(server, by_strawberry, client, ruleset):
    game, rng = play(client.ruleset(ruleset).create(seed="watch"), 3), random.Random(ruleset)
    variables = {"id": game.id, "a": False, "b": True}
    for _ in range(QUERIES // 10):
        picker = RandomSelection(rng, pascal(ruleset))
        selection = picker.of(CORE_SCHEMA.type_map["Position"])
        body = f"{{ r: position(gameId: $id, version: 3) {selection} }}"
        query = document("query", body, picker.fragments)
        resolved = by_strawberry(client.token, query, variables)["data"]["r"]
        body = f"{{ r: gameUpdates(id: $id, after: 2) {{ game {selection} }} }}"
        asked = re.sub(
            r"\bon Position\b", "on Game", document("subscription", body, picker.fragments)
        )
        with socket(server, client.token) as ws:
            ws.subscribe(asked, **variables)
            compiled = ws.receive()["payload"]["data"]["r"]["game"]
        assert json.dumps(compiled) == json.dumps(resolved).replace('"Position"', '"Game"'), asked


@pytest.mark.parametrize(
    "query",
    [
        get_introspection_query(
            specified_by_url=True,
            directive_is_repeatable=True,
            schema_description=True,
            input_value_deprecation=True,
            one_of=True,
        ),
        """query($name: String!, $a: Boolean!) {
          __typename  rulesets { id }  none: __type(name: "Nothing") { name }
          __type(name: $name) { __typename kind @skip(if: $a) ... on __Type { fields { name } } }
        }""",
    ],
    ids=["whole", "mixed"],
)
def test_introspection(agreed, query):
    assert "errors" not in agreed(None, query, {"name": "Game", "a": True})


def test_a_list_that_views_share_is_rendered_for_each_selection(client):
    game = client.hinterlands.create(seed="shared")
    query = """query($id: ID!) { game(id: $id) { view { ... on HinterlandsView {
                 a: territories { key } b: territories { land } } } } }"""
    expected = {
        "a": [{"key": territory.key} for territory in game.view.territories],
        "b": [{"land": territory.land} for territory in game.view.territories],
    }
    for _ in range(2):
        assert client.graphql(query, {"id": game.id})["game"]["view"] == expected


def test_permissions_hold_on_every_path(agreed, client):
    game = client.hinterlands.create()
    query = """query($id: ID!) { game(id: $id) { seed choices { key } } exportGame(gameId: $id)
               games { nodes { id } } }"""
    expected = {
        "unknown": ["UNAUTHENTICATED"] * 3,
        client.create_player(): ["NOT_FOUND"] * 2,
        game.share().token: ["FORBIDDEN"] * 2,
    }
    for token, codes in expected.items():
        answer = agreed(token, query, {"id": game.id})
        assert [error["extensions"]["code"] for error in answer["errors"]] == codes
        assert answer["data"]["game"] in (None, {"seed": None, "choices": []})
