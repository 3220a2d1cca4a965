"""Lines on a map that is drawn in characters."""

from collections.abc import Iterator

Spot = tuple[int, int]


def line(start: Spot, end: Spot) -> Iterator[tuple[Spot, str]]:
    """The spots between two others, each with the character that shows the line's slope."""
    across, down = end[0] - start[0], end[1] - start[1]
    # A slanting line has one character in each row, as more would read as a wall.
    steps = abs(down or across)
    stroke = "-" if not down else "|" if not across else "\\" if across * down > 0 else "/"
    for step in range(1, steps):
        yield (start[0] + across * step // steps, start[1] + down * step // steps), stroke
