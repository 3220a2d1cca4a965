"""Written adventures: the format, its reader and checks, and those that come with the game.

`read_adventure` gives an `Adventure` that is known to be sound, and `to_dungeon` makes it playable.
"""

from importlib.resources import files

from lonehand.rulesets.solo_heroes.formats.adventures.building import to_dungeon
from lonehand.rulesets.solo_heroes.formats.adventures.model import Adventure
from lonehand.rulesets.solo_heroes.formats.adventures.reading import check, read_adventure

SHIPPED: dict[str, Adventure] = {
    key: read_adventure((files(__package__) / "data" / f"{key}.yaml").read_bytes())
    for key in ("the-dark-lighthouse",)
}
"""The adventures that come with the game, by key."""

TOOLS = (check,)

__all__ = ["SHIPPED", "TOOLS", "Adventure", "read_adventure", "to_dungeon"]
