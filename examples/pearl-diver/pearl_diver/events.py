"""What can happen. The log holds these for good."""

from lonehand.engine import Event, _, card_name, ngettext
from pearl_diver.content import Content
from pearl_diver.state import State


class DayBegan(Event, frozen=True, tag="DayBegan"):
    """The game began."""

    dives: int
    """How many dives there will be."""
    goal: int
    """The coins that win."""

    def apply(self, state: State) -> None:
        state.dives_left, state.goal = self.dives, self.goal

    def tell(self, content: Content) -> str:
        return ngettext("Earn {count} coin by dusk.", "Earn {count} coins by dusk.", self.goal)


class DiveBegan(Event, frozen=True, tag="DiveBegan"):
    """The diver left the boat."""

    breath: int
    """The breath that they took."""

    def apply(self, state: State) -> None:
        state.breath = self.breath

    def tell(self, content: Content) -> str:
        return _("You take a deep breath.")


class Found(Event, frozen=True, tag="Found"):
    """The diver went a fathom deeper."""

    find: str
    """The key of what lay there."""
    breath: int
    """The breath that is left."""

    def apply(self, state: State) -> None:
        state.haul, state.breath = (*state.haul, self.find), self.breath

    def tell(self, content: Content) -> str:
        return _("You pick up the {find}.", find=card_name(content.finds, self.find))


class DiveEnded(Event, frozen=True, tag="DiveEnded"):
    """The diver came up."""

    dropped: bool
    """Whether they ran out of breath, and dropped the haul."""
    coins: int
    """The coins that they now have."""

    def apply(self, state: State) -> None:
        state.dives_left -= 1
        state.haul, state.breath, state.coins = (), 0, self.coins

    def tell(self, content: Content) -> str:
        if self.dropped:
            return _("Out of breath, you drop the haul and kick for the light.")
        return _("You sell the haul, which makes {coins} in all.", coins=self.coins)
