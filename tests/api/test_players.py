"""Signing in, following, downloading and deleting, by each API and the SDK."""

import json
import logging
from uuid import uuid4
from zipfile import ZipFile

import httpx2
import pytest

from lonehand.api.json_log import JsonLines
from lonehand.games import tokens
from lonehand.settings import Settings
from lonehand.store import keys
from lonehand_sdk import Client, Forbidden, InvalidInput, Unauthenticated, Unavailable
from tests.support.api import code_of, error_code, graphql, play, rest, socket
from tests.support.identities import BACKEND_KEY, traces_of


def test_the_sdk_signs_in_on_any_replica_in_each_way(server, replica, issuer, client):
    game, id_token, user = client.hinterlands.create(), issuer.token(), uuid4().hex
    client.link(id_token=id_token)
    with Client(replica.url, id_token=id_token, label="phone") as phone:
        tablet = phone.sign_in(code=phone.create_code().code, label="tablet")
        assert tablet.game(game.id).id == game.id
    with Client(server.url, backend_key=BACKEND_KEY) as backend:
        backend.with_token(client.token).link(external_id=user)
        assert backend.sign_in(external_id=user).me() == client.me()
        with pytest.raises(Forbidden, match="has a player already"):
            backend.link(external_id=user)
        with pytest.raises(InvalidInput):
            backend.sign_in(external_id=None)

    by_issuer, by_backend = client.me().identities
    client.revoke_token(client.tokens()[2])
    client.unlink(by_backend)
    assert client.me().identities == [by_issuer]
    assert [(token.label, token.identity_id, token.current) for token in client.tokens()] == [
        (None, None, True),
        ("phone", by_issuer.id, False),
        (None, by_backend.id, False),
    ]


def test_a_misspelt_sign_in_is_refused_and_makes_no_anonymous_player(server):
    with rest(server) as http:
        for body in ({"id_token": "x"}, {"externalId": ""}):
            assert code_of(http.post("/v1/players", json=body)) == (400, "INVALID_INPUT")


def test_the_sdk_does_not_take_an_older_services_anonymous_player_for_a_signed_in_one():
    release = httpx2.MockTransport(lambda request: httpx2.Response(201, json={"token": "new"}))
    assert Client(transport=release).token == "new"
    with pytest.raises(Unavailable, match="too old"):
        Client(transport=release).sign_in(code="0")


def test_graphql_has_it_all(server, issuer, store):
    def done(field, selection="done"):
        result = graphql(http, f"mutation {{ it: {field} {{ {selection} error {{ key }} }} }}")
        assert result["data"]["it"].pop("error") is None
        return result["data"]["it"]

    with rest(server, **{"X-Backend-Key": BACKEND_KEY}) as http:
        made = done(f'createPlayer(externalId: "{uuid4()}", label: "a")', "token playerId created")
        http.headers["Authorization"] = made["token"]
        linked = done(f'linkIdentity(idToken: "{issuer.token()}")', "player { identities { id } }")
        done(f'unlinkIdentity(id: "{linked["player"]["identities"][0]["id"]}")')
        code = done("createCode", "code expiresAt")["code"]
        joined = done(f'createPlayer(code: "{code}")', "tokenId playerId created")
        assert (made["created"], joined["created"]) == (True, False)
        done(f'revokeToken(id: "{joined["tokenId"]}")')
        done('addToken(label: "b")', "token")
        assert graphql(http, "{ me { id identities { issuer } } tokens { label } }")["data"] == {
            "me": {"id": joined["playerId"], "identities": [{"issuer": issuer.url}]},
            "tokens": [{"label": "a"}, {"label": "b"}],
        }
        done("deletePlayer")
        assert error_code(graphql(http, "{ me { id } }")) == "UNAUTHENTICATED"
    assert traces_of(store, made["playerId"]) == set()


