"""What a game is worth."""

from lonehand.rulesets.solo_heroes.state import State


def score(state: State) -> int:
    """The hero's XP."""
    return state.hero.xp
