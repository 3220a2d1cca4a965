"""The advisor. It keeps the party together, fights, explores, searches, and goes home."""

from collections.abc import Sequence

from lonehand.engine import Choice, Hint, Resign, _
from lonehand.rulesets.heroquest.actions import (
    Dodge,
    Drink,
    EndTurn,
    Leave,
    LeaveArmoury,
    PickUp,
    Succumb,
)
from lonehand.rulesets.heroquest.content import Content
from lonehand.rulesets.heroquest.hint.errands import GIVE_UP, Errand, next_errand
from lonehand.rulesets.heroquest.hint.fighting import strike
from lonehand.rulesets.heroquest.hint.outlook import Outlook
from lonehand.rulesets.heroquest.hint.searching import search
from lonehand.rulesets.heroquest.hint.supplies import (
    heal_someone,
    protect,
    revive,
    share_healing,
    shop,
)
from lonehand.rulesets.heroquest.hint.tactics import manoeuvre
from lonehand.rulesets.heroquest.hint.travel import make_for
from lonehand.rulesets.heroquest.hint.walled_in import break_out, can_break_out
from lonehand.rulesets.heroquest.view import View

_LAST_ROUND = 1000
"""House rules can make a fight that neither side can end."""


def hint(view: View, choices: Sequence[Choice], content: Content) -> Hint:
    outlook = Outlook(content, view, choices)
    if outlook.offered(EndTurn):
        return _take_turn(outlook)
    if outlook.offered(LeaveArmoury):
        return shop(outlook) or Hint(choices[0].key, _("Nothing more here would help."))
    if view.blow:
        heavy = view.blow.skulls >= min(2, outlook.heroes[view.blow.defender].body)
        potion = outlook.first(Drink, _("This blow is worth the potion.")) if heavy else None
        return potion or Hint(choices[0].key, _("Keep the potion for a heavier blow."))
    if outlook.offered(Dodge):
        return Hint(choices[0].key, _("Going back keeps the way home open."))
    if outlook.offered(Succumb):
        return Hint(choices[0].key, _("It is this or death."))
    healing = (
        choice for choice in choices if choice.target and content.spells[choice.target].heals
    )
    return Hint(next(healing, choices[0]).key, _("This spell is worth having twice."))


def _take_turn(outlook: Outlook) -> Hint:
    if outlook.view.round > _LAST_ROUND:
        reason = _("After {rounds} rounds, there is no end in sight.", rounds=_LAST_ROUND)
        return Hint(outlook.offered(Resign)[0].key, reason)
    time_to_leave = outlook.view.objective.time_to_leave
    return (
        (outlook.first(Leave, _("It is time to go.")) if time_to_leave else None)
        or outlook.first(PickUp, _("Do not leave it for the monsters."))
        or revive(outlook)
        or heal_someone(outlook)
        or share_healing(outlook)
        or (None if outlook.under_attack else search(outlook))
        or strike(outlook)
        or manoeuvre(outlook)
        or protect(outlook)
        or _go(outlook)
        or outlook.end_turn(_("There is nothing more to gain this turn."))
    )


def _go(outlook: Outlook) -> Hint | None:
    hero = outlook.hero
    if errand := next_errand(outlook, hero):
        return make_for(outlook, errand)
    if can_break_out(outlook, hero):
        return break_out(outlook, hero)
    if any(next_errand(outlook, other) or can_break_out(outlook, other) for other in outlook.party):
        return None
    if outlook.here in outlook.homeward:
        leaving = outlook.first(Leave, _(GIVE_UP))
        return leaving or make_for(outlook, Errand(outlook.chart.ways_out, GIVE_UP))
    lost = outlook.first(Succumb, _("This hero is walled in, but the others can still win."))
    return lost or outlook.first(Resign, _("There is no way on, and no way out."))
