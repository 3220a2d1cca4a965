"""What a game is waiting for, which decides the actions that can be taken."""

from enum import StrEnum

from lonehand.engine import N_, Action, Objection, Side, _
from lonehand.rulesets.solo_heroes.state import State


class Decision(StrEnum):
    """What a game is waiting for. SCENE, CALL, OBSTACLE and SETBACK arise only with a referee."""

    TOWN = "TOWN"
    EXPLORING = "EXPLORING"
    SCENE = "SCENE"
    ENCOUNTER = "ENCOUNTER"
    DOOM = "DOOM"
    CALL = "CALL"
    OBSTACLE = "OBSTACLE"
    SETBACK = "SETBACK"


Decision.__name__ = "Phase"  # The schemas and the SDK were released with this name for it.

AT_LEISURE = (Decision.TOWN, Decision.EXPLORING, Decision.SCENE, Decision.OBSTACLE)
AFIELD = (Decision.SCENE, Decision.ENCOUNTER, Decision.OBSTACLE)
"""Out of town, with a referee."""


_NOT_NOW = {
    Decision.TOWN: ("not-in-town", N_("That cannot be done in town.")),
    Decision.EXPLORING: ("not-while-exploring", N_("That cannot be done while exploring.")),
    Decision.SCENE: (
        "not-between-encounters",
        N_("That cannot be done between the referee's encounters."),
    ),
    Decision.ENCOUNTER: ("not-in-an-encounter", N_("That cannot be done during an encounter.")),
    Decision.DOOM: (
        "doom-comes-first",
        N_("That cannot be done until the doom is defied or accepted."),
    ),
    Decision.CALL: (
        "call-comes-first",
        N_("That cannot be done until the referee's call is answered."),
    ),
    Decision.OBSTACLE: ("not-at-an-obstacle", N_("That cannot be done at an obstacle.")),
    Decision.SETBACK: (
        "setback-comes-first",
        N_("That cannot be done until the referee has chosen a setback."),
    ),
}


def decision(state: State) -> Decision:
    if state.fallen:
        return Decision.SETBACK
    if state.dooms:
        return Decision.DOOM
    if state.call:
        return Decision.CALL
    if state.encounter:
        return Decision.ENCOUNTER
    if state.in_town:
        return Decision.TOWN
    if state.venture.obstacle:
        return Decision.OBSTACLE
    return Decision.SCENE if state.refereed else Decision.EXPLORING


def not_now(state: State, action: Action) -> Objection:
    key, message = _NOT_NOW[decision(state)]
    return Objection(key, _(message))


def no_referee(state: State, action: Action) -> Objection | None:
    if action.side is Side.REFEREE and not state.refereed:
        return Objection("no-referee", _("A delve has no referee."))
    return None
