"""The compose file's Redis, replicas and proxy, with their shipped settings, as local processes."""

import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import httpx2
import pytest

from lonehand.settings import Settings
from lonehand_sdk import Client, Unavailable
from tests.deploy.tools import services, shipped_proxy, shipped_redis
from tests.support.operating import HTTP, event_stream, metric, new_game, next_data, subscription
from tests.support.service import Server, eventually, free_port

PLAYERS_A_MINUTE = 20


@pytest.fixture(scope="module")
def start_replica(tmp_path_factory):
    with ExitStack() as stack:
        command, folder = services()["redis"]["command"], tmp_path_factory.mktemp("redis")
        redis = f"127.0.0.1:{stack.enter_context(shipped_redis(command, folder))}"
        shipped = services()["lonehand-1"]["environment"]
        env = {name: value.replace("redis:6379", redis) for name, value in shipped.items()}
        yield lambda port=0: stack.enter_context(
            Server(env, port=port, players_per_minute=PLAYERS_A_MINUTE)
        )


@pytest.fixture(scope="module")
def replicas(start_replica):
    return [start_replica(), start_replica()]


@pytest.fixture(scope="module")
def proxy(replicas, tmp_path_factory):
    addresses = [replica.url.removeprefix("http://") for replica in replicas]
    with shipped_proxy(addresses, tmp_path_factory.mktemp("proxy")) as proxy:
        yield proxy


def test_it_carries_a_live_stream_and_a_websocket(proxy, replicas):
    with (
        new_game(proxy) as (client, game),
        event_stream(proxy, game) as stream,
        subscription(proxy, game, origin=proxy.url) as websocket,
    ):
        for version, replica in enumerate(replicas, 1):
            with Client(replica.url, token=client.token) as direct:
                same = direct.game(game.id)
                same.act(same.choices[0])

            assert next_data(stream)["version"] == version
            assert websocket.receive()["payload"]["data"] == {"gameUpdates": {"version": version}}


def test_each_client_has_its_own_rate_whatever_it_claims(proxy):
    def new_player(address, claim):
        with httpx2.Client(
            transport=httpx2.HTTPTransport(local_address=address, verify=False)
        ) as http:
            return http.post(f"{proxy.url}/v1/players", headers={"X-Forwarded-For": claim})

    statuses = [new_player("127.0.0.2", f"203.0.113.{n}").status_code for n in range(22)]

    assert statuses == [201] * PLAYERS_A_MINUTE + [429] * 2
    assert new_player("127.0.0.3", "127.0.0.2").status_code == 201


@pytest.mark.parametrize("path", ["/metrics", "/metrics?a=b", "/%6detrics", "//metrics"])
def test_metrics_are_private(proxy, path):
    assert HTTP.get(proxy.url + path).status_code == 404


def test_an_import_of_the_largest_size_gets_through(proxy):
    with new_game(proxy) as (client, game):
        largest = game.export().encode().ljust(Settings().max_import_bytes)

        assert client.import_game(largest).view == game.view


def test_its_log_has_request_ids_and_no_secrets(proxy):
    with new_game(proxy, api_key="sesame") as (_, game), event_stream(proxy, game):
        request_id = HTTP.get(f"{proxy.url}/v1/rulesets").headers["X-Request-Id"]

    eventually(lambda: f'"uri":"/v1/games/{game.id}/stream"' in proxy.log.read_text())
    eventually(lambda: request_id in proxy.log.read_text())
    assert [word for word in ("lho_", "lhw_", "sesame") if word in proxy.log.read_text()] == []


def test_with_no_replica_it_says_to_retry_and_still_logs_no_token(tmp_path):
    with shipped_proxy([f"127.0.0.1:{free_port()}"], tmp_path) as proxy:
        reply = HTTP.get(f"{proxy.url}/v1/games/1/stream?token=lhw_secret")
        stream = HTTP.get(reply.url, headers={"Accept": "text/event-stream"})
        with pytest.raises(Unavailable, match="No replica answered"):
            Client(proxy.url, retries=0).rulesets()

        assert (reply.status_code, reply.headers["Retry-After"]) == (503, "1")
        assert (stream.status_code, stream.headers["Content-Type"]) == (200, "text/event-stream")
        assert stream.text == "retry: 1000\n\n"
        eventually(lambda: '"uri":"/v1/games/1/stream"' in proxy.log.read_text())
        assert "lhw_" not in proxy.log.read_text()


def test_a_rolling_restart_fails_no_request(proxy, replicas, start_replica):
    done = threading.Event()

    def play(client):
        """With no retries, so that any failure shows."""
        game = client.hinterlands.create()
        for _ in range(4000):
            if done.wait(0.02):
                break
            game.act(game.choices[0])
            game.undo()
        return game.version

    def has_served(replica):
        return metric(replica, "lonehand_actions_total")

    with Client(proxy.url, retries=0) as client, ThreadPoolExecutor() as pool:
        players = [pool.submit(play, client) for _ in range(4)]
        try:
            for index, old in enumerate(replicas):
                assert old.stop() == 0
                new = replicas[index] = start_replica(httpx2.URL(old.url).port)
                eventually(lambda new=new: has_served(new) or any(p.done() for p in players))
        finally:
            done.set()

        versions = [player.result() for player in players]
    assert all(versions)
    assert all(map(has_served, replicas))
