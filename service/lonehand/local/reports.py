"""What some simulated games add up to, and how two runs on the same seeds differ."""

import math
from collections import Counter
from collections.abc import Sequence
from enum import StrEnum
from statistics import NormalDist, fmean, median
from typing import Self

from lonehand.engine import Invalid, Shape, _
from lonehand.local.translating import sdk_errors
from lonehand_sdk import Status

CONFIDENCE = 0.95
_Z = NormalDist().inv_cdf((1 + CONFIDENCE) / 2)


class Ending(StrEnum):
    WON = "won"
    LOST = "lost"
    ENDED = "ended"
    """The rules ended it as neither won nor lost."""
    CONCEDED = "conceded"
    CAPPED = "capped"
    """It was stopped at the most actions allowed, so its status is still ACTIVE."""


class Played(Shape, frozen=True):
    """One game."""

    seed: str
    status: Status
    ending: Ending
    actions: int
    reason: str | None = None
    score: int | None = None


class Spread(Shape, frozen=True):
    """How a figure varied over some games."""

    mean: float
    median: float
    least: int
    most: int

    @classmethod
    def of(cls, values: Sequence[int]) -> Self | None:
        return cls(fmean(values), median(values), min(values), max(values)) if values else None


class WinRate(Shape, frozen=True):
    """The share of all games that were won, with Wilson's score interval."""

    value: float
    low: float
    high: float
    confidence: float

    @classmethod
    def of(cls, wins: int, games: int) -> Self:
        centre = (wins + _Z**2 / 2) / (games + _Z**2)
        reach = _Z * math.sqrt(wins * (games - wins) / games + _Z**2 / 4) / (games + _Z**2)
        low = centre - reach if wins else 0.0
        high = centre + reach if wins < games else 1.0
        return cls(wins / games, low, high, CONFIDENCE)


class Report(Shape, frozen=True):
    """What some games came to. Lengths and scores leave out conceded and capped games."""

    games: list[Played]
    endings: dict[Ending, int]
    win_rate: WinRate
    actions: Spread | None
    actions_when_won: Spread | None
    score: Spread | None
    score_when_won: Spread | None
    causes_of_loss: dict[str, int]

    @classmethod
    def of(cls, games: Sequence[Played]) -> Self:
        endings = Counter(game.ending for game in games)
        finished = [game for game in games if game.ending not in (Ending.CONCEDED, Ending.CAPPED)]
        won = [game for game in games if game.ending is Ending.WON]
        causes = Counter(str(game.reason) for game in games if game.ending is Ending.LOST)
        return cls(
            games=list(games),
            endings={ending: endings[ending] for ending in Ending},
            win_rate=WinRate.of(len(won), len(games)),
            actions=Spread.of([game.actions for game in finished]),
            actions_when_won=Spread.of([game.actions for game in won]),
            score=Spread.of([game.score for game in finished if game.score is not None]),
            score_when_won=Spread.of([game.score for game in won if game.score is not None]),
            causes_of_loss=dict(causes.most_common()),
        )


class Difference(Shape, frozen=True):
    """One win rate less another, with Bonett and Price's interval for paired proportions."""

    value: float
    low: float
    high: float
    confidence: float
    gained: int
    """The seeds that only the first won."""
    lost: int
    """The seeds that only the second won."""

    @classmethod
    def of(cls, gained: int, lost: int, games: int) -> Self:
        up, down = (gained + 1) / (games + 2), (lost + 1) / (games + 2)
        reach = _Z * math.sqrt((up + down - (up - down) ** 2) / (games + 2))
        low, high = max(-1.0, up - down - reach), min(1.0, up - down + reach)
        return cls((gained - lost) / games, low, high, CONFIDENCE, gained, lost)


@sdk_errors()
def compare(first: Report, second: Report) -> Difference:
    """How much more often the first won than the second, on the same seeds."""
    if [game.seed for game in first.games] != [game.seed for game in second.games]:
        message = _("Two reports can be compared only if they have the same `seed` and `games`.")
        raise Invalid(message, key="seeds-differ")
    wins, others = (
        {game.seed for game in report.games if game.ending is Ending.WON}
        for report in (first, second)
    )
    return Difference.of(len(wins - others), len(others - wins), len(first.games))
