"""What a game is waiting for, which decides the actions that can be taken."""

from lonehand.engine import N_, Action, Objection, Side, _
from lonehand.rulesets.solo_heroes.state import Phase, State

AT_LEISURE = (Phase.TOWN, Phase.EXPLORING, Phase.SCENE, Phase.OBSTACLE)
AFIELD = (Phase.SCENE, Phase.ENCOUNTER, Phase.OBSTACLE)
"""Out of town, with a referee."""


_NOT_NOW = {
    Phase.TOWN: ("not-in-town", N_("That cannot be done in town.")),
    Phase.EXPLORING: ("not-while-exploring", N_("That cannot be done while exploring.")),
    Phase.SCENE: (
        "not-between-encounters",
        N_("That cannot be done between the referee's encounters."),
    ),
    Phase.ENCOUNTER: ("not-in-an-encounter", N_("That cannot be done during an encounter.")),
    Phase.DOOM: (
        "doom-comes-first",
        N_("That cannot be done until the doom is defied or accepted."),
    ),
    Phase.CALL: (
        "call-comes-first",
        N_("That cannot be done until the referee's call is answered."),
    ),
    Phase.OBSTACLE: ("not-at-an-obstacle", N_("That cannot be done at an obstacle.")),
    Phase.SETBACK: (
        "setback-comes-first",
        N_("That cannot be done until the referee has chosen a setback."),
    ),
}


def decision(state: State) -> Phase:
    return state.phase


def not_now(state: State, action: Action) -> Objection:
    key, message = _NOT_NOW[state.phase]
    return Objection(key, _(message))


def no_referee(state: State, action: Action) -> Objection | None:
    if action.side is Side.REFEREE and not state.refereed:
        return Objection("no-referee", _("A delve has no referee."))
    return None
