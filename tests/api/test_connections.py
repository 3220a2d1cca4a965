"""Clients that stall, crowd in or hang up."""

import asyncio
import json
import select
import socket
import time
from types import SimpleNamespace

import httpx2
import pytest

from lonehand.api.app import create_app
from lonehand.api.lines import Line
from lonehand.engine import Refusal
from lonehand.settings import Settings
from lonehand_sdk import Client
from tests.support.api import rest
from tests.support.service import Server

POST = "POST /v1/imports HTTP/1.1\r\nAuthorization: Bearer {}\r\nContent-Length: {}\r\n{}\r\n"
FORK = json.dumps({"query": 'mutation { forkGame(gameId: "{id}") { game { id } } }'})


@pytest.fixture(scope="module")
def impatient(redis_url):
    settings = {"host": "::", "origins": "", "client_timeout": 1, "rate_limits": False}
    with Server(redis_url=redis_url, **settings) as server:
        yield server


def connect(server, host="127.0.0.1"):
    return socket.create_connection((host, httpx2.URL(server.url).port), timeout=30)


@pytest.mark.parametrize(
    "sent",
    [b"", b"\r\n", b"GET /healthz HT", b"GET /healthz HTTP/1.1\r\nHost: loc"],
    ids=["silent", "blank", "half a line", "half a header"],
)
def test_a_connection_that_never_asks_is_closed(impatient, sent):
    with connect(impatient) as fresh, connect(impatient) as used:
        used.sendall(b"HEAD /healthz HTTP/1.1\r\n\r\n")
        assert used.recv(1000).startswith(b"HTTP/1.1 200")
        fresh.sendall(sent)
        used.sendall(sent or b"G")
        assert fresh.recv(1000) == used.recv(1000) == b""


def test_headers_have_a_largest_size(server):
    with rest(server) as http:
        assert http.get("/healthz", headers={"X-Note": "x" * 100_000}).is_success
    with connect(server) as connection, pytest.raises(ConnectionError):
        connection.sendall(b"GET /healthz HTTP/1.1\r\nX-Note: " + b"x" * (64 << 20))


@pytest.mark.parametrize("cut", [0, 40, -17, -5], ids=["whole", "head", "between", "body"])
def test_a_request_that_offers_http_2_as_java_does_keeps_its_body(server, cut):
    asked = (
        b"POST /v1/tools/solo-heroes/roll HTTP/1.1\r\nConnection: Upgrade, HTTP2-Settings%s\r\n"
        b'Upgrade: h2c\r\nHTTP2-Settings: AAEAAEAA\r\nContent-Length: 17\r\n\r\n{"dice": "%s"}'
    )
    sent = asked % (b"", b"1d6+1") + asked % (b", close", b"1d8+2")
    with connect(server) as connection, connection.makefile("rb") as reply:
        connection.sendall(sent[:cut])
        time.sleep(0.02)
        connection.sendall(sent[cut:])
        _, first, second = reply.read().split(b"HTTP/1.1 200 OK")
    assert (b'"d6"' in first, b'"d8"' in second) == (True, True)


def test_an_upload_that_stalls_is_told_so_and_closed(impatient, client):
    with connect(impatient) as connection, connection.makefile("rb") as reply:
        connection.sendall(POST.format(client.token, 100, "").encode() + b"{")
        head, _, body = reply.read().partition(b"\r\n\r\n")
    assert (head[:12], json.loads(body)["key"]) == (b"HTTP/1.1 408", "body-stalled")


def test_a_quiet_stream_outlasts_the_timeout(impatient):
    with Client(impatient.url, retries=0) as client, rest(impatient, client.token) as http:
        game = client.hinterlands.create()
        with http.stream("GET", f"/v1/games/{game.id}/stream") as stream:
            with connect(impatient) as silent:
                assert silent.recv(1) == b""
            game.act(game.choices[0])
            assert "id: 1" in stream.iter_lines()


def test_an_address_has_two_large_imports_read_at_once(server, client):
    def start(address):
        more = f"X-Forwarded-For: {address}\r\nExpect: 100-continue\r\n"
        connection = connect(server)
        connection.sendall(POST.format(client.token, 2 << 20, more).encode())
        return connection

    def is_invited(connection):
        return connection.recv(100).startswith(b"HTTP/1.1 100")

    with start("192.0.2.1") as first, start("192.0.2.1") as second:
        assert [is_invited(first), is_invited(second)] == [True, True]
        with start("192.0.2.1") as third, start("192.0.2.2") as neighbour:
            assert is_invited(neighbour)
            assert select.select([third], [], [], 0.2)[0] == []
            first.close()
            assert is_invited(third)


