"""What a game is worth."""

from lonehand.rulesets.heroquest.state import State


def score(state: State) -> int:
    """The gold that the living heroes hold."""
    return sum(hero.gold for hero in state.survivors)
