"""One exception for each code that the service gives."""

import math
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from email.utils import mktime_tz, parsedate_tz
from typing import Any, ClassVar

import httpx2
import msgspec

from lonehand_sdk._decoding import UNKNOWN, Types
from lonehand_sdk.models import core

Faces = Sequence[int | str | None]


class LonehandError(Exception):
    """A request failed. Unless this is `Unavailable`, it changed nothing."""

    _by_code: ClassVar[dict[str, type["LonehandError"]]] = {}

    def __init_subclass__(cls, code: core.Code) -> None:
        cls._by_code[code] = cls

    def __init__(self, problem: core.Problem[Any]) -> None:
        super().__init__(problem.message)
        self.problem = problem
        self.code = problem.code
        self.message = problem.message
        self.field = problem.field
        self.rule = problem.rule
        self.key = problem.key
        self.current_version = problem.current_version
        self.retry_after = problem.retry_after
        self.request_id = problem.request_id
        self.idempotency_key: str | None = None
        """The key that the request was sent with. Pass it to send the same request again."""

    def __reduce__(self) -> tuple[Any, ...]:
        # So that it can come back from a worker process.
        return type(self), (self.problem,), vars(self)


class InvalidInput(LonehandError, code=core.Code.INVALID_INPUT):
    """The request is malformed: see `field`."""


class Unauthenticated(LonehandError, code=core.Code.UNAUTHENTICATED):
    """The token or the API key is missing, unknown or revoked."""


class Forbidden(LonehandError, code=core.Code.FORBIDDEN):
    """The token's role, or the game's mode, does not allow this."""


class NotFound(LonehandError, code=core.Code.NOT_FOUND):
    """There is no such thing, or it is somebody else's."""


class VersionConflict(LonehandError, code=core.Code.VERSION_CONFLICT):
    """The game has moved on: refresh it, and decide again."""


class GameOver(LonehandError, code=core.Code.GAME_OVER):
    """The game has ended."""


class LimitReached(LonehandError, code=core.Code.LIMIT_REACHED):
    """The player or the game has all that it may have of something."""


class TooLarge(LonehandError, code=core.Code.TOO_LARGE):
    """The request is past a limit on size."""


class RateLimited(LonehandError, code=core.Code.RATE_LIMITED):
    """Too many requests: wait `retry_after` seconds."""


class IllegalAction(LonehandError, code=core.Code.ILLEGAL_ACTION):
    """The rules do not allow this now."""


class IdempotencyMismatch(LonehandError, code=core.Code.IDEMPOTENCY_MISMATCH):
    """The key was already used for a different request."""


class RollsNeeded(LonehandError, code=core.Code.ROLLS_NEEDED):
    """The action waits for the player's own dice."""

    resume: Callable[[Faces], Any]
    """Send the action again with these further faces. It gives what `act` gives, and is awaited
    when that is."""

    @property
    def dice(self) -> core.DiceWanted:
        assert self.problem.dice is not None
        return self.problem.dice

    @property
    def events(self) -> list[Any]:
        """What has happened up to this roll."""
        return self.problem.events


class InternalError(LonehandError, code=core.Code.INTERNAL):
    """The service has a fault: report `request_id`."""


class GameDamaged(LonehandError, code=core.Code.GAME_DAMAGED):
    """The game's stored data cannot be read."""


class Unavailable(LonehandError, code=core.Code.UNAVAILABLE):
    """No answer came, so the outcome is unknown. Sending the same key again is safe."""


def error_of(fields: dict[str, Any], types: Types = UNKNOWN) -> LonehandError:
    """The exception for a problem, of which GraphQL may have given only some fields."""
    whole = {"message": fields["code"], "requestId": "", **fields}
    if not all({"type", "text"} <= event.keys() for event in whole.setdefault("events", [])):
        whole["events"] = []
    try:
        problem = types.decode(msgspec.json.encode(whole), core.Problem)
    except msgspec.ValidationError:
        problem = UNKNOWN.decode(msgspec.json.encode(whole | {"dice": None}), core.Problem)
    return LonehandError._by_code.get(problem.code, LonehandError)(problem)


def error_in_reply(reply: httpx2.Response, types: Types = UNKNOWN) -> LonehandError:
    """The exception for a failed reply, which may have come from a proxy and not the service."""
    with suppress(msgspec.DecodeError, ValueError, LookupError, TypeError):
        body = msgspec.json.decode(reply.content)
        fields = body["errors"][0]["extensions"] if "errors" in body else body
        if "requestId" in fields:
            return error_of(fields, types)
    status = reply.status_code
    # A proxy may fail after the service has done what was asked.
    otherwise = "UNAVAILABLE" if status >= 500 else "INTERNAL"
    code = {413: "TOO_LARGE", 429: "RATE_LIMITED"}.get(status, otherwise)
    message = f"HTTP {status}, and not from Lonehand."
    if reply.has_redirect_location:
        message += f" It redirects to {reply.headers['Location']}, so use the service's URL there."
    return error_of({"code": code, "message": message, "retryAfter": _retry_after(reply)})


def _retry_after(reply: httpx2.Response) -> int | None:
    """The header holds seconds or a date."""
    given = reply.headers.get("Retry-After", "")
    if date := parsedate_tz(given):
        return max(0, math.ceil(mktime_tz(date) - time.time()))
    return int(given) if given.isdecimal() else None
