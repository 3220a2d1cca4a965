"""A part of a generator's floor, on its way to being a room of an adventure."""

from dataclasses import dataclass, field
from functools import cached_property
from textwrap import shorten

from msgspec.structs import replace

from lonehand.rulesets.solo_heroes.formats.adventures.layout import Cell
from lonehand.rulesets.solo_heroes.formats.adventures.model import AdventureExit, AdventureRoom


@dataclass(eq=False)
class Area:
    """A room or a stretch of corridor."""

    squares: list[Cell]
    room: AdventureRoom
    is_corridor: bool = False
    needed: bool = False
    """Whether a corridor holds something, and so is more than a way between others."""
    doors: dict["Area", AdventureExit] = field(default_factory=dict)

    @cached_property
    def centre(self) -> Cell:
        x, y = (sum(axis) // len(axis) for axis in zip(*self.squares, strict=True))
        return x, y

    def describe(self, text: str) -> None:
        """Add a sentence to what the hero is told."""
        self.needed = True
        if text := text.strip():
            told = f"{self.room.description or ''} {text}{'' if text[-1] in '.!?' else '.'}"
            self.room = replace(self.room, description=clipped(told, 2000))


def clipped(text: str, most: int = 100) -> str:
    return shorten(text, most, placeholder="...")
