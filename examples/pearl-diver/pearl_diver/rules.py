"""The rules: dive for as long as you dare, and earn enough by dusk."""

from fractions import Fraction

from lonehand.engine import (
    D6,
    N_,
    Choice,
    Objection,
    Probability,
    Rulebook,
    Status,
    Stream,
    Table,
    _,
    offer,
    rule,
)
from pearl_diver.actions import Descend, Surface
from pearl_diver.events import DayBegan, DiveBegan, DiveEnded, Found
from pearl_diver.setup import Setup
from pearl_diver.state import State
from pearl_diver.words import BREATH_SPENT

BREATH = Stream("breath", own=True)


def start(table: Table[State], setup: Setup) -> None:
    rules = table.state.content.rules
    table.emit(DayBegan(setup.dives, goal=setup.dives * rules.coins_for_each_dive))
    table.emit(DiveBegan(rules.breath))


def _cannot_descend(state: State, action: Descend) -> Objection | None:
    if len(state.haul) == len(state.content.finds):
        return Objection("on-the-sea-floor", _("You are on the sea floor."))
    return None


def _offer_descend(state: State, action: Descend) -> Choice:
    chance = Fraction(sum(face <= state.breath for face in D6.sides), len(D6.sides))
    return offer(action, _("Swim deeper"), N_("Dive"), chance=Probability.of(chance))


@rule(unless=_cannot_descend, offer=_offer_descend)
def descend(table: Table[State], action: Descend) -> None:
    """A fathom costs a die's worth of breath. A diver who has too little drops the haul."""
    state = table.state
    left = state.breath - table.roll(D6, BREATH_SPENT, BREATH)
    if left < 0:
        table.emit(DiveEnded(dropped=True, coins=state.coins))
    else:
        table.emit(Found(list(state.content.finds)[len(state.haul)], breath=left))


def _cannot_surface(state: State, action: Surface) -> Objection | None:
    if not state.haul:
        return Objection("not-under-water", _("You have not dived yet."))
    return None


def _offer_surface(state: State, action: Surface) -> Choice:
    return offer(action, _("Surface, and sell for {worth}", worth=state.haul_worth), N_("Dive"))


@rule(unless=_cannot_surface, offer=_offer_surface)
def surface(table: Table[State], action: Surface) -> None:
    """Coming up is free."""
    table.emit(DiveEnded(dropped=False, coins=table.state.coins + table.state.haul_worth))


def play_on(table: Table[State], result: None) -> None:
    """After a dive comes the next one, or dusk."""
    state = table.state
    if state.haul:
        return
    if state.dives_left:
        table.emit(DiveBegan(state.content.rules.breath))
    elif state.coins >= state.goal:
        table.end(Status.WON, N_("A_GOOD_DAY"), state.coins)
    else:
        table.end(Status.LOST, N_("A_LEAN_DAY"), state.coins)


RULEBOOK = Rulebook[State]([descend, surface], play_on=play_on)
