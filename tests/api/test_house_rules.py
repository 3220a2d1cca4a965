"""Games with house rules, through the running service."""

import json

import pytest

from lonehand import local
from lonehand_sdk import InvalidInput
from tests.support.api import graphql, position

RENAMED = """
rules: {{startingFame: {fame}}}
buildingCards: {{outpost: {{name: {name}}}}}
foeCards: {{{name}: {{name: {name}, strength: 2, weakness: FIGHT, copies: 20}}}}
"""


def under(name, fame):
    return {"houseRules": RENAMED.format(name=name, fame=fame)}


def told(game):
    return [event.text for entry in game.log() for event in entry.events]


def test_interleaved_games_on_two_replicas_each_play_as_they_would_alone(client, elsewhere):
    setups = [under("fort", 20), None, under("hall", 30)]
    games = [client.hinterlands.create(seed="same", setup=setup) for setup in setups]
    for move in range(20):
        for game in games:
            there = (client, elsewhere)[move % 2].game(game.id)
            there.act(there.hint().choice)
    for game, setup, start in zip(
        games, setups, ("fort and 20", "Outpost and 10", "hall and 30"), strict=True
    ):
        alone = local.new_game("hinterlands", seed="same", setup=setup)
        for _move in range(20):
            alone.act(alone.hint().choice)
        played = elsewhere.game(game.id)
        assert (position(played), told(played)) == (position(alone), told(alone))
        assert f"The town starts with its {start} Fame." in told(played)
        assert played.provenance.house_rules is bool(setup)


def test_the_rules_stay_through_undo_forks_and_exports(client, elsewhere):
    game = client.hinterlands.create(setup=under("fort", 20) | {"leader": "elf"})
    game.act(game.hint().choice)
    game.undo()
    imported = elsewhere.import_game(game.export())
    assert imported.provenance.verified
    for copy in (elsewhere.game(game.fork().id), imported, local.load(game.export())):
        assert (position(copy), copy.catalogue()) == (position(game), game.catalogue())
    assert "It is played under house rules." in imported.journal()
    assert all(summary.provenance.house_rules for summary in client.games())


def test_an_export_cannot_hide_its_house_rules(client):
    export = json.loads(client.hinterlands.create(setup=under("fort", 20)).export())
    del export["entries"][0]["setup"]["houseRules"]
    with pytest.raises(InvalidInput, match="Version 0 of this file is wrong"):
        client.import_game(json.dumps(export))


def test_a_game_serves_its_own_catalogue_and_a_tool_can_follow_it(client, http):
    game, plain = (client.hinterlands.create(setup=setup) for setup in (under("fort", 20), None))
    catalogue = game.catalogue()
    assert (catalogue.foe_cards[-1].key, catalogue.foe_cards[-1].copies) == ("fort", 20)
    assert plain.catalogue() == client.hinterlands.catalogue()
    query = """query ($id: ID!) {
        gameCatalogue(gameId: $id) { ... on HinterlandsCatalogue { houseRules } }
    }"""
    rules = graphql(http, query, id=game.id)["data"]["gameCatalogue"]["houseRules"]
    odds = client.hinterlands.conquest(foe="fort", attackers=[{"hero": "bard"}], house_rules=rules)
    assert odds.foe_strength == 2


def test_rules_that_cannot_work_start_no_game(client):
    with pytest.raises(
        InvalidInput, match=r"line 2, rules\.startingFame: 0 is too small"
    ) as refused:
        client.hinterlands.create(setup=under("fort", 0))
    assert refused.value.field == "setup.houseRules"
    assert not list(client.games())
