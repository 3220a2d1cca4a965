"""One game, read in several languages through the running service."""

import gzip
import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from lonehand import engine, local
from lonehand.cli import main
from lonehand_sdk import Client, IllegalAction
from tests.support import pseudo
from tests.support.api import every_ruleset, graphql, play, rest, socket

TESTS = Path(__file__).parents[1]
GIVE_UP = {"en": "Resign", "de": "Aufgeben", "es": "Rendirse"}


@pytest.fixture
def german(server, client):
    with Client(server.url, token=client.token, language="de", retries=0) as german:
        yield german


def speaking(http, tag):
    return lambda path, **headers: http.get(path, headers={"Accept-Language": tag, **headers})


def stored(game):
    return [entry["events"] for entry in json.loads(game.export())["entries"]]


@every_ruleset
def test_the_words_differ_and_the_keys_and_the_export_do_not(client, german, ruleset):
    ours, theirs = (play(c.ruleset(ruleset).create(seed="two"), 12) for c in (client, german))
    assert [(c.key, c.group) for c in ours.choices] == [(c.key, c.group) for c in theirs.choices]
    assert [game.choices[-1].label for game in (ours, theirs)] == ["Resign", "Aufgeben"]
    assert theirs.choices[-1].group_label != theirs.choices[-1].group == "Game"
    assert ours.hint().choice == theirs.hint().choice
    assert ours.hint().reason != theirs.hint().reason
    assert ours.picture() != theirs.picture()
    assert ours.journal() != german.game(ours.id).journal()
    assert ours.export() == german.game(ours.id).export()
    assert stored(ours) == stored(theirs)


def test_an_imported_quest_is_stored_alike_in_any_language(client, german):
    setup = {"questFile": (TESTS / "rulesets/heroquest/quests/crypt.xml").read_text()}
    ours, theirs = (c.ruleset("heroquest").create(seed="a", setup=setup) for c in (client, german))
    assert stored(ours) == stored(theirs)


def test_a_game_from_the_first_release_reads_in_german(client, german):
    saved = json.loads(gzip.decompress((TESTS / "releases/0.1.0/heroquest.json.gz").read_bytes()))
    game = german.import_game(saved["games"][0]["export"])
    assert game.provenance.verified == client.import_game(game.export()).provenance.verified
    rolls = [roll for entry in game.log() for event in entry.events for roll in event.rolls]
    assert any("Barbaren" in roll.purpose for roll in rolls)
    assert not any("the " in roll.purpose for roll in rolls)


def test_a_refusal_keeps_its_key_and_an_ending_its_reason(client, german):
    refusals = []
    for reader in (client, german):
        with pytest.raises(IllegalAction) as refused:
            (game := reader.hinterlands.create()).act("endPhase")
        refusals.append(refused.value)
    assert refusals[0].key == refusals[1].key
    assert refusals[0].message != refusals[1].message
    [*_, ended] = game.act("resign")
    assert (game.outcome.reason, game.outcome) == ("RESIGNED", ended.outcome)
    assert game.outcome.label not in ("", "Resigned")
    assert client.game(game.id).outcome.label == "Resigned"


@pytest.mark.parametrize(
    "path", ["/v1/games/{}", "/v1/rulesets", "/v1/rulesets/heroquest/catalogue"]
)
def test_a_cache_can_tell_the_languages_apart(client, http, path):
    path = path.format(client.heroquest.create().id)
    english, german = speaking(http, "fr")(path), speaking(http, "de-CH")(path)
    assert [reply.headers["content-language"] for reply in (english, german)] == ["en", "de"]
    assert "Accept-Language" in english.headers["vary"]
    known = {"If-None-Match": german.headers["etag"]}
    assert [speaking(http, tag)(path, **known).status_code for tag in ("de", "es")] == [304, 200]


def test_lang_serves_where_no_header_can_be_set(server, client, http):
    game = play(client.hinterlands.create(), 1)
    browser = speaking(http, "de,es;q=0.5")
    assert browser(f"/v1/games/{game.id}?lang=es").headers["content-language"] == "es"
    with http.stream("GET", f"/v1/games/{game.id}/stream?after=0&lang=de&game=true") as stream:
        assert "Aufgeben" in next(line for line in stream.iter_lines() if line.startswith("data"))
    query = f'{{ game(id: "{game.id}") {{ choices {{ label }} }} }}'
    for options in ({"query": "?lang=es"}, {"greeting": {"lang": "es"}}):
        with socket(server, client.token, **options) as opened:
            opened.subscribe(query)
            assert "Rendirse" in json.dumps(opened.receive())
    with rest(server, client.token, **{"Accept-Language": "de"}) as german:
        assert "Aufgeben" in json.dumps(graphql(german, query))


def test_a_request_does_not_inherit_the_language_of_the_one_before(client, http):
    path = f"/v1/games/{client.hinterlands.create().id}"
    speaking(http, "de")(path)
    assert http.get(path).json()["choices"][-1]["label"] == "Resign"


def test_names_from_users_and_house_rules_stay_as_written(german):
    rules = "heroes: {dwarf: {name: Wizard}}\nmonsters: {orc: {name: 'Resign {hero:acc}|acc=x'}}"
    party = [{"hero": "barbarian", "name": "{hero} Elf"}, {"hero": "dwarf"}]
    game = german.ruleset("heroquest").create(setup={"houseRules": rules, "party": party})
    assert [hero.name for hero in game.view.heroes] == ["{hero} Elf", "Wizard"]
    assert "{hero} Elf" in game.prompt.text
    names = {card.key: card.name for card in game.catalogue().monsters}
    assert (names["orc"], names["mummy"]) == ("Resign {hero:acc}|acc=x", "Mumie")


@every_ruleset
def test_a_local_game_speaks_whatever_is_spoken(ruleset):
    with engine.speaking(pseudo.translations()):
        game = local.new_game(ruleset, seed="a")
        assert (game.choices[-1].label, bool(game.catalogue())) == ("ⓡⓔⓢⓘⓖⓝ", True)
        with pytest.raises(IllegalAction, match="ⓤⓝⓓⓞ"):
            game.undo()


@pytest.mark.parametrize("tag", GIVE_UP)
def test_the_terminal_speaks_it_too(server, tmp_path, tag):
    arguments = ["play", "hinterlands", "--url", server.url, "--data-dir", tmp_path, "--lang", tag]
    output = CliRunner().invoke(main, list(map(str, arguments)), "?\nq\n").output
    assert GIVE_UP[tag] in output
    assert ("make a choice" in output, "Saved." in output) == (tag == "en", tag == "en")


def test_the_terminal_refuses_a_language_that_it_lacks():
    result = CliRunner().invoke(main, ["games", "--lang", "tlh"])
    assert (result.exit_code, "en, de, es" in result.output) == (2, True)


def test_the_table_is_given_its_own_words(http):
    words = speaking(http, "es")("/table-words.json").json()
    assert [each["name"] for each in words["languages"]] == ["English", "Deutsch", "Español"]
    assert (words["language"], words["plurals"][:3]) == ("es", [1, 0, 1])
    assert words["messages"]["Undo"] == ["Deshacer"]
