"""An author's map of a whole dungeon, secrets included, with a key to its rooms."""

from collections.abc import Iterator
from textwrap import fill

from lonehand.engine import listed
from lonehand.rulesets.solo_heroes.content.catalogue import BESTIARY, ITEMS
from lonehand.rulesets.solo_heroes.content.dungeon import Dungeon, Passage, Room, Treasure, Way

_ACROSS, _DOWN = 10, 4
_LABEL = 3
_SIGNS = {Way.DOOR: "D", Way.STUCK: "K", Way.LOCKED: "L", Way.SEALED: "X", Way.STAIRS: "="}
_LEGEND = "D door  K stuck  L locked  X sealed  = stairs  S secret  O obstacle"
_WAYS = {Way.ARCH: "arch", Way.DOOR: "door", Way.STAIRS: "stairs"}


def draw(dungeon: Dungeon) -> str:
    """Only rooms that lie side by side are joined on the map. The key lists every exit."""
    short = all(len(room.key) <= _LABEL for room in dungeon.rooms)
    labels = {room.key: room.key if short else str(n) for n, room in enumerate(dungeon.rooms, 1)}
    sections = []
    for level in sorted({room.level for room in dungeon.rooms}):
        rooms = [room for room in dungeon.rooms if room.level == level]
        entries = "\n".join(_entry(dungeon, room, labels) for room in rooms)
        sections += [f"Level {level}", _plan(rooms, dungeon.passages, labels), entries]
    return "\n\n".join([*sections, _LEGEND])


def _plan(rooms: list[Room], passages: tuple[Passage, ...], labels: dict[str, str]) -> str:
    left, top = min(room.x for room in rooms), min(room.y for room in rooms)
    centres = {r.key: ((r.x - left) * _ACROSS + 2, (r.y - top) * _DOWN) for r in rooms}
    rows: dict[int, str] = {}

    def write(x: int, y: int, text: str) -> None:
        """Centred on a column."""
        row, start = rows.get(y, "").ljust(x), x - len(text) // 2
        rows[y] = row[:start] + text + row[start + len(text) :]

    for passage in passages:
        if passage.start in centres and passage.end in centres:
            (x, y), far = sorted((centres[passage.start], centres[passage.end]))
            if far == (x + _ACROSS, y):
                write(x + _ACROSS // 2, y, _sign(passage).center(5, "-"))
            elif far == (x, y + _DOWN):
                for down, text in enumerate(("|", _sign(passage) or "|", "|"), 1):
                    write(x, y + down, text)
    for key, (x, y) in centres.items():
        write(x, y, f"[{labels[key]:^{_LABEL}}]")
    return "\n".join(rows.get(y, "") for y in range(max(rows) + 1))


def _sign(passage: Passage) -> str:
    return "S" * passage.secret + _SIGNS.get(passage.way, "") + "O" * bool(passage.obstacle)


def _entry(dungeon: Dungeon, room: Room, labels: dict[str, str]) -> str:
    roles = ["entrance"] * (room.key == dungeon.entrance) + ["goal"] * (
        room.key == dungeon.goal.room
    )
    title = f"{room.name} ({listed(roles)})" if roles else room.name
    text = " ".join(f"{part}." for part in (title, *_contents(dungeon, room, labels)))
    return fill(text, 80, initial_indent=f"{labels[room.key]:>3}  ", subsequent_indent=" " * 5)


def _contents(dungeon: Dungeon, room: Room, labels: dict[str, str]) -> Iterator[str]:
    bands = []
    for band in room.bands:
        monster = dungeon.monsters.get(band.monster) or BESTIARY[band.monster]
        bands.append(f"{band.number or monster.number} x {monster.name}")
    exits = [
        f"{labels[passage.end if passage.start == room.key else passage.start]} ({_way(passage)})"
        for passage in dungeon.passages
        if room.key in (passage.start, passage.end)
    ]
    if bands:
        yield f"Monsters: {listed(bands)}"
    if room.trap:
        yield f"Danger: {room.trap.name}"
    if room.treasure:
        heading = "Hidden treasure" if room.treasure.hidden else "Treasure"
        yield f"{heading}: {_hoard(room.treasure)}"
    yield f"Exits: {', '.join(exits) or 'none'}"


def _way(passage: Passage) -> str:
    way = _WAYS.get(passage.way, f"{passage.way.lower()} door")
    return "secret " * passage.secret + way + ", obstacle" * bool(passage.obstacle)


def _hoard(treasure: Treasure) -> str:
    gold = [f"{treasure.gold} gold"] if treasure.gold else []
    return listed([*gold, *(ITEMS[key].name for key in treasure.items), *treasure.finds])
