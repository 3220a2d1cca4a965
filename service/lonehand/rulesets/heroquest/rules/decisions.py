"""Who may act now.

An objection is a rule's reason for refusing something, or None. A chapter lists what it has no
objection to, and refuses the rest in those words.
"""

from collections.abc import Mapping
from enum import StrEnum
from typing import TypeVar

from lonehand.engine import Illegal, suggest
from lonehand.rulesets.heroquest.state import Defence, FollowUp, Hero, LastBreath, Leap, State

Objection = str | None
K = TypeVar("K")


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
    Decision.ARMOURY: "The party is still in the armoury.",
    Decision.NAME_SPELL: "The Spell Ring's spell must be named first.",
    Decision.TURN: "There is no call for that now: it is a hero's turn.",
    Decision.DEFENCE: "A hero must defend first.",
    Decision.LAST_BREATH: "A hero at 0 Body must heal or die first.",
    Decision.DODGE: "A hero must get out from under the falling block first.",
}


def decision(state: State) -> Decision:
    """What an active game is waiting for."""
    if state.pending:
        return _PAUSES[type(state.pending[-1])]
    if state.shopping:
        return Decision.ARMOURY
    hero = state.heroes[state.turn.hero]
    unnamed = "spell-ring" in hero.items and hero.spells and not hero.ring_named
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


def expect(state: State, *allowed: Decision) -> Hero:
    """The hero who is to decide, if it is one of these decisions: by default, their turn."""
    now = decision(state)
    if now not in (allowed or (Decision.TURN,)):
        raise Illegal(_FIRST[now], rule="decision")
    return decider(state)


def forbid(objection: Objection, rule: str) -> None:
    if objection:
        raise Illegal(objection, rule=rule)


def acted(state: State, follow_up: FollowUp | None = None) -> Objection:
    """Objects to a second action, unless it is the follow-up that the first one earned."""
    if state.turn.acted and (follow_up is None or state.turn.follow_up is not follow_up):
        return "A hero has only one action a turn."
    return None


def one_of(things: Mapping[str, K], key: str, what: str, field: str) -> K:
    """Look up what an action names, among the things that it may name."""
    if key not in things:
        raise Illegal(f"{key!r} is not {what}.{suggest(key, things)}", field=f"action.{field}")
    return things[key]


def hero_on_board(state: State, key: str, field: str) -> Hero:
    return one_of({hero.key: hero for hero in state.party}, key, "a hero on the board", field)
