"""The objects drawn on a HeroScribe board, as a quest's pieces."""

import math
import re
from collections import defaultdict
from dataclasses import dataclass
from itertools import product, starmap

from msgspec.structs import replace

from lonehand.authoring import find_name, fold
from lonehand.engine import Square, _, suggest
from lonehand.rulesets.heroquest.content import Content
from lonehand.rulesets.heroquest.content.board import HEIGHT, WALLS, WIDTH, on_board
from lonehand.rulesets.heroquest.formats.quests.basics import Edge, QuestBlock, Spot
from lonehand.rulesets.heroquest.formats.quests.heroscribe.draft import Draft, describe, quoted
from lonehand.rulesets.heroquest.formats.quests.heroscribe.markup import Element
from lonehand.rulesets.heroquest.formats.quests.heroscribe.vocabulary import VOCABULARY
from lonehand.rulesets.heroquest.formats.quests.model import (
    QuestDoor,
    QuestFurniture,
    QuestMonster,
    QuestTeleport,
    QuestTrap,
    QuestTrapKind,
)
from lonehand.rulesets.heroquest.formats.quests.summary import Shortfall

# A secret door is drawn in one square, against the wall that its rotation gives.
_ROTATIONS = {
    "downward": Edge.NORTH,
    "rightward": Edge.WEST,
    "upward": Edge.SOUTH,
    "leftward": Edge.EAST,
}
_IDS = {
    fold(name): name
    for names in (
        VOCABULARY.furniture,
        VOCABULARY.traps,
        VOCABULARY.doors,
        VOCABULARY.secret_doors,
        VOCABULARY.block_widths,
        VOCABULARY.stand_ins,
        VOCABULARY.tiles,
        VOCABULARY.tunnels,
        VOCABULARY.one_way,
        VOCABULARY.one_way.values(),
        ["Stairway"],
    )
    for name in names
}
_MARK = re.compile(r"letter([a-z])|number([0-9]{1,2}(?:-[0-9]{1,2})?)", re.IGNORECASE)


@dataclass(frozen=True)
class Icon:
    """One object, with its top-left square in the board's own coordinates."""

    name: str
    square: Square
    rotation: str
    source: Element

    @property
    def turned(self) -> bool:
        return self.rotation in ("leftward", "rightward")

    @property
    def spot(self) -> Spot:
        return Spot(self.square.x, self.square.y)


