"""The PRIORITY Zargon: the four rules of "Two Ways to Play Without Zargon"."""

from lonehand.rulesets.heroquest.events.fighting import Tactic
from lonehand.rulesets.heroquest.rules.figures import can_target
from lonehand.rulesets.heroquest.rules.zargon.plans import Plan, approach, posts, prey, reach
from lonehand.rulesets.heroquest.state import Figure, State


def plan_by_priority(state: State, figure: Figure, moves: int) -> Plan:
    heroes = prey(state, figure)
    for hero in heroes:
        if state.terrain.adjacent(figure.square, hero.square):
            return Plan(Tactic.ATTACK_ADJACENT, hero)

    paths = reach(state, figure, moves)
    for hero in heroes:
        if squares := posts(state, hero, paths):
            return Plan(Tactic.MOVE_AND_ATTACK, hero, min((paths[s] for s in squares), key=len))

    return approach(state, figure, [h for h in heroes if can_target(state, figure, h)], paths)
