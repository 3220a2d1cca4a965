"""Signing in and deleting, through two replicas, on one Redis and on a Cluster."""

from concurrent.futures import ThreadPoolExecutor
from uuid import uuid4

import pytest

from lonehand.store import keys
from lonehand_sdk import Client, NotFound, Unauthenticated, Unavailable
from tests.faults.servers import Cluster, Redis
from tests.faults.sites import Site, Watcher, move
from tests.support.api import raw_redis, rest
from tests.support.identities import BACKEND_KEY, traces_of


@pytest.fixture(scope="module", params=["one Redis", "a Cluster"])
def servers(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("players")
    with Redis(folder) if request.param == "one Redis" else Cluster(folder, replicas=True) as made:
        yield made


@pytest.fixture(scope="module")
def site(servers, issuer):
    settings = {"wait_replicas": int(isinstance(servers, Cluster)), **issuer.settings}
    with Site(servers.url, backend_key=BACKEND_KEY, **settings) as site:
        yield site


@pytest.fixture
def player(site, issuer):
    """One with every kind of key."""
    with Client(site.replicas[0].url, id_token=issuer.token(), retries=0) as client:
        client.create_code()
        client.create_cursor()
        for name in ("first", "second"):
            move(client.hinterlands.create(external_id=name))
        yield client


def test_first_sign_ins_that_race_on_two_replicas_give_one_player(site, issuer):
    def sign_in(replica, proof):
        with rest(replica, **{"X-Backend-Key": BACKEND_KEY}) as http:
            token = http.post("/v1/players", json=proof).json()["token"]
            return http.get("/v1/me", headers={"Authorization": token}).json()["id"]

    with ThreadPoolExecutor(8) as pool:
        for _ in range(10):
            for proof in ({"idToken": issuer.token()}, {"externalId": uuid4().hex}):
                assert len(set(pool.map(sign_in, site.replicas * 4, [proof] * 8))) == 1


def test_a_deletion_leaves_no_key_and_ends_the_streams(site, servers, player):
    store, id_, other = raw_redis(servers.url), player.me().id, site.replicas[1]
    game = player.hinterlands.create()
    with (
        Watcher(other.url, player.token, game) as owner,
        Watcher(other.url, game.share().token, game) as friend,
        Client(other.url, token=player.token) as elsewhere,
    ):
        changes = elsewhere.watch(player.create_cursor())
        move(game)
        assert (owner.next(), friend.next(), next(changes).game.version) == (1, 1, 1)
        assert len(traces_of(store, id_)) > 20

        player.delete_player()

        assert (owner.next(), friend.next()) == (Unauthenticated, NotFound)
        with pytest.raises(Unauthenticated):
            next(changes)
    assert traces_of(store, id_) == set()


@pytest.mark.parametrize("servers", ["a Cluster"], indirect=True)
def test_a_deletion_waits_for_a_slot_that_is_on_the_move(servers, player):
    store, id_ = raw_redis(servers.url), player.me().id
    with servers.moving(id_), pytest.raises(Unavailable):
        player.delete_player()
    player.delete_player()
    assert traces_of(store, id_) == set()


def test_a_download_that_fails_on_the_way_does_not_look_whole(site, servers, player, tmp_path):
    store, last = raw_redis(servers.url), next(player.games())
    summary = store.hget(meta := keys.of_game(last.id).meta, "summary")
    # As if newer rules had moved it, which is UNAVAILABLE here.
    store.hset(meta, "summary", summary.replace(b'"rulesVersion":', b'"rulesVersion":9'))
    (file := tmp_path / "games.zip").write_text("an earlier download")

    with (
        Client(site.replicas[1].url, token=player.token, retries=0) as uncached,
        pytest.raises(Unavailable, match="incomplete"),
    ):
        uncached.export_games(file)
    assert file.read_text() == "an earlier download"