class Pieces:
    """Adds plain pieces to a draft, and sets aside those whose meaning depends on the rest."""

    def __init__(self, draft: Draft, elements: list[Element]) -> None:
        self._draft = draft
        self.stairways: list[Icon] = []
        self.rim_doors: list[Icon] = []
        """Each at the square inside it."""
        self.heroes: list[Icon] = []
        self.marks: dict[str, list[Icon]] = defaultdict(list)
        """By their letter or number. Two Xs on one square are an XX."""
        self._tunnels: dict[str, list[Icon]] = defaultdict(list)
        for element in elements:
            try:
                if element.tag == "dark":
                    self._shade(element)
                elif element.tag == "object":
                    self._place(self._icon(element))
            except ValueError as error:
                draft.leave_out(element, str(error))
        self._join_tunnels()

    def _shade(self, element: Element) -> None:
        left, top = (round(_number(element, name)) - 1 for name in ("left", "top"))
        width, height = (round(_number(element, name, "1")) for name in ("width", "height"))
        self._block(left, top, width, height)

    def _block(self, x: int, y: int, width: int, height: int) -> None:
        columns = range(max(0, x), min(WIDTH, x + width))
        rows = range(max(0, y), min(HEIGHT, y + height))
        if not (columns and rows):
            raise ValueError(_("It is off the board."))
        self._draft.rock.update(starmap(Square, product(columns, rows)))

    def _icon(self, element: Element) -> Icon:
        given = element.attributes.get("id", "")
        name = _IDS.get(fold(given), given)
        left, top = _number(element, "left"), _number(element, "top")
        square = Square(math.floor(left - 0.5), math.floor(top - 0.5))
        turn = element.attributes.get("rotation") or "downward"
        rotation = find_name(turn, _ROTATIONS)
        if rotation is None:
            message = _("There is no rotation {name}.", name=quoted(turn))
            raise ValueError(message + suggest(turn, _ROTATIONS))
        if (left % 1 or top % 1) and not _MARK.fullmatch(name):
            self._draft.tell(
                element, _("{piece} is moved to the nearest square.", piece=describe(element))
            )
        is_monster = self._draft.content.monster_names.named
        if stand_in := None if is_monster(name) else VOCABULARY.stand_ins.get(name):
            self._draft.tell(
                element,
                _(
                    "{piece} is played as a plain {stand_in}.",
                    piece=describe(element),
                    stand_in=stand_in,
                ),
                Shortfall.MONSTERS_REPLACED if is_monster(stand_in) else Shortfall.PIECES_REPLACED,
            )
        return Icon(stand_in or name, square, rotation, element)

    def _place(self, icon: Icon) -> None:
        name, x, y = icon.name, icon.square.x, icon.square.y
        if mark := _MARK.fullmatch(name):
            self._mark((mark[1] or mark[2]).upper(), icon)
        elif name in VOCABULARY.doors:
            self._hang(icon)
        elif length := VOCABULARY.block_widths.get(name):
            self._block(x, y, *((1, length) if icon.turned else (length, 1)))
        elif not on_board(icon.square):
            raise ValueError(_("It is off the board."))
        elif name == "Stairway":
            self.stairways.append(icon)
        elif name in (*VOCABULARY.tunnels, *VOCABULARY.one_way, *VOCABULARY.one_way.values()):
            self._tunnels[name].append(icon)
        elif self._draft.content.hero_names.named(name):
            self.heroes.append(icon)
        else:
            for field, piece in _plain_pieces(self._draft.content, icon):
                self._draft.add(field, piece, icon.source)

    def _mark(self, label: str, icon: Icon) -> None:
        twins = (each for each in self.marks.get(label, ()) if each.square == icon.square)
        if label == "X" and (twin := next(twins, None)):
            self.marks[label].remove(twin)
            label = "XX"
        self.marks[label].append(icon)

    def _join_tunnels(self) -> None:
        """Two ends of a kind lead to each other. Of more, nothing says which are a pair."""
        ends = self._tunnels
        for name, other in VOCABULARY.one_way.items():
            if len(ends[name]) == len(ends[other]) == 1:
                self._link(ends[name].pop(), ends[other].pop(), None)
        for name, title in VOCABULARY.tunnels.items():
            if len(ends[name]) == 2:
                first, second = ends.pop(name)
                self._link(first, second, title)
                self._link(second, first, title)
        for icons in ends.values():
            for icon in icons:
                self._draft.leave_out(icon.source, _("It is not one of a pair."))

    def _link(self, here: Icon, there: Icon, name: str | None) -> None:
        teleport = QuestTeleport(here.square.x, here.square.y, there.spot, name)
        self._draft.add("teleports", teleport, here.source)

    def _hang(self, icon: Icon) -> None:
        door = QuestDoor(icon.square.x, icon.square.y, Edge.EAST if icon.turned else Edge.SOUTH)
        inside = [square for square in door.wall if on_board(square)]
        if not inside:
            raise ValueError(_("It is off the board."))
        # A way in may also be drawn on the edge of a tile, where the board has no wall.
        if len(inside) == 1 or (icon.name != "Door" and door.wall not in WALLS):
            self.rim_doors.append(Icon(icon.name, inside[-1], icon.rotation, icon.source))
        else:
            self._draft.add("doors", door, icon.source)


def _plain_pieces(content: Content, icon: Icon) -> list[tuple[str, object]]:
    """What an icon on the board adds to a quest, each with the key of its list."""
    name, x, y = icon.name, icon.square.x, icon.square.y
    if name in VOCABULARY.secret_doors:
        return [("secretDoors", QuestDoor(x, y, _ROTATIONS[icon.rotation]))]
    if trap := VOCABULARY.traps.get(name):
        return [("traps", QuestTrap(x, y, trap))]
    if kind := VOCABULARY.furniture.get(name):
        long = content.furniture[kind].width > content.furniture[kind].height
        upright = long and icon.turned != (name in VOCABULARY.drawn_upright)
        pieces: list[tuple[str, object]] = [("furniture", QuestFurniture(x, y, kind, upright))]
        if name == "TreasureChestTrap":
            pieces.append(("traps", QuestTrap(x, y, QuestTrapKind.CHEST)))
        return pieces
    if tile := VOCABULARY.tiles.get(name):
        assert tile.at
        size = (tile.at.height, tile.at.width) if icon.turned else (tile.at.width, tile.at.height)
        return [("triggers", replace(tile, at=QuestBlock(x, y, *size)))]
    if monster := content.monster_names.named(name):
        return [("monsters", QuestMonster(x, y, monster.key))]
    raise ValueError(_("The rules have no such piece."))


def _number(element: Element, name: str, default: str = "") -> float:
    text = element.attributes.get(name, default)
    if not re.fullmatch(r"[+-]?[0-9]{1,3}(?:[.,][0-9]{0,20})?", text):
        raise ValueError(
            _(
                "Its {attribute} is {text}, which is not a number of squares.",
                attribute=name,
                text=quoted(text),
            )
        )
    return float(text.replace(",", "."))
