"""Strawberry types, made from the Structs."""

from enum import Enum
from functools import cache
from operator import attrgetter
from typing import Any, NewType, Optional

import strawberry
from graphql import GraphQLError
from strawberry.scalars import JSON
from strawberry.types import get_object_definition

from lonehand.api import shapes
from lonehand.api.graphql.model import Position
from lonehand.api.shapes import type_name
from lonehand.contract import kinds
from lonehand.contract.kinds import SLOTS, Field, Kind, ListOf, Nullable, Scalar
from lonehand.contract.names import pascal
from lonehand.engine import Action, Setup, _

DateTime = NewType("DateTime", object)
DieFace = NewType("DieFace", object)


def _face(value: object) -> object:
    if isinstance(value, bool) or not isinstance(value, int | str):
        raise GraphQLError(_("A DieFace is a whole number or a name."))
    return value


SCALARS: dict[object, Any] = {
    DateTime: strawberry.scalar(
        name="DateTime", description="An instant, in RFC 3339 form.", serialize=lambda time: time
    ),
    DieFace: strawberry.scalar(
        name="DieFace",
        description='A face of a die: its number, or a name such as "SKULL".',
        serialize=_face,
        parse_value=_face,
    ),
}

_PYTHON = {"Boolean": bool, "Int": int, "Float": float, "String": str}
_PYTHON_TYPES: dict[str, Any] = _PYTHON | {"DateTime": DateTime, "DieFace": DieFace, "JSON": JSON}
_IDS = {"id", "gameId", "shareId", "continues"}


def output_fields(cls: Any) -> list[Field]:
    """The fields of an object or an interface. A tag is an attribute of no Struct."""
    fields = [f for f in kinds.fields_of(cls) if (cls, f.name) != (Position, "id")]
    if tag := kinds.tag_of(cls):
        about = "Tells which type this is, as in REST."
        fields.insert(0, Field("__struct_config__.tag", tag[0], Scalar("String"), about))
    return fields


def annotation(kind: Kind, name: str = "", *, is_input: bool = False) -> Any:
    if isinstance(kind, Nullable):
        return Optional[annotation(kind.inner, name, is_input=is_input)]  # noqa: UP045
    if isinstance(kind, ListOf):
        return list[annotation(kind.item, is_input=is_input)]  # type: ignore[misc]
    if isinstance(kind, Scalar):
        return strawberry.ID if name in _IDS else _PYTHON_TYPES[kind.name]
    if issubclass(kind.cls, Enum):
        return _enum(kind.cls)
    make: Any = _input if is_input else output
    return make(kind.cls)


def input_annotation(field: Field) -> Any:
    """A field with a default is nullable, so that a client may pass a variable that it left out."""
    optional = not field.required and not isinstance(field.kind, Nullable)
    return annotation(Nullable(field.kind) if optional else field.kind, field.name, is_input=True)


@cache
def output(cls: Any) -> Any:
    namespace: dict[str, Any] = {}
    for number, field in enumerate(output_fields(cls)):
        namespace[f"field_{number}"] = strawberry.field(
            resolver=_reader(field),
            name=field.name,
            description=field.description,
            graphql_type=annotation(field.kind, field.name),
        )
    about: dict[str, Any] = {"name": type_name(cls), "description": kinds.description(cls)}
    if cls in SLOTS:
        namespace["resolve_type"] = staticmethod(lambda value, *context: type_name(value.__class__))
        return strawberry.interface(type(cls.__name__, (), namespace), **about)
    slots: list[Any] = [s for s in SLOTS if s is not Setup and issubclass(cls, s)]
    interfaces = tuple(map(output, slots))
    if interfaces:
        namespace["is_type_of"] = staticmethod(lambda value, info: type(value) is cls)
    return strawberry.type(type(type_name(cls), interfaces, namespace), **about)


def _reader(field: Field) -> Any:
    read = attrgetter(field.attribute)

    def resolve(root: Any) -> Any:
        return read(root)

    return resolve


@cache
def _enum(cls: Any) -> Any:
    return strawberry.enum(cls, name=type_name(cls), description=kinds.description(cls))


@cache
def _input(cls: Any) -> Any:
    if cls in (Action, Setup):
        members = {
            key: (_actions(key) if cls is Action else _input(ruleset.setup), f"For {ruleset.name}.")
            for key, ruleset in shapes.RULESETS_BY_KEY.items()
        }
        return _one_of(cls.__name__, f"{kinds.description(cls)} Name its ruleset.", members)
    fields = {
        field.name: (input_annotation(field), shapes.with_default(field), field.required)
        for field in kinds.fields_of(cls)
    }
    if issubclass(cls, Action):
        about = "Optional, so that a choice's action can be sent back as it came."
        fields["type"] = (str | None, about, False)
    elif not fields:
        fields["_"] = (bool | None, "Leave this out: GraphQL wants one field at least.", False)
    return _input_type(type_name(cls), kinds.description(cls), fields)


def _actions(key: str) -> Any:
    ruleset = shapes.RULESETS_BY_KEY[key]
    members = {name: (_input(cls), kinds.description(cls)) for name, cls in ruleset.actions.items()}
    return _one_of(f"{pascal(key)}Action", f"An action in {ruleset.name}.", members)


def _one_of(name: str, about: str, members: dict[str, tuple[Any, str]]) -> Any:
    fields = {key: (member | None, text, False) for key, (member, text) in members.items()}
    return _input_type(name, about, fields, one_of=True)


def _input_type(
    name: str, about: str, fields: dict[str, tuple[Any, str, bool]], *, one_of: bool = False
) -> Any:
    namespace: dict[str, Any] = {"__annotations__": {}}
    for number, (key, (kind, text, required)) in enumerate(fields.items()):
        default: dict[str, Any] = {} if required else {"default": strawberry.UNSET}
        namespace["__annotations__"][f"field_{number}"] = kind
        namespace[f"field_{number}"] = strawberry.field(name=key, description=text, **default)
    made: Any = strawberry.input(
        type(f"{name}Input", (), namespace), description=about, one_of=one_of
    )
    # Resolvers take the plain values that graphql-core gives, and msgspec checks those.
    get_object_definition(made, strict=True).from_input = lambda cls, value, context: value
    return made
