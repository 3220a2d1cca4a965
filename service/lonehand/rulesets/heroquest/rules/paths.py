"""Shortest ways through the dungeon."""

from collections.abc import Container, Iterable, Iterator, Mapping

from lonehand.engine import Square
from lonehand.rulesets.heroquest.content.board import SQUARES

OUT_OF_REACH = len(SQUARES)

Path = tuple[Square, ...]
Steps = Mapping[Square, tuple[Square, ...]]


def routes(
    steps: Steps,
    start: Square,
    limit: int,
    barred: Container[Square] = (),
    dead_ends: Container[Square] = (),
) -> dict[Square, Path]:
    """A shortest path to each square within `limit` steps, nearest first, `start` included."""
    paths: dict[Square, Path] = {start: ()}
    frontier = [start]
    for here in frontier:
        path = paths[here]
        if len(path) == limit:
            break
        for there in steps[here]:
            if there not in paths and there not in barred:
                paths[there] = (*path, there)
                if there not in dead_ends:
                    frontier.append(there)
    return paths


def spread(steps: Steps, origins: Iterable[Square]) -> Iterator[tuple[Square, int]]:
    """Each square that can be walked to, and its steps from the nearest origin, nearest first."""
    found = dict.fromkeys(origins, 0)
    frontier = list(found)
    for here in frontier:
        yield here, (far := found[here])
        for there in steps[here]:
            if there not in found:
                found[there] = far + 1
                frontier.append(there)


def steps_to(steps: Steps, origins: Iterable[Square], ends: Iterable[Square]) -> dict[Square, int]:
    """How far some squares are from the nearest origin."""
    far = dict.fromkeys(ends, OUT_OF_REACH)
    left = len(far)
    for square, count in spread(steps, origins):
        if square in far:
            far[square] = count
            left -= 1
        if not left:
            break
    return far
