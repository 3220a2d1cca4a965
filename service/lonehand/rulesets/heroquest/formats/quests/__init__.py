"""Written quests: the format, its readers and checks, and the quests that come with the game."""

from lonehand.rulesets.heroquest.formats.quests.layout import Layout
from lonehand.rulesets.heroquest.formats.quests.model import Quest
from lonehand.rulesets.heroquest.formats.quests.reading import (
    SHIPPED,
    check,
    read_quest,
    shipped_quest,
)

__all__ = ["SHIPPED", "Layout", "Quest", "check", "read_quest", "shipped_quest"]
