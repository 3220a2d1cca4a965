"""The few types that only GraphQL has: arguments, payloads and connections."""

from datetime import datetime
from typing import Annotated, Any

from msgspec import Meta

from lonehand.api.wire import Problem
from lonehand.engine import Event, Input, Shape, Status
from lonehand.games.model import Entry, Game, GameSummary, Share
from lonehand.games.player_model import Player
from lonehand.games.requests import Cursor, ExternalId, Instant, PageSize, RulesetId, Version


class ById(Input, frozen=True):
    id: str
    """The game's id."""


class InGame(Input, frozen=True):
    game_id: str
    """The game's id."""


class Once(Input, frozen=True):
    idempotency_key: str | None = None
    """Up to 255 characters. Sent again with the same key, the request lands only once."""


class PastVersion(Input, frozen=True):
    version: Version
    """The version."""


class OfRuleset(Input, frozen=True):
    ruleset: RulesetId
    """The ruleset's id."""


class OneShare(Input, frozen=True):
    share_id: str | None = None
    """The share's id. By default, all of the game's shares."""


class OneIdentity(Input, frozen=True):
    id: Annotated[str, Meta(max_length=64)]
    """The identity's id."""


class After(Input, frozen=True):
    after: Annotated[str, Meta(max_length=100)] | None = None
    """The `next` of the page before."""


class Document(Input, frozen=True):
    document: Any
    """An export, as JSON or as a string that holds it."""


class Resume(Input, frozen=True):
    after: Cursor | None = None
    """Start after this version; -1 is the whole log. By default, from now."""
    seen_at: Instant | None = None
    """The `at` of the entry at `after`, as you saw it. If a failover has put another entry in its
    place, the stream ends with VERSION_CONFLICT."""


class Paging(Input, frozen=True):
    first: PageSize = 50
    """The most to give, up to 200."""
    after: Annotated[str, Meta(max_length=100)] | None = None
    """Only those after this cursor."""


class Filter(Input, frozen=True):
    ruleset: RulesetId | None = None
    """Only games of this ruleset."""
    status: Status | None = None
    """Only games with this status."""
    external_id: ExternalId | None = None
    """Only games created with this reference."""


class Position(Game, frozen=True):
    """A game at a given version. It has no id, so that a cache never takes it for the live game."""


class Payload(Shape, frozen=True, kw_only=True):
    error: Problem | None = None
    """Why nothing was done, if the request was refused."""


class DonePayload(Payload, frozen=True):
    """The answer to a mutation that has nothing to give back."""

    done: bool = False
    """Whether it was done."""


class TokenPayload(Payload, frozen=True):
    """The answer to a mutation that makes a player's token."""

    token: str | None = None
    """Send it as `Authorization: Bearer`. It is shown only now, and cannot be recovered."""
    token_id: str | None = None
    """Revoke it by this."""
    player_id: str | None = None
    """Whose it is."""
    created: bool = False
    """Whether this call made that player."""


class PlayerPayload(Payload, frozen=True):
    """The answer to linking an identity."""

    player: Player | None = None
    """The player, with that identity."""


class CodePayload(Payload, frozen=True):
    """The answer to asking for a code for another device."""

    code: str | None = None
    """Twelve letters and digits in three groups. Case, spaces and hyphens do not matter."""
    expires_at: datetime | None = None
    """When it stops working, unless it is used or replaced first."""


class CursorPayload(Payload, frozen=True):
    """The answer to marking a place in a player's stream."""

    cursor: str | None = None
    """Pass this as `after` to get every change since it was made."""


class GamePayload(Payload, frozen=True):
    """The answer to a mutation that makes or renames a game."""

    game: Game | None = None
    """The game as it now stands."""


class SharePayload(Payload, frozen=True):
    """The answer to sharing a game."""

    share: Share | None = None
    """The new share, with its token."""


class ActionPayload(Payload, frozen=True):
    """What an action or an undo did."""

    game: Game | None = None
    """The game just after it."""
    events: tuple[Event, ...] = ()
    """What happened, in order."""
    replayed: bool = False
    """Whether the idempotency key was known, so that this is the first answer again."""


class PageInfo(Shape, frozen=True):
    """Where a page lies in its list."""

    has_next_page: bool
    """Whether there may be more after it."""
    has_previous_page: bool
    """Whether it was asked for after a cursor."""
    start_cursor: str | None
    """The cursor of its first edge."""
    end_cursor: str | None
    """Pass this as `after` for the next page."""


class GameEdge(Shape, frozen=True):
    """A game in a list."""

    cursor: str
    """Its place in the list."""
    node: GameSummary
    """The game."""


class GameConnection(Shape, frozen=True):
    """Some of a player's games. A filtered page may be short and still not be the last."""

    edges: list[GameEdge]
    """The games, with their cursors."""
    nodes: list[GameSummary]
    """The games."""
    page_info: PageInfo
    """Where this page lies."""


class EntryEdge(Shape, frozen=True):
    """An entry in a log."""

    cursor: str
    """Its version, as a string."""
    node: Entry
    """The entry."""


class EntryConnection(Shape, frozen=True):
    """A stretch of a game's log."""

    edges: list[EntryEdge]
    """The entries, with their cursors."""
    nodes: list[Entry]
    """The entries."""
    page_info: PageInfo
    """Where this page lies."""
