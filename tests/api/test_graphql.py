import json

import pytest
from graphql import get_introspection_query, is_input_object_type
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from lonehand.api.graphql.schema import CORE_SCHEMA
from lonehand.contract.names import camel, pascal
from tests.support.api import error_code, every_ruleset, graphql, play, rest, socket
from tests.support.selections import everything

ACT = """
mutation($id: ID!, $choice: String, $action: ActionInput, $version: Int, $rolls: [DieFace]) {
  act(gameId: $id, choice: $choice, action: $action, expectedVersion: $version, rolls: $rolls) %s
}"""


@every_ruleset
def test_both_apis_give_one_shape(client, http, ruleset):
    games = [client.ruleset(ruleset).create(seed="twins") for _ in range(2)]
    act, catalogue = (
        ACT % everything("ActionPayload", pascal(ruleset)),
        f"/v1/rulesets/{ruleset}/catalogue",
    )
    for _ in range(30):
        if not games[0].active:
            break
        choice, path = games[0].hint().choice, f"/v1/games/{games[0].id}"
        [typed] = [c["action"] for c in http.get(path).json()["choices"] if c["key"] == choice]
        by_rest = http.post(f"{path}/actions", json={"choice": choice}).json()
        sent = {camel(ruleset): {typed["type"]: typed}}
        by_graphql = graphql(http, act, id=games[1].id, action=sent)["data"]["act"]
        for answer in (by_rest, by_graphql):
            answer["game"] |= dict.fromkeys(["id", "createdAt", "updatedAt"])
        assert by_graphql == by_rest | {"error": None}
        games[0].refresh()
    query = f'{{ catalogue(ruleset: "{ruleset}") {everything("Catalogue", pascal(ruleset))} }}'
    assert graphql(http, query)["data"]["catalogue"] == http.get(catalogue).json()


def test_a_whole_game_with_graphql_alone(server):
    with rest(server) as http:
        token = graphql(http, "mutation { createPlayer { token } }")["data"]["createPlayer"][
            "token"
        ]
    fields = "{ game { id version status choices { key } } error { code } }"
    create = """mutation { createGame(ruleset: "hinterlands", seed: "x", mode: null,
                                      setup: {hinterlands: {leader: "wizard"}}) %s }"""
    with rest(server, token) as http:
        game = graphql(http, create % fields)["data"]["createGame"]["game"]
        while game["status"] == "ACTIVE":
            move = {"choice": game["choices"][0]["key"], "version": game["version"]}
            game = graphql(http, ACT % fields, id=game["id"], **move)["data"]["act"]["game"]
    assert (game["status"] in ("WON", "LOST"), game["choices"]) == (True, [])


def test_a_mutations_refusal_is_its_payloads_error_and_all_else_is_in_extensions(client, http):
    game = client.hinterlands.create()
    act = ACT % "{ game { id } events { text } error { code currentVersion } }"
    assert graphql(http, act, id=game.id, choice="resign", version=3) == {
        "data": {
            "act": {
                "game": None,
                "events": [],
                "error": {"code": "VERSION_CONFLICT", "currentVersion": 0},
            }
        }
    }
    missing = graphql(http, '{ game(id: "x") { id } }')
    assert (missing["data"], missing["errors"][0]["path"]) == ({"game": None}, ["game"])
    assert error_code(missing) == "NOT_FOUND"
    misspelt = graphql(http, "{ rulesets { nam } }")
    assert "Did you mean 'name'" in misspelt["errors"][0]["message"]
    assert (
        error_code(misspelt)
        == error_code(graphql(http, act, id=game.id, rolls=[1.5]))
        == "INVALID_INPUT"
    )


def test_the_rest_of_the_contract(client):
    game = play(client.hinterlands.create(seed="rest"), 3)

    def run(operation, field, **variables):
        declared = "".join(f"${name}: {'JSON' if name == 'file' else 'ID'}! " for name in variables)
        query = f"{operation}{f'({declared})' if declared else ''} {{ it: {field} }}"
        return client.graphql(query, variables)["it"]

    assert run("query", "hint(gameId: $id) { choice }", id=game.id) == {
        "choice": game.hint().choice
    }
    assert run("query", "picture(gameId: $id) { text }", id=game.id) == {"text": game.picture()}
    assert run("query", "journal(gameId: $id)", id=game.id) == game.journal()
    undone = run("mutation", "undo(gameId: $id, toVersion: 1) { game { version } }", id=game.id)
    fork = run("mutation", "forkGame(gameId: $id, version: 2) { game { version } }", id=game.id)
    assert (undone["game"], fork["game"]) == ({"version": 4}, {"version": 2})

    file = run("query", "exportGame(gameId: $id)", id=game.id)
    for given in (file, json.dumps(file)):
        imported = run("mutation", "importGame(document: $file) { game { version } }", file=given)
        assert imported == {"game": {"version": 4}}

    share = run("mutation", "shareGame(gameId: $id, role: PLAY) { share { id token } }", id=game.id)
    assert client.with_token(share["share"]["token"]).game(game.id).role == "PLAY"
    assert run("query", "shares(gameId: $id) { id }", id=game.id) == [{"id": share["share"]["id"]}]
    run(
        "mutation",
        "revokeShare(gameId: $id, shareId: $s) { done }",
        id=game.id,
        s=share["share"]["id"],
    )
    assert game.shares() == []

    assert run("mutation", "deleteGame(id: $id) { done }", id=game.id) == {"done": True}
    fresh = client.with_token(run("mutation", "addToken { token }")["token"])
    assert run("mutation", "revokeToken { done }") == {"done": True}
    assert len(list(fresh.games())) == 3


