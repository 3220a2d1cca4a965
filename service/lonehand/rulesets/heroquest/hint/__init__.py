"""The advisor. It keeps the party together, fights, explores, searches, and goes home."""

from collections.abc import Sequence
from functools import partial

from lonehand.engine import Choice, Hint, Resign, Square, _
from lonehand.rulesets.heroquest.actions import (
    Dodge,
    Drink,
    EndTurn,
    Leave,
    LeaveArmoury,
    PickUp,
    PutDown,
    Succumb,
)
from lonehand.rulesets.heroquest.content import Content
from lonehand.rulesets.heroquest.formats.quests.triggers import LAST_ROUND
from lonehand.rulesets.heroquest.hint.errands import (
    GIVE_UP,
    REARM,
    Errand,
    errand_within,
    next_errand,
)
from lonehand.rulesets.heroquest.hint.fighting import strike
from lonehand.rulesets.heroquest.hint.outlook import Outlook
from lonehand.rulesets.heroquest.hint.searching import search
from lonehand.rulesets.heroquest.hint.supplies import (
    heal_someone,
    pass_on_artifact,
    protect,
    revive,
    share_healing,
    shop,
)
from lonehand.rulesets.heroquest.hint.tactics import back_off, manoeuvre
from lonehand.rulesets.heroquest.hint.teleports import teleport_from, way_on
from lonehand.rulesets.heroquest.hint.travel import make_for
from lonehand.rulesets.heroquest.hint.walled_in import break_out, can_break_out
from lonehand.rulesets.heroquest.setup import DungeonKind
from lonehand.rulesets.heroquest.state.pieces import ObjectiveKind
from lonehand.rulesets.heroquest.view import HeroSheet, View

_MOST_ROUNDS = 1000
"""House rules can make a fight that neither side can end."""
_PATIENT_GAMBLER = 200
"""The rounds for which the heroes try random teleports for the goal, and then for the way out."""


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
    if outlook.view.round > _MOST_ROUNDS:
        reason = _("After {rounds} rounds, there is no end in sight.", rounds=_MOST_ROUNDS)
        return Hint(outlook.offered(Resign)[0].key, reason)
    return (
        _leave(outlook)
        or _pick_up(outlook)
        or revive(outlook)
        or heal_someone(outlook)
        or share_healing(outlook)
        or pass_on_artifact(outlook)
        or (None if outlook.under_attack else search(outlook))
        or strike(outlook)
        or manoeuvre(outlook)
        or protect(outlook)
        or _go(outlook)
        or back_off(outlook)
        or outlook.end_turn(_("There is nothing more to gain this turn."))
    )


def _leave(outlook: Outlook) -> Hint | None:
    errand = next_errand(outlook, outlook.hero) if outlook.hero.without_gear else None
    if (outlook.goals and not outlook.hero.escort) or (errand and errand.reason == REARM):
        return None
    return outlook.first(Leave, _("It is time to go."))


def _pick_up(outlook: Outlook) -> Hint | None:
    burdens = {burden.key for burden in outlook.view.burdens}
    for choice in outlook.offered(PickUp):
        if choice.target not in burdens:
            return Hint(choice.key, _("Do not leave it for the monsters."))
        if outlook.wants(ObjectiveKind.CARRY) and not outlook.foes:
            return Hint(choice.key, _("It is what the quest is after."))
    if outlook.under_attack and not outlook.hero.attack and not outlook.turn.moved:
        return outlook.first(PutDown, _("Both hands are needed for the fight."))
    return None


def _teleport(outlook: Outlook, hero: HeroSheet) -> Square | None:
    patience = _PATIENT_GAMBLER * (1 if outlook.goals else 2)
    gamble = outlook.view.round < patience and not outlook.lost_cause
    wanted = partial(errand_within, outlook, hero)
    return way_on(outlook, outlook.squares[hero.key], wanted, gamble=gamble)


def _go(outlook: Outlook) -> Hint | None:
    hero = outlook.hero
    if errand := next_errand(outlook, hero):
        return make_for(outlook, errand)
    if square := _teleport(outlook, hero):
        return teleport_from(outlook, square)
    if can_break_out(outlook, hero):
        return break_out(outlook, hero)
    for other in outlook.party:
        if (
            next_errand(outlook, other)
            or _teleport(outlook, other)
            or can_break_out(outlook, other)
        ):
            return None
    return None if _time_may_help(outlook) else _give_up(outlook)


def _time_may_help(outlook: Outlook) -> bool:
    """A lock, a statue or the goal itself may be waiting for a round to come."""
    view = outlook.view
    written = view.quest_options.dungeon is DungeonKind.WRITTEN
    waits = view.locked_doors or outlook.wants(ObjectiveKind.SPECIAL, ObjectiveKind.DEFEAT)
    hopeless = outlook.lost_cause or any(ward.monster in outlook.monsters for ward in view.wards)
    at_home = outlook.here in outlook.homeward or view.locked_doors
    return bool(written and waits and at_home and not hopeless and view.round < LAST_ROUND)


def _give_up(outlook: Outlook) -> Hint | None:
    ways_out, gamble = outlook.chart.ways_out, outlook.view.round < 2 * _PATIENT_GAMBLER
    if outlook.here in outlook.homeward:
        return outlook.first(Leave, _(GIVE_UP)) or make_for(outlook, Errand(ways_out, GIVE_UP))
    if square := way_on(outlook, outlook.here, lambda near: near.keys() & ways_out, gamble=gamble):
        return teleport_from(outlook, square)
    lost = outlook.first(Succumb, _("This hero is walled in, but the others can still win."))
    return lost or outlook.first(Resign, _("There is no way on, and no way out."))
