"""Turning JSON into typed input, and saying in a person's words where it does not fit.

msgspec does the checking. Its error gives the place, and the sentence is made from what was sent
there and from the type that belongs there.
"""

import json
import re
from collections.abc import Callable, Collection, Iterator
from functools import lru_cache
from math import inf
from typing import Any, TypeVar

import msgspec
import msgspec.inspect as mi

from lonehand.engine.language import _, ngettext
from lonehand.engine.model import Input
from lonehand.engine.refusals import Invalid, Refusal, TooLarge, nearest, suggest

T = TypeVar("T")

_FILE_LENGTH = 100_000
"""Text that may be this long is a file."""
type_info: Callable[[Any], mi.Type] = lru_cache(maxsize=256)(mi.type_info)


def parse(value: object, shape: type[T], field: str = "", *, strict: bool = True) -> T:
    """Turn decoded JSON into a typed input, or refuse it, naming the field that is wrong.

    An `Input` reads null as a field's default. Nulls are looked for only once one is in the way.
    """
    try:
        return msgspec.convert(value, shape, strict=strict)
    except msgspec.ValidationError as error:
        if "got `null`" not in str(error):
            raise _explained(error, value, shape, field, strict=strict) from None
    value = _without_nulls(value, type_info(shape))
    try:
        return msgspec.convert(value, shape, strict=strict)
    except msgspec.ValidationError as error:
        raise _explained(error, value, shape, field, strict=strict) from None


def read_number(text: str) -> float:
    """JSON has one kind of number, and some languages write 1 as 1.0."""
    number = float(text)
    return int(number) if number.is_integer() and abs(number) <= 2**53 else number


def json_fault(error: Exception) -> str:
    """A sentence on why msgspec or the json module could not read a text."""
    cause = str(error)
    if isinstance(error, RecursionError):
        return _("It is nested too deeply.")
    if isinstance(error, UnicodeError) or "UTF-8" in cause:
        return _("It is not UTF-8 text.")
    if "out of range" in cause or "digits" in cause:
        return _("It has a number that is too large.")
    if byte := re.search(r"\(byte (\d+)\)", cause):
        return _("It goes wrong near byte {byte}.", byte=byte[1])
    if isinstance(error, json.JSONDecodeError) and error.pos < len(error.doc):
        place = {"line": error.lineno, "column": error.colno}
        return _("It goes wrong at line {line}, column {column}.", **place)
    return _("It stops before its end.")


def misfit(field: str, wanted: str, sent: object, advice: str = "") -> Invalid:
    values = {"field": field, "wanted": wanted, "sent": _described(sent)}
    if field:
        message = _("{field} must be {wanted}, not {sent}.", **values)
    else:
        message = _("This must be {wanted}, not {sent}.", **values)
    return Invalid(message + advice, key="wrong-shape", field=field or None)


def missing(field: str, wanted: str) -> Invalid:
    message = _("{field} is missing. It must be {wanted}.", field=field, wanted=wanted)
    return Invalid(message, key="wrong-shape", field=field)


def unknown(holder: str, name: str, known: Collection[str]) -> Invalid:
    field = within(holder, name)[:200]
    message = _("There is no field {field!r}.", field=field) + suggest(name, known)
    return Invalid(message, key="wrong-shape", field=field)


def not_among(field: str, sent: object, names: Collection[str]) -> Invalid:
    meant = nearest(sent, names) if isinstance(sent, str) else None
    advice = " " + _("Did you mean {name!r}?", name=meant) if meant else ""
    return misfit(field, one_of(names), sent, advice)


def one_of(names: Collection[str]) -> str:
    if len(names) > 30:
        return _("one of the {count} names that the schema lists", count=len(names))
    return _("one of {names}", names=", ".join(names))


def within(field: str, step: str | int) -> str:
    return f"{field}[{step}]" if isinstance(step, int) else f"{field}.{step}".lstrip(".")


def _without_nulls(value: Any, kind: mi.Type) -> Any:
    if isinstance(value, list):
        for option in options(kind):
            # A list that is too long is refused anyway, so no time is spent on it.
            if isinstance(option, mi.CollectionType) and len(value) <= (option.max_length or inf):
                return [_without_nulls(item, option.item_type) for item in value]
    struct = _struct_for(kind, value) if isinstance(value, dict) else None
    if struct is None or not issubclass(struct.cls, Input):
        return value
    kept = dict(value)
    for each in struct.fields:
        if (held := value.get(each.encode_name)) is not None:
            kept[each.encode_name] = _without_nulls(held, each.type)
        elif not (each.required or getattr(each.type, "includes_none", False)):
            kept.pop(each.encode_name, None)
    return kept


def _explained(error: Exception, value: Any, shape: Any, field: str, *, strict: bool) -> Refusal:
    cause, _at, place = str(error).rpartition(" - at `$")
    cause, kind = cause or place, type_info(shape)
    for name, index in re.findall(r"\.(\w+)|\[(\d+|\.\.\.)\]", place if _at else ""):
        step = name or (int(index) if index.isdecimal() else None)
        if (inner := _inside(kind, value, step)) is None:
            break
        assert step is not None
        kind, value, field = inner, value[step], within(field, step)
    if error.__cause__:  # A type's own check has said why.
        return Invalid(cause[:300], key="wrong-shape", field=field or None)
    struct = _struct_for(kind, value)
    if struct and (named := re.search(r"(unknown|required) field `(.*)`", cause, re.DOTALL)):
        kinds = {each.encode_name: each.type for each in struct.fields}
        if named[1] == "unknown":
            return unknown(field, named[2], kinds)
        return missing(within(field, named[2]), _wanted(kinds.get(named[2], mi.StrType())))
    if not strict and isinstance(value, str) and re.fullmatch(r"-?[0-9]{1,30}", value):
        numeric = any(isinstance(option, mi.IntType) for option in options(kind))
        value = int(value) if numeric else value  # In a URL, a number can only be text.
    return _wrong_value(field, kind, value)


