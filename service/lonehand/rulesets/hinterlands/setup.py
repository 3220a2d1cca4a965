"""The options for a new game."""

from lonehand import engine
from lonehand.engine import HouseRules, Key


class Setup(engine.Setup, frozen=True):
    """The options for a game of Heroes of the Hinterlands."""

    leader: Key | None = None
    """The key of any hero card. Leave it out to choose one as the first action."""
    house_rules: HouseRules | None = None
    """The text of a YAML or JSON file that changes or adds cards and numbers."""
