"""What a game is worth."""

from lonehand.rulesets.hinterlands.rules.totals import totals
from lonehand.rulesets.hinterlands.state import State


def score(state: State) -> int:
    """Fame, a point for each hero and building, and what the cards add."""
    return state.fame + len(state.heroes) + len(state.buildings) + totals(state).fame_bonus
