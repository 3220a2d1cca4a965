"""The RUTHLESS Zargon: as Hansinger has it, monsters play to their greatest advantage."""

from fractions import Fraction

from lonehand.engine import Square
from lonehand.rulesets.heroquest.content.board import distance
from lonehand.rulesets.heroquest.events.fighting import Tactic
from lonehand.rulesets.heroquest.odds import Defender, chance_to_wound, mean_damage, net_damage
from lonehand.rulesets.heroquest.rules.paths import Path, routes, steps_to
from lonehand.rulesets.heroquest.rules.sheets import defend_dice, kit, zargon_dice
from lonehand.rulesets.heroquest.rules.zargon.plans import Plan, approach, posts, prey, reach
from lonehand.rulesets.heroquest.state import Activation, Figure, Hero, State
from lonehand.rulesets.heroquest.state.pieces import Monster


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


def _advantage(state: State, figure: Figure, hero: Hero) -> Fraction:
    """The chance of a kill and the share of Body to expect, times the harm that the hero can do.

    Without that weight, a monster would leave a fighter to chase the Wizard, to the party's gain.
    """
    odds = zargon_dice(state, figure), defend_dice(state, hero), Defender.HERO
    lost = sum(chance * min(damage, hero.body) for damage, chance in enumerate(net_damage(*odds)))
    dice = max((weapon.attack for weapon in kit(state, hero).weapons), default=1)
    threat = mean_damage(dice, defend_dice(state, figure), Defender.MONSTER)
    return threat * (chance_to_wound(*odds, hero.body) + Fraction(lost, hero.body))


def way_to_make(state: State, monster: Monster) -> Path:
    """A move as far from the heroes as can be, if a monster still to act can take this square."""
    waiting = (state.monsters.get(s.figure) for s in state.pending if isinstance(s, Activation))
    others = (other for other in waiting if other and other is not monster and not other.effects)
    if monster.hugging or not any(_can_come(state, other, monster.square) for other in others):
        return ()
    paths = reach(state, monster, monster.stats.move)
    far = steps_to(state.terrain, [hero.square for hero in state.party], paths)
    clear = (square for square in paths if far[square] > 1 and not state.pit_at(square))
    return paths[max(clear, key=far.__getitem__, default=monster.square)]


def _can_come(state: State, monster: Monster, square: Square) -> bool:
    if distance(monster.square, square) > monster.stats.move:
        return False
    heroes = {hero.square for hero in state.party}
    return square in routes(state.terrain, monster.square, monster.stats.move, heroes)
