"""Saves games for every later release to open: python -m tests.releases.record NAME

Each is kept as an export, and as the Redis commands that put its keys back. Commands, unlike a
dump file, load into any Redis or Valkey.
"""

import gzip
import json
import sys
import tempfile
from base64 import b64encode
from pathlib import Path

from lonehand.rulesets import RULESETS
from lonehand.store.embedded import embedded_redis
from lonehand_sdk import Client
from tests.support.api import first_faces, play, raw_redis, rest
from tests.support.service import Server

MOVES = 120


def record(folder):
    folder.mkdir()
    with (
        tempfile.TemporaryDirectory() as data,
        embedded_redis(Path(data)) as url,
        Server(redis_url=url, rate_limits=False) as server,
    ):
        for ruleset in RULESETS.values():
            with Client(server.url) as client, rest(server, client.token) as http:
                setups = {"default": None, **ruleset.presets}
                games = [played(client, http, ruleset.id, *named) for named in setups.items()]
                keys = sorted(raw_redis(url).scan_iter(f"lh:{{{games[0]['id'][:16]}}}:*"))
                redis = [command for key in keys for command in restoring(raw_redis(url), key)]
                saved = {"token": client.token, "games": games, "redis": redis}
            packed = gzip.compress(json.dumps(saved).encode(), mtime=0)
            (folder / f"{ruleset.id}.json.gz").write_bytes(packed)


def played(client, http, ruleset, name, setup):
    """A game in progress, with an undo, entered dice, an idempotency key and a share."""
    game = client.ruleset(ruleset).create(
        seed=name, setup=setup, dice="OWN", name=name, external_id="fixture"
    )
    first = game.choices[0].key
    game.act(first, on_roll=lambda pause: [None] * pause.dice.count, idempotency_key="first")
    while game.active and game.version < MOVES:
        if game.prompt.waiting_for == "HERO" and game.version % 8:
            game.act(game.hint().choice, on_roll=first_faces)
        else:
            play(game, 1, seed=game.version)
    game.undo()
    path = f"/v1/games/{game.id}"
    return {
        "id": game.id,
        "first": first,
        "watchToken": game.share().token,
        "game": http.get(path).json(),
        "log": http.get(f"{path}/log?limit=200").json()["entries"],
        "export": game.export(),
    }


def restoring(store, key):
    kind = store.type(key)
    if kind == b"stream":
        commands = [[b"XADD", key, at, *flat(fields.items())] for at, fields in store.xrange(key)]
    elif kind == b"hash":
        commands = [[b"HSET", key, *flat(store.hgetall(key).items())]]
    elif kind == b"zset":
        scored = store.zrange(key, 0, -1, withscores=True)
        commands = [[b"ZADD", key, *flat((b"%d" % score, game) for game, score in scored)]]
    else:
        commands = [[b"SET", key, store.get(key)]]
    return [[b64encode(part).decode() for part in command] for command in commands]


def flat(pairs):
    return [part for pair in pairs for part in pair]


if __name__ == "__main__":
    record(Path(__file__).parent / sys.argv[1])
