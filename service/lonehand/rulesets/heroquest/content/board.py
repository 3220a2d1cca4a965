"""The printed board: its rooms, corridors and walls. Nothing here changes in play.

An area is a room, keyed by its letter, or one of twelve corridors, which overlap at junctions.
"""

from collections.abc import Iterable

from lonehand.engine import Shape, Square, cached, load_data


class Corridor(Shape, frozen=True):
    """A straight stretch of corridor. A junction lies in each corridor that covers it."""

    key: str
    """Its name as an area, such as "top-edge"."""
    x: int
    """Its leftmost column."""
    y: int
    """Its top row."""
    width: int
    """Its extent along x."""
    height: int
    """Its extent along y."""


class Board(Shape, frozen=True):
    """The board as printed. x and y count from 0 at the top left."""

    rows: tuple[str, ...]
    """A string a row: a room's letter, or "." for corridor. A wall parts unlike neighbours."""
    corridors: tuple[Corridor, ...]
    """The corridors, for searches and rolls."""


Wall = tuple[Square, Square]
"""The two squares on either side of one length of wall, the upper or left one first."""

BOARD = load_data(__package__, "board", Board)
WIDTH, HEIGHT = len(BOARD.rows[0]), len(BOARD.rows)

SQUARES = tuple(Square(x, y) for y in range(HEIGHT) for x in range(WIDTH))
"""Every square, by row and then by column."""


def square_at(x: int, y: int) -> Square:
    return SQUARES[y * WIDTH + x]


def on_board(square: Square) -> bool:
    return 0 <= square.x < WIDTH and 0 <= square.y < HEIGHT


@cached(2048)
def rectangle(x: int, y: int, width: int, height: int) -> tuple[Square, ...]:
    return tuple(Square(x + dx, y + dy) for dy in range(height) for dx in range(width))


def reading_order(square: Square) -> tuple[int, int]:
    """Sorts squares by row, then by column."""
    return square.y, square.x


def distance(a: Square, b: Square) -> int:
    """Steps between two squares, if nothing were in the way."""
    return abs(a.x - b.x) + abs(a.y - b.y)


ROOM_AT: dict[Square, str] = {
    square: symbol for square in SQUARES if (symbol := BOARD.rows[square.y][square.x]) != "."
}
"""The room that holds a square. Corridor squares are not in it."""

ROOMS: dict[str, tuple[Square, ...]] = {
    room: tuple(square for square, letter in ROOM_AT.items() if letter == room)
    for room in sorted(set(ROOM_AT.values()))
}
CORRIDORS: dict[str, tuple[Square, ...]] = {
    part.key: rectangle(part.x, part.y, part.width, part.height) for part in BOARD.corridors
}
AREAS = ROOMS | CORRIDORS


def _areas_by_square() -> dict[Square, tuple[str, ...]]:
    found: dict[Square, tuple[str, ...]] = dict.fromkeys(SQUARES, ())
    for area, squares in AREAS.items():
        for square in squares:
            found[square] += (area,)
    return found


AREAS_AT = _areas_by_square()
"""The areas that hold a square: one room, one corridor, or the corridors that meet there."""

NEIGHBOURS: dict[Square, tuple[Square, ...]] = {
    square: tuple(
        square_at(beside.x, beside.y)
        for dx, dy in ((0, -1), (-1, 0), (1, 0), (0, 1))
        if on_board(beside := Square(square.x + dx, square.y + dy))
    )
    for square in SQUARES
}
"""The squares that share a side with a square, walls or not, in reading order."""


def wall_between(a: Square, b: Square) -> bool:
    """Whether a wall parts two neighbouring squares."""
    return ROOM_AT.get(a) != ROOM_AT.get(b)


def wall(a: Square, b: Square) -> Wall:
    """The one name of the edge between two neighbouring squares."""
    return (a, b) if a < b else (b, a)


WALLS: frozenset[Wall] = frozenset(
    wall(a, b) for a in SQUARES for b in NEIGHBOURS[a] if wall_between(a, b)
)
"""Every place where a door could stand, but for the board's rim."""


def walls_of(room: str) -> list[tuple[Square, Square]]:
    """A room's walls, each as the square inside and the square outside."""
    return [(a, b) for a in ROOMS[room] for b in NEIGHBOURS[a] if wall_between(a, b)]


def share_area(a: Square, b: Square) -> bool:
    """Whether two squares are in one room or one corridor."""
    return any(area in AREAS_AT[b] for area in AREAS_AT[a])


def squares_of(areas: Iterable[str]) -> list[Square]:
    """The squares of some areas, each once."""
    return list(dict.fromkeys(square for area in areas for square in AREAS[area]))
