"""The odds of a raid, fought to its end."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import product
from typing import NamedTuple

from lonehand.engine import D6, D10, TooLarge, _
from lonehand.rulesets.hinterlands.content import Content
from lonehand.rulesets.hinterlands.content.rules import Harm
from lonehand.rulesets.hinterlands.odds.rounds import round_chances

MOST_RAID_POSITIONS = 10_000


class Garrison(NamedTuple):
    """A town as raiders meet it: the strength that each hero and building adds, sorted."""

    heroes: tuple[int, ...]
    buildings: tuple[int, ...]
    dragon: tuple[int, ...]
    """The Dragon's strength, or nothing if it is not there."""

    @property
    def fighters(self) -> int:
        return len(self.heroes) + len(self.dragon)

    @property
    def size(self) -> int:
        return self.fighters + len(self.buildings)

    @property
    def strength(self) -> int:
        return sum(self.heroes) + sum(self.buildings) + sum(self.dragon)


@dataclass(slots=True)
class RaidTally:
    """A raid's chance of being repelled, and its mean length and losses."""

    repelled: Fraction = Fraction(0)
    rounds: Fraction = Fraction(0)
    heroes_killed: Fraction = Fraction(0)
    buildings_destroyed: Fraction = Fraction(0)


def raid_to_its_end(
    content: Content, town: Garrison, strengths: Sequence[int], opening_bonus: int = 0
) -> RaidTally:
    """Follow every course of a raid whose strength is any of `strengths`, each as likely.

    A town only shrinks, so one pass from the whole town down to nothing solves the chain.
    """
    chain = _RaidChain(content)
    count = sum(chain.positions(town, raiders) for raiders in strengths)
    if count > MOST_RAID_POSITIONS:
        message = _(
            "This raid can pass through {count:,} positions, and the limit is {most:,}."
            " Give the strength roll, or fewer heroes or buildings.",
            count=count,
            most=MOST_RAID_POSITIONS,
        )
        raise TooLarge(message, key="raid-too-large")
    for raiders in strengths:
        chain.open(town, raiders, Fraction(1, len(strengths)), opening_bonus)
    for size in range(town.size, -1, -1):
        for (left, raiders), chance in chain.reached.pop(size, {}).items():
            chain.settle(left, raiders, chance)
    return chain.tally


class _RaidChain:
    def __init__(self, content: Content) -> None:
        self.dice = content.rules.raid_dice
        self.overwhelming = self.dice * (max(D10.sides) - min(D10.sides)) + 1
        """A lead that the other side's dice cannot even tie."""
        self.kills = Fraction(content.harms.count(Harm.KILL), len(content.harms))
        self.destroys = Fraction(content.harms.count(Harm.DESTROY), len(content.harms))
        loyal = sum(face < content.rules.dragon_leaves_on for face in D6.sides)
        self.dragon_stays = Fraction(loyal, len(D6.sides))
        self.tally = RaidTally()
        self.reached: defaultdict[int, defaultdict[tuple[Garrison, int], Fraction]]
        self.reached = defaultdict(lambda: defaultdict(Fraction))

    def positions(self, town: Garrison, raiders: int) -> int:
        """How many different parts of a town could be left with a chance against the raiders."""
        if town.strength - raiders >= self.overwhelming - (not town.dragon):
            return 1
        kinds = [*Counter(town.heroes).items(), *Counter(town.buildings).items()]
        by_strength = Counter([0, *town.dragon])
        for value, copies in kinds:
            without, by_strength = by_strength, Counter()
            for (strength, ways), left in product(without.items(), range(copies + 1)):
                by_strength[strength + value * left] += ways
        hopeless = raiders - self.overwhelming
        return sum(ways for strength, ways in by_strength.items() if strength > hopeless)

    def open(self, town: Garrison, raiders: int, chance: Fraction, bonus: int) -> None:
        """Fight the first round, which alone has one-use items."""
        for after, reach in self._fight(town, town.strength + bonus - raiders, chance):
            self._reach(after, raiders, reach)

    def settle(self, town: Garrison, raiders: int, chance: Fraction) -> None:
        """Fight all the rounds that it takes for a position to change."""
        lead = town.strength - raiders
        repeat = self._harmless(town, lead) * (self.dragon_stays if town.dragon else 1)
        for after, reach in self._fight(town, lead, chance / (1 - repeat)):
            if after != town:
                self._reach(after, raiders, reach)

    def _fight(
        self, town: Garrison, lead: int, rounds: Fraction
    ) -> Iterator[tuple[Garrison, Fraction]]:
        """Tally some rounds, and give what may be left to fight on."""
        win, _tie, loss = round_chances(lead, self.dice)
        lost = rounds * loss
        killed, destroyed = lost * self.kills, lost * self.destroys
        self.tally.rounds += rounds
        self.tally.repelled += rounds * win
        self.tally.heroes_killed += killed if town.fighters else 0
        self.tally.buildings_destroyed += destroyed if town.buildings else 0
        towns = [(town, rounds * self._harmless(town, lead)), *_harmed(town, killed, destroyed)]
        for after, chance in towns:
            if after.dragon:
                yield after, chance * self.dragon_stays
                yield after._replace(dragon=()), chance * (1 - self.dragon_stays)
            else:
                yield after, chance

    def _harmless(self, town: Garrison, lead: int) -> Fraction:
        """The chance of a tie, or of a lost round that finds nothing to kill or destroy."""
        _win, harmless, loss = round_chances(lead, self.dice)
        if not town.fighters:
            harmless += loss * self.kills
        if not town.buildings:
            harmless += loss * self.destroys
        return harmless

    def _reach(self, town: Garrison, raiders: int, chance: Fraction) -> None:
        # Towns that can no longer even tie differ only in how much they have left to lose.
        if raiders - town.strength >= self.overwhelming:
            town, raiders = Garrison(*[(0,) * len(part) for part in town]), self.overwhelming
        if chance:
            self.reached[town.size][town, raiders] += chance


def _harmed(
    town: Garrison, killed: Fraction, destroyed: Fraction
) -> Iterator[tuple[Garrison, Fraction]]:
    """The town less each building or fighter, from the chance that one of them is lost."""
    heroes, buildings, dragon = town
    for rest, ways in _less_one(buildings):
        yield Garrison(heroes, rest, dragon), destroyed * Fraction(ways, len(buildings))
    for rest, ways in _less_one(heroes):
        yield Garrison(rest, buildings, dragon), killed * Fraction(ways, town.fighters)
    if dragon:
        yield Garrison(heroes, buildings, ()), killed / town.fighters


def _less_one(values: tuple[int, ...]) -> Iterator[tuple[tuple[int, ...], int]]:
    for value in dict.fromkeys(values):
        place = values.index(value)
        yield values[:place] + values[place + 1 :], values.count(value)
