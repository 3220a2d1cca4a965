"""Players. They do little, since a load generator that is slower than a server measures itself."""

import asyncio
import re
import secrets
import socket
import struct
import zlib
from functools import cache
from hashlib import sha256
from uuid import uuid4

from msgspec import Raw
from msgspec.json import decode, encode
from websockets.asyncio.client import connect

from tests.bench import documents

_LENGTH = re.compile(rb"(?i)content-length: (\d+)")


def _traffic(transport):
    """The bytes sent and received on a connection, from Linux's `tcp_info`."""
    info = transport.get_extra_info("socket").getsockopt(socket.IPPROTO_TCP, socket.TCP_INFO, 136)
    return sum(struct.unpack_from("QQ", info, 120))


class Http:
    """One keep-alive connection."""

    gzip, language = False, None

    def __init__(self, reader, writer, token, address):
        self.reader, self.writer, self.token, self.address = reader, writer, token, address

    @classmethod
    async def open(cls, server, token="", address=None):
        """With an address, requests look as if a proxy had brought them from there."""
        reader, writer = await asyncio.open_connection("127.0.0.1", server.port, limit=1 << 20)
        return cls(reader, writer, token, address)

    @classmethod
    async def as_new_player(cls, server):
        http = await cls.open(server)
        http.token = decode(await http.call("POST", "/v1/players"))["token"]
        return http

    def head(self, method, path, length, key=None):
        return (
            f"{method} {path} HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n"
            f"Authorization: Bearer {self.token}\r\nContent-Length: {length}\r\n"
            + (f"X-Forwarded-For: {self.address}\r\n" if self.address else "")
            + ("Accept-Encoding: gzip\r\n" if self.gzip else "")
            + (f"Accept-Language: {self.language}\r\n" if self.language else "")
            + (f"Idempotency-Key: {key}\r\n\r\n" if key else "\r\n")
        ).encode()

    async def begin(self, method, path, body=b"", key=None):
        """Send a request, and read the head of its reply."""
        self.writer.write(self.head(method, path, len(body), key) + body)
        return await self.reader.readuntil(b"\r\n\r\n")

    async def exchange(self, method, path, body=b"", key=None):
        head = await self.begin(method, path, body, key)
        length = _LENGTH.search(head)
        reply = await self.reader.readexactly(int(length[1])) if length else b""
        return int(head[9:12]), zlib.decompress(reply, 31) if b"ing: gzip" in head else reply

    async def call(self, method, path, body=b"", key=None):
        status, reply = await self.exchange(method, path, body, key)
        assert status < 300, (method, path, reply)
        return reply

    def close(self):
        self.writer.transport.abort()


class RestPlayer:
    """Plays some choices of one game. With several connections, it uses them in turn."""

    gzip, language, asks = False, None, {}

    def __init__(self, connections, ruleset, game, choices, version=0):
        self.connections, self.ruleset, self.game = connections, ruleset, game
        self.choices, self.version = choices, version

    @classmethod
    async def seat(cls, servers, recording):
        http = await Http.as_new_player(servers[0])
        http.gzip, http.language = cls.gzip, cls.language
        asked = encode({"ruleset": recording.ruleset, "seed": recording.seed})
        game = decode(await http.call("POST", "/v1/games", asked))["id"]
        others = [await Http.open(server, http.token) for server in servers[1:]]
        return cls([http, *others], recording.ruleset, game, recording.choices)

    async def act(self, choice):
        http = self.connections[self.version % len(self.connections)]
        reply = await self.send(http, choice, secrets.token_hex(16))
        self.version += 1
        assert b'"version":%d,' % self.version in reply, reply
        return reply

    def send(self, http, choice, key):
        body = encode({"choice": choice, "expectedVersion": self.version, **self.asks})
        return http.call("POST", f"/v1/games/{self.game}/actions", body, key)

    def traffic(self):
        return sum(_traffic(http.writer) for http in self.connections)

    async def leave(self):
        for http in self.connections:
            http.close()


class GzipPlayer(RestPlayer):
    gzip = True


class GermanPlayer(RestPlayer):
    language = "de"


class LeanPlayer(RestPlayer):
    asks = {"reply": "EVENTS"}  # noqa: RUF012


class LeanGzipPlayer(LeanPlayer):
    gzip = True