def test_a_crowd_from_one_address_takes_one_place_in_line():
    line, served = Line(in_all=1, each=1), []

    async def wait(address, patience=60):
        service = SimpleNamespace(settings=Settings(client_timeout=patience))
        async with line.turn(SimpleNamespace(address=address, service=service)):
            served.append(address)
            await asyncio.sleep(0.01)

    async def crowd():
        return await asyncio.gather(*map(wait, "aaab"), wait("c", 0.001), return_exceptions=True)

    *_, gave_up = asyncio.run(crowd())
    assert served == list("abaa")
    assert (type(gave_up), gave_up.code) == (Refusal, "RATE_LIMITED")


@pytest.mark.parametrize(
    ("method", "path", "body", "answered"),
    [
        ("GET", "/v1/games/{id}/hint", "", False),
        ("POST", "/v1/tools/heroquest/oracle", "{}", False),
        ("POST", "/graphql", '{"query": "{ hint(gameId: \\"{id}\\") { choice } }"}', False),
        ("POST", "/v1/imports", "{export}", False),
        ("POST", "/v1/games/{id}/forks", "{}", False),
        ("POST", "/graphql", FORK, False),
        ("POST", "/v1/games/{id}/actions", '{"choice": "resign"}', True),
        ("POST", "/graphql", '{"query": "mutation { addToken { token } }"}', True),
    ],
)
def test_only_reads_and_long_copies_are_dropped_when_the_client_hangs_up(
    redis_url, client, http, method, path, body, answered
):
    game, sent = client.hinterlands.create(), []
    export = http.get(f"/v1/games/{game.id}/export").text
    body = body.replace("{id}", game.id).replace("{export}", export)
    coming = [{"type": "http.request", "body": body.encode()}]
    headers = [(b"authorization", client.token.encode()), (b"content-type", b"application/json")]
    scope = {"type": "http", "method": method, "headers": headers, "query_string": b""}

    async def receive():
        return coming.pop() if coming else {"type": "http.disconnect"}

    async def send(message):
        sent.append(message.get("status"))

    async def request():
        app = create_app(Settings(redis_url=redis_url, rate_limits=False, access_log=False))
        scope["path"] = path.format(id=game.id)
        await app(scope, receive, send)
        await scope["lonehand.call"].service.close()

    asyncio.run(request())
    assert sent == ([200, None] if answered else [])


@pytest.mark.skipif(not socket.has_dualstack_ipv6(), reason="This machine has no IPv6.")
@pytest.mark.parametrize("host", ["127.0.0.1", "::1"])
def test_the_host_of_two_colons_serves_both_families(impatient, host):
    with connect(impatient, host) as connection:
        connection.sendall(b"GET /healthz HTTP/1.1\r\n\r\n")
        assert connection.recv(100).startswith(b"HTTP/1.1 200")


def test_a_preflight_may_name_any_header_but_only_an_allowed_origin(server, impatient):
    names = "authorization,traceparent,sentry-trace,apollographql-client-name"
    asking = {
        "Origin": "http://localhost:5173",
        "Access-Control-Request-Method": "POST",
        "Access-Control-Request-Headers": names,
    }
    allowed, refused = (
        httpx2.options(f"{s.url}/graphql", headers=asking) for s in (server, impatient)
    )
    assert (allowed.status_code, allowed.headers["access-control-allow-headers"]) == (200, names)
    assert (refused.status_code, refused.headers.get("access-control-allow-origin")) == (400, None)


@pytest.mark.parametrize(
    "page", [{}, {"Origin": "http://localhost:1"}, {"Origin": "http://a.test"}]
)
def test_any_copy_at_all_gets_304_with_the_same_vary(client, http, page):
    for path in ("/v1/rulesets", f"/v1/games/{client.hinterlands.create().id}"):
        whole, empty = (http.get(path, headers=page | h) for h in ({}, {"If-None-Match": "*"}))
        assert (whole.status_code, empty.status_code) == (200, 304)
        assert (
            whole.headers["vary"]
            == empty.headers["vary"]
            == "Origin, Accept-Encoding, Accept-Language"
        )
