"""Other people's clients, from npm, against a real service."""

from functools import partial
from pathlib import Path

import pytest

from lonehand_sdk import Client
from tests.support.service import Server, run_in

HERE = Path(__file__).parent
NODE = ["node", "--test-reporter=tap"]
CHECKS = sorted(file.stem for file in (HERE / "checks").glob("*.ts") if file.stem != "service")


run = partial(run_in, HERE)


@pytest.fixture(scope="module")
def node(redis_url):
    """Runs a script, once it has compiled against types freshly made from schema/."""
    assert (HERE / "node_modules").exists(), "Run `make e2e`, which installs the npm packages."
    run("npm", "run", "build")
    origins = "localhost,https://table.example"
    with Server(redis_url=redis_url, origins=origins, rate_limits=False) as service:
        yield lambda script: run(*NODE, f"build/{script}.js", LONEHAND_URL=service.url)


@pytest.mark.parametrize("library", CHECKS)
def test_a_library_works(node, library):
    assert "ok 1 - " in node(f"checks/{library}")


@pytest.fixture(scope="module")
def story(server):
    """The examples' game, as the SDK plays it."""
    with Client(server.url) as client:
        game, lines = client.hinterlands.create(seed="tuesday"), []
        while game.active:
            lines += [event.text for event in game.act(game.hint().choice)]
    return [*lines, f"{game.status} on turn {game.view.turn}, with {game.view.fame} fame."]


@pytest.mark.parametrize("api", ["graphql", "rest"])
def test_a_typescript_example_plays_the_same_game_as_the_sdk(node, story, api):
    assert node(f"examples/play-{api}").splitlines() == story
