"""Faults that strike while a crowd plays on three shards, with each write waiting for a replica."""

import pytest

from lonehand_sdk import Unavailable
from tests.faults.crowd import player_of
from tests.faults.servers import Cluster, Redis
from tests.faults.sites import Site, move, status
from tests.support.service import eventually


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    options = {"cluster_node_timeout": 1500, "cluster_require_full_coverage": "no"}
    with Cluster(tmp_path_factory.mktemp("cluster"), replicas=True, **options) as cluster:
        yield cluster


@pytest.fixture(scope="module")
def site(cluster):
    with Site(cluster.url, wait_replicas=1) as site:
        yield site


def test_a_slot_is_moved(site, cluster, survive):
    def redirected(node):
        errors = node.client.info("errorstats")
        return sum(errors.get(f"errorstat_{e}", {}).get("count", 0) for e in ("TRYAGAIN", "ASK"))

    def strike(crowd, turn):
        with cluster.moving(crowd.players[turn % len(crowd.players)]) as source:
            before = redirected(source)
            eventually(lambda: redirected(source) >= before + 3)

    survive(site, strike)


def test_a_primary_is_killed_with_writes_of_its_own(site, cluster, survive):
    def strike(crowd, turn):
        player = crowd.players[turn % len(crowd.players)]
        primary = cluster.primary_of(player)
        # On loopback a replica is never behind, so cut it off and let the primary write alone.
        primary("ACL", "SETUSER", "default", "-psync", "-sync")
        primary("CLIENT", "KILL", "TYPE", "replica")
        appends = primary.client.info("commandstats")["cmdstat_xadd"]["calls"]
        eventually(lambda: primary.client.info("commandstats")["cmdstat_xadd"]["calls"] > appends)
        with primary.killed():
            cluster.await_failover(player, primary)
        cluster.settle()

    survive(site, strike, may_reload=True)


def test_a_primary_hangs_and_comes_back_deposed(site, cluster, survive):
    def strike(crowd, turn):
        player = crowd.players[turn % len(crowd.players)]
        primary = cluster.primary_of(player)
        with primary.frozen():
            cluster.await_failover(player, primary)
        cluster.settle()

    survive(site, strike, may_reload=True)


@pytest.mark.parametrize("fault", [Redis.killed, Redis.frozen])
def test_the_other_shards_play_on_while_one_is_gone(site, cluster, client, fault):
    games = {}
    while len(games) < 2:
        game = client.with_token(client.create_player()).hinterlands.create()
        games[cluster.primary_of(player_of(game))] = game
    (primary, stranded), (_, lucky) = games.items()
    port = primary.client.info("replication")["slave0"]["port"]
    replica = next(node for node in cluster.nodes if node.port == port)

    with fault(replica), fault(primary):
        with pytest.raises(Unavailable):
            move(stranded)
        move(lucky)
        assert status(site.replicas[0], "/readyz") == 200
    cluster.settle()
    assert lucky.version == 1
