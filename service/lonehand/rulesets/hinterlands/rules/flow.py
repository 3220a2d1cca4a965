"""Playing on to the next decision.

A phase, and the rule for an action, returns the phase that comes next, or None if the game must
wait for the player where it is.
"""

from collections.abc import Callable

from lonehand.engine import Table
from lonehand.rulesets.hinterlands.events.turns import PhaseReached
from lonehand.rulesets.hinterlands.rules import (
    building,
    conquest,
    equipment,
    logistics,
    raids,
    turn,
)
from lonehand.rulesets.hinterlands.state import Phase, State

_PHASES: dict[Phase, Callable[[Table[State]], Phase | None]] = {
    Phase.SCOUT: turn.scout_phase,
    Phase.VISITORS: turn.visitors_phase,
    Phase.BUILD: building.build_phase,
    Phase.RECRUIT: building.recruit_phase,
    Phase.RAIDERS: raids.raiders_phase,
    Phase.CONQUEST: conquest.conquest_phase,
    Phase.EQUIP: equipment.equip_phase,
    Phase.LOGISTICS: logistics.logistics_phase,
}
_MOST_UNATTENDED_TURNS = 20
"""House rules can leave a town with nothing to decide for ever. It then waits to build."""


def play_on(table: Table[State], phase: Phase | None) -> None:
    """Play a phase and those after it, until one has something to decide."""
    last_turn = table.state.turn + _MOST_UNATTENDED_TURNS
    while phase:
        is_stalled = phase is Phase.BUILD and table.state.turn > last_turn
        following = None if is_stalled else _PHASES[phase](table)
        if following is None:
            table.emit(PhaseReached(phase))
        phase = following
