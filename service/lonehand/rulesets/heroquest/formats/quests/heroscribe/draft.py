"""A quest being converted, which remembers where in the file each piece came from."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from itertools import product
from typing import Any

import msgspec.inspect as mi
from msgspec import Struct
from msgspec.structs import replace

from lonehand.authoring import Document, Remark
from lonehand.engine import N_, Square, _
from lonehand.rulesets.heroquest.content import Content
from lonehand.rulesets.heroquest.formats.quests.basics import QuestBlock, Spot
from lonehand.rulesets.heroquest.formats.quests.heroscribe.markup import Element
from lonehand.rulesets.heroquest.formats.quests.layout import Layout
from lonehand.rulesets.heroquest.formats.quests.model import GoalKind, Quest, QuestGoal
from lonehand.rulesets.heroquest.formats.quests.placement import Fault
from lonehand.rulesets.heroquest.formats.quests.summary import Shortfall, SummaryLine

_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\ufeff]")
_QUEST: Any = mi.type_info(Quest)
_FIELDS = {field.encode_name: field for field in _QUEST.fields}


class Draft:
    """Nothing leaves a draft, and nothing is guessed, without a notice and a count."""

    def __init__(self, content: Content) -> None:
        self.content = content
        self.document: Document[Quest] = Document(None)
        self.pieces: dict[str, list[tuple[Any, Element]]] = defaultdict(list)
        """By the quest's key for them, as a file spells it."""
        self.rock: set[Square] = set()
        self._shortfalls = Counter[Shortfall]()

    def __getitem__(self, field: str) -> list[Any]:
        return [piece for piece, _source in self.pieces[field]]

    def add(self, field: str, piece: object, source: Element) -> None:
        most = getattr(_FIELDS[field].type, "max_length", 1)
        if len(self.pieces[field]) < most:
            self.pieces[field].append((piece, source))
        else:
            why = _("A quest has at most {most} in `{field}`.", most=most, field=field)
            self.leave_out(source, why, field)

    def change(self, field: str, piece: Struct, **changes: object) -> None:
        place = self[field].index(piece)
        self.pieces[field][place] = replace(piece, **changes), self.pieces[field][place][1]

    def tell(self, source: Element, message: str, shortfall: Shortfall | None = None) -> None:
        self.document.notices.append(Remark(source.place, source.line, message))
        if shortfall:
            self._shortfalls[shortfall] += 1

    def leave_out(self, source: Element, why: str, field: str = "") -> None:
        shortfall = Shortfall.NOTES_LEFT_OUT if source.tag == "note" else Shortfall.PIECES_LEFT_OUT
        if field == "monsters" or self.content.monster_names.named(source.attributes.get("id", "")):
            shortfall = Shortfall.MONSTERS_LEFT_OUT
        what = N_("{piece} is left out.")
        if field and source.tag == "note":
            what = N_("{piece} loses a part.")
        self.tell(source, _(what, piece=describe(source)) + " " + why, shortfall)

    def summary(self) -> tuple[SummaryLine, ...]:
        by_hand = len(
            {(n.text, n.spoiler) for n in (*self["notes"], *self["triggers"]) if n.by_hand}
        )
        counts = self._shortfalls + Counter({Shortfall.NOTES_BY_HAND: by_hand})
        return tuple(SummaryLine(kind, counts[kind]) for kind in Shortfall if counts[kind])

    def layout(self) -> Layout:
        """The pieces so far, in a quest that has nothing else."""
        given: dict[str, Any] = {_FIELDS[field].name: tuple(self[field]) for field in self.pieces}
        for lone in ("stairs", "gear_at"):
            given[lone] = next(iter(given.get(lone, ())), None)
        quest = Quest(name="", goal=QuestGoal(GoalKind.ESCAPE), blocked=_cover(self.rock), **given)
        return Layout(self.content, quest)

    def prune(self, find_faults: Callable[[Layout], Iterable[Fault]]) -> None:
        """Leave out each piece at fault, and then any that depended on it."""
        while faults := list(find_faults(self.layout())):
            for fault in reversed(faults):
                _piece, source = self.pieces[fault.field].pop(fault.index or 0)
                self.leave_out(source, fault.message, fault.field)


def _cover(squares: set[Square]) -> tuple[QuestBlock, ...]:
    """A few rectangles that cover some squares. HeroScribe shades them one at a time."""
    left, blocks = {(square.x, square.y) for square in squares}, []
    for x, y in sorted(left):
        if (x, y) not in left:
            continue
        width = height = 1
        while (x, y + height) in left:
            height += 1
        while left.issuperset(product([x + width], range(y, y + height))):
            width += 1
        left.difference_update(product(range(x, x + width), range(y, y + height)))
        blocks.append(QuestBlock(x, y, width, height))
    return tuple(blocks)


def spot(square: Square) -> Spot:
    return Spot(square.x, square.y)


def block(square: Square) -> QuestBlock:
    return QuestBlock(square.x, square.y)


def describe(source: Element) -> str:
    """An element as its author would know it."""
    if source.tag == "note":
        return _("The note {text}", text=quoted(source.text))
    given = source.attributes.get("id") if source.tag == "object" else None
    name = printable(given)[:60] if given else f"<{source.tag}>"
    left, top = (source.attributes.get(side, "").removesuffix(".0") for side in ("left", "top"))
    if not (left and top):
        return name
    left, top = printable(left)[:12], printable(top)[:12]
    return _("{piece} at left {left}, top {top}", piece=name, left=left, top=top)


def printable(text: str) -> str:
    """One line of text, with single spaces and no control characters."""
    return " ".join(_CONTROL.sub(" ", text).split())


def quoted(text: str) -> str:
    text = printable(text)
    return repr(text if len(text) <= 50 else text[:47] + "...")
