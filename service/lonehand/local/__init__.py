"""Games played in this process, with no service and no store.

game = new_game("hinterlands", seed="tuesday")
while game.active:
    game.act(game.hint().choice)
"""

from lonehand.local.game import Game, load, new_game
from lonehand.local.reports import Difference, Ending, Played, Report, compare
from lonehand.local.simulation import simulate

__all__ = [
    "Difference",
    "Ending",
    "Game",
    "Played",
    "Report",
    "compare",
    "load",
    "new_game",
    "simulate",
]
