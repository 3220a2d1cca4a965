"""What would stop both APIs from serving a ruleset. The registry admits none that has a fault."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from enum import Enum
from typing import Any

import msgspec

from lonehand import engine
from lonehand.contract.kinds import fields_of, tag_of, types_of
from lonehand.contract.names import API_NAMES, camel, pascal, short_name
from lonehand.engine import Event, Ruleset

_ID = re.compile(r"[a-z][a-z0-9]*(-[a-z][a-z0-9]*)*")
_NAME = re.compile(r"[A-Za-z][A-Za-z0-9_]*")


def faults(ruleset: Ruleset[Any, Any], beside: Iterable[Ruleset[Any, Any]] = ()) -> Iterator[str]:
    """Each fault, as a sentence. A field of a type that no API can carry raises `TypeError`."""
    if not _ID.fullmatch(ruleset.id):
        yield f"Its id, {ruleset.id!r}, is not lower-case words joined by hyphens."
    for cls in (ruleset.view_type, type(ruleset.catalogue)):
        if tag_of(cls) != ("ruleset", ruleset.id):
            yield f'{cls.__name__} must be declared with tag="{ruleset.id}".'
    for cls in types_of(ruleset):
        yield from _faults_of_type(cls)
    for name in (*ruleset.actions, *map(camel, ruleset.tools)):
        if not _NAME.fullmatch(name):
            yield f"{name!r} is not a name of ASCII letters and digits."
    if ruleset.file_formats and "check" not in ruleset.tools:
        yield "It has a format of file, but no tool called check."
    if ruleset.house_rules and not (
        "house_rules" in ruleset.setup.__struct_fields__ and "check-house-rules" in ruleset.tools
    ):
        yield "House rules need a setup field called house_rules, and the tool check_house_rules."
    yield from _faults_of_storing(ruleset)
    taken = [*engine.__all__, *API_NAMES, *(name for other in beside for name in _names(other))]
    for name, count in Counter(_names(ruleset)).items():
        if count > 1 or name in taken:
            yield f"The name {name} would stand for two things in the schemas."


def _faults_of_storing(ruleset: Ruleset[Any, Any]) -> Iterator[str]:
    tags = Counter(map(tag_of, {*ruleset.facts, *ruleset.events}))
    yield from (f"Two facts have the tag {tag[1]!r}." for tag, n in tags.items() if tag and n > 1)
    for field in msgspec.structs.fields(ruleset.state):
        if field.required:
            yield f"{ruleset.state.__name__}.{field.name} has no default."
    try:
        _decoders = ruleset.facts_decoder, ruleset.snapshot_decoder
    except TypeError as error:
        yield f"Its facts or its state could not be read back. {error}"


def _faults_of_type(cls: Any) -> Iterator[str]:
    if issubclass(cls, Enum):
        names = [member.name for member in cls]
        if any(member.value != member.name for member in cls):
            yield f"Each value of {cls.__name__} must be the same as its name."
    else:
        fields = fields_of(cls)
        names = [field.name for field in fields]
        if issubclass(cls, Event) and "text" in [field.attribute for field in fields]:
            yield f"{cls.__name__} has a field called text, which is every event's sentence."
        if not (fields or tag_of(cls) or issubclass(cls, engine.Input)):
            yield f"{cls.__name__} has no fields, which GraphQL does not allow."
    for name in (cls.__name__, *names):
        if not _NAME.fullmatch(name):
            yield f"{name!r} is not a name of ASCII letters and digits."


def _names(ruleset: Ruleset[Any, Any]) -> list[str]:
    """The names of its types and their inputs, its unions and its tools."""
    types = [*map(short_name, types_of(ruleset)), "Action", "Event"]
    types += [f"{name}Input" for name in types]
    tools = [camel(f"{ruleset.id}-{tool}") for tool in ruleset.tools]
    return [*(pascal(ruleset.id) + name for name in types), *tools]
