"""The floor: the same HTTP server and Redis client, running one script and nothing else.

Given a ruleset, it also runs the rules and makes a whole reply, which no plumbing can save.
"""

import gc
import sys
from hashlib import sha1

import uvicorn
from msgspec.json import decode, encode

from lonehand.engine import Position, public, read_key
from lonehand.rulesets import RULESETS
from lonehand.store.nodes import Nodes
from lonehand.store.scripts import Script

_SOURCE = "return redis.call('XADD', KEYS[1], '*', 'entry', ARGV[1])"
_APPEND = Script(_SOURCE, sha1(_SOURCE.encode()).hexdigest(), True, ("log",), ("entry",))


def main(port, redis_url, ruleset=None):
    nodes, positions = Nodes(redis_url, timeout=30), {}

    async def app(scope, receive, send):
        entry, reply = (await receive())["body"], b"{}"
        if ruleset:
            entry, reply = _play(RULESETS[ruleset], positions, scope["path"], decode(entry))
        await nodes.call(_APPEND, log=scope["path"], entry=entry)
        headers = [(b"content-type", b"application/json"), (b"content-length", b"%d" % len(reply))]
        await send({"type": "http.response.start", "status": 200, "headers": headers})
        await send({"type": "http.response.body", "body": reply})

    gc.freeze()
    gc.set_threshold(20_000)
    quiet = {"log_config": None, "access_log": False, "server_header": False}
    uvicorn.run(app, port=int(port), lifespan="off", timeout_keep_alive=75, **quiet)


def _play(rules, positions, path, asked):
    seed = asked["seed"]
    if "choice" not in asked:
        position = positions[path] = Position.blank(rules)
        position.start(rules.setup(), position.dice(seed))
        position.remember()
        return b"", b"{}"
    position = positions[path]
    step = position.decide(read_key(asked["choice"], rules.actions), position.dice(seed))
    events = [rules.tell(event) for event in public(step.facts)]
    return encode(step), encode((events, position.prompt(), position.choices(), position.view()))


if __name__ == "__main__":
    main(*sys.argv[1:])
