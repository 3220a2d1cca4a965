"""The RUTHLESS Zargon: as Hansinger has it, monsters play to their greatest advantage."""

from fractions import Fraction

from lonehand.engine import Square
from lonehand.rulesets.heroquest.board import distance
from lonehand.rulesets.heroquest.chart import Path, routes
from lonehand.rulesets.heroquest.events.fighting import Tactic
from lonehand.rulesets.heroquest.odds import Defender, chance_to_wound, mean_damage
from lonehand.rulesets.heroquest.pieces import Monster
from lonehand.rulesets.heroquest.sheets import defend_dice, zargon_dice
from lonehand.rulesets.heroquest.state import Activation, Figure, Hero, State
from lonehand.rulesets.heroquest.zargon.plans import Plan, approach, posts, prey, reach


def plan_ruthlessly(state: State, figure: Figure, moves: int) -> Plan:
    heroes, paths = prey(state, figure), reach(state, figure, moves)
    in_reach = [hero for hero in heroes if posts(state, hero, paths)]
    if not in_reach:
        return approach(state, figure, heroes, paths)

    hero = max(in_reach, key=lambda hero: _advantage(state, figure, hero))
    squares = posts(state, hero, paths)
    if figure.square in squares:
        gives_way = isinstance(figure, Monster) and way_to_make(state, figure)
        return Plan(Tactic.ATTACK_AND_WITHDRAW if gives_way else Tactic.ATTACK_ADJACENT, hero)
    # The far side of the hero leaves the near side to monsters that come after.
    best = max(squares, key=lambda square: (not state.pit_at(square), len(paths[square])))
    return Plan(Tactic.MOVE_AND_ATTACK, hero, paths[best])


def _advantage(state: State, figure: Figure, hero: Hero) -> tuple[Fraction, Fraction]:
    """The chance of a kill, and then the damage to expect."""
    odds = zargon_dice(state, figure), defend_dice(state, hero), Defender.HERO
    return chance_to_wound(*odds, hero.body), mean_damage(*odds)


def way_to_make(state: State, monster: Monster) -> Path:
    """A step away from the heroes, if a monster still to act can attack only from this square."""
    waiting = (state.monsters.get(s.figure) for s in state.pending if isinstance(s, Activation))
    others = (other for other in waiting if other and other is not monster and not other.effects)
    if monster.hugging or not any(_needs(state, other, monster.square) for other in others):
        return ()
    bad = {square for hero in state.party for square in state.terrain[hero.square]}
    paths = reach(state, monster, monster.stats.move).items()
    return next((path for s, path in paths if path and s not in bad and not state.pit_at(s)), ())


def _needs(state: State, monster: Monster, square: Square) -> bool:
    if distance(monster.square, square) > monster.stats.move:
        return False
    paths = reach(state, monster, monster.stats.move)
    if any(posts(state, hero, paths) for hero in state.party):
        return False
    heroes = {hero.square for hero in state.party}
    return square in routes(state.terrain, monster.square, monster.stats.move, heroes)
