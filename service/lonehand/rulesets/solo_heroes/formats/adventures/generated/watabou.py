"""Watabou's One Page Dungeon: rectangles, doors and notes, with no monsters."""

import re
from itertools import product
from math import floor
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from lonehand.authoring import Document
from lonehand.rulesets.solo_heroes.content import Content
from lonehand.rulesets.solo_heroes.content.dungeon import ImportNote, Way
from lonehand.rulesets.solo_heroes.formats.adventures.generated.areas import (
    LONGEST_TEXT,
    Area,
    clipped,
)
from lonehand.rulesets.solo_heroes.formats.adventures.generated.floor import (
    ARCH,
    PORTCULLIS,
    Floor,
    check_size,
)
from lonehand.rulesets.solo_heroes.formats.adventures.layout import Cell
from lonehand.rulesets.solo_heroes.formats.adventures.model import (
    Adventure,
    AdventureExit,
    AdventureTreasure,
)

NAME = "Watabou"

_GAP, _WAY_IN, _DOUBLE, _STAIRS_DOWN = 0, 3, 5, 8
_DOOR = AdventureExit("")
_DOORS = {
    1: _DOOR,
    2: ARCH,
    4: PORTCULLIS,
    _DOUBLE: _DOOR,
    6: replace(_DOOR, secret=True),
    7: replace(_DOOR, way=Way.LOCKED),
    9: replace(_DOOR, way=Way.STAIRS),
}
_KEY = "a key"

Place = Annotated[float, Meta(ge=-10_000, le=10_000)]
Side = Annotated[int, Meta(ge=1, le=1000)]


class Point(Struct):
    x: Place
    y: Place

    @property
    def square(self) -> Cell:
        return floor(self.x), floor(self.y)


class Rect(Point):
    w: Side
    h: Side
    ending: bool = False

    @property
    def squares(self) -> list[Cell]:
        x, y = self.square
        return list(product(range(x, x + self.w), range(y, y + self.h)))


class Door(Point):
    type: int = _GAP


class Note(Struct):
    text: str
    pos: Point


class Export(Struct):
    rects: list[Rect]
    doors: list[Door]
    notes: list[Note] = []
    title: str = ""
    story: str = ""


def convert(content: Content, export: Export, document: Document[Adventure]) -> Adventure:
    check_size(sum(rect.w * rect.h for rect in export.rects))
    plan = Floor()
    rooms = [rect for rect in export.rects if min(rect.w, rect.h) > 1 or rect.ending]
    areas = [plan.add(rect.squares, number) for number, rect in enumerate(rooms, 1)]
    end = next((area for area, rect in zip(areas, rooms, strict=True) if rect.ending), None)
    kinds, outer = _kinds_of_door(export), (_WAY_IN, _STAIRS_DOWN)
    doors = {d.square: kinds.get(d.type, _DOOR) for d in export.doors if d.type != _GAP}
    plan.tally[ImportNote.UNKNOWN_DOORS] = sum(
        door.type not in (_GAP, *outer, *kinds) for door in export.doors
    )
    plan.connect((square for rect in export.rects for square in rect.squares), doors)
    entrance = _ways_out(export, plan)
    for note in export.notes:
        if area := plan.near(note.pos.square):
            area.describe(note.text)
            if kinds[_DOUBLE].opened_by and _holds_key(note):
                area.room = replace(area.room, treasure=AdventureTreasure(finds=(_KEY,)))
        plan.tally[ImportNote.NOTES if area else ImportNote.NOTES_LOST] += 1
    adventure = plan.adventure(export.title, entrance, end, "Reach its last room, and come home.")
    return replace(adventure, introduction=clipped(export.story, LONGEST_TEXT) or None)


def _holds_key(note: Note) -> bool:
    return bool(re.search(r"\bkey\b", note.text, re.IGNORECASE))


def _kinds_of_door(export: Export) -> dict[int, AdventureExit]:
    """Only the notes say that the double door is locked, and where its key lies."""
    if any(map(_holds_key, export.notes)) and any("keyhole" in n.text for n in export.notes):
        return _DOORS | {_DOUBLE: replace(_DOOR, opened_by=_KEY, way=Way.LOCKED)}
    return _DOORS


def _ways_out(export: Export, plan: Floor) -> Area | None:
    """Gives the area at the main one, which the generator always puts at 0, 0."""
    entrance = plan.near((0, 0))
    for door in export.doors:
        area = plan.near(door.square)
        if area and door.type in (_WAY_IN, _STAIRS_DOWN) and door.square != (0, 0):
            area.describe("Stairs lead down" if door.type == _STAIRS_DOWN else "A way leads out")
            plan.tally[ImportNote.WAYS_OFF_THE_MAP] += 1
    return entrance
