"""An expansion's hero and monster in a quest, through the service and the command."""

import json
from pathlib import Path

from click.testing import CliRunner

from lonehand.cli import main
from tests.rulesets.heroquest.scenes import STAGE
from tests.support.api import graphql

FILE = Path(__file__).with_name("expansion.yaml")
QUEST = STAGE | {
    "heroes": ["Warden", "barbarian"],
    "goal": {"kind": "DEFEAT"},
    "monsters": [{"kind": "Cave Troll", "x": 14, "y": 10}],
}
SETUP = {"houseRules": FILE.read_text(), "questFile": json.dumps(QUEST)}


def run(*arguments, input=None):
    result = CliRunner().invoke(main, list(map(str, arguments)), input=input)
    return result.exit_code, " ".join(result.output.split())


def test_the_quest_is_won_through_rest_and_its_export_verifies(client, elsewhere):
    game = client.heroquest.create(seed="troll", setup=SETUP)
    assert [hero.name for hero in game.view.heroes] == ["Warden", "Barbarian"]
    assert game.catalogue().monsters[-1].name == "Cave Troll"
    while game.active:
        game.act(game.hint().choice)
    assert game.status == "WON"
    imported = elsewhere.import_game(game.export())
    assert (imported.provenance.verified, imported.provenance.house_rules) == (True, True)
    assert "The Warden attacks Cave Troll 1 with the Glaive" in imported.journal()


def test_graphql_starts_the_quest_and_serves_its_cards_and_odds(http):
    create = """mutation ($setup: HeroquestSetupInput!) {
        createGame(ruleset: "heroquest", setup: {heroquest: $setup}) { game { id
            view { ... on HeroquestView { heroes { key items } monsters { key body } } }
        } }
    }"""
    game = graphql(http, create, setup=SETUP)["data"]["createGame"]["game"]
    assert game["view"]["heroes"][0] == {"key": "warden", "items": ["glaive"]}
    assert game["view"]["monsters"] == [{"key": "cave-troll-1", "body": 4}]
    ask = """query ($id: ID!, $rules: String) {
        gameCatalogue(gameId: $id) { ... on HeroquestCatalogue { heroes { key } } }
        heroquestDuel(monster: "cave-troll", houseRules: $rules) { monster { body } }
    }"""
    answer = graphql(http, ask, id=game["id"], rules=SETUP["houseRules"])["data"]
    assert answer["gameCatalogue"]["heroes"][-1] == {"key": "warden"}
    assert answer["heroquestDuel"] == {"monster": {"body": 4}}


def test_the_command_checks_the_quest_only_with_its_house_rules():
    assert run("check", FILE)[0] == 0
    code, said = run("check", "-", input=SETUP["questFile"])
    assert (code, "There is no monster 'Cave Troll'." in said) == (1, True)
    code, said = run("check", "-", "--house-rules", FILE, input=SETUP["questFile"])
    assert (code, "cave-troll" in said or "Cave Troll" in said) == (0, True)


def test_the_command_gives_their_odds():
    _code, added = run("odds", "warden", "cave troll", "--house-rules", FILE)
    numbers = ["--hero-body=7", "--monster-attack=4", "--monster-defend=3", "--monster-body=4"]
    _code, spelt_out = run("odds", "barbarian", "orc", *numbers)
    assert added == spelt_out.replace("Barbarian", "Warden").replace("Orc", "Cave Troll")
    _code, table = run("odds", "--house-rules", FILE)
    assert ("Wizard Warden" in table, "Cave Troll" in table) == (True, True)
