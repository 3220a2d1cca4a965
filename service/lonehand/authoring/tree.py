"""YAML or JSON as a tree of uninterpreted text, each part with its line.

Nothing is a number or a boolean until a field asks for one, so `no` and `1:30` hold no surprise.
"""

from dataclasses import dataclass, field
from typing import Any

import yaml

from lonehand.authoring.model import (
    MAX_BYTES,
    MAX_DEPTH,
    MAX_VALUES,
    Unreadable,
    within_depth,
)
from lonehand.authoring.names import fold
from lonehand.engine import N_, TooLarge, _

_Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)

_QUOTE_IT = N_("Put text in quotes, or on its own lines after a |.")
_NO_TABS = N_("Indent with spaces, not tabs.")
_ADVICE = {
    "mapping values are not allowed": [
        N_("Check the indentation, or for a colon in text."),
        _QUOTE_IT,
    ],
    "tab character": [_NO_TABS],
    "cannot start any token": [_NO_TABS, _QUOTE_IT],
    "could not find expected ':'": [N_("A key needs a colon and a space after it.")],
    "end of stream": [N_("A quote is never closed.")],
    "escape": [N_("Between double quotes, write a backslash twice.")],
    "','": [N_("Look for a missing comma, quote or closing bracket.")],
    "": [N_("Check the indentation."), _QUOTE_IT],
}
"""What to tell the author, by the first of these that the parser's complaint contains."""
_FOREIGN_LINES = {
    "```": N_("Remove the lines of backticks around the file."),
    "//": N_("A comment begins with #, not //."),
}


@dataclass(slots=True)
class Scalar:
    line: int
    text: str
    quoted: bool
    cut_off: str = ""
    """What follows it on its line and is a comment to YAML, though it looks like "#3" or "#AT"."""

    @property
    def empty(self) -> bool:
        return not self.quoted and self.text.lower() in ("", "~", "null")


@dataclass(slots=True)
class Items:
    line: int
    items: list["Node"] = field(default_factory=list)


@dataclass(slots=True)
class Pairs:
    line: int
    pairs: list[tuple[Scalar, "Node"]] = field(default_factory=list)


Node = Scalar | Items | Pairs


def parse_tree(text: str) -> Node:
    """Raises `Unreadable`, or `TooLarge` as soon as a limit is passed."""
    try:
        return _Builder(text).document()
    except yaml.MarkedYAMLError as error:
        if "nesting depth" in str(error.problem):
            # Looking ahead, the parser met its own limit before ours was reached.
            within_depth(MAX_DEPTH + 1)
        raise _explained(error, text.rstrip().split("\n")) from None
    except (yaml.YAMLError, ValueError):
        raise Unreadable(1, _("This is neither YAML nor JSON.")) from None


def _explained(error: yaml.MarkedYAMLError, lines: list[str]) -> Unreadable:
    problem = error.problem or ""
    advice = next(sentences for sign, sentences in _ADVICE.items() if sign in problem)
    begun, found = (
        mark.line + 1 if mark else 1 for mark in (error.context_mark, error.problem_mark)
    )
    for number, written in enumerate(lines[:found], 1):
        for start, message in _FOREIGN_LINES.items():
            if written.lstrip().startswith(start):
                return Unreadable(number, _(message))
    # An unfinished key or quote is noticed only later, but the mistake is where it begins.
    line = begun if "expected ':'" in problem or "end of stream" in problem else found
    if "','" in problem and begun != found:
        message = _(
            "This is not valid YAML or JSON: {problem} in the brackets opened on line {line}.",
            problem=problem,
            line=begun,
        )
    else:
        message = _("This is not valid YAML or JSON: {problem}.", problem=problem)
    return Unreadable(min(line, len(lines)), " ".join([message, *map(_, advice)]))


def _wants_quotes(line: int, message: str) -> Unreadable:
    return Unreadable(line, f"{message} {_(_QUOTE_IT)}")


