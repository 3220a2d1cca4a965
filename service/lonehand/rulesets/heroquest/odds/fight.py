"""A fight to the death, as a Markov chain whose states are both fighters' Body.

Body never rises, so the chain's only loop is a round in which both fighters miss. Summing that loop
as a geometric series lets one pass, from full Body downwards, solve the chain exactly.
"""

from collections import defaultdict
from dataclasses import dataclass
from fractions import Fraction
from itertools import product
from math import ceil

from lonehand.rulesets.heroquest.odds.strike import Distribution, mean

Bodies = tuple[int, int]
"""The hero's Body, then the monster's."""


@dataclass(frozen=True)
class Fight:
    """One hero and one monster, who strike in turn until one of them is dead."""

    hero_body: int
    monster_body: int
    hero_blow: Distribution
    monster_blow: Distribution
    monster_first: bool = False
    hug: int = 0
    """The Body that a wounded hero, held and helpless, loses in each later round. 0 for no hug."""

    @property
    def endless(self) -> bool:
        return self.hero_blow[0] == self.monster_blow[0] == 1


@dataclass(frozen=True)
class Ending:
    final_body: Distribution
    """The hero's Body when it is over."""
    mean_rounds: Fraction | None
    """None if the fight is endless."""


def solve(fight: Fight) -> Ending:
    """How a fight ends."""
    if fight.endless:
        return Ending((Fraction(0),) * fight.hero_body + (Fraction(1),), None)
    hero_misses, monster_misses = fight.hero_blow[0], fight.monster_blow[0]
    repeats = 1 / (1 - hero_misses * monster_misses)
    # The chance of first coming to each state with the hero to strike, and with the monster.
    hero_next: dict[Bodies, Fraction] = defaultdict(Fraction)
    monster_next: dict[Bodies, Fraction] = defaultdict(Fraction)
    opening = monster_next if fight.monster_first else hero_next
    opening[fight.hero_body, fight.monster_body] = Fraction(1)
    final_body, rounds = [Fraction(0)] * (fight.hero_body + 1), Fraction(0)

    for state in product(range(fight.hero_body, 0, -1), range(fight.monster_body, 0, -1)):
        hero, monster = state
        # How many blows to expect of each fighter before the state changes.
        hero_blows = (hero_next[state] + monster_next[state] * monster_misses) * repeats
        monster_blows = monster_next[state] + hero_blows * hero_misses
        rounds += monster_blows if fight.monster_first else hero_blows

        for left, chance in _wounds(fight.hero_blow, monster):
            if left:
                monster_next[hero, left] += hero_blows * chance
            else:
                final_body[hero] += hero_blows * chance
        for left, chance in _wounds(fight.monster_blow, hero):
            if left and not fight.hug:
                hero_next[left, monster] += monster_blows * chance
            elif left:
                rounds += monster_blows * chance * ceil(left / fight.hug)

    final_body[0] = 1 - sum(final_body, Fraction(0))
    return Ending(tuple(final_body), rounds)


def unhurt_wins(fight: Fight, rounds: int) -> list[Fraction]:
    """The chance that the hero wins in round 1, 2 and so on without having lost any Body."""
    monster_misses = fight.monster_blow[0]
    unhurt = monster_misses if fight.monster_first else Fraction(1)
    standing, wins = {fight.monster_body: Fraction(1)}, []
    for _round in range(rounds):
        after: dict[int, Fraction] = defaultdict(Fraction)
        for body, reached in standing.items():
            for left, chance in [(body, fight.hero_blow[0]), *_wounds(fight.hero_blow, body)]:
                after[left] += reached * chance
        wins.append(after.pop(0, Fraction(0)) * unhurt)
        standing, unhurt = after, unhurt * monster_misses
    return wins


def cost_of_winning(fight: Fight) -> Fraction | None:
    """The damage that a hero who could not die should expect, or None if she might never win."""
    hero_misses, damage = fight.hero_blow[0], mean(fight.monster_blow)
    if hero_misses == 1 or (fight.hug and damage):
        return None
    blows_to_kill = [Fraction(0)]
    for body in range(1, fight.monster_body + 1):
        later = sum(chance * blows_to_kill[left] for left, chance in _wounds(fight.hero_blow, body))
        blows_to_kill.append((1 + later) / (1 - hero_misses))
    return damage * (blows_to_kill[-1] - (0 if fight.monster_first else 1))


def _wounds(blow: Distribution, body: int) -> list[tuple[int, Fraction]]:
    """Each Body that a blow which wounds can leave, with its chance."""
    survived = [(body - damage, chance) for damage, chance in enumerate(blow[1:body], 1)]
    return [*survived, (0, sum(blow[body:], Fraction(0)))]
