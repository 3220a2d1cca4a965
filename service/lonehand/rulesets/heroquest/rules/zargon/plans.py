"""What both Zargons work with: where a figure can go, and what it means to do."""

from typing import NamedTuple

from lonehand.engine import Square
from lonehand.rulesets.heroquest.content.rules import TieBreak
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
    """The heroes whom a figure might attack, in the order of the rules' tie-breaks."""
    order = list(state.heroes)
    turn = order.index(state.turn.hero) + 1 if state.turn.hero else 0
    heroes = (state.heroes[key] for key in order[turn:] + order[:turn])
    others = [h for h in heroes if h.standing is Standing.ON_BOARD and h is not figure]

    def rank(hero: Hero) -> list[int]:
        measures = {
            TieBreak.FEWEST_BODY: hero.body,
            TieBreak.FEWEST_DEFEND_DICE: defend_dice(state, hero),
            TieBreak.NEXT_TO_PLAY: others.index(hero),
        }
        return [measures[tie_break] for tie_break in state.content.rules.tie_breaks]

    return sorted(others, key=rank)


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


def nearest(state: State, figure: Figure, heroes: list[Hero]) -> Hero | None:
    """Of some heroes, the one who is the shortest walk away, and the earlier one on a tie."""
    far = steps_to(state.terrain, [figure.square], [hero.square for hero in heroes])
    in_reach = (hero for hero in heroes if far[hero.square] < OUT_OF_REACH)
    return min(in_reach, key=lambda hero: far[hero.square], default=None)
