"""Every way in which a request can be turned down."""

import difflib
from collections.abc import Iterable
from enum import StrEnum
from typing import Any

from lonehand.engine.language import _, code_words, ngettext
from lonehand.engine.model import Event, Face, Shape


class Code(StrEnum):
    """Why a request failed. After UNAVAILABLE the outcome is unknown: retry with the same key."""

    INVALID_INPUT = "INVALID_INPUT"
    UNAUTHENTICATED = "UNAUTHENTICATED"
    FORBIDDEN = "FORBIDDEN"
    NOT_FOUND = "NOT_FOUND"
    VERSION_CONFLICT = "VERSION_CONFLICT"
    GAME_OVER = "GAME_OVER"
    LIMIT_REACHED = "LIMIT_REACHED"
    TOO_LARGE = "TOO_LARGE"
    RATE_LIMITED = "RATE_LIMITED"
    ILLEGAL_ACTION = "ILLEGAL_ACTION"
    IDEMPOTENCY_MISMATCH = "IDEMPOTENCY_MISMATCH"
    ROLLS_NEEDED = "ROLLS_NEEDED"
    INTERNAL = "INTERNAL"
    GAME_DAMAGED = "GAME_DAMAGED"
    UNAVAILABLE = "UNAVAILABLE"


class DiceWanted(Shape, frozen=True):
    """The dice that the player must roll before an action can go on."""

    die: str
    """The kind of die."""
    count: int
    """How many to roll."""
    purpose: str
    """What they are for."""
    faces: tuple[Face, ...]
    """The faces that this die has."""
    purpose_key: str = ""
    """A stable key for the purpose, which is the same in every language."""
    seat: str | None = None
    """The seat whose dice they are, in a game that has seats."""
    face_labels: tuple[str, ...] = ()
    """Each of `faces` in words."""


class Refusal(Exception):
    """A request was turned down and nothing changed.

    The message is written for the player. `key` is a stable name for it, for programs to act on.
    """

    def __init__(
        self,
        code: Code,
        message: str,
        *,
        key: str | None = None,
        field: str | None = None,
        rule: str | None = None,
        current_version: int | None = None,
        retry_after: int | None = None,
    ) -> None:
        super().__init__(message)
        self.code = code
        self.message = message
        self.key = key or rule or code.lower().replace("_", "-")
        self.field = field
        self.rule = rule
        self.current_version = current_version
        self.retry_after = retry_after

    def __reduce__(self) -> tuple[Any, ...]:
        # Refusals come back from worker processes, and subclasses differ in their arguments.
        return Refusal, (self.code, self.message), vars(self)


class Illegal(Refusal):
    """A well-formed action that the rules do not allow now. `rule` is a short, stable slug."""

    def __init__(
        self,
        message: str,
        *,
        key: str | None = None,
        rule: str | None = None,
        field: str | None = None,
    ) -> None:
        super().__init__(Code.ILLEGAL_ACTION, message, key=key, rule=rule, field=field)


class Invalid(Refusal):
    """Input that would be wrong in any position."""

    def __init__(self, message: str, *, key: str | None = None, field: str | None = None) -> None:
        super().__init__(Code.INVALID_INPUT, message, key=key, field=field)


class TooLarge(Refusal):
    """Input past a stated limit."""

    def __init__(self, message: str, *, key: str | None = None, field: str | None = None) -> None:
        super().__init__(Code.TOO_LARGE, message, key=key, field=field)


class RollsNeeded(Refusal):
    """The action reached a roll that is the player's to make, for the heroes or their `foes`."""

    def __init__(
        self, wanted: DiceWanted, events: tuple[Event, ...] = (), *, foes: bool = False
    ) -> None:
        message = ngettext(
            "Roll {count} {die} die for {purpose}.",
            "Roll {count} {die} dice for {purpose}.",
            wanted.count,
            die=code_words(wanted.die),
            purpose=wanted.purpose,
        )
        super().__init__(Code.ROLLS_NEEDED, message, field="rolls")
        self.wanted = wanted
        self.events = events
        self.foes = foes


class Broken(Exception):
    """A state breaks one of its ruleset's invariants."""


def ensure(condition: object, invariant: str) -> None:
    """State one invariant, in a ruleset's `check`."""
    if not condition:
        raise Broken(invariant)


def nearest(name: str, known: Iterable[str]) -> str | None:
    """The known name of which this one may be a misspelling."""
    names = {option.lower(): option for option in known}
    close = difflib.get_close_matches(name[:100].lower(), names, n=1)
    return names[close[0]] if close else None


def suggest(name: str, known: Iterable[str]) -> str:
    """A sentence to add to a message about an unknown name: the nearest, or a short list."""
    names = list(dict.fromkeys(known))
    if meant := nearest(name, names):
        return " " + _("Did you mean {name!r}?", name=meant)
    if 0 < len(names) <= 12:
        return " " + _("Use one of: {names}.", names=", ".join(names))
    return ""
