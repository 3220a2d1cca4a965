"""Fits a tree to a Struct, going on past each mistake to find the rest."""

from collections.abc import Iterator
from typing import Any

import msgspec.inspect as mi

from lonehand.authoring.model import MAX_MISTAKES, Remark
from lonehand.authoring.names import fold
from lonehand.authoring.scalars import check_length, read_scalar, shown
from lonehand.authoring.tree import Items, Node, Pairs, Scalar
from lonehand.engine import N_, Invalid, _, ngettext
from lonehand.engine.parsing import options
from lonehand.engine.refusals import nearest, suggest

_FORMS = {Scalar: N_("a single value"), Items: N_("a list"), Pairs: N_("keys with values")}
_ADVICE = {
    (Scalar, Pairs): N_("If it is text with a colon, put it in quotes."),
    (Scalar, Items): N_("If it is text, put it in quotes."),
    (Items, Scalar): N_("Put it in [square brackets]."),
    (Items, Pairs): N_("Begin each entry with a dash."),
}


class Shaper:
    """Gathers mistakes, notices and the line of every place as it builds a value."""

    def __init__(self) -> None:
        self.mistakes: list[Remark] = []
        self.notices: list[Remark] = []
        self.lines: dict[str, int] = {}

    def value(self, node: Node, kind: mi.Type, place: str) -> Any:
        """The value at a place. It means nothing once there is a mistake."""
        self.lines.setdefault(place, node.line)
        if len(self.mistakes) >= MAX_MISTAKES:
            return None
        kinds = list(options(kind))
        fitting = [option for option in kinds if isinstance(node, _form(option))]
        try:
            if isinstance(node, Scalar) and node.empty:
                raise ValueError(_("This has no value."))
            if not fitting:
                raise ValueError(_misfit(node, _form(kinds[0])))
            return self._fitted(node, fitting, place)
        except (ValueError, Invalid) as error:
            self.mistakes.append(Remark(place, self.lines[place], str(error)))
            return None

    def _fitted(self, node: Node, kinds: list[Any], place: str) -> Any:
        if isinstance(node, Scalar):
            return self._scalar(node, kinds, place)
        (kind,) = kinds
        if isinstance(node, Items):
            return self._items(node, kind, place)
        if isinstance(kind, mi.DictType):
            return self._mapping(node, kind, place)
        return self._struct(node, kind, place)

    def _scalar(self, node: Scalar, kinds: list[mi.Type], place: str) -> Any:
        # Anything reads as a string, so that is the last thing to try.
        *others, last = sorted(kinds, key=lambda kind: isinstance(kind, mi.StrType))
        for kind in others:
            try:
                return read_scalar(node.text, kind)
            except ValueError:
                continue
        if node.cut_off and isinstance(last, mi.StrType):
            message = _(
                "{text} is read as a comment. To keep it, use quotes.", text=shown(node.cut_off)
            )
            self.notices.append(Remark(place, node.line, message))
        return read_scalar(node.text, last)

    def _items(self, node: Items, kind: Any, place: str) -> Any:
        if isinstance(kind, mi.TupleType):
            kinds = kind.item_types
            if len(kinds) != len(node.items):
                raise ValueError(
                    ngettext(
                        "Expected {count} entry, not {given}.",
                        "Expected {count} entries, not {given}.",
                        len(kinds),
                        given=len(node.items),
                    )
                )
        else:
            check_length(len(node.items), kind)
            kinds = (kind.item_type,) * len(node.items)
        items = [self.value(item, kinds[n], f"{place}[{n}]") for n, item in enumerate(node.items)]
        return items if isinstance(kind, mi.ListType) else tuple(items)

    def _mapping(self, node: Pairs, kind: mi.DictType, place: str) -> dict[Any, Any]:
        check_length(len(node.pairs), kind)
        mapping = {}
        for key, value in self._distinct(node, place):
            inner = within(place, key.text)
            mapping[self.value(key, kind.key_type, inner)] = self.value(
                value, kind.value_type, inner
            )
        return mapping

    def _struct(self, node: Pairs, kind: mi.StructType, place: str) -> Any:
        fields = {fold(field.encode_name): field for field in kind.fields}
        before = len(self.mistakes)
        values, misspelt = {}, set()
        for key, value in self._distinct(node, place):
            if field := fields.get(fold(key.text)):
                inner = within(place, field.encode_name)
                self.lines[inner] = key.line
                if field.required or not self._left_out(value):
                    values[field.name] = self.value(value, field.type, inner)
            elif place or key.text != "$schema":
                misspelt.add(self._unknown(key, value, kind, place))
        for field in kind.fields:
            # A misspelt key is one mistake, not an unknown key and a missing one.
            if field.required and field.name not in values and field.encode_name not in misspelt:
                message = _("{key!r} is missing.", key=field.encode_name)
                self.mistakes.append(Remark(place, self.lines[place], message))
        sound = len(self.mistakes) == before < MAX_MISTAKES
        return kind.cls(**values) if sound else None

    def _left_out(self, node: Node) -> bool:
        return isinstance(node, Scalar) and node.empty

    def _unknown(self, key: Scalar, value: Node, kind: mi.StructType, place: str) -> str | None:
        """Report a key that the format lacks, and return the one that it may be meant for."""
        names = [field.encode_name for field in kind.fields]
        advice = suggest(key.text, names)
        if isinstance(value, Scalar) and value.empty and not nearest(key.text, names):
            advice = " " + _("If it is part of the text before a comma, put that text in quotes.")
        message = _("There is no key {key} here.", key=shown(key.text)) + advice
        self.mistakes.append(Remark(within(place, key.text), key.line, message))
        return nearest(key.text, names)

    def _distinct(self, node: Pairs, place: str) -> Iterator[tuple[Scalar, Node]]:
        seen: dict[str, Scalar] = {}
        for key, value in node.pairs:
            if len(self.mistakes) >= MAX_MISTAKES:
                return
            if first := seen.get(fold(key.text)):
                message = _(
                    "{key} is given twice: it is also on line {line}.",
                    key=shown(key.text),
                    line=first.line,
                )
                self.mistakes.append(Remark(within(place, key.text), key.line, message))
            else:
                seen[fold(key.text)] = key
                yield key, value


def _misfit(node: Node, wanted: type) -> str:
    given = shown(node.text) if isinstance(node, Scalar) else _(_FORMS[type(node)])
    message = _("Expected {wanted}, not {given}.", wanted=_(_FORMS[wanted]), given=given)
    advice = _ADVICE.get((wanted, type(node)))
    return f"{message} {_(advice)}" if advice else message


def within(place: str, key: str) -> str:
    key = key if key.isprintable() and len(key) <= 60 else shown(key)
    return f"{place}.{key}" if place else key


def _form(kind: mi.Type) -> type:
    if isinstance(kind, mi.StructType | mi.DictType):
        return Pairs
    return Items if isinstance(kind, mi.ListType | mi.VarTupleType | mi.TupleType) else Scalar
