"""One reading of the Structs, from which GraphQL, JSON Schema and the SDK's models all derive."""

import ast
import inspect
import json
import sys
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import Enum
from functools import cache
from itertools import pairwise
from typing import Any

import msgspec
import msgspec.inspect as mi

from lonehand.engine import Action, Catalogue, Event, Phrase, Ruleset, Setup, View
from lonehand.rulesets import RULESETS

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


def pascal(name: str) -> str:
    return "".join(word[:1].upper() + word[1:] for word in name.replace("_", "-").split("-"))


def camel(name: str) -> str:
    return pascal(name)[:1].lower() + pascal(name)[1:]


RULESETS_BY_KEY = {camel(ruleset.id): ruleset for ruleset in RULESETS.values()}
"""By the name that each has in GraphQL's inputs."""


@cache
def owner(cls: type) -> Ruleset[Any, Any] | None:
    """The ruleset that defines a type, or None if they all share it."""
    package = cls.__module__.split(".")[:3]
    return next(
        (r for r in RULESETS.values() if r.state.__module__.split(".")[:3] == package), None
    )


@cache
def type_name(cls: Any) -> str:
    """A type's name in the schemas: its own, after its ruleset's prefix."""
    ruleset = owner(cls)
    prefix = pascal(ruleset.id) if ruleset else ""
    return prefix + short_name(cls)


def short_name(cls: type) -> str:
    """A type's name within its ruleset. What fills a slot alone is called after the slot."""
    return next((s.__name__ for s in (View, Catalogue, Setup) if issubclass(cls, s)), cls.__name__)


def description(cls: type) -> str:
    return inspect.cleandoc(cls.__doc__ or "")


def tag_of(cls: type[msgspec.Struct]) -> tuple[str, str] | None:
    """The field that tells this type from the others in its slot, and its value."""
    config = cls.__struct_config__
    return (config.tag_field, str(config.tag)) if config.tag_field else None


def members(slot: type, ruleset: Ruleset[Any, Any] | None = None) -> list[Any]:
    """The types that can fill a slot, in one ruleset or in any."""
    if ruleset is None:
        return list(dict.fromkeys(m for each in RULESETS.values() for m in members(slot, each)))
    filling: dict[type, Iterable[type]] = {
        Action: ruleset.actions.values(),
        Event: ruleset.events,
        View: [ruleset.view_type],
        Catalogue: [type(ruleset.catalogue)],
        Setup: [ruleset.setup],
    }
    return list(filling[slot])


def kind_of(annotation: object) -> Kind:
    return _kind(mi.type_info(annotation), repr(annotation))


def spelling(kind: Kind) -> str:
    """A type as GraphQL writes it."""
    if isinstance(kind, Nullable):
        return spelling(kind.inner).removesuffix("!")
    if isinstance(kind, ListOf):
        return f"[{spelling(kind.item)}]!"
    return f"{type_name(kind.cls) if isinstance(kind, Named) else kind.name}!"


@cache
def fields_of(cls: Any) -> tuple[Field, ...]:
    """A Struct's fields, but for its tag."""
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
    )


def field_description(cls: type, attribute: str) -> str:
    """The string written under a field, in its class or the one that it inherits it from."""
    for base in cls.__mro__:
        if base.__module__.startswith("lonehand.") and (
            text := _field_docs(base.__module__).get((base.__name__, attribute))
        ):
            return text
    return ""


def with_default(field: Field) -> str:
    """An input field's description, ending in its default if that needs saying."""
    if not isinstance(field.default, int | float | str) or field.default == "":
        return field.description
    default = field.default if isinstance(field.default, Enum) else json.dumps(field.default)
    return f"{field.description} Default: {default}."


def innermost(kind: Kind) -> Scalar | Named:
    while isinstance(kind, ListOf | Nullable):
        kind = kind.item if isinstance(kind, ListOf) else kind.inner
    return kind


def reachable(roots: Iterable[type]) -> list[Any]:
    """The roots and every type that they hold, each after those that it needs."""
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


@cache
def _field_docs(module: str) -> dict[tuple[str, str], str]:
    tree = ast.parse(inspect.getsource(sys.modules[module]))
    return {
        (cls.name, ast.unparse(field.target)): inspect.cleandoc(text.value.value)
        for cls in tree.body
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
