import json
import zlib
from unittest.mock import Mock

import pytest
from uvicorn import Config
from uvicorn.server import ServerState
from websockets.exceptions import ConnectionClosed
from websockets.extensions.permessage_deflate import PerMessageDeflate
from websockets.frames import Frame, Opcode
from websockets.protocol import State

from lonehand.cli.sockets import CompressingProtocol, _Offer
from tests.support.api import rest, socket
from tests.support.service import Server, eventually

GAME = "query ($id: ID!) { game(id: $id) { choices { key label group } } }"
SHARE = """mutation ($id: ID!) {
  shareGame(gameId: $id) { share { token } }
  forkGame(gameId: $id) { game { choices { label } } } }"""


@pytest.fixture
def game(client):
    return client.heroquest.create(seed="small")


@pytest.mark.parametrize(
    ("accepted", "encoding"),
    [
        ("gzip, br", "gzip"),
        ("*", "gzip"),
        ("br;q=1, GZIP; q=0.5", "gzip"),
        ("gzip;q=0, *", None),
        ("identity", None),
        ("br", None),
    ],
)
def test_a_reply_is_compressed_if_the_client_takes_gzip(http, game, accepted, encoding):
    reply = http.get(f"/v1/games/{game.id}", headers={"Accept-Encoding": accepted})
    assert (reply.headers.get("content-encoding"), reply.json()["id"]) == (encoding, game.id)
    assert (reply.num_bytes_downloaded < len(reply.content) / 2) == bool(encoding)
    assert "Accept-Encoding" in reply.headers["vary"]


@pytest.mark.parametrize("path", ["/v1/games/{}", "/v1/rulesets", "/ui/table.js"])
def test_an_etag_holds_whichever_encoding_it_came_with(http, game, path):
    def get(encoding, **headers):
        return http.get(path.format(game.id), headers={"Accept-Encoding": encoding} | headers)

    plain, small = get("identity"), get("gzip")
    assert (small.headers["content-encoding"], small.content) == ("gzip", plain.content)
    assert small.headers["etag"] == f"W/{plain.headers['etag']}"
    for first in (plain, small):
        for encoding in ("identity", "gzip"):
            assert get(encoding, **{"If-None-Match": first.headers["etag"]}).status_code == 304


@pytest.mark.parametrize("path", ["/v1/rulesets", "/ui/table.js"])
@pytest.mark.parametrize("accepted", ["gzip", ""])
def test_a_cache_is_told_the_same_by_head_as_by_get(http, path, accepted):
    head, get = (
        http.request(method, path, headers={"Accept-Encoding": accepted}).headers
        for method in ("HEAD", "GET")
    )
    names = ("content-length", "content-encoding", "etag", "vary")
    assert [*map(head.get, names)] == [*map(get.get, names)]
    assert "Accept-Encoding" in get["vary"]


def test_a_range_is_of_the_file_as_it_is(http):
    part = http.get("/ui/table.js", headers={"Accept-Encoding": "gzip", "Range": "bytes=0-999"})
    assert (part.status_code, part.num_bytes_downloaded) == (206, 1000)


def test_a_stream_is_not_held_back(server, client, game):
    with (
        rest(server, client.token, **{"Accept-Encoding": "gzip"}) as http,
        http.stream("GET", f"/v1/games/{game.id}/stream?after=-1") as reply,
    ):
        assert "content-encoding" not in reply.headers
        assert "id: 0" in reply.iter_lines()


@pytest.mark.parametrize("secret", ["share { token } }", None])
def test_a_reply_that_holds_a_token_or_a_code_is_not_compressed(http, game, secret):
    query = (
        SHARE
        if secret
        else SHARE.replace("shareGame(gameId: $id) { share { token }", "createCode { code")
    )
    reply = http.post("/graphql", json={"query": query, "variables": {"id": game.id}})
    assert len(reply.content) > 300
    assert ("errors" in reply.json(), reply.headers.get("content-encoding")) == (False, None)


