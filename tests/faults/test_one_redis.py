"""Faults that strike while a crowd plays on one Redis."""

import time

from lonehand.store.scripts import Script
from tests.faults.sites import status
from tests.support.service import eventually


def test_a_replica_is_killed(site, survive):
    def strike(crowd, turn):
        site.replicas[turn % 2].kill()
        crowd.play(20)
        with crowd.resting():
            site.replace(turn % 2)
        site.front.cut()  # So that the new replica gets its share of the connections.

    survive(site, strike)


def test_a_rolling_restart_with_streams_open(site, survive):
    def strike(crowd, turn):
        for place in range(2):
            with crowd.resting():
                old = site.replace(place)
            crowd.play(20)
            assert old.stop() == 0
            assert "timeout graceful shutdown exceeded" not in old.log

    survive(site, strike)


def test_redis_is_killed_and_restarted(site, store, survive):
    def strike(crowd, turn):
        if turn % 2:
            store("BGREWRITEAOF")
            eventually(lambda: not store.client.info("persistence")["aof_rewrite_in_progress"])
        with store.killed():
            time.sleep(0.2)

    survive(site, strike)


def test_redis_hangs_and_then_runs_what_it_was_sent(site, store, survive):
    def strike(crowd, turn):
        with store.frozen():
            assert [status(replica, "/readyz") for replica in site.replicas] == [503, 503]

    survive(site, strike)


def test_replies_to_clients_are_dropped(site, survive):
    def strike(crowd, turn):
        with site.front.dropping_replies(b"POST /v1/games", every=4):
            crowd.play(100)

    assert survive(site, strike)["replayed"]


def test_replies_from_redis_are_dropped(site, network, survive):
    def strike(crowd, turn):
        with network.dropping_replies(Script.load("append").sha.encode(), every=10):
            crowd.play(60)

    assert survive(site, strike)["replayed"]


def test_memory_fills_up(site, store, survive):
    def refusals():
        return store.client.info("errorstats").get("errorstat_OOM", {}).get("count", 0)

    def strike(crowd, turn):
        before, used = refusals(), store.client.info("memory")["used_memory"]
        with store.configured("maxmemory", used + 20_000):
            eventually(lambda: refusals() >= before + 10)

    survive(site, strike)
