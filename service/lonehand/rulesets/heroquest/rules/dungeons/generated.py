"""What the two random dungeons share: the start, and putting things where they fit."""

from collections.abc import Iterable, Sequence

from lonehand.engine import Square, Stream, Table
from lonehand.rulesets.heroquest.content.board import (
    AREAS,
    CORRIDORS,
    NEIGHBOURS,
    ROOM_AT,
    ROOMS,
    reading_order,
    squares_of,
    walls_of,
)
from lonehand.rulesets.heroquest.events.exploring import (
    DoorsPlaced,
    FurniturePlaced,
    RoomRevealed,
    WayOutPlaced,
)
from lonehand.rulesets.heroquest.rules.dungeons.doors import obstacles
from lonehand.rulesets.heroquest.rules.dungeons.dungeon import Dungeon
from lonehand.rulesets.heroquest.rules.dungeons.first_room import roll_start
from lonehand.rulesets.heroquest.rules.figures import (
    farthest_first,
    from_the_box,
    place_monsters,
    vacant,
)
from lonehand.rulesets.heroquest.rules.paths import spread
from lonehand.rulesets.heroquest.state import State
from lonehand.rulesets.heroquest.state.pieces import Furniture, Monster


class GeneratedDungeon(Dungeon):
    def prepare(self, table: Table[State]) -> Sequence[Square]:
        start = roll_start(table.state.content, table)
        table.emit(RoomRevealed(start.room))
        table.emit(WayOutPlaced(tuple(sorted(start.stairs, key=reading_order)), stairway=True))
        table.emit(DoorsPlaced((start.door,)))
        return start.stairs

    def figures_for(self, state: State, cards: Iterable[str]) -> list[str]:
        return spare_figures(state, cards)


def spare_figures(state: State, cards: Iterable[str]) -> list[str]:
    return from_the_box(state.content, cards, state.monsters.values())


def far_squares(state: State, area: str) -> list[Square]:
    """An area's vacant squares, as far from the heroes as possible first."""
    return farthest_first(state, vacant(state, AREAS[area]))


def garrison(table: Table[State], room: str, cards: Iterable[str]) -> list[Monster]:
    return place_monsters(table, spare_figures(table.state, cards), far_squares(table.state, room))


def furnish(table: Table[State], room: str, card: str, stream: Stream) -> None:
    """Put a piece somewhere against a wall. One that cannot fit becomes a chest."""
    inside, by_wall = set(ROOMS[room]), {square for square, _outside in walls_of(room)}
    cards = table.state.content.furniture
    for kind in (cards[card], cards["chest"]):
        turned = (Furniture.at(kind, s, upright=up) for s in ROOMS[room] for up in (False, True))
        pieces = [
            piece
            for piece in dict.fromkeys(turned)
            if inside.issuperset(piece.squares)
            and len(by_wall.intersection(piece.squares)) >= kind.width
        ]
        while pieces:
            pieces.remove(piece := table.pick(pieces, stream))
            if can_obstruct(table.state, piece.squares):
                table.emit(FurniturePlaced((piece,)))
                return


def can_obstruct(state: State, squares: tuple[Square, ...]) -> bool:
    """Whether some squares of one area could be filled, and cut nothing off."""
    needed = {side for door in state.chart.doors for side in door.sides}
    if not needed.union(state.chart.stairs, state.occupied).isdisjoint(squares):
        return False
    room = ROOM_AT.get(squares[0])
    floor = set(ROOMS[room] if room else squares_of(CORRIDORS)) - obstacles(state) - set(squares)
    steps = {square: tuple(s for s in NEIGHBOURS[square] if s in floor) for square in floor}
    return bool(floor) and len(list(spread(steps, [min(floor)]))) == len(floor)