def test_a_socket_compresses_across_messages_but_never_a_token(server, client, game, monkeypatch):
    frames, decode = [], PerMessageDeflate.decode

    def noting(self, frame, **limits):
        frames.append((frame.rsv1, len(frame.data)))
        return decode(self, frame, **limits)

    def first_frame(query):
        frames.clear()
        opened.subscribe(query, id=game.id)
        assert "errors" not in opened.receive()["payload"]
        opened.receive()
        return frames[0]

    monkeypatch.setattr(PerMessageDeflate, "decode", noting)
    with socket(server, client.token, ping_interval=None) as opened:
        first, again, secret = map(first_frame, (GAME, GAME, SHARE))
    assert (first[0], again[0], secret[0]) == (True, True, False)
    assert again[1] < first[1] / 4


def test_a_socket_that_lost_its_compressor_to_another_can_still_be_read():
    offer, text = _Offer(compressors=1), json.dumps(list(range(200))).encode()
    one, other = (offer.process_request_params([], [])[1] for _ in range(2))
    reader, sizes = zlib.decompressobj(-15), []
    for rival in (False, False, True):
        if rival:
            other.encode(Frame(Opcode.TEXT, text))
        sent = bytes(one.encode(Frame(Opcode.TEXT, text)).data)
        assert reader.decompress(sent + b"\0\0\xff\xff") == text
        sizes.append(len(sent))
    assert sizes[0] == sizes[2] > 10 * sizes[1]


def ping(size):
    return json.dumps({"type": "ping", "payload": {"padding": "x" * size}}).encode()


def test_the_limit_on_size_is_for_each_message_however_they_arrive(server):
    large = ping(700_000)
    with socket(server) as opened:
        with opened.connection.send_context():
            protocol = opened.connection.protocol
            for _ in range(3):
                protocol.send_text(large)
                protocol.send_text(large[:400_000], fin=False)
                protocol.send_continuation(large[400_000:], fin=True)
            protocol.writes[:] = [b"".join(protocol.writes)]
        assert [opened.receive() for _ in range(6)] == [{"type": "pong"}] * 6
        opened.connection.send(ping(1 << 20), text=True)
        with pytest.raises(ConnectionClosed, match="1009"):
            opened.receive()


@pytest.mark.anyio
@pytest.mark.parametrize("is_closed", [False, True])
async def test_messages_that_arrive_together_are_inflated_only_as_they_are_taken(is_closed):
    config = Config(Mock(), log_config=None)
    protocol = CompressingProtocol(1, config=config, server_state=ServerState(), app_state={})
    protocol.transport = transport = Mock(is_closing=lambda: transport.close.called)
    protocol.conn = type(protocol.conn)(state=State.OPEN, max_size=1 << 20)
    protocol.conn.extensions = [PerMessageDeflate(False, False, 15, 15)]
    protocol.close_sent = is_closed
    sender = [PerMessageDeflate(False, False, 15, 15)]
    frames = [Frame(Opcode.TEXT, ping(700_000))] * 8
    protocol.data_received(b"".join(f.serialize(mask=True, extensions=sender) for f in frames))
    assert transport.close.called == is_closed
    for _ in [] if is_closed else frames:
        assert 1 <= protocol.queue.qsize() <= 2
        assert (await protocol.receive())["text"].encode() == frames[0].data


def test_only_so_many_clients_at_once_may_refer_to_their_earlier_messages(usual):
    def may_refer(opened):
        agreed = opened.connection.response.headers["Sec-WebSocket-Extensions"]
        return "client_no_context_takeover" not in agreed

    def a_new_one_may():
        with socket(server) as opened:
            return may_refer(opened)

    with Server(**usual, socket_compressors=1) as server:
        with socket(server) as first:
            assert (may_refer(first), a_new_one_may()) == (True, False)
        assert eventually(a_new_one_may)
