import json
import re
import sys
import tracemalloc
from base64 import b64encode

import pytest
from msgspec import Raw
from websockets.exceptions import ConnectionClosed

from lonehand.api.graphql import endpoint
from lonehand.store.embedded import embedded_redis
from lonehand_sdk import Client, LimitReached, TooLarge, Unauthenticated
from tests.support.api import code_of, error_code, graphql, play, rest, socket
from tests.support.service import Server

DOUBLING = "".join(f"fragment F{n} on Query {{ ...F{n + 1} ...F{n + 1} }}" for n in range(30))
EXCESSES = {
    "characters": "{ __typename }" + " " * 100_000,
    "tokens": "{ rulesets { " + "id " * 30_000 + "} }",
    "depth": "{ __schema { types " + "{ ofType " * 25 + "{ name }" + "}" * 27,
    "deep": "{ a " * 2000 + "}" * 2000,
    "aliases": "{ " + " ".join(f"a{n}: __typename" for n in range(60)) + " }",
    "alias may": "{ " + "a" * 201 + ": __typename }",
    "about the schema": "{ __schema { "
    + " ".join(f"a{n}: types {{ name fields {{ name type {{ name }} }} }}" for n in range(49))
    + " } }",
    "cost": "{ " + " ".join(f'a{n}: hint(gameId: "x") {{ choice }}' for n in range(6)) + " }",
    "repeats": "{ " + "__typename " * 1000 + "}",
    "at most": f"{{ ...F0 }} {DOUBLING} fragment F30 on Query {{ __typename }}",
}


@pytest.fixture(scope="module")
def own_redis(tmp_path_factory):
    """Rates are counted in Redis, where other tests must not use them up."""
    with embedded_redis(tmp_path_factory.mktemp("limits")) as url:
        yield url


@pytest.fixture(scope="module")
def tight(own_redis):
    limits = {"max_body_bytes": 2000, "max_log_bytes": 40_000, "max_actions": 5, "max_games": 3}
    rates = {"requests_per_minute": 150, "costly_per_minute": 20, "players_per_minute": 20}
    with Server(redis_url=own_redis, api_key="sesame", max_watchers=1, **limits, **rates) as server:
        yield server


@pytest.fixture
def limited(tight):
    with Client(tight.url, api_key="sesame", retries=0) as client:
        yield client


@pytest.mark.parametrize("limit", EXCESSES)
def test_a_document_past_a_limit_is_refused_over_http_and_websocket(server, http, limit):
    with socket(server) as ws:
        ws.subscribe(EXCESSES[limit])
        results = [graphql(http, EXCESSES[limit]), {"errors": ws.receive()["payload"]}]
    for result in results:
        assert (error_code(result), "data" in result) == ("TOO_LARGE", False)
        assert limit in result["errors"][0]["message"]


def test_variables_hold_so_many_values(http):
    query = 'mutation($rolls: [DieFace]) { act(gameId: "x", rolls: $rolls) { error { code } } }'
    assert error_code(graphql(http, query, rolls=[1] * 5000)) == "TOO_LARGE"
    assert "errors" not in graphql(http, query, rolls=[1] * 4999)


def test_a_page_has_a_largest_size(http):
    assert code_of(http.get("/v1/games?limit=201")) == (400, "INVALID_INPUT")
    assert error_code(graphql(http, "{ games(first: 201) { nodes { id } } }")) == "INVALID_INPUT"


def test_the_api_key_guards_new_players_in_both_apis(tight):
    for key in (None, "wrong"):
        with pytest.raises(Unauthenticated, match="X-API-Key"), Client(tight.url, api_key=key):
            pass
    with rest(tight) as http:
        assert error_code(graphql(http, "mutation { createPlayer { token } }")) == "UNAUTHENTICATED"


def test_a_large_body_is_refused_however_it_comes(tight, limited):
    body = json.dumps({"query": "{ __typename }", "padding": "x" * 3000}).encode()
    with rest(tight, limited.token, **{"Content-Type": "application/json"}) as http:
        for content in (body, iter([body[:1500], body[1500:]])):
            assert code_of(http.post("/v1/games", content=content)) == (413, "TOO_LARGE")
        reply = http.post("/graphql", content=body)
    assert (reply.status_code, error_code(reply.json())) == (413, "TOO_LARGE")
    with socket(tight) as ws:
        ws.connection.send(body.decode())
        with pytest.raises(ConnectionClosed, match="1009"):
            ws.receive()


def test_a_full_game_can_still_be_resigned_exported_and_imported(limited):
    game = play(limited.hinterlands.create(seed="full"), 5)
    for change in (game.undo, lambda: game.act(game.choices[0])):
        with pytest.raises(LimitReached, match="5 actions"):
            change()
    game.act("resign")
    file = game.export()
    query = "mutation($file: JSON!) { importGame(document: $file) { game { version } } }"
    assert len(file) > 2000
    assert limited.import_game(file).version == 6
    assert limited.graphql(query, {"file": file})["importGame"] == {"game": {"version": 6}}


def test_only_an_export_may_take_a_graphql_body_past_the_limit(tight, limited):
    file, padding = play(limited.hinterlands.create(seed="full"), 5).export(), "x" * 3000
    field = "importGame(document: $file, idempotencyKey: $key) { game { version } }"
    query = f"mutation($file: JSON, $key: String) {{ {field} }}"
    with rest(tight, limited.token) as http:
        for body in (
            {"query": "{ __typename } # importGame", "variables": {"file": file}},
            {"query": query, "variables": {"file": file, "key": padding}},
            {"query": query, "variables": {"file": file}, "extensions": {"a": padding}},
            {"query": f"{query} # {padding}", "variables": {"file": file}},
        ):
            assert http.post("/graphql", json=body).status_code == 413
        imported = graphql(http, query, file=json.loads(file), key="k")
    assert imported == {"data": {"importGame": {"game": {"version": 5}}}}


