"""Metrics, logs and stopping, on the real service.

Starting a service is most of the cost, so each test also ends its own in a way that is checked.
"""

import json
import logging
import socket
from contextlib import ExitStack, suppress
from urllib.parse import quote

import httpx2
import psutil
import pytest
import redis
from websockets.exceptions import ConnectionClosed

from lonehand.api.json_log import JsonLines
from lonehand.settings import Settings
from lonehand.store.embedded import embedded_redis
from tests.support.operating import (
    HTTP,
    event_stream,
    is_gone,
    metric,
    new_game,
    next_data,
    paused,
    subscription,
    workers_of,
)
from tests.support.service import Server, eventually, lonehand

API_KEY = 'open "sesame"'
PASSWORD = "speak/friend"


def test_two_workers_add_up_their_metrics_and_stop_gracefully(redis_url):
    with Server(redis_url=redis_url, workers=2) as server:
        workers = eventually(lambda: len(found := workers_of(server.process.pid)) == 2 and found)
        assert metric(server, "lonehand_problems_total", code="INTERNAL") == 0

        with ExitStack() as streams:
            for other in workers:
                with paused(other), new_game(server) as (_, game):
                    choice = game.choices[0]
                    for _ in range(2):  # The second is a replay, and stores nothing.
                        game.act(choice, expected_version=0, idempotency_key="once")
                    streams.enter_context(event_stream(server, game))
                    HTTP.get(f"{server.url}/v1/games/{game.id}")
            eventually(lambda: metric(server, "lonehand_watchers") == 2)

        acts = {"route": "/v1/games/{id}/actions", "method": "POST", "status": "200"}
        eventually(lambda: metric(server, "lonehand_watchers") == 0)
        for other in workers:
            with paused(other):
                assert metric(server, "lonehand_actions_total", ruleset="hinterlands") == 2
                assert metric(server, "lonehand_request_seconds_count", **acts) == 4
                assert metric(server, "lonehand_problems_total", code="UNAUTHENTICATED") == 2
        proxied = HTTP.get(f"{server.url}/metrics", headers={"X-Forwarded-For": "203.0.113.9"})
        assert (proxied.status_code, proxied.json()["code"]) == (404, "NOT_FOUND")
        assert_stops_gracefully(server)


def test_one_worker_logs_json_with_no_secrets_and_stops_gracefully(tmp_path):
    with embedded_redis(tmp_path) as url, redis.Redis.from_url(url) as store:
        store.config_set("requirepass", PASSWORD)
        secured = f"{url}?password={quote(PASSWORD, safe='')}"
        with Server(redis_url=secured, api_key=API_KEY) as server:
            with new_game(server, api_key=API_KEY) as (client, _):
                token = client.token
            HTTP.get(f"{server.url}/{token}?key={API_KEY}", headers={"X-Request-Id": token})
            refused = HTTP.get(f"{server.url}/v1/games", headers={"X-Request-Id": "mine"})
            misspelt = HTTP.post(f"{server.url}/graphql", json={"query": "{ nothing }"})
            store.config_set("requirepass", "changed")
            store.client_kill_filter(_type="normal", skipme=True)
            assert HTTP.get(f"{server.url}/readyz").status_code == 503
            store.config_set("requirepass", PASSWORD)
            eventually(lambda: HTTP.get(f"{server.url}/readyz").is_success)
            assert_stops_gracefully(server, api_key=API_KEY)
            text, lines = server.log, log_of(server)

    by_id = {line.get("requestId"): line.items() for line in lines}
    assert refused.json()["requestId"] == refused.headers["X-Request-Id"] == "mine"
    assert by_id["mine"] >= {"route": "/v1/games", "status": 401}.items()
    assert by_id[misspelt.headers["X-Request-Id"]] >= {"problem": "INVALID_INPUT"}.items()
    assert {("/graphql", 101), ("/v1/games/{id}/stream", 200), ("/readyz", 503)} <= {
        (line.get("route"), line.get("status")) for line in lines
    }
    assert all(line.keys() >= {"time", "level", "message"} for line in lines)
    assert any(line["message"].startswith("Not ready") for line in lines)
    assert [secret for secret in ("lho_", "lhw_", "sesame", "friend") if secret in text] == []


