"""The compiled path answers exactly as Strawberry does.

Over HTTP a query takes the compiled path, and over a WebSocket it takes Strawberry's.
"""

import json
import os
import random
import re

from lonehand.api.graphql.schema import CORE_SCHEMA
from lonehand.api.shapes import pascal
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


def both_answers(http, ws, query, variables, number):
    """Each as text, so that the order of keys counts. Only request ids may differ."""
    compiled = http.post("/graphql", json={"query": query, "variables": variables}).json()
    ws.subscribe(query, str(number), **variables)
    message = ws.receive()
    if message["type"] == "next":
        assert ws.receive()["type"] == "complete"
    resolved = message["payload"] if message["type"] == "next" else {"errors": message["payload"]}
    for error in (*compiled.get("errors", ()), *resolved.get("errors", ())):
        del error["extensions"]["requestId"]
    return json.dumps(compiled), json.dumps(resolved)


def document(operation, body, fragments):
    text = f"{body} {' '.join(fragments)}"
    used = [
        f"${name}: {kind}"
        for name, kind in DECLARED.items()
        if f"${name})" in text or f"${name}," in text
    ]
    return f"{operation}{f'({chr(44).join(used)})' if used else ''} {text}"


@every_ruleset
def test_generated_queries(server, client, http, ruleset):
    game, rng = play(client.ruleset(ruleset).create(seed="query"), 30), random.Random(ruleset)
    with socket(server, client.token) as ws:
        for number in range(QUERIES):
            picker = RandomSelection(rng, pascal(ruleset))
            roots = [
                f"r{n}: {root} {picker.of(CORE_SCHEMA.type_map[ROOTS[root]])}"
                for n, root in enumerate(rng.sample(sorted(ROOTS), 2))
            ]
            query = document("query", f"{{ {' '.join(roots)} }}", picker.fragments)
            for _ in range(2):
                variables = {"id": game.id, "ruleset": ruleset, "after": str(rng.randrange(20))}
                variables |= {name: rng.random() < 0.5 for name in "ab"}
                compiled, resolved = both_answers(http, ws, query, variables, number)
                assert compiled == resolved, query
                assert '"data": {' in compiled, compiled


@every_ruleset
def test_generated_mutations_and_their_refusals(server, client, http, ruleset):
    game, rng = client.ruleset(ruleset).create(seed="mutate"), random.Random(ruleset)
    with socket(server, client.token) as ws:
        for number in range(QUERIES // 4):
            choice = game.choices[0].key if number % 4 and game.active else "nonsense"
            if choice != "nonsense":
                game.act(choice, idempotency_key=str(number))
            picker = RandomSelection(rng, pascal(ruleset))
            act = f'act(gameId: $id, choice: "{choice}", idempotencyKey: "{number}")'
            selection = picker.of(CORE_SCHEMA.type_map["ActionPayload"]).replace(
                "requestId", "code"
            )
            fragments = [fragment.replace("requestId", "code") for fragment in picker.fragments]
            query = document("mutation", f"{{ {act} {selection} }}", fragments)
            variables = {"id": game.id, "a": False, "b": True}
            compiled, resolved = both_answers(http, ws, query, variables, number)
            assert compiled == resolved, query


@every_ruleset
def test_generated_subscriptions(server, client, ruleset):
    game, rng = play(client.ruleset(ruleset).create(seed="watch"), 3), random.Random(ruleset)
    variables = {"id": game.id, "a": False, "b": True}
    for _ in range(QUERIES // 10):
        picker = RandomSelection(rng, pascal(ruleset))
        selection = picker.of(CORE_SCHEMA.type_map["Position"])
        body = f"{{ r: position(gameId: $id, version: 3) {selection} }}"
        with socket(server, client.token) as ws:
            ws.subscribe(document("query", body, picker.fragments), **variables)
            resolved = ws.receive()["payload"]["data"]["r"]
        body = f"{{ r: gameUpdates(id: $id, after: 2) {{ game {selection} }} }}"
        asked = re.sub(
            r"\bon Position\b", "on Game", document("subscription", body, picker.fragments)
        )
        with socket(server, client.token) as ws:
            ws.subscribe(asked, **variables)
            compiled = ws.receive()["payload"]["data"]["r"]["game"]
        assert json.dumps(compiled) == json.dumps(resolved).replace('"Position"', '"Game"'), asked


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


def test_permissions_hold_on_both_paths(server, client):
    game = client.hinterlands.create()
    query = """query($id: ID!) { game(id: $id) { seed choices { key } } exportGame(gameId: $id)
               games { nodes { id } } }"""
    expected = {
        None: ["UNAUTHENTICATED"] * 3,
        client.create_player(): ["NOT_FOUND"] * 2,
        game.share().token: ["FORBIDDEN"] * 2,
    }
    for token, codes in expected.items():
        with rest(server, token) as http, socket(server, token) as ws:
            answers = map(json.loads, both_answers(http, ws, query, {"id": game.id}, 0))
        for answer in answers:
            assert [error["extensions"]["code"] for error in answer["errors"]] == codes
            assert answer["data"]["game"] in (None, {"seed": None, "choices": []})
