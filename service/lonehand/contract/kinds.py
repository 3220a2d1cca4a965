"""One reading of the Structs, from which GraphQL, JSON Schema and the SDK's models all derive."""

import ast
import inspect
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum
from functools import cache
from itertools import pairwise
from typing import Any

import msgspec
import msgspec.inspect as mi

from lonehand.engine import Action, Catalogue, Event, Phrase, Ruleset, Setup, View

SLOTS: tuple[Any, ...] = (Action, Event, View, Catalogue, Setup)
"""The types that each ruleset fills with its own."""

Bounds = tuple[tuple[str, Any], ...]
"""JSON Schema keywords and their values."""


@dataclass(frozen=True)
class Scalar:
    name: str
    """Boolean, Int, Float, String, DateTime, DieFace or JSON."""
    bounds: Bounds = ()


@dataclass(frozen=True)
class ListOf:
    item: "Kind"
    bounds: Bounds = ()


@dataclass(frozen=True)
class Nullable:
    inner: "Kind"


@dataclass(frozen=True)
class Named:
    """An enum, a Struct or a slot."""

    cls: Any


Kind = Scalar | ListOf | Nullable | Named


@dataclass(frozen=True)
class Field:
    attribute: str
    name: str
    kind: Kind
    description: str
    default: Any = msgspec.NODEFAULT

    @property
    def required(self) -> bool:
        return self.default is msgspec.NODEFAULT


def description(cls: type) -> str:
    return inspect.cleandoc(cls.__doc__ or "")


def tag_of(cls: type[msgspec.Struct]) -> tuple[str, str] | None:
    """The field that tells this type from the others in its slot, and its value."""
    config = cls.__struct_config__
    return (config.tag_field, str(config.tag)) if config.tag_field else None


def filling(slot: type, ruleset: Ruleset[Any, Any]) -> list[Any]:
    """The types that fill a slot in one ruleset."""
    types: dict[type, Iterable[type]] = {
        Action: ruleset.actions.values(),
        Event: ruleset.events,
        View: [ruleset.view_type],
        Catalogue: [type(ruleset.catalogue)],
        Setup: [ruleset.setup],
    }
    return list(types[slot])


def kind_of(annotation: object) -> Kind:
    return _kind(mi.type_info(annotation), repr(annotation))


def spelling(kind: Kind, name_of: Callable[[type], str]) -> str:
    """A type as GraphQL writes it."""
    if isinstance(kind, Nullable):
        return spelling(kind.inner, name_of).removesuffix("!")
    if isinstance(kind, ListOf):
        return f"[{spelling(kind.item, name_of)}]!"
    return f"{name_of(kind.cls) if isinstance(kind, Named) else kind.name}!"


@cache
def fields_of(cls: Any) -> tuple[Field, ...]:
    """A Struct's fields, but for its tag, and the names that an event only stores."""
    return tuple(
        Field(
            field.name,
            field.encode_name,
            _kind(mi.type_info(field.type), f"{cls.__qualname__}.{field.name}"),
            field_description(cls, field.name),
            field.default
            if field.default_factory is msgspec.NODEFAULT
            else field.default_factory(),
        )
        for field in msgspec.structs.fields(cls)
        if not (issubclass(cls, Event) and field.name == "user_names")
    )


def field_description(cls: type, attribute: str) -> str:
    """The string written under a field, in its class or the one that it inherits it from."""
    written = (_field_docs(base.__module__).get((base.__name__, attribute)) for base in cls.__mro__)
    return next(filter(None, written), "")


def innermost(kind: Kind) -> Scalar | Named:
    while isinstance(kind, ListOf | Nullable):
        kind = kind.item if isinstance(kind, ListOf) else kind.inner
    return kind


def reachable(roots: Iterable[type], members: Callable[[type], Iterable[type]]) -> list[Any]:
    """The roots and every type that they hold, each after those that it needs.

    `members` gives the types that fill a slot.
    """
    seen: set[type] = set()

    def visit(cls: Any) -> Iterator[type]:
        if cls in seen:
            return
        seen.add(cls)
        if cls in SLOTS:
            for member in members(cls):
                yield from visit(member)
        elif not issubclass(cls, Enum):
            for field in fields_of(cls):
                if isinstance(held := innermost(field.kind), Named):
                    yield from visit(held.cls)
        yield cls

    return [cls for root in roots for cls in visit(root)]


def types_of(ruleset: Ruleset[Any, Any]) -> list[Any]:
    """The types that a ruleset brings to the APIs, less those that all games share."""
    tools = [cls for tool in ruleset.tools.values() for cls in (tool.input, tool.output)]
    found = reachable([*SLOTS, *tools], lambda slot: filling(slot, ruleset))
    return [cls for cls in found if not is_shared(cls)]


def is_shared(cls: type) -> bool:
    module = cls.__module__
    return module.startswith("lonehand.") and not module.startswith("lonehand.rulesets.")


@cache
def _field_docs(module: str) -> dict[tuple[str, str], str]:
    source = ""
    with suppress(OSError, TypeError):  # A built-in module has none.
        source = inspect.getsource(sys.modules[module])
    return {
        (cls.name, ast.unparse(field.target)): inspect.cleandoc(text.value.value)
        for cls in ast.parse(source).body
        if isinstance(cls, ast.ClassDef)
        for field, text in pairwise(cls.body)
        if isinstance(field, ast.AnnAssign)
        and isinstance(text, ast.Expr)
        and isinstance(text.value, ast.Constant)
        and isinstance(text.value.value, str)
    }


def _kind(info: mi.Type, where: str) -> Kind:
    match info:
        case mi.Metadata():
            title = (info.extra_json_schema or {}).get("title")
            slot = next((slot for slot in SLOTS if slot.__name__ == title), None)
            return Nullable(Named(slot)) if slot else _kind(info.type, where)
        case mi.AnyType():
            return Nullable(Scalar("JSON"))
        case mi.StructType() | mi.EnumType():
            return Named(info.cls)
        case mi.ListType() | mi.VarTupleType():
            bounds = _bounds(minItems=info.min_length, maxItems=info.max_length)
            return ListOf(_kind(info.item_type, where), bounds)
        case mi.UnionType():
            # A phrase is put into words before it is sent, so `Words` is a string.
            sent = (t for t in info.types if getattr(t, "cls", None) is not Phrase)
            kinds = [_kind(t, where) for t in sent if not isinstance(t, mi.NoneType)]
            if [getattr(kind, "name", None) for kind in kinds] == ["Int", "String"]:
                kinds = [Scalar("DieFace")]
            if len(kinds) == 1:
                return Nullable(kinds[0]) if info.includes_none else kinds[0]
    return _scalar(info, where)


def _scalar(info: mi.Type, where: str) -> Scalar:
    match info:
        case mi.BoolType():
            return Scalar("Boolean")
        case mi.IntType():
            return Scalar("Int", _bounds(minimum=info.ge, maximum=info.le))
        case mi.FloatType():
            return Scalar("Float", _bounds(minimum=info.ge, maximum=info.le))
        case mi.StrType():
            sizes = _bounds(minLength=info.min_length, maxLength=info.max_length)
            return Scalar("String", sizes + _bounds(pattern=info.pattern))
        case mi.DateTimeType():
            return Scalar("DateTime")
        case mi.RawType():
            return Scalar("JSON")
    raise TypeError(f"{where} has a type that both APIs cannot carry: {info}")


def _bounds(**keywords: object) -> Bounds:
    return tuple((name, value) for name, value in keywords.items() if value is not None)
