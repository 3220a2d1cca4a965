"""All that the events have established."""

from typing import ClassVar

from lonehand import engine
from pearl_diver.content import Content


class State(engine.State):
    content: ClassVar[Content]

    dives_left: int = 0
    goal: int = 0
    coins: int = 0
    breath: int = 0
    haul: tuple[str, ...] = ()
    """One find for each fathom of this dive."""

    @property
    def haul_worth(self) -> int:
        """An old log may hold a find that is no longer on the reef. It sells for nothing."""
        finds = self.content.finds
        return sum(finds[find].worth for find in self.haul if find in finds)
