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

_Sentences = dict[Decision | None, str]
"""By what must be decided first. The one under None serves the other decisions."""

_CANNOT_CHOOSE_LEADER: _Sentences = {
    Decision.SHIPMENT: N_(
        "You cannot choose a leader now: pay for the shipment or cancel it first."
    ),
    Decision.RAID: N_("You cannot choose a leader now: the town is being raided."),
    Decision.DISCARD: N_("You cannot choose a leader now: discard down to the hand's limit first."),
    None: N_("You cannot choose a leader now: it is the {phase} phase."),
}
_CANNOT_BUILD: _Sentences = {
    Decision.LEADER: N_("You cannot build now: the town needs a leader first."),
    Decision.SHIPMENT: N_("You cannot build now: pay for the shipment or cancel it first."),
    Decision.RAID: N_("You cannot build now: the town is being raided."),
    Decision.DISCARD: N_("You cannot build now: discard down to the hand's limit first."),
    None: N_("You cannot build now: it is the {phase} phase."),
}
_CANNOT_SHIP: _Sentences = {
    Decision.LEADER: N_("You cannot order a shipment now: the town needs a leader first."),
    Decision.SHIPMENT: N_(
        "You cannot order a shipment now: pay for the shipment or cancel it first."
    ),
    Decision.RAID: N_("You cannot order a shipment now: the town is being raided."),
    Decision.DISCARD: N_(
        "You cannot order a shipment now: discard down to the hand's limit first."
    ),
    None: N_("You cannot order a shipment now: it is the {phase} phase."),
}
_CANNOT_RECRUIT: _Sentences = {
    Decision.LEADER: N_("You cannot recruit now: the town needs a leader first."),
    Decision.SHIPMENT: N_("You cannot recruit now: pay for the shipment or cancel it first."),
    Decision.RAID: N_("You cannot recruit now: the town is being raided."),
    Decision.DISCARD: N_("You cannot recruit now: discard down to the hand's limit first."),
    None: N_("You cannot recruit now: it is the {phase} phase."),
}
_CANNOT_DEFEND: _Sentences = {
    Decision.LEADER: N_("You cannot defend the town now: the town needs a leader first."),
    Decision.SHIPMENT: N_(
        "You cannot defend the town now: pay for the shipment or cancel it first."
    ),
    Decision.DISCARD: N_("You cannot defend the town now: discard down to the hand's limit first."),
    None: N_("You cannot defend the town now: it is the {phase} phase."),
}
_CANNOT_ATTACK: _Sentences = {
    Decision.LEADER: N_("You cannot attack now: the town needs a leader first."),
    Decision.SHIPMENT: N_("You cannot attack now: pay for the shipment or cancel it first."),
    Decision.RAID: N_("You cannot attack now: the town is being raided."),
    Decision.DISCARD: N_("You cannot attack now: discard down to the hand's limit first."),
    None: N_("You cannot attack now: it is the {phase} phase."),
}
_CANNOT_PICK_ATTACKERS: _Sentences = {
    Decision.LEADER: N_("You cannot pick attackers now: the town needs a leader first."),
    Decision.SHIPMENT: N_(
        "You cannot pick attackers now: pay for the shipment or cancel it first."
    ),
    Decision.RAID: N_("You cannot pick attackers now: the town is being raided."),
    Decision.DISCARD: N_("You cannot pick attackers now: discard down to the hand's limit first."),
    None: N_("You cannot pick attackers now: it is the {phase} phase."),
}
_CANNOT_GET_READY: _Sentences = {
    Decision.LEADER: N_("You cannot get ready for a fight now: the town needs a leader first."),
    Decision.SHIPMENT: N_(
        "You cannot get ready for a fight now: pay for the shipment or cancel it first."
    ),
    Decision.DISCARD: N_(
        "You cannot get ready for a fight now: discard down to the hand's limit first."
    ),
    None: N_("You cannot get ready for a fight now: it is the {phase} phase."),
}
_CANNOT_ATTACH: _Sentences = {
    Decision.LEADER: N_("You cannot attach an item now: the town needs a leader first."),
    Decision.SHIPMENT: N_(
        "You cannot attach an item now: pay for the shipment or cancel it first."
    ),
    Decision.RAID: N_("You cannot attach an item now: the town is being raided."),
    Decision.DISCARD: N_("You cannot attach an item now: discard down to the hand's limit first."),
    None: N_("You cannot attach an item now: it is the {phase} phase."),
}
_CANNOT_MOVE_ITEM: _Sentences = {
    Decision.LEADER: N_("You cannot move an item now: the town needs a leader first."),
    Decision.SHIPMENT: N_("You cannot move an item now: pay for the shipment or cancel it first."),
    Decision.RAID: N_("You cannot move an item now: the town is being raided."),
    Decision.DISCARD: N_("You cannot move an item now: discard down to the hand's limit first."),
    None: N_("You cannot move an item now: it is the {phase} phase."),
}
_CANNOT_DISCARD: _Sentences = {
    Decision.LEADER: N_("You cannot discard now: the town needs a leader first."),
    Decision.RAID: N_("You cannot discard now: the town is being raided."),
    None: N_("You cannot discard now: it is the {phase} phase."),
}
_CANNOT_END_PHASE: _Sentences = {
    Decision.LEADER: N_("You cannot end the phase now: the town needs a leader first."),
    Decision.SHIPMENT: N_("You cannot end the phase now: pay for the shipment or cancel it first."),
    Decision.RAID: N_("You cannot end the phase now: the town is being raided."),
    Decision.DISCARD: N_("You cannot end the phase now: discard down to the hand's limit first."),
}
_REFUSALS: dict[type[Action], tuple[str, _Sentences]] = {
    do.ChooseLeader: ("cannot-choose-leader-now", _CANNOT_CHOOSE_LEADER),
    do.Build: ("cannot-build-now", _CANNOT_BUILD),
    do.Ship: ("cannot-ship-now", _CANNOT_SHIP),
    do.Recruit: ("cannot-recruit-now", _CANNOT_RECRUIT),
    do.Defend: ("cannot-defend-now", _CANNOT_DEFEND),
    do.Conquer: ("cannot-attack-now", _CANNOT_ATTACK),
    do.PlanAttack: ("cannot-attack-now", _CANNOT_ATTACK),
    do.AddAttacker: ("cannot-pick-attackers-now", _CANNOT_PICK_ATTACKERS),
    do.RemoveAttacker: ("cannot-pick-attackers-now", _CANNOT_PICK_ATTACKERS),
    do.ReadyItem: ("cannot-get-ready-now", _CANNOT_GET_READY),
    do.PutAwayItem: ("cannot-get-ready-now", _CANNOT_GET_READY),
    do.AddPotion: ("cannot-get-ready-now", _CANNOT_GET_READY),
    do.RemovePotion: ("cannot-get-ready-now", _CANNOT_GET_READY),
    do.Attach: ("cannot-attach-now", _CANNOT_ATTACH),
    do.PickUp: ("cannot-move-item-now", _CANNOT_MOVE_ITEM),
    do.MarkCard: ("cannot-discard-now", _CANNOT_DISCARD),
    do.Discard: ("cannot-discard-now", _CANNOT_DISCARD),
    do.EndPhase: ("cannot-end-phase-now", _CANNOT_END_PHASE),
}


def decision(state: State) -> Decision:
    if state.needs_leader:
        return Decision.LEADER
    return Decision.SHIPMENT if state.shipping else _BY_PHASE[state.phase]


def not_now(state: State, action: Action) -> Objection:
    """Why an action is out of season. A card that could not be played anyway says that instead."""
    if isinstance(action, do.Build | do.Ship | do.Recruit) and (fault := unplayable(state, action)):
        return fault
    key, sentences = _REFUSALS[type(action)]
    message = sentences.get(decision(state)) or sentences[None]
    return Objection(key, _(message, phase=words.phase_name(state.phase)), rule="turn-sequence")
