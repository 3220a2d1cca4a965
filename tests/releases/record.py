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
from tests.support import tables
from tests.support.api import first_faces, play, raw_redis, rest
from tests.support.identities import BACKEND_KEY
from tests.support.service import Server

MOVES = 120
HOUSE_RULES = Path(__file__).parents[2] / "examples/house-rules"
FILES = {
    "heroquest": "*-hansinger.yaml",
    "hinterlands": "*-hinterlands.yaml",
    "solo-heroes": "*-delve.yaml",
}


def record(folder):
    folder.mkdir()
    with (
        tempfile.TemporaryDirectory() as data,
        embedded_redis(Path(data)) as url,
        Server(redis_url=url, rate_limits=False, backend_key=BACKEND_KEY) as server,
    ):
        for ruleset in RULESETS.values():
            client = Client(server.url, backend_key=BACKEND_KEY)
            with client, rest(server, client.token) as http:
                house_rules = next(HOUSE_RULES.glob(FILES[ruleset.id])).read_text("utf-8")
                setups = {"default": None, **ruleset.presets, "house": {"houseRules": house_rules}}
                games = [played(client, http, ruleset.id, *named) for named in setups.items()]
                saved = {"token": client.token, "games": games}
                patterns = [f"lh:{{{games[0]['id'][:16]}}}:*"]
                if ruleset.seating:
                    saved["together"] = together(client, http, folder.name)
                    patterns.append("lh:pointer:*")
                keys = sorted(key for each in patterns for key in raw_redis(url).scan_iter(each))
                redis = [command for key in keys for command in restoring(raw_redis(url), key)]
                saved["redis"] = redis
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


def together(client, http, release):
    """A signed-in player's second quest of a campaign, in which a seat's roll is awaited."""
    client.link(external_id=(identity := f"player-of-{release}"))
    first = client.ruleset("heroquest").create(setup=tables.setup(), dice="TABLE")
    seat = first.share("PLAY", seats=["barbarian"], label="Ann").token
    game = client.ruleset("heroquest").create(
        continues=tables.walk_out(first).id, setup={"questFile": tables.setup()["questFile"]}
    )
    theirs = client.with_token(seat).game(game.id)
    theirs.act(next(choice for choice in theirs.choices if choice.kind.startswith("roll")))
    assert theirs.pending_roll
    path = f"/v1/games/{game.id}"
    shown = {"game": http.get(path).json(), "export": game.export()}
    return {"id": game.id, "identity": identity, "seatToken": seat, **shown}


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
