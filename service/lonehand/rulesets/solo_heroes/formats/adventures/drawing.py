"""An author's map of a whole dungeon, secrets included, with a key to its rooms."""

from collections.abc import Iterator
from textwrap import fill

from lonehand.engine import N_, _, listed
from lonehand.rulesets.solo_heroes.content import Content
from lonehand.rulesets.solo_heroes.content.dungeon import Dungeon, Passage, Room, Treasure, Way
from lonehand.rulesets.solo_heroes.formats.adventures.plotting import line
from lonehand.rulesets.solo_heroes.words import PHRASES, names, notes, said

_ACROSS, _DOWN = 10, 4
_LABEL = 3
_SIGNS = {Way.DOOR: "D", Way.STUCK: "K", Way.LOCKED: "L", Way.SEALED: "X", Way.STAIRS: "="}
_LEGEND = N_("D door  K stuck  L locked  X sealed  = stairs  S secret  O obstacle")
_WAYS = {
    Way.ARCH: (N_("arch"), N_("secret arch")),
    Way.DOOR: (N_("door"), N_("secret door")),
    Way.STUCK: (N_("stuck door"), N_("secret stuck door")),
    Way.LOCKED: (N_("locked door"), N_("secret locked door")),
    Way.SEALED: (N_("sealed door"), N_("secret sealed door")),
    Way.STAIRS: (N_("stairs"), N_("secret stairs")),
}


def draw(content: Content, dungeon: Dungeon) -> str:
    """Lines can cross on the map, or pass under a room, so the key lists every exit too."""
    short = all(len(room.key) <= _LABEL for room in dungeon.rooms)
    labels = {room.key: room.key if short else str(n) for n, room in enumerate(dungeon.rooms, 1)}
    sections = []
    for level in sorted({room.level for room in dungeon.rooms}):
        rooms = [room for room in dungeon.rooms if room.level == level]
        entries = "\n".join(_entry(content, dungeon, room, labels) for room in rooms)
        sections += [
            _("Level {level}", level=level),
            _plan(rooms, dungeon.passages, labels),
            entries,
        ]
    return "\n\n".join([*sections, _(_LEGEND)])


def _plan(rooms: list[Room], passages: tuple[Passage, ...], labels: dict[str, str]) -> str:
    left, top = min(room.x for room in rooms), min(room.y for room in rooms)
    centres = {r.key: ((r.x - left) * _ACROSS + 2, (r.y - top) * _DOWN) for r in rooms}
    rows: dict[int, str] = {}

    def write(x: int, y: int, text: str) -> None:
        """Centred on a column."""
        row, start = rows.get(y, "").ljust(x), x - len(text) // 2
        rows[y] = row[:start] + text + row[start + len(text) :]

    drawn = [passage for passage in passages if {passage.start, passage.end} <= centres.keys()]
    for passage in drawn:
        for spot, stroke in line(centres[passage.start], centres[passage.end]):
            write(*spot, stroke)
    for passage in drawn:
        (x, y), (far_x, far_y) = centres[passage.start], centres[passage.end]
        sign = _sign(passage)
        write((x + far_x) // 2, (y + far_y) // 2, sign.center(5, "-") if y == far_y else sign)
    for key, (x, y) in centres.items():
        write(x, y, f"[{labels[key]:^{_LABEL}}]")
    return "\n".join(rows.get(y, "") for y in range(max(rows) + 1))


def _sign(passage: Passage) -> str:
    return "S" * passage.secret + _SIGNS.get(passage.way, "") + "O" * bool(passage.obstacle)


def _entry(content: Content, dungeon: Dungeon, room: Room, labels: dict[str, str]) -> str:
    roles = [_("entrance")] if room.key == dungeon.entrance else []
    if room.key == dungeon.goal.room:
        roles.append(_("goal"))
    name = PHRASES.say(content, room.name)
    title = f"{name} ({listed(roles)})" if roles else name
    text = " ".join(f"{part}." for part in (title, *_contents(content, dungeon, room, labels)))
    return fill(text, 80, initial_indent=f"{labels[room.key]:>3}  ", subsequent_indent=" " * 5)


def _contents(
    content: Content, dungeon: Dungeon, room: Room, labels: dict[str, str]
) -> Iterator[str]:
    bands = []
    for band in room.bands:
        monster = dungeon.monsters.get(band.monster) or content.monsters[band.monster]
        name = PHRASES.say(content, names.kind(content, band.monster, monster))
        bands.append(_("{number} x {name}", number=band.number or monster.number, name=name))
    exits = [
        f"{labels[passage.end if passage.start == room.key else passage.start]} ({_way(passage)})"
        for passage in dungeon.passages
        if room.key in (passage.start, passage.end)
    ]
    if bands:
        yield _("Monsters: {monsters}", monsters=listed(bands))
    if room.trap:
        yield _("Danger: {trap}", trap=PHRASES.say(content, room.trap.name))
    if room.treasure and room.treasure.hidden:
        yield _("Hidden treasure: {treasure}", treasure=_hoard(content, room.treasure))
    elif room.treasure:
        yield _("Treasure: {treasure}", treasure=_hoard(content, room.treasure))
    yield _("Exits: {exits}", exits=", ".join(exits)) if exits else _("Exits: none")


def _way(passage: Passage) -> str:
    plain, secret = _WAYS[passage.way]
    way = _(secret if passage.secret else plain)
    return _("{way}, obstacle", way=way) if passage.obstacle else way


def _hoard(content: Content, treasure: Treasure) -> str:
    gold = [notes.gold(treasure.gold)] if treasure.gold else []
    return listed(said(content, [*gold, *map(names.item, treasure.items), *treasure.finds]))
