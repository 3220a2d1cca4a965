import json

import pytest

from lonehand_sdk import Forbidden, InvalidInput, NotFound, Unauthenticated
from tests.support.api import code_of, every_ruleset, play, rest

READS = ["GET ", "GET /log", "GET /picture", "GET /hint"]
OWNERS = [
    *("POST /undo", "POST /forks", "GET /export", "GET /journal"),
    *("POST /shares", "GET /shares", "DELETE /shares", "DELETE /shares/x", "DELETE "),
]
EVERYTHING = [*READS, "GET /stream", "POST /actions", *OWNERS]


def ask(http, game_id, line):
    method, path = line.split(" ")
    body = {"choice": "resign"} if path == "/actions" else None
    return http.request(method, f"/v1/games/{game_id}{path}", json=body)


@pytest.fixture
def game(client):
    return play(client.hinterlands.create(seed="a secret seed", external_id="ann"), 2)


def test_another_player_sees_nothing_of_a_game(server, client, game):
    with rest(server, client.create_player()) as stranger:
        answers = [ask(stranger, id_, line) for line in EVERYTHING for id_ in (game.id, "0" * 32)]
        assert stranger.get("/v1/games").json()["games"] == []
    assert {(*code_of(reply), reply.json()["message"]) for reply in answers} == {
        (404, "NOT_FOUND", "There is no such game, or it has been deleted.")
    }
    game.refresh()
    assert game.version == 2


def test_a_made_up_token_opens_nothing(server, client, game):
    watch = game.share().token
    wrong = [None, "x", client.token[:-4] + "0000", watch.replace("lhw", "lhp")]
    for token in wrong:
        with rest(server, token) as http:
            answers = {code_of(ask(http, game.id, line)) for line in EVERYTHING}
            answers.add(code_of(http.get("/v1/games")))
        assert answers == {(401, "UNAUTHENTICATED")}


@pytest.mark.parametrize(("role", "barred"), [("WATCH", ["POST /actions"]), ("PLAY", [])])
def test_a_share_token_reads_one_game_and_does_nothing_of_the_owners(
    server, client, game, role, barred
):
    other = client.hinterlands.create()
    with rest(server, game.share(role).token) as http:
        assert all(ask(http, game.id, line).is_success for line in READS)
        refused = [ask(http, game.id, line) for line in OWNERS + barred]
        refused += [http.get("/v1/games"), http.post("/v1/me/tokens"), http.post("/v1/imports")]
        refused += [http.post("/v1/games", json={"ruleset": "hinterlands"})]
        assert {code_of(reply) for reply in refused} == {(403, "FORBIDDEN")}
        assert code_of(ask(http, other.id, "GET ")) == (404, "NOT_FOUND")
        seen = ask(http, game.id, "GET ").json()
    assert (seen["role"], seen["version"], seen["seed"], seen["externalId"]) == (
        role,
        2,
        None,
        None,
    )
    assert bool(seen["choices"]) == (role == "PLAY")


def test_a_friend_plays_until_the_share_is_revoked(client, game):
    share = game.share("PLAY", name="a friend")
    friend = client.with_token(share.token).game(game.id)
    friend.act(friend.choices[0])
    assert list(game.log())[-1].role == "PLAY"
    assert [(s.id, s.name, s.token) for s in game.shares()] == [(share.id, "a friend", None)]
    game.revoke_share(share)
    with pytest.raises(Unauthenticated):
        friend.act(friend.choices[0])
    with pytest.raises(NotFound):
        game.revoke_share(share)
    with pytest.raises(InvalidInput):
        game.share("OWNER")


def test_a_player_replaces_a_leaked_token_and_keeps_their_games(client, game):
    with pytest.raises(Forbidden, match="only token"):
        client.revoke_token()
    thief, fresh = (client.with_token(client.add_token()) for _ in range(2))
    client.revoke_token()
    with pytest.raises(Unauthenticated):
        game.act("resign")
    fresh.revoke_token(others=True)
    with pytest.raises(Unauthenticated):
        thief.game(game.id)
    assert fresh.game(game.id).version == 2


def test_tokens_are_stored_only_as_hashes(client, game, store):
    secrets = [token[-40:].encode() for token in (client.token, game.share().token)]
    hashes = [k for k in store.scan_iter(f"*{game.id[:16]}*", 10_000) if store.type(k) == b"hash"]
    stored = repr([(key, store.hgetall(key)) for key in hashes]).encode()
    assert len(hashes) >= 3
    assert not any(secret in stored for secret in secrets)


@every_ruleset
def test_a_strict_game_gives_nothing_away_until_it_ends(client, http, ruleset):
    game = play(client.ruleset(ruleset).create(seed="a secret seed", mode="STRICT"), 2)
    for line in ("GET /hint", "POST /undo", "POST /forks", "GET /export", "GET /journal"):
        assert code_of(ask(http, game.id, line)) == (403, "FORBIDDEN")
    shown = [ask(http, game.id, line).text for line in ("GET ", "GET /log", "GET /picture")]
    assert "secret seed" not in json.dumps([*shown, http.get("/v1/games").text])

    player = client.with_token(game.share("PLAY").token).game(game.id)
    player.act("resign")
    game.refresh()
    assert (player.seed, game.seed) == (None, "a secret seed")
    assert game.fork(1).mode == client.import_game(game.export()).mode == "CASUAL"
    with pytest.raises(Forbidden):
        game.undo()


def test_a_strict_game_has_no_own_dice(client):
    with pytest.raises(InvalidInput, match="own or table dice"):
        client.hinterlands.create(mode="STRICT", dice="OWN")
