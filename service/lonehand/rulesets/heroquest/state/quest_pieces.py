"""What only a written quest brings, as states, events and views all hold it."""

from enum import StrEnum

from lonehand.engine import Shape, Square
from lonehand.rulesets.heroquest.content.cards import Element


class Note(Shape, frozen=True):
    """Words of a written quest that have been read out."""

    note: str
    """The words."""
    spoiler: str
    """Further words that give a secret away. Show them only when they are asked for."""
    by_hand: bool
    """Whether the players must apply it themselves, by corrections."""


class TileKind(StrEnum):
    """A TELEPORT takes a hero who ends a move on it. A PLATE does something the first time that it
    is stepped on, and a HAZARD every time."""

    TELEPORT = "TELEPORT"
    PLATE = "PLATE"
    HAZARD = "HAZARD"


class Tile(Shape, frozen=True):
    """A square that the heroes can see is no ordinary floor."""

    kind: TileKind
    """How it works."""
    name: str
    """What the quest calls it, if anything."""
    square: Square
    """Where it is."""
    leads_to: Square | None = None
    """Where a teleport comes out, once it has been used, unless dice decide that."""


class Burden(Shape, frozen=True):
    """Something heavy, to be carried to a way out."""

    key: str
    """Its name in actions and events."""
    name: str
    """Its name for people."""
    square: Square | None
    """Where it lies, unless it is being carried or is safe."""
    slows: bool
    """Whether its carrier moves as in plate mail."""
    hands_full: bool
    """Whether its carrier can neither attack nor defend."""
    carrier: str | None = None
    """The hero who has it."""

    @property
    def safe(self) -> bool:
        return not (self.square or self.carrier)


class Ward(Shape, frozen=True):
    """What protects one monster."""

    monster: str
    """The monster."""
    harmed_by: tuple[str, ...]
    """The only weapons that harm it. If there are any, no spell affects it."""
    immune_to: tuple[Element, ...]
    """The elements whose spells do not affect it."""
