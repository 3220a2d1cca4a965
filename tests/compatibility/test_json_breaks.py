"""Each case edits one place of the real baseline."""

import json
from functools import reduce

import pytest

from tests.compatibility.json_schemas import api_breaks, file_breaks
from tests.compatibility.surfaces import BASELINE

GONE = object()
GAMES, TYPES = "paths|/v1/games", "components|schemas"
NEW_GAME, GAME = f"{TYPES}|NewGame", f"{TYPES}|Game"
STRING, NULL = {"type": "string"}, {"type": "null"}
SETTING = "settings|$defs|Settings|properties"


def found(breaks, name, place, change):
    old, new = (json.loads((BASELINE / name).read_text()) for _ in range(2))
    *steps, last = (int(step) if step in ("0", "1") else step for step in place.split("|"))
    parent = reduce(lambda node, step: node[step], steps, new)
    if change is GONE:
        del parent[last]
    else:
        parent[last] = change(parent[last]) if callable(change) else change
    return list(breaks(old, new))


def plus(item):
    return lambda items: [*items, item]


def query(name, *, required):
    return {"name": name, "in": "query", "required": required, "schema": STRING}


@pytest.mark.parametrize(
    ("place", "change", "said"),
    [
        (GAMES, GONE, "POST /v1/games was removed"),
        (f"{GAMES}|get", GONE, "GET /v1/games was removed"),
        (f"{GAMES}|get|operationId", "games", "another operationId"),
        ("paths|/v1/players|post|security", GONE, "other credentials"),
        (f"{GAMES}|get|parameters|0", GONE, "query ruleset was removed"),
        (f"{GAMES}|get|parameters|0|required", True, "ruleset is now required"),
        (f"{GAMES}|get|parameters", plus(query("who", required=True)), "who is now required"),
        ("paths|/v1/games/{id}/undo|post|requestBody|required", True, "body is now required"),
        (f"{GAMES}|post|responses|201", GONE, "201 application/json was removed"),
        (f"{NEW_GAME}|properties|seed", GONE, "NewGame.seed was removed"),
        (f"{NEW_GAME}|properties|seed", STRING, "seed no longer takes null"),
        (f"{NEW_GAME}|properties|ruleset|maxLength", 5, "tighter maxLength"),
        (f"{NEW_GAME}|properties|ruleset|pattern", "^a", "tighter pattern"),
        (f"{NEW_GAME}|properties|ruleset|enum", ["a"], "only some values"),
        (f"{NEW_GAME}|required", plus("seed"), "NewGame.seed is now required"),
        (f"{GAME}|properties|name", GONE, "Game.name was removed"),
        (f"{GAME}|properties|version", STRING, "Game.version can now be string"),
        (f"{GAME}|properties|version", {}, "Game.version can now be any"),
        (f"{GAME}|properties|id", {"anyOf": [STRING, NULL]}, "Game.id can now be null"),
        (f"{GAME}|properties|createdAt|format", "date", "another format"),
        (f"{GAME}|properties|choices|items", STRING, "choices[] can no longer be Choice"),
        (f"{GAME}|required", [], "Game.id may now be missing"),
        (f"{TYPES}|Role|enum|0", GONE, "Role.OWNER was removed"),
        (f"{TYPES}|Status|enum", plus("PAUSED"), "Status gained a value"),
        (f"{TYPES}|HinterlandsEvent|oneOf|0", GONE, "HinterlandsEvent can no longer be"),
        (f"{TYPES}|GameEnded|properties|type|const", "Over", "another const"),
        (f"{TYPES}|Problem|properties|code", GONE, "Problem.code was removed"),
    ],
)
def test_a_break_to_the_rest_api_is_caught(place, change, said):
    assert said in " ".join(found(api_breaks, "openapi.json", place, change))


@pytest.mark.parametrize(
    ("place", "change"),
    [
        ("paths|/v1/other", {"get": {}}),
        (f"{GAMES}|get|parameters", plus(query("who", required=False))),
        (f"{GAMES}|get|security", []),
        (f"{NEW_GAME}|properties|colour", STRING),
        (f"{NEW_GAME}|properties|ruleset|maxLength", 500),
        (f"{NEW_GAME}|properties|ruleset", {"anyOf": [STRING, NULL]}),
        (f"{NEW_GAME}|required", []),
        (f"{GAME}|properties|colour", STRING),
        (f"{GAME}|properties|name", STRING),
        (f"{TYPES}|Role|enum", plus("JUDGE")),
        (f"{TYPES}|HinterlandsEvent|oneOf", plus({"$ref": "#/components/schemas/Hint"})),
    ],
)
def test_an_addition_to_the_rest_api_is_allowed(place, change):
    assert found(api_breaks, "openapi.json", place, change) == []


@pytest.mark.parametrize(
    ("name", "place", "change", "breaks"),
    [
        ("settings.json", f"{SETTING}|port", GONE, ["Settings.port was removed."]),
        ("settings.json", f"{SETTING}|port|default", 80, ["Settings.port has another default."]),
        ("settings.json", f"{SETTING}|port|minimum", 1, ["Settings.port has a tighter minimum."]),
        ("settings.json", f"{SETTING}|colour", STRING, []),
        ("files.json", "export", GONE, ["The format export was removed."]),
        ("files.json", "export|$defs|Export|properties|seed", GONE, ["Export.seed was removed."]),
        ("files.json", "map", STRING, []),
    ],
)
def test_settings_and_files_may_only_take_more(name, place, change, breaks):
    assert found(file_breaks, name, place, change) == breaks
