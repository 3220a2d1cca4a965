"""Where a random dungeon starts, by Mitchel Hansinger's rules."""

from typing import NamedTuple

from lonehand.engine import Roller, Square
from lonehand.rulesets.heroquest import words
from lonehand.rulesets.heroquest.content import Content
from lonehand.rulesets.heroquest.content.board import ROOM_AT, ROOMS, distance, rectangle, walls_of
from lonehand.rulesets.heroquest.rules.streams import START_DICE
from lonehand.rulesets.heroquest.rules.tables import roll_among
from lonehand.rulesets.heroquest.state.pieces import Door


class Start(NamedTuple):
    room: str
    stairs: tuple[Square, ...]
    """Nearest the door first."""
    door: Door


def roll_start(content: Content, roller: Roller) -> Start:
    area = roll_among(roller, content.hansinger.areas, words.STARTING_AREA, START_DICE)
    room = roll_among(roller, area, words.STARTING_ROOM, START_DICE)
    corners = _corners(room)
    number = roll_among(roller, range(len(corners)), words.STAIRS_CORNER, START_DICE)
    corner, opposite = corners[number], corners[number - 2]

    def unfitness(opening: tuple[Square, Square]) -> tuple[int, bool, int]:
        sill, outside = opening
        return distance(sill, opposite), outside in ROOM_AT, -distance(outside, corner)

    blocks = (rectangle(square.x, square.y, 2, 2) for square in ROOMS[room])
    stairs = min(
        filter(set(ROOMS[room]).issuperset, blocks),
        key=lambda block: sum(distance(square, corner) for square in block),
    )
    sill, outside = min(walls_of(room), key=unfitness)
    by_door = sorted(stairs, key=lambda square: distance(square, sill))
    return Start(room, tuple(by_door), Door.between(sill, outside))


def _corners(room: str) -> list[Square]:
    """Clockwise from the upper left, on a board that is turned half a circle."""
    xs, ys = [square.x for square in ROOMS[room]], [square.y for square in ROOMS[room]]
    left, right, top, bottom = min(xs), max(xs), min(ys), max(ys)
    return [Square(right, bottom), Square(left, bottom), Square(left, top), Square(right, top)]
