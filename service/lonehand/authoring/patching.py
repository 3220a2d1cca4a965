"""Fits a tree to the changes that it makes in a value, and not to a whole new one."""

import re
from typing import Any

import msgspec.inspect as mi
from msgspec.structs import replace

from lonehand.authoring.model import Remark
from lonehand.authoring.names import find_name, fold
from lonehand.authoring.scalars import shown
from lonehand.authoring.shaping import Shaper, within
from lonehand.authoring.tree import Node, Pairs, Scalar
from lonehand.engine import _, listed, suggest
from lonehand.engine.refusals import nearest

MOST_USUAL, LONGEST_USUAL, MOST_USUAL_ITEMS = 100, 200, 40
_USUAL_BOUNDS: dict[type[mi.Type], dict[str, int]] = {
    mi.IntType: {"ge": 0, "le": MOST_USUAL},
    mi.FloatType: {"ge": 0, "le": MOST_USUAL},
    mi.StrType: {"min_length": 1, "max_length": LONGEST_USUAL},
    mi.VarTupleType: {"max_length": MOST_USUAL_ITEMS},
    mi.DictType: {"max_length": 200},
}
"""The bounds of a field that states none."""

_NEW_KEY = re.compile(r"(?=.{,40}$)[a-z][a-z0-9]*(-[a-z0-9]+)*")


def bounded(kind: Any) -> Any:
    usual = _USUAL_BOUNDS.get(type(kind), {}).items()
    return replace(kind, **{name: bound for name, bound in usual if getattr(kind, name) is None})


class Patcher(Shaper):
    """Gives plain JSON values, with only what the file says. What is new must be whole."""

    def __init__(self, before: dict[str, Any]) -> None:
        super().__init__()
        self._before = {"": before}
        """What stands at each place that has been reached."""

    def value(self, node: Node, kind: mi.Type, place: str) -> Any:
        is_null = isinstance(node, Scalar) and node.empty and node.text
        if is_null and isinstance(kind, mi.UnionType) and kind.includes_none:
            return None
        value = super().value(node, kind, place)
        if isinstance(node, Scalar) and node.text.startswith("+") and type(value) in (int, float):
            self._refuse_increase(value, place)
        return " ".join(value.split()) if type(value) is str else value

    def _refuse_increase(self, number: float, place: str) -> None:
        """In a file of changes, `body: +2` reads as two more, and would be taken as two."""
        if isinstance(before := self._before.get(place), int | float) and before:
            message = _(
                "Give the new number with no sign: {number}, or {total} for {number} more.",
                number=number,
                total=before + number,
            )
            self.mistakes.append(Remark(place, self.lines[place], message))

    def _left_out(self, node: Node) -> bool:
        """A key with no value was meant to change something."""
        return False

    def _fitted(self, node: Node, kinds: list[Any], place: str) -> Any:
        return super()._fitted(node, [bounded(kind) for kind in kinds], place)

    def _struct(self, node: Pairs, kind: mi.StructType, place: str) -> Any:
        before = self._enter(place)
        fields = tuple(
            replace(f, name=f.encode_name, required=f.required and f.encode_name not in before)
            for f in kind.fields
        )
        return super()._struct(node, replace(kind, cls=dict, fields=fields), place)

    def _mapping(self, node: Pairs, kind: mi.DictType, place: str) -> dict[Any, Any]:
        before, changes = self._enter(place), {}
        for written, value in self._distinct(node, place):
            spot = within(place, written.text)
            key = self.value(written, kind.key_type, spot)
            if isinstance(key, str):
                key = find_name(key, before) or key
            if key is not None:
                self.lines[inner := within(place, str(key))] = written.line
                try:
                    changes[str(key)] = self._entry(str(key), value, kind, inner, before)
                except ValueError as error:
                    self.mistakes.append(Remark(inner, written.line, str(error)))
        if len(before | changes) > (kind.max_length or 0):
            raise ValueError(_("This can have at most {most} entries.", most=kind.max_length))
        return changes

    def _entry(
        self, key: str, node: Node, kind: mi.DictType, place: str, others: dict[str, Any]
    ) -> Any:
        own = dict.fromkeys(fields_that_repeat_keys(others), key)
        if key not in others:
            _check_new(key, node, kind, others, own)
            self._before[place] = own
            if isinstance(kind.value_type, mi.StructType) and (near := nearest(key, list(others))):
                message = _("This adds an entry. Did you mean to change {near!r}?", near=near)
                self.notices.append(Remark(place, self.lines[place], message))
        entry = self.value(node, kind.value_type, place)
        if not isinstance(entry, dict):
            return entry
        if any(entry.get(field, key) != key for field in own):
            raise ValueError(_("An entry's key is the word that it is listed under."))
        return entry if key in others else own | entry

    def _enter(self, place: str) -> dict[str, Any]:
        before = self._before.get(place) or {}
        self._before |= {within(place, key): value for key, value in before.items()}
        return before


def fields_that_repeat_keys(entries: dict[str, Any]) -> set[str]:
    """A card listed under `orc` has `key: orc`, which the file need not say again."""
    repeats = [
        {field for field, value in entry.items() if value == key}
        for key, entry in entries.items()
        if isinstance(entry, dict)
    ]
    return set.intersection(*repeats) if repeats else set()


def _check_new(
    key: str, node: Node, kind: mi.DictType, others: dict[str, Any], own: dict[str, str]
) -> None:
    """A misspelt key must not pass for a new entry."""
    if isinstance(kind.value_type, mi.StructType) and isinstance(node, Pairs):
        given = {*map(fold, own), *(fold(name.text) for name, _value in node.pairs)}
        needed = [field.encode_name for field in kind.value_type.fields if field.required]
        if missing := [name for name in needed if fold(name) not in given]:
            message = _(
                "There is no {key} to change, and a new one also needs {missing}.",
                key=shown(key),
                missing=listed(missing),
            )
            raise ValueError(message + suggest(key, others))
    if isinstance(kind.key_type, mi.StrType) and not _NEW_KEY.fullmatch(key):
        raise ValueError(
            _("A new key is up to 40 lower-case letters, digits and hyphens, as in frost-giant.")
        )
