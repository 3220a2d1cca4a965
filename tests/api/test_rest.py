import pytest
from websockets.exceptions import InvalidStatus

from lonehand.rulesets import RULESETS
from tests.support.api import code_of, every_ruleset, play, rest, socket, until_own_dice


def test_a_problem_is_an_rfc_9457_body_that_names_the_field_and_the_request(http):
    reply = http.post("/v1/games", json={"ruleset": "hinterland"})
    assert reply.headers["content-type"] == "application/problem+json"
    assert reply.json().items() >= {
        ("status", 400),
        ("title", "Bad Request"),
        ("code", "INVALID_INPUT"),
        ("field", "ruleset"),
        ("message", "There is no ruleset 'hinterland'. Did you mean 'hinterlands'?"),
        ("requestId", reply.headers["x-request-id"]),
    }


@pytest.mark.parametrize(
    ("body", "field"),
    [
        (b"", "ruleset"),
        (b"{", None),
        (b"[]", None),
        (b"\xff", None),
        (b"[" * 100_000, None),
        (b'{"ruleset": "hinterlands", "seed": "\\ud800"}', None),
        (b'{"ruleset": "hinterlands", "seed": 7}', "seed"),
        (b'{"ruleset": "hinterlands", "sead": "x"}', "sead"),
        (b'{"ruleset": "hinterlands", "mode": "EASY"}', "mode"),
        (b'{"ruleset": "hinterlands", "setup": {"leeder": "x"}}', "setup.leeder"),
        (b'{"ruleset": "hinterlands", "setup": {"leader": "x"}}', "setup.leader"),
    ],
    ids=lambda value: repr(value)[:60],
)
def test_bad_input_is_refused_with_its_field(http, body, field):
    reply = http.post("/v1/games", content=body)
    assert (*code_of(reply), reply.json()["field"]) == (400, "INVALID_INPUT", field)


@pytest.mark.parametrize("body", [{}, {"choice": "resign", "action": {"type": "resign"}}])
def test_an_action_is_either_a_choice_or_typed(client, http, body):
    game = client.hinterlands.create()
    assert code_of(http.post(f"/v1/games/{game.id}/actions", json=body)) == (400, "INVALID_INPUT")


def test_a_wrong_path_or_method_is_a_problem_too(http):
    assert code_of(http.get("/v1/tools/hinterlands/nope")) == (404, "NOT_FOUND")
    assert code_of(http.get("/%00")) == (404, "NOT_FOUND")
    wrong = http.put("/v1/games")
    assert (wrong.status_code, wrong.headers["allow"]) == (405, "POST, GET")


def test_a_game_has_an_etag_that_changes_with_it(client, http):
    created = http.post("/v1/games", json={"ruleset": "hinterlands"})
    path = created.headers["location"]
    known = {"If-None-Match": http.get(path).headers["etag"]}
    assert (created.status_code, http.get(path, headers=known).status_code) == (201, 304)
    play(client.game(created.json()["id"]), 1)
    assert http.get(path, headers=known).json()["version"] == 1
    assert http.get(f"{path}?version=0", headers=known).status_code == 304


@every_ruleset
def test_rulesets_and_catalogues_are_public_and_cacheable(server, ruleset):
    with rest(server) as http:
        listed = {info["id"]: info for info in http.get("/v1/rulesets").json()["rulesets"]}
        path = f"/v1/rulesets/{ruleset}/catalogue"
        catalogue = http.get(path)
        again = http.get(path, headers={"If-None-Match": catalogue.headers["etag"]})
    assert len(listed[ruleset]["options"]) == len(RULESETS[ruleset].setup.__struct_fields__)
    assert (catalogue.json()["ruleset"], again.status_code) == (ruleset, 304)
    assert catalogue.headers["cache-control"].startswith("public")


@pytest.mark.parametrize(
    ("origin", "allowed"),
    [
        ("http://localhost:5173", True),
        ("http://127.0.0.1", True),
        ("http://localhost.example.com", False),
        ("null", False),
    ],
)
def test_one_setting_allows_localhost_for_cors_and_websockets(server, origin, allowed):
    asked = {
        "Access-Control-Request-Method": "POST",
        "Access-Control-Request-Headers": "authorization,content-type,idempotency-key",
    }
    with rest(server, Origin=origin) as http:
        replies = [http.options("/v1/games", headers=asked), http.get("/v1/games")]
    for reply in replies:
        assert reply.headers.get("access-control-allow-origin") == (origin if allowed else None)
    try:
        with socket(server, origin=origin):
            opened = True
    except InvalidStatus:
        opened = False
    assert opened == allowed


