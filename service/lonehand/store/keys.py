"""Where things are in Redis. A player's keys share a hash tag, so any script can reach them all."""

from typing import NamedTuple

PLAYER_LENGTH = 16
"""A game's id starts with its player's tag, which is this long."""


class GameKeys(NamedTuple):
    meta: str
    """A hash: the unchanging header, the head and a summary."""
    log: str
    """A stream with one entry a version."""
    snapshot: str
    """A hash that caches a recent position."""
    receipts: str
    """A hash from idempotency keys to the versions that they made."""
    shares: str
    """A hash of the game's share tokens."""


def of_player(player: str, name: str) -> str:
    return f"lh:{{{player}}}:{name}"


def of_game(game: str) -> GameKeys:
    meta = of_player(game[:PLAYER_LENGTH], f"game:{game[PLAYER_LENGTH:]}")
    return GameKeys(meta, f"{meta}:log", f"{meta}:snapshot", f"{meta}:receipts", f"{meta}:shares")


def tokens(player: str) -> str:
    return of_player(player, "tokens")


def index(player: str, external_id: str | None = None) -> str:
    """A sorted set of games, by when they were last played."""
    return of_player(player, "games" if external_id is None else f"games:{external_id}")


def channel(player: str) -> str:
    return of_player(player, "wake")
