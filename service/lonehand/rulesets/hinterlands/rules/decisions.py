"""What a game can be waiting for, which decides the actions that are in season."""

from enum import StrEnum

from lonehand.engine import N_, Action, Objection, _
from lonehand.rulesets.hinterlands import actions as do
from lonehand.rulesets.hinterlands import words
from lonehand.rulesets.hinterlands.rules.hand import unplayable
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

_NO_ATTACK = "cannot-attack-now", N_("You cannot attack now: {reason}.")
_NO_PARTY = "cannot-pick-attackers-now", N_("You cannot pick attackers now: {reason}.")
_NO_FIGHT = "cannot-get-ready-now", N_("You cannot get ready for a fight now: {reason}.")
_NO_DISCARD = "cannot-discard-now", N_("You cannot discard now: {reason}.")
_REFUSALS: dict[type[Action], tuple[str, str]] = {
    do.ChooseLeader: ("cannot-choose-leader-now", N_("You cannot choose a leader now: {reason}.")),
    do.Build: ("cannot-build-now", N_("You cannot build now: {reason}.")),
    do.Ship: ("cannot-ship-now", N_("You cannot order a shipment now: {reason}.")),
    do.Recruit: ("cannot-recruit-now", N_("You cannot recruit now: {reason}.")),
    do.Defend: ("cannot-defend-now", N_("You cannot defend the town now: {reason}.")),
    do.Conquer: _NO_ATTACK,
    do.PlanAttack: _NO_ATTACK,
    do.AddAttacker: _NO_PARTY,
    do.RemoveAttacker: _NO_PARTY,
    do.ReadyItem: _NO_FIGHT,
    do.PutAwayItem: _NO_FIGHT,
    do.AddPotion: _NO_FIGHT,
    do.RemovePotion: _NO_FIGHT,
    do.Attach: ("cannot-attach-now", N_("You cannot attach an item now: {reason}.")),
    do.PickUp: ("cannot-move-item-now", N_("You cannot move an item now: {reason}.")),
    do.MarkCard: _NO_DISCARD,
    do.Discard: _NO_DISCARD,
    do.EndPhase: ("cannot-end-phase-now", N_("You cannot end the phase now: {reason}.")),
}

_FIRST = {
    Decision.LEADER: N_("the town needs a leader first"),
    Decision.SHIPMENT: N_("pay for the shipment or cancel it first"),
    Decision.RAID: N_("the town is being raided"),
    Decision.DISCARD: N_("discard down to the hand's limit first"),
}


def decision(state: State) -> Decision:
    if state.needs_leader:
        return Decision.LEADER
    return Decision.SHIPMENT if state.shipping else _BY_PHASE[state.phase]


def not_now(state: State, action: Action) -> Objection:
    """Why an action is out of season. A card that could not be played anyway says that instead."""
    if isinstance(action, do.Build | do.Ship | do.Recruit) and (fault := unplayable(state, action)):
        return fault
    if first := _FIRST.get(decision(state)):
        reason = _(first)
    else:
        reason = _("it is the {phase} phase", phase=words.phase_name(state.phase))
    key, message = _REFUSALS[type(action)]
    return Objection(key, _(message, reason=reason), rule="turn-sequence")
