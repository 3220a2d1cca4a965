"""Resting, and setting out from town."""

from lonehand.engine import (
    N_,
    Choice,
    Objection,
    Table,
    _,
    ngettext,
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
from lonehand.rulesets.solo_heroes.rules import clock, deadline, rooms
from lonehand.rulesets.solo_heroes.rules.decisions import Decision
from lonehand.rulesets.solo_heroes.rules.safety import begin_adventure
from lonehand.rulesets.solo_heroes.state import Hero, State

_ILLS = frozenset({Condition.SICK, Condition.DISEASED, Condition.BLIND, Condition.WEAKENED})


def _offer_set_out(state: State, action: SetOut) -> Choice:
    label = _("Set out") if state.venture.open else _("Set out on a new adventure")
    return offer(action, label, N_("Town"))


@rule(Decision.TOWN, offer=_offer_set_out)
def set_out(table: Table[State], action: SetOut) -> None:
    """The hero goes back to the adventure under way, or else begins a new one."""
    state = table.state
    if not state.venture.open:
        begin_adventure(table)
    table.emit(TownLeft(state.venture.trips + 1))
    deadline.walk_the_road(table)
    if state.underground:
        clock.keep_light(table)
        rooms.arrive(table, state.dungeon.room(state.dungeon.entrance))


def _days_to_mend(content: Content, hero: Hero) -> int:
    """A day for each hit point, ten for an illness, and one to prepare spells."""
    ill = not _ILLS.isdisjoint(hero.conditions)
    spent = len(hero.spells) < len(hero.prepared)
    return max(hero.max_hit_points - hero.hit_points, content.rules.illness_days * ill, int(spent))


def _days_of_rest(state: State) -> tuple[int, bool]:
    """How long a rest in town would last, and whether that leaves too little time for the goal."""
    days, left = _days_to_mend(state.content, state.hero), deadline.turns_left(state)
    if left is None:
        return days, False
    spare = deadline.days_to_spare(state.content, left, state.venture.road_turns)
    return (min(days, spare), False) if spare else (days, True)


def _cannot_rest(state: State, action: Rest) -> Objection | None:
    if state.in_town and not _days_to_mend(state.content, state.hero):
        return Objection("already-rested", _("You are rested already."))
    return None


def _offer_rest(state: State, action: Rest) -> Choice:
    if not state.in_town:
        return offer(action, _("Rest for a turn"), N_("Recover"))
    days, too_long = _days_of_rest(state)
    if too_long:
        label = _("Rest until whole, though your goal cannot wait")
    elif days < _days_to_mend(state.content, state.hero):
        label = ngettext(
            "Rest for the {count} day that you can spare",
            "Rest for the {count} days that you can spare",
            days,
        )
    else:
        label = _("Rest until whole")
    return offer(action, label, N_("Town"), concedes=too_long)


@rule(Decision.TOWN, Decision.EXPLORING, Decision.SCENE, unless=_cannot_rest, offer=_offer_rest)
def rest(table: Table[State], action: Rest) -> None:
    """In town, a day mends a hit point. Elsewhere a rest is a turn, and ends weariness."""
    state, hero = table.state, table.state.hero
    if state.in_town:
        days, _too_long = _days_of_rest(state)
        turn = state.turn + days * state.content.rules.turns_a_day
        table.emit(Recuperated(days, turn, min(hero.max_hit_points, hero.hit_points + days)))
        clock.expire(table)
        return
    table.emit(BreathCaught(state.turn + 1))
    clock.end(table, {Condition.WEARY})
    rooms.spend_turns(table)
