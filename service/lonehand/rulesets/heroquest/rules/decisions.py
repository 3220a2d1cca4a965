"""What a game is waiting for, and from whom."""

from enum import StrEnum

from lonehand.engine import N_, Action, Objection, _
from lonehand.rulesets.heroquest.state import Defence, FollowUp, Hero, LastBreath, Leap, State


class Decision(StrEnum):
    """What a game can wait for. These are the kinds of prompt."""

    ARMOURY = "ARMOURY"
    NAME_SPELL = "NAME_SPELL"
    TURN = "TURN"
    DEFENCE = "DEFENCE"
    LAST_BREATH = "LAST_BREATH"
    DODGE = "DODGE"


_PAUSES: dict[type, Decision] = {
    Defence: Decision.DEFENCE,
    LastBreath: Decision.LAST_BREATH,
    Leap: Decision.DODGE,
}
_FIRST = {
    Decision.ARMOURY: N_("The party is still in the armoury."),
    Decision.NAME_SPELL: N_("The Spell Ring's spell must be named first."),
    Decision.TURN: N_("There is no call for that now: it is a hero's turn."),
    Decision.DEFENCE: N_("A hero must defend first."),
    Decision.LAST_BREATH: N_("A hero at 0 Body must heal or die first."),
    Decision.DODGE: N_("A hero must get out from under the falling block first."),
}


def decision(state: State) -> Decision:
    """What an active game is waiting for."""
    if state.pending:
        return _PAUSES[type(state.pending[-1])]
    if state.shopping:
        return Decision.ARMOURY
    hero = state.heroes[state.turn.hero]
    unnamed = "spell-ring" in hero.items and hero.spells and not hero.ring_named
    unnamed = unnamed and hero.key in state.content.items["spell-ring"].users
    return Decision.NAME_SPELL if unnamed and _has_unset_ring(state) else Decision.TURN


def _has_unset_ring(state: State) -> bool:
    """A Spell Ring stores one spell a quest, however often it changes hands."""
    heroes = state.heroes.values()
    return sum(h.items.count("spell-ring") for h in heroes) > sum(h.ring_named for h in heroes)


def decider(state: State) -> Hero:
    """The hero whom the game is waiting for. In the armoury, the first stands for the party."""
    if state.pending:
        return state.heroes[state.pending[-1].figure]
    return state.party[0] if state.shopping else state.heroes[state.turn.hero]


def not_now(state: State, action: Action) -> Objection:
    now = decision(state)
    key = "waiting-for-" + now.lower().replace("_", "-")
    return Objection(key, _(_FIRST[now]), rule="decision")


def has_acted(state: State, follow_up: FollowUp | None = None) -> bool:
    """Whether the turn's one action is spent. The follow-up that it earned is still part of it."""
    return state.turn.acted and (follow_up is None or state.turn.follow_up is not follow_up)
