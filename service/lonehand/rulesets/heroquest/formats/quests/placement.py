"""Whether each piece of a quest can stand where it is put, and whether the heroes can get to it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from lonehand.engine import N_, Square, _, listed
from lonehand.rulesets.heroquest import words
from lonehand.rulesets.heroquest.content.board import ROOM_AT, WALLS, Wall, on_board
from lonehand.rulesets.heroquest.formats.quests.basics import Edge, Spot
from lonehand.rulesets.heroquest.formats.quests.layout import Layout
from lonehand.rulesets.heroquest.formats.quests.model import (
    QuestDoor,
    QuestDoorKind,
    QuestTeleport,
    QuestTrapKind,
)


@dataclass(frozen=True)
class Fault:
    """What is wrong with one piece."""

    field: str
    """The quest's key for such pieces, as a file spells it."""
    index: int | None
    message: str

    @property
    def place(self) -> str:
        return self.field if self.index is None else f"{self.field}[{self.index}]"


_STAIRS = N_("{square} already holds the stairs.")
_EXIT = N_("{square} already holds an exit.")
_FURNITURE = N_("{square} already holds furniture.")
_TRAP = N_("{square} already holds a trap.")
_MONSTER = N_("{square} already holds a monster.")
_PRISONER = N_("{square} already holds a prisoner.")
_TELEPORT = N_("{square} already holds a teleport.")
_HERO = N_("{square} already holds a hero.")


def misplaced(layout: Layout) -> Iterator[Fault]:
    """The pieces that cannot be where they are. Of two that clash, the later is at fault."""
    quest, floor = layout.quest, _Floor(layout)
    for n, block in enumerate(quest.blocked):
        if not on_board(Square(block.x + block.width - 1, block.y + block.height - 1)):
            yield Fault("blocked", n, _("It runs off the board."))
    if layout.stairs and (fault := floor.lay(layout.stairs, _STAIRS)):
        yield Fault("stairs", None, fault)
    yield from _each("exits", (floor.lay([spot.square], _EXIT) for spot in quest.exits))
    yield from _each("doors", map(floor.hang, quest.doors))
    yield from _each("secretDoors", map(floor.hang, quest.secret_doors))
    yield from _each("furniture", (floor.furnish(piece.squares) for piece in layout.furniture))
    yield from _each("traps", (floor.arm(trap.square, trap.kind) for trap in quest.traps))
    yield from _each("monsters", (floor.lay([m.square], _MONSTER) for m in quest.monsters))
    yield from _each("prisoners", (floor.lay([p.square], _PRISONER) for p in quest.prisoners))
    yield from _each("teleports", map(floor.link, quest.teleports))
    yield from _each("numberedSquares", (floor.bare(s.square) for s in quest.numbered_squares))
    yield from _each("burdens", (floor.rock([burden.square]) for burden in quest.burdens))
    yield from _each("start", (floor.stand(spot.square) for spot in quest.start))
    yield from _each("treasures", (floor.hide(treasure.square) for treasure in quest.treasures))
    yield from _each("notes", (floor.rock([note.square]) for note in quest.notes))


def stranded(layout: Layout) -> Iterator[Fault]:
    """The exits and starting squares that are cut off from the first way out."""
    quest = layout.quest
    for field, spots in (("exits", quest.exits), ("start", quest.start)):
        yield from _each(field, (cut_off(layout, spot) for spot in spots))


def out_of_reach(layout: Layout) -> Iterator[Fault]:
    """The monsters, treasures, notes and other pieces that no hero will ever come to."""
    quest = layout.quest
    yield from _each("monsters", (cut_off(layout, monster) for monster in quest.monsters))
    yield from _each("prisoners", (cut_off(layout, prisoner) for prisoner in quest.prisoners))
    hidden = {"treasures": quest.treasures, "notes": quest.notes, "burdens": quest.burdens}
    for field, spots in hidden.items():
        yield from _each(field, (cut_off(layout, spot, whole_room=True) for spot in spots))


def cut_off(layout: Layout, spot: Spot, *, whole_room: bool = False) -> str | None:
    """Why a hero cannot get to a square, or if that will do, to any square of its room."""
    square, room = spot.square, ROOM_AT.get(spot.square)
    if square in layout.reachable or (whole_room and room in layout.rooms):
        return None
    way_out = words.place(layout.ways_out[0])
    if room:
        return _(
            "No path joins {square} in room {room} to the way out at {way_out}.",
            square=words.place(square),
            room=room,
            way_out=way_out,
        )
    return _(
        "No path joins {square} to the way out at {way_out}.",
        square=words.place(square),
        way_out=way_out,
    )