def test_each_kind_of_stream_resumes_elsewhere_and_ends_with_its_player(
    replica, client, elsewhere, http
):
    game = client.hinterlands.create()
    with http.stream("GET", "/v1/me/stream") as reply:
        cursor = next(line for line in reply.iter_lines() if line.startswith("id: "))[4:]
    game.act("resign")

    changes = elsewhere.watch(cursor)
    change = next(changes)
    assert (change.game.id, change.ending.outcome) == (game.id, game.outcome)
    with (
        rest(replica, client.token, **{"Last-Event-ID": cursor}) as other,
        other.stream("GET", "/v1/me/stream?after=1") as reply,
        socket(replica, client.token) as ws,
    ):
        events = (event for event in httpx2.EventSource(reply) if event.data)
        assert next(events).id == change.cursor
        fields = "cursor ending { status } game { version }"
        ws.subscribe(f'subscription {{ playerUpdates(after: "{cursor}") {{ {fields} }} }}')
        assert ws.receive()["payload"]["data"]["playerUpdates"] == {
            "cursor": change.cursor,
            "ending": {"status": "ENDED"},
            "game": {"version": 1},
        }

        client.delete_player()
        assert json.loads(next(events).data)["code"] == "UNAUTHENTICATED"
        assert error_code(ws.receive()["payload"]) == "UNAUTHENTICATED"
    with pytest.raises(Unauthenticated):
        next(changes)


def test_a_download_has_each_game_or_says_why_not_and_imports_once(client, http, store, tmp_path):
    games = [play(client.hinterlands.create(name=name), 2) for name in ("first", "second")]
    strict, damaged, expired = (client.hinterlands.create(mode="STRICT") for _ in range(3))
    store.hset(keys.of_game(damaged.id).meta, "header", "{")
    store.delete(*keys.of_game(expired.id))

    client.export_games(file := tmp_path / "games.zip")
    with ZipFile(file) as archive:
        files = {name: archive.read(name).decode() for name in archive.namelist()}
    player = json.loads(files.pop("player.json"))
    assert files == {f"games/{game.id}.json": game.export() for game in games}
    assert (player["id"], set(player["leftOut"])) == (client.me().id, {strict.id, damaged.id})
    assert "strict game" in player["leftOut"][strict.id]
    assert list(tmp_path.iterdir()) == [file]

    page = graphql(http, "{ exportGames { games { gameId document leftOut } next } }")
    assert {
        g["gameId"]: g["document"] or g["leftOut"] for g in page["data"]["exportGames"]["games"]
    } == {game.id: json.loads(game.export()) for game in games} | player["leftOut"]

    heir = client.with_token(client.create_player())
    imported = heir.import_games(file)
    assert heir.import_games(file) == imported
    assert [(game.id, game.name, game.version) for game in heir.games()] == [
        (imported[game.id], game.name, 2) for game in reversed(games)
    ]


def test_a_game_that_is_refused_holds_back_no_other_of_its_download(client, tmp_path):
    with ZipFile(file := tmp_path / "games.zip", "w") as archive:
        archive.writestr("games/bad.json", "{}")
        archive.writestr("games/good.json", client.hinterlands.create(name="Good").export())
    heir = client.with_token(client.create_player())
    with pytest.raises(InvalidInput, match=r"games/bad\.json was left out\. This file is not"):
        heir.import_games(file)
    assert [game.name for game in heir.games()] == ["Good"]


def test_no_secret_that_an_error_quotes_reaches_the_log(issuer):
    secrets = [issuer.token(), tokens.new_code(), BACKEND_KEY]
    record = logging.makeLogRecord({"msg": " and ".join(secrets), "levelname": "ERROR"})
    line = json.loads(JsonLines(Settings(backend_key=BACKEND_KEY)).format(record))
    assert line["message"] == "[secret] and [secret] and [secret]"


def test_a_body_of_null_still_makes_a_token(http):
    for path in ("/v1/players", "/v1/me/tokens"):
        assert http.post(path, content="null").json()["token"]
