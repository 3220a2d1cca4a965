"""A policy that knows no rules: it tries each choice on other dice, and takes the best.

lonehand simulate solo-heroes --policy rollouts:look_ahead
"""

from typing import Any

from lonehand.local import Game
from lonehand_sdk import Choice, Status

TRIES = 4
LONGEST_TRY = 200


def first_choice(game: Game[Any, Any, Any]) -> Choice[Any]:
    return game.choices[0]


def look_ahead(game: Game[Any, Any, Any]) -> Choice[Any]:
    """The choice after which `first_choice` wins most often. A tie goes to the first listed."""
    # Every choice meets the same futures, so that luck does not pick between them.
    futures = [f"{game.seed}/{game.version}/{number}" for number in range(TRIES)]
    best, most = first_choice(game), 0
    for choice in game.choices:
        wins = sum(wins_after(choice, game.fork(seed=future)) for future in futures)
        if wins > most:
            best, most = choice, wins
        if most == TRIES:
            break
    return best


def wins_after(choice: Choice[Any], game: Game[Any, Any, Any]) -> bool:
    limit = game.version + LONGEST_TRY
    game.act(choice)
    while game.active and game.version < limit:
        game.act(first_choice(game))
    return game.status is Status.WON
