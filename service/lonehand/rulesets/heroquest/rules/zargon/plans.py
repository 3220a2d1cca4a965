"""What both Zargons work with: where a figure can go, and what it means to do."""

from typing import NamedTuple

from lonehand.engine import Square
from lonehand.rulesets.heroquest.events.fighting import Motive, Tactic
from lonehand.rulesets.heroquest.rules.paths import OUT_OF_REACH, Path, routes, steps_to
from lonehand.rulesets.heroquest.rules.sheets import defend_dice
from lonehand.rulesets.heroquest.state import Figure, Hero, Standing, State


class Plan(NamedTuple):
    tactic: Tactic
    target: Hero | None = None
    path: Path = ()
    motive: Motive | None = None


def prey(state: State, figure: Figure) -> list[Hero]:
    """The heroes whom a figure might attack: by Body left, defend dice, and whose turn is next."""
    order = list(state.heroes)
    turn = order.index(state.turn.hero) + 1 if state.turn.hero else 0
    heroes = (state.heroes[key] for key in order[turn:] + order[:turn])
    others = (h for h in heroes if h.standing is Standing.ON_BOARD and h is not figure)
    return sorted(others, key=lambda hero: (hero.body, defend_dice(state, hero)))


def reach(state: State, figure: Figure, moves: int) -> dict[Square, Path]:
    """Where a figure of Zargon's can end its move, nearest first, its own square included.

    It passes its own kind, but for ogres. Monsters set off no traps, and clear open pits.
    """
    if isinstance(figure, Hero):
        barred = {m.square for m in state.monsters.values()} | {t.square for t in state.traps}
    else:
        barred = {hero.square for hero in state.party}
        barred |= {
            m.square for m in state.monsters.values() if state.content.monsters[m.card].impassable
        }
    paths = routes(state.terrain, figure.square, moves, barred)
    for square in state.occupied - {figure.square}:
        paths.pop(square, None)
    return paths


def posts(state: State, hero: Hero, paths: dict[Square, Path]) -> list[Square]:
    """The squares within reach from which to attack a hero, in reading order."""
    return [square for square in state.terrain[hero.square] if square in paths]


def approach(state: State, figure: Figure, heroes: list[Hero], paths: dict[Square, Path]) -> Plan:
    """Get as near as possible to the nearest of some heroes, the earlier one on a tie."""
    far = steps_to(state.terrain, [figure.square], [hero.square for hero in heroes])
    hero = min(heroes, key=lambda hero: far[hero.square], default=None)
    if hero is None or far[hero.square] == OUT_OF_REACH:
        return Plan(Tactic.WAIT)
    left = steps_to(state.terrain, [hero.square], paths)
    best = min(paths, key=lambda s: (left[s], s != figure.square, s.y, s.x))
    return Plan(Tactic.APPROACH, hero, paths[best])
