"""Exact odds: one round of a fight, and a raid to its end."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from lonehand.engine import D6, D10, Probability, Shape, TooLarge
from lonehand.rulesets.hinterlands.catalogue import DRAGON, FOES
from lonehand.rulesets.hinterlands.dragon import LEAVES_ON

RAID_DICE = 1
CONQUEST_DICE = 2
MOST_RAID_POSITIONS = 4000

_DRAGON_LEAVES = Fraction(len(LEAVES_ON), len(D6.sides))
_THIRD = Fraction(1, 3)


class RoundOdds(Shape, frozen=True):
    """How one round of a fight may go."""

    win: Probability
    """The heroes' total is higher."""
    tie: Probability
    """The totals are equal."""
    loss: Probability
    """The foe's total is higher."""


@lru_cache(maxsize=2)
def _margins(dice: int) -> Counter[int]:
    """The ways in which one side's d10s can exceed the other's by each amount."""
    totals = [sum(faces) for faces in product(D10.sides, repeat=dice)]
    return Counter(ours - theirs for ours in totals for theirs in totals)


@lru_cache(maxsize=512)
def round_chances(lead: int, dice: int) -> tuple[Fraction, Fraction, Fraction]:
    """A win, a tie and a loss, for heroes who are `lead` stronger before `dice` d10s a side."""
    ways = _margins(dice)
    win = Fraction(sum(count for margin, count in ways.items() if margin + lead > 0), ways.total())
    tie = Fraction(ways[-lead], ways.total())
    return win, tie, 1 - win - tie


@lru_cache(maxsize=512)
def round_odds(lead: int, dice: int) -> RoundOdds:
    return RoundOdds(*map(Probability.of, round_chances(lead, dice)))


class Garrison(NamedTuple):
    """A town as raiders meet it: the strength that each hero and building adds, sorted."""

    heroes: tuple[int, ...]
    buildings: tuple[int, ...]
    dragon: bool

    @property
    def size(self) -> int:
        return len(self.heroes) + len(self.buildings) + self.dragon

    @property
    def strength(self) -> int:
        return sum(self.heroes) + sum(self.buildings) + self.dragon * FOES[DRAGON].strength


@dataclass(slots=True)
class RaidTally:
    """A raid's chance of being repelled, and its mean length and losses."""

    repelled: Fraction = Fraction(0)
    rounds: Fraction = Fraction(0)
    heroes_killed: Fraction = Fraction(0)
    buildings_destroyed: Fraction = Fraction(0)


def raid_to_its_end(town: Garrison, strengths: Sequence[int], opening_bonus: int = 0) -> RaidTally:
    """Follow every course of a raid whose strength is any of `strengths`, each as likely.

    A town only shrinks, so the chain is solved in one pass from the largest town down: a position's
    mean number of rounds is its chance of being reached over its chance of being left.
    """
    tally = RaidTally()
    reached: list[defaultdict[tuple[Garrison, int], Fraction]]
    reached = [defaultdict(Fraction) for _ in range(town.size + 1)]

    def fight(town: Garrison, raiders: int, weight: Fraction, bonus: int, repeat: bool) -> None:
        win, tie, loss = round_chances(town.strength + bonus - raiders, RAID_DICE)
        harm = loss * _THIRD
        armed, built = bool(town.heroes or town.dragon), bool(town.buildings)
        unharmed = tie + harm * (2 - armed - built)
        if repeat:
            weight /= 1 - unharmed * (1 - _DRAGON_LEAVES if town.dragon else 1)
        harm *= weight
        tally.rounds += weight
        tally.repelled += weight * win
        tally.heroes_killed += harm * armed
        tally.buildings_destroyed += harm * built
        for after, chance in _survivors(town, weight * unharmed, harm):
            if chance and not (repeat and after == town):
                reached[after.size][_simplified(after, raiders)] += chance

    for raiders in strengths:
        fight(town, raiders, Fraction(1, len(strengths)), opening_bonus, repeat=False)
    count = 0
    for positions in reversed(reached):
        if (count := count + len(positions)) > MOST_RAID_POSITIONS:
            raise TooLarge(
                f"This raid can pass through more than {MOST_RAID_POSITIONS} positions."
                " Give the raiders' roll, or fewer heroes or buildings."
            )
        for (left, raiders), chance in positions.items():
            fight(left, raiders, chance, 0, repeat=True)
    return tally


def _survivors(
    town: Garrison, unharmed: Fraction, harm: Fraction
) -> Iterator[tuple[Garrison, Fraction]]:
    """What may be left to fight on. `harm` is the chance of each of the two kinds of loss."""
    heroes, buildings, dragon = town
    fighters = len(heroes) + dragon
    towns = [(town, unharmed)]
    for rest, ways in _less_one(buildings):
        towns.append((Garrison(heroes, rest, dragon), harm * Fraction(ways, len(buildings))))
    for rest, ways in _less_one(heroes):
        towns.append((Garrison(rest, buildings, dragon), harm * Fraction(ways, fighters)))
    if not dragon:
        yield from towns
        return
    yield town._replace(dragon=False), harm / fighters
    for after, chance in towns:
        yield after, chance * (1 - _DRAGON_LEAVES)
        yield after._replace(dragon=False), chance * _DRAGON_LEAVES


def _less_one(values: tuple[int, ...]) -> Iterator[tuple[tuple[int, ...], int]]:
    for value in dict.fromkeys(values):
        place = values.index(value)
        yield values[:place] + values[place + 1 :], values.count(value)


def _simplified(town: Garrison, raiders: int) -> tuple[Garrison, int]:
    """Towns that can no longer even tie differ only in how much they have left to lose."""
    hopeless = len(D10.sides)
    if raiders - town.strength < hopeless:
        return town, raiders
    bare = Garrison((0,) * len(town.heroes), (0,) * len(town.buildings), town.dragon)
    return bare, FOES[DRAGON].strength + hopeless
