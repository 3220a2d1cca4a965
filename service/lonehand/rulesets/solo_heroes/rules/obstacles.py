"""One pair of hands: an obstacle meant for a party costs one hero time, noise or risk."""

from fractions import Fraction

from lonehand.engine import Table
from lonehand.rulesets.solo_heroes.actions import Climb, Overcome, TurnBack
from lonehand.rulesets.solo_heroes.content.classes import HeroClass, Save, Skill
from lonehand.rulesets.solo_heroes.content.dungeon import Cost, Obstacle
from lonehand.rulesets.solo_heroes.events.adventure import ObstacleLeft, ObstacleSimplified
from lonehand.rulesets.solo_heroes.events.delve import ExitCleared
from lonehand.rulesets.solo_heroes.events.hero import FeatTried
from lonehand.rulesets.solo_heroes.rules import harm, rooms, streams
from lonehand.rulesets.solo_heroes.rules.damage import pool, roll_damage
from lonehand.rulesets.solo_heroes.rules.flow import rule
from lonehand.rulesets.solo_heroes.rules.sheet import airborne, save_needed, skill_odds
from lonehand.rulesets.solo_heroes.rules.tables import d20_chance
from lonehand.rulesets.solo_heroes.state import OBSTACLE, Phase, State

_INJURY = pool(1, 6)


def _find_obstacle(state: State, key: str) -> Obstacle | None:
    if state.refereed:
        return state.venture.obstacle if key == OBSTACLE else None
    exit = state.venture.exit_here(key)
    return exit.obstacle if exit else None


def passes_freely(state: State, obstacle: Obstacle) -> bool:
    items = state.hero.items
    aloft = airborne(state.hero) or ("rope" in items and "grappling-hook" in items)
    return 1 + len(state.helpers) >= obstacle.actors or (obstacle.climbable and aloft)


def passable(state: State, obstacle: Obstacle) -> bool:
    """A delve simplifies every obstacle. A referee may or may not."""
    return not state.refereed or state.venture.simplified or passes_freely(state, obstacle)


def unhurt_chance(state: State, obstacle: Obstacle) -> Fraction | None:
    if obstacle.cost is not Cost.RISK or passes_freely(state, obstacle):
        return None
    return d20_chance(save_needed(state.hero, Save.PETRIFY))


def _clear(table: Table[State], key: str, obstacle: Obstacle) -> None:
    refereed = table.state.refereed
    table.emit(ObstacleLeft(obstacle.name, True) if refereed else ExitCleared(key, obstacle.name))


def _injure(table: Table[State], source: Words) -> None:
    harm.hurt(table, roll_damage(table, _INJURY, purposes.DAMAGE, streams.PERIL), source)


def _cannot_overcome(state: State, action: Overcome) -> str | None:
    if not (obstacle := _find_obstacle(state, action.target)):
        return f"There is no obstacle at {action.target!r}."
    return None if passable(state, obstacle) else "It needs more hands, until it is simplified."


@rule(Phase.EXPLORING, Phase.OBSTACLE, unless=_cannot_overcome)
def overcome(table: Table[State], action: Overcome) -> None:
    obstacle = _find_obstacle(table.state, action.target)
    assert obstacle
    cost = None if passes_freely(table.state, obstacle) else obstacle.cost
    if cost and not table.state.refereed:
        table.emit(ObstacleSimplified(obstacle))
    if cost is Cost.RISK and not harm.saves(table, Save.PETRIFY, obstacle.name):
        _injure(table, obstacle.name)
    _clear(table, action.target, obstacle)
    rooms.spend_turns(table, C_.rules.obstacle_turns if cost is Cost.TIME else 1, noise=cost is Cost.NOISE)


def _cannot_climb(state: State, action: Climb) -> str | None:
    obstacle = _find_obstacle(state, action.target)
    if not obstacle or not obstacle.climbable:
        return f"There is nothing to climb at {action.target!r}."
    return None if state.hero.hero_class is HeroClass.THIEF else "Only a thief can climb it."


@rule(Phase.EXPLORING, Phase.OBSTACLE, unless=_cannot_climb)
def climb(table: Table[State], action: Climb) -> None:
    obstacle = _find_obstacle(table.state, action.target)
    assert obstacle
    climbed = harm.succeeds(table, skill_odds(table.state.hero, Skill.CLIMB), purposes.CLIMBING)
    table.emit(FeatTried(f"climb {obstacle.name}", climbed))
    if climbed:
        _clear(table, action.target, obstacle)
    else:
        _injure(table, notes.FALL)
    rooms.spend_turns(table)


@rule(Phase.OBSTACLE)
def turn_back(table: Table[State], action: TurnBack) -> None:
    obstacle = table.state.venture.obstacle
    assert obstacle
    table.emit(ObstacleLeft(obstacle.name, False))