class GraphqlPlayer(RestPlayer):
    persists = False

    def request(self, choice, key):
        variables = {"game": self.game, "choice": choice, "version": self.version, "key": key}
        request = {"query": documents.act(self.ruleset), "variables": variables}
        if self.persists:
            request["extensions"] = _persisted(request["query"])
            if self.version:
                del request["query"]
        return request

    def send(self, http, choice, key):
        return http.call("POST", "/graphql", encode(self.request(choice, key)))


class PersistedPlayer(GraphqlPlayer):
    gzip = persists = True


class SocketPlayer(GraphqlPlayer):
    """Sends the messages that graphql-ws does."""

    compression = None

    @classmethod
    async def seat(cls, servers, recording):
        player = await super().seat(servers, recording)
        player.socket = await connect(
            f"ws://127.0.0.1:{servers[0].port}/graphql",
            subprotocols=["graphql-transport-ws"],
            compression=cls.compression,
            ping_interval=None,
            proxy=None,
        )
        payload = {"authorization": player.connections[0].token}
        await player.socket.send(encode({"type": "connection_init", "payload": payload}), text=True)
        await player.socket.recv()
        return player

    async def send(self, http, choice, key):
        message = {"id": str(uuid4()), "type": "subscribe", "payload": self.request(choice, key)}
        await self.socket.send(encode(message), text=True)
        reply = await self.socket.recv(decode=False)
        assert b'"complete"' in await self.socket.recv(decode=False)
        return reply

    def traffic(self):
        return super().traffic() + _traffic(self.socket.transport)

    async def leave(self):
        await super().leave()
        await self.socket.close()


class DeflatePlayer(SocketPlayer):
    compression = "deflate"


class PersistedSocketPlayer(DeflatePlayer):
    persists = True


@cache
def _persisted(query):
    return {"persistedQuery": {"version": 1, "sha256Hash": sha256(query.encode()).hexdigest()}}


class FloorPlayer(RestPlayer):
    @classmethod
    async def seat(cls, servers, recording):
        http = await Http.open(servers[0], secrets.token_hex(30))
        return cls([http], recording.ruleset, secrets.token_hex(16), recording.choices)

    async def act(self, choice):
        return await self.send(self.connections[0], choice, secrets.token_hex(16))


class RulesFloorPlayer(FloorPlayer):
    @classmethod
    async def seat(cls, servers, recording):
        player = await super().seat(servers, recording)
        player.asks = {"seed": recording.seed}
        path = f"/v1/games/{player.game}/actions"
        await player.connections[0].call("POST", path, encode(player.asks))
        return player


class PeerPlayer:
    """Sends the socket.io packets that boardgame.io's own client does."""

    def __init__(self, socket, match, credentials, choices):
        self._socket, self._match, self._credentials = socket, match, credentials
        self.choices, self.version = choices, 0

    @classmethod
    async def seat(cls, servers, recording):
        lobby = await Http.open(servers[0])
        asked = encode({"numPlayers": 1, "setupData": Raw(recording.state)})
        match = decode(await lobby.call("POST", "/games/stand-in/create", asked))["matchID"]
        asked = encode({"playerID": "0", "playerName": "Player"})
        joined = decode(await lobby.call("POST", f"/games/stand-in/{match}/join", asked))
        lobby.close()
        url = f"ws://127.0.0.1:{servers[0].port}/socket.io/?EIO=4&transport=websocket"
        socket = await connect(url, compression=None, ping_interval=None, proxy=None)
        player = cls(socket, match, joined["playerCredentials"], recording.choices)
        await player._expect(b"0{")
        await socket.send("40/stand-in,")
        await player._expect(b"40/stand-in,")
        await player._emit("sync", match, "0", player._credentials, 1)
        await player._expect(b'42/stand-in,["matchData"')
        return player

    async def act(self, choice):
        move = {"type": "choose", "args": [choice], "playerID": "0"}
        action = {"type": "MAKE_MOVE", "payload": move | {"credentials": self._credentials}}
        await self._emit("update", action, self.version, self._match, "0")
        reply = await self._expect(b'42/stand-in,["update"')
        self.version += 1
        assert b'"moves":%d}' % self.version in reply, reply
        return reply

    async def leave(self):
        await self._socket.close()

    async def _emit(self, *event):
        await self._socket.send(b"42/stand-in," + encode(event), text=True)

    async def _expect(self, start):
        while not (packet := await self._socket.recv(decode=False)).startswith(start):
            if packet == b"2":  # A ping.
                await self._socket.send("3")
        return packet