class _Builder:
    """Counts what an alias stands for each time that it is used, without ever copying it."""

    def __init__(self, text: str) -> None:
        self.lines = text.split("\n")
        self.events = yaml.parse(text, _Loader)
        self.anchors: dict[str, tuple[Node, int, int, int]] = {}
        self.values = self.characters = self.deepest = 0

    def document(self) -> Node:
        next(self.events)
        if isinstance(next(self.events), yaml.StreamEndEvent):
            raise Unreadable(1, _("The file is empty."))
        root = self._node(next(self.events), 0)
        for event in self.events:
            if isinstance(event, yaml.NodeEvent) and getattr(event, "value", None) != "":
                raise Unreadable(
                    _line(event), _("A file holds one document: remove the --- above.")
                )
        return root

    def _node(self, event: Any, depth: int) -> Node:
        if isinstance(event, yaml.AliasEvent):
            return self._alias(event, depth)
        if event.tag:
            raise _wants_quotes(_line(event), _("A value cannot begin with a !."))
        values, characters, deepest = self.values, self.characters, self.deepest
        self.deepest = depth
        self._count(1, len(getattr(event, "value", "")), depth)
        node = self._scalar(event) if hasattr(event, "value") else self._collection(event, depth)
        if event.anchor:
            size = (self.values - values, self.characters - characters, self.deepest - depth)
            self.anchors[event.anchor] = (node, *size)
        self.deepest = max(self.deepest, deepest)
        return node

    def _alias(self, event: Any, depth: int) -> Node:
        if event.anchor not in self.anchors:
            message = _("No finished value above is marked &{name}.", name=event.anchor[:60])
            raise _wants_quotes(_line(event), message)
        node, values, characters, height = self.anchors[event.anchor]
        self._count(values, characters, depth + height)
        return node

    def _count(self, values: int, characters: int, depth: int) -> None:
        self.values += values
        self.characters += characters
        self.deepest = max(self.deepest, depth)
        within_depth(depth)
        if self.values > MAX_VALUES or self.characters > MAX_BYTES:
            message = _(
                "A file has at most {values:,} keys and values and {size} KB of text, counting "
                "what an alias stands for each time that it is used.",
                values=MAX_VALUES,
                size=MAX_BYTES // 1024,
            )
            raise TooLarge(message, key="file-too-full")

    def _scalar(self, event: Any) -> Scalar:
        scalar = Scalar(_line(event), event.value, bool(event.style))
        end = event.end_mark
        if not event.style and end.line < len(self.lines):
            rest = self.lines[end.line][end.column : end.column + 40].strip()
            if rest.startswith("#") and rest[1:2].isalnum():
                scalar.cut_off = rest
        return scalar

    def _collection(self, start: Any, depth: int) -> Items | Pairs:
        children = []
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            children.append(self._node(event, depth + 1))
        if isinstance(start, yaml.SequenceStartEvent):
            return Items(_line(start), children)
        own = []
        merged: list[Node] = []
        for key, value in zip(children[::2], children[1::2], strict=True):
            if not isinstance(key, Scalar):
                raise _wants_quotes(key.line, _("A key is a word, not a list or mapping."))
            if key.text == "<<" and not key.quoted:
                merged.extend(value.items if isinstance(value, Items) else [value])
            else:
                own.append((key, value))
        return Pairs(_line(start), _merge(own, merged) if merged else own)


def _merge(own: list[tuple[Scalar, Node]], merged: list[Node]) -> list[tuple[Scalar, Node]]:
    """YAML's `<<`: a mapping's own keys win, and then the first of the others to have one."""
    taken = {fold(key.text) for key, _value in own}
    for other in merged:
        if not isinstance(other, Pairs):
            raise Unreadable(other.line, _("Only a mapping can be merged with <<."))
        fresh = [pair for pair in other.pairs if fold(pair[0].text) not in taken]
        taken.update(fold(key.text) for key, _value in fresh)
        own.extend(fresh)
    return own


def _line(event: Any) -> int:
    return int(event.start_mark.line) + 1
