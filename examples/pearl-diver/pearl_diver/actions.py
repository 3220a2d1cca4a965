"""What a player can ask to do."""

from lonehand.engine import Action


class Descend(Action, frozen=True, tag="descend"):
    """Swim one fathom deeper, for a die's worth of breath."""


class Surface(Action, frozen=True, tag="surface"):
    """End the dive, and sell the haul."""
