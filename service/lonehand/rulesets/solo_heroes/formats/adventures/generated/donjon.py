"""donjon's dungeons: a grid of bit masks, and rooms whose contents are short prose."""

import re
from collections import defaultdict
from typing import Annotated

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from lonehand.authoring import Document
from lonehand.engine import Invalid, _
from lonehand.rulesets.solo_heroes.content import Content
from lonehand.rulesets.solo_heroes.content.classes import Save
from lonehand.rulesets.solo_heroes.content.dungeon import ImportNote, Way
from lonehand.rulesets.solo_heroes.content.monsters import Effect
from lonehand.rulesets.solo_heroes.formats.adventures.generated.areas import (
    LONGEST_TEXT,
    Area,
    clipped,
)
from lonehand.rulesets.solo_heroes.formats.adventures.generated.floor import (
    ARCH,
    PORTCULLIS,
    Floor,
    check_size,
)
from lonehand.rulesets.solo_heroes.formats.adventures.generated.stand_ins import Casting
from lonehand.rulesets.solo_heroes.formats.adventures.layout import Cell
from lonehand.rulesets.solo_heroes.formats.adventures.model import (
    Adventure,
    AdventureExit,
    AdventureTrap,
    AdventureTreasure,
    AdventureWanderers,
)

NAME = "donjon"

_COPPER = {"cp": 1, "sp": 10, "ep": 50, "gp": 100, "pp": 1000}
_DOORS = ("arch", "portcullis", "door", "locked", "trapped", "secret")
_MOST_GOLD = 1_000_000
_MOST_WANDERERS = 20
_USUAL_TRAP_DAMAGE = "1d6"

Prose = Annotated[str, Meta(max_length=4000)]


class Spot(Struct):
    row: int
    col: int


class Door(Spot):
    type: str = "door"
    desc: Prose = ""
    trap: Prose | None = None
    out_id: int | None = None


class Stairs(Spot):
    key: str = ""


class Feature(Struct):
    detail: Prose = ""
    marks: list[Spot] = []


class Contents(Struct):
    detail: dict[str, Prose | list[Prose] | None] = {}

    def lines(self, key: str) -> list[str]:
        held = self.detail.get(key) or []
        return [held] if isinstance(held, str) else held


class Room(Struct):
    id: int
    doors: dict[str, list[Door]] = {}
    contents: Contents = field(default_factory=Contents)


class Bits(Struct):
    corridor: Annotated[int, Meta(ge=1)] = 4
    room_id: Annotated[int, Meta(ge=1)] = 0xFFC0


class Settings(Struct):
    name: str = ""
    level: int | str = ""
    n_rows: int | None = None


class Export(Struct):
    cells: list[list[int]]
    rooms: list[Room | None]
    cell_bit: Bits = field(default_factory=Bits)
    settings: Settings = field(default_factory=Settings)
    stairs: list[Stairs] = []
    egress: list[Spot] = []
    details: dict[str, Prose | None] = {}
    corridor_features: dict[str, Feature] = {}
    wandering_monsters: dict[str, Prose] = {}

    def square(self, spot: Spot) -> Cell:
        """Some grids have a margin all round, which rows and columns do not count."""
        margin = (len(self.cells) - (self.settings.n_rows or len(self.cells))) // 2
        return spot.col + margin, spot.row + margin


def convert(content: Content, export: Export, document: Document[Adventure]) -> Adventure:
    level = re.fullmatch(r"[0-9]{1,2}", str(export.settings.level))
    plan = Floor(min(20, max(1, int(level[0]))) if level else 1)
    casting = Casting(content, plan, document)
    for room, area in _dig(export, plan):
        _furnish(room, area, casting, plan)
    for feature in export.corridor_features.values():
        for there in filter(None, (plan.near(export.square(mark)) for mark in feature.marks[:1])):
            if re.search(r"\bTrap\b|\bDC \d|Pendulum|Blade|from Ceiling|\d damage", feature.detail):
                _set_trap(feature.detail, there, plan)
            else:
                there.describe(feature.detail)
                plan.tally[ImportNote.NOTES] += 1
    stairs = {}
    for flight in export.stairs:
        if landing := plan.near(export.square(flight)):
            stairs[flight.key] = landing
            landing.describe("Stairs lead up" if flight.key == "up" else "Stairs lead down")
    ways_in = [*(plan.near(export.square(spot)) for spot in export.egress), stairs.get("up")]
    entrance = next(filter(None, ways_in), None)
    plan.tally[ImportNote.WAYS_OFF_THE_MAP] = (
        len(export.stairs) + len(export.egress) - bool(entrance)
    )
    table = list(export.wandering_monsters.values())[:_MOST_WANDERERS]
    roaming = [band for text in table for band in casting.bands(text)][:_MOST_WANDERERS]
    plan.tally[ImportNote.MADE_FOR_LEVEL if level else ImportNote.LEVEL_GUESSED] = plan.level
    looks = " ".join(f"{key.capitalize()}: {text}." for key, text in export.details.items() if text)
    aim = "Find the stairs down, and come home."
    return replace(
        plan.adventure(export.settings.name, entrance, stairs.get("down"), aim),
        wandering=(AdventureWanderers(tuple(roaming), plan.level),) if roaming else (),
        introduction=clipped(looks, LONGEST_TEXT) or None,
        monsters=casting.stand_ins,
    )


