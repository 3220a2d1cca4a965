"""A quest's whole map as plain text, secrets and all."""

from textwrap import wrap

from lonehand.engine import N_, Square, _, card_name
from lonehand.rulesets.heroquest.content.board import HEIGHT, SQUARES, WALLS, WIDTH
from lonehand.rulesets.heroquest.formats.quests.layout import Layout
from lonehand.rulesets.heroquest.formats.quests.model import QuestDoorKind, QuestTrapKind

_COLUMNS = 80
_MARGIN = 3
_TRAPS = {
    QuestTrapKind.PIT: "^o",
    QuestTrapKind.SPEAR: "^/",
    QuestTrapKind.FALLING_BLOCK: "^#",
    QuestTrapKind.CHEST: "^=",
}
_DOORS = {
    QuestDoorKind.PLAIN: "D",
    QuestDoorKind.FALSE: "F",
    QuestDoorKind.LOCKED: "L",
    QuestDoorKind.TELEPORT: "T",
}
_LEGEND = {
    "D": N_("door"),
    "S": N_("secret door"),
    "F": N_("false door"),
    "L": N_("locked door"),
    "T": N_("teleport door"),
    ">>": N_("way out"),
    "@@": N_("start"),
    "**": N_("goal"),
    "##": N_("blocked"),
    "==": N_("furniture"),
    "$$": N_("treasure"),
    "??": N_("note"),
    "!!": N_("trigger"),
    "<>": N_("teleport"),
    "><": N_("numbered square"),
    "&&": N_("prisoner"),
    "%%": N_("burden"),
    "^o": N_("pit"),
    "^/": N_("spear trap"),
    "^#": N_("falling block"),
    "^=": N_("trapped furniture"),
}


def draw(layout: Layout) -> str:
    """The map and its legend, 80 columns wide. Squares that no hero can reach are blank."""
    canvas = [[" "] * (3 * WIDTH - 1) for _row in range(2 * HEIGHT - 1)]
    marks, monsters = _marks(layout)
    for square in SQUARES:
        mark = marks.get(square, " ." if square in layout.reachable else "  ")
        canvas[2 * square.y][3 * square.x : 3 * square.x + 2] = mark
    doors = {door.wall: "S" for door in layout.quest.secret_doors if door.wall in WALLS}
    doors |= {door.wall: _DOORS[door.kind] for door in layout.quest.doors if door.wall in WALLS}
    for a, b in WALLS:
        _draw_wall(canvas, a, b, doors.get((a, b)))

    lines = [" " * _MARGIN + " ".join(f"{x:2}" for x in range(WIDTH))]
    for n, row in enumerate(canvas):
        lines.append(f"{'' if n % 2 else n // 2:>2} {''.join(row)}".rstrip())
    used = {*marks.values(), *doors.values()}
    names = {mark: _(name) for mark, name in _LEGEND.items()} | monsters
    legend = {mark: name for mark, name in names.items() if mark in used}
    return "\n".join([*lines, "", *_wrapped(legend)])


def _marks(layout: Layout) -> tuple[dict[Square, str], dict[str, str]]:
    """Each square's mark, later layers over earlier ones, and what the monsters' marks mean."""
    quest = layout.quest
    marks = dict.fromkeys(layout.blocked, "##") | dict.fromkeys(layout.furnished, "==")
    marks |= {trigger.at.square: "!!" for trigger in quest.triggers if trigger.at}
    marks |= {spot.square: "><" for spot in quest.numbered_squares}
    marks |= {note.square: "??" for note in quest.notes}
    marks |= {treasure.square: "$$" for treasure in quest.treasures}
    marks |= dict.fromkeys(layout.ways_out, ">>") | {spot.square: "@@" for spot in quest.start}
    marks |= {trap.square: _TRAPS[trap.kind] for trap in quest.traps}
    marks |= {teleport.square: "<>" for teleport in quest.teleports}
    marks |= {burden.square: "%%" for burden in quest.burdens}
    marks |= {prisoner.square: "&&" for prisoner in quest.prisoners}
    marks |= {goal.at.square: "**" for goal in quest.goals if goal.at}
    codes: dict[str, str] = {}
    for monster in quest.monsters:
        name = card_name(layout.content.monsters, monster.kind)
        name = f"{monster.name} ({name})" if monster.name else name
        if name not in codes:
            codes[name] = _code(monster.kind, set(codes.values()))
        marks[monster.square] = codes[name]
    return marks, {code: name for name, code in codes.items()}


def _code(kind: str, taken: set[str]) -> str:
    """Two characters for a monster: from its kind if they are free, otherwise a number."""
    first, *rest = kind.split("-")
    options = [
        first[0] + rest[-1][0] if rest else first[:2].ljust(2),
        *(f"{n:02}" for n in range(1, 100)),
    ]
    return next((code for code in options if code not in taken), "00")


def _draw_wall(canvas: list[list[str]], a: Square, b: Square, door: str | None) -> None:
    """Rooms never touch the rim, so both ends of a wall are on the canvas."""
    row, column = 2 * a.y, 3 * a.x
    if a.y == b.y:
        canvas[row][column + 2] = door or "|"
        canvas[row - 1][column + 2] = canvas[row + 1][column + 2] = "+"
    else:
        canvas[row + 1][column - 1 : column + 3] = f"+{(door or '-') * 2}+"


def _wrapped(legend: dict[str, str]) -> list[str]:
    entries = (f"{mark} {name}".replace(" ", "\0") for mark, name in legend.items())
    return [line.replace("\0", " ") for line in wrap("   ".join(entries), _COLUMNS)]