def _each(field: str, faults: Iterable[str | None]) -> Iterator[Fault]:
    return (Fault(field, n, fault) for n, fault in enumerate(faults) if fault)


class _Floor:
    """Takes the pieces one at a time. Each method places one, or says why it cannot."""

    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self._taken: dict[Square, str] = {}
        self._doors: set[Wall] = set()
        self._traps: set[Square] = set()
        self._hoards: set[str] = set()

    def rock(self, squares: Iterable[Square]) -> str | None:
        for square in squares:
            if square in self._layout.blocked:
                return _("{square} is blocked: it is solid rock.", square=words.place(square))
        return None

    def lay(self, squares: Sequence[Square], clash: str) -> str | None:
        """`clash` is what to say of any later piece on these squares."""
        if not all(map(on_board, squares)):
            return _("It runs off the board.")
        if len({ROOM_AT.get(square) for square in squares}) > 1:
            return _(
                "It covers {first} to {last}, which crosses a wall.",
                first=words.place(squares[0]),
                last=words.place(squares[-1]),
            )
        if fault := self.rock(squares) or self._clash(squares):
            return fault
        self._taken.update(dict.fromkeys(squares, clash))
        return None

    def hang(self, door: QuestDoor) -> str | None:
        if not on_board(door.beyond):
            return _(
                "The {side} side of {square} is the board's rim: use `exits`.",
                side=door.side,
                square=words.place(door.square),
            )
        if door.wall not in WALLS:
            sides = [side for side in Edge if QuestDoor(door.x, door.y, side).wall in WALLS]
            no_wall = _(
                "There is no wall on the {side} side of {square}.",
                side=door.side,
                square=words.place(door.square),
            )
            if sides:
                return no_wall + " " + _("Did you mean {sides}?", sides=listed(sides, "or"))
            return no_wall + " " + _("It touches no wall.")
        if door.wall in self._doors:
            return _("This wall already has a door there.")
        never_opens = door.kind in (QuestDoorKind.FALSE, QuestDoorKind.TELEPORT)
        if (fault := self.rock(door.wall)) and not (never_opens and self._layout.floor(door.wall)):
            return _("The door leads nowhere.") + " " + fault
        self._doors.add(door.wall)
        return None

    def furnish(self, squares: Sequence[Square]) -> str | None:
        for doorway in sorted(self._doors):
            if not self._layout.fixtures.isdisjoint(set(doorway) & set(squares)):
                return _(
                    "It blocks the door between {first} and {second}.",
                    first=words.place(doorway[0]),
                    second=words.place(doorway[1]),
                )
        return self.lay(squares, _FURNITURE)

    def arm(self, square: Square, kind: QuestTrapKind) -> str | None:
        if square in self._traps:
            return _(_TRAP, square=words.place(square))
        if kind is not QuestTrapKind.CHEST:
            if fault := self.rock([square]) or self._clash([square]):
                return fault
        elif square not in self._layout.furnished or square not in ROOM_AT:
            return _(
                "A CHEST trap needs furniture in a room, and {square} has none.",
                square=words.place(square),
            )
        self._traps.add(square)
        return None

    def bare(self, square: Square) -> str | None:
        furnished = square in self._layout.furnished
        return _(_FURNITURE, square=words.place(square)) if furnished else self.rock([square])

    def link(self, teleport: QuestTeleport) -> str | None:
        if teleport.square in self._traps:
            return _(_TRAP, square=words.place(teleport.square))
        far_end = self.bare(teleport.to.square) if teleport.to else None
        return far_end or self.lay([teleport.square], _TELEPORT)

    def stand(self, square: Square) -> str | None:
        if square in self._layout.ways_out:
            return None
        if square in self._traps:
            return _(_TRAP, square=words.place(square))
        return self.lay([square], _HERO)

    def hide(self, square: Square) -> str | None:
        room = ROOM_AT.get(square)
        if room is None:
            return _(
                "{square} is in a corridor, and only rooms are searched for treasure.",
                square=words.place(square),
            )
        if room in self._hoards:
            return _("Room {room} already has a treasure. Make the two one.", room=room)
        self._hoards.add(room)
        return self.rock([square])

    def _clash(self, squares: Iterable[Square]) -> str | None:
        for square in squares:
            if square in self._taken:
                return _(self._taken[square], square=words.place(square))
        return None
