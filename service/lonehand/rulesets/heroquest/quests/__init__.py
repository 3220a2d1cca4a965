"""Written quests: the format, its readers and checks, and the quests that come with the game."""

from lonehand.rulesets.heroquest.quests.layout import Layout
from lonehand.rulesets.heroquest.quests.model import Quest

__all__ = ["Layout", "Quest"]
