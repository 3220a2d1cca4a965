"""A quest being converted, which remembers where in the file each piece came from."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import Any

import msgspec.inspect as mi

from lonehand.authoring import Document, Remark
from lonehand.engine import _
from lonehand.rulesets.heroquest.content import Content
from lonehand.rulesets.heroquest.formats.quests.basics import Spot
from lonehand.rulesets.heroquest.formats.quests.heroscribe.markup import Element
from lonehand.rulesets.heroquest.formats.quests.layout import Layout
from lonehand.rulesets.heroquest.formats.quests.model import GoalKind, Quest, QuestGoal
from lonehand.rulesets.heroquest.formats.quests.placement import Fault

_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\ufeff]")
_QUEST: Any = mi.type_info(Quest)
_FIELDS = {field.encode_name: field for field in _QUEST.fields}


class Draft:
    """Nothing leaves a draft without a notice."""

    def __init__(self, content: Content) -> None:
        self.content = content
        self.document: Document[Quest] = Document(None)
        self.pieces: dict[str, list[tuple[Spot, Element]]] = defaultdict(list)
        """By the quest's key for them, as a file spells it."""

    def add(self, field: str, piece: Spot, source: Element) -> None:
        most = getattr(_FIELDS[field].type, "max_length", 1)
        if len(self.pieces[field]) < most:
            self.pieces[field].append((piece, source))
        else:
            self.leave_out(
                source, _("A quest has at most {most} in `{field}`.", most=most, field=field)
            )

    def tell(self, source: Element, message: str) -> None:
        self.document.notices.append(Remark(source.place, source.line, message))

    def leave_out(self, source: Element, why: str) -> None:
        self.tell(source, _("{piece} is left out.", piece=describe(source)) + " " + why)

    def layout(self) -> Layout:
        """The pieces so far, in a quest that has nothing else."""
        given: dict[str, Any] = {
            _FIELDS[field].name: tuple(piece for piece, _source in pieces)
            for field, pieces in self.pieces.items()
        }
        given["stairs"] = next(iter(given.get("stairs", ())), None)
        return Layout(self.content, Quest(name="", goal=QuestGoal(GoalKind.ESCAPE), **given))

    def prune(self, find_faults: Callable[[Layout], Iterable[Fault]]) -> None:
        """Leave out each piece at fault, and then any that depended on it."""
        while faults := list(find_faults(self.layout())):
            for fault in reversed(faults):
                _piece, source = self.pieces[fault.field].pop(fault.index or 0)
                if fault.field == "treasures":
                    self.tell(source, _("This note's treasure is left out.") + " " + fault.message)
                else:
                    self.leave_out(source, fault.message)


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
