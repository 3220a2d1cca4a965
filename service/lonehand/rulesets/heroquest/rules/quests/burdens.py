"""Taking up heavy things, and putting them down."""

from msgspec.structs import replace

from lonehand.engine import N_, Choice, Objection, Table, _, offer, rule
from lonehand.rulesets.heroquest.actions import PutDown
from lonehand.rulesets.heroquest.content.board import share_area
from lonehand.rulesets.heroquest.events.belongings import TreasureGained
from lonehand.rulesets.heroquest.events.quests import BurdenMoved
from lonehand.rulesets.heroquest.formats.quests.model import QuestBurden
from lonehand.rulesets.heroquest.rules.decisions import Decision, decider
from lonehand.rulesets.heroquest.rules.figures import sees_a_monster
from lonehand.rulesets.heroquest.rules.quests.cues import layout_of
from lonehand.rulesets.heroquest.state import Hero, Standing, State
from lonehand.rulesets.heroquest.state.quest_pieces import Burden


def _written(state: State) -> dict[str, QuestBurden]:
    return {f"burden-{n}": each for n, each in enumerate(layout_of(state).quest.burdens, 1)}


def burdens_in_reach(state: State) -> dict[str, Burden]:
    here = decider(state).square
    return {b.key: b for b in state.burdens if b.square and share_area(b.square, here)}


def cannot_take_up(state: State, hero: Hero) -> Objection | None:
    if state.burden_of(hero.key):
        return Objection(
            "one-burden-at-a-time", _("A hero carries one burden at a time."), "burdens"
        )
    if sees_a_monster(state, hero):
        message = _("A hero cannot take up a burden with a monster in sight.")
        return Objection("monster-in-sight", message, "burdens")
    return None


def take_up(table: Table[State], hero: Hero, burden: Burden) -> None:
    table.emit(BurdenMoved(replace(burden, square=None, carrier=hero.key), hero.key))


def _cannot_put_down(state: State, action: PutDown) -> Objection | None:
    if state.burden_of(state.turn.hero):
        return None
    return Objection("no-burden", _("This hero carries no burden."), "burdens")


def _offer_put_down(state: State, action: PutDown) -> Choice:
    burden = state.burden_of(state.turn.hero)
    assert burden
    label = _('Put down "{name}"', name=burden.name)
    return offer(action, label, N_("Gear"), subject=state.turn.hero, target=burden.key)


@rule(Decision.TURN, unless=_cannot_put_down, offer=_offer_put_down)
def put_down(table: Table[State], action: PutDown) -> None:
    """It lies where the hero stands, unless it is one that goes back to where it was found."""
    _drop(table, decider(table.state))


def _drop(table: Table[State], hero: Hero) -> None:
    if burden := table.state.burden_of(hero.key):
        written = _written(table.state)[burden.key]
        square = written.square if written.returns or hero.in_rock else hero.square
        table.emit(BurdenMoved(replace(burden, square=square, carrier=None)))


def see_to_burdens(table: Table[State]) -> None:
    """Place those that have come into view, and take them from the dead and from the safe."""
    state = table.state
    known = {burden.key: burden for burden in state.burdens}
    for key, written in _written(state).items():
        if key not in known and state.chart.shows(written.square):
            seen = Burden(key, written.name, written.square, written.slows, written.hands_full)
            table.emit(BurdenMoved(seen))
        elif key in known and (hero := state.heroes.get(known[key].carrier or "")):
            if hero.standing is not Standing.ON_BOARD:
                _drop(table, hero)
            elif hero.square in state.chart.ways_out:
                table.emit(BurdenMoved(replace(known[key], carrier=None), hero.key))
                if written.gold:
                    table.emit(TreasureGained(hero.key, (), written.gold, hero.gold + written.gold))
