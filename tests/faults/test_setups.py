"""The set-ups that docs/durability.md describes, tried as it describes them."""

import asyncio
import re
import shutil
import subprocess
from pathlib import Path

import pytest
from redis.connection import parse_url

from lonehand.engine import Code, Refusal
from lonehand.games import creating, playing, reading, sharing
from lonehand.games.requests import GameFilter, NewAction, NewGame, NewShare, NewUndo
from lonehand.store import health, keys
from lonehand.store.embedded import embedded_redis
from lonehand.store.nodes import Nodes
from lonehand.store.program import server_program
from lonehand_sdk import Client
from tests.faults.servers import HOST, Cluster, Redis, certify, program
from tests.faults.sites import Watcher, actions, calling, elsewhere_at, move
from tests.support.service import Server, eventually

MANUAL = (Path(__file__).parents[2] / "docs" / "durability.md").read_text()
ACL = re.search(r"ACL SETUSER [^`]+", MANUAL)[0].split()
DAY = 86_400_000


def asked(question, url, replicas=0):
    async def ask():
        nodes = Nodes(url, 10, replicas)
        try:
            await nodes.survey()
            return await question(nodes)
        finally:
            await nodes.close()

    return asyncio.run(ask())


@pytest.fixture(scope="module")
def tls(tmp_path_factory):
    return certify(tmp_path_factory.mktemp("tls"))


@pytest.fixture
def redis(tmp_path):
    with Redis(tmp_path / "redis") as redis:
        yield redis


@pytest.mark.parametrize("kind", [Redis, Cluster])
def test_everything_works_over_tls_as_the_user_in_the_manual(tmp_path, tls, kind):
    with kind(tmp_path, tls=tls, password="admin", appendfsync="no") as store:
        nodes = getattr(store, "nodes", [store])
        for node in nodes:
            node(*ACL)
        url = f"rediss://lonehand:PASSWORD@{HOST}:{nodes[0].port}?ssl_ca_certs={tls}/cert.pem"

        with Server(redis_url=url, retention_days=1) as server, Client(server.url) as first:
            for _ in range(4):  # Players on several shards.
                use_everything(server, first.with_token(first.create_player()))
            assert server.log.count("set appendfsync always") == 1
            assert "PASSWORD" not in server.log

        assert [node.client.acl_log() for node in nodes] == [[] for _ in nodes]


def use_everything(server, client):
    game = client.hinterlands.create(external_id="mine")
    share = game.share()
    with Watcher(server.url, share.token, game) as watcher:
        move(game)
        assert watcher.next() == 1
    assert game.shares()
    game.revoke_share(share)
    for _ in range(2):
        game.undo(0, idempotency_key="back")
    assert len(actions(game.fork())) == 2
    client.add_token()
    client.revoke_token(others=True)
    game.delete()
    assert len(list(client.games(external_id="mine"))) == 1
    changes = client.sign_in(code=client.create_code().code).watch(client.create_cursor())
    assert client.hinterlands.create().id == next(changes).game_id
    changes.close()
    client.delete_player()


def test_a_wrong_password_or_certificate_is_named(tmp_path, tls):
    with Redis(tmp_path, tls=tls, password="p@ss/word") as redis:

        def trouble(credentials, query=f"?ssl_ca_certs={tls}/cert.pem", host=HOST):
            return asked(health.trouble, f"rediss://{credentials}{host}:{redis.port}{query}")

        assert trouble(":p%40ss%2Fword@") is None
        assert "invalid username-password" in trouble(":wrong@")
        assert "Authentication required" in trouble("")
        assert "CERTIFICATE_VERIFY_FAILED" in trouble(":p%40ss%2Fword@", query="")
        assert "Hostname mismatch" in trouble(":p%40ss%2Fword@", host="localhost")
        lenient = "ssl_check_hostname=false&ssl_exclude_verify_flags=VERIFY_X509_STRICT"
        assert all(option in MANUAL for option in lenient.split("&"))
        query = f"?ssl_ca_certs={tls}/cert.pem&{lenient}"
        assert trouble(":p%40ss%2Fword@", query, host="localhost") is None


@pytest.mark.parametrize(
    ("rule", "named"),
    [("-hset", "HSET"), ("resetchannels", "SPUBLISH, SSUBSCRIBE"), ("resetkeys", "keys lh:*")],
)
def test_an_acl_that_would_stop_a_script_halfway_is_named(redis, rule, named):
    redis(*ACL, rule)

    assert named in asked(health.trouble, f"redis://lonehand:PASSWORD@{HOST}:{redis.port}")


def test_an_acl_written_for_the_first_release_is_only_warned_of(redis):
    redis(*ACL, "-scan", "-time", "-zrange", "-zscore")
    url = f"redis://lonehand:PASSWORD@{HOST}:{redis.port}"

    assert asked(health.trouble, url) is None
    assert "must allow SCAN, TIME, ZRANGE, ZSCORE." in asked(health.warnings, url)[-1]
    with Server(redis_url=url) as server, Client(server.url) as client:
        move(game := client.hinterlands.create())
        game.delete()


def test_wait_is_needed_only_to_wait_for_replicas(redis):
    redis(*ACL, "-wait")
    url = f"redis://lonehand:PASSWORD@{HOST}:{redis.port}"

    assert asked(health.trouble, url) is None
    assert "must allow WAIT" in asked(health.trouble, url, replicas=1)


def test_the_start_up_script_names_a_key(redis):
    redis("CONFIG", "SET", "slowlog-log-slower-than", 0)

    assert asked(health.trouble, redis.url) is None
    [script] = [e["command"] for e in redis.client.slowlog_get(128) if e["command"][:4] == b"EVAL"]
    assert script.endswith(b" 1 lh:{0}:game:0 0")


