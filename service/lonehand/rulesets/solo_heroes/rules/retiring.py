"""Giving up an adventure, and ending the game."""

from lonehand.engine import (
    N_,
    Choice,
    Objection,
    Status,
    Table,
    _,
    offer,
    rule,
)
from lonehand.rulesets.solo_heroes.actions import (
    AbandonAdventure,
    Retire,
)
from lonehand.rulesets.solo_heroes.rules.decisions import Decision
from lonehand.rulesets.solo_heroes.rules.safety import end_adventure, no_adventure
from lonehand.rulesets.solo_heroes.state import State


def _cannot_abandon_adventure(state: State, action: AbandonAdventure) -> Objection | None:
    return no_adventure(state)


def _offer_abandon_adventure(state: State, action: AbandonAdventure) -> Choice:
    return offer(action, _("Abandon the adventure"), N_("Game"), concedes=True)


@rule(Decision.TOWN, unless=_cannot_abandon_adventure, offer=_offer_abandon_adventure)
def abandon_adventure(table: Table[State], action: AbandonAdventure) -> None:
    """An adventure that is given up has failed."""
    end_adventure(table, won=False)


def _offer_retire(state: State, action: Retire) -> Choice:
    if state.adventures_won and not state.venture.open:
        return offer(action, _("Retire, and win the game"), N_("Town"))
    return offer(action, _("Retire"), N_("Game"), concedes=not state.adventures_won)


@rule(Decision.TOWN, offer=_offer_retire)
def retire(table: Table[State], action: Retire) -> None:
    """The game is won if any adventure was. The score is the hero's XP."""
    state = table.state
    table.end(Status.WON if state.adventures_won else Status.ENDED, N_("RETIRED"), state.hero.xp)
