"""Turns what Redis gave back into values, or into refusals."""

from typing import Any, TypeVar

import msgspec

from lonehand.engine import Code, Refusal, _

T = TypeVar("T")

ATTEMPTS = 100


class Unavailable(Refusal):
    """Redis did not answer as it should. `cause` is for the operator, not the caller."""

    def __init__(self, cause: object, message: str = "", key: str = "store-unavailable") -> None:
        message = message or _("The store is not available.")
        advice = _("Try again shortly, with the same idempotency key.")
        super().__init__(Code.UNAVAILABLE, f"{message} {advice}", key=key, retry_after=1)
        self.cause = str(cause)


class Full(Unavailable):
    """Redis is out of memory. It wrote nothing, and can still read and delete."""

    def __init__(self, cause: object) -> None:
        super().__init__(cause, _("The store is full, so nothing was written."), "store-full")


class Changed(Unavailable):
    """The head that a reader started from is no longer in the log. Nothing was written."""

    def __init__(self) -> None:
        message = _("The game changed while it was being read.")
        super().__init__("a failover or a delete", message, "changed-while-read")


class Contended(Unavailable):
    """Other writes to a game came first, in each of so many `ATTEMPTS`."""

    def __init__(self) -> None:
        message = _("Too many requests are racing for this game.")
        super().__init__("contention", message, "contention")


class OverQuota(Refusal):
    def __init__(self, quota: int) -> None:
        message = _(
            "A player's games may take {most} bytes in all. Delete one to make room.", most=quota
        )
        super().__init__(Code.LIMIT_REACHED, message, key="player-is-full")


def unauthenticated() -> Refusal:
    message = _("This token is not known here, or has been revoked.")
    return Refusal(Code.UNAUTHENTICATED, message, key="unknown-token")


def no_such_game() -> Refusal:
    message = _("There is no such game, or it has been deleted.")
    return Refusal(Code.NOT_FOUND, message, key="no-such-game")


def damaged(place: str) -> Refusal:
    """`place` is a path for the operator, such as `header` or `log[3].events`."""
    message = _("This game's stored data is damaged (at {place}).", place=place)
    return Refusal(Code.GAME_DAMAGED, message, key="game-damaged")


def checked(reply: Any) -> Any:
    """A script's reply, unless it is one of the refusals that they all share."""
    match reply:
        case b"UNAUTHENTICATED":
            raise unauthenticated()
        case b"NOT_FOUND":
            raise no_such_game()
        case b"GAME_DAMAGED":
            raise damaged("head")
        case b"CHANGED":
            raise Changed
    return reply


def decoded(decoder: msgspec.json.Decoder[T], stored: bytes | msgspec.Raw, place: str) -> T:
    try:
        return decoder.decode(stored)
    except (msgspec.DecodeError, UnicodeDecodeError):
        raise damaged(place) from None
