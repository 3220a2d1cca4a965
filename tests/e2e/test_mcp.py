import json
import re
import sys

import jsonschema_rs
import mcp
import pytest
from click.testing import CliRunner

from lonehand.cli import main
from lonehand.cli.mcp.server import create_server
from tests.support import tables
from tests.support.service import clean_environment

pytestmark = pytest.mark.anyio


@pytest.fixture
async def model(client):
    async with mcp.Client(create_server(client)) as model:
        yield model


async def ask(model, tool, refused=False, **arguments):
    result = await model.call_tool(tool, arguments)
    assert result.is_error == refused, result.content
    return result.content[0].text


async def start(model, ruleset, **arguments):
    text = await ask(model, "start", ruleset=ruleset, **arguments)
    return re.search(r"^Game (\w+)\n", text)[1], text


def keys_in(position, prompt):
    """The keys that a reader finds below the prompt."""
    listed = position.partition(f": {prompt}\n")[2].partition("\nTyped actions:")[0]
    words = re.sub(r": .*| \([^)]*%\)", "", listed).split()
    spelt = (word.rstrip("}").partition("{") for word in words)
    return sorted(stem + end for stem, _, ends in spelt for end in ends.split(","))


@pytest.mark.parametrize("mode", ["auto", "legacy"])
async def test_the_command_serves_a_game_on_its_standard_streams(server, tmp_path, mode):
    command = mcp.StdioServerParameters(
        command=sys.executable,
        args=["-m", "lonehand", "mcp", "--url", server.url, "--data-dir", str(tmp_path)],
        env=clean_environment(),
    )
    async with mcp.Client(command, mode=mode) as model:
        tools = {tool.name: tool for tool in (await model.list_tools()).tools}
        assert set(tools) == {"games", "start", "look", "act", "roll", "undo", "hint", "schemas"}
        assert tools["act"].input_schema["required"] == ["game"]
        game, _ = await start(model, "hinterlands")
        assert f"Game {game}: hinterlands" in await ask(model, "games")
        assert "ENDED: RESIGNED" in await ask(model, "act", game=game, choice="resign")
        assert game not in await ask(model, "games")


@pytest.mark.parametrize("ruleset", ["hinterlands", "heroquest", "solo-heroes"])
async def test_each_position_has_the_picture_the_prompt_and_every_choice(model, client, ruleset):
    game, text = await start(model, ruleset, seed="mcp")
    twin = client.ruleset(ruleset).create(seed="mcp")
    while twin.active and twin.version < 15:
        assert twin.picture() in await ask(model, "look", game=game)
        assert keys_in(text, twin.prompt.text) == sorted(choice.key for choice in twin.choices)
        key = (await ask(model, "hint", game=game)).partition(":")[0]
        text = await ask(model, "act", game=game, choice=key, version=twin.version)
        assert all(event.text in text for event in twin.act(key))


async def test_a_move_repeats_the_map_only_if_it_has_changed_and_then_whole(model, client):
    game, _ = await start(model, "heroquest", seed="mcp")

    def rows():
        return re.findall(r"^ ?\d+ .*", client.game(game).picture(), re.MULTILINE)

    text = await ask(model, "act", game=game, choice="rollMovement")
    assert "[the same as before]" in text
    assert [row in text for row in rows()] == [False] * len(rows()) != []
    step = next(choice.key for choice in client.game(game).choices if choice.kind == "move")
    text = await ask(model, "act", game=game, choice=step)
    assert all(row in text for row in rows())


async def test_a_long_list_is_folded_unless_its_labels_are_asked_for(model, client):
    game, _ = await start(model, "heroquest", seed="mcp")
    short = await ask(model, "act", game=game, choice="rollMovement")
    full = await ask(model, "look", game=game, labels=True)
    moves = [choice for choice in client.game(game).choices if choice.kind == "move"]
    assert all(f"{move.key}: {move.label}" in full and move.label not in short for move in moves)
    assert "move." in short


async def test_a_referee_gets_only_the_schemas_that_are_allowed_now(model, client):
    game, text = await start(model, "solo-heroes", preset="refereed")
    allowed = client.game(game).prompt.typed_actions
    assert "To the REFEREE" in text
    found = json.loads(await ask(model, "schemas", game=game))["components"]["schemas"].values()
    tags = (schema.get("properties", {}).get("type", {}).get("const") for schema in found)
    assert sorted(filter(None, tags)) == sorted(allowed)
    assert "not among" in await ask(model, "schemas", refused=True, game=game, type="strike")


async def test_a_typed_action_that_fits_its_schema_is_taken_and_can_be_undone(model):
    game, _ = await start(model, "heroquest")
    action = {"type": "askOracle", "likelihood": "EVEN", "note": "Is it \x1b[2J raining?"}
    schemas = json.loads(await ask(model, "schemas", game=game, type="askOracle"))
    jsonschema_rs.validate(schemas | {"$ref": "#/components/schemas/HeroquestAskOracle"}, action)
    assert "Is it  [2J raining?" in await ask(model, "act", game=game, action=action)
    assert "Version 2" in await ask(model, "undo", game=game, version=1)


async def test_a_game_with_table_dice_waits_for_each_roll(model, client):
    game = client.heroquest.create(dice="TABLE_ALL", setup=tables.setup(monsters=[tables.ORC]))
    game.act("endTurn")
    paused = await ask(model, "act", game=game.id, choice="endTurn")
    assert re.search(r"So far: Zargon's turn.*\nFor `roll`: Roll 3 combat dice for Orc", paused)
    assert "3 skulls" in await ask(model, "roll", game=game.id, faces=["SKULL"] * 3)
    assert "Round 2" in await ask(model, "roll", game=game.id)
    assert "not waiting" in await ask(model, "roll", refused=True, game=game.id)


async def test_a_mistake_is_explained_and_changes_nothing(model, client):
    game, _ = await start(model, "hinterlands")
    for tool, arguments, cause in [
        ("act", {"game": game, "choice": "dance"}, "not one of this game's choices"),
        ("act", {"game": game, "choice": "resign", "version": 4}, "at version 0, not 4"),
        ("act", {"game": game, "choice": "resign", "action": {}}, "either `choice` or `action`"),
        ("act", {"game": game, "choise": "resign"}, "Did you mean 'choice'?"),
        ("look", {"game": "../me"}, "no such game"),
        ("start", {"ruleset": "heroqest", "preset": "short"}, "Did you mean 'heroquest'?"),
        ("start", {"ruleset": "heroquest", "preset": "shrot"}, "Did you mean 'short'?"),
        ("games", {"ruleset": "chess"}, "no ruleset 'chess'"),
        ("acts", {}, "Did you mean 'act'?"),
    ]:
        assert cause in await ask(model, tool, refused=True, **arguments)
    assert [each.version for each in client.games()] == [0]
    assert "Option leader" in await ask(model, "games", ruleset="hinterlands")


def test_without_the_extra_one_line_says_how_to_get_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "mcp", None)
    result = CliRunner().invoke(main, ["mcp"])
    assert (result.exit_code, result.stderr.count("\n")) == (1, 1)
    assert "pip install '.[mcp]'" in result.stderr
