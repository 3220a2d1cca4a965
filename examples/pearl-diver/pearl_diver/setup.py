"""The options for a new game."""

from typing import Annotated

from msgspec import Meta

from lonehand import engine


class Setup(engine.Setup, frozen=True):
    """The options for a game of Pearl Diver."""

    dives: Annotated[int, Meta(ge=1, le=20)] = 3
    """How many dives there are in the day."""