def test_health(http):
    assert [http.get(path).json() for path in ("/healthz", "/readyz")] == [{"status": "ok"}] * 2


def test_an_empty_share_id_revokes_nothing(client, http):
    game = client.hinterlands.create()
    game.share()
    assert code_of(http.delete(f"/v1/games/{game.id}/shares?id=")) == (400, "INVALID_INPUT")
    assert len(game.shares()) == 1


@pytest.mark.parametrize(
    ("method", "path"),
    [("POST", "/undo?toVersion=0"), ("DELETE", "?version=2"), ("GET", "/hint?version=0")],
)
def test_a_query_parameter_is_never_ignored(client, http, method, path):
    game = play(client.hinterlands.create(), 2)
    assert code_of(http.request(method, f"/v1/games/{game.id}{path}")) == (400, "INVALID_INPUT")
    assert client.game(game.id).version == 2


@pytest.mark.parametrize(
    ("path", "meant"),
    [
        (f"/v1/games/{'0' * 32}/fork", "/v1/games/{id}/forks"),
        ("/v1/rulesets/hinterlands/catalog", "/v1/rulesets/{id}/catalogue"),
    ],
)
def test_a_wrong_path_with_an_id_in_it_gets_the_nearest_one(http, path, meant):
    assert http.get(path).json()["message"].endswith(f"Did you mean {meant!r}?")


@pytest.mark.parametrize(
    ("fields", "ending"),
    [
        ('"mode": "strict"', "Did you mean 'STRICT'?"),
        ('"dice": "x"', "SEEDED, OWN, TABLE, TABLE_ALL, not the text 'x'."),
        ('"external_id": "a"', "Did you mean 'externalId'?"),
        ('"setup": {"leadr": "elf"}', "Did you mean 'leader'?"),
        ('"name": "cut \\ud83d"', "half of a surrogate pair."),
        ('"name": "cut \\ud83d", "seed": "a"', "half of a surrogate pair."),
        ('"name": "whole \\ud83d\\ude00', "It stops before its end."),
    ],
)
def test_a_refused_name_says_what_would_do(http, fields, ending):
    reply = http.post("/v1/games", content=f'{{"ruleset": "hinterlands", {fields}}}')
    assert reply.json()["message"].endswith(ending)


@pytest.mark.parametrize(
    ("move", "ending"),
    [
        ({"choice": "endphase"}, "Did you mean 'endPhase'?"),
        ({"choice": "tellFortune.town"}, "Did you mean 'TOWN'?"),
        (
            {"action": {"type": "defend", "defenders": [{"hero": "elf", "itme": "x"}]}},
            "Did you mean 'item'?",
        ),
    ],
)
def test_a_misspelt_move_says_what_would_do(client, http, move, ending):
    reply = http.post(f"/v1/games/{client.hinterlands.create().id}/actions", json=move)
    assert reply.json()["message"].endswith(ending)


def test_a_watcher_and_a_finished_game_are_refused_whatever_else_is_wrong(server, client, http):
    game = client.hinterlands.create()
    path, move = f"/v1/games/{game.id}/actions", {"choice": "fly", "rolls": [1]}
    with rest(server, game.share().token) as watcher:
        assert code_of(watcher.post(path, json=move | {"expectedVersion": 9})) == (403, "FORBIDDEN")
    game.act("resign")
    assert code_of(http.post(path, json=move)) == (409, "GAME_OVER")


@pytest.mark.parametrize("face", ["1" + " " * 10_000, 10**100], ids=["padded", "huge"])
def test_an_oversized_face_is_neither_stored_nor_sent_back(client, http, face):
    game = client.hinterlands.create(seed="own", dice="OWN")
    choice, _ = until_own_dice(game)
    reply = http.post(f"/v1/games/{game.id}/actions", json={"choice": choice.key, "rolls": [face]})
    assert (code_of(reply), reply.json()["field"]) == ((400, "INVALID_INPUT"), "rolls[0]")
    assert len(reply.json()["message"]) < 150
