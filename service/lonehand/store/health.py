"""Whether Redis can be relied upon."""

import asyncio
import itertools
from collections.abc import Iterator

from redis.exceptions import NoPermissionError

from lonehand.store.nodes import Address, Nodes
from lonehand.store.scripts import Script

_OLDEST = 7
_FORBIDDEN = Script.load("forbidden")


async def trouble(nodes: Nodes) -> str | None:
    """Why Redis cannot serve now, or None if it can.

    One healthy primary is enough: taking every service replica out of rotation would not help the
    players of a failed shard, and would shut out all the others.
    """
    survey = nodes.survey()
    if await _trouble_with_all(nodes) is None:
        return None
    await survey
    return await _trouble_with_all(nodes)


async def warnings(nodes: Nodes) -> list[str]:
    """The ways in which this Redis is set up to lose games, or to refuse some operations."""
    questions = ("INFO",), ("CONFIG", "GET", "appendfsync", "no-appendfsync-on-rewrite")
    found: list[str] = []
    for info, config in await asyncio.gather(*(nodes.ask(n, *questions) for n in nodes.primaries)):
        facts = _facts(info) if isinstance(info, bytes) else {}
        # Managed services often forbid CONFIG; then there is nothing to report from it.
        if isinstance(config, list):
            words = [word.decode() for word in config]
            facts.update(zip(words[::2], words[1::2], strict=True))
        found += _risks(facts, nodes.replicas)
    for lacking in await asyncio.gather(*(_lacking(nodes, n) for n in nodes.primaries)):
        if lacking:
            found.append(
                f"For renaming, a player's stream and deletion, the ACL must allow {lacking}."
            )
    return list(dict.fromkeys(found))


async def _lacking(nodes: Nodes, address: Address) -> str:
    question = ("EVAL", _FORBIDDEN.source, 1, _key_on(nodes, address), 0, "newer")
    [forbidden] = await nodes.ask(address, question)
    return b", ".join(forbidden).decode() if isinstance(forbidden, list) else ""


async def _trouble_with_all(nodes: Nodes) -> str | None:
    """It does not wait for a hung primary once another has answered."""
    checks = [asyncio.create_task(_trouble_with(nodes, address)) for address in nodes.primaries]
    try:
        for check in asyncio.as_completed(checks):
            if (cause := await check) is None:
                break
        return cause
    finally:
        for task in checks:
            task.cancel()


async def _trouble_with(nodes: Nodes, address: Address) -> str | None:
    ask_acl = ("EVAL", _FORBIDDEN.source, 1, _key_on(nodes, address), nodes.replicas)
    questions = [("INFO",), ("PING",), ask_acl]
    if nodes.clustered:
        questions.append(("CLUSTER", "INFO"))
    info, _, forbidden, *cluster = replies = await nodes.ask(address, *questions)
    if isinstance(info, Exception):
        return str(info)
    facts = _facts(info)
    version = facts.get("redis_version", "0")
    if int(version.partition(".")[0]) < _OLDEST:
        return f"it is version {version}, and Lonehand needs {_OLDEST} or newer"
    if facts.get("cluster_enabled") == "1" and not cluster:
        return "it is a Cluster node, but CLUSTER SLOTS is forbidden or lists no slots"
    if facts.get("role") == "slave":
        nodes.reconnect()
        return "it is a replica, and Lonehand needs the primary"
    if isinstance(forbidden, NoPermissionError):
        return "its ACL must allow EVAL, on the keys lh:*"
    if errors := [reply for reply in replies if isinstance(reply, Exception)]:
        return str(errors[0])
    if forbidden:
        names = b", ".join(forbidden).decode()
        return f"its ACL must allow {names}, on the keys and channels lh:*"
    if cluster and _facts(cluster[0]).get("cluster_state") != "ok":
        return "the Cluster is down"
    return None


def _key_on(nodes: Nodes, address: Address) -> str:
    """A key that this node holds, since managed services refuse a script that names none."""
    keys = (f"lh:{{{tag}}}:game:0" for tag in itertools.count())
    if address not in nodes.primaries:  # It has just lost its slots.
        return next(keys)
    return next(key for key in keys if nodes.address_of(key) == address)


def _risks(facts: dict[str, str], awaited: int) -> Iterator[str]:
    if (policy := facts.get("maxmemory_policy", "noeviction")) != "noeviction":
        yield f"Redis may evict games: set maxmemory-policy noeviction, not {policy}."
    if facts.get("aof_enabled") == "0":
        yield "Redis keeps no append-only file on disk: set appendonly yes."
    if facts.get("appendfsync", "always") != "always":
        yield "A crash of Redis's host can lose moves: set appendfsync always."
    if facts.get("no-appendfsync-on-rewrite") == "yes":
        yield "A crash of Redis's host can lose moves: set no-appendfsync-on-rewrite no."
    replicas = int(facts.get("connected_slaves", awaited))
    if replicas and not awaited:
        yield "A failover to a Redis replica can lose moves: pass --wait-replicas 1."
    if replicas < awaited:
        yield f"Writes will fail: --wait-replicas is {awaited}, and a primary has {replicas}."


def _facts(reply: bytes) -> dict[str, str]:
    return dict(line.partition(":")[::2] for line in reply.decode(errors="replace").splitlines())
