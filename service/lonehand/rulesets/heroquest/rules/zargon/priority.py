"""The PRIORITY Zargon: the four rules of "Two Ways to Play Without Zargon"."""

from lonehand.rulesets.heroquest.content.rules import Priority
from lonehand.rulesets.heroquest.events.fighting import Tactic
from lonehand.rulesets.heroquest.rules.figures import can_target
from lonehand.rulesets.heroquest.rules.paths import steps_to
from lonehand.rulesets.heroquest.rules.zargon.plans import Plan, nearest, posts, prey, reach
from lonehand.rulesets.heroquest.state import Figure, State


def plan_by_priority(state: State, figure: Figure, moves: int) -> Plan:
    """Follow the first rule that can be followed."""
    plans = (_RULES[rule](state, figure, moves) for rule in state.content.rules.priorities)
    return next(filter(None, plans), Plan(Tactic.WAIT))


def _attack_adjacent(state: State, figure: Figure, moves: int) -> Plan | None:
    heroes = (h for h in prey(state, figure) if state.terrain.adjacent(figure.square, h.square))
    return next((Plan(Tactic.ATTACK_ADJACENT, hero) for hero in heroes), None)


def _move_and_attack(state: State, figure: Figure, moves: int) -> Plan | None:
    paths = reach(state, figure, moves)
    for hero in prey(state, figure):
        if squares := posts(state, hero, paths):
            return Plan(Tactic.MOVE_AND_ATTACK, hero, min((paths[s] for s in squares), key=len))
    return None


def _approach(state: State, figure: Figure, moves: int) -> Plan | None:
    """Get as near as possible to the nearest hero in sight."""
    hero = nearest(state, figure, [h for h in prey(state, figure) if can_target(state, figure, h)])
    if hero is None or state.terrain.adjacent(figure.square, hero.square):
        return None
    paths = reach(state, figure, moves)
    left = steps_to(state.terrain, [hero.square], paths)
    best = min(paths, key=lambda s: (left[s], s != figure.square, s.y, s.x))
    return Plan(Tactic.APPROACH, hero, paths[best])


_RULES = {
    Priority.ATTACK_ADJACENT: _attack_adjacent,
    Priority.MOVE_AND_ATTACK: _move_and_attack,
    Priority.APPROACH: _approach,
}
