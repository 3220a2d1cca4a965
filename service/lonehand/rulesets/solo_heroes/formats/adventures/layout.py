"""Gives each room a cell on its level's map."""

from collections import deque
from collections.abc import Iterator
from itertools import count

from lonehand.rulesets.solo_heroes.formats.adventures.model import Adventure, Bearing

Cell = tuple[int, int]

STEPS = {Bearing.EAST: (1, 0), Bearing.SOUTH: (0, 1), Bearing.WEST: (-1, 0), Bearing.NORTH: (0, -1)}


def lay_out(adventure: Adventure) -> dict[str, Cell]:
    """Rooms spread out from the entrance, each where its exit points or beside its neighbours.

    Unless the file gives it a cell, the entrance is at (0, 0), so that no cell tells of an unseen
    room.
    """
    plan = _Plan(adventure)
    for room in adventure.rooms:
        if room.at:
            plan.place(room.key, (room.at.x, room.at.y), None)
    for key in (adventure.entrance, *plan.levels):
        if key:
            plan.spread_from(key)
    return plan.cells


class _Plan:
    def __init__(self, adventure: Adventure) -> None:
        self.levels = {room.key: room.level for room in adventure.rooms}
        self.cells: dict[str, Cell] = {}
        self.taken: set[tuple[int, Cell]] = set()
        self.steps: dict[str, dict[str, Cell | None]] = {key: {} for key in self.levels}
        """For each room, its neighbours and, where an exit says, the step to each."""
        for room in adventure.rooms:
            for exit in room.exits:
                if not self.steps[room.key].get(exit.to):
                    step = STEPS[exit.direction] if exit.direction else None
                    self.steps[room.key][exit.to] = step
                    self.steps[exit.to][room.key] = step and (-step[0], -step[1])

    def spread_from(self, first: str) -> None:
        if first not in self.cells:
            self.place(first, (0, 0), None)
        waiting = deque([first])
        while waiting:
            key = waiting.popleft()
            # Exits with a direction go first, so that the others do not take their cells.
            for other, step in sorted(self.steps[key].items(), key=lambda pair: pair[1] is None):
                if other not in self.cells:
                    self.place(other, self.cells[key], step)
                    waiting.append(other)

    def place(self, key: str, beside: Cell, step: Cell | None) -> None:
        level = self.levels[key]
        neighbours = [self.cells[other] for other in self.steps[key] if other in self.cells]
        for cells in further_and_further(beside, step):
            if free := [cell for cell in cells if (level, cell) not in self.taken]:
                cell = min(free, key=lambda cell: sum(distance(cell, n) for n in neighbours))
                self.cells[key] = cell
                self.taken.add((level, cell))
                return


def around(cell: Cell) -> Iterator[Cell]:
    return ((cell[0] + across, cell[1] + down) for across, down in STEPS.values())


def distance(a: Cell, b: Cell) -> int:
    return abs(a[0] - b[0]) + abs(a[1] - b[1])


def further_and_further(centre: Cell, step: Cell | None = None) -> Iterator[list[Cell]]:
    """Cells along a step's line or, with no step, in diamonds around the centre."""
    x, y = centre
    if step is None:
        yield [centre]
    for reach in count(1):
        if step:
            yield [(x + step[0] * reach, y + step[1] * reach)]
        else:
            yield [
                (
                    x + across * (reach - turn) - down * turn,
                    y + down * (reach - turn) + across * turn,
                )
                for across, down in STEPS.values()
                for turn in range(reach)
            ]
