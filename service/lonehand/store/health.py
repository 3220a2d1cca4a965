"""Whether Redis can be relied upon."""

from lonehand.store.nodes import Nodes

_OLDEST = 7


async def trouble(nodes: Nodes) -> str | None:
    """Why Redis cannot serve now, or None if it can.

    One healthy primary is enough: taking every service replica out of rotation would not help the
    players of a failed shard, and would shut out all the others.
    """
    await nodes.survey()
    replies = await nodes.ask_primaries("INFO", "server")
    versions = [_info(reply).get("redis_version", "0") for reply in replies if type(reply) is bytes]
    if not versions:
        return str(replies[0])
    if int(versions[0].partition(".")[0]) < _OLDEST:
        return f"it is version {versions[0]}, and Lonehand needs {_OLDEST} or newer"
    pongs = await nodes.ask_primaries("PING")
    return None if b"PONG" in pongs else str(pongs[0])


async def warnings(nodes: Nodes) -> list[str]:
    """The ways in which this Redis is set up to lose games."""
    found = []
    for reply in await nodes.ask_primaries("INFO"):
        info = _info(reply) if isinstance(reply, bytes) else {}
        policy = info.get("maxmemory_policy", "noeviction")
        if policy != "noeviction":
            found.append(f"Redis may evict games: set maxmemory-policy noeviction, not {policy}.")
        if info.get("aof_enabled") == "0":
            found.append("Redis keeps no append-only file on disk: set appendonly yes.")
    # Managed services often forbid CONFIG; then there is nothing to report.
    for reply in await nodes.ask_primaries("CONFIG", "GET", "appendfsync"):
        if isinstance(reply, list) and reply[1:] not in ([], [b"always"]):
            found.append("A crash of Redis's host can lose moves: set appendfsync always.")
    return list(dict.fromkeys(found))


def _info(reply: bytes) -> dict[str, str]:
    return dict(line.partition(":")[::2] for line in reply.decode(errors="replace").splitlines())
