"""Each hero is a seat. A prisoner goes with that of the hero who found them."""

from lonehand.engine import Action, Seating
from lonehand.rulesets.heroquest import actions as do
from lonehand.rulesets.heroquest.rules.armoury import contributions
from lonehand.rulesets.heroquest.rules.decisions import decider
from lonehand.rulesets.heroquest.state import State

_OF_A_FIGURE = (do.CorrectSquare, do.RemoveFigure, do.CorrectBody, do.CorrectMind)
_OF_A_HERO = (do.CorrectGold, do.GrantItem, do.RemoveItem)


def _needed(state: State, action: Action) -> list[str]:
    return [state.seat_of(figure) for figure in _concerned(state, action)]


def _concerned(state: State, action: Action) -> list[str]:
    if isinstance(action, _OF_A_FIGURE):
        return [action.figure]
    if isinstance(action, (do.Drink, *_OF_A_HERO)):
        return [action.hero]
    if isinstance(action, do.Buy):
        return [action.hero, *contributions(state, action)]
    if isinstance(action, do.Travel) and action.hero:
        return [decider(state).key, action.hero]
    return [decider(state).key]


SEATING = Seating[State](
    seats=lambda state: [key for key, hero in state.heroes.items() if not hero.captive],
    needed=_needed,
    corrections=(*_OF_A_FIGURE, *_OF_A_HERO),
)
