"""Where things are in Redis. A player's keys share a slot, so any script can reach them all."""

from typing import NamedTuple

PLAYER_LENGTH = 16
"""A game's id starts with its player's, which is this long."""


class GameKeys(NamedTuple):
    meta: str
    """A hash: the header and its revision, the head and a summary."""
    log: str
    """A stream with one entry a version."""
    snapshots: str
    """A hash that caches a position for each block of versions."""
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


def credentials(player: str, shared_game: str | None) -> str:
    """The hash that holds a token: its player's, or that of the one game that it opens."""
    return of_game(shared_game).shares if shared_game else tokens(player)


def scope(player: str, shared_game: str | None) -> str:
    """The key that exists for as long as what a token opens does."""
    return of_game(shared_game).meta if shared_game else tokens(player)


def receipt(player: str, key: bytes) -> str:
    """What a create, fork or import with this idempotency key made."""
    return of_player(player, f"receipt:{key.hex()}")


def sizes(player: str) -> str:
    """A hash of the bytes in each of a player's logs, and their `total`."""
    return of_player(player, "sizes")


def recounted(player: str) -> str:
    """Exists for a minute after a player's sizes were checked against their list of games."""
    return of_player(player, "recounted")


def index(player: str, external_id: str | None = None) -> str:
    """A sorted set of games, by when they were last played."""
    return of_player(player, "games" if external_id is None else f"games:{external_id}")


def campaigns(player: str) -> str:
    """A sorted set of the games that continue another. Those of one campaign have one score."""
    return of_player(player, "campaigns")


def campaign_score(first_game: str) -> int:
    return int(first_game[-13:], 16)  # A score holds 53 bits.


def channel(player: str) -> str:
    return of_player(player, "wake")


def identities(player: str) -> str:
    """A hash of the identities that sign in as a player."""
    return of_player(player, "identities")


def codes(player: str) -> str:
    """A hash from a player's one code for another device to the token that asked for it."""
    return of_player(player, "code")


def changes(player: str) -> str:
    """A sorted set of what a player's stream has to tell. It exists only if they follow it."""
    return of_player(player, "changes")


def leaving(player: str) -> str:
    """A hash that exists while a player is being deleted."""
    return of_player(player, "leaving")


def pointer(digest: str) -> str:
    """Which player an identity or a code leads to. It is in a slot of its own."""
    return f"lh:pointer:{digest}"


LEAVERS = "lh:leavers"
"""A sorted set of the players who are being deleted, by when that was last tried."""
