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
        return sum(self.content.finds[find].worth for find in self.haul)
