"""What is stored. These formats are kept for good: fields may be added, with defaults."""

from datetime import datetime
from enum import StrEnum
from typing import Annotated, Any, NamedTuple, NewType

from msgspec import Meta, Raw, Struct, field

from lonehand.engine import Face, Input, Key, Name, Outcome, Role, Seats, Status

FORMAT = 1
MOST_SEATS = 16
NULL = Raw(b"null")
NO_EVENTS = Raw(b"[]")


class Mode(StrEnum):
    """STRICT allows no undo, hints, corrections or own dice, and hides the seed until the end."""

    CASUAL = "CASUAL"
    STRICT = "STRICT"


class DiceMode(StrEnum):
    """Who rolls the player's dice: the service from the SEEDED streams, the player their OWN, or
    each player at a TABLE theirs, while the game waits. TABLE_ALL adds the monsters' dice."""

    SEEDED = "SEEDED"
    OWN = "OWN"
    TABLE = "TABLE"
    TABLE_ALL = "TABLE_ALL"

    @property
    def at_a_table(self) -> bool:
        return self in (DiceMode.TABLE, DiceMode.TABLE_ALL)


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
    ROLL = "ROLL"


class Maker(Input, frozen=True):
    """The share that made an entry."""

    share: Key
    """Its id."""
    label: Name | None
    """Its label."""
    seats: Annotated[tuple[Key, ...], Meta(max_length=MOST_SEATS)]
    """The seats that it holds."""


class Header(Struct, frozen=True, rename="camel", omit_defaults=True):
    """What play never changes about a game."""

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
    continues: str | None = None
    campaign: str | None = None
    """If it continues a game, the id of the first game in that line."""
    revision: int = 0
    """Drawn afresh at each renaming, which tells a process that its copy is old. A count would
    not, since a failover can lose a renaming and the next would have its number."""


class Pause(Struct, frozen=True):
    """An action that is waiting for table dice, who took it, and the faces so far."""

    action: Any
    role: Role
    seats: Seats
    rolls: tuple[Face | None, ...]


class LastMove(Struct, frozen=True):
    """The latest move that no undo has taken back. A move is an action or a roll, with any rolls
    that the same caller entered straight after it."""

    undo_to: int = -1
    """The version before it, or -1 if there is none."""
    share: str | None = None
    """The share that made it, unless the owner did."""
    pause: Pause | None = None


class Summary(Struct, frozen=True, kw_only=True, rename="camel", omit_defaults=True):
    """What a game's log comes to, as of one version."""

    version: int
    nonce: str = field(name="tag")
    """Random, and different for every entry: with the version, it names exactly one history."""
    rules_version: int
    status: Status
    outcome: Outcome | None
    updated_at: datetime
    undos: int
    log_bytes: int
    undo_to: int
    share: str | None = None
    pause: Pause | None = None

    @property
    def last_move(self) -> LastMove:
        return LastMove(self.undo_to, self.share, self.pause)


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
    by: Maker | None = None
    paused: bool = False


class Stored(Struct, frozen=True):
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
    label: str | None = None
    seats: Seats = ()
    identity: str | None = None
    """The identity that got it by signing in."""


class LinkedIdentity(Struct, frozen=True, rename="camel"):
    """Somebody who signs in as a player. With no issuer, a backend vouches for them."""

    issuer: str | None
    subject: str
    linked_at: datetime


class Claim(NamedTuple):
    """Whom a token says that it speaks for. Anyone can write such a token."""

    player: str
    token_id: str
    role: Role
    game: str | None
    """The one game that a share token opens."""
    grant: Grant | None = None
    """What is kept of a share token, once its game has been read with it."""


Bearer = NewType("Bearer", Claim)
"""A claim that Redis has accepted.

Only `Players.check` and `Logs.read` make one, and all else in the store that acts for a caller
asks for one. A write checks the token again in its own script, in case it has just been revoked.
"""
