"""Every setting, once. Each is a flag of `lonehand serve` and a `LONEHAND_*` variable."""

import os
from typing import Annotated, Self
from urllib.parse import urlsplit

import msgspec
from msgspec import Meta

Positive = Annotated[int, Meta(ge=1)]
Natural = Annotated[int, Meta(ge=0)]
Seconds = Annotated[float, Meta(gt=0, le=3600)]

_VARIABLE = "LONEHAND_{}"
LISTS = {"origins", "trusted_proxies"}
"""For these an empty variable is an empty list. For the others it is as if unset."""


class Settings(msgspec.Struct, frozen=True, kw_only=True):
    host: str = "127.0.0.1"
    """The address to listen on. :: is every address, by IPv6 and IPv4."""
    port: Annotated[int, Meta(ge=0, le=65535)] = 8000
    """The port to listen on; 0 takes any free one."""
    workers: Positive = 1
    """How many processes serve requests."""
    drain_seconds: Annotated[int, Meta(ge=0, le=3600)] = 0
    """Seconds to go on serving after a signal to stop, while /readyz tells a proxy to look
    elsewhere."""
    client_timeout: Seconds = 20.0
    """Seconds to wait for a client that has stopped sending its request or taking its reply."""
    data_dir: str | None = None
    """Where the embedded store keeps games. By default, the user's data folder."""
    redis_url: str | None = None
    """A redis://, rediss:// or unix:// URL of one server or of any node of a Cluster."""
    redis_timeout: Seconds = 3.0
    """Seconds to wait for Redis before answering UNAVAILABLE."""
    wait_replicas: Natural = 0
    """How many Redis replicas must have a write before it is acknowledged."""
    retention_days: Annotated[float, Meta(ge=0, le=36500)] = 0
    """Delete a game after this many days without a move; 0 keeps it for good."""

    api_key: str | None = None
    """Require this in the X-API-Key header to create a player."""
    backend_key: str | None = None
    """Whoever sends this in the X-Backend-Key header can sign in as any external id."""
    oidc_issuers: str | None = None
    """The URLs of the OpenID Connect issuers whose ID tokens sign players in, with commas
    between."""
    oidc_audiences: str | None = None
    """The client ids that those ID tokens must be for, with commas between."""
    origins: str = "localhost"
    """Web origins allowed by CORS and on WebSockets, with commas between. The word localhost
    means any loopback origin, * means any origin, and an empty list means none."""
    trusted_proxies: str = "127.0.0.1,::1"
    """Addresses or networks, with commas between, whose X-Forwarded-For header is believed."""
    access_log: bool = True
    """Log a line for each request."""
    heartbeat: Seconds = 15.0
    """Seconds between heartbeats on a quiet stream."""
    cache_bytes: Natural = 32 << 20
    """Memory for recently played games, in each process."""
    socket_compressors: Natural = 200
    """How many WebSockets in each process are compressed across messages, at 150 KB each; 0 turns
    their compression off."""

    max_body_bytes: Positive = 1 << 20
    """The largest request or WebSocket message, imports aside."""
    max_log_bytes: Positive = 16 << 20
    """The largest log of one game. An import may be a quarter larger."""
    max_entry_bytes: Positive = 256 << 10
    """The most that one action may add to a log."""
    max_player_bytes: Positive = 4 << 30
    """The most that the logs of one player's games may come to."""
    max_actions: Positive = 10_000
    """The most actions and undos in one game."""
    max_games: Positive = 10_000
    """The most games that one player may keep."""
    max_watchers: Positive = 2_000
    """The most open streams on one player's games, in each process."""
    max_work_seconds: Seconds = 120.0
    """The most CPU time for one import, export, hint or other job in a worker."""

    rate_limits: bool | None = None
    """Whether the rates apply. By default they do, except with the embedded store."""
    requests_per_minute: Positive = 120_000
    """Requests from one address."""
    costly_per_minute: Positive = 12_000
    """Tools, hints, replays of history and new GraphQL documents from one address."""
    players_per_minute: Positive = 1_200
    """New players, sign-ins and links from one address."""
    deletions_per_minute: Positive = 120
    """Players deleted from one address."""
    stored_bytes_per_hour: Positive = 512 << 20
    """Bytes of new games, forks, imports and moves from one address."""
    move_bytes_per_minute: Positive = 4 << 20
    """Bytes of moves from an address that has used up its hour."""

    def __post_init__(self) -> None:
        if self.backend_key and self.backend_key == self.api_key:
            raise ValueError("The backend key must differ from the API key, which apps ship.")
        if bool(listed(self.oidc_issuers)) != bool(listed(self.oidc_audiences)):
            raise ValueError("Set both --oidc-issuers and --oidc-audiences, or neither.")
        for issuer in listed(self.oidc_issuers):
            if not is_safe_to_fetch(issuer, allow_loopback=True):
                raise ValueError(f"The issuer {issuer} must be an https URL, or be on loopback.")

    @property
    def max_import_bytes(self) -> int:
        return self.max_log_bytes * 5 // 4

    @property
    def max_import_memory(self) -> int:
        """Room for the rules, and for the largest file once it is decoded."""
        return (128 << 20) + 16 * self.max_import_bytes

    def export(self) -> None:
        """Hand these settings to the processes that this one starts."""
        for name, value in msgspec.structs.asdict(self).items():
            if value is None:
                os.environ.pop(variable(name), None)
            else:
                os.environ[variable(name)] = str(value)

    @classmethod
    def from_environment(cls) -> Self:
        given = {
            name: value
            for name in cls.__struct_fields__
            if (value := os.environ.get(variable(name))) or (value == "" and name in LISTS)
        }
        return msgspec.convert(given, cls, strict=False)


def listed(setting: str | None) -> list[str]:
    return [item.strip() for item in (setting or "").split(",") if item.strip()]


def is_safe_to_fetch(url: str, *, allow_loopback: bool) -> bool:
    """Whether nobody on the way could change what comes from a URL."""
    parts = urlsplit(url)
    if parts.scheme == "http":
        return allow_loopback and parts.hostname in ("localhost", "127.0.0.1", "::1")
    return parts.scheme == "https" and bool(parts.hostname)


def variable(setting: str) -> str:
    return _VARIABLE.format(setting.upper())
