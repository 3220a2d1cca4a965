"""The service as a client with no SDK sees it."""

import json
import random
from contextlib import contextmanager

import httpx2
import pytest
import redis
from websockets.sync.client import connect

from lonehand.local.simulation import random_choice
from lonehand.rulesets import RULESETS
from lonehand_sdk import RollsNeeded

every_ruleset = pytest.mark.parametrize("ruleset", RULESETS)


def rest(server, token=None, **headers):
    if token:
        headers["Authorization"] = f"Bearer {token}"
    # Plain HTTP, so loading certificates would only cost time.
    return httpx2.Client(base_url=server.url, headers=headers, timeout=60, verify=False)


def code_of(reply):
    return reply.status_code, reply.json()["code"]


def graphql(http, query, **variables):
    return http.post("/graphql", json={"query": query, "variables": variables}).json()


def error_code(result):
    return result["errors"][0]["extensions"]["code"]


def play(game, moves, seed="moves"):
    """Make some random moves through the SDK, entering a first face for any own dice."""
    rng = random.Random(seed)
    for _ in range(moves):
        if game.active:
            game.act(random_choice(game.choices, rng), on_roll=first_faces)
    return game


def first_faces(pause):
    return [pause.dice.faces[0], *[None] * (pause.dice.count - 1)]


def until_own_dice(game):
    rng = random.Random("own")
    while True:
        choice = random_choice(game.choices, rng)
        try:
            game.act(choice)
        except RollsNeeded as pause:
            return choice, pause


def position(game):
    return game.status, game.prompt, game.choices, game.view


def raw_redis(url):
    client = redis.Redis.from_url(url, protocol=2)
    if not client.info()["cluster_enabled"]:
        return client
    cluster = redis.RedisCluster.from_url(url)
    cluster.command_flags["PUBSUB SHARDNUMSUB"] = cluster.ALL_NODES  # By default it asks only one.
    return cluster


class Socket:
    """A graphql-transport-ws connection."""

    def __init__(self, connection):
        self.connection = connection

    def send(self, **message):
        self.connection.send(json.dumps(message))

    def receive(self):
        return json.loads(self.connection.recv(60))

    def subscribe(self, query, operation="1", **variables):
        self.send(type="subscribe", id=operation, payload={"query": query, "variables": variables})


@contextmanager
def socket(server, token=None, query="", greeting=(), **options):
    url = f"{server.url.replace('http', 'ws')}/graphql{query}"
    with connect(
        url, subprotocols=["graphql-transport-ws"], max_size=None, **options
    ) as connection:
        opened = Socket(connection)
        opened.send(
            type="connection_init",
            payload={"authorization": f"Bearer {token or ''}", **dict(greeting)},
        )
        assert opened.receive() == {"type": "connection_ack"}
        yield opened
