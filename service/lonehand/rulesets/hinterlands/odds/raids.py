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
MOST_RAID_POSITIONS = 10_000

_DRAGON_LEAVES = Fraction(len(LEAVES_ON), len(D6.sides))
_EACH_HARM = Fraction(1, 3)
"""A lost round is as likely to destroy as to kill or to loot."""
_OVERWHELMING = len(D10.sides)
"""A lead that the other side's die cannot even tie."""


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
    def fighters(self) -> int:
        return len(self.heroes) + self.dragon

    @property
    def size(self) -> int:
        return self.fighters + len(self.buildings)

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

    A town only shrinks, so one pass from the whole town down to nothing solves the chain.
    """
    if (count := sum(_positions(town, raiders) for raiders in strengths)) > MOST_RAID_POSITIONS:
        raise TooLarge(
            f"This raid can pass through {count:,} positions, and the limit is"
            f" {MOST_RAID_POSITIONS:,}. Give the strength roll, or fewer heroes or buildings."
        )
    chain = _RaidChain()
    for raiders in strengths:
        chain.open(town, raiders, Fraction(1, len(strengths)), opening_bonus)
    for size in range(town.size, -1, -1):
        for (left, raiders), chance in chain.reached.pop(size, {}).items():
            chain.settle(left, raiders, chance)
    return chain.tally


class _RaidChain:
    def __init__(self) -> None:
        self.tally = RaidTally()
        self.reached: defaultdict[int, defaultdict[tuple[Garrison, int], Fraction]]
        self.reached = defaultdict(lambda: defaultdict(Fraction))

    def open(self, town: Garrison, raiders: int, chance: Fraction, bonus: int) -> None:
        """Fight the first round, which alone has one-use items."""
        for after, reach in self._fight(town, town.strength + bonus - raiders, chance):
            self._reach(after, raiders, reach)

    def settle(self, town: Garrison, raiders: int, chance: Fraction) -> None:
        """Fight all the rounds that it takes for a position to change."""
        lead = town.strength - raiders
        repeat = _harmless(town, lead) * (1 - _DRAGON_LEAVES if town.dragon else 1)
        for after, reach in self._fight(town, lead, chance / (1 - repeat)):
            if after != town:
                self._reach(after, raiders, reach)

    def _fight(
        self, town: Garrison, lead: int, rounds: Fraction
    ) -> Iterator[tuple[Garrison, Fraction]]:
        win, _, loss = round_chances(lead, RAID_DICE)
        harm = rounds * loss * _EACH_HARM
        self.tally.rounds += rounds
        self.tally.repelled += rounds * win
        self.tally.heroes_killed += harm if town.fighters else 0
        self.tally.buildings_destroyed += harm if town.buildings else 0
        return _survivors(town, rounds * _harmless(town, lead), harm)

    def _reach(self, town: Garrison, raiders: int, chance: Fraction) -> None:
        if chance:
            self.reached[town.size][_simplified(town, raiders)] += chance


def _harmless(town: Garrison, lead: int) -> Fraction:
    """The chance of a tie, or of a lost round that finds nothing to kill or destroy."""
    _, tie, loss = round_chances(lead, RAID_DICE)
    misses = (not town.fighters) + (not town.buildings)
    return tie + loss * _EACH_HARM * misses if misses else tie


def _positions(town: Garrison, raiders: int) -> int:
    """How many different parts of a town could be left with a chance against the raiders."""
    if town.strength - raiders >= _OVERWHELMING - (not town.dragon):
        return 1
    kinds = [*Counter(town.heroes).items(), *Counter(town.buildings).items()]
    by_strength = Counter([0, FOES[DRAGON].strength] if town.dragon else [0])
    for value, copies in kinds:
        without, by_strength = by_strength, Counter()
        for (strength, ways), left in product(without.items(), range(copies + 1)):
            by_strength[strength + value * left] += ways
    return sum(ways for strength, ways in by_strength.items() if raiders - strength < _OVERWHELMING)


def _survivors(
    town: Garrison, unharmed: Fraction, harm: Fraction
) -> Iterator[tuple[Garrison, Fraction]]:
    """What may be left to fight on. `harm` is the chance of each of the two kinds of loss."""
    heroes, buildings, dragon = town
    towns = [(town, unharmed)]
    for rest, ways in _less_one(buildings):
        towns.append((Garrison(heroes, rest, dragon), harm * Fraction(ways, len(buildings))))
    for rest, ways in _less_one(heroes):
        towns.append((Garrison(rest, buildings, dragon), harm * Fraction(ways, town.fighters)))
    if not dragon:
        yield from towns
        return
    yield town._replace(dragon=False), harm / town.fighters
    for after, chance in towns:
        yield after, chance * (1 - _DRAGON_LEAVES)
        yield after._replace(dragon=False), chance * _DRAGON_LEAVES


def _less_one(values: tuple[int, ...]) -> Iterator[tuple[tuple[int, ...], int]]:
    for value in dict.fromkeys(values):
        place = values.index(value)
        yield values[:place] + values[place + 1 :], values.count(value)


def _simplified(town: Garrison, raiders: int) -> tuple[Garrison, int]:
    """Towns that can no longer even tie differ only in how much they have left to lose."""
    if raiders - town.strength < _OVERWHELMING:
        return town, raiders
    bare = Garrison((0,) * len(town.heroes), (0,) * len(town.buildings), town.dragon)
    return bare, FOES[DRAGON].strength + _OVERWHELMING
