"""A part of a generator's floor, on its way to being a room of an adventure."""

import re
from dataclasses import dataclass, field
from functools import cached_property

from msgspec.structs import replace

from lonehand.rulesets.solo_heroes.formats.adventures.layout import Cell
from lonehand.rulesets.solo_heroes.formats.adventures.model import AdventureExit, AdventureRoom

LONGEST_TEXT = 2000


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
        before = self.room.description or ""
        if len(before) < LONGEST_TEXT - 1 and (text := clipped(text, LONGEST_TEXT)):
            told = f"{before} {text}{'' if text[-1] in '.!?' else '.'}"
            self.room = replace(self.room, description=clipped(told, LONGEST_TEXT))


def clipped(text: str, most: int = 100) -> str:
    """One line that an adventure's file can hold."""
    text = " ".join(re.sub(r"[\x00-\x1f\x7f-\x9f\ufffe\uffff]", " ", text).split())
    return text if len(text) <= most else text[: most - 3].rstrip() + "..."
