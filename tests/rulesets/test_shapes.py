"""The shipped games' types together. Each game's own are checked by the conformance suite."""

import json
import re
from collections import Counter, defaultdict
from enum import Enum
from pathlib import Path

import pytest

from lonehand.api import shapes
from lonehand.contract.faults import faults
from lonehand.contract.kinds import SLOTS, fields_of
from lonehand.contract.names import API_NAMES
from lonehand.engine import Action, Catalogue, Event, View
from lonehand.rulesets import RULESETS

TOOLS = [tool for ruleset in RULESETS.values() for tool in ruleset.tools.values()]
EVERYTHING = shapes.reachable([*SLOTS, *(cls for t in TOOLS for cls in (t.input, t.output))])


def test_every_shared_type_and_field_has_a_description():
    shared = [cls for cls in EVERYTHING if not shapes.owner(cls)]
    assert [cls for cls in shared if not vars(cls).get("__doc__")] == []
    fields = [field for cls in shared if not issubclass(cls, Enum) for field in fields_of(cls)]
    assert [field.name for field in fields if not field.description] == []


def test_type_names_are_unique():
    names = Counter(map(shapes.type_name, EVERYTHING))
    assert [name for name, count in names.items() if count > 1] == []
    for ruleset in RULESETS.values():
        others = [other for other in RULESETS.values() if other is not ruleset]
        assert list(faults(ruleset, beside=others)) == []


@pytest.mark.parametrize("slot", [Event, Action, View, Catalogue])
def test_among_the_shipped_games_a_field_name_has_one_type(slot):
    """So that any of GraphQL's tools lets any of their fragments be selected together."""
    uses = defaultdict(lambda: defaultdict(list))
    for cls in shapes.members(slot):
        for field in fields_of(cls):
            uses[field.name][shapes.spelling(field.kind)].append(shapes.type_name(cls))
    assert {name: dict(kinds) for name, kinds in uses.items() if len(kinds) > 1} == {}


def test_every_name_of_the_apis_that_a_plug_in_could_spell_is_reserved():
    folder = Path(__file__).parents[2] / "schema"
    graphql = (folder / "schema.graphql").read_text()
    query = re.search(r"(?ms)^type Query .*?^}", graphql)[0]
    names = {
        *re.findall(r"(?m)^(?:type|input|enum|union|interface|scalar) (\w+)", graphql),
        *re.findall(r"(?m)^  (\w+)[(:]", query),
        *json.loads((folder / "openapi.json").read_text())["components"]["schemas"],
    }
    of_a_game = re.compile("heroquest|hinterlands|soloheroes", re.IGNORECASE)
    assert {n for n in names if re.search(".[A-Z]", n) and not of_a_game.match(n)} == API_NAMES
