"""What a game can be waiting for, which decides the actions that are in season."""

from enum import StrEnum

from lonehand.engine import Illegal
from lonehand.rulesets.hinterlands.state import Phase, State


class Decision(StrEnum):
    """The kinds of prompt."""

    LEADER = "LEADER"
    BUILD = "BUILD"
    SHIPMENT = "SHIPMENT"
    RECRUIT = "RECRUIT"
    RAID = "RAID"
    CONQUEST = "CONQUEST"
    EQUIP = "EQUIP"
    DISCARD = "DISCARD"


_BY_PHASE = {
    Phase.BUILD: Decision.BUILD,
    Phase.RECRUIT: Decision.RECRUIT,
    Phase.RAIDERS: Decision.RAID,
    Phase.CONQUEST: Decision.CONQUEST,
    Phase.EQUIP: Decision.EQUIP,
    Phase.LOGISTICS: Decision.DISCARD,
}

_FIRST = {
    Decision.LEADER: "the town needs a leader first",
    Decision.SHIPMENT: "pay for the shipment or cancel it first",
    Decision.RAID: "the town is being raided",
    Decision.DISCARD: "discard down to the hand's limit first",
}


def decision(state: State) -> Decision:
    if state.needs_leader:
        return Decision.LEADER
    return Decision.SHIPMENT if state.shipping else _BY_PHASE[state.phase]


def require(state: State, doing: str, *allowed: Decision) -> None:
    """Refuse an action out of season. `doing` completes "You cannot ... now"."""
    if (waiting := decision(state)) not in allowed:
        why = _FIRST.get(waiting, f"it is the {state.phase.title()} phase")
        raise Illegal(f"You cannot {doing} now: {why}.", rule="turn-sequence")


def refuse(objection: str | None, rule: str) -> None:
    """Turn what keeps a choice off the list into the refusal of its action."""
    if objection:
        raise Illegal(objection, rule=rule)
