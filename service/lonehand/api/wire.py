"""JSON in and out, and problems."""

import logging
import re
from functools import partial
from typing import Any

import msgspec

from lonehand.engine import Code, DiceWanted, Event, Invalid, Refusal, RollsNeeded, Shape, _
from lonehand.engine.grammar import as_text
from lonehand.engine.parsing import json_fault, read_number

log = logging.getLogger(__name__)

HTTP_STATUS = {
    Code.INVALID_INPUT: 400,
    Code.UNAUTHENTICATED: 401,
    Code.FORBIDDEN: 403,
    Code.NOT_FOUND: 404,
    Code.VERSION_CONFLICT: 409,
    Code.GAME_OVER: 409,
    Code.LIMIT_REACHED: 409,
    Code.TOO_LARGE: 413,
    Code.ILLEGAL_ACTION: 422,
    Code.IDEMPOTENCY_MISMATCH: 422,
    Code.ROLLS_NEEDED: 422,
    Code.RATE_LIMITED: 429,
    Code.INTERNAL: 500,
    Code.GAME_DAMAGED: 500,
    Code.UNAVAILABLE: 503,
}


class Problem(Shape, frozen=True):
    """Why a request failed."""

    code: Code
    """A stable code to act upon."""
    message: str
    """The cause, in words for the player."""
    field: str | None
    """The part of the input that is wrong."""
    rule: str | None
    """The rule of the game that forbids it."""
    current_version: int | None
    """The game's version, where that is not what the request assumed."""
    retry_after: int | None
    """Seconds to wait before trying again."""
    request_id: str
    """Names this request in the service's log."""
    dice: DiceWanted | None
    """With ROLLS_NEEDED, the dice to roll next."""
    events: tuple[Event, ...]
    """With ROLLS_NEEDED, what has happened up to that roll. None of it is stored yet."""
    key: str = ""
    """A stable name for the message, which is the same in every language."""


def problem_of(error: BaseException, request_id: str) -> Problem:
    """What the caller is told of an error. Of an unexpected one, that is only the request's id."""
    if not isinstance(error, Refusal) or error.code is Code.GAME_DAMAGED:
        log.error("A request failed.", exc_info=error, extra={"request_id": request_id})
    if not isinstance(error, Refusal):
        error = Refusal(Code.INTERNAL, _("Something went wrong in the service."), key="internal")
    pause = error if isinstance(error, RollsNeeded) else None
    return Problem(
        code=error.code,
        key=error.key,
        message=error.message,
        field=error.field,
        rule=error.rule,
        current_version=error.current_version,
        retry_after=error.retry_after,
        request_id=request_id,
        dice=pause.wanted if pause else None,
        events=pause.events if pause else (),
    )


encode = msgspec.json.Encoder(enc_hook=as_text).encode
plain = partial(msgspec.to_builtins, enc_hook=as_text)
_decode = msgspec.json.Decoder(float_hook=read_number).decode


def decode(text: bytes | str, field: str | None = None) -> Any:
    """Read a body, or the one field of a request that is named."""
    try:
        return _decode(text)
    except (msgspec.DecodeError, UnicodeError) as error:
        if _is_half_a_pair(text, str(error)):
            message = _("This is not valid JSON: a string holds half of a surrogate pair.")
            raise Invalid(message, key="half-a-surrogate", field=field) from None
        message = _("This is not valid JSON.") + " " + json_fault(error)
        raise Invalid(message, key="invalid-json", field=field) from None
    except RecursionError:
        message = _("This JSON is nested too deeply.")
        raise Invalid(message, key="nested-too-deeply", field=field) from None


def _is_half_a_pair(body: bytes | str, cause: str) -> bool:
    """A name cut in mid-emoji has one. In the last few bytes, the decoder calls it a truncation."""
    end = body[-11:] if isinstance(body, str) else body[-11:].decode("latin-1")
    return "surrogate" in cause or (
        "truncated" in cause and re.search(r'\\u[dD][89abAB].*"', end) is not None
    )
