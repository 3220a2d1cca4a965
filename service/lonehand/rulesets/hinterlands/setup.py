"""The options for a new game."""

from lonehand import engine
from lonehand.engine import Key


class Setup(engine.Setup, frozen=True):
    """The options for a game of Heroes of the Hinterlands."""

    leader: Key | None = None
    """The key of any hero card. Leave it out to choose one as the first action."""
