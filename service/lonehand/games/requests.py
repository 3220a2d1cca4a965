"""What the use cases are asked. Both APIs check their input against these."""

from datetime import datetime
from enum import StrEnum
from typing import Annotated, Any

from msgspec import UNSET, Meta, UnsetType

from lonehand.engine import Input, Key, Name, Role, Seed, Status
from lonehand.store.records import MOST_SEATS, DiceMode, Mode

Version = Annotated[int, Meta(ge=0, le=2**31 - 1)]
Cursor = Annotated[int, Meta(ge=-1, le=2**31 - 1)]
Instant = Annotated[datetime, Meta(tz=True)]
PageSize = Annotated[int, Meta(ge=1, le=200)]
RulesetId = Annotated[str, Meta(max_length=64)]
ExternalId = Annotated[str, Meta(min_length=1, max_length=200)]
EnteredFace = Annotated[int, Meta(ge=-(2**31), le=2**31 - 1)] | Annotated[str, Meta(max_length=32)]
Rolls = Annotated[tuple[EnteredFace | None, ...], Meta(max_length=1000)]

AnySetup = Annotated[Any, Meta(title="Setup")]
AnyAction = Annotated[Any, Meta(title="Action")]
"""JSON that only the game's ruleset can read. The title names the type that it should have."""


class Addressed(dict[str, Any]):
    """An action's JSON from a caller who also named its ruleset, as GraphQL has them do."""

    def __init__(self, ruleset: str, action: dict[str, Any]) -> None:
        super().__init__(action)
        self.ruleset = ruleset


class NewGame(Input, frozen=True):
    """A game to create."""

    ruleset: RulesetId
    """Which game to play."""
    seed: Seed | None = None
    """Any string: the same seed and choices give the same game. By default, 128 random bits."""
    mode: Mode | UnsetType = UNSET
    """How much help the player may have. Default: CASUAL."""
    dice: DiceMode | UnsetType = UNSET
    """Who rolls the player's dice. Default: SEEDED."""
    name: Name | None = None
    """What to call it."""
    external_id: ExternalId | None = None
    """A reference of your own, such as a user's id, to find it by. It need not be unique."""
    setup: AnySetup = None
    """The ruleset's options. Without them it starts its default game."""
    continues: Annotated[str, Meta(min_length=1, max_length=64)] | UnsetType | None = UNSET
    """The id of a finished game to go on from, with its survivors and its seats. All that is left
    out or null, here or in `setup`, but for the seed, is then as it was in that game."""


class GameChanges(Input, frozen=True):
    """What to change about a game. What is left out or null stays, and an empty text clears it."""

    name: Annotated[str, Meta(max_length=100)] | None = None
    """What to call it."""
    external_id: Annotated[str, Meta(max_length=200)] | None = None
    """A reference of your own, to find it by."""


class Move(Input, frozen=True):
    """One move: either a choice or a typed action."""

    choice: Annotated[str, Meta(max_length=200)] | None = None
    """The key of one of the game's choices."""
    action: AnyAction = None
    """A typed action."""
    expected_version: Version | None = None
    """Refuse with VERSION_CONFLICT unless the game is at this version."""
    rolls: Rolls | None = None
    """With own dice: every face rolled so far for this action, in the order asked for. Null rolls
    that die for you."""


class Faces(Input, frozen=True):
    """The dice that a game's `pendingRoll` asks for."""

    faces: Rolls
    """One face for each die. Null rolls that die for you."""
    expected_version: Version | None = None
    """Refuse with VERSION_CONFLICT unless the game is at this version."""


class Reply(StrEnum):
    """The FULL answer to a move, or its EVENTS and the game without `choices` and `view`."""

    FULL = "FULL"
    EVENTS = "EVENTS"


class NewAction(Move, frozen=True):
    """One move: either a choice or a typed action."""

    reply: Reply = Reply.FULL
    """How much to answer with."""


class NewRoll(Faces, frozen=True):
    """The dice that a game's `pendingRoll` asks for."""

    reply: Reply = Reply.FULL
    """How much to answer with."""


class NewUndo(Input, frozen=True):
    """A step back."""

    to_version: Version | None = None
    """The version to go back to. By default, that before the last move that still stands."""
    expected_version: Version | None = None
    """Refuse with VERSION_CONFLICT unless the game is at this version."""


class NewFork(Input, frozen=True):
    """A copy of a game to play on from."""

    version: Version | None = None
    """The version to copy up to. By default, the latest."""
    name: Name | None = None
    """What to call it. By default, what the original is called."""


class NewShare(Input, frozen=True):
    """A token to make for one game."""

    role: Annotated[Role, Meta(examples=[r for r in Role if r is not Role.OWNER])] = Role.WATCH
    """WATCH to follow the game, PLAY to take the hero's actions, or REFEREE the referee's."""
    name: Name | None = None
    """Whom or what it is for. Only the owner sees this."""
    seats: Annotated[tuple[Key, ...], Meta(min_length=1, max_length=MOST_SEATS)] | None = None
    """For PLAY, the only seats that it plays, such as "elf". Left out, it plays the whole side."""
    label: Name | None = None
    """The name that everyone sees on the entries that it makes."""


class AtVersion(Input, frozen=True):
    """Which position to read."""

    version: Version | None = None
    """A past version. By default, the latest."""


class GameFilter(Input, frozen=True):
    """Which games to list."""

    ruleset: RulesetId | None = None
    """Only games of this ruleset."""
    status: Status | None = None
    """Only games with this status."""
    external_id: ExternalId | None = None
    """Only games created with this reference."""
    after: Annotated[str, Meta(max_length=100)] | None = None
    """The cursor that the page before gave."""
    limit: PageSize = 50
    """The most games to give."""


class LogRange(Input, frozen=True):
    """Which entries to read."""

    after: Cursor = -1
    """Only entries after this version. By default, from the start."""
    limit: PageSize = 100
    """The most entries to give."""


class Revocation(Input, frozen=True):
    """Which of the player's tokens to revoke."""

    others: bool = False
    """Revoke every token but the one that makes this call, instead of that one."""
    id: Annotated[str, Meta(min_length=1, max_length=64)] | None = None
    """Revoke the token with this id, instead of the one that makes this call."""
