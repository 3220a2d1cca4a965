"""The floor: the same HTTP server and Redis client, running one script and nothing else."""

import sys
from hashlib import sha1

import uvicorn

from lonehand.store.nodes import Nodes
from lonehand.store.scripts import Script

_SOURCE = "return redis.call('XADD', KEYS[1], '*', 'entry', ARGV[1])"
_APPEND = Script(_SOURCE, sha1(_SOURCE.encode()).hexdigest(), True, ("log",), ("entry",))
_HEADERS = [(b"content-type", b"application/json"), (b"content-length", b"2")]


def main(port, redis_url):
    nodes = Nodes(redis_url, timeout=30)

    async def app(scope, receive, send):
        request = await receive()
        await nodes.call(_APPEND, log=scope["path"], entry=request["body"])
        await send({"type": "http.response.start", "status": 200, "headers": _HEADERS})
        await send({"type": "http.response.body", "body": b"{}"})

    quiet = {"log_config": None, "access_log": False, "server_header": False}
    uvicorn.run(app, port=int(port), lifespan="off", timeout_keep_alive=75, **quiet)


if __name__ == "__main__":
    main(*sys.argv[1:])