def _dig(export: Export, plan: Floor) -> list[tuple[Room, Area]]:
    grid = {
        (x, y): bits for y, row in enumerate(export.cells) for x, bits in enumerate(row) if bits
    }
    check_size(len(grid))
    mask, squares = export.cell_bit.room_id, defaultdict(list)
    for square, bits in grid.items():
        squares[(bits & mask) // (mask & -mask)].append(square)
    rooms = {room.id: room for room in export.rooms if room}
    for number in rooms:
        if not number or number not in squares:
            message = _("Room {number} is nowhere on its grid.", number=number)
            raise Invalid(message, key="room-off-the-grid", field="rooms")
    dug = [(room, plan.add(squares[number], number)) for number, room in rooms.items()]
    listed = {export.square(door): door for room in rooms.values() for door in _doors(room)}
    doors = {square: _exit(door) for square, door in listed.items()}
    plan.tally[ImportNote.UNKNOWN_DOORS] = sum(door.type not in _DOORS for door in listed.values())
    plan.connect(
        (square for square, bits in grid.items() if bits & export.cell_bit.corridor), doors
    )
    return dug


def _doors(room: Room) -> list[Door]:
    return [door for side in room.doors.values() for door in side]


def _exit(door: Door) -> AdventureExit:
    if door.type in ("arch", "portcullis"):
        return ARCH if door.type == "arch" else PORTCULLIS
    words = {door.type, *door.desc.lower().split()}
    way = Way.LOCKED if "locked" in words else Way.STUCK if "stuck" in words else None
    return AdventureExit("", way=way, secret="secret" in words)


def _furnish(room: Room, area: Area, casting: Casting, plan: Floor) -> None:
    contents = room.contents
    monsters, hidden = contents.lines("monster"), contents.lines("hidden_treasure")
    others = sorted(contents.detail.keys() - {"monster", "trap", "hidden_treasure"})
    people = [line for line in monsters[1:] if line != "--" and not line.startswith("Treasure")]
    for note in (*(line for key in others for line in contents.lines(key)), *people):
        area.describe(note)
        plan.tally[ImportNote.NOTES] += 1
    chest = hidden[: hidden.index("--")] if "--" in hidden else []
    if bands := casting.bands(monsters[0]) if monsters else ():
        area.room = replace(area.room, monsters=bands, stock=False)
    seen = sum(_worth(line) for line in monsters if line.startswith("Treasure"))
    if gold := seen + sum(map(_worth, hidden[len(chest) :])):
        treasure = AdventureTreasure(gold=min(gold, _MOST_GOLD), hidden=not seen)
        area.room = replace(area.room, treasure=treasure)
        plan.tally[ImportNote.TREASURE_AS_GOLD] += 1
    for trap in [*contents.lines("trap")[:1], *chest[1:2]]:
        _set_trap(trap, area, plan)
    # A door between two rooms is listed by both, and its trap goes to the one north or west of it.
    for side, doors in room.doors.items():
        for door in doors:
            if door.trap and (side in ("south", "east") or not door.out_id):
                plan.tally[ImportNote.DOOR_TRAPS] += _set_trap(door.trap, area, plan)


def _worth(text: str) -> int:
    """In gold: the total if one is given, or else the coins and the price of each thing."""
    total = re.search(r"hoard total (\d.*)", text)
    amount = r"(?:\b(\d{1,4}) x [^(,;]{1,80}\()?\b(\d[\d,]{0,11}) ([csegp]p)\b"
    return (
        sum(
            int(count or 1) * int(number.replace(",", "")) * _COPPER[coin]
            for count, number, coin in re.findall(amount, total[1] if total else text, re.ASCII)
        )
        // _COPPER["gp"]
    )


def _set_trap(text: str, area: Area, plan: Floor) -> bool:
    """Gives whether it was kept. An area has one trap, and play has none that only hinders."""
    name = clipped(re.split(r"[(:;]", text)[0])
    if area.room.trap or not name or re.search(r"False|One-way|Teleport|Sleep|Net\b", name):
        plan.tally[ImportNote.TRAPS_LOST] += 1
        return False
    dice = re.search(r"\b(?:[1-9]|1[0-9]|20)d(?:[468]|1[02]|20)\b(?! rounds)", text)
    trap = AdventureTrap(name, dice[0] if dice else None, fall="Pit" in name)
    if "save or die" in text:
        save = Save.POISON if "Poison" in name else Save.PETRIFY
        trap = replace(trap, effect=Effect.POISON if "Poison" in name else Effect.DEATH, save=save)
    elif "Blinding" in name:
        trap = replace(trap, effect=Effect.BLINDNESS, save=Save.POISON)
    elif not dice or "save or" in text.partition("poison")[2]:
        trap = replace(trap, damage=trap.damage or _USUAL_TRAP_DAMAGE)
        plan.tally[ImportNote.TRAPS_GUESSED] += 1
    area.room, area.needed = replace(area.room, trap=trap), True
    return True
