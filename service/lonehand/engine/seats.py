"""Who may take which action: by role, by mode, and by the seats that a player holds."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from lonehand.engine.language import _
from lonehand.engine.model import Action, Resign, Role, Side, State
from lonehand.engine.refusals import Code, Refusal, RollsNeeded

S = TypeVar("S", bound=State)

Seats = tuple[str, ...]
"""The seats that a caller holds. One who holds none is not tied to any."""


@dataclass(frozen=True, kw_only=True)
class Seating(Generic[S]):
    """How a game is shared among several players. A seat is a part that one of them can run.

    The game also names a seat in each `Prompt`, and in each of the player's rolls by `Stream.by`.
    """

    seats: Callable[[S], Collection[str]]
    """The seats of one game."""
    needed: Callable[[S, Any], Collection[str]]
    """Those that a player must hold to take an action. It must cope with any value."""
    corrections: Collection[type[Action]] = ()
    """The corrections that a player may make for their own seats."""


def only_watching() -> Refusal:
    return _refusal("watchers-cannot-act", _("A WATCH token cannot act."))


def forbidden(
    action: type[Action], role: Role, *, strict: bool, seating: Seating[Any] | None = None
) -> Refusal | None:
    """Why a caller may never take an action. Only one who holds seats has a `seating`."""
    referees = action.side is Side.REFEREE or action.correction
    if role is Role.WATCH:
        return only_watching()
    if role is Role.REFEREE and not referees:
        return _refusal("referees-do-not-play", _("A REFEREE token cannot act for the heroes."))
    if role is Role.PLAY and referees and not (seating and action in seating.corrections):
        message = _("Only the game's owner or its referee can do that.")
        return _refusal("only-the-owner-referees", message)
    if seating and action is Resign:
        return _refusal("seats-cannot-resign", _("One seat cannot resign for the whole table."))
    if strict and action.correction:
        return _refusal("strict-allows-no-corrections", _("A strict game allows no corrections."))
    return None


def forbidden_roll(roll: RollsNeeded, role: Role, held: Seats) -> Refusal | None:
    """Why a caller may not enter a roll. The monsters' dice are for anyone who is not watching."""
    if role is Role.WATCH or (role is Role.REFEREE and not roll.foes):
        return forbidden(Action, role, strict=False)
    return another_seat([roll.wanted.seat] if roll.wanted.seat else (), held)


def another_seat(needed: Collection[str], held: Seats) -> Refusal | None:
    """Why a caller with these seats may not do what needs those."""
    for seat in needed:
        if held and seat not in held:
            message = _(
                "That is for {seat!r}, and you play only {held}.", seat=seat, held=", ".join(held)
            )
            return _refusal("another-seat", message)
    return None


def _refusal(key: str, message: str) -> Refusal:
    return Refusal(Code.FORBIDDEN, message, key=key)
