"""The advisor. It looks one decision ahead, and sees only what the player sees."""

from collections.abc import Sequence

from lonehand.engine import Choice, Hint, Resign, _
from lonehand.rulesets.hinterlands.actions import ChooseLeader
from lonehand.rulesets.hinterlands.content import Content
from lonehand.rulesets.hinterlands.hint import cards, fights, items
from lonehand.rulesets.hinterlands.hint.advice import Advice
from lonehand.rulesets.hinterlands.state import Phase
from lonehand.rulesets.hinterlands.view import View

_LAST_TURN = 500
"""House rules can leave a town that neither wins nor runs out of Fame."""


def hint(view: View, choices: Sequence[Choice], content: Content) -> Hint:
    advice = _advise(content, view, choices)
    keys = {choice.action: choice.key for choice in choices}
    return Hint(keys[advice.action], advice.reason)


def _advise(content: Content, view: View, choices: Sequence[Choice]) -> Advice:
    if view.turn > _LAST_TURN:
        return Advice(
            Resign(), _("After {turns} turns, there is no end in sight.", turns=_LAST_TURN)
        )
    if isinstance(choices[0].action, ChooseLeader):
        return cards.choose_leader(content, view)
    if view.discarding:
        return cards.discard(content, view)
    if view.phase is Phase.RAIDERS:
        return fights.defend(content, view)
    if view.phase is Phase.CONQUEST:
        return fights.attack(content, view)
    if view.phase is Phase.EQUIP:
        return items.equip(content, view, choices)
    return cards.play_card(content, view, choices)
