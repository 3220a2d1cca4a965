"""A good next move, from the view and the choices alone."""

from collections.abc import Sequence

from lonehand.engine import Choice, Hint, _
from lonehand.rulesets.solo_heroes import actions as do
from lonehand.rulesets.solo_heroes.content import Content
from lonehand.rulesets.solo_heroes.hint import delving, fighting
from lonehand.rulesets.solo_heroes.hint.advice import Advisor
from lonehand.rulesets.solo_heroes.hint.outfitting import outfit
from lonehand.rulesets.solo_heroes.rules.decisions import Decision
from lonehand.rulesets.solo_heroes.state import OBSTACLE, Progress
from lonehand.rulesets.solo_heroes.view import View

MOST_TRIPS = 30
"""The advisor gives up an adventure that this many have not won."""


def hint(view: View, choices: Sequence[Choice], content: Content) -> Hint:
    advice = _advise(Advisor(content, view, choices))
    return advice or Hint(choices[0].key, _("Nothing else is better."))


def _advise(advisor: Advisor) -> Hint | None:
    view = advisor.view
    if view.situation is Decision.DOOM:
        return advisor.advise(do.DefyDeath(), _("Hit points come back, and a life does not."))
    if view.situation is Decision.CALL:
        return advisor.advise(do.AnswerCall(), _("The referee is waiting for the roll."))
    if view.encounter:
        return fighting.advise(advisor, view.encounter)
    if view.situation is Decision.OBSTACLE:
        return advisor.advise(do.Overcome(OBSTACLE), _("It is the way on."))
    return _in_town(advisor) if view.situation is Decision.TOWN else delving.advise(advisor)


def _in_town(advisor: Advisor) -> Hint | None:
    view, progress = advisor.view, advisor.view.adventure.progress
    if progress is Progress.WON:
        return advisor.advise(do.Retire(), _("Retiring now wins the game."))
    exhausted = view.map.rooms and not any(delving.errands(view))
    left = view.adventure.turns_left
    too_late = progress is Progress.FAILED or (
        left is not None and left <= view.adventure.road_turns
    )
    if too_late or exhausted or view.adventure.trips >= MOST_TRIPS:
        return advisor.advise(do.Retire(), _("The goal is out of your reach."))
    return outfit(advisor) or advisor.advise(do.SetOut(), _("You are as ready as you can be."))
