"""Running the rules on a game's own terms: its seed, its mode, and who rolls its dice.

With table dice, an action that lacks a face is stored as a pause, which changes no state. Each
roll then runs the action again from its start, with all the faces so far.
"""

from collections.abc import Sequence

from lonehand.engine import (
    Action,
    Die,
    Face,
    Illegal,
    Invalid,
    Position,
    Refusal,
    Role,
    RollsNeeded,
    Seats,
    Step,
    _,
    ngettext,
)
from lonehand.engine.seats import forbidden_roll
from lonehand.store.records import DiceMode, Header, Mode, Pause

Faces = Sequence[Face | None]


def decide(
    position: Position,
    header: Header,
    action: Action,
    role: Role = Role.OWNER,
    seats: Seats = (),
    rolls: Faces = (),
) -> Step:
    return position.decide(
        action,
        position.dice(header.seed),
        role=role,
        seats=seats,
        strict=header.mode is Mode.STRICT,
        entered=None if header.dice is DiceMode.SEEDED else rolls,
        foes=header.dice is DiceMode.TABLE_ALL,
    )


def resume(position: Position, header: Header, pause: Pause, faces: Faces = ()) -> Step:
    action = position.ruleset.read_action(pause.action)
    return decide(position, header, action, pause.role, pause.seats, (*pause.rolls, *faces))


def awaited(position: Position, header: Header, pause: Pause | None) -> RollsNeeded | None:
    """The roll that a game is waiting for. A pause lapses if later rules have no such roll."""
    try:
        if pause is not None:
            resume(position.copy().remember(), header, pause)
    except RollsNeeded as wanted:
        return wanted
    except Refusal:
        pass
    return None


def require_no_pause(position: Position, header: Header, pause: Pause | None) -> None:
    if roll := awaited(position, header, pause):
        message = _("The game is waiting for dice.")
        raise Illegal(f"{message} {roll.message}", key="waiting-for-dice")


def require_roll(
    position: Position, header: Header, pause: Pause | None, role: Role, seats: Seats, faces: Faces
) -> None:
    """Refuse some faces unless they answer the awaited roll, and come from one who may make it."""
    roll = awaited(position, header, pause)
    if roll is None:
        raise Illegal(_("The game is not waiting for table dice."), key="no-roll-is-pending")
    if refusal := forbidden_roll(roll, role, seats):
        raise refusal
    if len(faces) != roll.wanted.count:
        message = ngettext("You sent {count} face.", "You sent {count} faces.", len(faces))
        raise Invalid(f"{roll.message} {message}", key="wrong-number-of-faces", field="faces")
    die = Die(roll.wanted.die, roll.wanted.faces)
    for place, face in enumerate(faces):
        if face is not None:
            die.read(face, field=f"faces[{place}]")
