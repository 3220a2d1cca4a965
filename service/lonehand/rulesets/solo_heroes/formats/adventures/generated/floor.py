"""Turns a generator's floor of squares into rooms and the exits between them."""

from collections import Counter
from collections.abc import Iterable

from msgspec.structs import replace

from lonehand.engine import Invalid, _
from lonehand.rulesets.solo_heroes.content.dungeon import Aim, ImportNote, Way
from lonehand.rulesets.solo_heroes.formats.adventures.generated.areas import Area, clipped
from lonehand.rulesets.solo_heroes.formats.adventures.generated.shrinking import cells_of
from lonehand.rulesets.solo_heroes.formats.adventures.layout import (
    Cell,
    around,
)
from lonehand.rulesets.solo_heroes.formats.adventures.model import (
    FURTHEST,
    MOST_ROOMS,
    Adventure,
    AdventureExit,
    AdventureGoal,
    AdventureObstacle,
    AdventureRoom,
    ImportTally,
    MapCell,
)

ARCH = AdventureExit("", way=Way.ARCH)
"""A door is an exit that does not yet know where it leads."""
PORTCULLIS = replace(ARCH, obstacle=AdventureObstacle("a portcullis"))

_MOST_SQUARES = 40_000
_STRETCH = 12
"""Corridors are cut into areas on a grid this many squares wide."""
_REWARD_A_LEVEL = 100


def check_size(squares: int) -> None:
    if squares > _MOST_SQUARES:
        message = _("A dungeon has at most {most:,} squares.", most=_MOST_SQUARES)
        raise Invalid(message, key="too-many-squares")


