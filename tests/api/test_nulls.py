"""Null is the same as leaving a field out, in both APIs."""

import pytest

from lonehand.api import shapes
from lonehand.api.rest.operations import OPERATIONS
from lonehand.contract import kinds
from lonehand.engine import Input
from tests.support.api import graphql

PARTY = [{"hero": "elf", "gold": None}, {"hero": "dwarf", "gold": 5, "items": None}]
SETUP = {
    "party": PARTY,
    "stats": None,
    "villain": {"name": "Grak", "monster": None, "spells": None},
}
PLAIN = {"party": [{"hero": "elf"}, {"hero": "dwarf", "gold": 5}], "villain": {"name": "Grak"}}


def create(http, **asked):
    return http.post("/v1/games", json={"ruleset": "heroquest", "seed": "nulls", **asked}).json()


def start_of(http, game):
    export = http.get(f"/v1/games/{game['id']}/export").json()
    return export["mode"], export["dice"], export["entries"][0]["setup"]


def test_a_null_at_any_depth_of_a_new_game_is_the_default(http):
    plain = start_of(http, create(http, setup=PLAIN))
    assert start_of(http, create(http, mode=None, dice=None, setup=SETUP)) == plain
    query = """mutation ($setup: HeroquestSetupInput!) {
      createGame(ruleset: "heroquest", mode: null, setup: {heroquest: $setup}) { game { id } }
    }"""
    made = graphql(http, query, setup=SETUP)["data"]["createGame"]["game"]
    assert start_of(http, made) == plain


def test_a_null_in_a_move_or_a_tool_is_the_default(http):
    path = f"/v1/games/{create(http)['id']}"
    action = {"type": "askOracle", "likelihood": "EVEN", "note": None}
    moved = http.post(f"{path}/actions", json={"choice": None, "action": action, "reply": None})
    assert "view" in moved.json()["game"]
    assert http.get(f"{path}/log").json()["entries"][-1]["action"] == action | {"note": ""}
    tool, asked = "/v1/tools/hinterlands/raid", {"foe": "giant"}
    usual = http.post(tool, json=asked).raise_for_status().json()
    assert http.post(tool, json=asked | {"buildings": None}).json() == usual


def test_no_input_gives_null_another_meaning_than_its_default():
    bodies = [
        operation.body for operation in OPERATIONS if operation.body and not operation.unparsed
    ]
    inputs = [cls for cls in shapes.reachable(bodies) if issubclass(cls, Input)]
    nullable = [
        field
        for cls in inputs
        for field in kinds.fields_of(cls)
        if isinstance(field.kind, kinds.Nullable)
    ]
    assert len(nullable) > 50
    assert [field.name for field in nullable if field.default is not None] == ["continues"]


@pytest.mark.parametrize(
    ("asked", "message"),
    [
        ({"ruleset": None}, "ruleset must be text (at most 64 characters), not null."),
        ({"mode": None, "sead": None}, "There is no field 'sead'. Did you mean 'seed'?"),
        ({"setup": {"stats": None, "rooms": 0}}, "setup.rooms must be a whole number (1 to 21)"),
        ({"setup": {"party": [None]}}, "setup.party[0] must be an object, not null."),
        ({"setup": {"party": [{"hero": None}]}}, "setup.party[0].hero must be text"),
    ],
)
def test_a_null_hides_no_mistake(http, asked, message):
    assert create(http, **asked)["message"].startswith(message)
