"""The RUTHLESS Zargon: as Hansinger has it, monsters play to their greatest advantage."""

from fractions import Fraction

from lonehand.engine import Square
from lonehand.rulesets.heroquest.content.board import ROOM_AT, distance
from lonehand.rulesets.heroquest.events.fighting import Motive, Tactic
from lonehand.rulesets.heroquest.rules.paths import Path, routes, steps_to
from lonehand.rulesets.heroquest.rules.zargon.plans import Plan, nearest, posts, prey, reach
from lonehand.rulesets.heroquest.rules.zargon.stakes import Danger, gain, kill_chance
from lonehand.rulesets.heroquest.state import Activation, Figure, Hero, State
from lonehand.rulesets.heroquest.state.pieces import Monster

Paths = dict[Square, Path]


def best_prey(state: State, figure: Figure) -> list[Hero]:
    """The heroes, by what an attack on each would gain."""
    return sorted(prey(state, figure), key=lambda hero: -gain(state, figure, hero))


def plan_ruthlessly(state: State, figure: Figure, moves: int) -> Plan:
    """Make the attack that gains most, less what the heroes' answer would cost."""
    paths, danger = reach(state, figure, moves), Danger(state, figure)
    attacks = [(h, post) for h in prey(state, figure) for post in posts(state, h, paths)]
    if not attacks:
        return _close_in(state, figure, moves, paths, danger)
    gains = {hero.key: gain(state, figure, hero) for hero, _post in attacks}
    life = max(gains.values())  # To stay alive is to make one more such attack.
    away, _why = _way_out(state, figure, paths, danger)

    def worth(attack: tuple[Hero, Square]) -> tuple[Fraction, bool, bool, int]:
        hero, post = attack
        stays = post == figure.square
        net = gains[hero.key] - life * danger[away[-1] if stays and away else post]
        # The far side of the hero leaves the near side to monsters that come after.
        return net, not state.pit_at(post), stays, len(paths[post])

    hero, post = max(attacks, key=worth)
    motive = Motive.KILL if kill_chance(state, figure, hero) else Motive.HARM
    if post != figure.square:
        return Plan(Tactic.MOVE_AND_ATTACK, hero, paths[post], motive)
    return Plan(Tactic.ATTACK_AND_WITHDRAW if away else Tactic.ATTACK_ADJACENT, hero, (), motive)


def _close_in(state: State, figure: Figure, moves: int, paths: Paths, danger: Danger) -> Plan:
    """Come within one move of the nearest hero, but no further into danger than that takes."""
    if (hero := nearest(state, figure, prey(state, figure))) is None:
        return Plan(Tactic.WAIT, motive=Motive.NO_WAY)
    far = steps_to(state.terrain, [hero.square], paths)
    least = min(far.values())
    poised = (square for square in paths if far[square] <= max(moves + 1, least))
    best = min(poised, key=lambda square: (danger[square], far[square]))
    motive = Motive.CLOSE_IN if far[best] == least else Motive.STRIKE_FIRST
    return Plan(Tactic.APPROACH, hero, paths[best], motive)


def way_out(state: State, monster: Monster) -> tuple[Path, Motive | None]:
    """Where a monster goes after its attack or spell, if anywhere, and why."""
    paths = reach(state, monster, monster.stats.move)
    return _way_out(state, monster, paths, Danger(state, monster))


def _way_out(
    state: State, figure: Figure, paths: Paths, danger: Danger
) -> tuple[Path, Motive | None]:
    if isinstance(figure, Hero) or figure.hugging:
        return (), None
    beside = {square for hero in state.party for square in state.terrain[hero.square]}
    clear = [square for square in paths if square not in beside and not state.pit_at(square)]
    if (room := ROOM_AT.get(figure.square)) == state.objective.room and room:
        clear = [square for square in clear if ROOM_AT.get(square) == room]  # Or it would be lost.
    best = min(clear, key=danger.__getitem__, default=figure.square)
    if clear and figure.square in beside and _is_in_the_way(state, figure):
        return paths[best], Motive.MAKE_WAY
    return (paths[best], Motive.AVOID_BLOWS) if danger[best] < danger[figure.square] else ((), None)


def _is_in_the_way(state: State, monster: Monster) -> bool:
    """Whether a monster that is still to act could take this one's square."""
    waiting = (state.monsters.get(s.figure) for s in state.pending if isinstance(s, Activation))
    others = (other for other in waiting if other and other is not monster and not other.effects)
    return any(_can_come(state, other, monster.square) for other in others)


def _can_come(state: State, monster: Monster, square: Square) -> bool:
    if distance(monster.square, square) > monster.stats.move:
        return False
    heroes = {hero.square for hero in state.party}
    return square in routes(state.terrain, monster.square, monster.stats.move, heroes)
