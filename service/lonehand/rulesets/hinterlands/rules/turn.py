"""The Scout and Visitors phases, which begin a turn, and ending a phase early."""

from lonehand.engine import N_, Choice, Objection, Table, _, offer, rule
from lonehand.rulesets.hinterlands.actions import EndPhase
from lonehand.rulesets.hinterlands.content.cards import CLEARING, SWAMP
from lonehand.rulesets.hinterlands.events.turns import CardsDrawn, FoeScouted, PhaseEnded, TurnBegan
from lonehand.rulesets.hinterlands.rules.decisions import Decision
from lonehand.rulesets.hinterlands.rules.decks import draw
from lonehand.rulesets.hinterlands.rules.equipment import finish_equipping, loose_item_first
from lonehand.rulesets.hinterlands.rules.totals import totals
from lonehand.rulesets.hinterlands.state import DeckName, Phase, State


def scout_phase(table: Table[State]) -> Phase:
    """Each empty territory on the border gets a foe, unless it is the Swamp or a Clearing."""
    state = table.state
    table.emit(TurnBegan(state.turn + 1))
    for territory in state.content.border(state.captured):
        if territory not in state.foes and state.lands[territory] not in (SWAMP, CLEARING):
            for foe in draw(table, DeckName.FOE, 1):
                table.emit(FoeScouted(territory, foe))
    return Phase.VISITORS


def visitors_phase(table: Table[State]) -> Phase:
    """Draw a Town card for each visitor."""
    if cards := draw(table, DeckName.TOWN, totals(table.state).visitors):
        table.emit(CardsDrawn(cards))
    return Phase.BUILD


def _cannot_end_phase(state: State, action: EndPhase) -> Objection | None:
    return loose_item_first(state)


def _offer_end_phase(state: State, action: EndPhase) -> Choice:
    if state.phase is Phase.EQUIP:
        return offer(action, _("Finish equipping"), N_("Turn"))
    if state.phase is Phase.CONQUEST:
        return offer(action, _("Do not attack"), N_("Turn"))
    return offer(action, _("Play no card"), N_("Turn"))


@rule(
    Decision.BUILD,
    Decision.RECRUIT,
    Decision.CONQUEST,
    Decision.EQUIP,
    unless=_cannot_end_phase,
    offer=_offer_end_phase,
)
def end_phase(table: Table[State], action: EndPhase) -> Phase:
    """Playing a card, attacking and equipping are all optional."""
    phase = table.state.phase
    table.emit(PhaseEnded(phase))
    if phase is Phase.EQUIP:
        return finish_equipping(table)
    return Phase.EQUIP if phase is Phase.CONQUEST else Phase.RAIDERS