def test_one_worker_serves_while_it_drains_and_leaves_nothing_when_killed(tmp_path):
    with Server(data_dir=tmp_path, drain_seconds=600) as server:
        server.process.terminate()
        try:
            eventually(lambda: HTTP.get(f"{server.url}/healthz").headers.get("connection"))
            health, readiness = (HTTP.get(server.url + path) for path in ("/healthz", "/readyz"))
            assert (health.status_code, health.headers["connection"]) == (200, "close")
            assert readiness.status_code == 503
            assert_leaves_nothing_when_killed(server)
        finally:
            server.kill()


def test_two_workers_leave_nothing_when_their_parent_is_killed(tmp_path):
    with Server({"TMPDIR": str(tmp_path)}, data_dir=tmp_path / "games", workers=2) as server:
        assert_leaves_nothing_when_killed(server)


@pytest.mark.parametrize(
    "url", ["redis://:speak%2Ffriend@store:6379", "unix:///store?password=speak%2Ffriend"]
)
def test_an_error_that_quotes_a_secret_is_logged_without_it(url):
    error = ValueError(f"{API_KEY}, {PASSWORD}, lho_0123_abcd")
    record = logging.makeLogRecord({"msg": f"At {url}", "exc_info": (ValueError, error, None)})

    line = json.loads(JsonLines(Settings(redis_url=url, api_key=API_KEY)).format(record))

    assert line["error"] == "ValueError: [secret], [secret], [secret]"
    assert "friend" not in line["message"]


def test_a_password_that_breaks_the_url_is_not_shown():
    run = lonehand("serve", env={"LONEHAND_REDIS_URL": f"redis://:{PASSWORD}@127.0.0.1:1"})

    assert run.returncode == 1
    assert "percent-encode" in run.stderr
    assert "speak" not in run.stderr


def assert_stops_gracefully(server, **options):
    """With a stream and a WebSocket open, and an action half sent."""
    with (
        new_game(server, **options) as (client, game),
        event_stream(server, game) as stream,
        subscription(server, game) as websocket,
        connect(server) as slow,
        slow.makefile("rb") as reply,
    ):
        body = json.dumps({"choice": game.choices[0].key}).encode()
        slow.sendall(
            f"POST /v1/games/{game.id}/actions HTTP/1.1\r\nHost: localhost\r\n"
            f"Authorization: Bearer {client.token}\r\nContent-Length: {len(body)}\r\n"
            "Expect: 100-continue\r\n\r\n".encode()
        )
        assert reply.readline() + reply.readline() == b"HTTP/1.1 100 Continue\r\n\r\n"
        family = family_of(server)

        server.process.terminate()

        assert next_data(stream)["code"] == "UNAVAILABLE"
        assert list(stream) == [""]
        with pytest.raises(ConnectionClosed, match="1012"):
            websocket.receive()  # A client would take `complete` as final.
        # A refused connection can safely be tried elsewhere; one that waits and is reset cannot.
        eventually(lambda: refuses_connections(server))
        slow.sendall(body)
        head, _, answer = reply.read().partition(b"\r\n\r\n")
    assert head.startswith(b"HTTP/1.1 200")
    assert json.loads(answer)["game"]["version"] == 1
    assert server.process.wait(60) == 0
    eventually(lambda: all(map(is_gone, family)))
    assert [line for line in log_of(server) if line["level"] == "error"] == []


def assert_leaves_nothing_when_killed(server):
    with new_game(server) as (_, game):
        game.act(game.hint().choice)  # A hint starts the process that does long computations.
    family = family_of(server)
    assert len(family) >= 3

    server.kill()

    try:
        eventually(lambda: all(map(is_gone, family)))
    finally:
        for process in family:
            with suppress(psutil.NoSuchProcess):
                process.kill()


def log_of(server):
    return [json.loads(line) for line in server.log.splitlines()]


def family_of(server):
    return psutil.Process(server.process.pid).children(recursive=True)


def connect(server):
    url = httpx2.URL(server.url)
    return socket.create_connection((url.host, url.port), 60)


def refuses_connections(server):
    try:
        connect(server).close()
    except ConnectionError:
        return True
    return False
