"""What is true of every state that play can reach."""

from lonehand.engine import ensure
from pearl_diver.state import State


def check(state: State) -> None:
    ensure(0 <= state.breath <= state.content.rules.breath, "breath is only ever spent")
    ensure(state.dives_left >= 0, "no dive comes after dusk")
