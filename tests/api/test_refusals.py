"""Input of the wrong shape is refused in the same plain words by both APIs."""

import json

import pytest

from tests.support.api import graphql, play

CREATE = """mutation ($setup: SetupInput, $mode: Mode, $name: String) {
  createGame(ruleset: "solo-heroes", setup: $setup, mode: $mode, name: $name) {
    error { message field }
  }
}"""


def problem(result):
    if "errors" in result:
        return result["errors"][0]["extensions"]
    return result["data"]["createGame"]["error"]


@pytest.mark.parametrize(
    ("setup", "field", "words"),
    [
        ({"sheet": {"abilities": {"wisdom": 19}}}, "sheet.abilities.wisdom", "(3 to 18), not 19."),
        ({"level": "two"}, "level", ", not the text 'two'."),
        ({"rolled": 1}, "rolled", "must be true or false, not 1."),
        ({"heroClass": "THEIF"}, "heroClass", "not the text 'THEIF'. Did you mean 'THIEF'?"),
        ({"levl": 2}, "levl", "Did you mean 'level'?"),
        (
            {"sheet": {"items": [{"count": 2}]}},
            "sheet.items[0].item",
            "is missing. It must be text",
        ),
        ({"sheet": 5}, "sheet", "must be an object, not 5."),
        ({"name": "x" * 101}, "name", "must be text (1 to 100 characters), not 101 characters."),
    ],
)
def test_a_refusal_says_the_field_the_bound_and_what_was_sent(http, setup, field, words):
    by_rest = http.post("/v1/games", json={"ruleset": "solo-heroes", "setup": setup}).json()
    for refusal in (by_rest, problem(graphql(http, CREATE, setup={"soloHeroes": setup}))):
        assert refusal["field"].endswith(field)
        assert refusal["field"] in refusal["message"]
        assert words in refusal["message"]


@pytest.mark.parametrize(
    ("query", "variables", "message"),
    [
        ("{ games(first: 1.5) { nodes { id } } }", {}, "first must be a whole number, not 1.5."),
        ('{ games(status: "WON") { nodes { id } } }', {}, "an enum's value has none: see status."),
        ("{ game(id: null) { id } }", {}, "id must be text, not null."),
        ("query ($id: ID!) { game(id: $id) { id } }", {}, "id is missing. It must be text."),
        ('query ($id: ID = "a") { game(id: $id) { id } }', {"id": None}, "a value is needed."),
        ("query ($n: Int) { games(first: $n) { nodes { id } } }", {"n": 2**40}, "2147483647)"),
        ("query ($n: Int = true) { games(first: $n) { nodes { id } } }", {}, "number, not true."),
        (CREATE, {"setup": {}}, "setup must have just one field: one of "),
        (CREATE, {"setup": {"heroquest": {"heroes": 5}}}, "heroes must be text, not 5."),
    ],
)
def test_graphql_has_no_words_of_its_own_for_a_wrong_value(http, query, variables, message):
    assert message in problem(graphql(http, query, **variables))["message"]


@pytest.mark.parametrize(
    ("path", "body", "ending"),
    [
        ("/v1/games", b'{"a": 1} x', "not valid JSON. It goes wrong near byte 10."),
        ("/v1/games", b'{"a": "\xff"}', "not valid JSON. It is not UTF-8 text."),
        ("/v1/games", b"9" * 5000, "not valid JSON. It has a number that is too large."),
        ("/v1/imports", b'{"a": 1,\n x}', "not whole JSON. It goes wrong at line 2, column 2."),
        ("/v1/imports", b'{"a": ', "not whole JSON. It stops before its end."),
        ("/v1/imports", b"[" * 100_000, "not whole JSON. It is nested too deeply."),
    ],
    ids=range(6),
)
def test_json_that_cannot_be_read_is_refused_in_no_librarys_words(http, path, body, ending):
    assert http.post(path, content=body).json()["message"].endswith(ending)


def test_a_number_in_a_url_is_not_called_text(http):
    for limit, sent in [("0", "0"), ("ten", "the text 'ten'")]:
        message = http.get("/v1/games", params={"limit": limit}).json()["message"]
        assert message == f"limit must be a whole number (1 to 200), not {sent}."


def test_whole_numbers_may_be_written_as_decimals(client, http):
    game = play(client.heroquest.create(), 3)
    decimals = json.dumps(json.loads(game.export(), parse_int=float))
    assert '"version": 1.0' in decimals
    assert client.import_game(decimals).provenance.verified
    assert http.post(f"/v1/games/{game.id}/undo", json={"toVersion": 1.0}).is_success


def test_an_export_with_a_wrong_event_is_refused_by_its_place(client, http):
    export = json.loads(client.heroquest.create().export())
    events = export["entries"][0]["events"]
    place = [event["type"] for event in events].index("HeroEntered")
    events[place]["body"] = "eight"
    message = http.post("/v1/imports", json=export).json()["message"]
    assert message.endswith(f"events[{place}].body must be a whole number, not the text 'eight'.")