def _wrong_value(field: str, kind: mi.Type, value: object) -> Refusal:
    for option in options(kind):
        if isinstance(option, mi.EnumType | mi.LiteralType):
            return not_among(field, value, _names(kind, option))
        if isinstance(option, mi.StrType) and isinstance(value, str):
            most = option.max_length or len(value)
            if len(value) > most >= _FILE_LENGTH:
                message = _(
                    "A file in {field} has at most {most:,} characters, and this has {sent:,}.",
                    field=field,
                    most=most,
                    sent=len(value),
                )
                return TooLarge(message, key="file-too-long", field=field)
            if not (option.min_length or 0) <= len(value) <= most:  # It may be a secret.
                return misfit(field, _wanted(kind), _Length(len(value)))
    return misfit(field, _wanted(kind), value)


def _inside(kind: mi.Type, value: Any, step: str | int | None) -> mi.Type | None:
    """The type of one part of a value, if that part can be told."""
    if isinstance(step, int):
        lists = (each for each in options(kind) if isinstance(each, mi.CollectionType))
        return next((each.item_type for each in lists), None)
    if not isinstance(value, dict) or step not in value:
        return None
    structs = [each for each in options(kind) if isinstance(each, mi.StructType)]
    if structs and step == structs[0].tag_field:
        return mi.LiteralType(tuple(str(each.tag) for each in structs))
    fields = struct.fields if (struct := _struct_for(kind, value)) else ()
    return next((each.type for each in fields if each.encode_name == step), None)


def _struct_for(kind: mi.Type, value: object) -> mi.StructType | None:
    structs = [each for each in options(kind) if isinstance(each, mi.StructType)]
    sent = value if isinstance(value, dict) else {}
    tagged = (each for each in structs if sent.get(each.tag_field) == each.tag)
    return next(tagged, structs[0] if structs else None)


def options(kind: mi.Type) -> Iterator[mi.Type]:
    """Each type that a value may have, null aside."""
    if isinstance(kind, mi.Metadata):
        yield from options(kind.type)
    elif isinstance(kind, mi.UnionType):
        yield from (option for member in kind.types for option in options(member))
    elif not isinstance(kind, mi.NoneType):
        yield kind


def _names(declared: mi.Type, kind: mi.EnumType | mi.LiteralType) -> list[str]:
    """A field that takes only some of its enum gives those as its examples."""
    examples = (getattr(declared, "extra_json_schema", None) or {}).get("examples")
    return [*map(str, examples or (kind.cls if isinstance(kind, mi.EnumType) else kind.values))]


def _wanted(declared: mi.Type) -> str:
    *others, last = dict.fromkeys(_words(declared, option) for option in options(declared))
    return _("{some}, or {other}", some=", ".join(others), other=last) if others else last


def _words(declared: mi.Type, kind: mi.Type) -> str:
    match kind:
        case mi.BoolType():
            return _("true or false")
        case mi.IntType() | mi.FloatType():
            noun = _("a whole number") if isinstance(kind, mi.IntType) else _("a number")
            if kind.gt is not None:
                return _("{number} above {least}", number=noun, least=kind.gt)
            bounds = _range(kind.ge, kind.le)
            return _("{number} ({bounds})", number=noun, bounds=bounds) if bounds else noun
        case mi.StrType(pattern=str(pattern)):
            return _("text that fits the pattern {pattern}", pattern=pattern)
        case mi.StrType():
            bounds = _range(kind.min_length, kind.max_length)
            return _("text ({bounds} characters)", bounds=bounds) if bounds else _("text")
        case mi.CollectionType():
            bounds = _range(kind.min_length, kind.max_length)
            return _("a list ({bounds} entries)", bounds=bounds) if bounds else _("a list")
        case mi.EnumType() | mi.LiteralType():
            return one_of(_names(declared, kind))
        case mi.DateTimeType():
            return _("a time with its zone, such as 2027-01-05T18:30:00Z")
        case mi.DictType(value_type=held) if not isinstance(held, mi.AnyType):
            return _("an object in which each value is {wanted}", wanted=_wanted(held))
    return _("an object")


def _range(least: float | None, most: float | None) -> str:
    if least is not None and most is not None:
        return _("{least} to {most}", least=least, most=most)
    if least is not None:
        return _("at least {least}", least=least)
    return "" if most is None else _("at most {most}", most=most)


class _Length(int):
    """Stands for a text that is told only by its length."""


def _described(sent: object) -> str:
    match sent:
        case _Length():
            return ngettext("{count} character", "{count} characters", sent)
        case str():
            return _("the text {text!r}", text=sent if len(sent) <= 60 else sent[:57] + "...")
        case list() | tuple():
            return ngettext("a list of {count} entry", "a list of {count} entries", len(sent))
        case int() if abs(sent) > 10**30:
            return _("a far larger number")
        case None | bool() | int() | float():
            return json.dumps(sent)
    return _("an object")
