"""Turns what Redis gave back into values, or into refusals."""

from typing import Any, TypeVar

import msgspec

from lonehand.engine import Code, Refusal

T = TypeVar("T")


def unauthenticated() -> Refusal:
    return Refusal(Code.UNAUTHENTICATED, "This token is not known here, or has been revoked.")


def no_such_game() -> Refusal:
    return Refusal(Code.NOT_FOUND, "There is no such game, or it has been deleted.")


def damaged(cause: str) -> Refusal:
    return Refusal(Code.GAME_DAMAGED, f"This game's stored data is damaged: {cause}.")


def checked(reply: Any) -> Any:
    """A script's reply, unless it is one of the refusals that they all share."""
    if reply == b"UNAUTHENTICATED":
        raise unauthenticated()
    if reply == b"NOT_FOUND":
        raise no_such_game()
    if reply == b"GAME_DAMAGED":
        raise damaged("its log does not end at its head")
    return reply


def decoded(decoder: msgspec.json.Decoder[T], stored: bytes, what: str) -> T:
    try:
        return decoder.decode(stored)
    except (msgspec.DecodeError, UnicodeDecodeError):
        raise damaged(f"{what} cannot be read") from None