@pytest.mark.parametrize(("field", "count"), [("games(", 3), ("log(gameId: $id, ", 4)])
def test_a_connection_pages_by_cursor(client, field, count):
    game, *_ = [play(client.hinterlands.create(), 3) for _ in range(3)]
    query = f"""query($after: String {"$id: ID!" * ("$id" in field)}) {{
      page: {field}first: 2, after: $after) {{
        edges {{ cursor node {{ version }} }} pageInfo {{ hasNextPage endCursor }} }} }}"""
    cursors, info = [], {"hasNextPage": True, "endCursor": None}
    while info["hasNextPage"]:
        page = client.graphql(query, {"id": game.id, "after": info["endCursor"]})["page"]
        cursors += [edge["cursor"] for edge in page["edges"]]
        info = page["pageInfo"]
    assert len(cursors) == len(set(cursors)) == count


def test_every_type_field_and_argument_has_a_description():
    missing = []
    for name, kind in CORE_SCHEMA.type_map.items():
        parts = {name: kind}
        for key, field in getattr(kind, "fields", {}).items():
            parts[f"{name}.{key}"] = field
            if not is_input_object_type(kind):
                parts |= {f"{name}.{key}({arg})": value for arg, value in field.args.items()}
        missing += [p for p, part in parts.items() if not part.description and name[:2] != "__"]
    assert missing == []


def test_only_globally_unique_things_have_an_id():
    named = {n for n, kind in CORE_SCHEMA.type_map.items() if "id" in getattr(kind, "fields", ())}
    assert named == {
        "Game",
        "GameSummary",
        "Identity",
        "Player",
        "RulesetInfo",
        "Share",
        "TokenInfo",
    }


def test_graphiql_and_introspection(http):
    assert "graphiql" in http.get("/graphql", headers={"Accept": "text/html"}).text
    first, again = (graphql(http, get_introspection_query()) for _ in range(2))
    assert first == again
    assert {kind["name"] for kind in first["data"]["__schema"]["types"]} == set(
        CORE_SCHEMA.type_map
    )


@pytest.mark.parametrize(
    "message",
    [
        "[]",
        "{",
        '{"type": "subscribe", "id": [], "payload": {}}',
        '{"type": "subscribe", "id": "1", "payload": 3}',
    ],
)
def test_a_malformed_socket_message_closes_the_socket_as_the_protocol_says(server, message):
    with socket(server) as ws:
        ws.connection.send(message)
        with pytest.raises(ConnectionClosed) as closed:
            ws.receive()
    assert closed.value.rcvd.code == 4400


def test_a_socket_may_start_with_a_null_payload(server):
    url = f"{server.url.replace('http', 'ws')}/graphql"
    with connect(url, subprotocols=["graphql-transport-ws"]) as connection:
        connection.send('{"type": "connection_init", "payload": null}')
        assert json.loads(connection.recv(60)) == {"type": "connection_ack"}


def test_a_variable_may_be_a_switch_in_one_operation_and_an_object_in_another(http):
    query = """query A($v: Boolean = false) { rulesets { id @skip(if: $v) } }
      mutation B($v: SetupInput) {
        createGame(ruleset: "hinterlands", setup: $v) { game { version } } }"""

    def run(name, value):
        body = {"query": query, "operationName": name, "variables": {"v": value}}
        return http.post("/graphql", json=body).json()

    assert run("B", {"hinterlands": {}}) == {"data": {"createGame": {"game": {"version": 0}}}}
    assert run("A", True)["data"]["rulesets"][0] == {}
    assert error_code(run("A", None)) == "INVALID_INPUT"


@pytest.mark.parametrize("setup", ["{}", "{heroquest: {}, hinterlands: {}}", "{heroquest: $no}"])
def test_a_one_of_input_that_is_not_one_is_refused_before_anything_runs(http, setup):
    query = f'mutation {{ createGame(ruleset: "heroquest", setup: {setup}) {{ game {{ id }} }} }}'
    result = graphql(http, query)
    assert (error_code(result), "data" in result) == ("INVALID_INPUT", False)


def test_an_action_or_a_setup_for_another_ruleset_is_refused(client, http):
    game, wrong = client.hinterlands.create(), {"heroquest": {"resign": {}}}
    acted = graphql(http, ACT % "{ error { message } }", id=game.id, action=wrong)["data"]["act"]
    assert acted["error"]["message"] == "This action is for heroquest, but the game is hinterlands."
    assert client.game(game.id).active

    create = "mutation($r: String!) { createGame(ruleset: $r, setup: {hinterlands: {}}) %s }"
    for ruleset, ending in (("heroquest", "is heroquest."), ("hinterland", "mean 'hinterlands'?")):
        made = graphql(http, create % "{ error { message } }", r=ruleset)["data"]["createGame"]
        assert made["error"]["message"].endswith(ending)
