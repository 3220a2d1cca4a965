"""Every way in which a request can be turned down."""

import difflib
import re
from collections.abc import Iterable
from enum import StrEnum
from typing import Any, TypeVar

import msgspec
import msgspec.inspect as mi

from lonehand.engine.language import _, ngettext
from lonehand.engine.model import Event, Face, Shape

T = TypeVar("T")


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
            die=wanted.die,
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


def parse(value: object, shape: type[T], field: str = "", *, strict: bool = True) -> T:
    """Turn decoded JSON into a typed input, or refuse it, naming the field that is wrong."""
    try:
        return msgspec.convert(value, shape, strict=strict)
    except msgspec.ValidationError as error:
        cause, _at, place = str(error).partition(" - at `")
        path = field + place.rstrip("`").removeprefix("$")
        advice = _advice(shape, place, cause)
        if named := re.search(r"(?:unknown|required) field `(.*)`", cause):
            path = f"{path}.{named[1]}"
        path = path.lstrip(".")[:200]
        if most := re.fullmatch(r"Expected `str` of length <= (\d{6,})", cause):
            message = _(
                "A file sent this way has at most {most:,} characters (at {path}).",
                most=int(most[1]),
                path=path,
            )
            raise TooLarge(message, key="file-too-long", field=path) from None
        message = (
            _("{cause} (at {path}).", cause=cause[:300], path=path) if path else f"{cause[:300]}."
        )
        raise Invalid(message + advice, key="wrong-shape", field=path or None) from None


def _advice(shape: object, place: str, cause: str) -> str:
    """What may have been meant by an unknown field or enum value, at a place such as `$.a[0].b`."""
    wrong = re.search(r"(?:unknown field `|enum value ')(.*).", cause)
    if wrong is None:
        return ""
    held = _innermost(declared := mi.type_info(shape))
    for name in re.findall(r"\.(\w+)", place):
        fields = held.fields if isinstance(held, mi.StructType) else ()
        declared = next((f.type for f in fields if f.encode_name == name), mi.AnyType())
        held = _innermost(declared)
    if examples := (getattr(declared, "extra_json_schema", None) or {}).get("examples"):
        return suggest(wrong[1], map(str, examples))  # The field takes only some of its enum.
    if isinstance(held, mi.StructType):
        return suggest(wrong[1], [field.encode_name for field in held.fields])
    return suggest(wrong[1], map(str, held.cls)) if isinstance(held, mi.EnumType) else ""


def _innermost(info: mi.Type) -> mi.Type:
    match info:
        case mi.Metadata(type=inner) | mi.CollectionType(item_type=inner):
            return _innermost(inner)
        case mi.UnionType(types=(inner, mi.NoneType())):
            return _innermost(inner)
    return info
