"""Persisted GraphQL queries, which all replicas share. They are a cache: a client has the text."""

import time
from contextlib import suppress

from lonehand.engine import Refusal
from lonehand.store.nodes import Nodes
from lonehand.store.scripts import Script

MOST_QUERIES = 500
MOST_BYTES = 32 << 10

_KEEP = Script.load("keep_query")
_TEXTS, _AGES = "lh:{queries}:texts", "lh:{queries}:ages"


async def find(nodes: Nodes, digest: str) -> str | None:
    with suppress(Refusal):
        text: bytes | None = await nodes.send(_TEXTS, ("HGET", _TEXTS, digest))
        return text.decode(errors="replace") if text else None
    return None


async def keep(nodes: Nodes, digest: str, text: str) -> None:
    if len(text.encode()) <= MOST_BYTES:
        age = -time.time_ns() // 1000  # The store's Redis user reads sorted sets only downwards.
        with suppress(Refusal):
            await nodes.call(
                _KEEP, texts=_TEXTS, ages=_AGES, hash=digest, text=text, age=age, most=MOST_QUERIES
            )
