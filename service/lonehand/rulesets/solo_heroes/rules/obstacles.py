"""One pair of hands: an obstacle meant for a party costs one hero time, noise or risk."""

from fractions import Fraction

from lonehand.engine import N_, Choice, Objection, Table, Words, _, offer, rule
from lonehand.rulesets.solo_heroes.actions import Climb, Overcome, TurnBack
from lonehand.rulesets.solo_heroes.content.classes import HeroClass, Save, Skill
from lonehand.rulesets.solo_heroes.content.dungeon import Cost, Obstacle
from lonehand.rulesets.solo_heroes.events.adventure import ObstacleLeft, ObstacleSimplified
from lonehand.rulesets.solo_heroes.events.delve import ExitCleared
from lonehand.rulesets.solo_heroes.events.hero import FeatTried
from lonehand.rulesets.solo_heroes.rules import harm, rooms, streams
from lonehand.rulesets.solo_heroes.rules.damage import pool, roll_damage
from lonehand.rulesets.solo_heroes.rules.decisions import Decision
from lonehand.rulesets.solo_heroes.rules.sheet import airborne, save_needed, skill_odds
from lonehand.rulesets.solo_heroes.rules.tables import d20_chance, probability
from lonehand.rulesets.solo_heroes.state import OBSTACLE, State
from lonehand.rulesets.solo_heroes.words import PHRASES, notes, purposes, terms

_INJURY = pool(1, 6)


def _find_obstacle(state: State, key: str) -> Obstacle | None:
    if state.refereed:
        return state.venture.obstacle if key == OBSTACLE else None
    exit = state.venture.exit_here(key)
    return exit.obstacle if exit else None


def _obstacle(state: State, key: str) -> Obstacle:
    obstacle = _find_obstacle(state, key)
    assert obstacle
    return obstacle


def _passes_freely(state: State, obstacle: Obstacle) -> bool:
    items = state.hero.items
    aloft = airborne(state.hero) or ("rope" in items and "grappling-hook" in items)
    return 1 + len(state.helpers) >= obstacle.actors or (obstacle.climbable and aloft)


def passable(state: State, obstacle: Obstacle) -> bool:
    """A delve simplifies every obstacle. A referee may or may not."""
    return not state.refereed or state.venture.simplified or _passes_freely(state, obstacle)


def _unhurt_chance(state: State, obstacle: Obstacle) -> Fraction | None:
    if obstacle.cost is not Cost.RISK or _passes_freely(state, obstacle):
        return None
    return d20_chance(save_needed(state.content, state.hero, Save.PETRIFY))


def _clear(table: Table[State], key: str, obstacle: Obstacle) -> None:
    refereed = table.state.refereed
    table.emit(ObstacleLeft(obstacle.name, True) if refereed else ExitCleared(key, obstacle.name))


def _injure(table: Table[State], source: Words) -> None:
    harm.hurt(table, roll_damage(table, _INJURY, purposes.DAMAGE, streams.PERIL), source)


def _cannot_overcome(state: State, action: Overcome) -> Objection | None:
    if not (obstacle := _find_obstacle(state, action.target)):
        return Objection(
            "no-such-obstacle", _("There is no obstacle at {target!r}.", target=action.target)
        )
    if passable(state, obstacle):
        return None
    return Objection("needs-more-hands", _("It needs more hands, until it is simplified."))


def _offer_overcome(state: State, action: Overcome) -> Choice:
    obstacle = _obstacle(state, action.target)
    name = PHRASES.say(state.content, obstacle.name)
    if _passes_freely(state, obstacle):
        label = _("Get past {obstacle}", obstacle=name)
    else:
        label = _(
            "Get past {obstacle} ({cost})",
            obstacle=name,
            cost=terms.cost(state.content, obstacle.cost),
        )
    chance = probability(_unhurt_chance(state, obstacle))
    return offer(action, label, N_("Obstacle"), target=action.target, chance=chance)


@rule(Decision.EXPLORING, Decision.OBSTACLE, unless=_cannot_overcome, offer=_offer_overcome)
def overcome(table: Table[State], action: Overcome) -> None:
    """An obstacle takes a turn. With too few hands, it has its cost as well."""
    obstacle = _obstacle(table.state, action.target)
    cost = None if _passes_freely(table.state, obstacle) else obstacle.cost
    if cost and not table.state.refereed:
        table.emit(ObstacleSimplified(obstacle))
    if cost is Cost.RISK and not harm.saves(table, Save.PETRIFY, obstacle.name):
        _injure(table, obstacle.name)
    _clear(table, action.target, obstacle)
    rooms.spend_turns(
        table,
        table.state.content.rules.obstacle_turns if cost is Cost.TIME else 1,
        noise=cost is Cost.NOISE,
    )


def _cannot_climb(state: State, action: Climb) -> Objection | None:
    obstacle = _find_obstacle(state, action.target)
    if not obstacle or not obstacle.climbable:
        return Objection(
            "nothing-to-climb", _("There is nothing to climb at {target!r}.", target=action.target)
        )
    if state.hero.hero_class is HeroClass.THIEF:
        return None
    return Objection("only-a-thief-climbs", _("Only a thief can climb it."))


def _offer_climb(state: State, action: Climb) -> Choice:
    name = PHRASES.say(state.content, _obstacle(state, action.target).name)
    label = _("Climb {obstacle}", obstacle=name)
    chance = probability(skill_odds(state.content, state.hero, Skill.CLIMB).chance)
    return offer(action, label, N_("Obstacle"), target=action.target, chance=chance)


@rule(Decision.EXPLORING, Decision.OBSTACLE, unless=_cannot_climb, offer=_offer_climb)
def climb(table: Table[State], action: Climb) -> None:
    """A thief who makes the climb pays no cost, and one who fails is hurt by the fall."""
    obstacle = _obstacle(table.state, action.target)
    climbed = harm.succeeds(
        table, skill_odds(table.state.content, table.state.hero, Skill.CLIMB), purposes.CLIMBING
    )
    table.emit(FeatTried(notes.climb(obstacle.name), climbed))
    if climbed:
        _clear(table, action.target, obstacle)
    else:
        _injure(table, notes.FALL)
    rooms.spend_turns(table)


def _offer_turn_back(state: State, action: TurnBack) -> Choice:
    return offer(action, _("Turn back"), N_("Obstacle"), target=OBSTACLE)


@rule(Decision.OBSTACLE, offer=_offer_turn_back)
def turn_back(table: Table[State], action: TurnBack) -> None:
    """The hero may leave the referee's obstacle unpassed."""
    obstacle = table.state.venture.obstacle
    assert obstacle
    table.emit(ObstacleLeft(obstacle.name, False))
