"""What the use cases about a player are asked, and what they answer with."""

from datetime import datetime
from typing import Annotated, Any

from msgspec import Meta

from lonehand.engine import Input, Name, Outcome, Shape, Status
from lonehand.games.model import GameSummary
from lonehand.games.requests import ExternalId


class Proof(Input, frozen=True):
    """Who somebody is: either an ID token or a backend's word."""

    id_token: Annotated[str, Meta(min_length=1, max_length=16_000)] | None = None
    """An OpenID Connect ID token, from an issuer and for an audience that the service accepts."""
    external_id: ExternalId | None = None
    """Your own id for a user. It needs the backend key, in the X-Backend-Key header."""


class SignIn(Proof, frozen=True):
    """Whom to make a token for. With no ID token, external id or code, a new anonymous player."""

    code: Annotated[str, Meta(min_length=1, max_length=40)] | None = None
    """A code that one of the player's other devices shows."""
    label: Name | None = None
    """What to call the token, such as the device's name."""


class NewToken(Input, frozen=True):
    """Another token for the caller."""

    label: Name | None = None
    """What to call it, such as the device's name."""


class AfterCursor(Input, frozen=True):
    """Where a player's stream starts."""

    after: Annotated[str, Meta(max_length=100)] | None = None
    """Start after this cursor. By default, from now. A Last-Event-ID header overrides it."""


class Identity(Shape, frozen=True):
    """Somebody who signs in as a player."""

    id: str
    """Unlink it by this."""
    issuer: str | None
    """The issuer of its ID tokens, or null if a backend vouches for it."""
    subject: str
    """The `sub` of its ID tokens, or the backend's external id."""
    linked_at: datetime
    """When it became this player's."""


class Player(Shape, frozen=True):
    """The owner of some games."""

    id: str
    """The player's opaque id. It is no secret, and opens nothing."""
    identities: list[Identity]
    """Who signs in as this player, oldest first. An anonymous player has none."""


class TokenInfo(Shape, frozen=True):
    """What is known of one of a player's tokens. The token itself is not kept."""

    id: str
    """Revoke it by this."""
    label: str | None
    """What it was called when it was made."""
    created_at: datetime
    """When it was made."""
    identity_id: str | None
    """The identity that got it by signing in, if one did."""
    current: bool
    """Whether it is the token that made this call."""


class TokenList(Shape, frozen=True):
    """A player's tokens."""

    tokens: list[TokenInfo]
    """Those not revoked, oldest first."""


class DeviceCode(Shape, frozen=True):
    """A code that gives one other device a token of this player's."""

    code: str
    """Twelve letters and digits in three groups. Case, spaces and hyphens do not matter."""
    expires_at: datetime
    """When it stops working, unless it is used or replaced first."""


class Ending(Shape, frozen=True):
    """How a game ended."""

    version: int
    """The version that ended it."""
    status: Status
    """Its status then."""
    outcome: Outcome
    """Its outcome then."""
    rank: int
    """Its rank then."""


class Change(Shape, frozen=True):
    """News of one of a player's games. Several changes to a game may come as one."""

    cursor: str
    """Pass this as `after` to go on from here."""
    game_id: str
    """Which game changed."""
    game: GameSummary | None
    """The game as it stands now, or null if it is gone or cannot be read."""
    ending: Ending | None
    """Set if this change ended the game, even if that has since been undone."""


class StreamCursor(Shape, frozen=True):
    """A place in a player's stream."""

    cursor: str
    """Pass this as `after` to get every change since it was made."""


class ExportedGame(Shape, frozen=True):
    """One game of a player's download."""

    game_id: str
    """Which game it is."""
    document: Any
    """Its export, or null if it was left out."""
    left_out: str | None
    """Why it could not be exported."""


class ExportPage(Shape, frozen=True):
    """Some of a player's games, whole."""

    games: list[ExportedGame]
    """The games, in the order of their ids."""
    next: str | None
    """Pass this as `after` for more. Null at the end."""
