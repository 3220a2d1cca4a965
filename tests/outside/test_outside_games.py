"""A game from another package gets all that a shipped one has."""

import json
import os
import subprocess
import sys

import pytest

from lonehand.testing import check_ruleset
from lonehand_sdk import Client, Unavailable
from tests.outside.coin import COIN
from tests.support.api import error_code, graphql, rest
from tests.support.plug_ins import installed
from tests.support.service import Server, lonehand

GAMES = {
    "pig": "tests.support.pig:PIG",
    "coin": "tests.outside.coin:COIN",
    "pearl-diver": "pearl_diver:RULESET",
}
BROKEN = """
from dataclasses import replace
from lonehand import engine
from tests.outside.coin import COIN
from tests.support.pig import PIG

class View(engine.View, frozen=True, tag="sets"):
    held: frozenset[int]

class DiceView(engine.View, frozen=True, tag="dice"): ...
class DiceCatalogue(engine.Catalogue, frozen=True, tag="dice"): ...
class SetsCatalogue(engine.Catalogue, frozen=True, tag="sets"): ...
class Rolled(engine.Event, frozen=True): ...
class Mode(engine.Event, frozen=True): ...
class Twin(engine.Event, frozen=True, tag="GoalSet"): ...
class Unready(engine.State):
    oil: int
class Unreadable(engine.State):
    either: list[int] | set[int] | None = None

NUMBER = 7
UNCHECKED = replace(COIN, file_formats={"quest": engine.Square})
TAKEN = replace(PIG, id="heroquest")
SHOUTED = replace(PIG, id="Pig Two")
SETS = replace(PIG, id="sets", view_type=View, catalogue=SetsCatalogue())
DICE = replace(PIG, id="dice", view_type=DiceView, catalogue=DiceCatalogue(), facts=[Rolled])
MODE = replace(DICE, facts=[Mode])
TWINS = replace(DICE, facts=[*PIG.facts, Twin])
BLANKLESS = replace(DICE, facts=PIG.facts, state=Unready)
LOST = replace(DICE, facts=PIG.facts, state=Unreadable)
"""
WITH_QUESTS = """
from dataclasses import replace
from lonehand.authoring import CheckReport, FileToCheck, read_document
from lonehand.engine import Square
from tests.outside import coin

def check(file: FileToCheck) -> CheckReport:
    return read_document(file.content(), Square).report("square")

COIN = replace(coin.COIN, file_formats={"quest": Square}, tool_functions=[check])
"""
CAUSES = {
    "no_such_module:RULESET": "No module named 'no_such_module'",
    "raising:RULESET": "RuntimeError: two lines",
    "broken:NUMBER": "not a Ruleset",
    "broken:TAKEN": "Another ruleset has the id 'heroquest'",
    "broken:SHOUTED": "is not lower-case words joined by hyphens",
    "broken:SETS": "View.held has a type that both APIs cannot carry",
    "broken:DICE": "The name DiceRolled would stand for two things",
    "broken:MODE": "The name DiceMode would stand for two things",
    "broken:TWINS": "Two facts have the tag 'GoalSet'",
    "broken:BLANKLESS": "Unready.oil has no default",
    "broken:LOST": "could not be read back",
    "broken:UNCHECKED": "no tool called check",
}


@pytest.fixture(scope="module")
def with_games(tmp_path_factory):
    return installed(tmp_path_factory.mktemp("site"), **GAMES)


@pytest.fixture(scope="module")
def host(redis_url, with_games):
    with Server(with_games, redis_url=redis_url, rate_limits=False) as server:
        yield server


@pytest.fixture
def guest(host):
    with Client(host.url, retries=0) as client:
        yield client


@pytest.mark.parametrize("ruleset", GAMES)
def test_it_is_played_undone_forked_exported_and_told(guest, ruleset):
    game = guest.ruleset(ruleset).create(seed="outside")
    start = game.view
    game.act(game.choices[0])
    game.undo()
    assert game.view == start
    while game.active:
        last = game.act(game.hint().choice)
    assert game.fork(version=0).view == start
    copy = guest.import_game(game.export())
    assert (copy.view, copy.provenance.verified) == (game.view, True)
    assert last[-1].text in game.journal()
    assert game.picture()


def test_two_authors_use_one_name_for_different_things(host, guest):
    query = """mutation ($id: ID!, $action: ActionInput) {
      moved: act(gameId: $id, action: $action) {
        events { ... on PigPointsChanged { held } ... on CoinPointsChanged { held } }
        game { view { ... on PigView { held } ... on CoinView { held } } }
      }
      moved: act(gameId: $id, action: $action) { error { code } }
    }"""
    with rest(host, guest.token) as http:
        for ruleset, kind in (("pig", int), ("coin", str)):
            game = guest.ruleset(ruleset).create()
            answer = graphql(http, query, id=game.id, action={ruleset: {"throw": {}}})
            moved = answer["data"]["moved"]
            assert type(moved["events"][0]["held"]) is type(moved["game"]["view"]["held"]) is kind
        aliased = query.replace("CoinView { held }", "CoinView { held: ruleset }")
        assert error_code(graphql(http, aliased, id=game.id)) == "INVALID_INPUT"


