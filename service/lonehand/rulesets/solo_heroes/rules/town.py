"""Resting, and setting out from town."""

from lonehand.engine import (
    Choice,
    Objection,
    Table,
    _,
    offer,
    rule,
)
from lonehand.rulesets.solo_heroes.actions import (
    Rest,
    SetOut,
)
from lonehand.rulesets.solo_heroes.content import Content
from lonehand.rulesets.solo_heroes.content.conditions import Condition
from lonehand.rulesets.solo_heroes.events.adventure import BreathCaught, Recuperated, TownLeft
from lonehand.rulesets.solo_heroes.rules import clock, rooms
from lonehand.rulesets.solo_heroes.rules.decisions import Decision
from lonehand.rulesets.solo_heroes.rules.safety import begin_adventure
from lonehand.rulesets.solo_heroes.state import Hero, State

_ILLS = frozenset({Condition.SICK, Condition.DISEASED, Condition.BLIND, Condition.WEAKENED})


def _offer_set_out(state: State, action: SetOut) -> Choice:
    label = _("Set out") if state.venture.open else _("Set out on a new adventure")
    return offer(action, label, _("Town"))


@rule(Decision.TOWN, offer=_offer_set_out)
def set_out(table: Table[State], action: SetOut) -> None:
    """The hero goes back to the adventure under way, or else begins a new one."""
    state = table.state
    if not state.venture.open:
        begin_adventure(table)
    table.emit(TownLeft(state.venture.trips + 1))
    if state.underground:
        clock.keep_light(table)
        rooms.arrive(table, state.dungeon.room(state.dungeon.entrance))


def _days_to_mend(content: Content, hero: Hero) -> int:
    """A day for each hit point, ten for an illness, and one to prepare spells."""
    ill = not _ILLS.isdisjoint(hero.conditions)
    spent = len(hero.spells) < len(hero.prepared)
    return max(hero.max_hit_points - hero.hit_points, content.rules.illness_days * ill, int(spent))


def _cannot_rest(state: State, action: Rest) -> Objection | None:
    if state.in_town and not _days_to_mend(state.content, state.hero):
        return Objection("already-rested", _("You are rested already."))
    return None


def _offer_rest(state: State, action: Rest) -> Choice:
    if state.in_town:
        return offer(action, _("Rest until whole"), _("Town"))
    return offer(action, _("Rest for a turn"), _("Recover"))


@rule(Decision.TOWN, Decision.EXPLORING, Decision.SCENE, unless=_cannot_rest, offer=_offer_rest)
def rest(table: Table[State], action: Rest) -> None:
    """A rest in town lasts until the hero is whole. Elsewhere it is a turn, and ends weariness."""
    state, hero = table.state, table.state.hero
    if state.in_town:
        days = _days_to_mend(state.content, hero)
        turn = state.turn + days * state.content.rules.turns_a_day
        table.emit(Recuperated(days, turn, hero.max_hit_points))
        clock.expire(table)
        return
    table.emit(BreathCaught(state.turn + 1))
    clock.end(table, {Condition.WEARY})
    rooms.spend_turns(table)
