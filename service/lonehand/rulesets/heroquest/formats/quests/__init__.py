"""Written quests: the format, its readers and checks, and the quests that come with the game."""

from importlib.resources import files

from lonehand.rulesets.heroquest.formats.quests.layout import Layout
from lonehand.rulesets.heroquest.formats.quests.model import Quest
from lonehand.rulesets.heroquest.formats.quests.reading import check, read_quest

SHIPPED: dict[str, Quest] = {
    key: read_quest((files(__package__) / "data" / f"{key}.yaml").read_bytes())
    for key in ("the-toll-keeper", "the-drowned-bell", "the-long-way-up")
}
"""The quests that come with the game, by key."""

TOOLS = (check,)

__all__ = ["SHIPPED", "TOOLS", "Layout", "Quest", "check", "read_quest"]