class Floor:
    """Give it the rooms, then the corridors and doors, then what is in them."""

    def __init__(self, level: int = 1) -> None:
        self.level = level
        self.areas: list[Area] = []
        self.at: dict[Cell, Area] = {}
        self.tally: Counter[ImportNote] = Counter()

    def add(self, squares: list[Cell], number: int, *, is_corridor: bool = False) -> Area:
        name = f"{'Corridor' if is_corridor else 'Room'} {number}"
        room = AdventureRoom(str(number), name, self.level, stock=not is_corridor)
        self.areas.append(area := Area(squares, room, is_corridor, needed=not is_corridor))
        self.at |= dict.fromkeys(squares, area)
        return area

    def connect(self, corridors: Iterable[Cell], doors: dict[Cell, AdventureExit]) -> None:
        """A door joins the squares on its two sides. Squares that touch are open to each other."""
        left = dict.fromkeys(sorted(set(corridors) - self.at.keys() - doors.keys()))
        while left:
            self.add(_stretch(left.popitem()[0], left), 0, is_corridor=True)
        for square, area in self.at.items():
            for beside in around(square):
                self._join(area, self.at.get(beside), ARCH)
        for (x, y), door in sorted(doors.items()):
            for across, down in ((1, 0), (0, 1)):
                sides = self.at.get((x - across, y - down)), self.at.get((x + across, y + down))
                self._join(*sides, door, counted=True)

    def near(self, square: Cell) -> Area | None:
        """The area at a square or, for a square in a doorway, beside it."""
        return next((self.at[one] for one in (square, *around(square)) if one in self.at), None)

    def _join(
        self, one: Area | None, other: Area | None, door: AdventureExit, *, counted: bool = False
    ) -> None:
        if not one or not other or one is other:
            return
        if other in one.doors:
            self.tally[ImportNote.SECOND_DOORS] += counted
            door = min(one.doors[other], door, key=_difficulty)
        one.doors[other] = other.doors[one] = door

    def adventure(self, name: str, entrance: Area | None, end: Area | None, aim: str) -> Adventure:
        """The goal is `end`, told as `aim`. If that is near or hidden, it is the furthest room."""
        if all(area.is_corridor for area in self.areas):
            raise Invalid(_("It has no rooms."), key="no-rooms")
        entrance = entrance or self.areas[0]
        entrance.room, entrance.needed = replace(entrance.room, stock=False), True
        reached = _outwards(entrance, secretly=False)
        if len(reached) * 2 < len(self.areas):
            reached = _outwards(entrance, secretly=True)
        if end not in reached[1 + len(reached) // 3 :]:
            end = next((area for area in reversed(reached) if not area.is_corridor), entrance)
            aim = f"Reach {end.room.name}, the furthest from the way in, and come home."
            self.tally[ImportNote.GOAL_FURTHEST] = 1
        else:
            self.tally[ImportNote.GOAL_GUESSED] = 1
        assert end
        end.needed = True
        self._drop_bare_corridors()
        if len(self.areas) > MOST_ROOMS:
            message = _(
                "It has {count} rooms and corridors, and the most is {most}.",
                count=len(self.areas),
                most=MOST_ROOMS,
            )
            raise Invalid(message, key="too-many-rooms")
        rooms = self._rooms(entrance)
        self.tally[ImportNote.STOCKED] = sum(room.stock for room in rooms)
        return Adventure(
            name=clipped(name) or "A dungeon",
            goal=AdventureGoal(Aim.REACH, end.room.key, aim, reward=_REWARD_A_LEVEL * self.level),
            entrance=entrance.room.key,
            rooms=rooms,
            import_summary=tuple(
                ImportTally(n, self.tally[n]) for n in ImportNote if self.tally[n]
            ),
        )

    def _drop_bare_corridors(self) -> None:
        """A dead end with no door goes, and a mere link gives its door to the two that it joins."""
        waiting, dropped = list(self.areas), set()
        while waiting:
            area = waiting.pop()
            ends, doors = list(area.doors), [door for door in area.doors.values() if door != ARCH]
            if area.needed or area in dropped or len(ends) > 2 or len(doors) >= max(1, len(ends)):
                continue
            if len(ends) == 2 and ends[1] in ends[0].doors:
                continue
            dropped.add(area)
            for end in ends:
                del end.doors[area]
            if len(ends) == 2:
                self._join(ends[0], ends[1], doors[0] if doors else ARCH)
            waiting += ends
        self.areas = [area for area in self.areas if area not in dropped]

    def _rooms(self, entrance: Area) -> tuple[AdventureRoom, ...]:
        last = max(int(area.room.key) for area in self.areas)
        for number, area in enumerate((a for a in self.areas if a.is_corridor), last + 1):
            area.room = replace(area.room, key=str(number), name=f"Corridor {number}")
        # An exit is written once, in whichever room has fewer so far.
        exits: dict[Area, dict[Area, AdventureExit]] = {area: {} for area in self.areas}
        for area in self.areas:
            for other, door in area.doors.items():
                if other not in exits[area] and area not in exits[other]:
                    start, end = sorted((area, other), key=lambda one: len(exits[one]))
                    exits[start][end] = replace(door, to=end.room.key)
        cells = cells_of(self.areas, entrance)
        if any(abs(place) > FURTHEST for cell in cells.values() for place in cell):
            message = _("Its map goes more than {most} rooms from the way in.", most=FURTHEST)
            raise Invalid(message, key="map-too-wide")
        return tuple(
            replace(area.room, exits=tuple(exits[area].values()), at=MapCell(*cells[area]))
            for area in self.areas
        )


def _stretch(first: Cell, left: dict[Cell, None]) -> list[Cell]:
    """Take out the corridor's squares that run on from one, as far as the next cut."""
    squares = [first]
    for square in squares:
        for beside in around(square):
            if beside in left and _block(beside) == _block(first):
                del left[beside]
                squares.append(beside)
    return squares


def _block(square: Cell) -> Cell:
    return square[0] // _STRETCH, square[1] // _STRETCH


def _difficulty(door: AdventureExit) -> tuple[bool, bool, int]:
    return door.secret, bool(door.obstacle), list(Way).index(door.way or Way.DOOR)


def _outwards(entrance: Area, *, secretly: bool) -> list[Area]:
    reached, seen = [entrance], {entrance}
    for area in reached:
        beyond = [other for other, door in area.doors.items() if secretly or not door.secret]
        reached += [other for other in beyond if other not in seen]
        seen.update(beyond)
    return reached
