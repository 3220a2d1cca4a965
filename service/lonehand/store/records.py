"""What is stored. These formats are kept for good: fields may be added, with defaults."""

from datetime import datetime
from enum import StrEnum
from typing import NamedTuple, NewType

from msgspec import Raw, Struct, field

from lonehand.engine import Face, Outcome, Role, Status

FORMAT = 1
NULL = Raw(b"null")
NO_EVENTS = Raw(b"[]")


class Mode(StrEnum):
    """STRICT allows no undo, hints, corrections or own dice, and hides the seed until the end."""

    CASUAL = "CASUAL"
    STRICT = "STRICT"


class DiceMode(StrEnum):
    """Who rolls the player's dice: the service from the SEEDED streams, or the player their OWN."""

    SEEDED = "SEEDED"
    OWN = "OWN"


class Origin(StrEnum):
    """How a game came to be."""

    CREATED = "CREATED"
    FORK = "FORK"
    IMPORT = "IMPORT"


class EntryKind(StrEnum):
    """What an entry of the log records."""

    START = "START"
    ACTION = "ACTION"
    UNDO = "UNDO"


class Header(Struct, frozen=True, rename="camel", omit_defaults=True):
    """What never changes about a game."""

    format: int
    ruleset: str
    seed: str
    mode: Mode
    dice: DiceMode
    name: str | None
    external_id: str | None
    created_at: datetime
    origin: Origin
    verified: bool
    seed_chosen: bool
    house_rules: str | None = None
    """What the setup's house rules change, as JSON, so that loading need not read the file."""


class Summary(Struct, frozen=True, kw_only=True, rename="camel"):
    """What a game's log comes to, as of one version."""

    version: int
    nonce: str = field(name="tag")
    """Random, and different for every entry: with the version, it names exactly one history."""
    rules_version: int
    status: Status
    outcome: Outcome | None
    updated_at: datetime
    undos: int
    undo_to: int
    """The version before the last action that still stands, or -1 if none does."""
    log_bytes: int


class Record(Struct, frozen=True, rename="camel", omit_defaults=True):
    """One entry of a log. What only its ruleset can read stays raw JSON."""

    version: int
    kind: EntryKind
    role: Role
    at: datetime
    rules_version: int
    setup: Raw = NULL
    action: Raw = NULL
    rolls: tuple[Face | None, ...] = ()
    events: Raw = NO_EVENTS
    counters: dict[str, int] = {}
    restored_version: int | None = None


class Stored(NamedTuple):
    """A record as it is in Redis."""

    nonce: str
    body: bytes


class Snapshot(NamedTuple):
    """A cached position, in a form that only the code which made it can read."""

    block: int
    """The first version of the block that it is kept for."""
    version: int
    packed: bytes


class Grant(Struct, frozen=True, rename="camel"):
    """What is kept of a token, under its hash."""

    role: Role
    created_at: datetime
    name: str | None = None


class Claim(NamedTuple):
    """Whom a token says that it speaks for. Anyone can write such a token."""

    player: str
    token_id: str
    role: Role
    game: str | None
    """The one game that a share token opens."""


Bearer = NewType("Bearer", Claim)
"""A claim that Redis has accepted.

Only `Players.check` and `Logs.read` make one, and all else in the store that acts for a caller
asks for one. A write checks the token again in its own script, in case it has just been revoked.
"""
