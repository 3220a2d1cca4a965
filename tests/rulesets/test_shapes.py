"""What every ruleset's types must be like for both APIs and the SDK to carry them."""

import keyword
from collections import Counter, defaultdict
from enum import Enum

import pytest

from lonehand.api import shapes
from lonehand.api.shapes import ListOf, Named, Nullable, fields_of, reachable, type_name
from lonehand.engine import Action, Catalogue, Event, Input, Setup, View
from lonehand.rulesets import RULESETS

TOOLS = [tool for ruleset in RULESETS.values() for tool in ruleset.tools.values()]
INPUTS = reachable([Action, Setup, *(tool.input for tool in TOOLS)])
EVERYTHING = reachable([*INPUTS, Event, View, Catalogue, *(tool.output for tool in TOOLS)])


def fields(types):
    structs = [cls for cls in types if not issubclass(cls, Enum)]
    return [(f"{type_name(cls)}.{f.name}", f) for cls in structs for f in fields_of(cls)]


def signature(kind):
    if isinstance(kind, Nullable):
        return f"{signature(kind.inner)}?"
    if isinstance(kind, ListOf):
        return f"[{signature(kind.item)}]"
    return type_name(kind.cls) if isinstance(kind, Named) else kind.name


def bounded(kind):
    if isinstance(kind, Nullable):
        return bounded(kind.inner)
    if isinstance(kind, ListOf):
        return "maxItems" in dict(kind.bounds) and bounded(kind.item)
    if isinstance(kind, Named) or kind.name == "Boolean":
        return True
    bounds = dict(kind.bounds)
    return (
        "maxLength" in bounds
        or max(map(abs, (bounds.get("minimum", 2**31), bounds.get("maximum", 2**31)))) < 2**31
    )


def test_every_type_and_field_has_a_description():
    assert [type_name(cls) for cls in EVERYTHING if not vars(cls).get("__doc__")] == []
    assert [name for name, field in fields(EVERYTHING) if not field.description] == []


def test_type_names_are_unique_and_shadow_no_shared_type():
    names = Counter(map(type_name, EVERYTHING))
    assert [name for name, count in names.items() if count > 1] == []
    shared = {cls.__name__ for cls in EVERYTHING if not shapes.owner(cls)} | {"Game", "Choice"}
    own = [
        cls
        for cls in EVERYTHING
        if shapes.owner(cls) and not issubclass(cls, (View, Catalogue, Setup))
    ]
    assert [
        type_name(cls) for cls in own if cls.__name__ in shared or cls.__name__.endswith("Input")
    ] == []


def test_no_field_is_called_id_or_has_a_name_that_the_sdk_cannot_use():
    taken = {"id", "self", *keyword.kwlist}
    assert [name for name, field in fields(EVERYTHING) if field.attribute in taken] == []
    assert [
        name for name, field in fields(shapes.members(Event)) if field.attribute == "text"
    ] == []


def test_an_enum_value_is_its_upper_case_name():
    enums = [cls for cls in EVERYTHING if issubclass(cls, Enum)]
    assert [m for cls in enums for m in cls if m.value != m.name or not m.name.isupper()] == []


def test_every_input_states_its_bounds_and_refuses_unknown_fields():
    assert [name for name, field in fields(INPUTS) if not bounded(field.kind)] == []
    assert [type_name(cls) for cls in INPUTS if not issubclass(cls, Input | Enum)] == []


@pytest.mark.parametrize("slot", [Event, Action, View, Catalogue])
def test_within_an_interface_a_field_name_has_one_type(slot):
    """Otherwise GraphQL refuses two fragments selected together. That goes for the fields of any
    two objects that share a place, too, which is why one name may not hold different objects."""
    uses = defaultdict(lambda: defaultdict(list))
    for place, field in fields(shapes.members(slot)):
        uses[field.name][signature(field.kind)].append(place)
    assert {name: dict(kinds) for name, kinds in uses.items() if len(kinds) > 1} == {}


def test_a_view_and_a_catalogue_are_tagged_with_their_ruleset():
    for ruleset in RULESETS.values():
        assert shapes.tag_of(ruleset.view_type) == ("ruleset", ruleset.id)
        assert shapes.tag_of(type(ruleset.catalogue)) == ("ruleset", ruleset.id)