def test_the_variables_that_an_import_does_not_declare_are_never_built():
    members = json.dumps({str(n): 0 for n in range(100_000)} | {"file": [1], "key": None}).encode()
    tracemalloc.start()
    picked = endpoint._pick(Raw(members), ["file", "key", "absent"])
    _now, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert picked == {"file": Raw(b"[1]"), "key": Raw(b"null")}
    assert peak < len(members) // 10


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux limits a worker's memory.")
def test_an_import_has_so_much_memory(client):
    bulk = "{}," * 6_900_000
    with pytest.raises(TooLarge, match="more memory"):
        client.import_game(f'{{"format": "lonehand-game", "name": [{bulk}0]}}')
    assert client.import_game(client.hinterlands.create().export()).active


def test_an_oversized_import_stores_nothing(client, limited):
    too_long = play(client.hinterlands.create(seed="long"), 8).export()
    for file, limit in ((too_long, "5 actions"), (" " * 50_001, "50000 bytes")):
        with pytest.raises(TooLarge, match=limit):
            limited.import_game(file)
    assert list(limited.games()) == []


def test_a_player_has_so_many_games(limited):
    games = [limited.hinterlands.create() for _ in range(3)]
    for more in (limited.hinterlands.create, games[0].fork):
        with pytest.raises(LimitReached, match="3 games"):
            more()
    games[1].delete()
    assert games[0].fork().active


def test_a_player_has_so_many_watchers(tight, limited):
    game = limited.hinterlands.create()
    first = game.watch(after=-1)
    next(first)
    with pytest.raises(LimitReached, match="1 watchers"):
        next(game.watch())
    with socket(tight, limited.token) as ws:
        ws.subscribe(f'subscription {{ gameUpdates(id: "{game.id}") {{ version }} }}')
        assert "LIMIT_REACHED" in json.dumps(ws.receive())
    first.close()


def test_rates_are_shared_between_replicas_and_follow_the_forwarded_address(tight, own_redis):
    one, other = ({"X-Forwarded-For": f"192.0.2.1, 198.51.100.{n}"} for n in (1, 2))
    with (
        Server(redis_url=own_redis, requests_per_minute=150) as second,
        rest(tight, **one) as here,
        rest(second, **one) as there,
        rest(tight, **other) as neighbour,
    ):
        replies = [(here, there)[n % 2].get("/v1/rulesets") for n in range(160)]
        assert [reply.status_code for reply in replies] == [200] * 150 + [429] * 10
        assert (
            1 <= int(replies[-1].headers["retry-after"]) == replies[-1].json()["retryAfter"] <= 60
        )
        assert error_code(graphql(here, "{ __typename }")) == "RATE_LIMITED"
        with socket(tight, additional_headers=one) as ws:
            ws.subscribe("{ __typename }")
            assert error_code({"errors": ws.receive()["payload"]}) == "RATE_LIMITED"
            ws.subscribe('subscription { gameUpdates(id: "x") { version } }')
            with pytest.raises(ConnectionClosed, match="1013"):
                ws.receive()
        stream = here.get("/v1/games/x/stream", headers={"Accept": "text/event-stream"})
        assert (stream.status_code, stream.headers["content-type"]) == (200, "text/event-stream")
        assert re.match(r"retry: \d+000\nevent: end\ndata: .*RATE_LIMITED", stream.text)
        assert here.get("/v1/games/x/stream").status_code == 429
        assert here.get("/readyz").is_success
        assert neighbour.get("/v1/rulesets").is_success

        made = [neighbour.post("/v1/players").status_code for _ in range(21)]
        assert made == [401] * 20 + [429]
        novel = [graphql(neighbour, f"{{ a{n}: __typename }}") for n in range(21)]
        assert ["data" in result for result in novel] == [True] * 20 + [False]


@pytest.mark.parametrize(
    ("first", "same", "other"),
    [
        ("2001:db8::1", "2001:db8::ffff:0:0:2", "2001:db8:0:1::1"),
        ("::ffff:203.0.113.1", "203.0.113.1", "::ffff:203.0.113.2"),
    ],
)
def test_an_ipv6_network_counts_as_one_address(tight, first, same, other):
    with rest(tight) as http:
        replies = [
            http.post("/v1/players", headers={"X-Forwarded-For": address})
            for address in (*[first] * 20, same, other)
        ]
    assert [reply.status_code for reply in replies[-3:]] == [401, 429, 401]


@pytest.mark.parametrize(
    ("ruleset", "field"), [("heroquest", "quest"), ("solo-heroes", "adventure")]
)
def test_a_file_past_its_limit_is_too_large_however_it_is_sent(http, ruleset, field):
    text = "#" * (256 * 1024 + 1)
    for path, body in (
        (f"/v1/tools/{ruleset}/check", {"text": text}),
        (f"/v1/tools/{ruleset}/check", {"base64": b64encode(text.encode()).decode()}),
        ("/v1/games", {"ruleset": ruleset, "setup": {f"{field}File": text}}),
    ):
        reply = http.post(path, json=body)
        assert code_of(reply) == (413, "TOO_LARGE")
        assert "at most" in reply.json()["message"]