def test_a_game_with_no_options_and_a_tool_with_no_values_work_in_both_apis(host, guest):
    check_ruleset(COIN)
    create = 'mutation { createGame(ruleset: "coin", setup: {coin: {}}) { game { version } } }'
    with rest(host, guest.token) as http:
        assert graphql(http, create)["data"]["createGame"]["game"] == {"version": 0}
        assert graphql(http, "{ coinCountSides { sides } }")["data"]["coinCountSides"]["sides"] == 2
        assert http.post("/v1/tools/coin/count-sides").json() == {"sides": 2}
        assert "CoinSetup" in http.get("/openapi.json").json()["components"]["schemas"]


def test_the_terminal_and_the_simulator_play_it(host, with_games):
    played = lonehand("play", "pig", "--auto", "--url", host.url, env=with_games)
    assert "The game is won: goal reached." in played.stdout, played.stderr
    simulated = lonehand("simulate", "coin", "--games", 200, "--json", env=with_games)
    assert json.loads(simulated.stdout)["endings"]["won"] == 200, simulated.stderr


def test_a_command_writes_typed_models_that_need_only_the_sdk(host, with_games, tmp_path):
    for ruleset in ("coin", "pig", "heroquest"):
        file = tmp_path / f"{ruleset}_models.py"
        assert lonehand("models", ruleset, "-o", file, env=with_games).stderr == ""
    program = f"""
import sys
import coin_models, heroquest_models, pig_models
from lonehand_sdk import Client

with Client({host.url!r}) as client:
    pig = client.typed(pig_models.Ruleset).create(setup=pig_models.Setup(goal=5))
    assert isinstance(pig.act(pig_models.Award(points=4))[0], pig_models.PointsChanged)
    assert pig.view.banked + 1 == 5
    assert client.typed(coin_models.Ruleset).count_sides().sides + 1 == 3
    assert client.typed(heroquest_models.Ruleset).create().view.heroes
assert "lonehand" not in sys.modules
"""
    (tmp_path / "program.py").write_text(program)
    ran = subprocess.run([sys.executable, "program.py"], cwd=tmp_path, capture_output=True)
    assert ran.returncode == 0, ran.stderr.decode()
    assert "no ruleset 'pig'" in lonehand("models", "pig").stderr


def test_two_authors_each_have_a_file_called_a_quest(tmp_path):
    (tmp_path / "quests.py").write_text(WITH_QUESTS)
    (tmp_path / "mine.yaml").write_text("{x: 1, y: 2}")
    environment = installed(tmp_path, coin="quests:COIN")
    mine, theirs = (
        lonehand("check", tmp_path / "mine.yaml", *kind, env=environment)
        for kind in ([], ["--as", "quest"])
    )
    assert "(square) is ready to play" in mine.stdout, mine.stderr
    assert "There is no key 'x' here." in theirs.stdout
    assert "--coin-quest FILE" in lonehand("play", "--help", env=environment).stdout


def test_each_broken_plug_in_is_named_in_one_line_and_the_rest_are_served(redis_url, tmp_path):
    (tmp_path / "broken.py").write_text(BROKEN)
    (tmp_path / "raising.py").write_text("raise RuntimeError('two\\nlines')")
    broken = {f"bad{number}": target for number, target in enumerate(CAUSES)}
    environment = installed(tmp_path, pig=GAMES["pig"], **broken)
    with Server(environment, redis_url=redis_url) as server, Client(server.url) as client:
        served = [ruleset.id for ruleset in client.rulesets()]
        assert served == ["hinterlands", "heroquest", "solo-heroes", "pig"]
        client.ruleset("pig").create().export()  # A worker process loads the games again.
        for target, cause in CAUSES.items():
            [line] = [line for line in server.log.splitlines() if target in line]
            assert cause in line
        assert "Traceback" not in server.log


def test_a_plug_in_that_imports_a_shipped_game_may_be_imported_first(tmp_path):
    source = "import lonehand.rulesets.hinterlands\nfrom tests.support.pig import PIG"
    (tmp_path / "borrower.py").write_text(source)
    program = "import borrower; from lonehand.rulesets import RULESETS; RULESETS['pig']"
    environment = os.environ | installed(tmp_path, pig="borrower:PIG")
    ran = subprocess.run([sys.executable, "-c", program], env=environment, capture_output=True)
    assert (ran.returncode, ran.stderr) == (0, b"")


def test_a_game_whose_ruleset_is_gone_says_so_and_is_kept(guest, server):
    kept, deleted = (guest.ruleset("pig").create() for _ in range(2))
    kept.act("throw")
    with Client(server.url, token=guest.token, retries=0) as without:
        with pytest.raises(Unavailable, match="'pig', is not installed") as refusal:
            without.game(kept.id)
        assert (refusal.value.key, refusal.value.retry_after) == ("ruleset-not-installed", None)
        with rest(server, guest.token) as http:
            moved = http.post(f"/v1/games/{kept.id}/actions", json={"choice": "throw"})
            assert moved.json()["key"] == "ruleset-not-installed"
            assert http.delete(f"/v1/games/{deleted.id}").is_success
        assert [game.id for game in without.games()] == [kept.id]
    assert guest.game(kept.id).view == kept.view
