"""The odds of one round of a fight."""

from collections import Counter
from fractions import Fraction
from itertools import product

from lonehand.engine import D10, Probability, Shape, cached


class RoundOdds(Shape, frozen=True):
    """How one round of a fight may go."""

    win: Probability
    """The heroes' total is higher."""
    tie: Probability
    """The totals are equal."""
    loss: Probability
    """The foe's total is higher."""


@cached(4)
def _margins(dice: int) -> Counter[int]:
    """The ways in which one side's d10s can exceed the other's by each amount."""
    ways = Counter(sum(faces) for faces in product(D10.sides, repeat=dice))
    margins: Counter[int] = Counter()
    for ours, theirs in product(ways, ways):
        margins[ours - theirs] += ways[ours] * ways[theirs]
    return margins


@cached(512)
def round_chances(lead: int, dice: int) -> tuple[Fraction, Fraction, Fraction]:
    """A win, a tie and a loss, for heroes who are `lead` stronger before `dice` d10s a side."""
    ways = _margins(dice)
    win = Fraction(sum(count for margin, count in ways.items() if margin + lead > 0), ways.total())
    tie = Fraction(ways[-lead], ways.total())
    return win, tie, 1 - win - tie


@cached(512)
def round_odds(lead: int, dice: int) -> RoundOdds:
    return RoundOdds(*map(Probability.of, round_chances(lead, dice)))
