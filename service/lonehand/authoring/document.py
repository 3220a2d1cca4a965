"""A file that has been read, and what there is to say about it."""

from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from lonehand.authoring.model import (
    MAX_BYTES,
    MAX_MISTAKES,
    CheckReport,
    Remark,
    Unreadable,
    text_of,
)
from lonehand.authoring.shaping import Shaper
from lonehand.authoring.tree import Pairs, parse_tree
from lonehand.authoring.typography import plain_text
from lonehand.authoring.writing import write_document
from lonehand.engine import Invalid, _
from lonehand.engine.parsing import type_info

T = TypeVar("T")

_QUOTED_MISTAKES = 5


@dataclass
class Document(Generic[T]):
    """A format's own checks add their mistakes and notices to those of the reader."""

    value: T | None
    """None if the file does not have the format's shape."""
    mistakes: list[Remark] = field(default_factory=list)
    notices: list[Remark] = field(default_factory=list)
    lines: dict[str, int] = field(default_factory=dict)

    def line(self, place: str) -> int | None:
        """The line of a place or, if the file leaves it out, of the nearest thing around it."""
        while place and place not in self.lines:
            place = place[: max(place.rfind("."), place.rfind("["), 0)]
        return self.lines.get(place)

    def mistake(self, place: str, message: str) -> None:
        if len(self.mistakes) < MAX_MISTAKES:
            self.mistakes.append(Remark(place, self.line(place), message))

    def notice(self, place: str, message: str) -> None:
        self.notices.append(Remark(place, self.line(place), message))

    def accepted(self, field: str | None = None) -> T:
        """The value of a file without mistakes. Otherwise raises `Invalid`, quoting the first."""
        if self.value is not None and not self.mistakes:
            return self.value
        quoted = map(str, _in_order(self.mistakes)[:_QUOTED_MISTAKES])
        sentences = [_("The file cannot be played."), *quoted]
        if len(self.mistakes) > _QUOTED_MISTAKES:
            sentences.append(_("The check tool lists more."))
        raise Invalid(" ".join(sentences), key="file-has-mistakes", field=field)

    def report(
        self, format: str, name: str | None = None, map: str | None = None, most: int = MAX_BYTES
    ) -> CheckReport:
        """The answer of a `check` tool."""
        clean = None if self.value is None or self.mistakes else write_document(self.value)
        if clean and len(clean.encode()) > most:
            self.mistake("", _("Written out in full, this is over {size} KB.", size=most // 1024))
            clean = None
        mistakes, notices = _in_order(self.mistakes[:MAX_MISTAKES]), _in_order(self.notices)
        valid = clean is not None
        return CheckReport(valid, format, name, mistakes, notices, map, clean, ready=valid)


def read_document(content: str | bytes, shape: type[T]) -> Document[T]:
    """Read YAML or JSON. Raises `TooLarge` past a limit; all else that is wrong is a mistake.

    The shape may hold Structs, tuples, lists, dicts, enums, literals, strings, numbers and
    booleans, and unions of them with at most one list and one Struct or dict. A Struct's
    `__post_init__` may raise `ValueError` or `Invalid` to report a mistake at its place.
    """
    return shape_document(content, shape, Shaper())


def shape_document(content: str | bytes, shape: type, shaper: Shaper) -> Document[Any]:
    try:
        tree = parse_tree(plain_text(text_of(content)))
    except Unreadable as error:
        return Document(None, [error.remark])
    value = shaper.value(tree, type_info(shape), "")
    return Document(value, shaper.mistakes, shaper.notices, shaper.lines)


def outline(content: str | bytes) -> dict[str, dict[str, None] | None]:
    """A file's outermost keys, each with any keys just inside it. Empty if it cannot be parsed."""
    try:
        tree = parse_tree(plain_text(text_of(content)))
    except Unreadable:
        return {}
    return {
        key.text: {inner.text: None for inner, _held in value.pairs}
        if isinstance(value, Pairs)
        else None
        for key, value in (tree.pairs if isinstance(tree, Pairs) else ())
    }


def _in_order(remarks: list[Remark]) -> tuple[Remark, ...]:
    return tuple(sorted(remarks, key=lambda remark: remark.line or 0))
