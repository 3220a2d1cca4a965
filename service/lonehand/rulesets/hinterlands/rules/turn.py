"""The turn sequence.

A phase, and the rule for an action, returns the phase that comes next, or None if the game must
wait for the player where it is.
"""

from collections.abc import Callable
from functools import wraps
from typing import Any

from lonehand.rulesets.hinterlands import building, conquest, equipment, logistics, party, raids
from lonehand.rulesets.hinterlands.actions import EndPhase
from lonehand.rulesets.hinterlands.decisions import Decision, refuse, require
from lonehand.rulesets.hinterlands.decks import draw, tell_fortune
from lonehand.rulesets.hinterlands.events.turns import (
    CardsDrawn,
    PhaseEnded,
    PhaseReached,
    TurnBegan,
)
from lonehand.rulesets.hinterlands.leader import choose_leader
from lonehand.rulesets.hinterlands.setup import set_up
from lonehand.rulesets.hinterlands.state import DeckName, Phase, Table
from lonehand.rulesets.hinterlands.totals import totals


def scout_phase(table: Table) -> Phase:
    table.emit(TurnBegan(table.state.turn + 1))
    conquest.scout(table)
    return Phase.VISITORS


def visitors_phase(table: Table) -> Phase:
    if cards := draw(table, DeckName.TOWN, totals(table.state).visitors):
        table.emit(CardsDrawn(cards))
    return Phase.BUILD


PHASES: dict[Phase, Callable[[Table], Phase | None]] = {
    Phase.SCOUT: scout_phase,
    Phase.VISITORS: visitors_phase,
    Phase.BUILD: building.build_phase,
    Phase.RECRUIT: building.recruit_phase,
    Phase.RAIDERS: raids.raiders_phase,
    Phase.CONQUEST: conquest.conquest_phase,
    Phase.EQUIP: equipment.equip_phase,
    Phase.LOGISTICS: logistics.logistics_phase,
}


def end_phase(table: Table, action: EndPhase) -> Phase:
    state = table.state
    optional = (Decision.BUILD, Decision.RECRUIT, Decision.CONQUEST, Decision.EQUIP)
    require(state, "end the phase", *optional)
    refuse(equipment.loose_objection(state), "equip")
    table.emit(PhaseEnded(state.phase))
    if state.phase is Phase.EQUIP:
        return equipment.finish_equipping(table)
    return Phase.EQUIP if state.phase is Phase.CONQUEST else Phase.RAIDERS


def _playing_on(rule: Callable[[Table, Any], Phase | None]) -> Callable[[Table, Any], None]:
    """A rule, followed by every phase that has nothing to decide."""

    @wraps(rule)
    def play(table: Table, given: Any) -> None:
        phase = rule(table, given)
        while phase:
            following = PHASES[phase](table)
            if following is None:
                table.emit(PhaseReached(phase))
            phase = following

    return play


start = _playing_on(set_up)

RULES = [
    _playing_on(choose_leader),
    _playing_on(building.build),
    _playing_on(building.ship),
    building.cancel_shipment,
    _playing_on(building.recruit),
    _playing_on(raids.defend),
    _playing_on(conquest.conquer),
    conquest.plan_attack,
    conquest.add_attacker,
    conquest.remove_attacker,
    party.ready_item,
    party.put_away_item,
    party.add_potion,
    party.remove_potion,
    _playing_on(equipment.attach),
    equipment.pick_up,
    logistics.mark_card,
    logistics.unmark_card,
    _playing_on(logistics.discard),
    _playing_on(end_phase),
    tell_fortune,
]