def test_a_replica_is_not_taken_for_a_primary(redis, tmp_path):
    with Redis(tmp_path / "replica") as replica:
        replica("REPLICAOF", HOST, redis.port)

        assert "it is a replica" in asked(health.trouble, replica.url)


def test_a_cluster_that_is_down_is_not_ready(tmp_path):
    with Cluster(tmp_path, cluster_node_timeout=1000) as cluster:
        assert asked(health.trouble, cluster.url) is None
        for node in cluster.nodes[1:]:
            node.kill()

        eventually(lambda: b"cluster_state:fail" in cluster.nodes[0]("CLUSTER", "INFO"))
        assert asked(health.trouble, cluster.url)


def test_a_safe_redis_gets_no_warning(redis):
    assert asked(health.warnings, redis.url) == []


@pytest.mark.parametrize(
    ("name", "unsafe", "advice"),
    [
        ("maxmemory-policy", "allkeys-lru", "maxmemory-policy noeviction"),
        ("appendonly", "no", "appendonly yes"),
        ("appendfsync", "everysec", "appendfsync always"),
        ("no-appendfsync-on-rewrite", "yes", "no-appendfsync-on-rewrite no"),
    ],
)
def test_each_way_to_lose_games_gets_a_warning(redis, name, unsafe, advice):
    redis.client.config_set(name, unsafe)

    [warning] = asked(health.warnings, redis.url)
    assert advice in warning


def test_replicas_and_the_wait_for_them_should_match(redis, tmp_path):
    assert "Writes will fail" in asked(health.warnings, redis.url, replicas=1)[0]

    with Redis(tmp_path / "replica") as replica:
        replica("REPLICAOF", HOST, redis.port)
        eventually(lambda: redis.is_replicated)
        assert "--wait-replicas 1" in asked(health.warnings, redis.url)[0]
        assert asked(health.warnings, redis.url, replicas=1) == []


async def played(call):
    """A game with every key that a game can have."""
    game = await creating.create(call, NewGame("hinterlands"))
    await playing.act(call, game.id, NewAction(game.choices[0].key), "move")
    await sharing.share_game(call, game.id, NewShare())
    return game.id


def test_games_are_kept_for_good_by_default(redis):
    async def test(call):
        assert [redis("PTTL", key) for key in keys.of_game(await played(call))] == [-1] * 5

    calling(test, redis.url)


def test_each_move_renews_all_of_a_games_keys_and_reading_none(redis):
    async def test(call):
        game = await played(call)
        where = keys.of_game(game)
        assert all(DAY < redis("PTTL", key) <= 2 * DAY for key in where)
        for key in where:
            redis("PEXPIRE", key, DAY)

        await reading.get_game(call, game)
        assert all(redis("PTTL", key) <= DAY for key in where)
        await playing.undo(call, game, NewUndo())
        assert all(DAY < redis("PTTL", key) <= 2 * DAY for key in where)

    calling(test, redis.url, retention_days=2)


def test_with_retention_turned_off_the_next_move_saves_a_game(redis):
    async def test(call):
        game = await played(call)
        for key in keys.of_game(game):
            redis("PEXPIRE", key, DAY)

        await playing.undo(call, game, NewUndo())
        assert [redis("PTTL", key) for key in keys.of_game(game)] == [-1] * 5

    calling(test, redis.url)


def test_an_idle_game_goes_and_makes_room_behind_games_that_never_will(redis):
    async def test(call):
        for _ in range(12):
            kept = await creating.create(call, NewGame("hinterlands"))
            for key in keys.of_game(kept.id):
                redis("PERSIST", key)
        idle = await creating.create(call, NewGame("hinterlands"))
        eventually(lambda: not redis("EXISTS", *keys.of_game(idle.id)))

        with pytest.raises(Refusal) as refused:
            await reading.get_game(call, idle.id)
        assert refused.value.code is Code.NOT_FOUND
        await creating.create(call, NewGame("hinterlands"))
        assert idle.id not in [g.id for g in (await reading.list_games(call, GameFilter())).games]

    calling(test, redis.url, retention_days=2000 / DAY, max_games=13)


def back_up(server, *address, to):
    cli = server.with_name(server.name.replace("server", "cli"))
    subprocess.run([cli, *map(str, address), "--rdb", to], check=True, capture_output=True)


def test_a_live_backup_of_one_redis_restores(redis, tmp_path):
    restored = Redis(tmp_path / "restored")

    async def test(call):
        game = await played(call)
        backed_up = await reading.export_game(call, game)
        back_up(program(), "-h", HOST, "-p", redis.port, to=restored.folder / "appendonly.aof")
        await playing.undo(call, game, NewUndo())

        with restored:
            assert await elsewhere_at(restored.url, call, reading.export_game, game) == backed_up

    calling(test, redis.url)


def test_the_embedded_store_restores_from_a_live_backup_and_from_a_copy(tmp_path):
    original, live, copied = (tmp_path / name for name in ("original", "live", "copied"))
    live.mkdir()
    made = []

    async def play(call):
        game = await played(call)
        made.extend((call, game, await reading.export_game(call, game)))

    with embedded_redis(original) as url:
        calling(play, url)
        back_up(server_program(), "-s", parse_url(url)["path"], to=live / "appendonly.aof")
    shutil.copytree(original, copied)

    call, game, exported = made
    for folder in (live, copied):
        with embedded_redis(folder) as url:
            assert asyncio.run(elsewhere_at(url, call, reading.export_game, game)) == exported
