"""What the player sees."""

from lonehand import engine
from lonehand.engine import Role
from pearl_diver.state import State


class View(engine.View, frozen=True, tag="pearl-diver"):
    """The day so far."""

    dives_left: int
    """The dives that are still to end, this one included."""
    goal: int
    """The coins that win."""
    coins: int
    """The coins earned."""
    breath: int
    """The breath that is left in this dive."""
    haul: tuple[str, ...]
    """The keys of the finds in hand."""


def view(state: State, role: Role) -> View:
    return View(state.dives_left, state.goal, state.coins, state.breath, state.haul)
